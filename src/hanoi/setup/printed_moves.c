/* Reads what a run printed as a list of moves, and ties each move to its place in the run. */
#include "hanoi/setup/printed_moves.h"

#include "base/limits.h"
#include "hanoi/movelist/read.h"

/* A probed trace shares no calls, so each event happens once. */
static void collect_prints(const Node *node, GPtrArray *events, GString *text)
{
    for (int i = 0; i < node->event_count; i++) {
        const Event *event = &node->events[i];
        if (event->kind == STEP_CALL) {
            collect_prints(event->callee, events, text);
        } else if (event->kind == STEP_PRINT) {
            g_ptr_array_add(events, (void *)event);
            g_string_append(text, event->text);
            g_string_append_c(text, '\n');
        }
    }
}

/* NULL if the text holds none. */
static MoveList *read_list(const GString *text, const MoveList *like)
{
    if (text->len == 0)
        return NULL;
    FILE *file = fmemopen(text->str, text->len, "r");
    if (file == NULL)
        return NULL;

    LineReader *reader = lines_open(file, "UTF-8");
    g_autoptr(GPtrArray) sample = lines_sample(reader);
    MoveList *list = list_read(sample, reader, (Expectation){.pegs = MIN_PEGS, .like = like}, NULL);

    lines_close(reader);
    fclose(file);
    return list;
}

static int claimed_disk(Written move)
{
    if (move.disk == NO_NUMBER)
        return HANOI_TOP_DISK;
    return move.disk == 0 ? DISK_ZERO : move.disk;
}

/* False unless each move is told by a line, which names both of its pegs. */
static bool add_moves(GArray *moves, MoveList *list, const GPtrArray *events)
{
    if (list->shows_states || list->unfilled.count > 0)
        return false;

    for (uint64_t i = 0; i < list->count; i++) {
        Written written = list_move(list, i);
        if (written.from == NO_NUMBER || written.line < 1 || written.line > events->len)
            return false;

        PrintedMove move = {.event = events->pdata[written.line - 1],
                            .disk = claimed_disk(written),
                            .from = list_peg_name(list, written.from),
                            .to = list_peg_name(list, written.to)};
        g_array_append_val(moves, move);
    }
    return list_is_whole(list, NULL);
}

RunMoves run_moves_read(const Trace *trace, const MoveList *like)
{
    g_autoptr(GPtrArray) events = g_ptr_array_new();
    g_autoptr(GString) text = g_string_new("");
    collect_prints(trace->root, events, text);

    RunMoves printed = {.moves = g_array_new(FALSE, FALSE, sizeof(PrintedMove)),
                        .is_clear = events->len == 0};
    g_autoptr(MoveList) list = read_list(text, like);
    if (list == NULL || !add_moves(printed.moves, list, events)) {
        g_array_set_size(printed.moves, 0);
        return printed;
    }

    printed.is_clear =
        list->doubtful.count == 0 && list->padded.count == 0 && list->overlong.count == 0;
    printed.list = g_steal_pointer(&list);
    return printed;
}

void run_moves_clear(RunMoves *printed)
{
    g_clear_pointer(&printed->moves, g_array_unref);
    g_clear_pointer(&printed->list, list_free);
}
