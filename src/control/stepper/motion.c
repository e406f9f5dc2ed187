#include "control/stepper/actions.h"
#include "messages/error.h"
#include "trace/position.h"

static Count here(const Stepper *stepper)
{
    return stepper->cursor->done[UNIT_STEPS];
}

static Count last_step(const Stepper *stepper)
{
    return stepper->narrator.trace->root->total[UNIT_STEPS];
}

void stepper_go_to(Stepper *stepper, Count step)
{
    cursor_seek(stepper->cursor, UNIT_STEPS, MIN(step, last_step(stepper)));
    stepper->selected = stepper->cursor->depth;
    stepper->is_asking = stepper->is_playing = false;
    stepper->reply.showing = SHOW_MOMENT;
}

/* The same, but it says so if an end of the run leaves nowhere to go. */
static bool travel_to(Stepper *stepper, Count step, Direction direction)
{
    Count from = here(stepper);
    stepper_go_to(stepper, step);
    if (from == (direction == FORWARD ? last_step(stepper) : 0))
        stepper_notify(stepper, SAY(stepper->narrator.pool,
                                    direction == FORWARD ? MSG_AT_THE_END : MSG_AT_THE_START));
    return true;
}

static bool read_distance(const char *text, Count *distance, HanoiError *error)
{
    *distance = 1;
    return *text == '\0' || count_parse(text, distance) ||
           FAIL(error, MSG_NOT_A_DISTANCE, TYPED("typed", text));
}

bool do_step(Stepper *stepper, const char *argument, HanoiError *error)
{
    Count distance = 0;
    return read_distance(argument, &distance, error) &&
           travel_to(stepper, count_add(here(stepper), distance), FORWARD);
}

bool do_back(Stepper *stepper, const char *argument, HanoiError *error)
{
    Count distance = 0;
    return read_distance(argument, &distance, error) &&
           travel_to(stepper, here(stepper) - MIN(distance, here(stepper)), BACKWARD);
}

bool do_next(Stepper *stepper, const char *argument, HanoiError *error)
{
    const Level *level = cursor_level(stepper->cursor);
    if (level->begun == level->node->event_count)
        return do_step(stepper, argument, error);
    Count steps = event_total(&level->node->events[level->begun], UNIT_STEPS);
    return travel_to(stepper, here(stepper) + steps, FORWARD);
}

bool do_reverse_next(Stepper *stepper, const char *argument, HanoiError *error)
{
    Step step = cursor_step(stepper->cursor);
    if (step.kind != STEP_RETURN)
        return do_back(stepper, argument, error);
    return travel_to(stepper, here(stepper) - event_total(step.event, UNIT_STEPS), BACKWARD);
}

bool do_finish(Stepper *stepper, UNUSED const char *argument, HanoiError *error)
{
    const Cursor *cursor = stepper->cursor;
    if (cursor->depth == 0)
        return FAIL(error, MSG_STACK_EMPTY);
    return travel_to(stepper, cursor_last_step_of(cursor, cursor->depth), FORWARD);
}

bool do_reverse_finish(Stepper *stepper, UNUSED const char *argument, HanoiError *error)
{
    const Cursor *cursor = stepper->cursor;
    if (cursor->depth == 0)
        return FAIL(error, MSG_STACK_EMPTY);
    return travel_to(stepper, cursor_first_step_of(cursor, cursor->depth) - 1, BACKWARD);
}

static Count step_of_move(const Stepper *stepper, Count move)
{
    const Trace *trace = stepper->narrator.trace;
    if (move > trace->root->total[UNIT_MOVES])
        return last_step(stepper);
    return position_step(trace, (Position){UNIT_MOVES, move});
}

bool do_move(Stepper *stepper, UNUSED const char *argument, UNUSED HanoiError *error)
{
    return travel_to(stepper, step_of_move(stepper, stepper->cursor->done[UNIT_MOVES] + 1),
                     FORWARD);
}

bool do_reverse_move(Stepper *stepper, UNUSED const char *argument, UNUSED HanoiError *error)
{
    bool is_on_move = cursor_step(stepper->cursor).kind == STEP_MOVE;
    return travel_to(stepper, step_of_move(stepper, stepper->cursor->done[UNIT_MOVES] - is_on_move),
                     BACKWARD);
}

/* The breakpoint that is hit first, or NULL. Sets step to the hit, or else to that end of the run.
 */
static const Breakpoint *nearest_hit(const Stepper *stepper, Direction direction, Count *step)
{
    const Breakpoint *nearest = NULL;
    *step = direction == FORWARD ? last_step(stepper) : 0;
    for (guint i = 0; i < stepper->breakpoints->len; i++) {
        const Breakpoint *breakpoint = &g_array_index(stepper->breakpoints, Breakpoint, i);
        Count hit =
            breakpoint_search(stepper->narrator.trace, breakpoint, here(stepper), direction);
        if (hit != 0 && (nearest == NULL || (direction == FORWARD ? hit < *step : hit > *step))) {
            nearest = breakpoint;
            *step = hit;
        }
    }
    return nearest;
}

static void announce_hit(Stepper *stepper, const Breakpoint *breakpoint)
{
    stepper_notify(stepper,
                   SAY(stepper->narrator.pool, MSG_BREAK_HIT, NUMBER("number", breakpoint->number),
                       TEXT("condition", breakpoint_text(&stepper->narrator, breakpoint))));
}

static bool run_to_hit(Stepper *stepper, Direction direction)
{
    Count step = 0;
    const Breakpoint *breakpoint = nearest_hit(stepper, direction, &step);
    if (breakpoint != NULL)
        announce_hit(stepper, breakpoint);
    else if (stepper->breakpoints->len > 0)
        stepper_notify(stepper, SAY(stepper->narrator.pool, MSG_BREAK_NOT_HIT));
    return travel_to(stepper, step, direction);
}

bool do_continue(Stepper *stepper, UNUSED const char *argument, UNUSED HanoiError *error)
{
    return run_to_hit(stepper, FORWARD);
}

bool do_reverse_continue(Stepper *stepper, UNUSED const char *argument, UNUSED HanoiError *error)
{
    return run_to_hit(stepper, BACKWARD);
}

bool do_goto(Stepper *stepper, const char *argument, HanoiError *error)
{
    Position position;
    if (!position_parse(stepper->narrator.trace, argument, &position, error))
        return false;
    stepper_go_to(stepper, position_step(stepper->narrator.trace, position));
    return true;
}

bool do_start(Stepper *stepper, UNUSED const char *argument, HanoiError *error)
{
    return do_goto(stepper, "start", error);
}

bool do_end(Stepper *stepper, UNUSED const char *argument, HanoiError *error)
{
    return do_goto(stepper, "end", error);
}

bool advance_in_play(Stepper *stepper)
{
    Count stop = 0;
    const Breakpoint *breakpoint = nearest_hit(stepper, FORWARD, &stop);
    stepper_go_to(stepper, here(stepper) + 1);
    if (breakpoint != NULL && here(stepper) == stop)
        announce_hit(stepper, breakpoint);
    return here(stepper) < stop;
}
