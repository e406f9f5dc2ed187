/* What each part of a tree looks like. */
#ifndef FRONT_GRAPHS_TREE_LOOK_H
#define FRONT_GRAPHS_TREE_LOOK_H

#include "front/graphs/label.h"
#include "hanoi/explain/phrases.h"
#include "view/tree/tree.h"

typedef enum {
    DETAIL_FULL,    /* a box is titled with the call as written */
    DETAIL_BRIEF,   /* or with n = 3 */
    DETAIL_COMPACT, /* and leaves and moves lose their captions */
    DETAIL_BARE,    /* and so do all calls but the first */
} Detail;

typedef struct {
    Narrator narrator; /* has peg names of its own if the real ones are too long */
    const TreeOptions *options;
    const Tree *tree;
    const Cursor *moment; /* NULL unless states are marked */
    Ruler *ruler;
    int size; /* of the smallest text, in points */
    Detail detail;
} Look;

Label look_of_item(const Look *look, const Item *item);

/* The label on the edge that leads to a frame. It has no rows if there is nothing to say. */
Label look_of_swap(const Look *look, const Item *item);

/* In a merged tree labels would crowd each other, so an edge's style tells the swap instead. */
const char *look_of_link(const Item *callee);

/* How to read any tree, for the top left; what is special to this one, if anything, for the right.
 */
Label look_of_legend(const Look *look);
Label look_of_notes(const Look *look);

/* These are also for outputs that have only plain text. The first is empty if there is none. */
const char *item_number_text(const Narrator *narrator, const Item *item, Numbering numbering);
const char *gap_text(const Narrator *narrator, const Tree *tree);

/* That the run does not solve its puzzle. Empty if it does. */
const char *failure_text(const Narrator *narrator);

#endif
