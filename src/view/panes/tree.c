/* The tree pane: the whole call tree from the top down, folded and shortened until it fits. */
#include "base/text.h"
#include "view/panes/pane.h"
#include "view/tree/placement.h"
#include "view/tree/wording.h"

enum { MOST_CALLS = 64, MOST_LEVELS = 20, NO_CHILD = 0 };

/* hanoi(1, A, C, B), then hanoi(1,A,C,B), then 1,A,C,B, then 1. Without pegs, the last is the
 * arguments at every level. */
typedef enum { SPELL_FULL, SPELL_TIGHT, SPELL_ARGUMENTS, SPELL_DISKS } Spelling;

static const char REPEAT_SIGN[] = "*";

/* A call's label, and where it goes. */
typedef struct {
    const char *label;
    int parent, first_child, last_child;
    int middle;
} Label;

typedef struct {
    const Moment *moment;
    TextPool *pool;
    const Tree *tree;
    Spelling spelling;
    Label *labels; /* by item */
    int here;      /* the item of the innermost running call */
} TextTree;

/* ---- Labels ---- */

/* A call may make several moves. */
static const char *move_numbers(TextPool *pool, const Item *call)
{
    g_autoptr(GArray) moves = item_own_moves(call);
    g_autoptr(GPtrArray) numbers = g_ptr_array_new();
    for (guint i = 0; i < moves->len; i++)
        strings_add(numbers, pool_brief_count(pool, g_array_index(moves, Count, i)));
    return pool_join(pool, ",", numbers);
}

static const char *spell(const Narrator *narrator, const Frame *frame, Spelling spelling)
{
    switch (spelling) {
    case SPELL_FULL:
        return phrase_call(narrator, frame, CALL_PLAIN);
    case SPELL_TIGHT:
        return phrase_call(narrator, frame, CALL_TIGHT);
    case SPELL_ARGUMENTS:
        return phrase_arguments(narrator, frame, CALL_TIGHT);
    case SPELL_DISKS:
        break;
    }
    if (!trace_has_pegs(narrator->trace))
        return phrase_arguments(narrator, frame, CALL_TIGHT);
    return pool_printf(narrator->pool, "%d", frame_roles(frame)->disks);
}

/* Only the deepest calls are many, so those above them keep their function's name longer. */
static Spelling spelling_at(const TextTree *text_tree, int row)
{
    if (row == 0)
        return SPELL_FULL;
    if (text_tree->spelling == SPELL_ARGUMENTS && row + 1 < text_tree->tree->rows)
        return SPELL_TIGHT;
    return text_tree->spelling;
}

/* Before the run starts, the tree tells of the whole run. After that, only of what has happened. */
static const char *with_ending(const TextTree *text_tree, const Item *item, const char *call)
{
    TextPool *pool = text_tree->pool;
    const Moment *moment = text_tree->moment;
    const Cursor *cursor = moment->cursor->done[UNIT_STEPS] > 0 ? moment->cursor : NULL;
    if (moment->blank_from > 0)
        return call;

    if (item->is_repeat && item_state(item, cursor) != STATE_FUTURE)
        call = CONCAT(pool, call, REPEAT_SIGN);
    if (item->node->result == NULL || !item_has_ended(item, cursor))
        return call;
    if (item->node->throws)
        return SAY(pool, MSG_CALL_THREW, TEXT("call", call));

    const char *space = text_tree->spelling == SPELL_FULL ? " " : "";
    const char *result = as_meaning(pool, MEANS_RESULT, item->node->result);
    return CONCAT(pool, call, space, pool_sign(pool, SIGN_ARROW), space, result);
}

