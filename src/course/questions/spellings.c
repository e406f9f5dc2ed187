#include "course/questions/spellings.h"

#include <string.h>

typedef struct {
    TextPool *pool;
    GPtrArray *spellings;
} Speller;

bool question_asks_for_totals(const Question *question)
{
    return question->kind == &count_kind || question->kind == &number_kind;
}

static void add_once(const Speller *speller, const char *text)
{
    if (!g_ptr_array_find_with_equal_func(speller->spellings, text, g_str_equal, NULL))
        strings_add(speller->spellings, text);
}

static const char *replaced(const Speller *speller, const char *text, const char *old,
                            const char *with)
{
    GString *changed = g_string_new(text);
    g_string_replace(changed, old, with, 0);
    return pool_keep(speller->pool, g_string_free(changed, FALSE));
}

/* The text with these ASCII characters in their full-width forms. */
static const char *widened(const Speller *speller, const char *text, const char *characters)
{
    enum { TO_FULL_WIDTH = 0xFEE0 };
    GString *wide = g_string_new(NULL);
    for (; *text != '\0'; text++) {
        if (strchr(characters, *text) != NULL)
            g_string_append_unichar(wide, (gunichar)*text + TO_FULL_WIDTH);
        else
            g_string_append_c(wide, *text);
    }
    return pool_keep(speller->pool, g_string_free(wide, FALSE));
}

/* A Chinese keyboard gives full-width commas, or else everything in full width. */
static void add_in_each_width(const Speller *speller, const char *text)
{
    const char *all_wide = widened(speller, text, "0123456789,.+-^*");
    add_once(speller, text);
    add_once(speller, widened(speller, text, ","));
    add_once(speller, widened(speller, text, "0123456789"));
    add_once(speller, all_wide);
    add_once(speller, replaced(speller, all_wide, " ", "\u3000"));
}

static const char *with_thousands(const Speller *speller, const char *digits)
{
    GString *grouped = g_string_new(digits);
    for (gssize at = (gssize)grouped->len - 3; at > 0; at -= 3)
        g_string_insert_c(grouped, at, ',');
    return pool_keep(speller->pool, g_string_free(grouped, FALSE));
}

static void add_formula(const Speller *speller, const char *formula)
{
    add_in_each_width(speller, formula);
    add_once(speller, replaced(speller, formula, "-", " - "));
    add_once(speller, replaced(speller, formula, "×", "*"));
}

/* The totals of the usual solvers are a power of 2 or 3, or one less. */
static void add_powers(const Speller *speller, Count number)
{
    for (unsigned base = 2; base <= 3; base++) {
        Count power = base;
        int exponent = 1;
        for (; power < number; exponent++)
            power = count_multiply(power, base);

        if (power == number)
            add_formula(speller, pool_printf(speller->pool, "%u^%d", base, exponent));
        if (power - 1 == number)
            add_formula(speller, pool_printf(speller->pool, "%u^%d-1", base, exponent));
    }
}

void spellings_add(TextPool *pool, const Question *question, const Field *field, const char *answer,
                   GPtrArray *spellings)
{
    const Speller speller = {pool, spellings};
    add_in_each_width(&speller, answer);
    if (field->kind == FIELD_PILE && strchr(answer, ',') == NULL)
        add_once(&speller, replaced(&speller, answer, " ", "、"));

    Count number = 0;
    if (!question_asks_for_totals(question) || !count_parse(answer, &number))
        return;
    const char *digits = pool_count(pool, number);
    add_in_each_width(&speller, digits);
    add_in_each_width(&speller, with_thousands(&speller, digits));
    add_formula(&speller, pool_brief_count(pool, number));
    add_powers(&speller, number);
}
