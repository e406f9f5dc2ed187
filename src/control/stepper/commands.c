/* The table of commands, and those that do not move the cursor. */
#include "control/stepper/actions.h"
#include "messages/error.h"

static bool select_frame(Stepper *stepper, int depth, Message limit, HanoiError *error)
{
    if (depth < 1 || depth > stepper->cursor->depth)
        return FAIL(error, stepper->cursor->depth == 0 ? MSG_STACK_EMPTY : limit);
    stepper->selected = depth;
    stepper->is_playing = false;
    stepper->reply.showing = SHOW_FRAME;
    return true;
}

static bool do_up(Stepper *stepper, UNUSED const char *argument, HanoiError *error)
{
    return select_frame(stepper, stepper->selected - 1, MSG_OUTERMOST_FRAME, error);
}

static bool do_down(Stepper *stepper, UNUSED const char *argument, HanoiError *error)
{
    return select_frame(stepper, stepper->selected + 1, MSG_INNERMOST_FRAME, error);
}

static const char *describe_breakpoint(const Stepper *stepper, const Breakpoint *breakpoint)
{
    Message without_disk = breakpoint->line == ANY ? MSG_BREAK_ON_CALLS : MSG_BREAK_ON_LINE;
    return SAY(stepper->narrator.pool, breakpoint->disk == ANY ? without_disk : MSG_BREAK_ON_MOVES,
               NUMBER("number", breakpoint->number),
               TEXT("condition", breakpoint_text(&stepper->narrator, breakpoint)));
}

const char *stepper_breakpoint_list(const Stepper *stepper)
{
    TextPool *pool = stepper->narrator.pool;
    const char *list = stepper->breakpoints->len == 0 ? SAY(pool, MSG_BREAK_NONE) : "";
    for (guint i = 0; i < stepper->breakpoints->len; i++)
        list = pool_then(
            pool, list,
            describe_breakpoint(stepper, &g_array_index(stepper->breakpoints, Breakpoint, i)));
    return list;
}

static bool do_break(Stepper *stepper, const char *argument, HanoiError *error)
{
    const Trace *trace = stepper->narrator.trace;
    Breakpoint breakpoint;
    if (*argument == '\0') {
        stepper_notify(stepper, stepper_breakpoint_list(stepper));
        return true;
    }
    if (!breakpoint_parse(trace, argument, &breakpoint, error))
        return false;
    breakpoint.number = ++stepper->breakpoints_made;
    g_array_append_val(stepper->breakpoints, breakpoint);
    stepper_notify(stepper, describe_breakpoint(stepper, &breakpoint));
    bool is_ever_hit = breakpoint_search(trace, &breakpoint, 0, FORWARD) != 0;
    stepper_notify(stepper,
                   SAY(stepper->narrator.pool, is_ever_hit ? MSG_BREAK_HOW : MSG_BREAK_NEVER));
    return true;
}

static bool do_delete(Stepper *stepper, const char *argument, HanoiError *error)
{
    GArray *breakpoints = stepper->breakpoints;
    guint before = breakpoints->len;
    Count number = 0;
    bool is_number = count_parse(argument, &number);
    for (guint i = before; i-- > 0;)
        if (*argument == '\0' ||
            (is_number && (Count)g_array_index(breakpoints, Breakpoint, i).number == number))
            g_array_remove_index(breakpoints, i);
    if (*argument != '\0' && breakpoints->len == before)
        return FAIL(error, MSG_BREAK_UNKNOWN, TYPED("typed", argument));
    stepper_notify(stepper, SAY(stepper->narrator.pool, MSG_BREAK_DELETED,
                                COUNT("count", before - breakpoints->len)));
    return true;
}

static bool show(Stepper *stepper, Showing showing)
{
    stepper->reply.showing = showing;
    stepper->is_playing = false;
    return true;
}

static bool do_backtrace(Stepper *stepper, UNUSED const char *argument, UNUSED HanoiError *error)
{
    return show(stepper, SHOW_STACK);
}

static bool do_pegs(Stepper *stepper, UNUSED const char *argument, UNUSED HanoiError *error)
{
    return show(stepper, SHOW_PEGS);
}

static bool do_list(Stepper *stepper, UNUSED const char *argument, UNUSED HanoiError *error)
{
    return show(stepper, SHOW_CODE);
}

static bool do_why(Stepper *stepper, UNUSED const char *argument, UNUSED HanoiError *error)
{
    return show(stepper, SHOW_WHY);
}

static bool do_help(Stepper *stepper, UNUSED const char *argument, UNUSED HanoiError *error)
{
    return show(stepper, SHOW_HELP);
}

