/*
 * A pane shows one side of a moment: its code, its stack, its pegs, and so on. Each is one file in
 * this folder and one row of the table in table.c, and every front finds it there.
 */
#ifndef VIEW_PANES_PANE_H
#define VIEW_PANES_PANE_H

#include "view/lines.h"
#include "view/moment.h"
#include "view/panes/picture.h"

typedef struct {
    GPtrArray *cells; /* strings, row by row, for the caller to unref; NULL if there is no table */
    const char *alignment; /* as for lines_add_table */
} TableCells;

typedef struct Pane Pane;

struct Pane {
    const char *name; /* in a lesson's `show`, and in --panes */
    Message title;
    Message task_title; /* for a run that has tasks and no calls, if it then differs */

    bool is_usual;        /* shown where nobody has said what to show */
    bool needs_pegs;      /* so it is left out of a run that has none */
    bool is_of_whole_run; /* it tells what is still to come, too */
    bool fills_in_blanks; /* it tells what the moment asks to leave blank */
    bool shows_code;      /* which a sheet need not print again and again */

    /* The pane that shows the same with the future hidden, or NULL. --panes takes them as one. */
    const Pane *so_far;

    /* As text. Adds at most room.rows lines. Whoever shows them clips them to the room's width. */
    void (*write)(const Moment *moment, Room room, Lines *lines);
    int narrowest;   /* the columns that it can make do with; 0 if it needs all that it takes */
    bool can_scroll; /* so it is the first to give up rows */

    /* For a pane that would spread over any width, the columns that it wants. Otherwise NULL. */
    int (*wanted_columns)(const Moment *moment);

    /* For a pane that is a table of numbers: its cells, in at most so many rows. Otherwise NULL. */
    TableCells (*table)(const Moment *moment, int rows);

    /* For slides and paper. If this is NULL, its text is set there instead. */
    const PanePicture *picture;
};

static inline bool pane_suits(const Pane *pane, const Trace *trace)
{
    return !pane->needs_pegs || trace_has_pegs(trace);
}

static inline const Pane *pane_so_far(const Pane *pane)
{
    return pane->so_far != NULL ? pane->so_far : pane;
}

/* Those that other code picks by itself. The rest are known only to the table. */
extern const Pane code_pane, stack_pane, pegs_pane, calls_pane, tree_pane, counts_pane, splits_pane;
extern const Pane swap_pane, backtrace_pane;

/* These two are in no table: a step's own listing, and the pegs of a tower too tall to draw. */
extern const Pane listing_pane, peg_lists_pane;

/* ---- The table ---- */

enum { MAX_PANES = 30 };

int pane_count(void);
const Pane *pane_at(int index);

/* A bit for each row of the table. */
typedef unsigned PaneSet;

PaneSet pane_bit(const Pane *pane);
PaneSet usual_panes(void);

static inline bool pane_set_has(PaneSet set, const Pane *pane)
{
    return (set & pane_bit(pane)) != 0;
}

#endif
