/* Everything between quotes: characters, strings, templates, and JavaScript's /patterns/. */
#include "base/limits.h"
#include "lang/syntax/lexer.h"

enum { LONGEST_RAW_DELIMITER = 16, LONGEST_PREFIX = 3, REPLACEMENT_CHARACTER = 0xFFFD };

typedef struct {
    char closer[LONGEST_RAW_DELIMITER + 3];
    bool is_raw, is_template, spans_lines;
} Quoting;

/* ---- Escapes */

static gunichar read_code(Lexer *lexer, int base, int most_digits)
{
    gunichar code = 0;
    for (int i = 0; i < most_digits; i++) {
        int digit = g_ascii_xdigit_value(*lexer->at);
        if (digit < 0 || digit >= base)
            break;
        code = code * (gunichar)base + (gunichar)digit;
        lexer->at++;
    }
    return g_unichar_validate(code) ? code : REPLACEMENT_CHARACTER;
}

static gunichar read_hexadecimal_escape(Lexer *lexer)
{
    char letter = *lexer->at;
    lexer->at++;

    if (*lexer->at == '{') {
        lexer->at++;
        gunichar code = read_code(lexer, 16, 6);
        lex_skip(lexer, '}');
        return code;
    }

    if (letter == 'x')
        return read_code(lexer, 16, 2);
    return read_code(lexer, 16, letter == 'u' ? 4 : 8);
}

static void escape(Lexer *lexer)
{
    static const char LETTERS[] = "abefnrtv\\'\"";
    static const char MEANINGS[] = "\a\b\033\f\n\r\t\v\\'\"";

    lexer->at++;
    char c = *lexer->at;
    const char *letter = strchr(LETTERS, c);
    if (c == '\0' || c == '\n') {
        lex_skip(lexer, '\n');
    } else if (letter != NULL && (c != 'e' || lexing(lexer, IN_C_CPP))) {
        g_string_append_c(lexer->scratch, MEANINGS[letter - LETTERS]);
        lexer->at++;
    } else if (c >= '0' && c <= '7') {
        g_string_append_unichar(lexer->scratch, read_code(lexer, 8, 3));
    } else if (c == 'x' || c == 'u' || c == 'U') {
        g_string_append_unichar(lexer->scratch, read_hexadecimal_escape(lexer));
    } else if (lexing(lexer, IN_PYTHON)) {
        g_string_append_c(lexer->scratch, '\\');
    } else {
        g_string_append_c(lexer->scratch, c);
        lexer->at++;
    }
}

/* ---- Text */

static bool at_closer(const Lexer *lexer, const Quoting *quoting)
{
    return starts_with(lexer->at, quoting->closer);
}

static bool at_field(const Lexer *lexer, const Quoting *quoting)
{
    const char *at = lexer->at;
    if (!quoting->is_template)
        return false;
    if (lexing(lexer, IN_PYTHON))
        return at[0] == '{' && at[1] != '{';
    return at[0] == '$' && at[1] == '{';
}

/* Reads into the scratch string up to the closer or a field. False if neither comes. */
static bool read_text(Lexer *lexer, const Quoting *quoting)
{
    bool is_python = lexing(lexer, IN_PYTHON);
    g_string_truncate(lexer->scratch, 0);
    while (!at_closer(lexer, quoting) && !at_field(lexer, quoting)) {
        const char *at = lexer->at;
        if (*at == '\0' || (*at == '\n' && !quoting->spans_lines))
            return false;
        if (*at == '\\' && !quoting->is_raw) {
            escape(lexer);
            continue;
        }

        /* Even in a raw string a backslash shields a quote. In a template, {{ stands for {. */
        bool shields = is_python && *at == '\\' && (at[1] == '\\' || at[1] == *quoting->closer);
        bool is_doubled = is_python && quoting->is_template && strchr("{}", *at) && at[1] == *at;
        g_string_append_len(lexer->scratch, at, shields ? 2 : 1);
        lexer->at += shields || is_doubled ? 2 : 1;
    }
    return true;
}

