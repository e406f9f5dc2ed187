/*
 * A recursive-descent reader, with a function for each line of this grammar:
 *
 *   either     = both {"or" both}
 *   both       = negation {"and" negation}
 *   negation   = ["not"] comparison
 *   comparison = sum [("=" | "!=" | "<" | "<=" | ">" | ">=") sum]
 *   sum        = product {("+" | "-") product}
 *   product    = power {("*" | "/" | "%") power}
 *   power      = operand ["^" operand]
 *   operand    = number | 'text' | "(" either ")" | name ["(" either {"," either} ")"]
 *
 * It works out the value as it goes. After a mistake it reads no further, and gives no value.
 */
#include "course/placeholders/formula.h"

#include <string.h>

#include "course/placeholders/names.h"
#include "messages/error.h"

enum { DEEPEST_BRACKETS = 20 };

typedef struct {
    const Subject *subject;
    const char *at;
    int brackets;
    HanoiError *error;
    bool has_failed;
} Reader;

static Value read_either(Reader *reader);

static Value fail_here(Reader *reader)
{
    if (!reader->has_failed && *reader->at == '\0')
        FAIL(reader->error, MSG_FORMULA_UNFINISHED);
    else if (!reader->has_failed)
        FAIL(reader->error, MSG_FORMULA_UNREADABLE, TYPED("typed", reader->at));
    reader->has_failed = true;
    return NO_VALUE;
}

static bool is_in_name(char character)
{
    return g_ascii_isalnum(character) || character == '_' || character == '.';
}

static void skip_spaces(Reader *reader)
{
    while (g_ascii_isspace(*reader->at))
        reader->at++;
}

/* A word processor turns - into – and ' into ’, and a Chinese keyboard types （ for (. */
static gunichar plain_sign(const char *at)
{
    gunichar sign = g_utf8_get_char(at);
    if (g_unichar_type(sign) == G_UNICODE_DASH_PUNCTUATION || sign == U'−')
        return '-';
    if (sign == U'‘' || sign == U'’')
        return '\'';

    gunichar narrow = sign;
    g_unichar_fully_decompose(sign, TRUE, &narrow, 1);
    return g_unichar_ispunct(sign) ? narrow : sign;
}

/* Passes over this sign or word, if it comes next. */
static bool take(Reader *reader, const char *token)
{
    skip_spaces(reader);
    if (reader->has_failed)
        return false;

    const char *end = reader->at;
    for (const char *wanted = token; *wanted != '\0'; wanted++) {
        if (plain_sign(end) != (gunichar)*wanted)
            return false;
        end = g_utf8_next_char(end);
    }
    if (is_in_name(*token) && is_in_name(*end))
        return false;

    reader->at = end;
    return true;
}

/* ---- Operands ---- */

static Value read_quoted(Reader *reader)
{
    const char *end = reader->at;
    while (*end != '\0' && plain_sign(end) != '\'')
        end = g_utf8_next_char(end);
    if (*end == '\0')
        return fail_here(reader);

    char *text = g_strndup(reader->at, (size_t)(end - reader->at));
    reader->at = g_utf8_next_char(end);
    return (Value){.kind = VALUE_TEXT, .text = pool_keep(reader->subject->pool, text)};
}

static Value read_inside_brackets(Reader *reader)
{
    if (reader->brackets == DEEPEST_BRACKETS)
        return fail_here(reader);

    reader->brackets++;
    Value value = read_either(reader);
    reader->brackets--;
    return value;
}

static void read_arguments(Reader *reader, Arguments *arguments)
{
    do {
        arguments->each[arguments->count] = read_inside_brackets(reader);
        arguments->count++;
    } while (arguments->count < MOST_ARGUMENTS && take(reader, ","));

    if (!take(reader, ")"))
        fail_here(reader);
}

static Value read_name_or_number(Reader *reader)
{
    const char *start = reader->at;
    while (is_in_name(*reader->at))
        reader->at++;
    if (reader->at == start || reader->has_failed)
        return fail_here(reader);

    g_autofree char *name = g_ascii_strdown(start, reader->at - start);
    Count number = 0;
    if (g_ascii_isdigit(*name) && count_parse(name, &number))
        return value_of_number(reader->subject->pool, number);

    Arguments arguments = {.count = 0};
    if (take(reader, "("))
        read_arguments(reader, &arguments);

    Value value = NO_VALUE;
    if (!reader->has_failed)
        reader->has_failed =
            !name_look_up(reader->subject, name, &arguments, &value, reader->error);
    return value;
}

static Value read_operand(Reader *reader)
{
    if (take(reader, "'"))
        return read_quoted(reader);
    if (!take(reader, "("))
        return read_name_or_number(reader);

    Value value = read_inside_brackets(reader);
    return take(reader, ")") ? value : fail_here(reader);
}

/* ---- Arithmetic ---- */

/* Results and arguments are text, though they may be numbers. */
static bool as_number(Value value, Count *number)
{
    *number = value.number;
    if (value.kind == VALUE_TEXT)
        return value.text[strspn(value.text, "0123456789")] == '\0' &&
               count_parse(value.text, number);
    return value.kind == VALUE_NUMBER;
}

