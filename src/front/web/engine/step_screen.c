/* The stepper's screen. */
#include "front/web/engine/screen.h"
#include "front/web/engine/stepper_part.h"

typedef struct {
    Trace *trace;
    Stepper *stepper;
} StepScreen;

static void clear(void *state)
{
    StepScreen *screen = state;
    g_clear_pointer(&screen->stepper, stepper_free);
    g_clear_pointer(&screen->trace, trace_free);
}

static bool open_run(void *state, Site *site, const Address *address, HanoiError *error)
{
    StepScreen *screen = state;
    if (screen->stepper == NULL) {
        Run run;
        run_resolve_any_size(&(RunOptions){0}, &run, error);
        screen->trace = run_record(&run, error);
        screen->stepper = stepper_new(screen->trace, (StepperOptions){.has_keys = true});
    }
    return stepper_part_open(screen->stepper, site, address_part(address, 1), address, error);
}

static void act(void *state, Site *site, const char *action, const char *value)
{
    StepScreen *screen = state;
    stepper_part_act(screen->stepper, site, action, value);
}

static void show(void *state, Site *site, Html *html, Address *address)
{
    StepScreen *screen = state;
    html_element(html, "h1", NULL, SAY(site->pool, MSG_WEB_STEP));
    stepper_part_show(screen->stepper, site, html, address);
}

const WebScreen step_screen = {
    .name = "step",
    .label = MSG_WEB_STEP,
    .state_size = sizeof(StepScreen),
    .clear = clear,
    .open = open_run,
    .act = act,
    .show = show,
};
