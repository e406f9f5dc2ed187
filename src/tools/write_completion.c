/* Prints the tables of commands and options as the shell function that completion.bash asks. */
#include <stdlib.h>

#include "course/lessons/course.h"
#include "front/cli/commands.h"
#include "hanoi/solvers/solver.h"

/* The words for a value or an operand as help shows it. <file> stands for the names of files. */
static char *completions_of(const char *shown)
{
    if (strstr(shown, "LESSON") != NULL) {
        g_auto(GStrv) names = course_names();
        g_autofree char *lessons = g_strjoinv(" ", names);
        return g_strconcat("<file> ", lessons, NULL);
    }

    if (strchr(shown, '|') != NULL)
        return g_strdelimit(g_strdup(shown), "|", ' ');
    if (strstr(shown, "FILE") != NULL)
        return g_strdup("<file>");
    return g_strdup("");
}

static void print_option_names(const char *command, OptionSet set)
{
    printf("    'options %s') echo '", command);
    for (OptionId id = 0; id < OPTION_COUNT; id++)
        if (option_is_in(id, set))
            printf(" --%s", options[id].name);
    puts("' ;;");
}

static void print_command(const Command *command)
{
    print_option_names(command->name, command_listed_options(command));

    /* A lesson may stand in place of N. */
    bool takes_size = command->operands[0] == 'N';
    g_autofree char *operands = completions_of(takes_size ? "LESSON" : command->operands);
    printf("    'operands %s') echo '%s' ;;\n", command->name, operands);

    printf("    'value --%s %s') echo '", options[OPT_FORMAT].name, command->name);
    for (const Format *const *format = command->formats; *format != NULL; format++)
        printf(" %s", (*format)->name);
    puts("' ;;");
}

static void print_values(OptionId id)
{
    const Option *option = &options[id];
    printf("    'value --%s '*", option->name);
    if (option->letter != 0)
        printf(" | 'value -%c '*", option->letter);

    g_autofree char *words = completions_of(option->value);
    printf(") echo '%s", words);
    if (id == OPT_SOLVER)
        for (const Solver *const *solver = solvers; *solver != NULL; solver++)
            printf(" %s", (*solver)->name);
    puts("' ;;");
}

int main(void)
{
    puts("# Bash completion for hanoi.\n\n_hanoi_words() {\n    case \"$*\" in");

    /* The first word: a command, or an option that needs none. */
    fputs("    'operands ' | 'operands help') echo 'help", stdout);
    for (const Command *const *command = commands; *command != NULL; command++)
        printf(" %s", (*command)->name);
    puts("' ;;");
    print_option_names("", WITH(OPT_LANG) | WITH(OPT_HELP) | WITH(OPT_VERSION));

    for (const Command *const *command = commands; *command != NULL; command++)
        print_command(*command);
    for (OptionId id = 0; id < OPTION_COUNT; id++)
        if (options[id].value != NULL)
            print_values(id);

    puts("    *) return 1 ;;\n    esac\n}\n");

    bool is_written = fflush(stdout) == 0 && !ferror(stdout);
    return is_written ? EXIT_SUCCESS : EXIT_FAILURE;
}
