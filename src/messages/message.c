/* Fills the braces of a message with its arguments. */
#include "messages/message.h"

#include <string.h>

#include "base/text.h"

enum { LONGEST_ECHO = 160 };

static bool has_command_line = true;

void message_forget_command_line(void)
{
    has_command_line = false;
}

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
        return message_format(language, arg->phrase, &END_OF_ARGS, NULL);
    case ARG_TEXT:
        break;
    }
    return g_strdup(arg->text);
}

/* Only here do we know which kind of character an argument starts or ends with. */
static void append_piece(GString *out, HanoiLanguage language, const char *piece, size_t length)
{
    if (language == HANOI_CHINESE && length > 0)
        text_space_before(out, piece);
    g_string_append_len(out, piece, (gssize)length);
}

static const Arg *find_arg(const Arg *args, const char *name)
{
    for (const Arg *arg = args; arg->name != NULL; arg++)
        if (g_ascii_strcasecmp(arg->name, name) == 0)
            return arg;
    return NULL;
}

/* The placeholder is what stands between two braces: name, Name, or name?one|many. */
static void append_placeholder(GString *out, HanoiLanguage language, const char *placeholder,
                               const Arg *args, GArray *insertions)
{
    enum { NAME, FOR_ONE, FOR_MANY, PARTS };
    g_auto(GStrv) parts = g_strsplit_set(placeholder, "?|", PARTS);
    const Arg *arg = parts[NAME] != NULL ? find_arg(args, parts[NAME]) : NULL;

    /* Braces that name no argument stay, so that help can show a --template. */
    if (arg == NULL) {
        g_autofree char *as_written = g_strdup_printf("{%s}", placeholder);
        append_piece(out, language, as_written, strlen(as_written));
        return;
    }

    g_autofree char *value = text_of(arg, language);
    if (g_strv_length(parts) == PARTS) {
        const char *word = strcmp(value, "1") == 0 ? parts[FOR_ONE] : parts[FOR_MANY];
        append_piece(out, language, word, strlen(word));
        return;
    }

    if (g_ascii_isupper(*placeholder))
        *value = g_ascii_toupper(*value);
    append_piece(out, language, value, strlen(value));

    if (arg->kind == ARG_TEXT && insertions != NULL) {
        Insertion insertion = {arg->text, out->len - strlen(value)};
        g_array_append_val(insertions, insertion);
    }
}

/* The message without its [[ and ]], or without all from one to the other. The caller g_frees it.
 */
static char *wording_of(Message message, HanoiLanguage language)
{
    const char *at = message_catalogue[message][language];
    GString *wording = g_string_new(NULL);
    for (const char *open = strstr(at, "[["); open != NULL; open = strstr(at, "[[")) {
        const char *inside = open + strlen("[[");
        const char *close = strstr(inside, "]]");
        if (close == NULL)
            break;

        g_string_append_len(wording, at, open - at);
        if (has_command_line)
            g_string_append_len(wording, inside, close - inside);
        at = close + strlen("]]");
    }

    g_string_append(wording, at);
    return g_string_free(wording, FALSE);
}

char *message_format(HanoiLanguage language, Message message, const Arg *args, GArray *insertions)
{
    /* A program that uses the library may hand us any number as a language. */
    if (language != HANOI_CHINESE)
        language = HANOI_ENGLISH;

    g_autofree char *wording = wording_of(message, language);
    const char *at = wording;
    GString *out = g_string_new(NULL);
    for (;;) {
        const char *open = strchr(at, '{');
        const char *close = open != NULL ? strchr(open, '}') : NULL;
        if (close == NULL)
            break;

        g_autofree char *placeholder = g_strndup(open + 1, (size_t)(close - open - 1));
        append_piece(out, language, at, (size_t)(open - at));
        append_placeholder(out, language, placeholder, args, insertions);
        at = close + 1;
    }

    append_piece(out, language, at, strlen(at));
    return g_string_free(out, FALSE);
}
