/* The call tree around the cursor. Calls still to come show no arguments, so as to spoil nothing.
 */
#include "base/text.h"
#include "view/panes.h"
#include "view/short_names.h"

typedef struct {
    int depth;
    const Event *event;
} Branch;

static bool is_under_way(const Cursor *cursor, Branch branch)
{
    return branch.depth <= cursor->depth &&
           branch.event == level_event(&cursor->levels[branch.depth - 1]);
}

/* Lists the calls made by each call on the stack, in the order that they happen. */
static void list_branches(const Cursor *cursor, int depth, GArray *branches)
{
    const Node *node = cursor->levels[depth].node;
    for (const Event *event = node->events; event < node->events + node->event_count; event++) {
        Branch branch = {depth + 1, event};
        if (event->kind != STEP_CALL)
            continue;
        g_array_append_val(branches, branch);
        if (is_under_way(cursor, branch))
            list_branches(cursor, depth + 1, branches);
    }
}

static bool is_last_call(const Node *node, const Event *event)
{
    while (++event < node->events + node->event_count)
        if (event->kind == STEP_CALL)
            return false;
    return true;
}

/* The levels above top_depth are left out, or a deep stack would push the text off the pane. */
static const char *margin_of(const Moment *moment, Branch branch, int top_depth)
{
    TextPool *pool = moment->narrator->pool;
    const char *margin = "";
    for (int depth = MAX(top_depth, 2); depth <= branch.depth; depth++) {
        const Level *caller = &moment->cursor->levels[depth - 1];
        bool is_own = depth == branch.depth;
        bool is_last = is_last_call(caller->node, is_own ? branch.event : level_event(caller));
        const char *sign = pool_sign(pool, is_last ? SIGN_LAST_BRANCH : SIGN_BRANCH);
        if (!is_own)
            sign = is_last ? " " : pool_sign(pool, SIGN_TRUNK);
        margin = pool_printf(pool, "%s%.*s ", margin, (int)(g_utf8_next_char(sign) - sign), sign);
    }
    return margin;
}

static const char *text_of(const Moment *moment, Branch branch)
{
    enum { LONGEST_NAME = 5 };
    TextPool *pool = moment->narrator->pool;
    const Puzzle *puzzle = trace_puzzle(moment->cursor->trace);
    const char *ellipsis = pool_sign(pool, SIGN_ELLIPSIS);
    const char *names[HANOI_MAX_PEGS] = {0};
    for (HanoiPeg peg = 0; peg < puzzle->pegs; peg++)
        names[peg] = pool_keep(pool, short_name_within(puzzle, peg, LONGEST_NAME, ellipsis));

    const Narrator *narrator = &(Narrator){pool, moment->cursor->trace, names};
    const Level *caller = &moment->cursor->levels[branch.depth - 1];
    const Frame *frame = branch.event->callee->frame;
    if (branch.event >= caller->node->events + caller->begun)
        return pool_printf(pool, "%s(%s)", frame->function->name, ellipsis);

    if (!is_under_way(moment->cursor, branch))
        return SAY(pool, MSG_CALL_DONE, TEXT("call", phrase_call(narrator, frame, CALL_PLAIN)));
    const Level *level = caller + 1; /* a loop may have changed its arguments */
    const char *call = phrase_call(narrator, level_frame(level), CALL_PLAIN);
    const char *swap = phrase_swap(narrator, level_frame_before(level), level_frame(level));
    if (branch.depth == moment->selected)
        call = pool_printf(pool, "%s %s", call, pool_sign(pool, SIGN_HERE_BEFORE));
    return pool_printf(pool, "%s %s", call, swap);
}

static int levels_that_fit(int columns)
{
    enum { FEWEST = 4, COLUMNS_A_LEVEL = 2, COLUMNS_FOR_A_CALL = 32 };
    return MAX(FEWEST, (columns - COLUMNS_FOR_A_CALL) / COLUMNS_A_LEVEL);
}

void pane_calls(const Moment *moment, Room room, GPtrArray *lines)
{
    g_autoptr(GArray) list = g_array_new(FALSE, FALSE, sizeof(Branch));
    list_branches(moment->cursor, 0, list);
    const Branch *branches = (const Branch *)(const void *)list->data;
    int count = (int)list->len;
    int focus = 0;
    for (int i = 0; i < count; i++)
        if (branches[i].depth == moment->selected && is_under_way(moment->cursor, branches[i]))
            focus = i;

    int first = window_start(count, room.rows, focus);
    int end = MIN(count, first + room.rows);
    int top_depth = INT_MAX;
    for (int i = first; i < end; i++)
        top_depth = MIN(top_depth, branches[i].depth);
    top_depth = MAX(top_depth, moment->selected - levels_that_fit(room.columns));
    for (int i = first; i < end; i++)
        if (branches[i].depth >= top_depth - 1)
            strings_add(lines, pool_printf(moment->narrator->pool, " %s%s",
                                           margin_of(moment, branches[i], top_depth),
                                           text_of(moment, branches[i])));
}
