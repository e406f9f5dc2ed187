#include "front/text/moves.h"
#include "front/cli/stream.h"

static void write_moves(const Cli *cli, void *job, TextOptions text_options, Sink *sink)
{
    MovesOptions *moves = job;
    moves->text_options = text_options;
    moves_export(cli->trace, moves, sink);
}

static bool check_template(Cli *cli, const MovesOptions *moves)
{
    if (moves->template == NULL)
        return true;
    return moves->json ? REFUSE(cli, MSG_TEMPLATE_WITH_JSON)
                       : template_check(moves->template, &cli->error);
}

static bool run(Cli *cli)
{
    MovesOptions moves = {
        .json = cli->format == &json_format, .template = cli_value(cli, OPT_TEMPLATE), .every = 1};
    if (!cli_record(cli))
        return false;
    Range range = range_whole(cli->trace);
    if (!cli_range(cli, &range) || !cli_count(cli, OPT_EVERY, &moves.every) ||
        !check_template(cli, &moves))
        return false;
    range = range_in_unit(cli->trace, range, UNIT_MOVES);
    moves.first = range.first;
    moves.last = range.last;
    return stream_write(
        cli, (Stream){write_moves, &moves, moves_line_count(&moves), "--range, --every"});
}

const Command moves_command = {
    .name = "moves",
    .operands = "N",
    .summary = MSG_MOVES_SUMMARY,
    .examples = MSG_MOVES_EXAMPLES,
    .options = RUN_OPTIONS | WITH(OPT_RANGE) | WITH(OPT_EVERY) | WITH(OPT_TEMPLATE),
    .formats = {&text_format, &json_format},
    .run = run,
};
