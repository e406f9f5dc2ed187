#include "front/terminal/stepper_screen.h"

#include "base/text.h"
#include "control/stepper/report.h"
#include "front/terminal/stepper_layout.h"
#include "front/terminal/terminal.h"
#include "front/terminal/typing.h"
#include "messages/palette.h"

enum { FRAMES_PER_FLIGHT = 16 };

typedef struct {
    Stepper *stepper;
    TextPool *pool;
    GString *input;
    bool is_typing;
    const StepperCommand *awaiting; /* the command that the input is for; NULL if it is a line */
    int page_top;
    int flight_frame; /* from 1; 0 when no disk is in the air */
} Screen;

static bool shows_page(const Screen *screen)
{
    Showing showing = screen->stepper->reply.showing;
    return showing != SHOW_NOTHING && showing != SHOW_MOMENT && showing != SHOW_FRAME;
}

static const char *counter(const Screen *screen, Message message, Unit unit, bool with_total)
{
    const Cursor *cursor = screen->stepper->cursor;
    const char *text = pool_count(screen->pool, cursor->done[unit]);
    if (with_total)
        text = pool_printf(screen->pool, "%s/%s", text,
                           pool_brief_count(screen->pool, cursor->trace->root->total[unit]));
    return SAY(screen->pool, message, TEXT("count", text));
}

/* With less room we drop the first call, then the totals, then the step. */
static const char *title(const Screen *screen, int columns)
{
    const Stepper *stepper = screen->stepper;
    Narrator plain = stepper->narrator;
    g_autoptr(TextPool) uncoloured =
        pool_new((TextOptions){.ascii = screen->pool->text_options.ascii});
    plain.pool = uncoloured;
    const char *call = stepper->cursor->done[UNIT_STEPS] == 0
                           ? "hanoi"
                           : phrase_call(&plain, plain.trace->root->frame, CALL_PLAIN);
    const char *counts = "";
    for (int dropped = 0; dropped <= 3; dropped++) {
        counts = pool_printf(
            screen->pool, "%s%s%s  %s ",
            dropped < 3 ? counter(screen, MSG_TITLE_STEP, UNIT_STEPS, dropped < 2) : "",
            dropped < 3 ? "  " : "", counter(screen, MSG_TITLE_MOVE, UNIT_MOVES, dropped < 2),
            SAY(screen->pool, MSG_TITLE_DEPTH, NUMBER("depth", stepper->cursor->depth)));
        const char *left = dropped == 0 ? call : "";
        int gap = columns - 1 - text_width(left) - text_width(counts);
        if (gap >= (dropped == 0 ? 2 : 0))
            return pool_printf(screen->pool, " %s%*s%s", left, gap, "", counts);
    }
    return counts;
}

typedef struct {
    const char *key;
    Message label;
} Hint;

/* As many as fit. Help and quit always do, so they are measured first and shown last. */
static const char *key_bar(const Screen *screen, int columns)
{
    static const Hint usual[] = {
        {"Right", MSG_HINT_STEP}, {"Left", MSG_HINT_BACK}, {" ", MSG_HINT_PLAY},
        {"p", MSG_HINT_PREDICT},  {"m", MSG_HINT_MOVE},    {"Up", MSG_HINT_UP},
        {"n", MSG_HINT_NEXT},     {"f", MSG_HINT_FINISH},  {"b", MSG_HINT_BREAK},
        {"g", MSG_HINT_GOTO},     {NULL, MSG_NONE}};
    static const Hint playing[] = {
        {" ", MSG_HINT_PAUSE}, {"+", MSG_HINT_FASTER}, {"-", MSG_HINT_SLOWER}, {NULL, MSG_NONE}};
    TextPool *pool = screen->pool;
    const char *end =
        SAY(pool, MSG_HINT_HELP_AND_QUIT, TEXT("help", paint_style(pool, STYLE_BOLD, "?")),
            TEXT("quit", paint_style(pool, STYLE_BOLD, "q")));
    const char *bar = " ";
    for (const Hint *hint = screen->stepper->is_playing ? playing : usual; hint->key; hint++) {
        const char *longer = pool_printf(
            pool, "%s%s %s  ", bar, paint_style(pool, STYLE_BOLD, report_key_name(pool, hint->key)),
            SAY(pool, hint->label, NUMBER("speed", screen->stepper->speed)));
        if (text_width(longer) + text_width(end) >= columns)
            break;
        bar = longer;
    }
    return pool_printf(pool, "%s%s", bar, end);
}

