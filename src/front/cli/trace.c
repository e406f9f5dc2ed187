/* `hanoi trace`: the calls, moves and returns of a run, a line for each. */
#include "front/text/trace.h"
#include "explain/repeats.h"
#include "front/cli/long_text.h"
#include "front/cli/option_values.h"
#include "front/cli/record.h"

enum { LEVELS_OF_A_RUNAWAY = 12 };

static void write_steps(const Cli *cli, void *context, TextOptions text_options, Sink *sink)
{
    StepsOptions *steps = context;
    steps->text_options = text_options;

    if (cli->format == &json_format)
        steps_export_json(cli->trace, steps, sink);
    else
        steps_export_text(cli->trace, steps, sink);
}

/* A stack that overflows repeats itself for a thousand levels, and the first few show how. */
static bool is_too_deep_to_read(const Cli *cli)
{
    enum { DEEPEST_READABLE = 100 };
    bool is_chosen = cli_has(cli, OPT_DEPTH) || cli_has(cli, OPT_RANGE) || cli_has(cli, OPT_ROOT);
    if (is_chosen || cli->format == &json_format)
        return false;
    return cli->trace->runaway == RUNAWAY_TOO_DEEP && cli->trace->root->depth > DEEPEST_READABLE;
}

static bool read_selection(Cli *cli, Selection *selection)
{
    Range range = range_whole(cli->trace);
    if (!cli_range(cli, &range))
        return false;
    selection->first_step = range.first_step;
    selection->after_last_step = range.last_step + 1;

    if (!cli_depth(cli, &selection->depth))
        return false;
    if (is_too_deep_to_read(cli))
        selection->depth = LEVELS_OF_A_RUNAWAY;

    return cli_root(cli, &selection->root);
}

static bool run(Cli *cli)
{
    if (!cli_record(cli))
        return false;

    StepsOptions steps = {.shows_returns =
                              cli_has(cli, OPT_RETURNS) || cli->format == &json_format};
    if (!read_selection(cli, &steps.selection))
        return false;

    LongText text = {
        .write = write_steps,
        .context = &steps,
        .lines = walk_length(cli->trace, steps.selection, steps.shows_returns),
        .options_for_less = "--depth, --range, --root",
    };
    if (!long_text_write(cli, &text))
        return false;

    if (cli->run.keeps_results)
        cli_note(explain_saving(cli->pool, cli->trace));
    return true;
}

const Command trace_command = {
    .name = "trace",
    .operands = "N|CALL",
    .summary = MSG_TRACE_SUMMARY,
    .examples = MSG_TRACE_EXAMPLES,
    .options = RUN_OPTIONS | CALL_OPTIONS | WITH(OPT_RANGE) | WITH(OPT_DEPTH) | WITH(OPT_ROOT) |
               WITH(OPT_RETURNS),
    .formats = {&text_format, &json_format},
    .run = run,
};
