/* The table of commands, and finding the one that a line or a key means. */
#include "control/stepper/commands.h"

#include <string.h>

#include "base/nearest.h"
#include "base/text.h"
#include "messages/error.h"

static void do_quit(Stepper *stepper)
{
    stepper->has_quit = true;
}

const StepperCommand stepper_commands[] = {
    {"step", "s", "Right", MSG_DO_STEP, .with_argument = do_step, .argument = "[K]",
     .repeats = true},
    {"back", "rs", "Left", MSG_DO_BACK, .with_argument = do_back, .argument = "[K]",
     .repeats = true},
    {"next", "n", "n", MSG_DO_NEXT, do_next, .repeats = true},
    {"reverse-next", "rn", "N", MSG_DO_REVERSE_NEXT, do_reverse_next, .repeats = true},
    {"finish", "fin", "f", MSG_DO_FINISH, do_finish, .repeats = true},
    {"reverse-finish", "rf", "F", MSG_DO_REVERSE_FINISH, do_reverse_finish, .repeats = true},
    {"move", "m", "m", MSG_DO_MOVE, do_move, .repeats = true, .needs_pegs = true},
    {"reverse-move", "rm", "M", MSG_DO_REVERSE_MOVE, do_reverse_move, .repeats = true,
     .needs_pegs = true},
    {"up", NULL, "Up", MSG_DO_UP, do_up, .repeats = true},
    {"down", NULL, "Down", MSG_DO_DOWN, do_down, .repeats = true},
    {"predict", "p", "p", MSG_DO_PREDICT, do_predict, .repeats = true},
    {"play", NULL, " ", MSG_DO_PLAY, do_play, .needs_keys = true},
    {"faster", NULL, "+", MSG_DO_FASTER, do_faster, .needs_keys = true},
    {"slower", NULL, "-", MSG_DO_SLOWER, do_slower, .needs_keys = true},
    {"goto", "g", "g", MSG_DO_GOTO, .with_argument = do_goto, .argument = "POS",
     .prompt = MSG_PROMPT_GOTO, .label = MSG_HINT_GOTO},
    {"start", NULL, "Home", MSG_DO_START, .action = do_start},
    {"end", NULL, "End", MSG_DO_END, .action = do_end},
    {"break", "b", "b", MSG_DO_BREAK, .with_argument = do_break, .argument = "[COND]",
     .prompt = MSG_BREAK_HELP, .label = MSG_HINT_BREAK},
    {"delete", "d", "d", MSG_DO_DELETE, .with_argument = do_delete, .argument = "[K]",
     .prompt = MSG_PROMPT_DELETE, .label = MSG_LABEL_DELETE},
    {"continue", "c", "c", MSG_DO_CONTINUE, do_continue, .repeats = true},
    {"reverse-continue", "rc", "C", MSG_DO_REVERSE_CONTINUE, do_reverse_continue, .repeats = true},
    {"backtrace", "bt", "t", MSG_DO_BACKTRACE, .shows = SHOW_STACK},
    {"pegs", NULL, "e", MSG_DO_PEGS, .shows = SHOW_PEGS, .needs_pegs = true},
    {"list", "l", "l", MSG_DO_LIST, .shows = SHOW_CODE},
    {"why", "w", "w", MSG_DO_WHY, .shows = SHOW_WHY},
    {"help", "?", "?", MSG_DO_HELP, .shows = SHOW_HELP},
    {"quit", "q", "q", MSG_DO_QUIT, .action = do_quit},
    {0},
};

static const StepperCommand *find_command(const char *word, HanoiError *error)
{
    if (strcmp(word, "exit") == 0)
        word = "quit";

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
static bool is_an_answer(const StepperCommand *command, const char *argument)
{
    if (command == NULL)
        return true;
    if (*argument == '\0')
        return false;
    return command->argument == NULL || *argument == '=' || *argument == '(';
}

static bool check_usage(const Stepper *stepper, const StepperCommand *command, const char *argument,
                        HanoiError *error)
{
    if (command->needs_keys && !stepper->options.has_keys)
        return FAIL(error, MSG_NEEDS_SCREEN);
    if (command->needs_pegs && !trace_has_pegs(stepper->narrator.trace))
        return FAIL(error, MSG_STEPPER_NEEDS_PEGS, TEXT("command", command->name));
    if (command->argument == NULL && *argument != '\0')
        return FAIL(error, MSG_STEPPER_TAKES_NOTHING, TEXT("command", command->name));

    bool needs_argument = command->argument != NULL && *command->argument != '[';
    if (needs_argument && *argument == '\0')
        return FAIL(error, command->prompt);
    return true;
}

static bool run_line(Stepper *stepper, const char *line, HanoiError *error)
{
    size_t length = strcspn(line, " ");
    g_autofree char *word = g_ascii_strdown(line, (gssize)length);
    const char *argument = line + length + strspn(line + length, " ");

    const StepperCommand *command = find_command(word, error);
    if (stepper->is_asking && is_an_answer(command, argument))
        return do_answer(stepper, line, error);
    if (command == NULL || !check_usage(stepper, command, argument, error))
        return false;

    if (command->with_argument != NULL) {
        if (!command->with_argument(stepper, argument, error))
            return false;
    } else if (command->action != NULL) {
        command->action(stepper);
    } else {
        stepper->reply.showing = command->shows;
        stepper->is_playing = false;
    }

    if (!stepper->reply.is_error) {
        g_free(stepper->last_line);
        stepper->last_line = command->repeats ? g_strdup(line) : NULL;
    }
    return true;
}

void stepper_obey(Stepper *stepper, const char *line)
{
    g_autofree char *typed = text_narrow(line);
    g_autofree char *meant = g_strdup(*typed != '\0' ? typed : stepper->last_line);
    stepper_clear_reply(stepper);
    if (meant == NULL)
        return;

    HanoiError error = {.language = stepper->options.text_options.language};
    if (!run_line(stepper, meant, &error)) {
        stepper->reply.is_error = true;
        stepper_notify(stepper, error.message);
    }
}

const StepperCommand *stepper_press(Stepper *stepper, const char *key)
{
    if (strcmp(key, "Enter") == 0) {
        stepper_obey(stepper, stepper->last_line != NULL ? "" : "step");
        return NULL;
    }
    if (strcmp(key, "=") == 0)
        key = "+"; /* they share a key */

    for (const StepperCommand *command = stepper_commands; command->name != NULL; command++) {
        if (strcmp(command->key, key) != 0)
            continue;
        if (command->prompt != MSG_NONE)
            return command;

        stepper_obey(stepper, command->name);
        return NULL;
    }

    stepper->reply.notice = SAY(stepper->narrator.pool, MSG_UNKNOWN_KEY, TYPED("key", key));
    return NULL;
}

void stepper_tick(Stepper *stepper)
{
    stepper_clear_reply(stepper);
    do_play_step(stepper);
}
