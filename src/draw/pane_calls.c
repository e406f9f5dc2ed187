/* The call tree around the cursor. Calls still to come show no arguments, so as to spoil nothing.
 */
#include "base/text.h"
#include "draw/panes.h"
#include "draw/short_names.h"

typedef struct {
    int depth;
    const Entry *entry;
} Branch;

static bool is_under_way(const HanoiCursor *cursor, Branch branch)
{
    return branch.depth <= cursor->depth &&
           branch.entry == level_entry(&cursor->levels[branch.depth - 1]);
}

/* Lists the calls made by each call on the stack, in the order that they happen. */
static void list_branches(const HanoiCursor *cursor, int depth, GArray *branches)
{
    const Node *node = cursor->levels[depth].node;
    for (const Entry *entry = node->entries; entry < node->entries + node->entry_count; entry++) {
        Branch branch = {depth + 1, entry};
        if (entry->kind != HANOI_CALL)
            continue;
        g_array_append_val(branches, branch);
        if (is_under_way(cursor, branch))
            list_branches(cursor, depth + 1, branches);
    }
}

static bool is_last_call(const Node *node, const Entry *entry)
{
    while (++entry < node->entries + node->entry_count)
        if (entry->kind == HANOI_CALL)
            return false;
    return true;
}

/* The levels above top_depth are left out, or a deep stack would push the text off the pane. */
static const char *margin_of(const Scene *scene, Branch branch, int top_depth)
{
    Voice *voice = scene->narrator->voice;
    const char *margin = "";
    for (int depth = MAX(top_depth, 2); depth <= branch.depth; depth++) {
        const Level *caller = &scene->cursor->levels[depth - 1];
        bool is_own = depth == branch.depth;
        bool is_last = is_last_call(caller->node, is_own ? branch.entry : level_entry(caller));
        const char *sign = voice_sign(voice, is_last ? SIGN_LAST_BRANCH : SIGN_BRANCH);
        if (!is_own)
            sign = is_last ? " " : voice_sign(voice, SIGN_TRUNK);
        margin = voice_printf(voice, "%s%.*s ", margin, (int)(g_utf8_next_char(sign) - sign), sign);
    }
    return margin;
}

static const char *text_of(const Scene *scene, Branch branch)
{
    enum { LONGEST_NAME = 5 };
    Voice *voice = scene->narrator->voice;
    const Puzzle *puzzle = &scene->cursor->trace->puzzle;
    const char *ellipsis = voice_sign(voice, SIGN_ELLIPSIS);
    const char *names[HANOI_MAX_PEGS] = {0};
    for (HanoiPeg peg = 0; peg < puzzle->pegs; peg++)
        names[peg] = voice_keep(voice, short_name_within(puzzle, peg, LONGEST_NAME, ellipsis));

    const Narrator *narrator = &(Narrator){voice, scene->cursor->trace, names};
    const Level *caller = &scene->cursor->levels[branch.depth - 1];
    const Frame *frame = branch.entry->callee->frame;
    if (branch.entry >= caller->node->entries + caller->begun)
        return voice_printf(voice, "%s(%s)", frame->function->name, ellipsis);

    if (!is_under_way(scene->cursor, branch))
        return SAY(voice, MSG_CALL_DONE, TEXT("call", phrase_call(narrator, frame, CALL_PLAIN)));
    const Level *level = caller + 1; /* a loop may have changed its arguments */
    const char *call = phrase_call(narrator, level_frame(level), CALL_PLAIN);
    const char *swap = phrase_swap(narrator, level_frame_before(level), level_frame(level));
    if (branch.depth == scene->selected)
        call = voice_printf(voice, "%s %s", call, voice_sign(voice, SIGN_HERE_BEFORE));
    return voice_printf(voice, "%s %s", call, swap);
}

static int levels_that_fit(int columns)
{
    enum { FEWEST = 4, COLUMNS_A_LEVEL = 2, COLUMNS_FOR_A_CALL = 32 };
    return MAX(FEWEST, (columns - COLUMNS_FOR_A_CALL) / COLUMNS_A_LEVEL);
}

void pane_calls(const Scene *scene, Room room, GPtrArray *lines)
{
    g_autoptr(GArray) list = g_array_new(FALSE, FALSE, sizeof(Branch));
    list_branches(scene->cursor, 0, list);
    const Branch *branches = (const Branch *)(const void *)list->data;
    int count = (int)list->len;
    int focus = 0;
    for (int i = 0; i < count; i++)
        if (branches[i].depth == scene->selected && is_under_way(scene->cursor, branches[i]))
            focus = i;

    int first = window_start(count, room.rows, focus);
    int end = MIN(count, first + room.rows);
    int top_depth = INT_MAX;
    for (int i = first; i < end; i++)
        top_depth = MIN(top_depth, branches[i].depth);
    top_depth = MAX(top_depth, scene->selected - levels_that_fit(room.columns));
    for (int i = first; i < end; i++)
        if (branches[i].depth >= top_depth - 1)
            strings_add(lines, voice_printf(scene->narrator->voice, " %s%s",
                                            margin_of(scene, branches[i], top_depth),
                                            text_of(scene, branches[i])));
}
