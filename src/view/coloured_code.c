/* Gives each byte of a program the meaning of the token that it is in. */
#include "view/coloured_code.h"

#include "lang/syntax/dialect.h"
#include "lang/syntax/lex.h"

struct ColouredCode {
    TextPool *pool;
    char *text;
    Style *styles;       /* one for each byte */
    GArray *line_starts; /* of int, with one more after the last line */
};

static void free_code(void *data)
{
    ColouredCode *code = data;
    g_free(code->text);
    g_free(code->styles);
    g_array_unref(code->line_starts);
    g_free(code);
}

/* Takes over the text. */
static ColouredCode *plain_code(TextPool *pool, char *text)
{
    int length = (int)strlen(text);
    ColouredCode *code = pool_adopt(pool, g_new(ColouredCode, 1), free_code);
    *code = (ColouredCode){pool, text, g_new0(Style, (size_t)length + 1),
                           g_array_new(FALSE, FALSE, sizeof(int))};

    for (int at = 0; at <= length + 1; at++)
        if (at == 0 || at > length || text[at - 1] == '\n')
            g_array_append_val(code->line_starts, at);
    return code;
}

static void paint(ColouredCode *code, int start, int end, CodeMeaning meaning)
{
    for (int at = start; at < end; at++)
        code->styles[at].code = (guint8)meaning;
}

/* The lexer passes over comments, so they are what lies between two tokens. */
static void paint_comments(ColouredCode *code, int start, int end)
{
    while (start < end && code->text[start] != '/' && code->text[start] != '#')
        start++;
    while (end > start && g_ascii_isspace(code->text[end - 1]))
        end--;
    paint(code, start, end, CODE_COMMENT);
}

/* To a reader these are keywords, though the parser takes them for names. */
static bool reads_as_keyword(const Token *token, const Token *before)
{
    if (before != NULL && before->starts_line && token_is(before, "#"))
        return true;
    if (token->starts_line && token_is(token, "from") && token[1].kind == TOKEN_NAME)
        return true;
    return TOKEN_IS_ANY(token, "true", "false", "null", "nullptr", "NULL", "True", "False", "None",
                        "bool");
}

/* The token is not the last of its array. */
static CodeMeaning meaning_of(const char *text, const Token *token, const Token *before,
                              GHashTable *functions)
{
    switch (token->kind) {
    case TOKEN_KEYWORD:
        return CODE_KEYWORD;
    case TOKEN_STRING:
        return CODE_STRING;

    case TOKEN_INTEGER:
    case TOKEN_REAL:
    case TOKEN_OPAQUE: {
        /* To C, 'A' is a number too. */
        bool is_written_as_number =
            g_ascii_isdigit(text[token->start]) || text[token->start] == '.';
        return is_written_as_number ? CODE_NUMBER : CODE_STRING;
    }

    case TOKEN_MARK:
        if (token->starts_line && token_is(token, "#"))
            return CODE_KEYWORD;

        /* The quotes and braces of f"a{b}" come out as marks that are spelled otherwise. */
        return g_str_has_prefix(text + token->start, token->text) ? CODE_PLAIN : CODE_STRING;

    case TOKEN_NAME:
        if (g_hash_table_contains(functions, token->text) && TOKEN_IS_ANY(token + 1, "(", "="))
            return CODE_FUNCTION;
        return reads_as_keyword(token, before) ? CODE_KEYWORD : CODE_PLAIN;

    default:
        return CODE_PLAIN;
    }
}

static void paint_tokens(ColouredCode *code, Dialect dialect, GHashTable *functions)
{
    enum { NAME_BYTES = 1024 };
    SyntaxTree tree = {dialect, code->text, .names = g_string_chunk_new(NAME_BYTES)};
    g_autoptr(GArray) tokens = lex(&tree);

    guint count = tokens->len;
    Token last = {.kind = TOKEN_END, .text = ""};
    g_array_append_val(tokens, last);

    int done = 0;
    for (guint i = 0; i < count; i++) {
        const Token *token = &g_array_index(tokens, Token, i);
        const Token *before = i > 0 ? token - 1 : NULL;
        paint_comments(code, done, token->start);
        paint(code, token->start, token->end, meaning_of(code->text, token, before, functions));
        done = MAX(done, token->end);
    }
    paint_comments(code, done, (int)strlen(code->text));

    g_string_chunk_free(tree.names);
    arena_free(&tree.arena);
}

const ColouredCode *colour_listing(TextPool *pool, const Trace *trace)
{
    g_autoptr(GHashTable) functions = g_hash_table_new(g_str_hash, g_str_equal);
    const Function *previous = NULL;
    for (int id = 0; id < trace_node_count(trace); id++) {
        const Function *function = trace_node(trace, id)->frame->function;
        if (function != previous && !function->is_task)
            g_hash_table_add(functions, (void *)unqualified_name(function->name));
        previous = function;
    }

    /* A listing is code even where it is too short to tell which language it is in. */
    ColouredCode *code = plain_code(pool, g_strjoinv("\n", trace->listing));
    Dialect dialect = dialect_of(code->text);
    paint_tokens(code, dialect == DIALECT_NONE ? DIALECT_C : dialect, functions);
    return code;
}

const ColouredCode *colour_if_code(TextPool *pool, const char *text)
{
    g_autoptr(GHashTable) no_functions = g_hash_table_new(g_str_hash, g_str_equal);
    ColouredCode *code = plain_code(pool, g_strdup(text));
    Dialect dialect = dialect_of(text);
    if (dialect != DIALECT_NONE)
        paint_tokens(code, dialect, no_functions);
    return code;
}

const char *coloured_line(const ColouredCode *code, int line)
{
    int start = g_array_index(code->line_starts, int, line - 1);
    int end = g_array_index(code->line_starts, int, line) - 1;
    g_autofree char *text = g_strndup(code->text + start, (size_t)(end - start));
    return pool_styled(code->pool, text, code->styles + start);
}
