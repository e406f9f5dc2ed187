/* Prints the part of the man page that comes from the tables of commands and options. */
#include <stdlib.h>

#include "front/cli/commands.h"
#include "front/cli/help.h"

#define OF_EVERY_COMMAND (COMMON_OPTIONS & ~TERMINAL_OPTIONS)

/* In roff, \& is nothing, and so keeps a dot at the start of a line from being a request. */
static void print_escaped(const char *text)
{
    for (; *text != '\0'; text = g_utf8_next_char(text)) {
        gunichar character = g_utf8_get_char(text);
        if (character == '-')
            fputs("\\-", stdout);
        else if (character == '\'')
            fputs("\\(aq", stdout);
        else if (character == '\\')
            fputs("\\e", stdout);
        else if (character == '^')
            fputs("\\(ha", stdout);
        else if (character == '\n')
            fputs("\n\\&", stdout);
        else if (character > '~')
            printf("\\[u%04X]", character);
        else
            putchar(*text);
    }
}

/* The font is R for roman or B for bold. */
static void print_line(const char *font, const char *text)
{
    printf("\\&\\f%s", font);
    print_escaped(text);
    puts("\\fR");
}

static void print_definition(Definition definition)
{
    puts(".TP");
    print_line("B", definition.term);
    print_line("R", definition.meaning);
}

static void print_examples(TextPool *pool, Message examples)
{
    g_autoptr(GArray) definitions = example_definitions(pool, examples);
    for (guint i = 0; i < definitions->len; i++)
        print_definition(g_array_index(definitions, Definition, i));
}

static void print_options(TextPool *pool, const char *heading, OptionSet set)
{
    printf(".SH %s\n", heading);
    for (OptionId id = 0; id < OPTION_COUNT; id++)
        if (option_is_in(id, set))
            print_definition(option_definition(pool, &options[id], "the command's formats"));
}

static void print_option_names(TextPool *pool, OptionSet set)
{
    if (set == 0)
        return;

    g_autoptr(GPtrArray) names = g_ptr_array_new();
    if ((set & RUN_OPTIONS) == RUN_OPTIONS) {
        strings_add(names, "the run options");
        set &= ~RUN_OPTIONS;
    }
    for (OptionId id = 0; id < OPTION_COUNT; id++)
        if (option_is_in(id, set))
            strings_add(names, pool_printf(pool, "--%s", options[id].name));

    const char *list = pool_list_strings(pool, names);
    print_line("R", pool_printf(pool, "Takes %s.", list));
}

static void print_command(TextPool *pool, const Command *command)
{
    printf(".SS \"hanoi %s %s\"\n", command->name, command->operands);
    print_line("R", SAY(pool, command->summary));

    puts(".PP");
    print_option_names(pool, command_listed_options(command) & ~OF_EVERY_COMMAND);
    const char *formats = command_format_names(pool, command);
    print_line("R", pool_printf(pool, "Formats: %s.", formats));

    print_examples(pool, command->examples);
}

int main(void)
{
    g_autoptr(TextPool) pool = pool_new((TextOptions){.language = HANOI_ENGLISH});
    puts(".TH HANOI 1 \"\" \"hanoi " HANOI_VERSION "\" \"User Commands\"\n"
         ".nh\n"
         ".ad l\n"
         ".SH NAME\n"
         "hanoi \\- teach recursion with the Tower of Hanoi\n"
         ".SH SYNOPSIS\n"
         "\\fBhanoi\\fR \\fICOMMAND\\fR [\\fIN\\fR] [\\fIOPTION\\fR]...\n"
         ".SH DESCRIPTION");
    print_line("R", SAY(pool, MSG_OVERVIEW));
    puts(".PP");
    print_line("R", SAY(pool, MSG_OVERVIEW_FOOT));

    puts(".SH COMMANDS");
    for (const Command *const *command = commands; *command != NULL; command++)
        print_command(pool, *command);

    print_options(pool, "RUN OPTIONS", RUN_OPTIONS);
    print_options(pool, "OPTIONS OF SOME COMMANDS", ~(RUN_OPTIONS | OF_EVERY_COMMAND));
    print_options(pool, "OPTIONS OF EVERY COMMAND", OF_EVERY_COMMAND);

    bool is_written = fflush(stdout) == 0 && !ferror(stdout);
    return is_written ? EXIT_SUCCESS : EXIT_FAILURE;
}
