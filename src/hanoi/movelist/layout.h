/* How one output shows its pegs: in which style of pile, and under which labels. */
#ifndef HANOI_MOVELIST_LAYOUT_H
#define HANOI_MOVELIST_LAYOUT_H

#include "hanoi/movelist/pattern.h"
#include "hanoi/movelist/piles.h"

typedef struct {
    PileStyle style;
    int pegs;
    PileLabel labels[HANOI_MAX_PEGS]; /* with no words, if a peg is known only by its place */
    int longest_label;                /* in words */
    HanoiPeg unshown_start;           /* where the tower began, if the first state follows a move */
} StateLayout;

static inline bool layout_has_labels(const StateLayout *layout)
{
    return layout->labels[0].count > 0;
}

/* piles has one for each peg. Keeps as many words of their labels as tell them apart, and is false
 * if none do. */
bool layout_take_labels(StateLayout *layout, const Pile *piles);

/* The peg whose label the pile has, or HANOI_NO_PEG. */
HanoiPeg layout_peg_labelled(const StateLayout *layout, const Pile *pile);

/* piles holds all of a line's. Whether this one of them shows a peg. */
bool layout_shows_peg(const StateLayout *layout, const GArray *piles, guint index);

/* Sets rest to the line without the pegs that it shows. False if it shows none. */
bool layout_cut_out(const StateLayout *layout, const char *line, const GArray *piles,
                    GString *rest);

/* A pattern with the layout's pegs, and no wording. */
Pattern layout_pattern(const StateLayout *layout);

#endif
