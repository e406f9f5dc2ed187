/*
 * One moment of a run as lines of terminal text: the pegs, the stack and the code. The strings
 * belong to the narrator's pool, and hold colour codes if it uses them.
 */
#ifndef VIEW_PANES_H
#define VIEW_PANES_H

#include "hanoi/explain/phrases.h"
#include "hanoi/puzzle/solution.h"

typedef struct {
    const Narrator *narrator;
    const Cursor *cursor;
    int selected;   /* the depth of the frame whose line and roles are shown */
    int blank_from; /* a depth; 0 leaves nothing blank */
    const Board
        *board;    /* for a game: instead of the cursor's, and with each peg's key for its role */
    int next_line; /* to mark instead of the innermost frame's own; or 0 */
    Move flying;   /* the move just made, if its disk is to be drawn on its way */
    double flown;  /* from 0 to 1 */
} Moment;

/* In terminal cells. */
typedef struct {
    int columns, rows;
} Room;

static inline bool moment_is_blank(const Moment *moment, int depth)
{
    return moment->blank_from > 0 && depth >= moment->blank_from;
}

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

/* Each of these appends at most room.rows lines. Whoever shows them clips them to its width. */
void pane_pegs(const Moment *moment, Room room, GPtrArray *lines);
void pane_stack(const Moment *moment, Room room, GPtrArray *lines);
void pane_code(const Moment *moment, Room room, GPtrArray *lines);
void pane_calls(const Moment *moment, Room room, GPtrArray *lines);

/* A line for each peg: its name, its role and its disks. It suits any number of disks. */
void pane_peg_lists(const Moment *moment, GPtrArray *lines);

/* Exactly width cells, with no colour left switched on. */
const char *pane_fit(TextPool *pool, const char *text, int width);

/* Says a pane's title. In a run with tasks, the stack and the tree are titled as those of tasks. */
const char *pane_title(const Narrator *narrator, Message title);

/* The titled rule that a pane stands under. */
const char *pane_rule(TextPool *pool, const char *title, int width);

/* The first of rows lines to show, out of count, to have the line at focus near the middle. */
static inline int window_start(int count, int rows, int focus)
{
    return MAX(0, MIN(focus - rows / 2, count - rows));
}

#endif
