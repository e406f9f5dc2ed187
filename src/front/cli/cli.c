#include "front/cli/cli.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"
#include "front/cli/signals.h"
#include "front/terminal/terminal.h"
#include "hanoi/puzzle/solution.h"
#include "trace/walk.h"

const char *cli_operand(const Cli *cli)
{
    return cli->arguments.words->len > 1 ? cli->arguments.words->pdata[1] : NULL;
}

int cli_choice(const Cli *cli, OptionId id, int fallback)
{
    if (cli_value(cli, id) == NULL)
        return fallback;
    g_autofree char *typed = text_fold(cli_value(cli, id));
    g_auto(GStrv) choices = g_strsplit(options[id].value, "|", -1);
    for (int i = 0; choices[i] != NULL; i++)
        if (strcmp(choices[i], typed) == 0)
            return i;
    return -1;
}

bool cli_count(Cli *cli, OptionId id, Count *count)
{
    const char *text = cli_value(cli, id);
    if (text == NULL || (count_parse(text, count) && *count > 0))
        return true;
    return REFUSE(cli, id == OPT_DEPTH ? MSG_NOT_A_DEPTH : MSG_NOT_A_POSITIVE_NUMBER,
                  TEXT("option", options[id].name), TYPED("typed", text));
}

/* All depths beyond the deepest stack mean the same. */
static bool read_depth(Cli *cli, OptionId id, int *depth)
{
    Count number = 0;
    if (!cli_count(cli, id, &number))
        return false;
    if (number > 0)
        *depth = (int)MIN(number, MAX_STACK_DEPTH + 2);
    return true;
}

bool cli_depth(Cli *cli, int *depth)
{
    if (g_strcmp0(cli_value(cli, OPT_DEPTH), "all") != 0)
        return read_depth(cli, OPT_DEPTH, depth);
    *depth = NO_FOLDING;
    return true;
}

bool cli_blank_from(Cli *cli, int *depth)
{
    if (cli_value(cli, OPT_BLANK) != NULL)
        *depth = 2; /* the first call is what a student starts from */
    return read_depth(cli, OPT_BLANK_FROM, depth);
}

bool cli_root(Cli *cli, Count *call)
{
    const char *text = cli_value(cli, OPT_ROOT);
    return text == NULL || call_parse(cli->trace, text, call, &cli->error);
}

bool cli_range(Cli *cli, Range *range)
{
    const char *text = cli_value(cli, OPT_RANGE);
    return text == NULL || range_parse(cli->trace, text, range, &cli->error);
}

bool cli_moments(Cli *cli, Range *range)
{
    const char *at = cli_value(cli, OPT_AT);
    Position position = {UNIT_STEPS, 0};
    if (!cli_not_both(cli, OPT_AT, OPT_RANGE) ||
        (at != NULL && !position_parse(cli->trace, at, &position, &cli->error)))
        return false;
    Count step = position_step(cli->trace, position);
    *range = (Range){UNIT_STEPS, step, step, step, step};
    return cli_range(cli, range) && (range_length(*range) > 0 || REFUSE(cli, MSG_RANGE_EMPTY));
}

bool cli_not_both(Cli *cli, OptionId first, OptionId second)
{
    return cli_value(cli, first) == NULL || cli_value(cli, second) == NULL ||
           REFUSE(cli, MSG_OPTIONS_CLASH, TEXT("first", options[first].name),
                  TEXT("second", options[second].name));
}

const char *cli_output_path(const Cli *cli)
{
    const char *path = cli_value(cli, OPT_OUTPUT);
    return g_strcmp0(path, "-") == 0 ? NULL : path;
}

static bool is_input(const Cli *cli, const char *path)
{
    struct stat input;
    struct stat output;
    for (guint i = 0; i < cli->inputs->len && stat(path, &output) == 0; i++) {
        const char *name = cli->inputs->pdata[i];
        bool is_known =
            (strcmp(name, "-") == 0 ? fstat(STDIN_FILENO, &input) : stat(name, &input)) == 0;
        if (is_known && input.st_dev == output.st_dev && input.st_ino == output.st_ino)
            return true;
    }
    return false;
}

static Claim claim_for(const Cli *cli, const char *path)
{
    const Format *format = cli->format;
    Claim claim = {
        .is_named = g_strcmp0(path, cli_output_path(cli)) == 0,
        .is_forced = cli_value(cli, OPT_FORCE) != NULL,
        .is_for_editing = format->is_for_editing,
        .seal = format->seal,
    };

    /* Without a seal to go by, the name is all that says what the old file is. */
    if (format->seal == NO_SEAL && path_is_unusual(format, path))
        claim.is_for_editing = true;
    return claim;
}

Output *cli_open(Cli *cli, const char *path)
{
    Output *output = output_open(path, &cli->error);
    if (output == NULL)
        return NULL;

    if (output->destination == TO_TERMINAL && cli->format->is_binary) {
        REFUSE(cli, MSG_BINARY_TO_TERMINAL, TEXT("format", cli->format->name));
        return NULL;
    }
    if (!output_is_file(output))
        return output;

    if (is_input(cli, path)) {
        REFUSE(cli, MSG_INPUT_IS_OUTPUT, TYPED("path", path));
        return NULL;
    }
    output->claim = claim_for(cli, path);
    return output;
}

TextOptions cli_text_options(const Cli *cli, const Output *output)
{
    enum { AUTO, ALWAYS };
    const char *no_colour = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    bool suits_colour = output->destination == TO_TERMINAL && (!no_colour || *no_colour == '\0') &&
                        terminal != NULL && strcmp(terminal, "dumb") != 0;
    int choice = cli_choice(cli, OPT_COLOR, AUTO);
    TextOptions text_options = cli->pool->text_options;
    text_options.colour =
        cli->format == &text_format && (choice == ALWAYS || (choice == AUTO && suits_colour));
    return text_options;
}

static bool suits_screen(const Cli *cli, const Output *output)
{
    return cli->format == &text_format && cli_value(cli, OPT_PLAIN) == NULL &&
           output->path == NULL && output->destination == TO_TERMINAL && isatty(STDIN_FILENO) &&
           terminal_is_capable();
}

TextOptions cli_screen_text_options(const Cli *cli)
{
    TextOptions text_options = cli->pool->text_options;
    if (!terminal_is_unicode())
        text_options.ascii = true;
    return text_options;
}

bool cli_open_screen(const Cli *cli, const Output *output)
{
    if (!suits_screen(cli, output))
        return false;

    signals_end_screen();
    if (terminal_open(cli_text_options(cli, output).colour))
        return true;

    signals_obey();
    return false;
}

GraphFormat cli_graph_format(const Cli *cli)
{
    if (cli->format == &dot_format)
        return GRAPH_DOT;
    if (cli->format == &svg_format)
        return GRAPH_SVG;
    return cli->format == &png_format ? GRAPH_PNG : GRAPH_PDF;
}

void cli_note(const char *text)
{
    fprintf(stderr, "hanoi: %s\n", text);
}

const char *cli_format_names(const Cli *cli)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (const Format *const *format = cli->command->formats; *format != NULL; format++)
        strings_add(names, (*format)->name);
    return pool_join(cli->pool, ", ", names);
}