static bool do_play(Stepper *stepper, UNUSED const char *argument, UNUSED HanoiError *error)
{
    bool was_playing = stepper->is_playing;
    if (!was_playing)
        stepper_go_to(stepper,
                      cursor_at_end(stepper->cursor) ? 0 : stepper->cursor->done[UNIT_STEPS]);
    stepper->is_playing = !was_playing;
    return true;
}

static bool change_speed(Stepper *stepper, int change)
{
    stepper->speed = CLAMP(stepper->speed + change, SLOWEST, FASTEST);
    if (!stepper->is_playing)
        stepper_notify(stepper, SAY(stepper->narrator.pool, MSG_SPEED,
                                    NUMBER("speed", stepper->speed), NUMBER("most", FASTEST)));
    return true;
}

static bool do_faster(Stepper *stepper, UNUSED const char *argument, UNUSED HanoiError *error)
{
    return change_speed(stepper, 1);
}

static bool do_slower(Stepper *stepper, UNUSED const char *argument, UNUSED HanoiError *error)
{
    return change_speed(stepper, -1);
}

static bool do_quit(Stepper *stepper, UNUSED const char *argument, UNUSED HanoiError *error)
{
    stepper->has_quit = true;
    return true;
}

/* name, short name, argument, key, help, prompt, repeats, needs the screen, action */
const StepperCommand stepper_commands[] = {
    {"step", "s", "[K]", "Right", MSG_DO_STEP, MSG_NONE, true, false, do_step},
    {"back", "rs", "[K]", "Left", MSG_DO_BACK, MSG_NONE, true, false, do_back},
    {"next", "n", NULL, "n", MSG_DO_NEXT, MSG_NONE, true, false, do_next},
    {"reverse-next", "rn", NULL, "N", MSG_DO_REVERSE_NEXT, MSG_NONE, true, false, do_reverse_next},
    {"finish", "fin", NULL, "f", MSG_DO_FINISH, MSG_NONE, true, false, do_finish},
    {"reverse-finish", "rf", NULL, "F", MSG_DO_REVERSE_FINISH, MSG_NONE, true, false,
     do_reverse_finish},
    {"move", "m", NULL, "m", MSG_DO_MOVE, MSG_NONE, true, false, do_move},
    {"reverse-move", "rm", NULL, "M", MSG_DO_REVERSE_MOVE, MSG_NONE, true, false, do_reverse_move},
    {"up", NULL, NULL, "Up", MSG_DO_UP, MSG_NONE, true, false, do_up},
    {"down", NULL, NULL, "Down", MSG_DO_DOWN, MSG_NONE, true, false, do_down},
    {"predict", "p", NULL, "p", MSG_DO_PREDICT, MSG_NONE, true, false, do_predict},
    {"play", NULL, NULL, " ", MSG_DO_PLAY, MSG_NONE, false, true, do_play},
    {"faster", NULL, NULL, "+", MSG_DO_FASTER, MSG_NONE, false, true, do_faster},
    {"slower", NULL, NULL, "-", MSG_DO_SLOWER, MSG_NONE, false, true, do_slower},
    {"goto", "g", "POS", "g", MSG_DO_GOTO, MSG_PROMPT_GOTO, false, false, do_goto},
    {"start", NULL, NULL, "Home", MSG_DO_START, MSG_NONE, false, false, do_start},
    {"end", NULL, NULL, "End", MSG_DO_END, MSG_NONE, false, false, do_end},
    {"break", "b", "[COND]", "b", MSG_DO_BREAK, MSG_BREAK_HELP, false, false, do_break},
    {"delete", "d", "[K]", "d", MSG_DO_DELETE, MSG_PROMPT_DELETE, false, false, do_delete},
    {"continue", "c", NULL, "c", MSG_DO_CONTINUE, MSG_NONE, true, false, do_continue},
    {"reverse-continue", "rc", NULL, "C", MSG_DO_REVERSE_CONTINUE, MSG_NONE, true, false,
     do_reverse_continue},
    {"backtrace", "bt", NULL, "t", MSG_DO_BACKTRACE, MSG_NONE, false, false, do_backtrace},
    {"pegs", NULL, NULL, "e", MSG_DO_PEGS, MSG_NONE, false, false, do_pegs},
    {"list", "l", NULL, "l", MSG_DO_LIST, MSG_NONE, false, false, do_list},
    {"why", "w", NULL, "w", MSG_DO_WHY, MSG_NONE, false, false, do_why},
    {"help", "?", NULL, "?", MSG_DO_HELP, MSG_NONE, false, false, do_help},
    {"quit", "q", NULL, "q", MSG_DO_QUIT, MSG_NONE, false, false, do_quit},
    {0},
};
