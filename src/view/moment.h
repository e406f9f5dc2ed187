/* What a pane is asked to show: one moment of a run, and how much to tell of it. */
#ifndef VIEW_MOMENT_H
#define VIEW_MOMENT_H

#include "hanoi/explain/phrases.h"
#include "hanoi/setup/run.h"
#include "view/tree/tree.h"

/* Only the narrator and the cursor are needed. Zero is the default for the rest. */
typedef struct {
    Narrator narrator; /* its pool owns all that a pane makes */
    const Cursor *cursor;
    const Run *run; /* for panes about other sizes or the solver; the usual panes do without */
    int selected;   /* the depth of the frame whose line and roles are shown; 0 for none */

    /* While a student is asked something */
    int blank_from;  /* the depth from which arguments are left blank */
    int next_line;   /* to mark instead of the innermost frame's own */
    bool hides_move; /* a picture does not point out the move just made */

    /* As a lesson's step asks */
    int fold_depth; /* of a trace or a tree */
    Numbering numbering;
    const char *listing; /* the teacher's own lines */

    bool is_on_paper; /* where a picture is read closely, and so can hold more detail */

    /* In the game and in animation */
    const Board *board; /* instead of the cursor's, and with each peg's key for its role */
    Move flying;        /* a move whose disk is drawn on its way, */
    double flown;       /* and how far it has come, from 0 to 1 */
} Moment;

/* The cursor's moment, with its innermost frame selected. */
Moment moment_at(TextPool *pool, const Cursor *cursor);

static inline TextPool *moment_pool(const Moment *moment)
{
    return moment->narrator.pool;
}

static inline const Trace *moment_trace(const Moment *moment)
{
    return moment->cursor->trace;
}

static inline bool moment_has_pegs(const Moment *moment)
{
    return trace_has_pegs(moment->cursor->trace);
}

static inline const Puzzle *moment_puzzle(const Moment *moment)
{
    return trace_puzzle(moment->cursor->trace);
}

static inline bool moment_is_blank(const Moment *moment, int depth)
{
    return moment->blank_from > 0 && depth >= moment->blank_from;
}

/* The tasks that wait would give away the answer to any question about the next one. */
static inline bool moment_shows_waiting_tasks(const Moment *moment)
{
    return moment->blank_from == 0 && moment->next_line == 0;
}

const Board *moment_board(const Moment *moment);

/* "Step 7 of 21, move 2 of 7, depth 3". */
const char *moment_heading(const Moment *moment);

/* What the selected frame calls the peg; empty if nothing. */
const char *moment_role_name(const Moment *moment, HanoiPeg peg);

/* The selected frame's function; with none selected, that of the first call. */
const Function *moment_function(const Moment *moment);

/* The line that is marked as running, or 0. */
int moment_line(const Moment *moment);

/* The sign for the running line, that for one where another frame waits, or a space. */
const char *moment_line_mark(const Moment *moment, int line);

typedef struct {
    int first, last;
} LineRange;

/* The lines of the moment's function, as far as the run reaches. */
LineRange moment_function_lines(const Moment *moment);

#endif
