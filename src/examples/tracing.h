/* How an example tells the recorder what it does: by the marks of its listing, and with values as
 * the listing's language writes them. */
#ifndef EXAMPLES_TRACING_H
#define EXAMPLES_TRACING_H

#include "listings/listing.h"
#include "trace/recorder.h"

typedef struct {
    Recorder *recorder;
    const MarkedListing *listing;
    const Function *function;
    Dialect language;
} Tracing;

/* second is NULL for a function of one parameter. On false, return at once: the call was recorded
 * before, and the recorder links to it. */
bool tracing_enter(const Tracing *tracing, const char *mark, const char *first, const char *second);

void tracing_print(const Tracing *tracing, const char *mark, const char *text);

/* The result is NULL if the function returns nothing. */
void tracing_leave(const Tracing *tracing, const char *mark, const char *result);

/* How a language writes the values that the examples have. */
typedef struct {
    const char *yes, *no;
    const char *quote;
    const char *list_start, *list_end;
    const char *no_tree;
} Notation;

const Notation *notation_of(Dialect language);

#endif
