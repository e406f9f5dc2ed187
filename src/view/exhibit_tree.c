/* The call tree as text, from the top down. */
#include "base/text.h"
#include "messages/palette.h"
#include "view/exhibit_parts.h"

enum { MOST_CALLS = 64, MOST_LEVELS = 20 };

/* hanoi(1, A, C, B), then hanoi(1,A,C,B), then 1,A,C,B, then 1. */
typedef enum { SPELL_FULL, SPELL_TIGHT, SPELL_ARGUMENTS, SPELL_DISKS } Spelling;

/* Where a call goes. */
typedef struct {
    const char *label;
    int parent, first_child, last_child;
    int span, children_span; /* in cells, with the gap before it */
    int next_left, middle;
    bool is_here;
} Twig;

typedef struct {
    const Subject *subject;
    const Tree *tree;
    Twig *twigs; /* by item */
    Spelling spelling;
} Sketch;

static bool is_folded(const Sketch *sketch, int index)
{
    return sketch->twigs[index].first_child == 0 &&
           tree_item(sketch->tree, index)->event->callee->depth > 1;
}

/* A call may make several moves. */
static const char *move_numbers(TextPool *pool, const Item *call)
{
    g_autoptr(GArray) moves = item_own_moves(call);
    g_autoptr(GPtrArray) numbers = g_ptr_array_new();
    for (guint i = 0; i < moves->len; i++)
        strings_add(numbers, pool_brief_count(pool, g_array_index(moves, Count, i)));
    return pool_join(pool, ",", numbers);
}

static const char *spell(const Sketch *sketch, const Frame *frame, Spelling spelling)
{
    TextPool *pool = sketch->subject->pool;
    if (spelling == SPELL_DISKS)
        return pool_printf(pool, "%d", frame_roles(frame)->disks);
    GString *call = g_string_new(phrase_call(&sketch->subject->narrator, frame, CALL_PLAIN));
    if (spelling >= SPELL_TIGHT)
        g_string_replace(call, ", ", ",", 0);
    if (spelling == SPELL_ARGUMENTS)
        g_string_erase(g_string_truncate(call, call->len - 1), 0,
                       (gssize)strlen(frame->function->name) + 1);
    return pool_keep(pool, g_string_free(call, FALSE));
}

/* Only the deepest calls are many, so those above them keep their function's name longer. */
static const char *label_of(const Sketch *sketch, int index)
{
    TextPool *pool = sketch->subject->pool;
    const Item *item = tree_item(sketch->tree, index);
    bool is_high = sketch->spelling == SPELL_ARGUMENTS && item->row + 1 < sketch->tree->rows;
    Spelling spelling = is_high ? SPELL_TIGHT : sketch->spelling;
    const char *call = spell(sketch, item->frame, item->row == 0 ? SPELL_FULL : spelling);
    const char *number = item->number > 0 ? pool_brief_count(pool, item->number) : "";
    if (sketch->subject->step->numbering == BY_MOVES)
        number = move_numbers(pool, item);
    if (*number == '\0')
        return call;
    return pool_printf(pool, "%s %s",
                       paint_style(pool, STYLE_BOLD, pool_printf(pool, "[%s]", number)), call);
}

static void link_twigs(Sketch *sketch)
{
    int here = 0;
    for (int i = 1; i < tree_size(sketch->tree); i++) {
        const Item *item = tree_item(sketch->tree, i);
        Twig *parent = &sketch->twigs[item->parent];
        sketch->twigs[i] = (Twig){label_of(sketch, i), .parent = item->parent};
        parent->first_child = parent->first_child != 0 ? parent->first_child : i;
        parent->last_child = i;
        if (item_state(item, sketch->subject->cursor) == STATE_LIVE)
            here = i;
    }
    sketch->twigs[here].is_here = true;
}

/* Returns the width of the whole. */
static int measure_twigs(Sketch *sketch, int gap)
{
    for (int i = 0; i < tree_size(sketch->tree); i++)
        sketch->twigs[i].children_span = 0;
    for (Twig *twig = sketch->twigs + tree_size(sketch->tree) - 1; twig > sketch->twigs; twig--) {
        twig->span = MAX(text_width(twig->label) + gap, twig->children_span);
        sketch->twigs[twig->parent].children_span += twig->span;
    }
    return sketch->twigs->children_span;
}

static void place_twigs(Sketch *sketch)
{
    for (Twig *twig = sketch->twigs + 1; twig < sketch->twigs + tree_size(sketch->tree); twig++) {
        int left = sketch->twigs[twig->parent].next_left;
        sketch->twigs[twig->parent].next_left += twig->span;
        twig->next_left = left + (twig->span - twig->children_span) / 2;
        twig->middle = left + (twig->span + 1) / 2;
    }
}

