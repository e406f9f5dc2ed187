/* What a picture of the calls holds, before anything is measured or placed. */
#ifndef VIEW_TREE_TREE_H
#define VIEW_TREE_TREE_H

#include "hanoi/puzzle/solution.h"
#include "messages/text_pool.h"
#include "trace/walk.h"
#include "view/scene/page.h"

typedef enum { NUMBER_NOTHING, NUMBER_CALLS, NUMBER_MOVES, NUMBER_RETURNS } Numbering;

enum { FOLD_TO_FIT = -1 };

typedef struct {
    TextOptions text_options;
    Count root;
    int depth; /* or NO_FOLDING, or FOLD_TO_FIT */
    Paper paper;
    bool merge;
    bool calls_only; /* no moves, no rounds and no legend */
    Numbering numbering;
    int blank_from;    /* a depth; 0 leaves nothing blank */
    bool marks_state;  /* tells finished, live and future calls apart, */
    Count step;        /* as they are just after this step */
    const char *title; /* of its page; or NULL */
} TreeOptions;

typedef enum {
    ITEM_OUTSIDE, /* item 0, from which the first call hangs; never drawn */
    ITEM_CALL,
    ITEM_ROUND, /* a call's frame after a rebind */
    ITEM_MOVE,
    ITEM_PRINT,  /* what a call prints in steps that follow one another */
    ITEM_BUNDLE, /* all the moves of a folded call, or all that it prints */
    ITEM_GAP,    /* the levels that a merged tree or a long chain leaves out */
} ItemKind;

typedef struct {
    ItemKind kind;
    int parent;
    int source; /* where its edge starts: the parent, or for a round, the round before */
    int row;    /* of a call or a round, from 0 */
    bool is_blank;
    bool has_callees;
    const Event *event;
    const Frame *before, *frame; /* its arguments, and what they changed from, if anything */
    Count first_step, last_step;
    Count moves_before; /* of a call or a round */
    Count number;       /* a move's own; for a call or a round, what the numbering asks for; or 0 */
    Count runs;         /* in a merged tree */

    /* Of a call in a run without pegs */
    const Node *node;
    bool is_folded;
    bool is_repeat;                   /* an equal call has returned before it starts */
    int argument_cells, result_cells; /* the most in its row, which is what a blank must hold */
} Item;

/* A call of a merged tree may have several callers. */
typedef struct {
    int caller, callee;
    const Event *event; /* NULL if either end is the gap */
} Link;

typedef struct {
    GArray *items; /* in the order that they happen */
    GArray *links; /* NULL unless the tree is merged */
    int rows;
    int calls;
    bool is_folded, has_rounds, has_repeats;
    int hidden_calls; /* in the gap */
} Tree;

typedef enum { STATE_UNMARKED, STATE_FINISHED, STATE_LIVE, STATE_FUTURE } State;

/* NULL if it would hold more than most_calls. The depth overrides that of the options. */
Tree *tree_new(const Trace *trace, const TreeOptions *options, int depth, int most_calls);

/* For a run in which no call makes more than one: its two ends and a gap, in so many rows together.
 * NULL for any other run, and for one that needs no gap. */
Tree *tree_new_chain(const Trace *trace, const TreeOptions *options, int rows);

/* Each distinct call once. With FOLD_TO_FIT, the middle of a deep run becomes a gap. NULL if calls
 * with equal arguments did different things. */
Tree *tree_new_merged(const Trace *trace, const TreeOptions *options, HanoiError *error);

/* For those three: a tree of only item 0, and one more item, whose index is returned. */
Tree *tree_new_empty(void);
int tree_add_item(Tree *tree, Item item);

/* Sets argument_cells and result_cells, once all the items are there. */
void tree_size_blanks(Tree *tree);

/* Sets is_repeat, if the run's results could be kept and the options leave nothing to fill in. */
void tree_mark_repeats(Tree *tree, const Trace *trace, const TreeOptions *options);

void tree_free(Tree *tree);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Tree, tree_free)

static inline int tree_size(const Tree *tree)
{
    return (int)tree->items->len;
}

static inline Item *tree_item(const Tree *tree, int index)
{
    return &g_array_index(tree->items, Item, index);
}

static inline bool tree_is_merged(const Tree *tree)
{
    return tree->links != NULL;
}

/* A call or a round: something with arguments. */
static inline bool item_is_frame(const Item *item)
{
    return item->kind == ITEM_CALL || item->kind == ITEM_ROUND;
}

/* What calls do besides calling stands in a last row of its own. */
static inline bool item_is_at_foot(const Item *item)
{
    return item->kind == ITEM_MOVE || item->kind == ITEM_PRINT || item->kind == ITEM_BUNDLE;
}

static inline bool tree_hides_results(const TreeOptions *options)
{
    return options->blank_from > 0;
}

/* How many times a call of a run without pegs prints, with those below it. */
Count node_prints(const Node *node);

/* The numbers of the moves that a call makes itself, as Counts, whether it is folded or not. */
GArray *item_own_moves(const Item *call);

/* The sentence that says what the numbers of a tree without moves mean. */
Message numbering_key(Numbering numbering);

/* The cursor is NULL for a tree that marks nothing. */
State item_state(const Item *item, const Cursor *cursor);

/* Whether it is known by now how a call ends. The cursor may be NULL here too. */
bool item_has_ended(const Item *call, const Cursor *cursor);

#endif