static Count to_the_power(Count base, Count exponent)
{
    enum { BITS = 128 };
    Count power = 1;
    for (Count i = 0; i < MIN(exponent, BITS); i++)
        power = count_multiply(power, base);
    return power;
}

/* COUNT_MAX stands for a result that is negative, too large, or not defined. */
static Count calculate(Count a, char sign, Count b)
{
    switch (sign) {
    case '+':
        return count_add(a, b);
    case '-':
        return a >= b ? a - b : COUNT_MAX;
    case '*':
        return count_multiply(a, b);
    case '/':
        return b != 0 ? a / b : COUNT_MAX;
    case '%':
        return b != 0 ? a % b : COUNT_MAX;
    default:
        return to_the_power(a, b);
    }
}

static Value combine(const Reader *reader, Value left, char sign, Value right)
{
    TextPool *pool = reader->subject->pool;
    if (left.kind == VALUE_NONE || right.kind == VALUE_NONE)
        return NO_VALUE;

    Value value = NO_VALUE;
    Count a = 0;
    Count b = 0;
    if (as_number(left, &a) && as_number(right, &b)) {
        Count result = calculate(a, sign, b);
        if (result != COUNT_MAX)
            value = value_of_number(pool, result);
    } else if (sign == '+') {
        value = value_of_text(CONCAT(pool, left.text, right.text));
    }

    value.is_of_call = left.is_of_call || right.is_of_call;
    return value;
}

/* The one of these signs that comes next; or 0. */
static char take_sign(Reader *reader, const char *signs)
{
    for (const char *sign = signs; *sign != '\0'; sign++)
        if (take(reader, (const char[]){*sign, '\0'}))
            return *sign;
    return '\0';
}

static Value read_power(Reader *reader)
{
    Value value = read_operand(reader);
    if (take(reader, "^"))
        value = combine(reader, value, '^', read_operand(reader));
    return value;
}

static Value read_product(Reader *reader)
{
    Value value = read_power(reader);
    for (char sign = take_sign(reader, "*/%"); sign != '\0'; sign = take_sign(reader, "*/%"))
        value = combine(reader, value, sign, read_power(reader));
    return value;
}

static Value read_sum(Reader *reader)
{
    Value value = read_product(reader);
    for (char sign = take_sign(reader, "+-"); sign != '\0'; sign = take_sign(reader, "+-"))
        value = combine(reader, value, sign, read_product(reader));
    return value;
}

/* ---- Conditions ---- */

static Value truth_about(bool truth, Value left, Value right)
{
    Value value = value_of_truth(truth);
    value.is_of_call = left.is_of_call || right.is_of_call;
    return value;
}

typedef struct {
    const char *sign;
    bool if_less, if_equal, if_greater;
} Comparison;

/* What has no value is neither equal nor unequal to anything. */
static bool compare(Value left, const Comparison *comparison, Value right)
{
    if (left.kind == VALUE_NONE || right.kind == VALUE_NONE)
        return false;

    int order = strcmp(left.text, right.text);
    Count a = 0;
    Count b = 0;
    if (as_number(left, &a) && as_number(right, &b))
        order = (a > b) - (a < b);

    if (order == 0)
        return comparison->if_equal;
    return order < 0 ? comparison->if_less : comparison->if_greater;
}

static Value read_comparison(Reader *reader)
{
    /* A longer sign comes before the one that it starts with. */
    static const Comparison comparisons[] = {
        {"<=", true, true, false},  {">=", false, true, true}, {"!=", true, false, true},
        {"==", false, true, false}, {"<", true, false, false}, {">", false, false, true},
        {"=", false, true, false},
    };

    Value left = read_sum(reader);
    for (size_t i = 0; i < G_N_ELEMENTS(comparisons); i++) {
        if (take(reader, comparisons[i].sign)) {
            Value right = read_sum(reader);
            return truth_about(compare(left, &comparisons[i], right), left, right);
        }
    }
    return left;
}

static Value read_negation(Reader *reader)
{
    if (!take(reader, "not"))
        return read_comparison(reader);

    Value value = read_comparison(reader);
    return truth_about(!value_is_true(value), value, value);
}

static Value read_both(Reader *reader)
{
    Value left = read_negation(reader);
    while (take(reader, "and")) {
        Value right = read_negation(reader);
        left = truth_about(value_is_true(left) && value_is_true(right), left, right);
    }
    return left;
}

static Value read_either(Reader *reader)
{
    Value left = read_both(reader);
    while (take(reader, "or")) {
        Value right = read_both(reader);
        left = truth_about(value_is_true(left) || value_is_true(right), left, right);
    }
    return left;
}

bool formula_read(const Subject *subject, const char **text, Value *value, HanoiError *error)
{
    Reader reader = {.subject = subject, .at = *text, .error = error};
    *value = read_either(&reader);

    skip_spaces(&reader);
    *text = reader.at;
    return !reader.has_failed;
}

bool formula_test(const Subject *subject, const char *text, bool *holds, HanoiError *error)
{
    Value value = NO_VALUE;
    if (!formula_read(subject, &text, &value, error))
        return false;
    if (*text != '\0')
        return FAIL(error, MSG_FORMULA_UNREADABLE, TYPED("typed", text));

    *holds = value_is_true(value);
    return true;
}
