#include "front/text/trace.h"
#include "front/cli/stream.h"

static void write_steps(const Cli *cli, void *job, TextOptions text_options, Sink *sink)
{
    StepsOptions *steps = job;
    steps->text_options = text_options;
    if (cli->format == &json_format)
        steps_export_json(cli->trace, steps, sink);
    else
        steps_export_text(cli->trace, steps, sink);
}

static bool run(Cli *cli)
{
    StepsOptions steps = {.shows_returns =
                              cli_value(cli, OPT_RETURNS) != NULL || cli->format == &json_format};
    if (!cli_record(cli))
        return false;
    Range range = range_whole(cli->trace);
    if (!cli_range(cli, &range) || !cli_depth(cli, &steps.selection.depth) ||
        !cli_root(cli, &steps.selection.root))
        return false;
    steps.selection.first_step = range.first_step;
    steps.selection.after_last_step = range.last_step + 1;
    Count lines = walk_length(cli->trace, steps.selection, steps.shows_returns);
    return stream_write(cli, (Stream){write_steps, &steps, lines, "--depth, --range, --root"});
}

const Command trace_command = {
    .name = "trace",
    .operands = "N",
    .summary = MSG_TRACE_SUMMARY,
    .examples = MSG_TRACE_EXAMPLES,
    .options = RUN_OPTIONS | WITH(OPT_RANGE) | WITH(OPT_DEPTH) | WITH(OPT_ROOT) | WITH(OPT_RETURNS),
    .formats = {&text_format, &json_format},
    .run = run,
};
