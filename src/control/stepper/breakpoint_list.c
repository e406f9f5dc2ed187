/* The commands that set, list and delete breakpoints. */
#include "control/stepper/actions.h"
#include "messages/error.h"

bool do_break(Stepper *stepper, const char *argument, HanoiError *error)
{
    const Narrator *narrator = &stepper->narrator;
    if (*argument == '\0') {
        stepper_notify(stepper, breakpoints_sentences(narrator, stepper->breakpoints));
        return true;
    }

    Breakpoint breakpoint;
    if (!breakpoint_parse(narrator->trace, argument, &breakpoint, error))
        return false;
    stepper->breakpoints_made++;
    breakpoint.number = stepper->breakpoints_made;
    g_array_append_val(stepper->breakpoints, breakpoint);

    bool is_ever_hit = breakpoint_search(narrator->trace, &breakpoint, 0, FORWARD) != NO_HIT;
    stepper_notify(stepper, breakpoint_sentence(narrator, &breakpoint));
    stepper_notify(stepper, SAY(narrator->pool, is_ever_hit ? MSG_BREAK_HOW : MSG_BREAK_NEVER));
    return true;
}

static bool delete_one(GArray *breakpoints, const char *typed_number)
{
    Count number = 0;
    if (!count_parse(typed_number, &number))
        return false;

    for (guint i = 0; i < breakpoints->len; i++) {
        if ((Count)g_array_index(breakpoints, Breakpoint, i).number == number) {
            g_array_remove_index(breakpoints, i);
            return true;
        }
    }
    return false;
}

bool do_delete(Stepper *stepper, const char *argument, HanoiError *error)
{
    GArray *breakpoints = stepper->breakpoints;
    guint before = breakpoints->len;
    if (*argument == '\0')
        g_array_set_size(breakpoints, 0);
    else if (!delete_one(breakpoints, argument))
        return FAIL(error, MSG_BREAK_UNKNOWN, TYPED("typed", argument));

    Count deleted = before - breakpoints->len;
    stepper_notify(stepper,
                   SAY(stepper->narrator.pool, MSG_BREAK_DELETED, COUNT("count", deleted)));
    return true;
}
