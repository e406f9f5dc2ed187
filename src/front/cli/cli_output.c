/* Applies the command line's options to an output. */
#include "front/cli/cli_output.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "front/cli/option_values.h"

/* In the order of --color's choices. */
typedef enum { COLOUR_AUTO, COLOUR_ALWAYS, COLOUR_NEVER } ColourChoice;

const char *cli_output_path(const Cli *cli)
{
    const char *path = cli_value(cli, OPT_OUTPUT);
    bool is_stdout = g_strcmp0(path, "-") == 0;
    return is_stdout ? NULL : path;
}

static bool stat_input(const char *name, struct stat *status)
{
    if (strcmp(name, "-") == 0)
        return fstat(STDIN_FILENO, status) == 0;
    return stat(name, status) == 0;
}

static bool is_input(const Cli *cli, const char *path)
{
    struct stat output;
    if (stat(path, &output) != 0)
        return false;

    for (guint i = 0; i < cli->inputs->len; i++) {
        struct stat input;
        if (stat_input(cli->inputs->pdata[i], &input) && is_same_file(&input, &output))
            return true;
    }
    return false;
}

static NewFile describe_new_file(const Cli *cli, const char *path)
{
    const Format *format = cli->format;
    NewFile new_file = {
        .is_named = g_strcmp0(path, cli_output_path(cli)) == 0,
        .is_forced = cli_has(cli, OPT_FORCE),
        .is_for_editing = format->is_for_editing,
        .signature = format->signature,
    };

    /* Without a signature to go by, the name is all that says what the old file is. */
    if (format->signature == NO_SIGNATURE && path_is_unusual(format, path))
        new_file.is_for_editing = true;
    return new_file;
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
    output->new_file = describe_new_file(cli, path);
    return output;
}

static bool environment_allows_colour(void)
{
    const char *no_colour = getenv("NO_COLOR");
    if (no_colour != NULL && *no_colour != '\0')
        return false;

    const char *terminal = getenv("TERM");
    return terminal != NULL && strcmp(terminal, "dumb") != 0;
}

static bool uses_colour(const Cli *cli, const Output *output)
{
    if (cli->format != &text_format)
        return false;

    ColourChoice choice = (ColourChoice)cli_choice(cli, OPT_COLOR, COLOUR_AUTO);
    if (choice == COLOUR_AUTO)
        return output->destination == TO_TERMINAL && environment_allows_colour();
    return choice == COLOUR_ALWAYS;
}

TextOptions cli_text_options(const Cli *cli, const Output *output)
{
    TextOptions text_options = cli->pool->text_options;
    text_options.colour = uses_colour(cli, output);
    return text_options;
}

PictureFormat cli_picture_format(const Cli *cli)
{
    if (cli->format == &dot_format)
        return PICTURE_DOT;
    if (cli->format == &svg_format)
        return PICTURE_SVG;
    if (cli->format == &png_format)
        return PICTURE_PNG;
    return PICTURE_PDF;
}
