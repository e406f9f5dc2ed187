#include "front/cli/help.h"

#include "base/text.h"
#include "front/text/print.h"

/* A term, and its meaning in a column of its own. A long term takes a line to itself. */
static void write_definition(const char *term, const char *meaning, int column, Sink *sink)
{
    g_auto(GStrv) lines = text_wrap(meaning, TEXT_COLUMNS - column);
    g_autoptr(GString) margin = g_string_new("  ");
    g_string_append(margin, term);
    if (text_width(margin->str) + 2 > column) {
        sink_line(sink, margin->str);
        g_string_truncate(margin, 0);
    }
    for (char **line = lines; *line != NULL; line++) {
        text_append_padded(margin, "", column - text_width(margin->str));
        sink_text(sink, margin->str);
        sink_line(sink, *line);
        g_string_truncate(margin, 0);
    }
}

static void write_heading(const Cli *cli, Message heading, Sink *sink)
{
    sink_text(sink, "\n");
    sink_line(sink, SAY(cli->pool, heading));
}

static void write_examples(const Cli *cli, Message examples, Sink *sink)
{
    enum { COLUMN = 42 };
    write_heading(cli, MSG_HEADING_EXAMPLES, sink);
    g_auto(GStrv) lines = g_strsplit(SAY(cli->pool, examples), "\n", -1);
    for (char **line = lines; *line != NULL; line++) {
        g_auto(GStrv) parts = g_strsplit(*line, " # ", 2);
        write_definition(parts[0], parts[1] != NULL ? parts[1] : "", COLUMN, sink);
    }
}

const char *option_term(TextPool *pool, const Option *option)
{
    const char *letter = option->letter != 0 ? pool_printf(pool, "-%c, ", option->letter) : "";
    return pool_printf(pool, "%s--%s%s%s", letter, option->name, option->value ? " " : "",
                       option->value ? option->value : "");
}

const char *option_meaning(TextPool *pool, const Option *option, const char *formats)
{
    g_autofree char *kinds = question_kind_names(false);
    return SAY(pool, option->help, TEXT("formats", formats), TEXT("kinds", kinds));
}

static void write_options(const Cli *cli, Message heading, OptionSet set, Sink *sink)
{
    enum { COLUMN = 25 };
    if (set != 0)
        write_heading(cli, heading, sink);
    for (int id = 0; id < OPTION_COUNT; id++)
        if ((set & WITH(id)) != 0)
            write_definition(option_term(cli->pool, &options[id]),
                             option_meaning(cli->pool, &options[id], cli_format_names(cli)), COLUMN,
                             sink);
}

static void write_command_help(const Cli *cli, Sink *sink)
{
    const Command *command = cli->command;
    print_paragraph(cli->pool,
                    SAY(cli->pool, MSG_USAGE, TEXT("command", command->name),
                        TEXT("operands", command->operands), PHRASE("summary", command->summary)),
                    sink);
    write_examples(cli, command->examples, sink);
    write_options(cli, MSG_HEADING_OPTIONS, command->options & ~RUN_OPTIONS, sink);
    write_options(cli, MSG_HEADING_RUN_OPTIONS, command->options & RUN_OPTIONS, sink);
    write_options(cli, MSG_HEADING_OUTPUT_OPTIONS, COMMON_OPTIONS, sink);
}

static void write_overview(const Cli *cli, Sink *sink)
{
    enum { COLUMN = 22 };
    print_paragraph(cli->pool, SAY(cli->pool, MSG_OVERVIEW), sink);
    write_examples(cli, MSG_OVERVIEW_EXAMPLES, sink);
    write_heading(cli, MSG_HEADING_COMMANDS, sink);
    for (const Command *const *command = commands; *command != NULL; command++)
        write_definition(pool_printf(cli->pool, "%s %s", (*command)->name, (*command)->operands),
                         SAY(cli->pool, (*command)->summary), COLUMN, sink);
    sink_text(sink, "\n");
    print_paragraph(cli->pool, SAY(cli->pool, MSG_OVERVIEW_FOOT), sink);
}

void help_write(const Cli *cli, Sink *sink)
{
    if (cli->command != NULL)
        write_command_help(cli, sink);
    else
        write_overview(cli, sink);
}
