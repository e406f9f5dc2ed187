/* Reads a call and its literals, by recursive descent over the characters. */
#include "lang/syntax/literal.h"

#include <string.h>

#include "base/limits.h"
#include "base/text.h"
#include "messages/error.h"

typedef struct {
    const char *at;
    int depth;
    Message fault; /* about the text from at onwards */
} Scanner;

static const struct {
    const char *spelling;
    LiteralKind kind;
    const char *text;
} words[] = {
    {"true", LITERAL_BOOLEAN, "true"},   {"True", LITERAL_BOOLEAN, "true"},
    {"false", LITERAL_BOOLEAN, "false"}, {"False", LITERAL_BOOLEAN, "false"},
    {"null", LITERAL_NULL, "null"},      {"None", LITERAL_NULL, "null"},
    {"NULL", LITERAL_NULL, "null"},      {"nullptr", LITERAL_NULL, "null"},
};

static void free_literal(void *data)
{
    Literal *literal = data;
    g_clear_pointer(&literal->items, g_ptr_array_unref);
    g_free(literal->text);
    g_free(literal->keyword);
    g_free(literal);
}

void literal_call_free(LiteralCall *call)
{
    g_ptr_array_unref(call->arguments);
    g_free(call->name);
    g_free(call);
}

bool literal_call_has_keyword(const LiteralCall *call)
{
    for (guint i = 0; i < call->arguments->len; i++)
        if (literal_at(call->arguments, i)->keyword != NULL)
            return true;
    return false;
}

/* ---- Characters ---- */

/* The next character, as an English keyboard would have typed it. */
static gunichar peek(const Scanner *scanner)
{
    gunichar character = g_utf8_get_char(scanner->at);
    switch (character) {
    case U'‘':
    case U'’':
        return '\'';
    case U'“':
    case U'”':
        return '"';
    case U'【':
        return '[';
    case U'】':
        return ']';
    case U'−':
        return '-';
    default:
        return text_narrow_character(character);
    }
}

static void advance(Scanner *scanner)
{
    scanner->at = g_utf8_next_char(scanner->at);
}

static void skip_spaces(Scanner *scanner)
{
    while (peek(scanner) == ' ')
        advance(scanner);
}

/* Passes over the sign, and the spaces before it. False if it is not next. */
static bool accept(Scanner *scanner, char sign)
{
    skip_spaces(scanner);
    if (peek(scanner) != (gunichar)sign)
        return false;
    advance(scanner);
    return true;
}

/* Takes letters, digits and any of the signs. */
static char *take_word(Scanner *scanner, const char *signs)
{
    skip_spaces(scanner);
    GString *word = g_string_new("");
    for (;;) {
        gunichar character = peek(scanner);
        bool is_sign = character != '\0' && g_utf8_strchr(signs, -1, character) != NULL;
        if (!is_sign && !g_unichar_isalnum(character))
            return g_string_free(word, FALSE);
        g_string_append_unichar(word, character);
        advance(scanner);
    }
}

static bool is_name(const char *word)
{
    return g_regex_match_simple("^(?:[^\\W\\d]|\\$)[\\w$]*(?:(?:\\.|::)[\\w$]+)*$", word, 0, 0);
}

/* ---- Literals. Each of these returns false at a fault ---- */

static bool read_string(Scanner *scanner, Literal *literal)
{
    static const char escapes[] = "ntr\\'\"";
    static const char meanings[] = "\n\t\r\\'\"";

    const char *start = scanner->at;
    gunichar quote = peek(scanner);
    bool is_plain_quote = g_utf8_get_char(start) == quote;
    advance(scanner);

    /* Between plain quotes, a curly one is only text. */
    g_autoptr(GString) text = g_string_new("");
    while ((is_plain_quote ? g_utf8_get_char(scanner->at) : peek(scanner)) != quote) {
        if (*scanner->at == '\0') {
            scanner->at = start;
            scanner->fault = MSG_LITERAL_OPEN_QUOTE;
            return false;
        }

        if (*scanner->at == '\\') {
            const char *escape = scanner->at[1] != '\0' ? strchr(escapes, scanner->at[1]) : NULL;
            if (escape == NULL)
                return false;
            g_string_append_c(text, meanings[escape - escapes]);
            advance(scanner);
        } else {
            g_string_append_unichar(text, g_utf8_get_char(scanner->at));
        }
        advance(scanner);
    }
    advance(scanner);

    literal->kind = LITERAL_STRING;
    literal->is_character = quote == '\'' && g_utf8_strlen(text->str, -1) == 1;
    literal->text = g_strdup(text->str);
    return true;
}

