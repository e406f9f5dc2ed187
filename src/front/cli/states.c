/* hanoi states: the graph of a puzzle's positions. */
#include "front/cli/cli.h"
#include "front/cli/cli_output.h"
#include "front/cli/record.h"
#include "front/graphs/graph_writer.h"

static bool run(Cli *cli)
{
    if (cli_has(cli, OPT_CROP) && cli->format == &dot_format)
        return REFUSE(cli, MSG_OPTION_NEEDS_A_PICTURE, TEXT("option", "crop"));
    if (!cli_record(cli))
        return false;

    Output *output = cli_open(cli, cli_output_path(cli));
    if (output == NULL)
        return false;

    HanoiLanguage language = cli->pool->text_options.language;
    return graph_write_states(cli->trace, language, cli_picture_format(cli), cli_has(cli, OPT_CROP),
                              output->sink, &cli->error);
}

const Command states_command = {
    .name = "states",
    .operands = "N",
    .summary = MSG_STATES_SUMMARY,
    .examples = MSG_STATES_EXAMPLES,
    .options = RUN_OPTIONS | PROBE_OPTIONS | WITH(OPT_CROP),
    .unlisted = TERMINAL_OPTIONS | WITH(OPT_CODE_LANG),
    .formats = {&dot_format, &svg_format, &png_format, &pdf_format},
    .run = run,
};
