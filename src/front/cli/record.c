/* From N or a lesson, and the run options, to a trace. */
#include "front/cli/record.h"

#include "base/nearest.h"
#include "course/lessons/course.h"
#include "course/lessons/lesson_cursor.h"
#include "course/progress/lesson_key.h"
#include "explain/calls.h"
#include "files/decode.h"
#include "front/cli/option_values.h"
#include "front/cli/progress.h"
#include "lang/syntax/literal.h"
#include "listings/language.h"

RunOptions cli_run_options(const Cli *cli)
{
    RunOptions given = {0};
    for (RunOption option = 0; option < RUN_OPTION_COUNT; option++)
        for (OptionId id = 0; id < OPTION_COUNT; id++)
            if (strcmp(options[id].name, run_option_name(option)) == 0)
                given.value[option] = cli_value(cli, id);
    return given;
}

/* A word that is neither a number nor a file is more likely a bad N, unless it is like a path. */
bool word_names_a_lesson(const char *word)
{
    Count number = 0;
    if (word == NULL || count_parse(word, &number))
        return false;
    if (course_text(word) != NULL || g_file_test(word, G_FILE_TEST_EXISTS))
        return true;
    if (literal_looks_like_call(word))
        return false;

    bool has_folder = strchr(word, '/') != NULL;
    bool has_extension =
        g_regex_match_simple("\\.[a-z]+$", word, G_REGEX_CASELESS | G_REGEX_RAW, 0);
    return has_folder || has_extension;
}

void cli_add_input(Cli *cli, const char *path, const char *encoding)
{
    strings_add(cli->inputs, path);
    if (cli_has(cli, OPT_ENCODING))
        return;

    const char *note = decode_note(cli->pool, path, encoding);
    if (note != NULL)
        cli_note(note);
}

static void give_notes(const ProgramCache *program_cache)
{
    for (guint i = 0; i < program_cache->notes->len; i++)
        cli_note(program_cache->notes->pdata[i]);
    g_ptr_array_set_size(program_cache->notes, 0);
}

static void add_programs_as_inputs(Cli *cli, const ProgramCache *program_cache)
{
    for (guint i = 0; i < program_cache->files->len; i++) {
        const ProgramFile *file = program_cache->files->pdata[i];
        cli_add_input(cli, file->path, file->encoding);
    }
    give_notes(program_cache);
}

/* The commands that take --outside-files are those whose output is handed on to others. */
static bool allows_outside_files(const Cli *cli)
{
    bool is_published = option_is_in(OPT_OUTSIDE_FILES, cli->command->options);
    return !is_published || cli_has(cli, OPT_OUTSIDE_FILES);
}

Lesson *cli_read_lesson(Cli *cli, const char *name)
{
    ReadOptions reading = {.language = cli->pool->text_options.language,
                           .encoding = cli_value(cli, OPT_ENCODING),
                           .allows_outside_files = allows_outside_files(cli),
                           .runner = cli->program_cache->runner};
    Lesson *lesson = lesson_read(name, reading, &cli->error);
    if (lesson == NULL)
        return NULL;

    if (lesson->encoding != NULL)
        cli_add_input(cli, lesson->path, lesson->encoding);
    add_programs_as_inputs(cli, lesson->program_cache);
    return lesson;
}

const Lesson *cli_course_lesson(Cli *cli, const char *name, const RunOptions *given,
                                Lesson **as_read)
{
    Lesson *lesson = cli_read_lesson(cli, name);
    if (lesson == NULL)
        return NULL;
    pool_adopt(cli->pool, lesson, (GDestroyNotify)lesson_free);
    if (as_read != NULL)
        *as_read = lesson;

    RunOptions changes = course_options_for(lesson, given);
    g_autoptr(GPtrArray) notes = g_ptr_array_new();
    Lesson *adapted = lesson_adapt(lesson, &changes, notes, &cli->error);
    if (adapted == NULL)
        return NULL;

    for (guint i = 0; i < notes->len; i++)
        cli_note(notes->pdata[i]);
    return pool_adopt(cli->pool, adapted, (GDestroyNotify)lesson_free);
}

