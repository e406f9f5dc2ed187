/* The lexer's main loop, and what it reads itself: white space, comments, names and marks. */
#include "lang/syntax/lex.h"

#include "base/limits.h"
#include "lang/syntax/blanks.h"
#include "lang/syntax/lexer.h"

enum { TAB_WIDTH = 8, IDEOGRAPHIC_SPACE = 0x3000, MOST_REREADINGS = 8 };

/* Counts on from the last place that was asked about, or back from it. */
static int line_at(Lexer *lexer, const char *place)
{
    while (lexer->counted < place) {
        if (*lexer->counted == '\n')
            lexer->line++;
        lexer->counted++;
    }

    while (lexer->counted > place) {
        lexer->counted--;
        if (*lexer->counted == '\n')
            lexer->line--;
    }
    return lexer->line;
}

Token *lex_emit(Lexer *lexer, TokenKind kind, const char *start)
{
    Token token = {
        .kind = (uint8_t)kind,
        .starts_line = lexer->starts_line,
        .line = line_at(lexer, start),
        .start = (int)(start - lexer->tree->text),
        .end = (int)(lexer->at - lexer->tree->text),
        .indent = lexer->indent,
        .text = "",
    };

    lexer->starts_line = false;
    g_array_append_val(lexer->tokens, token);
    return &g_array_index(lexer->tokens, Token, lexer->tokens->len - 1);
}

void lex_unclosed(Lexer *lexer, const char *start)
{
    if (lexer->credit > 0) {
        const char *line_end = start + strcspn(start, "\n");
        lexer->credit -= MAX(lexer->at, line_end) - start;
        lexer->at = line_end;
    }
    lex_emit(lexer, TOKEN_BAD, start);
}

/* ---- Between tokens */

static int column_after(int column, const char *blank)
{
    gunichar c = g_utf8_get_char(blank);
    if (c == '\t')
        return column + TAB_WIDTH - column % TAB_WIDTH;
    if (c == IDEOGRAPHIC_SPACE)
        return column + 2;
    if (c == ' ' || g_unichar_type(c) == G_UNICODE_SPACE_SEPARATOR)
        return column + 1;
    return column;
}

/* The token is empty and touches the one before, so that it adds nothing to a span. */
static void end_line(Lexer *lexer)
{
    if (lexer->starts_line || lexer->templates > 0 || !lexing(lexer, IN_PYTHON))
        return;

    Token newline = g_array_index(lexer->tokens, Token, lexer->tokens->len - 1);
    newline.kind = TOKEN_NEWLINE;
    newline.text = "";
    newline.start = newline.end;
    newline.starts_line = false;
    g_array_append_val(lexer->tokens, newline);
}

static void start_line(Lexer *lexer)
{
    lexer->starts_line = true;
    lexer->indent = 0;
    for (int length = blank_length(lexer->at); length > 0; length = blank_length(lexer->at)) {
        lexer->indent = column_after(lexer->indent, lexer->at);
        lexer->at += length;
    }

    lexer->at = skip_copy_label(lexer->at);
    if (starts_with(lexer->at, "```") || starts_with(lexer->at, "#!"))
        lexer->at += strcspn(lexer->at, "\n");
}

static void block_comment(Lexer *lexer)
{
    const char *start = lexer->at;
    const char *close = strstr(start + 2, "*/");
    if (close == NULL) {
        lexer->at += strlen(start);
        lex_unclosed(lexer, start);
        return;
    }

    lexer->at = close + 2;

    /* To C a comment is one space, so a #define goes on after it. */
    if (!lexing(lexer, IN_C_CPP) && memchr(start, '\n', (size_t)(close - start)) != NULL)
        lexer->starts_line = true;
}

static bool at_line_comment(const Lexer *lexer)
{
    if (lexing(lexer, IN_PYTHON))
        return *lexer->at == '#';
    return starts_with(lexer->at, "//") || (lexer->is_page && starts_with(lexer->at, "<!--"));
}

static bool at_tag(const char *at, const char *tag)
{
    return *at == '<' && g_ascii_strncasecmp(at, tag, strlen(tag)) == 0;
}

static void skip_to_script(Lexer *lexer)
{
    while (*lexer->at != '\0' && !at_tag(lexer->at, "<script"))
        lexer->at++;
    lexer->at += strcspn(lexer->at, ">");
    lex_skip(lexer, '>');
    lexer->starts_line = true;
}

