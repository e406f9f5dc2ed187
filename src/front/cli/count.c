/* `hanoi count`: a run's totals, and how long it would take. */
#include <math.h>

#include "front/cli/cli.h"
#include "front/cli/cli_output.h"
#include "front/cli/record.h"
#include "front/text/call_totals.h"
#include "front/text/totals.h"

/* Any slower, and the time that a run takes could overflow a double. */
#define SLOWEST_RATE 1e-100

/* A rate may be 1,000 or 2^20 like any count, or else 0.5 or 1e9. */
static bool parse_rate(const char *text, double *rate)
{
    Count whole = 0;
    bool is_count = count_parse(text, &whole);
    if (whole == COUNT_MAX)
        return false;

    if (is_count) {
        *rate = (double)whole;
    } else {
        char *end = NULL;
        *rate = g_ascii_strtod(text, &end);
        if (*end != '\0')
            return false;
    }
    return isfinite(*rate) && *rate > SLOWEST_RATE;
}

static bool count_calls(Cli *cli)
{
    if (cli_has(cli, OPT_TABLE))
        return REFUSE(cli, MSG_OPTION_NEEDS_PEGS, TEXT("option", options[OPT_TABLE].name));
    if (cli_has(cli, OPT_RATE))
        return REFUSE(cli, MSG_OPTION_NEEDS_PEGS, TEXT("option", options[OPT_RATE].name));

    Output *output = cli_open(cli, cli_output_path(cli));
    if (output == NULL)
        return false;

    g_autoptr(TextPool) pool = pool_new(cli_text_options(cli, output));
    if (cli->format == &json_format)
        call_totals_write_json(cli->trace, output->sink);
    else
        call_totals_write_text(pool, cli->trace, output->sink);
    return true;
}

static bool run(Cli *cli)
{
    if (!cli_record(cli))
        return false;
    if (!trace_has_pegs(cli->trace))
        return count_calls(cli);

    TotalsOptions totals = {.json = cli->format == &json_format, .table = cli_has(cli, OPT_TABLE)};
    const char *rate = cli_value(cli, OPT_RATE);
    if (rate != NULL && !parse_rate(rate, &totals.rate))
        return REFUSE(cli, MSG_NOT_A_RATE, TYPED("typed", rate));

    Output *output = cli_open(cli, cli_output_path(cli));
    if (output == NULL)
        return false;

    totals.text_options = cli_text_options(cli, output);
    return totals_export(&cli->run, &totals, output->sink, &cli->error);
}

const Command count_command = {
    .name = "count",
    .operands = "N|CALL",
    .summary = MSG_COUNT_SUMMARY,
    .examples = MSG_COUNT_EXAMPLES,
    .options = RUN_OPTIONS | CALL_OPTIONS | WITH(OPT_RATE) | WITH(OPT_TABLE),
    .unlisted = WITH(OPT_ALL) | WITH(OPT_ASCII),
    .formats = {&text_format, &json_format},
    .run = run,
};