/* Sets the two lessons of cli, and replaces the options given with those of the adapted one. */
static bool load_lesson(Cli *cli, RunOptions *given)
{
    cli->lesson_file = cli_read_lesson(cli, cli_operand(cli));
    if (cli->lesson_file == NULL)
        return false;

    /* A lesson about pegs needs a Hanoi solver. Asking again gives the reason why this is none. */
    bool is_other_program = given->runnable != NULL && !run_options_have_pegs(given);
    if (is_other_program && run_options_have_pegs(&cli->lesson_file->run)) {
        cli->program_cache->needs_pegs = true;
        if (!program_cache_fetch(cli->program_cache, given, NULL, &cli->error))
            return false;
    }

    g_autoptr(GPtrArray) notes = g_ptr_array_new();
    cli->lesson = lesson_adapt(cli->lesson_file, given, notes, &cli->error);
    if (cli->lesson == NULL)
        return false;

    /* What the steps could not take matters only if they are shown. */
    if (!cli->uses_lesson_text && !cli->command->uses_lesson_text) {
        *given = lesson_run_options(cli->lesson_file, given);
        return true;
    }

    for (guint i = 0; i < notes->len; i++)
        cli_note(notes->pdata[i]);
    *given = lesson_run_options(cli->lesson, &(RunOptions){0});
    return true;
}

/* Where N may be left out, any other word is a mistyped lesson. Elsewhere only a near miss is. */
static bool check_not_mistyped_lesson(Cli *cli, const char *word)
{
    enum { SHORTEST_NEAR_MISS = 4 };
    if (!g_ascii_isalpha(*word))
        return true;

    g_auto(GStrv) names = course_names();
    Nearest nearest = {.typed = word};
    for (char **name = names; *name != NULL; name++)
        nearest_offer(&nearest, *name);

    bool is_near_miss = nearest.distance <= NEAREST_ONE_SLIP && strlen(word) >= SHORTEST_NEAR_MISS;
    if (is_near_miss || cli->command->needs_no_size)
        return REFUSE(cli, MSG_UNKNOWN_LESSON, TYPED("typed", word), TEXT("nearest", nearest.best));
    return true;
}

/* N is another way to give --disks. */
static bool take_disks_from_operand(Cli *cli, RunOptions *given)
{
    const char *word = cli_operand(cli);
    if (word == NULL)
        return true;

    const char *option = given->value[RUN_DISKS];
    if (option != NULL && strcmp(word, option) != 0)
        return REFUSE(cli, MSG_DISKS_GIVEN_TWICE, TYPED("first", word), TYPED("second", option));

    given->value[RUN_DISKS] = word;
    return check_not_mistyped_lesson(cli, word);
}

static bool takes_calls(const Cli *cli)
{
    return option_is_in(OPT_MEMO, cli->command->options);
}

static bool read_size_or_call(Cli *cli, RunOptions *given)
{
    const char *word = cli_operand(cli);
    if (word == NULL || !literal_looks_like_call(word))
        return take_disks_from_operand(cli, given);

    given->value[RUN_CALL] = word;
    return true;
}

static void end_progress(const Cli *cli)
{
    if (cli->program_cache->runner.context != NULL)
        progress_end(cli->program_cache->runner.context);
}

/* With no N, a command that would need one traces the program as it runs. */
static bool fetch_program(Cli *cli, RunOptions *given)
{
    const char *code = cli_value(cli, OPT_CODE);
    bool names_a_language = code != NULL && code_language_named(code) != DIALECT_NONE;
    if (names_a_language && !g_file_test(code, G_FILE_TEST_EXISTS))
        return REFUSE(cli, MSG_CODE_IS_A_LANGUAGE, TYPED("typed", code));

    bool has_no_size = cli_operand(cli) == NULL && given->value[RUN_DISKS] == NULL;
    bool runs_as_written = has_no_size && takes_calls(cli) && !cli->command->needs_no_size;

    bool is_fetched = false;
    if (runs_as_written && cli_has(cli, OPT_CODE))
        is_fetched = program_cache_fetch_runnable(cli->program_cache, given, NULL, &cli->error);
    else
        is_fetched = program_cache_fetch(cli->program_cache, given, NULL, &cli->error);

    end_progress(cli);
    add_programs_as_inputs(cli, cli->program_cache);
    return is_fetched;
}

