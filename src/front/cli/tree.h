/* What the formats of the tree command share. */
#ifndef FRONT_CLI_TREE_H
#define FRONT_CLI_TREE_H

#include "front/cli/series.h"
#include "view/tree/tree.h"

/* One tree, drawn once for each moment of a range. */
typedef struct {
    TreeOptions options;
    Range moments;
} TreeOrder;

/* Records the run, and reads the options. */
bool tree_order_read(Cli *cli, TreeOrder *order);

/* The options for the moment with this number. */
const TreeOptions *tree_order_at(const Cli *cli, TreeOrder *order, Count number);

/* Says what was left out of the tree, if anything, so that it would fit the room. */
void tree_note_omissions(const Cli *cli, const TreeOrder *order, const Tree *tree, Message room);

#endif
