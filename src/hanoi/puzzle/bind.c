/*
 * Playing every move could take 2^64 of them. But a call only touches the top few disks of each
 * peg, its reach. Given the same disks there it does the same again, so it is played once. All
 * that can differ is what lies beneath, and so on reuse we test just the disks that it sets
 * directly on that. If the test fails we play the call afresh, which finds the bad move.
 */
#include "hanoi/puzzle/bind.h"

#include "hanoi/puzzle/reach.h"
#include "messages/error.h"
#include "trace/build.h"

/* A recorded call, played on particular disks. */
typedef struct {
    const Node *recorded;
    Node *played;
    BoardChange boards;
    Board landing; /* the disks that it sets directly on whatever lies beneath its reach */
} Binding;

struct Binder {
    const Trace *recorded;
    GArray *reaches;

    Trace *played;
    Solution *solution;   /* the played trace's */
    GHashTable *bindings; /* a set, looked up by the recorded call and the disks in its reach */
    Board board;
};

static guint hash_binding(const void *key)
{
    const Binding *binding = key;
    guint hash = g_direct_hash(binding->recorded);
    for (HanoiPeg peg = 0; peg < HANOI_MAX_PEGS; peg++)
        hash = hash * 31 + g_int64_hash(&binding->boards.before.on[peg]);
    return hash;
}

static gboolean bindings_equal(const void *a, const void *b)
{
    const Binding *first = a;
    const Binding *second = b;
    return first->recorded == second->recorded &&
           board_equal(&first->boards.before, &second->boards.before);
}

static bool is_too_large(const Binder *binder)
{
    return binder->played->event_count > MAX_RECORDED_EVENTS;
}

static bool must_stop(const Binder *binder)
{
    return binder->solution->fault != FAULT_NONE || is_too_large(binder);
}

static const Binding *bind_call(Binder *binder, const Node *recorded);

/* Here and in play_call, beneath is the part of the board that the caller never lifts. */
static const PlayedMove *play_move(Binder *binder, Binding *caller, const Board *beneath,
                                   Move claimed)
{
    Solution *solution = binder->solution;
    Board *board = &binder->board;
    solution->claimed_disk = claimed.disk == DISK_ZERO ? 0 : claimed.disk;
    solution->fault = puzzle_judge_move(&solution->puzzle, board, claimed);

    PlayedMove *played = trace_allocate(binder->played, sizeof *played);
    played->move = (Move){smallest_disk(board->on[claimed.from]), claimed.from, claimed.to};
    played->is_illegal = solution->fault != FAULT_NONE;
    if (played->is_illegal)
        return played;

    if (board->on[claimed.to] == beneath->on[claimed.to])
        caller->landing.on[claimed.to] |= disk_bit(played->move.disk);
    board_toggle_move(board, played->move);
    return played;
}

static const Node *play_call(Binder *binder, Binding *caller, const Board *beneath,
                             const Node *recorded)
{
    Board start = binder->board;
    const Binding *callee = bind_call(binder, recorded);

    /* Where the callee digs as deep as its caller, what it lands there the caller lands too. */
    for (HanoiPeg peg = 0; peg < HANOI_MAX_PEGS; peg++) {
        DiskSet beneath_callee = start.on[peg] ^ callee->boards.before.on[peg];
        if (beneath_callee == beneath->on[peg])
            caller->landing.on[peg] |= callee->landing.on[peg];
    }
    return callee->played;
}

static void play_events(Binder *binder, Binding *binding)
{
    Board beneath = binder->board;
    board_toggle(&beneath, &binding->boards.before);

    const Node *recorded = binding->recorded;
    for (int i = 0; i < recorded->event_count && !must_stop(binder); i++) {
        Event *event = trace_add_event(binder->played, binding->played, recorded->events[i]);
        if (event->kind == STEP_MOVE) {
            const Move *claimed = event->detail;
            event->detail = play_move(binder, binding, &beneath, *claimed);
        } else if (event->kind == STEP_CALL) {
            event->callee = play_call(binder, binding, &beneath, event->callee);
        }
    }
}

static Fault fault_of_runaway(Runaway runaway)
{
    static const Fault faults[] = {
        [RUNAWAY_NONE] = FAULT_NONE,
        [RUNAWAY_REPEATS_ITSELF] = FAULT_REPEATS_ITSELF,
        [RUNAWAY_TOO_DEEP] = FAULT_TOO_DEEP,
        [RUNAWAY_LOOP] = FAULT_ENDLESS_LOOP,
    };
    return faults[runaway];
}

