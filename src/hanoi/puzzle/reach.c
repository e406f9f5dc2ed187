/* A call's reach follows from those of its moves and callees, taken in order. */
#include "hanoi/puzzle/reach.h"

/* A wrong program can lift 2^64 disks from one peg. Past the height of any tower, the exact
 * number no longer matters. */
enum { IMPOSSIBLE = HANOI_MAX_DISKS + 1 };

/* One more event lifts so many disks from a peg, and leaves it so much higher. */
static void add_to_peg(Reach *reach, HanoiPeg peg, int lifted, int growth)
{
    int found_there = lifted - reach->growth[peg]; /* the rest, the call put there itself */
    reach->lifted[peg] = CLAMP(found_there, reach->lifted[peg], IMPOSSIBLE);
    reach->growth[peg] = CLAMP(reach->growth[peg] + growth, -IMPOSSIBLE, IMPOSSIBLE);
}

static Reach measure(const Node *node, const GArray *reaches)
{
    Reach reach = {{0}, {0}};
    for (int i = 0; i < node->event_count; i++) {
        const Event *event = &node->events[i];
        if (event->kind == STEP_MOVE) {
            const Move *move = event->detail;
            add_to_peg(&reach, move->from, 1, -1);
            add_to_peg(&reach, move->to, 0, 1);
        } else if (event->kind == STEP_CALL) {
            const Reach *callee = &g_array_index(reaches, Reach, event->callee->id);
            for (HanoiPeg peg = 0; peg < HANOI_MAX_PEGS; peg++)
                add_to_peg(&reach, peg, callee->lifted[peg], callee->growth[peg]);
        }
    }
    return reach;
}

void reaches_update(GArray *reaches, const Trace *recorded)
{
    /* A callee comes before its callers, so it is measured by the time that they need it. */
    for (int id = (int)reaches->len; id < trace_node_count(recorded); id++) {
        Reach reach = measure(trace_node(recorded, id), reaches);
        g_array_append_val(reaches, reach);
    }
}

Board reach_on_board(const Reach *reach, const Board *board)
{
    Board reached;
    for (HanoiPeg peg = 0; peg < HANOI_MAX_PEGS; peg++) {
        DiskSet beneath = board->on[peg];
        for (int i = 0; i < reach->lifted[peg]; i++)
            beneath ^= disk_bit(smallest_disk(beneath));
        reached.on[peg] = board->on[peg] ^ beneath;
    }
    return reached;
}
