/* Prints the part of the man page that comes from the tables of commands and options. */
#include "front/cli/help.h"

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
        else if (character > '~')
            printf("\\[u%04X]", character);
        else
            printf("%c%s", *text, character == '\n' ? "\\&" : "");
    }
}

/* The \& keeps a leading dot from being read as a request. */
static void print_line(const char *font, const char *text)
{
    printf("\\&\\f%s", font);
    print_escaped(text);
    puts("\\fR");
}

static void print_definition(const char *term, const char *meaning)
{
    puts(".TP");
    print_line("B", term);
    print_line("R", meaning);
}

static void print_examples(TextPool *pool, Message examples)
{
    g_auto(GStrv) lines = g_strsplit(SAY(pool, examples), "\n", -1);
    for (char **line = lines; *line != NULL; line++) {
        g_auto(GStrv) parts = g_strsplit(*line, " # ", 2);
        print_definition(parts[0], parts[1] != NULL ? parts[1] : "");
    }
}

static void print_options(TextPool *pool, const char *heading, OptionSet set)
{
    printf(".SH %s\n", heading);
    for (int id = 0; id < OPTION_COUNT; id++)
        if ((set & WITH(id)) != 0)
            print_definition(option_term(pool, &options[id]),
                             option_meaning(pool, &options[id], "the command's formats"));
}

static void print_option_names(TextPool *pool, OptionSet set)
{
    const char *names[OPTION_COUNT + 1];
    int count = 0;
    if ((set & RUN_OPTIONS) == RUN_OPTIONS) {
        names[count++] = "the run options";
        set &= ~RUN_OPTIONS;
    }
    for (int id = 0; id < OPTION_COUNT; id++)
        if ((set & WITH(id)) != 0)
            names[count++] = pool_printf(pool, "--%s", options[id].name);
    if (count > 0)
        print_line("R", pool_printf(pool, "Takes %s.", pool_list(pool, names, count)));
}

static void print_command(TextPool *pool, const Command *command)
{
    printf(".SS \"hanoi %s %s\"\n", command->name, command->operands);
    print_line("R", SAY(pool, command->summary));
    puts(".PP");
    print_option_names(pool, command->options);
    const char *formats = cli_format_names(&(Cli){.command = command, .pool = pool});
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
    print_options(pool, "OPTIONS OF SOME COMMANDS", ~(RUN_OPTIONS | COMMON_OPTIONS));
    print_options(pool, "OPTIONS OF EVERY COMMAND", COMMON_OPTIONS);
    return fflush(stdout) != 0 || ferror(stdout);
}
