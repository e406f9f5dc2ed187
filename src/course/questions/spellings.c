/* Lists the ways in which people write one answer: in full width, with commas, as a power. */
#include "course/questions/spellings.h"

#include <string.h>

typedef struct {
    TextPool *pool;
    GPtrArray *spellings;
} SpellingList;

bool question_asks_for_totals(const Question *question)
{
    return question->kind == &count_kind || question->kind == &number_kind;
}

static const char *replaced(const SpellingList *list, const char *text, const char *old,
                            const char *with)
{
    GString *changed = g_string_new(text);
    g_string_replace(changed, old, with, 0);
    return pool_keep(list->pool, g_string_free(changed, FALSE));
}

/* The text with these ASCII characters in their full-width forms. */
static const char *widened(const SpellingList *list, const char *text, const char *characters)
{
    enum { TO_FULL_WIDTH = 0xFEE0 }; /* from an ASCII code to that of its full-width form */
    GString *wide = g_string_new(NULL);
    for (; *text != '\0'; text++) {
        if (strchr(characters, *text) != NULL)
            g_string_append_unichar(wide, (gunichar)*text + TO_FULL_WIDTH);
        else
            g_string_append_c(wide, *text);
    }
    return pool_keep(list->pool, g_string_free(wide, FALSE));
}

/* A Chinese keyboard gives full-width commas, or else everything in full width. */
static void add_in_each_width(const SpellingList *list, const char *text)
{
    const char *all_wide = widened(list, text, "0123456789,.+-^*");
    strings_add_once(list->spellings, text);
    strings_add_once(list->spellings, widened(list, text, ","));
    strings_add_once(list->spellings, widened(list, text, "0123456789"));
    strings_add_once(list->spellings, all_wide);
    strings_add_once(list->spellings, replaced(list, all_wide, " ", "\u3000"));
}

static const char *with_thousands(const SpellingList *list, const char *digits)
{
    GString *grouped = g_string_new(digits);
    for (gssize at = (gssize)grouped->len - 3; at > 0; at -= 3)
        g_string_insert_c(grouped, at, ',');
    return pool_keep(list->pool, g_string_free(grouped, FALSE));
}

static void add_formula(const SpellingList *list, const char *formula)
{
    add_in_each_width(list, formula);
    strings_add_once(list->spellings, replaced(list, formula, "-", " - "));
    strings_add_once(list->spellings, replaced(list, formula, "×", "*"));
}

/* The totals of the usual solvers are a power of 2 or 3, or one less. */
static void add_powers(const SpellingList *list, Count number)
{
    for (unsigned base = 2; base <= 3; base++) {
        Count power = base;
        int exponent = 1;
        while (power < number) {
            power = count_multiply(power, base);
            exponent++;
        }

        if (power == number)
            add_formula(list, pool_printf(list->pool, "%u^%d", base, exponent));
        if (power - 1 == number)
            add_formula(list, pool_printf(list->pool, "%u^%d-1", base, exponent));
    }
}

/* A list with or without spaces and outer brackets, or with its items parted only by spaces. */
static void add_list_forms(const SpellingList *list, const char *value)
{
    strings_add_once(list->spellings, value);
    size_t length = strlen(value);
    if (length < 2 || strchr("[{(", *value) == NULL)
        return;

    const char *items = pool_keep(list->pool, g_strndup(value + 1, length - 2));
    const char *separators[] = {", ", ",", " ", "，"};
    bool has_strings = strpbrk(items, "\"'") != NULL; /* whose own commas must stay */
    bool has_comma_in_string =
        has_strings && g_regex_match_simple("^(?:[^\"']|\"[^\",]*\"|'[^',]*')*+[\"']", items, 0, 0);
    size_t count = has_comma_in_string ? 1 : G_N_ELEMENTS(separators);

    for (size_t i = 0; i < count; i++) {
        const char *parted = replaced(list, items, ", ", separators[i]);
        strings_add_once(list->spellings, CONCAT(list->pool, "[", parted, "]"));
        strings_add_once(list->spellings, CONCAT(list->pool, "{", parted, "}"));
        if (*value == '(')
            strings_add_once(list->spellings, CONCAT(list->pool, "(", parted, ")"));
        if (*parted != '\0')
            strings_add_once(list->spellings, parted);
    }
}

/* Strings may have either kind of quote, or none. */
static void add_value_forms(const SpellingList *list, const char *value)
{
    add_list_forms(list, value);
    bool has_double = strchr(value, '"') != NULL;
    bool has_single = strchr(value, '\'') != NULL;
    if (has_double == has_single)
        return;

    const char *quote = has_double ? "\"" : "'";
    add_list_forms(list, replaced(list, value, quote, has_double ? "'" : "\""));
    const char *bare = replaced(list, value, quote, "");
    if (*bare != '\0')
        add_list_forms(list, bare);
}

void spellings_add(TextPool *pool, const Question *question, const Field *field, const char *answer,
                   GPtrArray *spellings)
{
    const SpellingList list = {pool, spellings};
    add_in_each_width(&list, answer);
    if (field->kind == FIELD_VALUE)
        add_value_forms(&list, answer);
    if (field->kind == FIELD_PILE && strchr(answer, ',') == NULL)
        strings_add_once(spellings, replaced(&list, answer, " ", "、"));

    Count number = 0;
    if (!question_asks_for_totals(question) || !count_parse(answer, &number))
        return;

    const char *digits = pool_count(pool, number);
    add_in_each_width(&list, digits);
    add_in_each_width(&list, with_thousands(&list, digits));
    add_formula(&list, pool_brief_count(pool, number));
    add_powers(&list, number);
}
