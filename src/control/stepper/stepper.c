#include "control/stepper/stepper.h"

#include <string.h>

#include "base/text.h"
#include "control/stepper/actions.h"
#include "hanoi/explain/correction.h"
#include "hanoi/explain/explain.h"
#include "messages/error.h"

Stepper *stepper_new(const Trace *trace, TextOptions text_options)
{
    Stepper *stepper = g_new(Stepper, 1);
    *stepper = (Stepper){
        .narrator = {.pool = pool_new(text_options), .trace = trace},
        .cursor = cursor_new(trace),
        .breakpoints = g_array_new(FALSE, FALSE, sizeof(Breakpoint)),
        .answered = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .speed = USUAL_SPEED,
    };
    return stepper;
}

void stepper_free(Stepper *stepper)
{
    pool_free(stepper->narrator.pool);
    cursor_free(stepper->cursor);
    g_array_unref(stepper->breakpoints);
    g_hash_table_unref(stepper->answered);
    g_free(stepper->last_line);
    g_free(stepper->reply.notice);
    g_free(stepper);
}

void stepper_notify(Stepper *stepper, const char *sentence)
{
    char *before = stepper->reply.notice;
    stepper->reply.notice =
        g_strdup(pool_then(stepper->narrator.pool, before != NULL ? before : "", sentence));
    g_free(before);
}

static void clear_reply(Stepper *stepper)
{
    g_free(stepper->reply.notice);
    stepper->reply = (Reply){0};
    pool_clear(stepper->narrator.pool);
}

static const StepperCommand *find_command(const char *word, HanoiError *error)
{
    word = strcmp(word, "exit") == 0 ? "quit" : word;
    Nearest nearest = {.typed = word};
    for (const StepperCommand *command = stepper_commands; command->name != NULL; command++) {
        if (strcmp(command->name, word) == 0 || g_strcmp0(command->short_name, word) == 0)
            return command;
        nearest_offer(&nearest, command->name);
    }
    FAIL(error, MSG_STEPPER_UNKNOWN_COMMAND, TYPED("typed", word), TEXT("nearest", nearest.best));
    return NULL;
}

/* An answer may start with a command's name: "n = 2, ...", "b = A, ..." or "move (2, A, C, B)". */
static bool fits_command(const StepperCommand *command, const char *argument)
{
    if (command == NULL || *argument == '\0')
        return command != NULL;
    return command->argument != NULL && *argument != '=' && *argument != '(';
}

static bool run_command(Stepper *stepper, const char *line, HanoiError *error)
{
    size_t length = strcspn(line, " ");
    g_autofree char *word = g_ascii_strdown(line, (gssize)length);
    const char *argument = line + length + strspn(line + length, " ");
    const StepperCommand *command = find_command(word, stepper->is_asking ? NULL : error);
    if (stepper->is_asking && !fits_command(command, argument))
        return answer_question(stepper, line, error);
    if (command == NULL)
        return false;
    if (command->needs_screen && !stepper->can_play)
        return FAIL(error, MSG_NEEDS_SCREEN);
    if (command->argument == NULL && *argument != '\0')
        return FAIL(error, MSG_STEPPER_TAKES_NOTHING, TEXT("command", command->name));
    if (command->argument != NULL && *command->argument != '[' && *argument == '\0')
        return FAIL(error, command->prompt);
    if (!command->run(stepper, argument, error))
        return false;
    g_free(stepper->last_line);
    stepper->last_line = command->repeats ? g_strdup(line) : NULL;
    return true;
}

void stepper_obey(Stepper *stepper, const char *line)
{
    g_autofree char *typed = text_narrow(line);
    g_autofree char *meant = g_strdup(*typed != '\0' ? typed : stepper->last_line);
    HanoiError error = {.language = stepper->narrator.pool->text_options.language};
    clear_reply(stepper);
    if (meant == NULL || run_command(stepper, meant, &error))
        return;
    stepper->reply.is_error = true;
    stepper_notify(stepper, error.message);
}

const StepperCommand *stepper_command_for_key(const char *key)
{
    for (const StepperCommand *command = stepper_commands; command->name != NULL; command++)
        if (g_strcmp0(command->key, key) == 0)
            return command;
    return NULL;
}

void stepper_play_step(Stepper *stepper)
{
    clear_reply(stepper);
    stepper->is_playing = advance_in_play(stepper);
}

Moment stepper_moment(const Stepper *stepper)
{
    return (Moment){.narrator = &stepper->narrator,
                    .cursor = stepper->cursor,
                    .selected = stepper->selected,
                    .next_line = stepper->is_asking ? hidden_call(stepper)->line : 0};
}

/* A run shows where a program goes wrong, which is seldom the line that is to blame. */
static const char *advice_to_check(const Stepper *stepper)
{
    if (stepper->check_command == NULL || !cursor_at_end(stepper->cursor) ||
        trace_outcome(stepper->narrator.trace) == HANOI_SOLVED)
        return "";
    return SAY(stepper->narrator.pool, MSG_ADVICE_TO_CHECK,
               TYPED("command", stepper->check_command));
}

const char *stepper_sentence(const Stepper *stepper)
{
    const Cursor *cursor = stepper->cursor;
    if (stepper->is_asking)
        return ask_for_arguments(&stepper->narrator, hidden_call(stepper));
    if (stepper->selected < cursor->depth)
        return explain_waiting(&stepper->narrator, &cursor->levels[stepper->selected]);
    return pool_then(stepper->narrator.pool, explain_step(&stepper->narrator, cursor_step(cursor)),
                     advice_to_check(stepper));
}
