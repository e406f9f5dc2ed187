/*
 * Reads marks in three passes: code, then emphasis, then powers. A mark that is not closed on its
 * line is text. Asterisks are dropped. Backticks and carets stay, as signs for plain text to show.
 */
#include "course/placeholders/marks.h"

#include <string.h>

#include "base/text.h"

#define ESCAPABLE "*`^\\"

enum { NOWHERE = -1 };

static Letter *letter_at(const GArray *letters, int at)
{
    return &g_array_index(letters, Letter, at);
}

/* Beyond either end, it is as if a line ended. */
static char byte_at(const GArray *letters, int at)
{
    if (at < 0 || at >= (int)letters->len)
        return '\n';
    return letter_at(letters, at)->byte;
}

/* Whether the author typed this sign here, where it can be a mark. */
static bool is_sign(const GArray *letters, int at, char sign)
{
    if (byte_at(letters, at) != sign)
        return false;

    const Letter *letter = letter_at(letters, at);
    return !letter->is_literal && (letter->style.marks & MARKED_CODE) == 0;
}

static int count_signs(const GArray *letters, int at, char sign)
{
    int count = 0;
    while (is_sign(letters, at + count, sign))
        count++;
    return count;
}

static void add_mark(GArray *letters, int start, int end, TextMark mark)
{
    for (int at = start; at < end; at++)
        letter_at(letters, at)->style.marks |= (guint8)mark;
}

/* So that 2*n and (a+b)*c are products, and only such a thing has a power. */
static bool ends_operand(char byte)
{
    return g_ascii_isalnum(byte) || byte == ')';
}

/* ---- Code, and backslashes outside it ---- */

/* Returns where to go on reading. */
static int read_code(GArray *letters, int opening)
{
    int backticks = count_signs(letters, opening, '`');
    if (backticks > 1)
        return opening + backticks;

    for (int at = opening + 1; byte_at(letters, at) != '\n'; at++) {
        if (is_sign(letters, at, '`')) {
            add_mark(letters, opening, at + 1, MARKED_CODE);
            add_mark(letters, opening, opening + 1, MARKED_SIGN);
            add_mark(letters, at, at + 1, MARKED_SIGN);
            return at + 1;
        }
    }
    return opening + 1;
}

static bool is_escape(const GArray *letters, int at)
{
    char next = byte_at(letters, at + 1);
    return is_sign(letters, at, '\\') && strchr(ESCAPABLE, next) != NULL &&
           is_sign(letters, at + 1, next);
}

static void read_code_and_escapes(GArray *letters)
{
    int at = 0;
    while (at < (int)letters->len) {
        if (is_escape(letters, at)) {
            letter_at(letters, at)->is_dropped = true;
            letter_at(letters, at + 1)->is_literal = true;
            at += 2;
        } else if (is_sign(letters, at, '`')) {
            at = read_code(letters, at);
        } else {
            at++;
        }
    }
}

/* ---- Emphasis ---- */

static bool has_han(const char *text)
{
    for (; *text != '\0'; text = g_utf8_next_char(text))
        if (text_is_han(g_utf8_get_char(text)))
            return true;
    return false;
}

/* Chinese has no italics. */
static TextMark usual_emphasis(const GArray *letters)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (int at = 0; at < (int)letters->len; at++)
        g_string_append_c(text, byte_at(letters, at));
    return has_han(text->str) ? MARKED_BOLD : MARKED_ITALIC;
}

static void drop(GArray *letters, int start, int count)
{
    for (int at = start; at < start + count; at++)
        letter_at(letters, at)->is_dropped = true;
}

/* One asterisk on each side, or two for bold. */
static void read_emphasis(GArray *letters)
{
    TextMark usual = usual_emphasis(letters);
    int opening = NOWHERE;
    int opening_count = 0;

    for (int at = 0; at < (int)letters->len; at++) {
        if (byte_at(letters, at) == '\n')
            opening = NOWHERE;
        int count = count_signs(letters, at, '*');
        if (count == 0)
            continue;

        char before = byte_at(letters, at - 1);
        char after = byte_at(letters, at + count);
        bool can_open = count <= 2 && !ends_operand(before) && !g_ascii_isspace(after);
        bool can_close = !g_ascii_isspace(before) && !g_ascii_isalnum(after);

        if (opening != NOWHERE && count == opening_count && can_close) {
            add_mark(letters, opening, at, count == 1 ? usual : MARKED_BOLD);
            drop(letters, opening, count);
            drop(letters, at, count);
            opening = NOWHERE;
        } else if (can_open) {
            opening = at;
            opening_count = count;
        }
        at += count - 1;
    }
}

/* ---- Powers ---- */

/* Just past the bracket that closes this one. NOWHERE if none does, or they hold nothing. */
static int end_of_brackets(const GArray *letters, int opening)
{
    enum { LONGEST_EXPONENT = 60 };
    int depth = 0;
    for (int at = opening; at < opening + LONGEST_EXPONENT && byte_at(letters, at) != '\n'; at++) {
        if (byte_at(letters, at) == '(')
            depth++;
        if (byte_at(letters, at) == ')')
            depth--;
        if (depth == 0)
            return at > opening + 1 ? at + 1 : NOWHERE;
    }
    return NOWHERE;
}

