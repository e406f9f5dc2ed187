/* What the stack says as a table, in which a swap is seen as two pegs trading columns. */
#ifndef VIEW_PANES_STACK_TABLE_H
#define VIEW_PANES_STACK_TABLE_H

#include "view/lines.h"
#include "view/moment.h"

enum { CALL, DISKS, FIRST_PEG, LINE = FIRST_PEG + PEG_ROLES, SWAP, COLUMNS };

typedef struct {
    const char *cells[COLUMNS]; /* NULL for a blank that a student fills in */
    HanoiPeg pegs[COLUMNS];     /* the peg that a cell names, or HANOI_NO_PEG */
} StackRow;

StackRow stack_heading(const Moment *moment);

/* Past the innermost frame come the tasks that wait, if the run has any, the top one first. */
StackRow stack_row(const Moment *moment, int depth);

/* How many rows there are below the heading: now, and at most in the whole run. */
int stack_row_count(const Cursor *cursor);
int stack_most_rows(const Trace *trace);

#endif
