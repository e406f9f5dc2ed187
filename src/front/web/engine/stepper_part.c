/* Passes the reader's actions to a stepper, and keeps its state in the address. */
#include "front/web/engine/stepper_part.h"

#include "base/text.h"
#include "control/keys.h"
#include "front/web/engine/kept_predictions.h"
#include "front/web/engine/stepper_html.h"
#include "messages/error.h"
#include "trace/position.h"

/* The commands whose report takes the place of the panes. */
static const StepperCommand *open_report(const Stepper *stepper)
{
    for (const StepperCommand *command = stepper_commands; command->name != NULL; command++)
        if (command->shows != SHOW_NOTHING && command->shows == stepper->reply.showing)
            return command;
    return NULL;
}

static const char *condition_at(const Stepper *stepper, TextPool *pool, guint index)
{
    Narrator narrator = {.pool = pool, .trace = stepper->narrator.trace};
    return breakpoint_text(&narrator, &g_array_index(stepper->breakpoints, Breakpoint, index));
}

/* ---- The address ---- */

/* The way that a person would name it. */
static const char *position_name(const Cursor *cursor, TextPool *pool)
{
    StepKind kind = cursor_step(cursor).kind;
    if (kind == STEP_START)
        return "start";

    Unit unit = UNIT_STEPS;
    if (kind == STEP_MOVE)
        unit = UNIT_MOVES;
    else if (kind == STEP_CALL)
        unit = UNIT_CALLS;
    return CONCAT(pool, unit_keyword(unit), ":", pool_count(pool, cursor->done[unit]));
}

static void write_address(const Stepper *stepper, Address *address)
{
    TextPool *pool = address->pool;
    address_add_part(address, position_name(stepper->cursor, pool));
    if (stepper->selected != stepper->cursor->depth)
        address_add_value(address, "frame", pool_printf(pool, "%d", stepper->selected));
    for (guint i = 0; i < stepper->breakpoints->len; i++)
        address_add_value(address, "break", condition_at(stepper, pool, i));
    if (stepper->speed != USUAL_SPEED)
        address_add_value(address, "speed", pool_printf(pool, "%d", stepper->speed));
    if (stepper->is_asking)
        address_add_value(address, "predict", "next");
    if (open_report(stepper) != NULL)
        address_add_value(address, "show", open_report(stepper)->name);
}

/* Breakpoints that are as the address has them keep their numbers. */
static bool read_breakpoints(Stepper *stepper, const Address *address, HanoiError *error)
{
    g_autoptr(GPtrArray) wanted = g_ptr_array_new();
    for (guint i = 0; i < address->names->len; i++)
        if (g_str_equal(address->names->pdata[i], "break"))
            g_ptr_array_add(wanted, address->values->pdata[i]);

    bool are_set = wanted->len == stepper->breakpoints->len;
    for (guint i = 0; are_set && i < wanted->len; i++)
        are_set = g_str_equal(wanted->pdata[i], condition_at(stepper, address->pool, i));
    if (are_set)
        return true;

    g_array_set_size(stepper->breakpoints, 0);
    stepper->breakpoints_made = 0;
    for (guint i = 0; i < wanted->len; i++)
        if (!do_break(stepper, wanted->pdata[i], error))
            return false;
    return true;
}

/* From 1 to most. The number stays as it is if the address has none. */
static bool read_number(const Address *address, const char *name, int most, int *number,
                        HanoiError *error)
{
    const char *text = address_value(address, name);
    if (text == NULL)
        return true;

    Count count = 0;
    if (!count_parse(text, &count) || count < 1 || count > (Count)most)
        return FAIL(error, MSG_WEB_UNKNOWN_PART,
                    TYPED("typed", CONCAT(address->pool, name, "=", text)));
    *number = (int)count;
    return true;
}

