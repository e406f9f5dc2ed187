/* For "gcd(a=__, b=__)" a student may type "18 12", "18, 12", "b=12 a=18" or "gcd(18, 12)". */
#include "course/questions/typed_values.h"

#include <string.h>

#include "base/text.h"
#include "course/questions/typed_number.h"
#include "explain/values.h"

/* A string in quotes, for a regular expression. */
#define QUOTED "\"[^\"]*\"|'[^']*'|“[^”]*”|‘[^’]*’"

static bool is_number(const char *text)
{
    return g_regex_match_simple("^-?[0-9]+(\\.[0-9]+)?$", text, 0, 0);
}

/* The text between its quotes, or else all of it. The caller g_frees it. */
static char *without_quotes(const char *text)
{
    if (!g_regex_match_simple("^(" QUOTED ")$", text, 0, 0))
        return g_strdup(text);
    return g_utf8_substring(text, 1, g_utf8_strlen(text, -1) - 1);
}

/* "5 2" and "5、2" become "5,2". The caller g_frees it. */
static char *with_commas(const char *text)
{
    static const char between_items[] =
        "(?:" QUOTED ")(*SKIP)(*FAIL)|、|(?<=[\\w\"'\\])}]) +(?=[-\\w\"'[({])";
    g_autoptr(GRegex) regex = g_regex_new(between_items, 0, 0, NULL);
    return g_regex_replace_literal(regex, text, -1, 0, ",", 0, NULL);
}

bool typed_value_is(const char *typed, const char *value)
{
    g_autofree char *narrow = text_narrow(value);
    g_autofree char *typed_inside = without_quotes(typed);
    g_autofree char *value_inside = without_quotes(narrow);
    if (strcmp(typed_inside, value_inside) == 0)
        return true;

    g_autofree char *typed_items = with_commas(typed);
    g_autofree char *value_items = with_commas(narrow);
    return value_matches(typed_items, value_items);
}

/* The first group of a regular expression; or the whole text, if that does not match. */
static const char *group_of(TextPool *pool, const char *pattern, const char *text)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(regex, text, 0, &match))
        return text;
    return pool_keep(pool, g_strstrip(g_match_info_fetch(match, 1)));
}

/* Splits at the commas and spaces that are outside all brackets and quotes. A name stays with the
 * value after its "=". */
static GPtrArray *split_arguments(TextPool *pool, const char *text)
{
    static const char argument[] = "(?:\\w+ *= *)?(?:" QUOTED "|"
                                   "([[({](?:" QUOTED "|[^][(){}]|(?1))*+[])}])|[^ ,、])++";
    g_autoptr(GRegex) regex = g_regex_new(argument, 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    GPtrArray *arguments = g_ptr_array_new();
    for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL))
        strings_add(arguments, pool_keep(pool, g_match_info_fetch(match, 0)));
    return arguments;
}

/* The parameter that "NAME=VALUE" names, or -1. *argument is left with only the value. */
static int take_parameter_name(TextPool *pool, const Function *function, const char **argument)
{
    const char *name = group_of(pool, "^(\\w+) *=", *argument);
    for (int i = 0; i < function->parameter_count && name != *argument; i++) {
        if (strcmp(name, function->parameters[i]) == 0) {
            *argument = group_of(pool, "=(.*)", *argument);
            return i;
        }
    }
    return -1;
}

/* Those with no name go, in order, to the parameters that are still open. */
static bool place_arguments(TextPool *pool, const Line *line, const GPtrArray *arguments,
                            const char **answers)
{
    const Function *function = line->frame->function;
    const char *values[MAX_PARAMETERS] = {0};
    g_autoptr(GPtrArray) unnamed = g_ptr_array_new();
    for (guint i = 0; i < arguments->len; i++) {
        const char *argument = arguments->pdata[i];
        int parameter = take_parameter_name(pool, function, &argument);
        if (parameter < 0)
            strings_add(unnamed, argument);
        else
            values[parameter] = argument;
    }

    bool is_whole_call = (int)arguments->len == function->parameter_count;
    int places = is_whole_call ? function->parameter_count : line->field_count;
    for (int i = 0; i < places && unnamed->len > 0; i++) {
        int parameter = is_whole_call ? i : line->fields[i].parameter;
        if (values[parameter] == NULL)
            values[parameter] = g_ptr_array_steal_index(unnamed, 0);
    }

    for (int i = 0; i < line->field_count; i++) {
        answers[i] = values[line->fields[i].parameter];
        if (answers[i] == NULL)
            return false;
    }
    return unnamed->len == 0;
}

