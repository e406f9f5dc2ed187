/* `hanoi page`: the stepper or a lesson as one HTML file. */
#include "front/web/page.h"
#include "front/cli/cli.h"
#include "front/cli/cli_output.h"
#include "front/cli/option_values.h"
#include "front/cli/record.h"

static bool run(Cli *cli)
{
    if (!cli_record(cli))
        return false;

    Range moment;
    if (!cli_moments(cli, &moment))
        return false;

    Output *output = cli_open(cli, cli_output_path(cli));
    if (output == NULL)
        return false;
    if (output->destination == TO_TERMINAL)
        return REFUSE(cli, MSG_WEB_NEEDS_FILE);

    g_autoptr(GPtrArray) notes = g_ptr_array_new();
    PageOptions page = {
        .language = cli->pool->text_options.language,
        .trace = cli->trace,
        .step = moment.first,
        .lesson = cli->lesson,
        .notes = notes,
        .title = cli_value(cli, OPT_TITLE),
    };
    if (!page_export(&page, output->sink, &cli->error))
        return false;

    for (guint i = 0; i < notes->len; i++)
        cli_note(notes->pdata[i]);
    return true;
}

const Command page_command = {
    .name = "page",
    .operands = "N",
    .uses_lesson_text = true,
    .summary = MSG_WEB_SUMMARY,
    .examples = MSG_WEB_EXAMPLES,
    .options =
        RUN_OPTIONS | PROBE_OPTIONS | WITH(OPT_AT) | WITH(OPT_OUTSIDE_FILES) | WITH(OPT_TITLE),
    .formats = {&html_format},
    .run = run,
};