static void emit_text(Lexer *lexer, const char *start)
{
    lex_emit(lexer, TOKEN_STRING, start)->string =
        arena_text(&lexer->tree->arena, lexer->scratch->str, lexer->scratch->len);
}

static void emit_character(Lexer *lexer, const char *start)
{
    const GString *text = lexer->scratch;
    gunichar code = g_utf8_get_char_validated(text->str, -1);
    Type type = {TYPE_CHARACTER, *start == '\'' ? 8 : 32, false};
    if (lexing(lexer, IN_JAVA))
        type = (Type){TYPE_CHARACTER, 16, true};
    bool is_one = text->len == (size_t)g_utf8_skip[(guchar)text->str[0]];
    bool fits = code < (type.bits == 8 ? 0x80 : 0x10000);
    Token *token = lex_emit(lexer, is_one && fits ? TOKEN_INTEGER : TOKEN_OPAQUE, start);
    token->type = type;
    token->number = code;
}

/* ---- Templates */

static void emit_mark(Lexer *lexer, const char *mark, size_t length)
{
    lexer->at += length;
    lex_emit(lexer, TOKEN_MARK, lexer->at - length)->text = mark;
}

static bool at_end_of_field(const Lexer *lexer)
{
    const char *at = lexer->at;
    if (*at == '}' || !lexing(lexer, IN_PYTHON))
        return *at == '}';
    return *at == ':' || ((*at == '!' || *at == '=') && at[1] != '=');
}

/* Steps to the brace that ends {x!r:>{width}}. */
static bool skip_format(Lexer *lexer)
{
    for (int depth = 0; *lexer->at != '}' || depth > 0; lexer->at++) {
        if (*lexer->at == '\0' || *lexer->at == '\n')
            return false;
        if (*lexer->at == '{')
            depth++;
        if (*lexer->at == '}')
            depth--;
    }
    return true;
}

/* f"{n=}" prints its own text before its value. */
static void label_field(Lexer *lexer, guint field)
{
    Token label = g_array_index(lexer->tokens, Token, field);
    const char *start = lexer->tree->text + label.end;
    label.kind = TOKEN_STRING;
    label.text = "";
    label.string = arena_text(&lexer->tree->arena, start, (size_t)(lexer->at + 1 - start));
    g_array_insert_val(lexer->tokens, field, label);
}

static bool field(Lexer *lexer)
{
    guint first = lexer->tokens->len;
    emit_mark(lexer, "(", *lexer->at == '$' ? 2 : 1);

    int depth = 0;
    lex_space(lexer);
    while (depth > 0 || !at_end_of_field(lexer)) {
        if (*lexer->at == '\0')
            return false;
        if (strchr("([{", *lexer->at) != NULL)
            depth++;
        if (strchr(")]}", *lexer->at) != NULL)
            depth--;

        lex_token(lexer);
        lex_space(lexer);
    }
    if (*lexer->at == '=' && lexer->templates == 1)
        label_field(lexer, first);
    if (!skip_format(lexer))
        return false;

    emit_mark(lexer, ")", 1);
    return true;
}

static bool template_parts(Lexer *lexer, const Quoting *quoting)
{
    for (;;) {
        const char *start = lexer->at;
        if (!read_text(lexer, quoting))
            return false;
        if (lexer->at > start)
            emit_text(lexer, start);
        if (at_closer(lexer, quoting))
            return true;
        if (!field(lexer))
            return false;
    }
}

static void template(Lexer *lexer, const Quoting *quoting, const char *start)
{
    guint first = lexer->tokens->len;
    Token opener = *lex_emit(lexer, TOKEN_MARK, start);
    g_array_index(lexer->tokens, Token, first).text = TEMPLATE_MARK;
    if (lexer->templates > MAX_CODE_NESTING)
        return; /* the parser stops at this depth, and says why */

    lexer->templates++;
    bool is_closed = template_parts(lexer, quoting);
    lexer->templates--;
    lexer->indent = opener.indent;

    if (is_closed) {
        emit_mark(lexer, ")", strlen(quoting->closer));
    } else {
        g_array_set_size(lexer->tokens, first);
        lexer->starts_line = opener.starts_line;
        lex_unclosed(lexer, start);
    }
}

