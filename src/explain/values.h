/* Comparing a value that someone has typed with one that a trace shows. */
#ifndef EXPLAIN_VALUES_H
#define EXPLAIN_VALUES_H

#include <stdbool.h>
#include <stddef.h>

/* It forgives spaces outside strings, the kind of quote or bracket, missing quotes or outer
 * brackets, the case of true, false and null, and 2 for 2.0. */
bool value_matches(const char *typed, const char *shown);

/* Of the first value in some text. It ends at a space or a comma outside its brackets and quotes.
 */
size_t value_length(const char *text);

#endif
