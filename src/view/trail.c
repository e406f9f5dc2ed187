/* Follows a run from position to position, and notes each one and each move between them. */
#include "view/trail.h"

#include "hanoi/puzzle/states.h"

struct Trail {
    int states;
    bool *visits; /* by state */
    bool *goes;   /* by from * states + to */
};

typedef struct {
    Trail *trail;
    const Puzzle *puzzle;
    Board board;
    Count moves_left;
    GHashTable *followed; /* each call, with the position that it started from */
} Follower;

static void follow_move(Follower *follower, Move move)
{
    Trail *trail = follower->trail;
    int from = state_of(follower->puzzle, &follower->board);
    board_toggle_move(&follower->board, move);
    int to = state_of(follower->puzzle, &follower->board);

    trail->visits[to] = true;
    trail->goes[from * trail->states + to] = true;
    follower->moves_left--;
}

/* The same call from the same position leaves the same trail, so it is passed over. */
static void follow_call(Follower *follower, const Node *node)
{
    char *key = g_strdup_printf("%d %d", node->id, state_of(follower->puzzle, &follower->board));
    bool is_new = g_hash_table_add(follower->followed, key);
    if (!is_new && node->total[UNIT_MOVES] <= follower->moves_left) {
        board_toggle(&follower->board, node_change(node));
        follower->moves_left -= node->total[UNIT_MOVES];
        return;
    }

    for (int i = 0; i < node->event_count && follower->moves_left > 0; i++) {
        const Event *event = &node->events[i];
        if (event->kind == STEP_CALL)
            follow_call(follower, event->callee);
        else if (event->kind == STEP_MOVE && !event_is_illegal(event))
            follow_move(follower, event_move(event));
    }
}

Trail *trail_new(const Trace *trace, Count moves)
{
    const Puzzle *puzzle = trace_puzzle(trace);
    size_t states = (size_t)state_count(puzzle);
    Trail *trail = g_new(Trail, 1);
    *trail = (Trail){(int)states, g_new0(bool, states), g_new0(bool, (states * states))};
    trail->visits[state_of(puzzle, &puzzle->start)] = true;

    g_autoptr(GHashTable) followed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Follower follower = {trail, puzzle, puzzle->start, moves, followed};
    follow_call(&follower, trace->root);
    return trail;
}

void trail_free(Trail *trail)
{
    g_free(trail->visits);
    g_free(trail->goes);
    g_free(trail);
}

bool trail_visits(const Trail *trail, int state)
{
    return trail->visits[state];
}

bool trail_goes(const Trail *trail, int from, int to)
{
    return trail->goes[from * trail->states + to];
}