/* ---- Openings */

/* The quote after a prefix such as the rb of rb"..."; or NULL. */
static const char *opening_quote(const Lexer *lexer)
{
    const char *at = lexer->at;
    while (at < lexer->at + LONGEST_PREFIX && g_ascii_isalnum(*at))
        at++;
    if (*at != '"' && *at != '\'' && (*at != '`' || !lexing(lexer, IN_SCRIPT)))
        return NULL;

    const char *prefixes = "";
    if (lexing(lexer, IN_PYTHON))
        prefixes = "rRbBuUfF";
    else if (lexing(lexer, IN_C_CPP))
        prefixes = "LuU8R";
    return lexer->at + strspn(lexer->at, prefixes) == at ? at : NULL;
}

static Quoting read_opening(Lexer *lexer, const char *quote)
{
    Quoting quoting = {.closer = {*quote}, .is_template = *quote == '`'};
    for (const char *letter = lexer->at; letter < quote; letter++) {
        if (g_ascii_tolower(*letter) == 'r')
            quoting.is_raw = true;
        if (g_ascii_tolower(*letter) == 'f')
            quoting.is_template = true;
    }

    lexer->at = quote + 1;
    if (lexing(lexer, IN_PYTHON | IN_JAVA) && quote[1] == *quote && quote[2] == *quote) {
        memset(quoting.closer, *quote, 3);
        lexer->at += 2;
    } else if (lexing(lexer, IN_C_CPP) && quoting.is_raw) {
        int length = (int)strcspn(lexer->at, "(\"'\n");
        if (length <= LONGEST_RAW_DELIMITER && lexer->at[length] == '(') {
            g_snprintf(quoting.closer, sizeof quoting.closer, ")%.*s\"", length, lexer->at);
            lexer->at += length + 1;
        }
    }
    quoting.spans_lines = *quote == '`' || quoting.closer[1] != '\0';
    return quoting;
}

bool lex_string(Lexer *lexer)
{
    const char *start = lexer->at;
    const char *quote = opening_quote(lexer);
    if (quote == NULL)
        return false;

    Quoting quoting = read_opening(lexer, quote);
    if (quoting.is_template) {
        template(lexer, &quoting, start);
    } else if (!read_text(lexer, &quoting)) {
        lex_unclosed(lexer, start);
    } else {
        lexer->at += strlen(quoting.closer);
        if (*quote == '\'' && lexing(lexer, IN_TYPED))
            emit_character(lexer, start);
        else
            emit_text(lexer, start);
    }
    return true;
}

/* ---- Patterns */

/* A slash after a value divides it. */
static bool follows_value(const Lexer *lexer)
{
    if (lexer->tokens->len == 0)
        return false;
    const Token *last = &g_array_index(lexer->tokens, Token, lexer->tokens->len - 1);
    if (last->kind == TOKEN_MARK)
        return TOKEN_IS_ANY(last, ")", "]", "}", "++", "--", "<");
    return last->kind != TOKEN_KEYWORD;
}

bool lex_regex(Lexer *lexer)
{
    const char *start = lexer->at;
    if (*start != '/' || !lexing(lexer, IN_SCRIPT) || follows_value(lexer))
        return false;

    bool is_in_class = false;
    for (lexer->at++; *lexer->at != '/' || is_in_class; lexer->at++) {
        char c = *lexer->at;
        if (c == '\0' || c == '\n') {
            lex_unclosed(lexer, start);
            return true;
        }
        is_in_class = c == '[' || (is_in_class && c != ']');
        if (c == '\\' && lexer->at[1] != '\0')
            lexer->at++;
    }

    /* The closing slash, and flags such as g. */
    lexer->at++;
    while (g_ascii_isalpha(*lexer->at))
        lexer->at++;
    lex_emit(lexer, TOKEN_OPAQUE, start);
    return true;
}
