/* Measuring, cutting and cleaning UTF-8 text. */
#include "base/text.h"

#include <string.h>

const char *text_after_colour_code(const char *at)
{
    at++;
    if (*at != '[')
        return at;

    /* Numbers follow the bracket, and then one character that says what they are for. */
    at++;
    at += strspn(at, "0123456789;:?");
    if (*at >= '@' && *at <= '~')
        at++;
    return at;
}

char *text_without_colour(const char *text)
{
    GString *plain = g_string_new(NULL);
    while (*text != '\0') {
        if (*text == '\033')
            text = text_after_colour_code(text);
        else
            g_string_append_c(plain, *text++);
    }
    return g_string_free(plain, FALSE);
}

/* Steps over one character, and returns its width in cells. */
static int take_cells(const char **at)
{
    gunichar character = g_utf8_get_char(*at);
    *at = g_utf8_next_char(*at);
    if (g_unichar_iszerowidth(character))
        return 0;
    return g_unichar_iswide(character) ? 2 : 1;
}

int text_width(const char *text)
{
    int width = 0;
    while (*text != '\0')
        width += take_cells(&text);
    return width;
}

void text_append_padded(GString *line, const char *text, int width)
{
    g_string_append_printf(line, "%s%*s", text, MAX(0, width - text_width(text)), "");
}

/* The end of the longest start of text that fits in width cells and one line. */
static const char *end_of_fit(const char *text, int width)
{
    for (const char *next = text; *next != '\0' && *next != '\n'; text = next) {
        width -= take_cells(&next);
        if (width < 0)
            break;
    }
    return text;
}

size_t text_clipped_length(const char *text, int width, const char **ellipsis)
{
    if (text_width(*ellipsis) >= width)
        *ellipsis = "";
    return (size_t)(end_of_fit(text, width - text_width(*ellipsis)) - text);
}

char *text_clip(const char *text, int width, const char *ellipsis)
{
    if (text_width(text) <= width)
        return g_strdup(text);

    size_t length = text_clipped_length(text, width, &ellipsis);
    return g_strdup_printf("%.*s%s", (int)length, text, ellipsis);
}

char *text_clip_name(const char *name, int width, const char *ellipsis)
{
    if (text_width(name) <= width)
        return g_strdup(name);

    const char *tail = name;
    while (*tail != '\0' && text_width(tail) > (width - text_width(ellipsis)) / 2)
        take_cells(&tail);

    g_autofree char *head = text_clip(name, width - text_width(tail), ellipsis);
    return g_strconcat(head, tail, NULL);
}

/* Chinese breaks between any two characters, but keeps punctuation with its phrase. */
static bool may_break_before(const char *at)
{
    gunichar before = g_utf8_get_char(g_utf8_prev_char(at));
    gunichar after = g_utf8_get_char(at);
    if (after == ' ')
        return true;

    GUnicodeType left = g_unichar_type(before);
    if (left == G_UNICODE_OPEN_PUNCTUATION || left == G_UNICODE_INITIAL_PUNCTUATION)
        return false;

    GUnicodeType right = g_unichar_type(after);
    if (right == G_UNICODE_CLOSE_PUNCTUATION || right == G_UNICODE_FINAL_PUNCTUATION)
        return false;
    if (right == G_UNICODE_OTHER_PUNCTUATION && g_unichar_iswide(after))
        return false;

    return g_unichar_iswide(before) || g_unichar_iswide(after);
}

static const char *end_of_line(const char *text, int width)
{
    const char *limit = end_of_fit(text, width);
    if (*limit == '\0' || *limit == '\n')
        return limit;

    for (const char *at = limit; at > text; at = g_utf8_prev_char(at))
        if (may_break_before(at))
            return at;

    /* One long word is cut where it must be. Every line takes something, however narrow it is. */
    return limit > text ? limit : g_utf8_next_char(text);
}

size_t text_take_line(const char **text, int width)
{
    const char *start = *text;
    const char *end = end_of_line(start, width);

    const char *next = end + strspn(end, " ");
    if (*next == '\n')
        next++;
    *text = next;

    while (end > start && g_ascii_isspace(end[-1]))
        end--;
    return (size_t)(end - start);
}

GStrv text_wrap(const char *text, int width)
{
    GPtrArray *lines = g_ptr_array_new();
    while (*text != '\0') {
        const char *start = text;
        size_t length = text_take_line(&text, width);
        g_ptr_array_add(lines, g_strndup(start, length));
    }

    g_ptr_array_add(lines, NULL);
    return (GStrv)g_ptr_array_free(lines, FALSE);
}

/* Unicode's own NFKC would do this too, but would also turn 2³ into 23. */
gunichar text_narrow_character(gunichar character)
{
    if (character >= U'！' && character <= U'～')
        return character - U'！' + '!';
    if (character == U'、')
        return ',';
    return g_unichar_isspace(character) ? ' ' : character;
}

char *text_narrow(const char *text)
{
    /* Most of what is typed is ASCII, and needs none of the slow steps below. */
    if (g_str_is_ascii(text))
        return g_strstrip(g_strdelimit(g_strdup(text), "\t\n\f\r", ' '));

    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *composed = g_utf8_normalize(valid, -1, G_NORMALIZE_NFC);

    GString *narrow = g_string_new(NULL);
    for (const char *at = composed; *at != '\0'; at = g_utf8_next_char(at))
        g_string_append_unichar(narrow, text_narrow_character(g_utf8_get_char(at)));
    return g_strstrip(g_string_free(narrow, FALSE));
}

char *text_fold(const char *text)
{
    g_autofree char *narrow = text_narrow(text);
    if (g_str_is_ascii(narrow))
        return g_ascii_strdown(narrow, -1);
    return g_utf8_strdown(narrow, -1);
}

static bool is_printable(gunichar c)
{
    bool breaks_line = c == 0x2028 || c == 0x2029;
    bool reorders_text = (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
    bool is_no_character = (c & 0xFFFE) == 0xFFFE;
    return !g_unichar_iscntrl(c) && !breaks_line && !reorders_text && !is_no_character;
}

bool text_is_printable(const char *text)
{
    g_autofree char *printable = text_make_printable(text);
    return strcmp(printable, text) == 0;
}

char *text_make_printable(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *printable = g_string_new(NULL);
    for (const char *at = valid; *at != '\0'; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        g_string_append_unichar(printable, is_printable(character) ? character : 0xFFFD);
    }
    return g_string_free(printable, FALSE);
}

bool text_is_han(gunichar character)
{
    return g_unichar_get_script(character) == G_UNICODE_SCRIPT_HAN;
}

GStrv text_split_list(const char *list)
{
    g_autoptr(GString) plain = g_string_new(list);
    g_string_replace(plain, "，", ",", 0);
    g_string_replace(plain, "、", ",", 0);
    g_string_replace(plain, "\u3000", " ", 0); /* the spaces of a Chinese keyboard */
    g_string_replace(plain, "\u00a0", " ", 0); /* and of a web page */

    GStrv names = g_strsplit(plain->str, ",", -1);
    for (char **name = names; *name != NULL; name++)
        g_strstrip(*name);
    return names;
}

static bool is_latin(gunichar character)
{
    return character != '\0' && character < 0x80 && !g_ascii_isspace(character);
}

void text_space_before(GString *line, const char *next)
{
    if (line->len == 0)
        return;

    gunichar before = g_utf8_get_char(g_utf8_prev_char(line->str + line->len));
    gunichar after = g_utf8_get_char(next);
    if ((text_is_han(before) && is_latin(after)) || (is_latin(before) && text_is_han(after)))
        g_string_append_c(line, ' ');
}
