/* The commands that move the cursor, or select another frame. */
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

/* Goes to a step, and says so if an end of the run left nowhere to go. */
static void travel_to(Stepper *stepper, Count step, Direction direction)
{
    if (direction == FORWARD && here(stepper) == last_step(stepper))
        stepper_notify(stepper, SAY(stepper->narrator.pool, MSG_AT_THE_END));
    if (direction == BACKWARD && here(stepper) == 0)
        stepper_notify(stepper, SAY(stepper->narrator.pool, MSG_AT_THE_START));

    stepper_go_to(stepper, step);
}

static void go_forward(Stepper *stepper, Count steps)
{
    travel_to(stepper, count_add(here(stepper), steps), FORWARD);
}

static void go_back(Stepper *stepper, Count steps)
{
    travel_to(stepper, here(stepper) - MIN(steps, here(stepper)), BACKWARD);
}

/* ---- By steps, calls and moves ---- */

static bool read_distance(const char *text, Count *distance, HanoiError *error)
{
    *distance = 1;
    if (*text != '\0' && !count_parse(text, distance))
        return FAIL(error, MSG_NOT_A_DISTANCE, TYPED("typed", text));
    return true;
}

bool do_step(Stepper *stepper, const char *argument, HanoiError *error)
{
    Count distance = 0;
    if (!read_distance(argument, &distance, error))
        return false;

    go_forward(stepper, distance);
    return true;
}

bool do_back(Stepper *stepper, const char *argument, HanoiError *error)
{
    Count distance = 0;
    if (!read_distance(argument, &distance, error))
        return false;

    go_back(stepper, distance);
    return true;
}

void do_next(Stepper *stepper)
{
    const Level *level = cursor_level(stepper->cursor);
    if (level->begun < level->node->event_count)
        go_forward(stepper, event_total(&level->node->events[level->begun], UNIT_STEPS));
    else
        go_forward(stepper, 1);
}

void do_reverse_next(Stepper *stepper)
{
    Step step = cursor_step(stepper->cursor);
    if (step.kind == STEP_RETURN)
        go_back(stepper, event_total(step.event, UNIT_STEPS));
    else
        go_back(stepper, 1);
}

void do_finish(Stepper *stepper)
{
    const Cursor *cursor = stepper->cursor;
    if (cursor->depth == 0)
        refuse(stepper, MSG_STACK_EMPTY);
    else
        travel_to(stepper, cursor_last_step_of(cursor, cursor->depth), FORWARD);
}

void do_reverse_finish(Stepper *stepper)
{
    const Cursor *cursor = stepper->cursor;
    if (cursor->depth == 0)
        refuse(stepper, MSG_STACK_EMPTY);
    else
        travel_to(stepper, cursor_first_step_of(cursor, cursor->depth) - 1, BACKWARD);
}

static Count step_of_move(const Stepper *stepper, Count move)
{
    const Trace *trace = stepper->narrator.trace;
    if (move > trace->root->total[UNIT_MOVES])
        return last_step(stepper);
    return position_step(trace, (Position){UNIT_MOVES, move});
}

void do_move(Stepper *stepper)
{
    Count next = stepper->cursor->done[UNIT_MOVES] + 1;
    travel_to(stepper, step_of_move(stepper, next), FORWARD);
}

void do_reverse_move(Stepper *stepper)
{
    Count previous = stepper->cursor->done[UNIT_MOVES];
    if (cursor_step(stepper->cursor).kind == STEP_MOVE)
        previous--;
    travel_to(stepper, step_of_move(stepper, previous), BACKWARD);
}

/* ---- To a place ---- */

bool do_goto(Stepper *stepper, const char *argument, HanoiError *error)
{
    Position position;
    if (!position_parse(stepper->narrator.trace, argument, &position, error))
        return false;

    stepper_go_to(stepper, position_step(stepper->narrator.trace, position));
    return true;
}

void do_start(Stepper *stepper)
{
    stepper_go_to(stepper, 0);
}