static bool read_number(const char *word, Literal *literal)
{
    if (!g_regex_match_simple("^[-+]?(?:[0-9]+\\.?[0-9]*|\\.[0-9]+)(?:[eE][-+]?[0-9]+)?$", word, 0,
                              0))
        return false;

    /* A leading zero would mean octal in C. */
    const char *digits = word + strspn(word, "-+");
    while (digits[0] == '0' && g_ascii_isdigit(digits[1]))
        digits++;

    literal->kind = strpbrk(digits, ".eE") != NULL ? LITERAL_REAL : LITERAL_INTEGER;
    bool is_negative = *word == '-' && strcmp(digits, "0") != 0;
    literal->text = g_strconcat(is_negative ? "-" : "", digits, NULL);
    return true;
}

static bool read_word(Scanner *scanner, Literal *literal)
{
    const char *start = scanner->at;
    g_autofree char *word = take_word(scanner, "+-._");
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++) {
        if (strcmp(word, words[i].spelling) == 0) {
            literal->kind = words[i].kind;
            literal->text = g_strdup(words[i].text);
            return true;
        }
    }
    if (read_number(word, literal))
        return true;

    scanner->at = start;
    if (is_name(word))
        scanner->fault = MSG_LITERAL_IS_A_NAME;
    return false;
}

static bool read_items(Scanner *scanner, char closer, GPtrArray *items);

static bool read_literal(Scanner *scanner, Literal *literal)
{
    static const char *const brackets[] = {"[]", "{}", "()"};

    for (size_t i = 0; i < G_N_ELEMENTS(brackets); i++) {
        if (accept(scanner, brackets[i][0])) {
            literal->kind = LITERAL_LIST;
            literal->bracket = brackets[i][0];
            literal->items = g_ptr_array_new_with_free_func(free_literal);
            return read_items(scanner, brackets[i][1], literal->items);
        }
    }

    if (peek(scanner) == '"' || peek(scanner) == '\'')
        return read_string(scanner, literal);
    return read_word(scanner, literal);
}

/* Takes NAME= if that is next, and returns the name; otherwise NULL. */
static char *take_keyword(Scanner *scanner)
{
    Scanner ahead = *scanner;
    g_autofree char *word = take_word(&ahead, "_$");
    if (!accept(&ahead, '=') || !is_name(word))
        return NULL;

    *scanner = ahead;
    return g_steal_pointer(&word);
}

/* The opening bracket has been taken. */
static bool read_items(Scanner *scanner, char closer, GPtrArray *items)
{
    bool are_arguments = scanner->depth == 0;
    scanner->depth++;
    if (scanner->depth > MAX_CODE_NESTING)
        return false;

    while (!accept(scanner, closer)) {
        Literal *item = g_new0(Literal, 1);
        g_ptr_array_add(items, item);
        if (are_arguments)
            item->keyword = take_keyword(scanner);
        if (!read_literal(scanner, item))
            return false;

        bool has_comma = accept(scanner, ',');
        if (!has_comma && peek(scanner) != (gunichar)closer)
            return false;
    }
    scanner->depth--;
    return true;
}

/* ---- The call ---- */

/* Takes the name and its bracket. NULL if they are not there. */
static char *take_name(Scanner *scanner)
{
    g_autofree char *name = take_word(scanner, "_$.:");
    if (!is_name(name) || !accept(scanner, '('))
        return NULL;
    return g_steal_pointer(&name);
}

bool literal_looks_like_call(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    Scanner scanner = {.at = valid};
    g_autofree char *name = take_name(&scanner);
    return name != NULL;
}

LiteralCall *literal_call_parse(const char *text, HanoiError *error)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    Scanner scanner = {.at = valid, .fault = MSG_LITERAL_UNREADABLE};
    char *name = take_name(&scanner);
    if (name == NULL) {
        FAIL(error, MSG_LITERAL_NOT_A_CALL, TYPED("call", text));
        return NULL;
    }

    LiteralCall *call = g_new(LiteralCall, 1);
    *call = (LiteralCall){name, g_ptr_array_new_with_free_func(free_literal)};
    if (read_items(&scanner, ')', call->arguments)) {
        accept(&scanner, ';');
        skip_spaces(&scanner);
        if (*scanner.at == '\0')
            return call;
    }
    literal_call_free(call);

    if (*scanner.at == '\0')
        scanner.fault = MSG_LITERAL_OPEN_BRACKET;
    Scanner ahead = scanner;
    g_autofree char *word = take_word(&ahead, "_$.");
    FAIL(error, scanner.fault, TYPED("call", text), TYPED("rest", scanner.at), TYPED("word", word));
    return NULL;
}

bool literal_to_integer(const Literal *literal, gint64 *value)
{
    if (literal->kind != LITERAL_INTEGER)
        return false;
    return g_ascii_string_to_signed(literal->text, 10, G_MININT64, G_MAXINT64, value, NULL);
}
