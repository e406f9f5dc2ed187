/* Every order of some letters, by backtracking: a call for each letter that could come next. */
#include "examples/support.h"
#include "messages/error.h"

enum { MOST_LETTERS = 8 }; /* these take 109,601 calls, of which no two are equal */

static void permutations(const Tracing *tracing, const char *mark, const char *text,
                         const char *chosen)
{
    const char *quote = notation_of(tracing->language)->quote;
    g_autofree char *quoted_text = g_strconcat(quote, text, quote, NULL);
    g_autofree char *quoted_chosen = g_strconcat(quote, chosen, quote, NULL);
    if (!tracing_enter(tracing, mark, quoted_text, quoted_chosen))
        return; /* recorded before: the recorder links to it */

    if (*text == '\0')
        tracing_print(tracing, "print", chosen);

    for (const char *letter = text; *letter != '\0'; letter = g_utf8_next_char(letter)) {
        const char *after = g_utf8_next_char(letter);
        g_autofree char *longer = g_strdup_printf("%s%.*s", chosen, (int)(after - letter), letter);
        g_autofree char *others = g_strdup_printf("%.*s%s", (int)(letter - text), text, after);
        permutations(tracing, "recurse", others, longer);
    }
    tracing_leave(tracing, "end", NULL);
}

/* Letters and digits need no escapes, and each can be seen wherever it is put. */
static bool is_letters(const Literal *literal)
{
    if (literal->kind != LITERAL_STRING)
        return false;

    for (const char *at = literal->text; *at != '\0'; at = g_utf8_next_char(at))
        if (!g_unichar_isalnum(g_utf8_get_char(at)))
            return false;
    return g_utf8_strlen(literal->text, -1) <= MOST_LETTERS;
}

static bool run(const Tracing *tracing, const ExampleCall *call, HanoiError *error)
{
    const Literal *text = call->values[0];
    const Literal *chosen = call->values[1];
    if (!is_letters(text) || (chosen != NULL && !is_letters(chosen)))
        return FAIL(error, MSG_EXAMPLE_NEEDS_LETTERS, NUMBER("limit", MOST_LETTERS));

    permutations(tracing, FROM_OUTSIDE, text->text, chosen != NULL ? chosen->text : "");
    return true;
}

static char *vary(const ExampleCall *call, Random *random)
{
    g_autoptr(GString) unused = g_string_new("abcdefghkmnpqrstuvwxyz"); /* none like a digit */
    g_autoptr(GString) text = g_string_new("");

    size_t length = (size_t)g_utf8_strlen(call->values[0]->text, -1);
    while (text->len < length) {
        unsigned index = random_below(random, (unsigned)unused->len);
        g_string_append_c(text, unused->str[index]);
        g_string_erase(unused, index, 1);
    }
    return g_strdup_printf("permutations(\"%s\")", text->str);
}

const Example permutations_example = {
    .name = "permutations",
    .usual_call = "permutations(\"abc\")",
    .summary = MSG_EXAMPLE_PERMUTATIONS,
    .optional_parameters = 1,
    .run = run,
    .vary = vary,
};
