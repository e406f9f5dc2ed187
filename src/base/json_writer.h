/*
 * Writes JSON into a GString, and places the commas. A NULL key is for an item of an array, or for
 * a value that stands alone.
 */
#ifndef BASE_JSON_WRITER_H
#define BASE_JSON_WRITER_H

#include <glib.h>

#include "base/count.h"

/* The bracket is that of an object or of an array. */
void json_open(GString *json, const char *key, char bracket);
void json_close(GString *json, char bracket);

/* NULL is written as an empty string. */
void json_put_text(GString *json, const char *key, const char *text);

/* An array of strings. */
void json_put_texts(GString *json, const char *key, const char *const *texts, int count);

void json_put_number(GString *json, const char *key, int number);
void json_put_real(GString *json, const char *key, double number, int digits);
void json_put_flag(GString *json, const char *key, bool flag);
void json_put_null(GString *json, const char *key);

/* As a string of digits, since counts pass 2^53. */
void json_put_count(GString *json, const char *key, Count count);

#endif
