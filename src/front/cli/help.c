/* Lays out help from the tables of commands and options. */
#include "front/cli/help.h"

#include "base/text.h"
#include "front/cli/commands.h"
#include "front/text/print.h"

/* Where the meanings start in each kind of list. */
enum { COMMAND_COLUMN = 22, OPTION_COLUMN = 25, EXAMPLE_COLUMN = 42 };

Definition option_definition(TextPool *pool, const Option *option, const char *formats)
{
    const char *term = pool_printf(pool, "--%s", option->name);
    if (option->letter != 0)
        term = pool_printf(pool, "-%c, %s", option->letter, term);
    if (option->value != NULL)
        term = pool_printf(pool, "%s %s", term, option->value);

    g_autofree char *kinds = question_kind_names(false);
    const char *meaning = SAY(pool, option->help, TEXT("formats", formats), TEXT("kinds", kinds));
    return (Definition){term, meaning};
}

GArray *example_definitions(TextPool *pool, Message examples)
{
    GArray *definitions = g_array_new(FALSE, FALSE, sizeof(Definition));
    g_auto(GStrv) lines = g_strsplit(SAY(pool, examples), "\n", -1);
    for (char **line = lines; *line != NULL; line++) {
        g_auto(GStrv) halves = g_strsplit(*line, " # ", 2);
        Definition example = {.term = pool_printf(pool, "%s", halves[0]), .meaning = ""};
        if (halves[1] != NULL)
            example.meaning = pool_printf(pool, "%s", halves[1]);
        g_array_append_val(definitions, example);
    }
    return definitions;
}

/* A term, and its meaning in a column of its own. A long term takes a line to itself. */
static void write_definition(Definition definition, int column, Sink *sink)
{
    enum { LEAST_GAP = 2 };
    g_autoptr(GString) margin = g_string_new("  ");
    g_string_append(margin, definition.term);
    if (text_width(margin->str) + LEAST_GAP > column) {
        sink_line(sink, margin->str);
        g_string_truncate(margin, 0);
    }

    g_auto(GStrv) lines = text_wrap(definition.meaning, TEXT_COLUMNS - column);
    for (char **line = lines; *line != NULL; line++) {
        text_append_padded(margin, "", column - text_width(margin->str));
        sink_text(sink, margin->str);
        sink_line(sink, *line);
        g_string_truncate(margin, 0);
    }
}

static void write_heading(TextPool *pool, Message heading, Sink *sink)
{
    sink_text(sink, "\n");
    sink_line(sink, SAY(pool, heading));
}

static void write_examples(TextPool *pool, Message examples, Sink *sink)
{
    write_heading(pool, MSG_HEADING_EXAMPLES, sink);

    g_autoptr(GArray) definitions = example_definitions(pool, examples);
    for (guint i = 0; i < definitions->len; i++)
        write_definition(g_array_index(definitions, Definition, i), EXAMPLE_COLUMN, sink);
}

static void write_options(TextPool *pool, Message heading, OptionSet set, const char *formats,
                          Sink *sink)
{
    if (set == 0)
        return;

    write_heading(pool, heading, sink);
    for (OptionId id = 0; id < OPTION_COUNT; id++)
        if (option_is_in(id, set))
            write_definition(option_definition(pool, &options[id], formats), OPTION_COLUMN, sink);
}

static void write_command_help(TextPool *pool, const Command *command, Sink *sink)
{
    const char *usage =
        SAY(pool, MSG_USAGE, TEXT("command", command->name), TEXT("operands", command->operands),
            PHRASE("summary", command->summary));
    print_paragraph(pool, usage, sink);
    write_examples(pool, command->examples, sink);

    const char *formats = command_format_names(pool, command);
    OptionSet listed = command_listed_options(command);
    OptionSet own = listed & ~(RUN_OPTIONS | CALL_OPTIONS | COMMON_OPTIONS);
    OptionSet of_run = listed & (RUN_OPTIONS | CALL_OPTIONS) & ~PROGRAM_OPTIONS;

    write_options(pool, MSG_HEADING_OPTIONS, own, formats, sink);
    write_options(pool, MSG_HEADING_RUN_OPTIONS, of_run, formats, sink);
    write_options(pool, MSG_HEADING_PROGRAM_OPTIONS, listed & PROGRAM_OPTIONS, formats, sink);
    write_options(pool, MSG_HEADING_OUTPUT_OPTIONS, listed & COMMON_OPTIONS, formats, sink);
}

static void write_overview(TextPool *pool, Sink *sink)
{
    print_paragraph(pool, SAY(pool, MSG_OVERVIEW), sink);
    write_examples(pool, MSG_OVERVIEW_EXAMPLES, sink);

    write_heading(pool, MSG_HEADING_COMMANDS, sink);
    for (const Command *const *command = commands; *command != NULL; command++) {
        Definition definition = {
            .term = pool_printf(pool, "%s %s", (*command)->name, (*command)->operands),
            .meaning = SAY(pool, (*command)->summary),
        };
        write_definition(definition, COMMAND_COLUMN, sink);
    }

    sink_text(sink, "\n");
    print_paragraph(pool, SAY(pool, MSG_OVERVIEW_FOOT), sink);
}

void help_write(TextPool *pool, const Command *command, Sink *sink)
{
    if (command != NULL)
        write_command_help(pool, command, sink);
    else
        write_overview(pool, sink);
}
