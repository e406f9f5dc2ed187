/* The states pane as a picture. view/state_graph.c does the drawing. */
#include "view/panes/picture.h"
#include "view/state_graph.h"

static bool can_be_drawn(const Puzzle *puzzle)
{
    return puzzle->pegs == MIN_PEGS && puzzle->disks >= 1 && puzzle->disks <= MAX_STATE_DISKS;
}

static const char *draw_states(const Moment *moment, Rect room, Scene *scene)
{
    TextPool *pool = moment_pool(moment);
    if (!can_be_drawn(moment_puzzle(moment)))
        return draw_remark(SAY(pool, MSG_EXHIBIT_NO_STATES), room, scene);
    return draw_state_graph(pool, moment->cursor, room, scene);
}

static double wanted_height(const Moment *moment, double width, TextMeasure *measure)
{
    const double for_a_remark = 40;
    const double for_each_disk = 100;
    (void)width;
    (void)measure;
    const Puzzle *puzzle = moment_puzzle(moment);
    return can_be_drawn(puzzle) ? for_each_disk * puzzle->disks : for_a_remark;
}

const PanePicture states_picture = {.draw = draw_states, .wanted_height = wanted_height};
