#include "lesson/lesson.h"

#include "base/path.h"
#include "cli/cli.h"
#include "lesson/course.h"

/* A file that is there already may have been edited, so it stays unless --force is given. */
static bool write_sample(Cli *cli, const char *lesson_path, const char *sample, GPtrArray *notes)
{
    const char *path = voice_keep(cli->voice, path_beside(lesson_path, sample));
    g_autofree char *folder = g_path_get_dirname(path);
    if (g_file_test(path, G_FILE_TEST_EXISTS) && cli_value(cli, OPT_FORCE) == NULL) {
        strings_add(notes, SAY(cli->voice, MSG_NOTE_SAMPLE_KEPT, TYPED("path", path)));
        return true;
    }
    g_mkdir_with_parents(folder, 0777);
    Output *output = cli_open(cli, path);
    if (output == NULL)
        return false;
    sink_text(output->sink, course_sample(sample));
    strings_add(notes, SAY(cli->voice, MSG_NOTE_SAMPLE_WRITTEN, TYPED("path", path)));
    return output_close(output, &cli->error);
}

/* The notes wait until the files have their names, since only then are they true. */
static bool write_samples(Cli *cli, const char *lesson_path)
{
    g_autoptr(GPtrArray) notes = g_ptr_array_new();
    for (guint i = 0; i < cli->lesson->samples->len; i++)
        if (!write_sample(cli, lesson_path, cli->lesson->samples->pdata[i], notes))
            return false;
    if (!outputs_commit(&cli->error))
        return false;
    for (guint i = 0; i < notes->len; i++)
        cli_note(notes->pdata[i]);
    return true;
}

static bool has_run_options(const Cli *cli)
{
    RunOptions given = cli_run_options(cli);
    for (RunOption option = 0; option < RUN_OPTION_COUNT; option++)
        if (given.value[option] != NULL)
            return true;
    return false;
}

static bool run(Cli *cli)
{
    const char *path = cli_output_path(cli);
    Output *output = cli_record(cli) ? cli_open(cli, path) : NULL;
    if (output == NULL)
        return false;
    const char *as_written =
        cli->lesson != NULL && !has_run_options(cli) ? course_text(cli_operand(cli)) : NULL;
    if (cli->lesson == NULL)
        cli->lesson = lesson_generate(&cli->run, cli->trace, cli->voice->manner.language);
    if (as_written != NULL)
        sink_text(output->sink, as_written); /* with its comments, which cite its sources */
    else
        lesson_write(cli->lesson, path, output->sink);
    return !output_is_file(output) || write_samples(cli, path);
}

const Command lesson_command = {
    .name = "lesson",
    .operands = "N",
    .uses_lesson_text = true,
    .summary = MSG_LESSON_SUMMARY,
    .examples = MSG_LESSON_EXAMPLES,
    .options = RUN_OPTIONS,
    .formats = {&yaml_format},
    .run = run,
};
