/* Parses the command line with getopt_long, from the table of options. */
#include "front/cli/arguments.h"

#include <getopt.h>
#include <string.h>

/* What getopt_long returns, besides an option's letter. */
enum {
    CODE_END = -1,
    CODE_OPERAND = 1,
    CODE_VALUE_MISSING = ':',
    CODE_BAD_OPTION = '?', /* it is unknown, or has a value that it does not take */
    CODE_FIRST_LONG = 256, /* plus the option's id */
};

enum { NO_OPTION = -1 };

static void note_problem(Arguments *arguments, Message problem, const char *word)
{
    if (arguments->problem != MSG_NONE)
        return;

    arguments->problem = problem;
    arguments->bad_word = word;
}

static int option_with_code(int code)
{
    for (int id = 0; id < OPTION_COUNT; id++) {
        bool is_its_letter = options[id].letter != 0 && code == options[id].letter;
        if (is_its_letter || code == CODE_FIRST_LONG + id)
            return id;
    }
    return NO_OPTION;
}

/* getopt_long takes any unique start of a name. A script that used one would break on the day
 * that another option starts alike. */
static bool is_abbreviated(const char *word, const Option *option)
{
    if (!g_str_has_prefix(word, "--"))
        return false;

    const char *name = word + strlen("--");
    return strcspn(name, "=") != strlen(option->name);
}

static void take_word(Arguments *arguments, int code, const char *word)
{
    /* getopt_long takes -12 for two options, and so comes here twice with the same word. */
    bool is_negative_number = word[0] == '-' && g_ascii_isdigit(word[1]);
    if (code == CODE_OPERAND || is_negative_number) {
        if (!g_ptr_array_find(arguments->words, word, NULL))
            g_ptr_array_add(arguments->words, (void *)word);
        return;
    }

    bool is_mistake = code == CODE_BAD_OPTION || code == CODE_VALUE_MISSING;
    int id = option_with_code(is_mistake ? optopt : code);
    if (id == NO_OPTION || is_abbreviated(word, &options[id]))
        note_problem(arguments, MSG_UNKNOWN_OPTION, word);
    else if (code == CODE_VALUE_MISSING)
        note_problem(arguments, MSG_OPTION_NEEDS_VALUE, word);
    else if (code == CODE_BAD_OPTION)
        note_problem(arguments, MSG_OPTION_TAKES_NO_VALUE, word);
    else
        arguments->value[id] = options[id].value != NULL ? optarg : "";
}

Arguments arguments_parse(int argc, char **argv)
{
    struct option long_options[OPTION_COUNT + 1] = {{0}};
    g_autoptr(GString) letters = g_string_new("-:"); /* words in order, and no messages */
    for (int id = 0; id < OPTION_COUNT; id++) {
        bool has_value = options[id].value != NULL;
        long_options[id] = (struct option){.name = options[id].name,
                                           .has_arg = has_value ? required_argument : no_argument,
                                           .val = CODE_FIRST_LONG + id};
        if (options[id].letter != 0)
            g_string_append_printf(letters, "%c%s", options[id].letter, has_value ? ":" : "");
    }

    Arguments arguments = {.words = g_ptr_array_new()};
    for (;;) {
        const char *word = argv[optind];
        int code = getopt_long(argc, argv, letters->str, long_options, NULL);
        if (code == CODE_END)
            break;
        take_word(&arguments, code, word);
    }

    /* Whatever follows "--" is an operand. */
    for (int i = optind; i < argc; i++)
        g_ptr_array_add(arguments.words, argv[i]);
    return arguments;
}
