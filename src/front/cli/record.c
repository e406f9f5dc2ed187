/* From N or a lesson, and the run options, to a trace. */
#include "base/nearest.h"
#include "course/lessons/course.h"
#include "course/lessons/lesson_cursor.h"
#include "files/decode.h"
#include "front/cli/cli.h"

RunOptions cli_run_options(const Cli *cli)
{
    RunOptions given = {0};
    for (RunOption option = 0; option < RUN_OPTION_COUNT; option++)
        for (OptionId id = 0; id < OPTION_COUNT; id++)
            if (strcmp(options[id].name, run_option_name(option)) == 0)
                given.value[option] = cli_value(cli, id);
    return given;
}

/* A word that is neither a number nor a file is more likely a bad N, unless it looks like a path.
 */
static bool names_a_lesson(const char *word)
{
    if (word == NULL || count_parse(word, &(Count){0}))
        return false;
    return course_text(word) != NULL || g_file_test(word, G_FILE_TEST_EXISTS) ||
           strchr(word, '/') != NULL ||
           g_regex_match_simple("\\.[a-z]+$", word, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

/* Keeps outputs from replacing a file that was read, and owns up to a guess at its encoding. */
static void add_input(Cli *cli, const char *path, const char *encoding)
{
    strings_add(cli->inputs, path);
    if (cli_value(cli, OPT_ENCODING) != NULL)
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
    bool is_published = (cli->command->options & WITH(OPT_OUTSIDE_FILES)) != 0;
    return !is_published || cli_value(cli, OPT_OUTSIDE_FILES) != NULL;
}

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
    bool uses_text = cli->uses_lesson_text || cli->command->uses_lesson_text;
    for (guint i = 0; uses_text && i < notes->len; i++)
        cli_note(notes->pdata[i]);
    *given = lesson_run_options(cli->lesson, &(RunOptions){0});
    return true;
}

/* Where N may be left out, any other word is a mistyped lesson. Elsewhere only a near miss is. */
static bool refuse_mistyped_lesson(Cli *cli, const char *word)
{
    enum { NEAR = 2, SHORTEST = 4 };
    if (word == NULL || !g_ascii_isalpha(*word))
        return true;
    g_auto(GStrv) names = course_names();
    Nearest nearest = {.typed = word};
    for (char **name = names; *name != NULL; name++)
        nearest_offer(&nearest, *name);
    bool is_lesson =
        cli->command->needs_no_size || (nearest.distance <= NEAR && strlen(word) >= SHORTEST);
    return !is_lesson ||
           REFUSE(cli, MSG_UNKNOWN_LESSON, TYPED("typed", word), TEXT("nearest", nearest.best));
}

static bool read_disks(Cli *cli, RunOptions *given)
{
    const char **disks = &given->value[RUN_DISKS];
    const char *word = cli_operand(cli);
    if (word != NULL && *disks != NULL && strcmp(word, *disks) != 0)
        return REFUSE(cli, MSG_DISKS_GIVEN_TWICE, TYPED("first", word), TYPED("second", *disks));
    if (*disks == NULL)
        *disks = word;
    return refuse_mistyped_lesson(cli, word);
}

bool cli_record(Cli *cli)
{
    RunOptions given = cli_run_options(cli);
    cli->program_cache->encoding = cli_value(cli, OPT_ENCODING);
    if (!decode_check_name(cli->program_cache->encoding, &cli->error))
        return false;
    if (!program_cache_fetch(cli->program_cache, &given, NULL, &cli->error))
        return false;
    add_programs_as_inputs(cli, cli->program_cache);

    bool is_described =
        names_a_lesson(cli_operand(cli)) ? load_lesson(cli, &given) : read_disks(cli, &given);
    bool needs_size = cli->lesson == NULL && !cli->command->needs_no_size;
    if (is_described &&
        (needs_size ? run_resolve : run_resolve_any_size)(&given, &cli->run, &cli->error))
        cli->trace = run_record(&cli->run, &cli->error);
    return cli->trace != NULL;
}