static const char *label_of(const TextTree *text_tree, const Item *item)
{
    TextPool *pool = text_tree->pool;
    const Moment *moment = text_tree->moment;
    Spelling spelling = spelling_at(text_tree, item->row);

    /* Bare arguments are taken for those of the first call's function. */
    bool is_other_function = item->frame->function != moment_trace(moment)->root->frame->function;
    if (!moment_has_pegs(moment) && is_other_function)
        spelling = MIN(spelling, SPELL_TIGHT);

    const char *call = spell(&moment->narrator, item->frame, spelling);
    if (!moment_has_pegs(moment))
        call = with_ending(text_tree, item, call);

    const char *number = "";
    if (moment->numbering == NUMBER_MOVES)
        number = move_numbers(pool, item);
    else if (item->number > 0)
        number = pool_brief_count(pool, item->number);
    if (*number == '\0')
        return call;

    number = as_meaning(pool, MEANS_CALL_NUMBER, CONCAT(pool, "[", number, "]"));
    return CONCAT(pool, number, " ", call);
}

static void make_labels(TextTree *text_tree)
{
    for (int i = 1; i < tree_size(text_tree->tree); i++) {
        const Item *item = tree_item(text_tree->tree, i);
        text_tree->labels[i] = (Label){label_of(text_tree, item), .parent = item->parent};

        Label *parent = &text_tree->labels[item->parent];
        if (parent->first_child == NO_CHILD)
            parent->first_child = i;
        parent->last_child = i;

        if (item_state(item, text_tree->moment->cursor) == STATE_LIVE)
            text_tree->here = i;
    }
}

/* ---- Placing them ---- */

/* Returns the width of the whole. */
static int place_labels(TextTree *text_tree, int gap)
{
    int count = tree_size(text_tree->tree);
    TreeBox *boxes = g_new0(TreeBox, (size_t)count);
    for (int i = 1; i < count; i++) {
        const Item *item = tree_item(text_tree->tree, i);
        int width = text_width(text_tree->labels[i].label) + gap;
        boxes[i] = (TreeBox){item->parent, item->row, .width = width};
    }

    double width = place_tree(boxes, count, PACK_IN_COLUMNS);
    for (int i = 1; i < count; i++)
        text_tree->labels[i].middle = (int)boxes[i].x;
    g_free(boxes);
    return (int)width;
}

/* ---- Writing them ---- */

/* The character at one column of the bar that joins a call to its children. */
static const char *joint_at(const TextTree *text_tree, int index, int column)
{
    enum { LEFT_END, INSIDE, RIGHT_END, PLACES };
    static const char *const down_only[PLACES] = {"┌", "┬", "┐"};
    static const char *const up_only[PLACES] = {"└", "┴", "┘"};
    static const char *const both_ways[PLACES] = {"├", "┼", "┤"};
    const Label *labels = text_tree->labels;
    const Label *label = &labels[index];

    bool goes_up = column == label->middle;
    bool goes_down = false;
    for (int i = label->first_child; i <= label->last_child; i++)
        if (labels[i].parent == index && labels[i].middle == column)
            goes_down = true;

    if (!goes_up && !goes_down)
        return pool_sign(text_tree->pool, SIGN_RULE);
    if (text_tree->pool->text_options.ascii)
        return "+";

    int place = INSIDE;
    if (column == labels[label->first_child].middle)
        place = LEFT_END;
    else if (column == labels[label->last_child].middle)
        place = RIGHT_END;

    if (goes_up && goes_down)
        return both_ways[place];
    return goes_up ? up_only[place] : down_only[place];
}

static void add_branches(const TextTree *text_tree, int index, StyledText *line)
{
    const Label *label = &text_tree->labels[index];
    if (label->first_child == NO_CHILD) {
        const char *ellipsis = pool_sign(text_tree->pool, SIGN_ELLIPSIS);
        bool is_folded = tree_item(text_tree->tree, index)->event->callee->depth > 1;
        if (is_folded)
            styled_add_at(line, label->middle - text_width(ellipsis) / 2, ellipsis);
        return;
    }

    int first = text_tree->labels[label->first_child].middle;
    int last = text_tree->labels[label->last_child].middle;
    if (first == last) {
        styled_add_at(line, first, pool_sign(text_tree->pool, SIGN_POLE));
        return;
    }
    for (int column = first; column <= last; column++)
        styled_add_at(line, column, joint_at(text_tree, index, column));
}

