/* From N or a lesson, and the run options, to a trace. */
#include "front/cli/record.h"

#include "base/nearest.h"
#include "course/lessons/course.h"
#include "course/lessons/lesson_cursor.h"
#include "files/decode.h"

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
static bool names_a_lesson(const char *word)
{
    Count number = 0;
    if (word == NULL || count_parse(word, &number))
        return false;
    if (course_text(word) != NULL || g_file_test(word, G_FILE_TEST_EXISTS))
        return true;

    bool has_folder = strchr(word, '/') != NULL;
    bool has_extension =
        g_regex_match_simple("\\.[a-z]+$", word, G_REGEX_CASELESS | G_REGEX_RAW, 0);
    return has_folder || has_extension;
}

/* Keeps outputs from replacing a file that was read, and owns up to a guess at its encoding. */
static void add_input(Cli *cli, const char *path, const char *encoding)
{
    strings_add(cli->inputs, path);
    if (cli_has(cli, OPT_ENCODING))
        return;

    const char *note = decode_note(cli->pool, path, encoding);
    if (note != NULL)
        cli_note(note);
}

static void add_programs_as_inputs(Cli *cli, const ProgramCache *program_cache)
{
    for (guint i = 0; i < program_cache->files->len; i++) {
        const ProgramFile *file = program_cache->files->pdata[i];
        add_input(cli, file->path, file->encoding);
    }
}

/* The commands that take --outside-files are those whose output is handed on to others. */
static bool allows_outside_files(const Cli *cli)
{
    bool is_published = option_is_in(OPT_OUTSIDE_FILES, cli->command->options);
    return !is_published || cli_has(cli, OPT_OUTSIDE_FILES);
}

/* Sets the two lessons of cli, and replaces the options given with those of the adapted one. */
static bool load_lesson(Cli *cli, RunOptions *given)
{
    ReadOptions reading = {.language = cli->pool->text_options.language,
                           .encoding = cli_value(cli, OPT_ENCODING),
                           .allows_outside_files = allows_outside_files(cli)};
    cli->lesson_file = lesson_read(cli_operand(cli), reading, &cli->error);
    if (cli->lesson_file == NULL)
        return false;

    if (cli->lesson_file->encoding != NULL)
        add_input(cli, cli->lesson_file->path, cli->lesson_file->encoding);
    add_programs_as_inputs(cli, cli->lesson_file->program_cache);

    g_autoptr(GPtrArray) notes = g_ptr_array_new();
    cli->lesson = lesson_adapt(cli->lesson_file, given, notes, &cli->error);
    if (cli->lesson == NULL)
        return false;

    /* The notes tell how the lesson's steps were changed, which matters only if they are shown. */
    if (cli->uses_lesson_text || cli->command->uses_lesson_text)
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

static bool read_operand(Cli *cli, RunOptions *given)
{
    if (names_a_lesson(cli_operand(cli)))
        return load_lesson(cli, given);
    return take_disks_from_operand(cli, given);
}

static bool resolve_run(Cli *cli, const RunOptions *given)
{
    if (cli->lesson != NULL || cli->command->needs_no_size)
        return run_resolve_any_size(given, &cli->run, &cli->error);
    return run_resolve(given, &cli->run, &cli->error);
}

bool cli_record(Cli *cli)
{
    cli->program_cache->encoding = cli_value(cli, OPT_ENCODING);
    if (!decode_check_name(cli->program_cache->encoding, &cli->error))
        return false;

    RunOptions given = cli_run_options(cli);
    if (!program_cache_fetch(cli->program_cache, &given, NULL, &cli->error))
        return false;
    add_programs_as_inputs(cli, cli->program_cache);

    if (!read_operand(cli, &given))
        return false;
    if (!resolve_run(cli, &given))
        return false;

    cli->trace = run_record(&cli->run, &cli->error);
    return cli->trace != NULL;
}