static bool read_address(Stepper *stepper, const char *position, const Address *address,
                         HanoiError *error)
{
    if (position != NULL && !do_goto(stepper, position, error))
        return false;
    if (address_value(address, "predict") != NULL)
        do_predict(stepper);

    return read_number(address, "frame", stepper->cursor->depth, &stepper->selected, error) &&
           read_number(address, "speed", FASTEST, &stepper->speed, error) &&
           read_breakpoints(stepper, address, error);
}

bool stepper_part_open(Stepper *stepper, Site *site, const char *position, const Address *address,
                       HanoiError *error)
{
    stepper->options.text_options = site_text_options(site);
    stepper->narrator.pool->text_options = site_text_options(site);
    stepper->is_playing = false;

    kept_score_load(stepper, site);
    bool is_read = read_address(stepper, position, address, error);
    kept_score_save(stepper, site);

    stepper_clear_reply(stepper);
    for (const StepperCommand *command = stepper_commands; command->name != NULL; command++)
        if (g_strcmp0(command->name, address_value(address, "show")) == 0 &&
            stepper_html_offers(stepper, command))
            stepper->reply.showing = command->shows;
    return is_read;
}

/* ---- Actions ---- */

/* After a leap, Back returns to where it began. Single steps would only fill the history. */
static bool is_leap(const char *line)
{
    static const char *const leaps[] = {
        "goto", "g", "start", "end", "c", "rc", "continue", "reverse-continue", NULL};
    g_autofree char *word = g_ascii_strdown(line, (gssize)strcspn(line, " "));
    return g_strv_contains(leaps, word);
}

static void obey(Stepper *stepper, Site *site, const char *line)
{
    Count before = stepper->cursor->done[UNIT_STEPS];
    bool was_asking = stepper->is_asking;
    stepper_obey(stepper, line);

    site->reply.is_new = is_leap(line) && stepper->cursor->done[UNIT_STEPS] != before;
    if (stepper->is_asking && !was_asking)
        site->reply.focus = "answer";
    else if (stepper->reply.mark != MARK_UNREAD)
        site->reply.focus = "do-command-predict";
    else if (open_report(stepper) != NULL)
        site->reply.focus = "report";
}

/* Even one that the run does not reach, so that the error is about that. */
static bool is_meant_as_position(const Stepper *stepper, const char *line)
{
    Position position;
    bool starts_with_unit = line[strcspn(line, " :")] == ':';
    return starts_with_unit || position_parse(stepper->narrator.trace, line, &position, NULL);
}

/* Obeys what a field holds. Unless that fails, the field is emptied and the keys work again. */
static void obey_field(Stepper *stepper, Site *site, const char *id)
{
    const char *typed = site_field(site, id);
    const char *line = pool_keep(site->pool, text_narrow(typed != NULL ? typed : ""));
    if (g_str_equal(id, "condition"))
        line = CONCAT(site->pool, "break ", line);
    else if (*line == '\0')
        return;
    else if (g_str_equal(id, "line") && is_meant_as_position(stepper, line))
        line = CONCAT(site->pool, "goto ", line);

    const char *draft = prediction_draft_key(stepper, site);
    obey(stepper, site, line);
    if (stepper->reply.is_error)
        return;

    if (g_str_equal(id, "answer"))
        site_store(site, draft, "");
    site_fill(site, id, "");
    if (site->reply.focus == NULL)
        site->reply.focus = "stepper";
}

static void slide(Stepper *stepper, const char *value)
{
    Count notch = 0;
    if (!count_parse(value, &notch))
        return;

    Count steps = stepper->narrator.trace->root->total[UNIT_STEPS];
    Count notches = slider_notches(stepper->narrator.trace);
    notch = MIN(notch, notches);
    stepper_clear_reply(stepper);
    stepper_go_to(stepper, steps / notches * notch + steps % notches * notch / notches);
}

