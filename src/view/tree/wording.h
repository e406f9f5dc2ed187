/* The words that a tree has in every format, whether it is drawn or written as Mermaid. */
#ifndef VIEW_TREE_WORDING_H
#define VIEW_TREE_WORDING_H

#include "hanoi/explain/phrases.h"
#include "view/tree/tree.h"

/* "call 3", or nothing for an item without a number. */
const char *item_number_text(const Narrator *narrator, const Item *item, Numbering numbering);

/* How many calls the gap leaves out. */
const char *gap_text(const Narrator *narrator, const Tree *tree);

/* How often the folded call of a bundle prints. */
const char *prints_text(TextPool *pool, const Item *bundle);

/* What a call that is_repeat is called in this run. */
Message repeat_key(const Trace *trace);

/* That the run does not solve its puzzle, or is cut short. Otherwise empty. */
const char *failure_text(const Narrator *narrator);

#endif