static bool read_call(TextPool *pool, const Line *line, const char *typed, const char **answers)
{
    const Function *function = line->frame->function;
    g_autofree char *name = g_regex_escape_string(function->name, -1);
    const char *inside =
        group_of(pool, pool_printf(pool, "(?i)%s *\\((.*)\\)[ .。;…]*$", name), typed);

    g_autoptr(GPtrArray) arguments = split_arguments(pool, inside);
    if (place_arguments(pool, line, arguments, answers))
        return true;

    /* A lone blank may be a list without its brackets, or a string without its quotes. */
    take_parameter_name(pool, function, &inside);
    answers[0] = inside;
    return line->field_count == 1 && *inside != '\0';
}

/* A result or a printed text, perhaps after the line's own words. */
static const char *read_lone_value(TextPool *pool, const Field *field, const char *typed)
{
    if (typed_value_is(typed, field->accepted[0]))
        return typed;

    const char *value =
        group_of(pool, "(?i)(?:\\breturns?\\b|\\bprints\\b|返回值?[是为]?|输出):?(.+)", typed);
    if (is_number(field->accepted[0]))
        return group_of(pool, "=([^=]+)$", value); /* of working such as 3+2=5, the result */
    return group_of(pool, "^\\w+\\(.*\\) *=(.+)", value);
}

/* "fib(3) returns 2", or just "3 2". */
static bool read_call_and_result(TextPool *pool, const Line *line, const char *typed,
                                 const char **answers)
{
    Line call = *line;
    call.field_count--;
    const char **result = &answers[call.field_count];

    const char *before =
        group_of(pool, "(?i)^(.*?)(?:\\breturns?\\b|返回|→|->|(?<=\\)) *=)", typed);
    if (before != typed) {
        *result = group_of(pool, "(?i)^ *(?:returns?|返回|→|->|=)(.*)", typed + strlen(before));
    } else {
        g_autoptr(GPtrArray) values = split_arguments(pool, typed);
        if (values->len == 0)
            return false;
        *result = g_ptr_array_steal_index(values, values->len - 1);
        before = pool_join(pool, " ", values);
    }
    return **result != '\0' && (call.field_count == 0 || read_call(pool, &call, before, answers));
}

static bool read_answers(TextPool *pool, const Line *line, const char *typed, const char **answers)
{
    if (line->frame == NULL) {
        answers[0] = read_lone_value(pool, &line->fields[0], typed);
        return true;
    }
    if (line->fields[line->field_count - 1].parameter == RESULT_OF_CALL)
        return read_call_and_result(pool, line, typed, answers);
    return read_call(pool, line, typed, answers);
}

/* An answer without the full stop, units or Chinese brackets that may be around it. Those could
 * also be part of a string, so one that is right as it stands is left alone. */
static const char *undressed(TextPool *pool, const char *answer, const char *wanted)
{
    if (typed_value_is(answer, wanted))
        return answer;

    Count number = 0;
    if (is_number(wanted) && typed_count(answer, "", &number))
        return pool_count(pool, number);

    GString *bare = g_string_new(group_of(pool, "^(.+?) *[.。;]$", answer));
    g_string_replace(bare, "【", "[", 0);
    g_string_replace(bare, "】", "]", 0);
    g_string_replace(bare, "−", "-", 0);
    return pool_keep(pool, g_string_free(bare, FALSE));
}

bool typed_values_read(TextPool *pool, const Line *line, const char *typed,
                       const char *answers[MAX_LINE_FIELDS])
{
    const char *plain = pool_keep(pool, g_strstrip(text_narrow(typed)));
    if (*plain == '\0' || !read_answers(pool, line, plain, answers))
        return false;

    /* Where a number is wanted, "n-1" or a word is no answer yet. */
    for (int i = 0; i < line->field_count; i++) {
        const char *wanted = line->fields[i].accepted[0];
        answers[i] = undressed(pool, answers[i], wanted);
        if (is_number(wanted) && !is_number(answers[i]) && !typed_value_is(answers[i], wanted))
            return false;
    }
    return true;
}