static Message input_label(const Screen *screen)
{
    if (screen->stepper->is_asking)
        return MSG_PROMPT_ANSWER;
    if (screen->awaiting == NULL)
        return MSG_LABEL_COMMAND;
    if (screen->awaiting->prompt == MSG_PROMPT_GOTO)
        return MSG_HINT_GOTO;
    return screen->awaiting->prompt == MSG_BREAK_HELP ? MSG_HINT_BREAK : MSG_LABEL_DELETE;
}

static const char *input_line(const Screen *screen, int columns)
{
    TextPool *pool = screen->pool;
    const char *label = paint_style(pool, STYLE_BOLD, SAY(pool, input_label(screen)));
    const char *start = SAY(pool, MSG_INPUT_LABEL, TEXT("label", label));
    return pool_printf(pool, "%s%s", start,
                       typing_in_view(screen->input->str, columns - text_width(start) - 1));
}

static const char *prompt_help(const Screen *screen)
{
    const StepperCommand *command = screen->awaiting;
    Message prompt = command != NULL ? command->prompt : MSG_PROMPT_COMMAND;
    const char *help = prompt == MSG_BREAK_HELP ? breakpoint_help(&screen->stepper->narrator)
                                                : SAY(screen->pool, prompt);
    if (command != NULL && command->prompt != MSG_PROMPT_GOTO)
        help = pool_then(screen->pool, help, stepper_breakpoint_list(screen->stepper));
    return pool_then(screen->pool, help, SAY(screen->pool, MSG_PROMPT_ESCAPE));
}

static View current_view(const Screen *screen, int columns)
{
    const Stepper *stepper = screen->stepper;
    bool is_prompting = screen->is_typing && !stepper->is_asking;
    View view = {
        .moment = stepper_moment(stepper),
        .title = title(screen, columns),
        .notice = stepper->reply.notice != NULL && !is_prompting ? stepper->reply.notice : "",
        .sentence = is_prompting ? prompt_help(screen) : stepper_sentence(stepper),
        .foot = screen->is_typing ? input_line(screen, columns) : key_bar(screen, columns),
    };
    if (stepper->reply.verdict == ANSWER_WRONG)
        view.sentence = is_prompting ? view.sentence : ""; /* the correction has said why */
    Step step = cursor_step(stepper->cursor);
    if (screen->flight_frame > 0 && step.kind == STEP_MOVE) {
        view.moment.flying = event_move(step.event);
        view.moment.flown = screen->flight_frame / (double)FRAMES_PER_FLIGHT;
    }
    return view;
}

static void draw(Screen *screen)
{
    Room room = terminal_size();
    g_autoptr(GPtrArray) lines = g_ptr_array_new();
    if (shows_page(screen)) {
        g_autoptr(GPtrArray) text = g_ptr_array_new();
        report_showing(screen->stepper, text);
        view_compose_page(screen->pool, text, &screen->page_top, room, lines);
    } else {
        View view = current_view(screen, room.columns);
        view_compose(&view, room, lines);
    }
    terminal_show(lines, screen->is_typing && !shows_page(screen));
    pool_clear(screen->pool);
}

static void start_typing(Screen *screen, const StepperCommand *awaiting)
{
    screen->is_typing = true;
    screen->awaiting = awaiting;
    screen->stepper->is_playing = false;
    g_string_truncate(screen->input, 0);
}

static void obey(Screen *screen, const char *line)
{
    stepper_obey(screen->stepper, line);
    screen->is_typing = false;
    screen->page_top = 0;
    if (screen->stepper->is_asking)
        start_typing(screen, NULL);
}