/* A click on a call in the tree goes there, and one on a row of the stack selects that frame. */
static void pick(Stepper *stepper, Site *site, const char *group)
{
    const char *step = strstr(group, " step-");
    if (step != NULL)
        obey(stepper, site, CONCAT(site->pool, "goto step:", step + strlen(" step-")));

    Count depth = 0;
    if (!g_str_has_prefix(group, "frame-") || !count_parse(group + strlen("frame-"), &depth))
        return;
    if (depth >= 1 && depth <= (Count)stepper->cursor->depth) {
        stepper_clear_reply(stepper);
        stepper->selected = (int)depth;
        stepper->is_playing = false;
    }
}

/* The report if there is one, and otherwise the question. */
static void close_topmost(Stepper *stepper, Site *site)
{
    if (open_report(stepper) == NULL)
        stepper_rest(stepper);
    stepper_clear_reply(stepper);
    site->reply.focus = "stepper";
}

static void reset_score(Stepper *stepper, Site *site)
{
    stepper->asked = 0;
    stepper->right = 0;
    g_hash_table_remove_all(stepper->answered);
    site->reply.focus = "answer";
}

void stepper_part_act(Stepper *stepper, Site *site, const char *action, const char *value)
{
    kept_score_load(stepper, site);

    if (g_str_equal(action, "command"))
        obey(stepper, site, value);
    else if (g_str_equal(action, "command-in"))
        obey_field(stepper, site, value);
    else if (g_str_equal(action, "slide"))
        slide(stepper, value);
    else if (g_str_equal(action, "pick"))
        pick(stepper, site, value);
    else if (g_str_equal(action, "dismiss"))
        close_topmost(stepper, site);
    else if (g_str_equal(action, "reset-score"))
        reset_score(stepper, site);
    else if (g_str_equal(action, "draft") && stepper->is_asking)
        site_store(site, prediction_draft_key(stepper, site), value);
    else if (g_str_equal(action, "tick") && stepper->is_playing)
        stepper_tick(stepper);

    kept_score_save(stepper, site);
}

/* Says what to type, and goes to the field for it. With no command, that is a whole line. */
static void ask_for_argument(Stepper *stepper, Site *site, const StepperCommand *command)
{
    stepper_rest(stepper);
    stepper_clear_reply(stepper);
    stepper_notify(stepper, stepper_prompt(stepper, site->pool, command));

    site->reply.focus = "line";
    if (command != NULL && command->with_argument == do_break)
        site->reply.focus = "condition";
    else if (command != NULL)
        site_fill(site, "line", CONCAT(site->pool, command->name, " "));
}

static void press(Stepper *stepper, Site *site, const char *key)
{
    if (key_is(key, "Escape")) {
        close_topmost(stepper, site);
        return;
    }
    if (key_is(key, ":")) {
        ask_for_argument(stepper, site, NULL);
        return;
    }
    if (key_is(key, "Enter")) {
        obey(stepper, site, stepper->last_line != NULL ? "" : "step");
        return;
    }

    for (const StepperCommand *command = stepper_commands; command->name != NULL; command++) {
        if (!key_is(command->key, key_is(key, "=") ? "+" : key))
            continue;
        if (command->prompt != MSG_NONE)
            ask_for_argument(stepper, site, command);
        else
            obey(stepper, site, command->name);
    }
}

void stepper_part_press(Stepper *stepper, Site *site, const char *key)
{
    kept_score_load(stepper, site);
    press(stepper, site, key);
    kept_score_save(stepper, site);
}

void stepper_part_show(Stepper *stepper, Site *site, Html *html, Address *address)
{
    kept_score_load(stepper, site);
    stepper_html(stepper, site, html, open_report(stepper));
    write_address(stepper, address);
    if (stepper->is_playing)
        site->reply.tick = stepper_milliseconds_a_step(stepper);

    for (const StepperCommand *command = stepper_commands; command->name != NULL; command++)
        if (stepper_html_offers(stepper, command))
            site_take_key(site, command->key);
    site_take_key(site, "=");
    site_take_key(site, ":");
    site_take_key(site, "Enter");
    if (stepper->is_asking || open_report(stepper) != NULL)
        site_take_key(site, "Escape");
}