static const Binding *play_afresh(Binder *binder, const Binding *wanted)
{
    const Node *recorded = wanted->recorded;
    Binding *binding = trace_allocate(binder->played, sizeof *binding);
    *binding = *wanted;

    Node *node = trace_begin_node(binder->played, recorded->frame);
    node->return_line = recorded->return_line;
    node->result = recorded->result;
    node->detail = &binding->boards;
    binding->played = node;

    /* What changes is the difference between the board before and the board after. */
    binding->boards.change = binder->board;
    play_events(binder, binding);
    board_toggle(&binding->boards.change, &binder->board);

    if (recorded->is_cut && binder->solution->fault == FAULT_NONE)
        binder->solution->fault = fault_of_runaway(binder->recorded->runaway);
    node->is_cut = must_stop(binder);
    trace_end_node(binder->played, node);

    g_hash_table_add(binder->bindings, binding);
    return binding;
}

static bool fits_board(const Binder *binder, const Binding *binding)
{
    for (HanoiPeg peg = 0; peg < HANOI_MAX_PEGS; peg++) {
        DiskSet beneath = binder->board.on[peg] ^ binding->boards.before.on[peg];
        if (!puzzle_may_land(&binder->solution->puzzle, binding->landing.on[peg], beneath))
            return false;
    }
    return true;
}

static const Binding *bind_call(Binder *binder, const Node *recorded)
{
    /* Of a call that never returns we cannot say how far it would dig. */
    Binding wanted = {.recorded = recorded, .boards.before = binder->board};
    if (!recorded->is_cut) {
        const Reach *reach = &g_array_index(binder->reaches, Reach, recorded->id);
        wanted.boards.before = reach_on_board(reach, &binder->board);
    }

    const Binding *known = g_hash_table_lookup(binder->bindings, &wanted);
    if (known == NULL || !fits_board(binder, known))
        return play_afresh(binder, &wanted);

    board_toggle(&binder->board, &known->boards.change);
    return known;
}

/* For cursors. Toggling twice changes nothing, so this both makes an event and takes it back. */
static void toggle_event(void *board, const Event *event)
{
    if (event->kind == STEP_CALL)
        board_toggle(board, node_change(event->callee));
    else if (!event_is_illegal(event))
        board_toggle_move(board, event_move(event));
}

Binder *binder_new(const Trace *recorded, const Puzzle *puzzle)
{
    Trace *played = trace_new_like(recorded);
    Solution *solution = trace_allocate(played, sizeof *solution);
    solution->puzzle = *puzzle;
    played->detail = solution;
    played->world = (World){&solution->puzzle.start, sizeof(Board), toggle_event, toggle_event};

    Binder *binder = g_new(Binder, 1);
    *binder = (Binder){.recorded = recorded,
                       .reaches = g_array_new(FALSE, FALSE, sizeof(Reach)),
                       .played = played,
                       .solution = solution,
                       .bindings = g_hash_table_new(hash_binding, bindings_equal)};
    return binder;
}

const Trace *binder_play(Binder *binder, const Board *start)
{
    reaches_update(binder->reaches, binder->recorded);
    binder->played->runaway = binder->recorded->runaway;
    binder->solution->puzzle.start = *start;
    binder->solution->fault = FAULT_NONE;
    binder->board = *start;

    binder->played->root = bind_call(binder, binder->recorded->root)->played;
    return is_too_large(binder) ? NULL : binder->played;
}

void binder_free(Binder *binder)
{
    g_hash_table_unref(binder->bindings);
    g_array_unref(binder->reaches);
    trace_free(binder->played);
    g_free(binder);
}

Trace *bind_trace(const Trace *recorded, const Puzzle *puzzle, HanoiError *error)
{
    Binder *binder = binder_new(recorded, puzzle);
    Trace *trace = NULL;
    if (binder_play(binder, &puzzle->start) == NULL)
        FAIL(error, MSG_API_TOO_LARGE, NUMBER("limit", MAX_RECORDED_EVENTS));
    else if (trace_complete(binder->played, error))
        trace = g_steal_pointer(&binder->played);

    binder_free(binder);

    /* The outside never returns, so nothing passes over it. Still, every node has a detail. */
    static const BoardChange no_change;
    if (trace != NULL)
        trace->outside.detail = &no_change;
    return trace;
}
