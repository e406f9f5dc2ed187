/* Every order of some letters, by backtracking: a call for each letter that could come next. */
#include "examples/support.h"
#include "messages/error.h"

static const char listing[] =
    /* 1 */ "void permutations(Text text, Text chosen)\n"
            /* 2 */ "{\n"
            /* 3 */ "    if (text.length == 0)\n"
            /* 4 */ "        print(chosen);\n"
            /* 5 */ "    for (int i = 0; i < text.length; i++) {\n"
            /* 6 */ "        Text longer = append(chosen, text.letters[i]);\n"
            /* 7 */ "        permutations(without(text, i), longer);\n"
            /* 8 */ "    }\n"
            /* 9 */ "}\n";

static const Function function = {
    "permutations", {"text", "chosen"}, .parameter_count = 2, .line = 1};

enum { MOST_LETTERS = 8 }; /* these take 109,601 calls, of which no two are equal */

static void permutations(Recorder *recorder, int line, const char *text, const char *chosen)
{
    g_autofree char *quoted_text = g_strconcat("\"", text, "\"", NULL);
    g_autofree char *quoted_chosen = g_strconcat("\"", chosen, "\"", NULL);
    Frame frame = {&function, .arguments = {quoted_text, quoted_chosen}};
    if (!recorder_enter(recorder, line, &frame))
        return; /* recorded before: the recorder links to it */

    if (*text == '\0')
        recorder_print(recorder, 4, chosen);

    for (const char *letter = text; *letter != '\0'; letter = g_utf8_next_char(letter)) {
        const char *after = g_utf8_next_char(letter);
        g_autofree char *longer = g_strdup_printf("%s%.*s", chosen, (int)(after - letter), letter);
        g_autofree char *others = g_strdup_printf("%.*s%s", (int)(letter - text), text, after);
        permutations(recorder, 7, others, longer);
    }
    recorder_leave(recorder, 9, NULL);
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

static bool run(Recorder *recorder, const ExampleCall *call, HanoiError *error)
{
    const Literal *text = call->values[0];
    const Literal *chosen = call->values[1];
    if (!is_letters(text) || (chosen != NULL && !is_letters(chosen)))
        return FAIL(error, MSG_EXAMPLE_NEEDS_LETTERS, NUMBER("limit", MOST_LETTERS));

    permutations(recorder, 0, text->text, chosen != NULL ? chosen->text : "");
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
    .listing = listing,
    .function = &function,
    .optional_parameters = 1,
    .run = run,
    .vary = vary,
};
