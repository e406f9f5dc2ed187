/* `hanoi lesson`: writes a lesson for a teacher to edit, with its programs beside it. */
#include "course/lessons/lesson.h"

#include "course/lessons/course.h"
#include "front/cli/cli.h"
#include "front/cli/cli_output.h"
#include "front/cli/lesson_programs.h"
#include "front/cli/record.h"

static bool run(Cli *cli)
{
    if (!cli_record(cli))
        return false;

    const char *path = cli_output_path(cli);
    Output *output = cli_open(cli, path);
    if (output == NULL)
        return false;

    RunOptions given = cli_run_options(cli);
    const char *as_written = NULL;
    if (cli->lesson == NULL)
        cli->lesson = lesson_generate(&cli->run, cli->trace, cli->pool->text_options.language);
    else if (run_options_are_empty(&given))
        as_written = course_text(cli_operand(cli));

    /* Only a real file has a folder to put programs in. */
    g_autoptr(GPtrArray) notes = g_ptr_array_new();
    if (output_is_file(output) && !lesson_programs_copy(cli, path, notes))
        return false;

    if (cli_has(cli, OPT_FILLED))
        lesson_write_filled(cli->lesson, path, output->sink);
    else if (as_written != NULL)
        sink_text(output->sink, as_written); /* with its comments, which cite its sources */
    else
        lesson_write(cli->lesson, path, output->sink);

    /* A lesson that is refused is to leave no empty folder for its samples. */
    if (!output_finish(output, &cli->error))
        return false;
    if (output_is_file(output) && !lesson_programs_write_samples(cli, path, notes))
        return false;

    /* The notes wait until the files have their names, since only then are they true. */
    if (!outputs_commit(&cli->error))
        return false;
    for (guint i = 0; i < notes->len; i++)
        cli_note(notes->pdata[i]);
    return true;
}

const Command lesson_command = {
    .name = "lesson",
    .operands = "N|CALL",
    .uses_lesson_text = true,
    .summary = MSG_LESSON_SUMMARY,
    .examples = MSG_LESSON_EXAMPLES,
    .options = RUN_OPTIONS | CALL_OPTIONS | WITH(OPT_OUTSIDE_FILES) | WITH(OPT_FILLED),
    .unlisted = TERMINAL_OPTIONS,
    .formats = {&yaml_format},
    .run = run,
};
