#include "lang/run/input.h"

#include <string.h>

#include "lang/run/ending.h"
#include "lang/run/guest/notes.h"
#include "lang/run/pattern.h"

static const char reads_input[] = "input\\b|\\bstdin\\b|System\\.in\\b|\\bcin\\b|\\barg[vs]\\s*\\[";
static const char not_a_number[] =
    "invalid literal for|could not convert string|NumberFormatException|invalid_argument";
static const char too_few_words[] = "to unpack|index out of range|IndexOutOfBounds";

static bool has_failed(const End *end)
{
    return end->kind == ENDED_CRASHED || end->kind == ENDED_TOO_DEEP;
}

/* Whether the line uses one of the variables that the pattern finds in the program. */
static bool uses_variable(const Build *build, const char *pattern, const char *line)
{
    g_auto(GStrv) variables = pattern_find_all(pattern, build->code);
    g_auto(GStrv) names = pattern_find_all("(\\w+)", line);
    for (char **name = names; *name != NULL; name++)
        if (g_strv_contains((const char *const *)variables, *name))
            return true;
    return false;
}

static bool uses_typed_words(const Build *build, const char *line)
{
    return pattern_is_in("\\bsplit\\s*\\(|input\\s*\\(", line) ||
           uses_variable(build, "\\b(\\w+)(?:\\[\\])? *=.*\\bsplit *\\(", line);
}

static bool lacks_its_argument(const Build *build, const End *end, const char *line)
{
    if (pattern_is_in("NameError|ReferenceError|TypeError", end->said))
        return false;

    /* JavaScript goes on with undefined, and fails somewhere else. */
    const char *pattern = build->toolchain->arguments_pattern;
    if (build->sources->language == DIALECT_JAVASCRIPT)
        return pattern_is_in(pattern, build->code);
    return uses_variable(build, pattern, line);
}

bool input_is_to_blame(const Build *build, const End *end, const char *argument)
{
    if (!has_failed(end))
        return false;

    const char *line = end_line_text(build, end);
    if (argument == NULL && lacks_its_argument(build, end, line))
        return true;
    if (pattern_is_in(not_a_number, end->said))
        return pattern_is_in(reads_input, build->code);
    if (pattern_is_in(too_few_words, end->said))
        return pattern_is_in(reads_input, build->code) && uses_typed_words(build, line);
    return pattern_is_in("\\beval\\s*\\(\\s*input\\b", line);
}

void input_follow_mark(const Build *build, GString *output, End *end)
{
    const char *mark = memmem(output->str, output->len, NO_INPUT_MARK, strlen(NO_INPUT_MARK));
    end->read_past_input = mark != NULL;
    if (mark == NULL)
        return;

    /* C and C++ go on with whatever the variable held. The other languages throw an error. */
    Dialect language = build->sources->language;
    bool goes_on = language == DIALECT_C || language == DIALECT_CPP;
    bool has_looped = end->kind == ENDED_OUT_OF_TIME || end->kind == ENDED_OUT_OF_ROOM ||
                      end->kind == ENDED_OUT_OF_MEMORY;
    if (has_looped || (goes_on && has_failed(end))) {
        *end = end_of_kind(ENDED_WANTING_INPUT);
        end->read_past_input = true;
    }

    if (end->kind == ENDED_WANTING_INPUT)
        g_string_truncate(output, (gsize)(mark - output->str));
    else
        g_string_erase(output, mark - output->str, strlen(NO_INPUT_MARK));
}