/* A line of labels, and a line of the branches below them. */
static void add_level(const TextTree *text_tree, int row, Lines *lines)
{
    TextPool *pool = text_tree->pool;
    StyledText *calls = lines_add(lines, "");
    StyledText *branches = styled_new(pool, "");

    for (int i = 1; i < tree_size(text_tree->tree); i++) {
        if (tree_item(text_tree->tree, i)->row != row)
            continue;

        const Label *label = &text_tree->labels[i];
        const char *mark = i == text_tree->here ? pool_sign(pool, SIGN_HERE) : " ";
        styled_add_at(calls, label->middle - text_width(label->label) / 2 - 1, mark);
        styled_add(calls, label->label);
        add_branches(text_tree, i, branches);
    }

    if (styled_width(branches) > 0)
        lines_append(lines, branches);
}

/* NULL if it is too wide. */
static Lines *spell_tree(const Moment *moment, const Tree *tree, Spelling spelling, int columns)
{
    enum { ROOMY_GAP = 2, TIGHT_GAP = 1 };
    Label *labels = g_new0(Label, (size_t)tree_size(tree));
    TextTree text_tree = {moment, moment_pool(moment), tree, spelling, .labels = labels};
    make_labels(&text_tree);

    int width = place_labels(&text_tree, ROOMY_GAP);
    if (width > columns)
        width = place_labels(&text_tree, TIGHT_GAP);
    if (width > columns) {
        g_free(labels);
        return NULL;
    }

    Lines *lines = lines_new(text_tree.pool);
    for (int row = 0; row < tree->rows; row++)
        add_level(&text_tree, row, lines);
    g_free(labels);

    if (tree->has_repeats) {
        const char *key = SAY(text_tree.pool, repeat_key(moment_trace(moment)));
        lines_add(lines, CONCAT(text_tree.pool, " ", REPEAT_SIGN, " ", key));
    }
    return lines;
}

/* The tree down to a depth, in the fullest spelling that fits the room. NULL if none does. */
static Lines *fit_tree(const Moment *moment, int depth, Spelling briefest, Room room)
{
    TreeOptions options = {.calls_only = true, .numbering = moment->numbering};
    g_autoptr(Tree) tree = tree_new(moment_trace(moment), &options, depth, MOST_CALLS);
    if (tree == NULL)
        return NULL;
    if (moment->blank_from == 0)
        tree_mark_repeats(tree, moment_trace(moment), &options);

    for (Spelling spelling = SPELL_FULL; spelling <= briefest; spelling++) {
        Lines *lines = spell_tree(moment, tree, spelling, room.columns);
        if (lines != NULL)
            return lines_count(lines) <= room.rows ? lines : NULL;
    }
    return NULL;
}

static void write_tree(const Moment *moment, Room room, Lines *lines)
{
    TextPool *pool = moment_pool(moment);
    const Node *root = moment_trace(moment)->root;
    int wanted = root->depth;
    if (moment->fold_depth > 0)
        wanted = MIN(wanted, moment->fold_depth);

    /* Bare numbers of disks say little, so they are used only to save the depth that is wanted. */
    int depth = MIN(wanted, MOST_LEVELS);
    for (; depth > 0; depth--) {
        Spelling briefest = depth == wanted ? SPELL_DISKS : SPELL_ARGUMENTS;
        Lines *fitted = fit_tree(moment, depth, briefest, room);
        if (fitted != NULL) {
            lines_append_all(lines, fitted);
            break;
        }
    }
    if (depth == 0)
        lines_add(lines, phrase_call(&moment->narrator, root->frame, CALL_PLAIN));

    if (moment->numbering != NUMBER_NOTHING)
        lines_add_remark(lines, SAY(pool, numbering_key(moment->numbering)), room);
    if (depth < root->depth) {
        const char *sign = pool_sign(pool, SIGN_ELLIPSIS);
        lines_add_remark(lines, SAY(pool, MSG_EXHIBIT_FOLDED, TEXT("sign", sign)), room);
    }
}

const Pane tree_pane = {
    .name = "tree",
    .title = MSG_EXHIBIT_TREE,
    .task_title = MSG_PANE_TASK_TREE,
    .is_of_whole_run = true,
    .so_far = &calls_pane,
    .write = write_tree,
    .picture = &tree_picture,
};