void do_end(Stepper *stepper)
{
    stepper_go_to(stepper, last_step(stepper));
}

/* ---- Up and down the stack ---- */

static void select_frame(Stepper *stepper, int depth, Message at_the_limit)
{
    if (stepper->cursor->depth == 0) {
        refuse(stepper, MSG_STACK_EMPTY);
    } else if (depth < 1 || depth > stepper->cursor->depth) {
        refuse(stepper, at_the_limit);
    } else {
        stepper->selected = depth;
        stepper->is_playing = false;
        stepper->reply.showing = SHOW_FRAME;
    }
}

void do_up(Stepper *stepper)
{
    select_frame(stepper, stepper->selected - 1, MSG_OUTERMOST_FRAME);
}

void do_down(Stepper *stepper)
{
    select_frame(stepper, stepper->selected + 1, MSG_INNERMOST_FRAME);
}

/* ---- To a breakpoint ---- */

typedef struct {
    Count step;
    const Breakpoint *breakpoint; /* NULL if none is hit, and the step is an end of the run */
} Stop;

static Stop next_stop(const Stepper *stepper, Direction direction)
{
    Stop stop = {.step = direction == FORWARD ? last_step(stepper) : 0};
    for (guint i = 0; i < stepper->breakpoints->len; i++) {
        const Breakpoint *breakpoint = &g_array_index(stepper->breakpoints, Breakpoint, i);
        Count hit =
            breakpoint_search(stepper->narrator.trace, breakpoint, here(stepper), direction);
        if (hit == NO_HIT)
            continue;

        bool is_nearer = direction == FORWARD ? hit < stop.step : hit > stop.step;
        if (stop.breakpoint == NULL || is_nearer)
            stop = (Stop){hit, breakpoint};
    }
    return stop;
}

static void announce_hit(Stepper *stepper, const Breakpoint *breakpoint)
{
    const char *condition = breakpoint_text(&stepper->narrator, breakpoint);
    stepper_notify(stepper,
                   SAY(stepper->narrator.pool, MSG_BREAK_HIT, NUMBER("number", breakpoint->number),
                       TEXT("condition", condition)));
}

static void run_to_stop(Stepper *stepper, Direction direction)
{
    Stop stop = next_stop(stepper, direction);
    if (stop.breakpoint != NULL)
        announce_hit(stepper, stop.breakpoint);
    else if (stepper->breakpoints->len > 0)
        stepper_notify(stepper, SAY(stepper->narrator.pool, MSG_BREAK_NOT_HIT));

    travel_to(stepper, stop.step, direction);
}

void do_continue(Stepper *stepper)
{
    run_to_stop(stepper, FORWARD);
}

void do_reverse_continue(Stepper *stepper)
{
    run_to_stop(stepper, BACKWARD);
}

/* ---- Playing ---- */

void do_play(Stepper *stepper)
{
    if (stepper->is_playing) {
        stepper->is_playing = false;
        return;
    }

    stepper_go_to(stepper, cursor_at_end(stepper->cursor) ? 0 : here(stepper));
    stepper->is_playing = true;
}

void do_play_step(Stepper *stepper)
{
    Stop stop = next_stop(stepper, FORWARD);
    stepper_go_to(stepper, here(stepper) + 1);

    stepper->is_playing = here(stepper) < stop.step;
    if (!stepper->is_playing && stop.breakpoint != NULL)
        announce_hit(stepper, stop.breakpoint);
}

static void set_speed(Stepper *stepper, int speed)
{
    stepper->speed = CLAMP(speed, SLOWEST, FASTEST);
    if (!stepper->is_playing)
        stepper_notify(stepper, SAY(stepper->narrator.pool, MSG_SPEED,
                                    NUMBER("speed", stepper->speed), NUMBER("most", FASTEST)));
}

void do_faster(Stepper *stepper)
{
    set_speed(stepper, stepper->speed + 1);
}

void do_slower(Stepper *stepper)
{
    set_speed(stepper, stepper->speed - 1);
}
