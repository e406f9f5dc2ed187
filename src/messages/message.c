#include "messages/message.h"

#include <string.h>

#include "base/text.h"

enum { LONGEST_ECHO = 160 };

/* Both ends of a long path say more than its middle. */
static char *echo_of(const char *typed)
{
    char *printable = text_make_printable(typed);
    long length = g_utf8_strlen(printable, -1);
    if (length <= LONGEST_ECHO)
        return printable;
    g_autofree char *head = g_utf8_substring(printable, 0, LONGEST_ECHO / 2);
    const char *tail = g_utf8_offset_to_pointer(printable, length - LONGEST_ECHO / 2);
    char *echo = g_strconcat(head, "...", tail, NULL);
    g_free(printable);
    return echo;
}

static char *text_of(const Arg *arg, HanoiLanguage language)
{
    char digits[HANOI_COUNT_TEXT_SIZE];
    switch (arg->kind) {
    case ARG_TYPED:
        return echo_of(arg->text);
    case ARG_NUMBER:
        return g_strdup_printf("%d", arg->number);
    case ARG_COUNT:
        count_format(arg->count, digits);
        return g_strdup(digits);
    case ARG_PHRASE:
        return message_format(language, arg->phrase, &END_OF_ARGS);
    case ARG_TEXT:
        break;
    }
    return g_strdup(arg->text);
}

static bool is_latin(gunichar character)
{
    return character < 0x80 && !g_ascii_isspace(character);
}

/* Chinese typesetting puts a space between its characters and Latin ones. Only here do we know
 * which kind an argument starts or ends with. */
static void append_piece(GString *out, HanoiLanguage language, const char *piece, size_t length)
{
    if (language == HANOI_CHINESE && out->len > 0 && length > 0) {
        gunichar before = g_utf8_get_char(g_utf8_prev_char(out->str + out->len));
        gunichar after = g_utf8_get_char(piece);
        if ((text_is_han(before) && is_latin(after)) || (is_latin(before) && text_is_han(after)))
            g_string_append_c(out, ' ');
    }
    g_string_append_len(out, piece, (gssize)length);
}

/* Braces that name no argument stay, so that help can show a --template. */
static char *expand(const char *placeholder, HanoiLanguage language, const Arg *args)
{
    g_auto(GStrv) parts = g_strsplit_set(placeholder, "?|", 3);
    for (; parts[0] != NULL && args->name != NULL; args++) {
        if (g_ascii_strcasecmp(args->name, parts[0]) != 0)
            continue;
        char *value = text_of(args, language);
        if (g_ascii_isupper(*placeholder))
            *value = g_ascii_toupper(*value);
        if (g_strv_length(parts) < 3)
            return value;
        bool is_one = strcmp(value, "1") == 0;
        g_free(value);
        return g_strdup(parts[is_one ? 1 : 2]);
    }
    return g_strdup_printf("{%s}", placeholder);
}

char *message_format(HanoiLanguage language, Message message, const Arg *args)
{
    const char *at = message_catalogue[message][language == HANOI_CHINESE];
    GString *out = g_string_new(NULL);
    for (;;) {
        const char *open = strchr(at, '{');
        const char *close = open != NULL ? strchr(open, '}') : NULL;
        if (close == NULL)
            break;
        g_autofree char *placeholder = g_strndup(open + 1, (size_t)(close - open - 1));
        g_autofree char *value = expand(placeholder, language, args);
        append_piece(out, language, at, (size_t)(open - at));
        append_piece(out, language, value, strlen(value));
        at = close + 1;
    }
    append_piece(out, language, at, strlen(at));
    return g_string_free(out, FALSE);
}
