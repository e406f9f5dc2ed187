/*
 * The calls pane: the call tree around the cursor, as an indented list. Calls still to come show no
 * arguments, so as to give nothing away.
 */
#include "base/text.h"
#include "view/panes/pane.h"
#include "view/short_names.h"

/* A call that one of the calls on the stack has made, is making, or will make. */
typedef struct {
    int depth;
    const Event *event;
} Branch;

static bool is_under_way(const Cursor *cursor, Branch branch)
{
    if (branch.depth > cursor->depth)
        return false;
    return branch.event == level_event(&cursor->levels[branch.depth - 1]);
}

/* Lists the calls of the frame at this depth, and of those above it, in the order that they happen.
 */
static void list_branches(const Cursor *cursor, int depth, GArray *branches)
{
    const Node *node = cursor->levels[depth].node;
    for (int i = 0; i < node->event_count; i++) {
        Branch branch = {depth + 1, &node->events[i]};
        if (branch.event->kind != STEP_CALL)
            continue;

        g_array_append_val(branches, branch);
        if (is_under_way(cursor, branch))
            list_branches(cursor, depth + 1, branches);
    }
}

static bool is_last_call(const Node *node, const Event *call)
{
    for (const Event *later = call + 1; later < node->events + node->event_count; later++)
        if (later->kind == STEP_CALL)
            return false;
    return true;
}

/* Each level has only the first character of its sign, to leave room for the calls. */
static void add_margin_sign(StyledText *line, Sign sign)
{
    const char *whole = pool_sign(line->pool, sign);
    styled_add(line, pool_keep(line->pool, g_utf8_substring(whole, 0, 1)));
    styled_add(line, " ");
}

/* The levels above top_depth are left out, or a deep stack would push the text off the pane. */
static void add_margin(const Cursor *cursor, Branch branch, int top_depth, StyledText *line)
{
    for (int depth = MAX(top_depth, 2); depth <= branch.depth; depth++) {
        const Level *caller = &cursor->levels[depth - 1];
        if (depth == branch.depth) {
            bool is_last = is_last_call(caller->node, branch.event);
            add_margin_sign(line, is_last ? SIGN_LAST_BRANCH : SIGN_BRANCH);
        } else if (is_last_call(caller->node, level_event(caller))) {
            styled_add(line, "  ");
        } else {
            add_margin_sign(line, SIGN_TRUNK);
        }
    }
}

static const char *text_of_finished(const Narrator *narrator, const Node *node)
{
    TextPool *pool = narrator->pool;
    const char *call = phrase_call(narrator, node->frame, CALL_PLAIN);
    if (node->throws)
        return SAY(pool, MSG_CALL_THREW, TEXT("call", call));
    if (node->result == NULL)
        return SAY(pool, MSG_CALL_DONE, TEXT("call", call));

    const char *result = as_meaning(pool, MEANS_RESULT, node->result);
    return CONCAT(pool, call, " ", pool_sign(pool, SIGN_ARROW), " ", result);
}

static const char *text_of(const Moment *moment, const Narrator *narrator, Branch branch, int room)
{
    TextPool *pool = narrator->pool;
    const Level *caller = &moment->cursor->levels[branch.depth - 1];
    const Frame *frame = branch.event->callee->frame;

    bool is_to_come = branch.event >= caller->node->events + caller->begun;
    if (is_to_come)
        return CONCAT(pool, frame->function->name, "(", pool_sign(pool, SIGN_ELLIPSIS), ")");
    if (!is_under_way(moment->cursor, branch))
        return text_of_finished(narrator, branch.event->callee);

    const Level *level = caller + 1;
    frame = level_frame(level); /* a loop may have changed its arguments */
    const char *call = phrase_call(narrator, frame, CALL_PLAIN);
    if (branch.depth == moment->selected)
        call = CONCAT(pool, call, " ", pool_sign(pool, SIGN_HERE_BEFORE));

    /* Half a swap would say nothing. */
    const char *swap = phrase_swap(narrator, level_frame_before(level), frame);
    const char *with_swap = CONCAT(pool, call, " ", swap);
    return text_width(with_swap) <= room ? with_swap : call;
}

static int levels_that_fit(int columns)
{
    enum { FEWEST = 4, COLUMNS_A_LEVEL = 2, COLUMNS_FOR_A_CALL = 32 };
    return MAX(FEWEST, (columns - COLUMNS_FOR_A_CALL) / COLUMNS_A_LEVEL);
}

static void shorten_names(const Moment *moment, const char *names[HANOI_MAX_PEGS])
{
    enum { LONGEST_NAME = 5 };
    TextPool *pool = moment_pool(moment);
    const Puzzle *puzzle = moment_puzzle(moment);
    const char *ellipsis = pool_sign(pool, SIGN_ELLIPSIS);
    for (HanoiPeg peg = 0; peg < puzzle->pegs; peg++)
        names[peg] = pool_keep(pool, short_name_within(puzzle, peg, LONGEST_NAME, ellipsis));
}

static void write_calls(const Moment *moment, Room room, Lines *lines)
{
    const char *names[HANOI_MAX_PEGS] = {0};
    if (moment_has_pegs(moment))
        shorten_names(moment, names);
    Narrator narrator = {moment_pool(moment), moment_trace(moment), names};

    g_autoptr(GArray) list = g_array_new(FALSE, FALSE, sizeof(Branch));
    list_branches(moment->cursor, 0, list);
    const Branch *branches = &g_array_index(list, Branch, 0);
    int count = (int)list->len;

    /* The window is around the selected call. */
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

    for (int i = first; i < end; i++) {
        if (branches[i].depth < top_depth - 1)
            continue;
        StyledText *line = lines_add(lines, " ");
        add_margin(moment->cursor, branches[i], top_depth, line);
        styled_add(line,
                   text_of(moment, &narrator, branches[i], room.columns - styled_width(line)));
    }
}

const Pane calls_pane = {
    .name = "calls",
    .title = MSG_PANE_CALLS,
    .task_title = MSG_PANE_TASK_TREE,
    .is_usual = true,
    .write = write_calls,
    .narrowest = 36,
    .picture = &calls_picture,
};