static const char *joint(const Sketch *sketch, int index, int x)
{
    static const char *const signs[2][2][3] = {{{"─", "─", "─"}, {"┌", "┬", "┐"}},
                                               {{"└", "┴", "┘"}, {"├", "┼", "┤"}}};
    const Twig *twigs = sketch->twigs;
    const Twig *twig = &twigs[index];
    bool goes_down = false;
    for (int i = twig->first_child; i <= twig->last_child; i++)
        goes_down |= twigs[i].parent == index && twigs[i].middle == x;
    int side = x == twigs[twig->first_child].middle ? 0 : 1 + (x == twigs[twig->last_child].middle);
    if (sketch->subject->pool->text_options.ascii)
        return goes_down || x == twig->middle ? "+" : "-";
    return signs[x == twig->middle][goes_down][side];
}

static void put_branches(const Sketch *sketch, int index, GString *line)
{
    const TextPool *pool = sketch->subject->pool;
    const Twig *twig = &sketch->twigs[index];
    int first = sketch->twigs[twig->first_child].middle;
    int last = sketch->twigs[twig->last_child].middle;
    if (is_folded(sketch, index))
        put_at(line, twig->middle - pool->text_options.ascii, pool_sign(pool, SIGN_ELLIPSIS));
    else if (twig->first_child != 0 && first == last)
        put_at(line, first, pool->text_options.ascii ? "|" : "│");
    else if (twig->first_child != 0)
        for (int x = first; x <= last; x++)
            put_at(line, x, joint(sketch, index, x));
}

static void add_level(const Sketch *sketch, int row, GPtrArray *lines)
{
    TextPool *pool = sketch->subject->pool;
    g_autoptr(GString) labels = g_string_new(NULL);
    g_autoptr(GString) branches = g_string_new(NULL);
    for (int i = 1; i < tree_size(sketch->tree); i++) {
        const Twig *twig = &sketch->twigs[i];
        if (tree_item(sketch->tree, i)->row != row)
            continue;
        put_at(labels, twig->middle - text_width(twig->label) / 2 - 1,
               twig->is_here ? pool_sign(pool, SIGN_HERE) : " ");
        g_string_append(labels, twig->label);
        put_branches(sketch, i, branches);
    }
    strings_add(lines, pool_printf(pool, "%s", labels->str));
    if (branches->len > 0)
        strings_add(lines, pool_printf(pool, "%s", branches->str));
}

/* Appends nothing if it is too wide. */
static void add_tree(const Subject *subject, const Tree *tree, Spelling spelling, int columns,
                     GPtrArray *lines)
{
    Sketch sketch = {subject, tree, g_new0(Twig, (size_t)tree_size(tree)), spelling};
    link_twigs(&sketch);
    if (measure_twigs(&sketch, 2) <= columns || measure_twigs(&sketch, 1) <= columns) {
        place_twigs(&sketch);
        for (int row = 0; row < tree->rows; row++)
            add_level(&sketch, row, lines);
    }
    g_free(sketch.twigs);
}

/* Draws the tree down to a depth, if it fits the room in some spelling up to the briefest. */
static bool try_depth(const Subject *subject, int depth, Spelling briefest, Room room,
                      GPtrArray *lines)
{
    TreeOptions options = {.calls_only = true, .numbering = exhibit_numbering(subject->step)};
    g_autoptr(Tree) tree = tree_new(subject->narrator.trace, &options, depth, MOST_CALLS);
    for (Spelling spelling = 0; tree != NULL && lines->len == 0 && spelling <= briefest; spelling++)
        add_tree(subject, tree, spelling, room.columns, lines);
    if ((int)lines->len > room.rows)
        g_ptr_array_set_size(lines, 0);
    return lines->len > 0;
}

void exhibit_tree(const Subject *subject, Room room, GPtrArray *lines)
{
    TextPool *pool = subject->pool;
    const Node *root = subject->narrator.trace->root;
    int wanted = subject->step->depth > 0 ? MIN(subject->step->depth, root->depth) : root->depth;
    int depth = MIN(wanted, MOST_LEVELS);
    while (depth > 0 && !try_depth(subject, depth, SPELL_ARGUMENTS, room, lines) &&
           !(depth == wanted && try_depth(subject, depth, SPELL_DISKS, room, lines)))
        depth--;
    if (depth == 0)
        strings_add(lines, phrase_call(&subject->narrator, root->frame, CALL_PLAIN));
    if (subject->step->numbering != UNNUMBERED)
        add_remark(pool, SAY(pool, numbering_key(exhibit_numbering(subject->step))), room, lines);
    if (depth < root->depth)
        add_remark(pool,
                   SAY(pool, MSG_EXHIBIT_FOLDED, TEXT("sign", pool_sign(pool, SIGN_ELLIPSIS))),
                   room, lines);
}
