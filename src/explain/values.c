/* Both values are brought to one spelling, and then compared. */
#include "explain/values.h"

#include <string.h>

#include "base/text.h"

static bool is_quote(gunichar character)
{
    return g_utf8_strchr("\"'“”‘’", -1, character) != NULL;
}

/* With no quotes, no spaces but those that were in quotes, and only square brackets. */
static char *plain_spelling(const char *value)
{
    g_autofree char *narrow = text_narrow(value);
    GString *plain = g_string_new(NULL);
    bool is_in_string = false;

    for (const char *at = narrow; *at != '\0'; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (is_quote(character))
            is_in_string = !is_in_string;
        else if (!is_in_string && (character == '{' || character == '('))
            g_string_append_c(plain, '[');
        else if (!is_in_string && (character == '}' || character == ')'))
            g_string_append_c(plain, ']');
        else if (is_in_string || character != ' ')
            g_string_append_unichar(plain, character);
    }
    return g_string_free(plain, FALSE);
}

static bool is_keyword(const char *text)
{
    static const char *const keywords[] = {"true", "false", "none", "null", NULL};
    g_autofree char *lower = g_ascii_strdown(text, -1);
    return g_strv_contains(keywords, lower);
}

bool value_matches(const char *typed, const char *shown)
{
    g_autofree char *given = plain_spelling(typed);
    g_autofree char *wanted = plain_spelling(shown);
    if (strcmp(given, wanted) == 0)
        return true;
    if (is_keyword(shown))
        return g_ascii_strcasecmp(given, wanted) == 0;

    g_autofree char *as_list = g_strconcat("[", given, "]", NULL);
    g_autofree char *as_real = g_strconcat(given, ".0", NULL);
    return strcmp(as_list, wanted) == 0 || strcmp(as_real, shown) == 0;
}

size_t value_length(const char *text)
{
    int depth = 0;
    char quote = '\0';
    size_t length = 0;
    for (; text[length] != '\0'; length++) {
        char next = text[length];
        if (next == quote)
            quote = '\0';
        else if (quote != '\0')
            continue;
        else if (next == '"' || next == '\'')
            quote = next;
        else if (strchr("([{", next) != NULL)
            depth++;
        else if (strchr(")]}", next) != NULL)
            depth--;
        else if (depth <= 0 && (next == ' ' || next == ','))
            break;
    }
    return length;
}
