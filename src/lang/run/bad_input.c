/* Looks at a failure, and at the line where it happened, for signs of input that did not fit. */
#include "lang/run/bad_input.h"

#include <string.h>

#include "lang/run/diagnose.h"
#include "lang/run/guest/notes.h"
#include "lang/run/regex.h"

static const char reads_input[] = "input\\b|\\bstdin\\b|System\\.in\\b|\\bcin\\b|\\barg[vs]\\s*\\[";
static const char not_a_number[] =
    "invalid literal for|could not convert string|NumberFormatException|invalid_argument";
static const char too_few_words[] = "to unpack|index out of range|IndexOutOfBounds";
static const char splits_or_reads[] = "\\bsplit\\s*\\(|input\\s*\\(";
static const char variable_from_split[] = "\\b(\\w+)(?:\\[\\])? *=.*\\bsplit *\\(";
static const char evaluates_input[] = "\\beval\\s*\\(\\s*input\\b";

/* Whether the line uses one of the variables that the pattern finds in the program. */
static bool uses_variable(const Build *build, const char *pattern, const char *line)
{
    g_auto(GStrv) variables = regex_find_all(pattern, build->code);
    g_auto(GStrv) names = regex_find_all("(\\w+)", line);

    for (char **name = names; *name != NULL; name++)
        if (g_strv_contains((const char *const *)variables, *name))
            return true;
    return false;
}

static bool uses_typed_words(const Build *build, const char *line)
{
    return regex_is_in(splits_or_reads, line) || uses_variable(build, variable_from_split, line);
}

static bool lacks_its_argument(const Build *build, const End *end, const char *line)
{
    if (regex_is_in("NameError|ReferenceError|TypeError", end->message))
        return false;

    /* JavaScript goes on with undefined, and fails somewhere else. */
    const char *pattern = build->toolchain->arguments_pattern;
    if (build->sources->language == DIALECT_JAVASCRIPT)
        return regex_is_in(pattern, build->code);
    return uses_variable(build, pattern, line);
}

bool input_is_to_blame(const Build *build, const End *end, const char *argument)
{
    if (!end_is_crash(end))
        return false;

    const char *line = end_line_text(build, end);
    if (argument == NULL && lacks_its_argument(build, end, line))
        return true;

    if (regex_is_in(not_a_number, end->message))
        return regex_is_in(reads_input, build->code);
    if (regex_is_in(too_few_words, end->message))
        return regex_is_in(reads_input, build->code) && uses_typed_words(build, line);
    return regex_is_in(evaluates_input, line);
}

void follow_no_input_mark(const Build *build, GString *output, End *end)
{
    const char *mark = memmem(output->str, output->len, NO_INPUT_MARK, strlen(NO_INPUT_MARK));
    if (mark == NULL)
        return;

    /* C and C++ go on with whatever the variable held. The other languages throw an error. */
    Dialect language = build->sources->language;
    bool goes_on = language == DIALECT_C || language == DIALECT_CPP;
    bool has_looped = end->kind == ENDED_OUT_OF_TIME || end->kind == ENDED_OUT_OF_ROOM ||
                      end->kind == ENDED_OUT_OF_MEMORY;
    if (has_looped || (goes_on && end_is_crash(end)))
        *end = end_of_kind(ENDED_WANTING_INPUT);

    if (end->kind == ENDED_WANTING_INPUT)
        g_string_truncate(output, (gsize)(mark - output->str));
    else
        g_string_erase(output, mark - output->str, strlen(NO_INPUT_MARK));
}
