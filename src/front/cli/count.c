#include <math.h>

#include "front/cli/cli.h"
#include "front/text/totals.h"

/* A rate may be 1,000 or 2^20 like any count, or else 0.5 or 1e9. */
static bool read_rate(Cli *cli, double *rate)
{
    const char *text = cli_value(cli, OPT_RATE);
    Count whole = 0;
    char *end = NULL;
    if (text == NULL)
        return true;
    *rate = count_parse(text, &whole) ? (double)whole : g_ascii_strtod(text, &end);
    bool is_sensible = isfinite(*rate) && *rate > 1e-100 && whole != COUNT_MAX;
    return (is_sensible && (end == NULL || *end == '\0')) ||
           REFUSE(cli, MSG_NOT_A_RATE, TYPED("typed", text));
}

static bool run(Cli *cli)
{
    TotalsOptions totals = {.json = cli->format == &json_format,
                            .table = cli_value(cli, OPT_TABLE) != NULL};
    if (!cli_record(cli) || !read_rate(cli, &totals.rate))
        return false;
    Output *output = cli_open(cli, cli_output_path(cli));
    if (output == NULL)
        return false;
    totals.text_options = cli_text_options(cli, output);
    return totals_export(&cli->run, &totals, output->sink, &cli->error);
}

const Command count_command = {
    .name = "count",
    .operands = "N",
    .summary = MSG_COUNT_SUMMARY,
    .examples = MSG_COUNT_EXAMPLES,
    .options = RUN_OPTIONS | WITH(OPT_RATE) | WITH(OPT_TABLE),
    .formats = {&text_format, &json_format},
    .run = run,
};
