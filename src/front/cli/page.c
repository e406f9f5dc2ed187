#include "front/web/page.h"
#include "front/cli/cli.h"

static bool run(Cli *cli)
{
    Range moment;
    Output *output =
        cli_record(cli) && cli_moments(cli, &moment) ? cli_open(cli, cli_output_path(cli)) : NULL;
    if (output == NULL)
        return false;
    if (output->destination == TO_TERMINAL)
        return REFUSE(cli, MSG_WEB_NEEDS_FILE);
    PageOrder order = {cli->pool->text_options.language, cli->trace, moment.first, cli->lesson};
    return page_export(&order, output->sink, &cli->error);
}

const Command page_command = {
    .name = "page",
    .operands = "N",
    .uses_lesson_text = true,
    .summary = MSG_WEB_SUMMARY,
    .examples = MSG_WEB_EXAMPLES,
    .options = RUN_OPTIONS | WITH(OPT_AT) | WITH(OPT_OUTSIDE_FILES),
    .formats = {&html_format},
    .run = run,
};
