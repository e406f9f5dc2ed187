/* Makes a whole program of a bare function, by adding a caller that reads N from stdin. */
#ifndef HANOI_READER_CALLER_H
#define HANOI_READER_CALLER_H

#include <glib.h>
#include <stdbool.h>

#include "hanoi.h"
#include "lang/syntax/dialect.h"

typedef struct {
    char *text;        /* of the whole program */
    char *function;    /* that is called; NULL if none could be, so the program only builds */
    int lines_before;  /* that were added above the user's first */
    int line;          /* of the caller, in the whole program */
    bool passes_lists; /* of disks, which it prints at the end: the start, the spare, the goal */
    bool knows_roles;  /* of the parameters, so the tower has to go from from to to */
} Caller;

typedef struct {
    const HanoiFunction *solver; /* what reading found; or NULL */
    bool moves_in_lists;         /* it pops and pushes */
    bool returns_moves;
    const char *pegs[3]; /* by HanoiRole */
} CallerOrder;

/* False, with nothing to clear, if the text has an entry point or statements of its own. */
bool caller_add(const char *text, Dialect language, const CallerOrder *order, Caller *caller);
void caller_clear(Caller *caller);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Caller, caller_clear)

#endif