static void show_progress(void *context, Count calls)
{
    Progress *progress = context;
    progress_tell(progress, SAY(progress->pool, MSG_TRACING_PROGRESS, COUNT("calls", calls)));
}

static bool set_up_runner(Cli *cli)
{
    if (!cli_not_both(cli, OPT_NO_RUN, OPT_SANDBOX))
        return false;
    cli->program_cache->needs_pegs = !takes_calls(cli);
    cli->program_cache->runner.is_declined = cli_has(cli, OPT_NO_RUN);
    if (cli_has(cli, OPT_NO_RUN) || !option_is_in(OPT_SANDBOX, cli->command->options))
        return true;

    Host *host = host_new((SandboxKind)cli_choice(cli, OPT_SANDBOX, SANDBOX_BUBBLEWRAP));
    Progress *progress = pool_adopt(cli->pool, g_new(Progress, 1), g_free);
    *progress = progress_start(cli->pool);
    cli->program_cache->runner =
        (Runner){.host = pool_adopt(cli->pool, host, (GDestroyNotify)host_free),
                 .progress = show_progress,
                 .context = progress};
    return true;
}

static void note_choice_of_first_call(const Cli *cli)
{
    const Trace *trace = cli->trace;
    Message note =
        trace_is_endless(trace) ? MSG_NOTE_STOPPED_CALL_OF_MANY : MSG_NOTE_FIRST_CALL_OF_MANY;
    if (trace->first_call_count > 1)
        cli_note(SAY(cli->pool, note, TYPED("function", trace->root->frame->function->name),
                     NUMBER("count", trace->first_call_count),
                     NUMBER("number", trace->first_call_number),
                     TYPED("call", call_text(cli->pool, trace->root->frame))));
}

static void note_later_crash(const Cli *cli)
{
    const Trace *trace = cli->trace;
    if (!trace_is_endless(trace) && trace->runaway_message != NULL)
        cli_note(SAY(cli->pool, MSG_NOTE_CRASHED_LATER, TEXT("message", trace->runaway_message)));
}

static bool resolve_run(Cli *cli, const RunOptions *given)
{
    if (cli->lesson != NULL || cli->command->needs_no_size)
        return run_resolve_any_size(given, &cli->run, &cli->error);
    return run_resolve(given, &cli->run, &cli->error);
}

/* The reader may follow a program for a few disks, and lose it with more. */
static Trace *record_by_running(Cli *cli, RunOptions *given)
{
    if (!program_cache_fall_back(cli->program_cache, given, &cli->run.puzzle, &cli->error))
        return NULL;

    end_progress(cli);
    give_notes(cli->program_cache);
    return resolve_run(cli, given) ? run_record(&cli->run, &cli->error) : NULL;
}

static bool set_up_reading(Cli *cli)
{
    cli->program_cache->encoding = cli_value(cli, OPT_ENCODING);
    return decode_check_name(cli->program_cache->encoding, &cli->error) && set_up_runner(cli);
}

bool cli_fetch_run_options(Cli *cli, RunOptions *given)
{
    *given = cli_run_options(cli);
    return set_up_reading(cli) && fetch_program(cli, given);
}

bool cli_record(Cli *cli)
{
    if (!set_up_reading(cli))
        return false;

    RunOptions given = cli_run_options(cli);
    bool has_lesson = word_names_a_lesson(cli_operand(cli));
    if (!has_lesson && !read_size_or_call(cli, &given))
        return false;
    if (!fetch_program(cli, &given))
        return false;
    if (has_lesson && !load_lesson(cli, &given))
        return false;

    if (!run_options_have_pegs(&given) && !takes_calls(cli))
        return REFUSE(cli, MSG_COMMAND_NEEDS_PEGS, TEXT("command", cli->command->name));
    if (!resolve_run(cli, &given))
        return false;

    cli->trace = run_record(&cli->run, &cli->error);
    if (cli->trace == NULL && cli->run.program != NULL && !has_lesson)
        cli->trace = record_by_running(cli, &given);
    end_progress(cli);
    if (cli->trace == NULL)
        return false;

    if (given.value[RUN_DISKS] == NULL)
        note_choice_of_first_call(cli);
    note_later_crash(cli);
    return true;
}