void lex_space(Lexer *lexer)
{
    for (;;) {
        const char *at = lexer->at;
        int blank = *at == ' ' ? 1 : blank_length(at);
        if (blank > 0) {
            lexer->at += blank;
        } else if (*at == '\n') {
            end_line(lexer);
            lexer->at++;
            start_line(lexer);
        } else if (starts_with(at, "\\\n")) {
            lexer->at += 2;
        } else if (at_line_comment(lexer)) {
            lexer->at += strcspn(at, "\n");
        } else if (starts_with(at, "/*") && lexing(lexer, IN_BRACED)) {
            block_comment(lexer);
        } else if (lexer->is_page && at_tag(at, "</script")) {
            skip_to_script(lexer);
        } else {
            return;
        }
    }
}

/* A script may itself write "<script>", but not on a line that starts with a tag. */
static bool is_page(const char *text)
{
    for (const char *at = text; *at != '\0';) {
        at += strspn(at, " \t\n");
        bool is_markup = *at == '<';
        for (; *at != '\0' && *at != '\n'; at++)
            if (is_markup && at_tag(at, "<script"))
                return true;
    }
    return false;
}

/* ---- Tokens */

/* In bytes; 0 if what is here cannot be part of a name. */
static int letter_length(const char *at)
{
    if ((guchar)*at < 0x80)
        return g_ascii_isalnum(*at) || *at == '_' || *at == '$' ? 1 : 0;
    gunichar c = g_utf8_get_char_validated(at, -1);
    return g_unichar_isalnum(c) || g_unichar_ismark(c) ? g_utf8_skip[(guchar)*at] : 0;
}

static void word(Lexer *lexer)
{
    const char *start = lexer->at;
    lex_skip(lexer, '#');
    for (int length = letter_length(lexer->at); length > 0; length = letter_length(lexer->at))
        lexer->at += length;

    g_string_truncate(lexer->scratch, 0);
    g_string_append_len(lexer->scratch, start, lexer->at - start);
    const char *text = syntax_name(lexer->tree, lexer->scratch->str);
    bool is_keyword = lex_is_keyword(lexer->tree->dialect, text);
    lex_emit(lexer, is_keyword ? TOKEN_KEYWORD : TOKEN_NAME, start)->text = text;
}

static void mark(Lexer *lexer)
{
    const char *start = lexer->at;
    const char *text = lex_mark_at(lexer->tree->dialect, start);
    if (text != NULL) {
        lexer->at += strlen(text);
        lex_emit(lexer, TOKEN_MARK, start)->text = text;
    } else {
        lexer->at = g_utf8_find_next_char(start, NULL);
        lex_emit(lexer, TOKEN_BAD, start);
    }
}

void lex_token(Lexer *lexer)
{
    const char *at = lexer->at;
    if (g_ascii_isdigit(at[0]) || (at[0] == '.' && g_ascii_isdigit(at[1]))) {
        lex_number(lexer);
        return;
    }
    if (lex_string(lexer))
        return;
    if (lex_regex(lexer))
        return;

    bool is_private_name = at[0] == '#' && lexing(lexer, IN_SCRIPT) && letter_length(at + 1) > 0;
    if (is_private_name || letter_length(at) > 0)
        word(lexer);
    else
        mark(lexer);
}

GArray *lex(SyntaxTree *tree)
{
    size_t length = strlen(tree->text);
    Lexer lexer = {
        .tree = tree,
        .tokens = g_array_sized_new(FALSE, FALSE, sizeof(Token), 256),
        .scratch = g_string_new(NULL),
        .at = tree->text,
        .counted = tree->text,
        .line = 1,
        .is_page = tree->dialect == DIALECT_JAVASCRIPT && is_page(tree->text),
        .credit = (ptrdiff_t)length * MOST_REREADINGS,
    };

    if (lexer.is_page)
        skip_to_script(&lexer);
    start_line(&lexer);

    lex_space(&lexer);
    while (*lexer.at != '\0' && lexer.tokens->len <= MAX_CODE_TOKENS) {
        lex_token(&lexer);
        lex_space(&lexer);
    }
    end_line(&lexer);

    g_string_free(lexer.scratch, TRUE);
    return lexer.tokens;
}
