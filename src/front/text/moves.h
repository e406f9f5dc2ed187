/* The moves, a line each. */
#ifndef FRONT_TEXT_MOVES_H
#define FRONT_TEXT_MOVES_H

#include "base/sink.h"
#include "hanoi/puzzle/solution.h"
#include "messages/text_pool.h"

typedef struct {
    TextOptions text_options;
    bool json;
    const char *template; /* NULL for the language's own; otherwise pass it template_check */
    Count first, last;    /* move numbers, both included */
    Count every;          /* only the moves whose number is a multiple of this; at least 1 */
} MovesOptions;

bool template_check(const char *template, HanoiError *error);

Count moves_line_count(const MovesOptions *options);
void moves_export(const Trace *trace, const MovesOptions *options, Sink *sink);

#endif