static void press_while_typing(Screen *screen, const char *key)
{
    GString *input = screen->input;
    if (key_is(key, "Enter") && (input->len > 0 || screen->awaiting != NULL)) {
        const char *command = screen->awaiting != NULL ? screen->awaiting->name : "";
        obey(screen, pool_printf(screen->pool, "%s %s", command, input->str));
    } else if (key_is(key, "Escape")) {
        screen->is_typing = screen->stepper->is_asking = false;
    } else if (screen->stepper->is_asking && input->len == 0 &&
               (key_is(key, "Right") || key_is(key, "Left"))) {
        obey(screen, stepper_command_for_key(key)->name);
    } else {
        typing_press(input, key);
    }
}

static void press_on_page(Screen *screen, const char *key)
{
    if (key_is(key, "Down") || key_is(key, "Up"))
        screen->page_top += (key_is(key, "Down") ? 1 : -1) * MAX(1, terminal_size().rows - 2);
    else
        screen->stepper->reply.showing = SHOW_NOTHING;
}

static void press_command_key(Screen *screen, const char *typed)
{
    /* A Chinese keyboard sends full-width signs, and + shares its key with =. */
    g_autofree char *narrow = text_narrow(typed);
    const char *key = *narrow == '\0' ? " " : narrow;
    const StepperCommand *command = stepper_command_for_key(key_is(key, "=") ? "+" : key);
    if (command != NULL && command->prompt == MSG_NONE) {
        obey(screen, command->name);
    } else if (command != NULL || key_is(key, ":")) {
        start_typing(screen, command);
    } else if (key_is(key, "Enter")) {
        obey(screen, screen->stepper->last_line != NULL ? "" : "step");
    } else if (!key_is(key, "Escape")) {
        g_clear_pointer(&screen->stepper->reply.notice, g_free);
        stepper_notify(screen->stepper, SAY(screen->pool, MSG_UNKNOWN_KEY, TYPED("key", key)));
    }
}

static void press(Screen *screen, const char *key)
{
    screen->flight_frame = 0;
    if (shows_page(screen))
        press_on_page(screen, key);
    else if (screen->is_typing)
        press_while_typing(screen, key);
    else
        press_command_key(screen, key);
}

static void tick(Screen *screen)
{
    if (screen->flight_frame > 0) {
        screen->flight_frame = (screen->flight_frame + 1) % FRAMES_PER_FLIGHT;
        return;
    }
    stepper_play_step(screen->stepper);
    Step step = cursor_step(screen->stepper->cursor);
    screen->flight_frame = step.kind == STEP_MOVE && !event_is_illegal(step.event);
}

/* Each speed is twice the last. The slowest leaves time to read the sentence. */
static int milliseconds_to_tick(const Screen *screen)
{
    enum { SLOWEST_STEP = 5120, SLOWEST_FLIGHT = 1280 };
    int step = SLOWEST_STEP >> (screen->stepper->speed - SLOWEST);
    if (screen->flight_frame > 0)
        return MIN(step, SLOWEST_FLIGHT) / FRAMES_PER_FLIGHT;
    return screen->stepper->is_playing ? step : WAIT_FOREVER;
}

bool screen_run(Stepper *stepper, bool use_colour)
{
    if (!terminal_open(use_colour))
        return false;
    g_autoptr(GString) input = g_string_new(NULL);
    Screen screen = {.stepper = stepper, .pool = stepper->narrator.pool, .input = input};
    stepper->can_play = true;
    if (stepper->cursor->done[UNIT_STEPS] == 0)
        stepper_notify(stepper, SAY(screen.pool, MSG_SCREEN_WELCOME,
                                    TEXT("key", report_key_name(screen.pool, "Right"))));
    while (!stepper->has_quit) {
        draw(&screen);
        Input event = terminal_wait(milliseconds_to_tick(&screen));
        if (event.kind == INPUT_KEY)
            press(&screen, event.key);
        else if (event.kind == INPUT_TIMEOUT)
            tick(&screen);
        stepper->has_quit |= event.kind == INPUT_HANG_UP;
    }
    terminal_close();
    return true;
}
