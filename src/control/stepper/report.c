#include "control/stepper/report.h"

#include <string.h>

#include "base/text.h"
#include "view/moment.h"

static const char *frame_sentence(const Stepper *stepper, int depth)
{
    const Level *level = &stepper->cursor->levels[depth];
    Message message = depth < stepper->cursor->depth ? MSG_REPORT_WAITING : MSG_REPORT_RUNNING;
    return SAY(stepper->narrator.pool,
               trace_has_tasks(stepper->narrator.trace) ? MSG_REPORT_TASK : message,
               NUMBER("depth", depth), COUNT("number", level->call),
               TEXT("call", phrase_call(&stepper->narrator, level_frame(level), CALL_NAMED)),
               NUMBER("line", level_line(level)));
}

static void report_stack(const Stepper *stepper, GPtrArray *lines)
{
    for (int depth = 1; depth <= stepper->cursor->depth; depth++)
        strings_add(lines, frame_sentence(stepper, depth));
    const Frame *task = NULL;
    for (int i = 0; !stepper->is_asking && (task = cursor_waiting_task(stepper->cursor, i)) != NULL;
         i++)
        strings_add(lines, SAY(stepper->narrator.pool, MSG_REPORT_WAITING_TASK,
                               TEXT("call", phrase_call(&stepper->narrator, task, CALL_NAMED))));
    if (stepper->cursor->depth == 0)
        strings_add(lines, SAY(stepper->narrator.pool, MSG_STACK_EMPTY));
}

static void report_pegs(const Stepper *stepper, GPtrArray *lines)
{
    const Narrator *narrator = &stepper->narrator;
    Moment moment = stepper_moment(stepper);
    for (HanoiPeg peg = 0; peg < trace_puzzle(narrator->trace)->pegs; peg++) {
        DiskSet pile = cursor_board(stepper->cursor)->on[peg];
        const char *name = phrase_peg(narrator, peg);
        const char *role = moment_role_name(&moment, peg);
        if (*role != '\0')
            name = SAY(narrator->pool, MSG_PEG_IN_ROLE, TEXT("peg", name), TEXT("role", role));
        strings_add(lines, phrase_peg_holds(narrator, name, pile));
    }
}

static void report_code(const Stepper *stepper, GPtrArray *lines)
{
    TextPool *pool = stepper->narrator.pool;
    const Trace *trace = stepper->narrator.trace;
    for (int line = trace->first_line; line <= trace->last_line; line++)
        strings_add(lines, pool_printf(pool, "%2d  %s", line, trace->listing[line - 1]));
    if (stepper->selected > 0)
        strings_add(lines, frame_sentence(stepper, stepper->selected));
}

const char *report_key_name(TextPool *pool, const char *key)
{
    static const char *const arrows[][2] = {
        {"Right", "→"}, {"Left", "←"}, {"Up", "↑"}, {"Down", "↓"}};
    for (size_t i = 0; i < G_N_ELEMENTS(arrows) && !pool->text_options.ascii; i++)
        if (strcmp(key, arrows[i][0]) == 0)
            return arrows[i][1];
    return strcmp(key, " ") == 0 ? SAY(pool, MSG_KEY_SPACE) : key;
}

/* The screen lists keys, and the line mode short forms. */
static const char *help_line(const Stepper *stepper, const StepperCommand *command)
{
    enum { KEY_COLUMNS = 6, NAME_COLUMNS = 17 };
    TextPool *pool = stepper->narrator.pool;
    const char *typed = pool_printf(pool, "%s%s%s", command->name, command->argument ? " " : "",
                                    command->argument ? command->argument : "");
    if (!stepper->can_play)
        return SAY(pool, command->short_name ? MSG_HELP_WITH_SHORT_NAME : MSG_HELP_LINE,
                   TEXT("typed", typed), TEXT("short", command->short_name),
                   PHRASE("does", command->help));
    GString *line = g_string_new(NULL);
    text_append_padded(line, report_key_name(pool, command->key), KEY_COLUMNS);
    text_append_padded(line, typed, NAME_COLUMNS);
    g_string_append(line, SAY(pool, command->help));
    return pool_keep(pool, g_string_free(line, FALSE));
}

static void report_help(const Stepper *stepper, GPtrArray *lines)
{
    TextPool *pool = stepper->narrator.pool;
    if (stepper->can_play)
        strings_add(lines, SAY(pool, MSG_HELP_SCREEN_TITLE));
    for (const StepperCommand *command = stepper_commands; command->name != NULL; command++)
        if (stepper->can_play || !command->needs_screen)
            strings_add(lines, help_line(stepper, command));
    strings_add(lines, SAY(pool, stepper->can_play ? MSG_HELP_SCREEN_FOOT : MSG_PROMPT_GOTO));
    const char *marks = SAY(pool, MSG_HELP_SCREEN_MARKS, TEXT("here", pool_sign(pool, SIGN_HERE)),
                            TEXT("waiting", pool_sign(pool, SIGN_WAITING)));
    strings_add(lines, stepper->can_play ? marks : breakpoint_help(&stepper->narrator));
}

static void report_moment(const Stepper *stepper, GPtrArray *lines)
{
    Moment moment = stepper_moment(stepper);
    if (stepper->reply.showing == SHOW_MOMENT)
        strings_add(lines, SAY(stepper->narrator.pool, MSG_SENTENCE,
                               TEXT("text", moment_heading(&moment))));
    if (stepper->selected > 0 && stepper->reply.showing != SHOW_WHY && !stepper->is_asking)
        strings_add(lines, frame_sentence(stepper, stepper->selected));
    strings_add(lines, stepper_sentence(stepper));
}

void report_showing(const Stepper *stepper, GPtrArray *lines)
{
    static void (*const reporters[])(const Stepper *stepper, GPtrArray *lines) = {
        [SHOW_MOMENT] = report_moment, [SHOW_FRAME] = report_moment, [SHOW_WHY] = report_moment,
        [SHOW_STACK] = report_stack,   [SHOW_PEGS] = report_pegs,    [SHOW_CODE] = report_code,
        [SHOW_HELP] = report_help,
    };
    if (stepper->reply.showing != SHOW_NOTHING)
        reporters[stepper->reply.showing](stepper, lines);
}
