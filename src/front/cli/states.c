#include "front/cli/cli.h"
#include "front/graphs/states_graph.h"

static bool run(Cli *cli)
{
    Output *output = cli_record(cli) ? cli_open(cli, cli_output_path(cli)) : NULL;
    return output != NULL && states_export(cli->trace, cli->pool->text_options.language,
                                           cli_graph_format(cli), output->sink, &cli->error);
}

const Command states_command = {
    .name = "states",
    .operands = "N",
    .summary = MSG_STATES_SUMMARY,
    .examples = MSG_STATES_EXAMPLES,
    .options = RUN_OPTIONS,
    .formats = {&dot_format, &svg_format, &png_format, &pdf_format},
    .run = run,
};
