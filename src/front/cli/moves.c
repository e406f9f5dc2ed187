/* `hanoi moves`: the moves of a run, a line for each. */
#include "front/text/moves.h"
#include "front/cli/long_text.h"
#include "front/cli/option_values.h"
#include "front/cli/record.h"

static void write_moves(const Cli *cli, void *context, TextOptions text_options, Sink *sink)
{
    MovesOptions *moves = context;
    moves->text_options = text_options;
    moves_export(cli->trace, moves, sink);
}

static bool read_options(Cli *cli, MovesOptions *moves)
{
    Range range = range_whole(cli->trace);
    if (!cli_range(cli, &range))
        return false;
    range = range_in_unit(cli->trace, range, UNIT_MOVES);

    *moves = (MovesOptions){
        .json = cli->format == &json_format,
        .template = cli_value(cli, OPT_TEMPLATE),
        .first = range.first,
        .last = range.last,
        .every = 1,
    };
    if (!cli_count(cli, OPT_EVERY, &moves->every))
        return false;

    if (moves->template == NULL)
        return true;
    if (moves->json)
        return REFUSE(cli, MSG_TEMPLATE_WITH_JSON);
    return template_check(moves->template, &cli->error);
}

static bool run(Cli *cli)
{
    if (!cli_record(cli))
        return false;

    MovesOptions moves;
    if (!read_options(cli, &moves))
        return false;

    LongText text = {
        .write = write_moves,
        .context = &moves,
        .lines = moves_line_count(&moves),
        .options_for_less = "--range, --every",
    };
    return long_text_write(cli, &text);
}

const Command moves_command = {
    .name = "moves",
    .operands = "N",
    .summary = MSG_MOVES_SUMMARY,
    .examples = MSG_MOVES_EXAMPLES,
    .options = RUN_OPTIONS | PROBE_OPTIONS | WITH(OPT_RANGE) | WITH(OPT_EVERY) | WITH(OPT_TEMPLATE),
    .unlisted = WITH(OPT_CODE_LANG) | WITH(OPT_ASCII),
    .formats = {&text_format, &json_format},
    .run = run,
};
