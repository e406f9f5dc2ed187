/* Writes the probe's records, which lang/run/probe/ describes, and counts what is printed. */
#ifndef LANG_RUN_GUEST_NATIVE_STREAM_H
#define LANG_RUN_GUEST_NATIVE_STREAM_H

#include "lang/run/guest/native/basics.h"

void stream_open(void);

/* Passes on what the program has printed, and returns how many bytes that is in all. */
uint64_t stream_printed(void);

/* A record is begun, given its fields in order, and sent. */
void stream_begin(char kind);
void stream_add_number(uint64_t number);
void stream_add_text(const char *text);
void stream_send(void);

/* A key comes before the values that it is worked out from. So it is a blank to fill in later. */
char *stream_add_key(void);
void stream_fill_key(char *blank, uint64_t key);

/* These end the program. */
_Noreturn void stream_stop(const char *limit);
_Noreturn void stream_refuse(const char *what, const char *name, unsigned line);

#endif
