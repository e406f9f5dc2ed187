/* `hanoi compare`: times recursion, a loop and an explicit stack on the same puzzle. */
#include "base/json_writer.h"
#include "front/cli/cli.h"
#include "front/cli/cli_output.h"
#include "front/cli/record.h"
#include "front/text/print.h"
#include "hanoi/explain/amounts.h"
#include "hanoi/solvers/race.h"

static bool made_same_moves(const RaceResult *results)
{
    for (int i = 1; i < RACER_COUNT; i++)
        if (results[i].moves != results[0].moves ||
            results[i].fingerprint != results[0].fingerprint)
            return false;
    return true;
}

static void write_json(int disks, const RaceResult *results, Sink *sink)
{
    enum { DIGITS_TIMED = 3 };
    for (const RaceResult *result = results; result < results + RACER_COUNT; result++) {
        g_autoptr(GString) json = g_string_new("{");
        json_put_text(json, "solver", result->solver);
        json_put_number(json, "disks", disks);
        json_put_count(json, "moves", result->moves);
        json_put_real(json, "seconds", result->seconds, DIGITS_TIMED);
        json_put_number(json, "peak", result->peak);
        json_put_flag(json, "estimated", disks > MOST_DISKS_RACED);
        json_put_flag(json, "same_moves", made_same_moves(results));
        json_close(json, '}');
        sink_line(sink, json->str);
    }
}

/* How each result is named, and what its peak is a count of. */
static const struct {
    Message name;
    Message peak;
} row_words[RACER_COUNT] = {
    {MSG_RACE_RECURSION, MSG_RACE_FRAMES},
    {MSG_RACE_LOOP, MSG_RACE_FRAMES},
    {MSG_RACE_STACK, MSG_RACE_TASKS},
};

static void write_text(TextPool *pool, int disks, const RaceResult *results, Sink *sink)
{
    g_autoptr(GPtrArray) cells = g_ptr_array_new();
    strings_add(cells, "");
    strings_add(cells, SAY(pool, MSG_TOTAL_MOVES));
    strings_add(cells, SAY(pool, MSG_TOTAL_TIME));
    strings_add(cells, SAY(pool, MSG_RACE_PEAK));

    for (int i = 0; i < RACER_COUNT; i++) {
        strings_add(cells, SAY(pool, row_words[i].name));
        strings_add(cells, pool_count(pool, results[i].moves));
        strings_add(cells, phrase_duration(pool, results[i].seconds));
        strings_add(cells, SAY(pool, row_words[i].peak, NUMBER("count", results[i].peak)));
    }
    print_table(cells, "lrll", 0, sink);

    const char *caveat = "";
    if (disks > MOST_DISKS_RACED)
        caveat = SAY(pool, MSG_RACE_ESTIMATED, NUMBER("limit", MOST_DISKS_RACED));
    Message verdict = made_same_moves(results) ? MSG_RACE_SAME : MSG_RACE_DIFFERENT;
    sink_text(sink, "\n");
    print_paragraph(pool, pool_then(pool, caveat, SAY(pool, verdict)), sink);
}

static bool run(Cli *cli)
{
    if (!cli_record(cli))
        return false;
    Output *output = cli_open(cli, cli_output_path(cli));
    if (output == NULL)
        return false;

    if (cli->run.puzzle.pegs > MIN_PEGS)
        return REFUSE(cli, MSG_RACE_NEEDS_THREE_PEGS);
    if (cli->run.program != NULL)
        cli_note(SAY(cli->pool, MSG_COMPARE_HAS_NO_CODE));

    RaceResult results[RACER_COUNT];
    int disks = cli->run.puzzle.disks;
    race(disks, results);

    if (cli->format == &json_format)
        write_json(disks, results, output->sink);
    else
        write_text(cli->pool, disks, results, output->sink);
    return true;
}

const Command compare_command = {
    .name = "compare",
    .operands = "N",
    .summary = MSG_COMPARE_SUMMARY,
    .examples = MSG_COMPARE_EXAMPLES,
    .options = WITH(OPT_DISKS) | WITH(OPT_PEGS) | WITH(OPT_FROM) | WITH(OPT_TO) | WITH(OPT_CODE) |
               WITH(OPT_FUNCTION),
    .unlisted = TERMINAL_OPTIONS | WITH(OPT_PEGS) | WITH(OPT_FROM) | WITH(OPT_TO) | WITH(OPT_CODE) |
                WITH(OPT_FUNCTION),
    .formats = {&text_format, &json_format},
    .run = run,
};