/* The point of 2^1.5, the comma of 2^1,024 and the second caret of 2^2^n. */
static bool joins_exponent(const GArray *letters, int at)
{
    if (byte_at(letters, at) == '^')
        return g_ascii_isalnum(byte_at(letters, at + 1));

    int digits = 0;
    while (g_ascii_isdigit(byte_at(letters, at + 1 + digits)))
        digits++;

    bool is_point = byte_at(letters, at) == '.' && digits > 0;
    bool is_comma = byte_at(letters, at) == ',' && digits == 3;
    return g_ascii_isdigit(byte_at(letters, at - 1)) && (is_point || is_comma);
}

/* Just past a number or a name. NOWHERE if none starts here. */
static int end_of_word(const GArray *letters, int start)
{
    int at = byte_at(letters, start) == '-' ? start + 1 : start;
    if (!g_ascii_isalnum(byte_at(letters, at)))
        return NOWHERE;

    while (g_ascii_isalnum(byte_at(letters, at)) || joins_exponent(letters, at))
        at++;
    return at;
}

static void read_powers(GArray *letters)
{
    for (int at = 0; at < (int)letters->len; at++) {
        if (!is_sign(letters, at, '^') || !ends_operand(byte_at(letters, at - 1)))
            continue;

        bool has_brackets = byte_at(letters, at + 1) == '(';
        int end = has_brackets ? end_of_brackets(letters, at + 1) : end_of_word(letters, at + 1);
        if (end == NOWHERE)
            continue;

        add_mark(letters, at, end, MARKED_RAISED);
        add_mark(letters, at, at + 1, MARKED_SIGN);
        if (has_brackets) {
            add_mark(letters, at + 1, at + 2, MARKED_SIGN);
            add_mark(letters, end - 1, end, MARKED_SIGN);
        }
        at = end; /* a caret there would be raised to the same height, so it stays text */
    }
}

void marks_read(GArray *letters)
{
    read_code_and_escapes(letters);
    read_emphasis(letters);
    read_powers(letters);
}

/* ---- Writing them again ---- */

static const char *asterisks_for(unsigned marks, bool is_chinese)
{
    if ((marks & MARKED_BOLD) != 0)
        return is_chinese ? "*" : "**";
    return (marks & MARKED_ITALIC) != 0 ? "*" : "";
}

/* Only where it could be taken for a mark, so that 2 * n is written as it reads. */
static bool needs_escape(const char *text, size_t at, unsigned marks)
{
    char before = ' ';
    if (at > 0)
        before = text[at - 1];
    char after = text[at + 1];
    if ((marks & (MARKED_CODE | MARKED_SIGN)) != 0)
        return false;

    if (text[at] == '*')
        return before != ' ' || after != ' ';
    if (text[at] == '^')
        return ends_operand(before) && (marks & MARKED_RAISED) == 0;
    if (text[at] == '\\')
        return !g_ascii_isalnum(after) || marks != 0;
    return text[at] == '`';
}

/* A brace that could open a placeholder is doubled, and so is the one that closes it. */
static void append_byte(GString *typed, const char *at, int *open_doubles)
{
    g_string_append_c(typed, *at);
    if (*at == '{' && strchr(" \t\n", at[1]) == NULL) {
        g_string_append_c(typed, '{');
        (*open_doubles)++;
    } else if (*at == '}' && *open_doubles > 0) {
        g_string_append_c(typed, '}');
        (*open_doubles)--;
    }
}

const char *marks_write_verbatim(TextPool *pool, const char *text)
{
    GString *typed = g_string_new(NULL);
    int open_doubles = 0;
    for (; *text != '\0'; text++)
        append_byte(typed, text, &open_doubles);
    return pool_keep(pool, g_string_free(typed, FALSE));
}

const char *marks_write(TextPool *pool, const char *text)
{
    const Style *styles = pool_styles_of(pool, text);
    bool is_chinese = has_han(text);
    GString *typed = g_string_new(NULL);
    const char *open = "";
    int open_doubles = 0;

    for (size_t at = 0; text[at] != '\0'; at++) {
        unsigned marks = styles != NULL ? styles[at].marks : 0;
        const char *asterisks = asterisks_for(marks, is_chinese);
        if (strcmp(asterisks, open) != 0)
            g_string_append_printf(typed, "%s%s", open, asterisks);
        open = asterisks;

        if (needs_escape(text, at, marks))
            g_string_append_c(typed, '\\');

        /* A backslash means nothing in code, but a value is never a mark. */
        if (text[at] == '`' && (marks & (MARKED_CODE | MARKED_SIGN)) == MARKED_CODE)
            g_string_append(typed, "{'`'}");
        else
            append_byte(typed, text + at, &open_doubles);
    }

    g_string_append(typed, open);
    return pool_keep(pool, g_string_free(typed, FALSE));
}
