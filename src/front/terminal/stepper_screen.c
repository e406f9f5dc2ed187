/* The loop of the stepper's screen: draw, wait for a key or the clock, and pass it on. */
#include "front/terminal/stepper_screen.h"

#include "base/text.h"
#include "front/terminal/screen.h"
#include "front/terminal/stepper_bars.h"
#include "front/terminal/stepper_layout.h"
#include "front/terminal/terminal.h"
#include "front/terminal/typing.h"

enum { FRAMES_PER_FLIGHT = 16 };

typedef struct {
    Stepper *stepper;
    TextPool *pool; /* cleared after each drawing */

    bool is_typing;
    GString *input;
    const StepperCommand *awaiting; /* the command that the input is for; NULL if it is a line */

    int report_top;   /* the first line that is in view */
    int flight_frame; /* from 1; 0 when no disk is in the air */
} Screen;

/* The panes show the moment and the frame. Any other report takes the whole screen. */
static bool shows_report(const Screen *screen)
{
    Showing showing = screen->stepper->reply.showing;
    return showing != SHOW_NOTHING && showing != SHOW_MOMENT && showing != SHOW_FRAME;
}

/* ---- Drawing ---- */

static const char *input_line(const Screen *screen, const StepperView *view, int columns)
{
    Message label = MSG_LABEL_COMMAND;
    if (view->is_asking)
        label = MSG_PROMPT_ANSWER;
    else if (screen->awaiting != NULL)
        label = screen->awaiting->label;

    TextPool *pool = screen->pool;
    const char *start = SAY(pool, MSG_INPUT_LABEL,
                            TEXT("label", as_meaning(pool, MEANS_HEADING, SAY(pool, label))));
    return CONCAT(pool, start, typing_in_view(screen->input->str, columns - text_width(start) - 1));
}

static Lines *lay_out_panes(const Screen *screen, const StepperView *view, Room room)
{
    TextPool *pool = screen->pool;
    PaneScreen panes = {.moment = view->moment,
                        .title = stepper_title_bar(&view->moment, room.columns),
                        .notice = view->reply.notice,
                        .sentence = view->sentence,
                        .foot = stepper_key_bar(view, room.columns)};

    if (view->reply.mark == MARK_WRONG)
        panes.sentence = ""; /* the correction has said why */
    if (screen->is_typing)
        panes.foot = input_line(screen, view, room.columns);
    if (screen->is_typing && !view->is_asking) {
        const char *prompt = stepper_prompt(screen->stepper, pool, screen->awaiting);
        panes.notice = "";
        panes.sentence = pool_then(pool, prompt, SAY(pool, MSG_PROMPT_ESCAPE));
    }

    Step step = cursor_step(view->moment.cursor);
    if (screen->flight_frame > 0 && step.kind == STEP_MOVE) {
        panes.moment.flying = event_move(step.event);
        panes.moment.flown = screen->flight_frame / (double)FRAMES_PER_FLIGHT;
    }
    return lay_out_pane_screen(&panes, room);
}

static void draw(Screen *screen)
{
    StepperView view = stepper_view(screen->stepper, screen->pool);
    Room room = terminal_size();
    if (shows_report(screen))
        terminal_show(screen_of_text(view.report, &screen->report_top, room), false);
    else
        terminal_show(lay_out_panes(screen, &view, room), screen->is_typing);
    pool_clear(screen->pool);
}

/* ---- Keys ---- */

static void start_typing(Screen *screen, const StepperCommand *awaiting)
{
    screen->is_typing = true;
    screen->awaiting = awaiting;
    g_string_truncate(screen->input, 0);
}

static void after_command(Screen *screen)
{
    screen->is_typing = false;
    screen->report_top = 0;
    if (screen->stepper->is_asking)
        start_typing(screen, NULL);
}

static void press_while_typing(Screen *screen, const char *key)
{
    GString *input = screen->input;
    bool is_arrow = key_is(key, "Right") || key_is(key, "Left");

    if (key_is(key, "Enter") && (input->len > 0 || screen->awaiting != NULL)) {
        const char *command = screen->awaiting != NULL ? screen->awaiting->name : "";
        stepper_obey(screen->stepper, CONCAT(screen->pool, command, " ", input->str));
        after_command(screen);
    } else if (key_is(key, "Escape")) {
        stepper_rest(screen->stepper);
        screen->is_typing = false;
    } else if (is_arrow && screen->stepper->is_asking && input->len == 0) {
        stepper_press(screen->stepper, key); /* steps away from the question */
        after_command(screen);
    } else {
        typing_press(input, key);
    }
}

static void press_on_report(Screen *screen, const char *key)
{
    int page = MAX(1, terminal_size().rows - 2);
    if (key_is(key, "Down"))
        screen->report_top += page;
    else if (key_is(key, "Up"))
        screen->report_top -= page;
    else
        stepper_close_report(screen->stepper);
}

static void press_command_key(Screen *screen, const char *typed)
{
    /* A Chinese keyboard sends full-width signs. Narrowing also trims, so a space comes back empty.
     */
    g_autofree char *narrow = text_narrow(typed);
    const char *key = *narrow == '\0' ? " " : narrow;
    if (key_is(key, "Escape"))
        return;

    const StepperCommand *awaiting = NULL;
    if (!key_is(key, ":")) {
        awaiting = stepper_press(screen->stepper, key);
        if (awaiting == NULL) {
            after_command(screen);
            return;
        }
    }

    stepper_rest(screen->stepper);
    start_typing(screen, awaiting);
}

static void press(Screen *screen, const char *key)
{
    screen->flight_frame = 0;
    if (shows_report(screen))
        press_on_report(screen, key);
    else if (screen->is_typing)
        press_while_typing(screen, key);
    else
        press_command_key(screen, key);
}

/* ---- The clock ---- */

static void tick(Screen *screen)
{
    if (screen->flight_frame > 0) {
        screen->flight_frame = (screen->flight_frame + 1) % FRAMES_PER_FLIGHT;
        return;
    }

    stepper_tick(screen->stepper);
    Step step = cursor_step(screen->stepper->cursor);
    if (step.kind == STEP_MOVE && !event_is_illegal(step.event))
        screen->flight_frame = 1;
}

static int milliseconds_to_tick(const Screen *screen)
{
    enum { SLOWEST_FLIGHT = 1280 };
    int step = stepper_milliseconds_a_step(screen->stepper);
    if (screen->flight_frame > 0)
        return MIN(step, SLOWEST_FLIGHT) / FRAMES_PER_FLIGHT;
    return screen->stepper->is_playing ? step : WAIT_FOREVER;
}

void stepper_run_on_screen(Stepper *stepper)
{
    g_autoptr(TextPool) pool = pool_new(stepper->options.text_options);
    g_autoptr(GString) typed = g_string_new(NULL);
    Screen screen = {.stepper = stepper, .pool = pool, .input = typed};
    if (stepper->cursor->done[UNIT_STEPS] == 0)
        stepper_notify(stepper,
                       SAY(pool, MSG_SCREEN_WELCOME, TEXT("key", key_label(pool, "Right"))));

    while (!stepper->has_quit) {
        draw(&screen);
        Input input = terminal_wait(milliseconds_to_tick(&screen));
        if (input.kind == INPUT_HANG_UP)
            return;
        if (input.kind == INPUT_KEY)
            press(&screen, input.key);
        else if (input.kind == INPUT_TIMEOUT)
            tick(&screen);
    }
}
