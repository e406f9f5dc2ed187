/* From the text of an option to a choice, a number or a place in the trace. */
#include "front/cli/option_values.h"

#include <string.h>

#include "base/limits.h"
#include "base/text.h"
#include "trace/walk.h"

int cli_choice(const Cli *cli, OptionId id, int fallback)
{
    if (!cli_has(cli, id))
        return fallback;

    g_autofree char *typed = text_fold(cli_value(cli, id));
    g_auto(GStrv) choices = g_strsplit(options[id].value, "|", -1);
    for (int i = 0; choices[i] != NULL; i++)
        if (strcmp(choices[i], typed) == 0)
            return i;
    return NOT_A_CHOICE;
}

bool cli_not_both(Cli *cli, OptionId first, OptionId second)
{
    if (cli_has(cli, first) && cli_has(cli, second))
        return REFUSE(cli, MSG_OPTIONS_CLASH, TEXT("first", options[first].name),
                      TEXT("second", options[second].name));
    return true;
}

bool cli_count(Cli *cli, OptionId id, Count *count)
{
    const char *text = cli_value(cli, id);
    if (text == NULL)
        return true;

    bool is_number = count_parse(text, count);
    if (is_number && *count > 0)
        return true;

    Message problem = id == OPT_DEPTH ? MSG_NOT_A_DEPTH : MSG_NOT_A_POSITIVE_NUMBER;
    return REFUSE(cli, problem, TEXT("option", options[id].name), TYPED("typed", text));
}

static bool read_depth(Cli *cli, OptionId id, int *depth)
{
    enum { BEYOND_ANY_STACK = MAX_STACK_DEPTH + 2 }; /* greater depths all mean the same */
    if (!cli_has(cli, id))
        return true;

    Count number = 0;
    if (!cli_count(cli, id, &number))
        return false;

    *depth = (int)MIN(number, BEYOND_ANY_STACK);
    return true;
}

bool cli_depth(Cli *cli, int *depth)
{
    if (g_strcmp0(cli_value(cli, OPT_DEPTH), "all") == 0) {
        *depth = NO_FOLDING;
        return true;
    }
    return read_depth(cli, OPT_DEPTH, depth);
}

bool cli_blank_from(Cli *cli, int *depth)
{
    enum { BELOW_FIRST_CALL = 2 }; /* the first call is what a student starts from */
    if (cli_has(cli, OPT_BLANK))
        *depth = BELOW_FIRST_CALL;
    return read_depth(cli, OPT_BLANK_FROM, depth);
}

bool cli_root(Cli *cli, Count *call)
{
    if (!cli_has(cli, OPT_ROOT))
        return true;
    return call_parse(cli->trace, cli_value(cli, OPT_ROOT), call, &cli->error);
}

bool cli_range(Cli *cli, Range *range)
{
    if (!cli_has(cli, OPT_RANGE))
        return true;
    return range_parse(cli->trace, cli_value(cli, OPT_RANGE), range, &cli->error);
}

bool cli_moments(Cli *cli, Range *range)
{
    if (!cli_not_both(cli, OPT_AT, OPT_RANGE))
        return false;

    Position position = {UNIT_STEPS, 0};
    if (cli_has(cli, OPT_AT)) {
        if (!position_parse(cli->trace, cli_value(cli, OPT_AT), &position, &cli->error))
            return false;
    }
    Count step = position_step(cli->trace, position);
    *range = (Range){
        .unit = UNIT_STEPS, .first = step, .last = step, .first_step = step, .last_step = step};

    if (!cli_range(cli, range))
        return false;
    if (range_length(*range) == 0)
        return REFUSE(cli, MSG_RANGE_EMPTY);
    return true;
}
