/*
 * Finds slips in the signs. Our parser does not know all of any language, so a place that it cannot
 * read is blamed only where the cause is plain.
 */
#include "hanoi/reader/slips.h"
#include "lang/syntax/lex.h"
#include "lang/syntax/visit.h"
#include "messages/error.h"

static const char WIDE_SPACE[] = "\u3000";

static const Token *token_at(const GArray *tokens, guint index)
{
    return &g_array_index(tokens, Token, index);
}

static bool blame(const SyntaxTree *tree, int start, int end, Message message, ReaderError *error)
{
    Syntax place = {.start = start, .end = end};
    point_at_mistake(tree, &place, error);
    return FAIL(&error->error, message, NUMBER("line", error->line));
}

/* ---- Full-width signs ---- */

/* A directive of C may hold any words. */
static bool is_in_directive(const SyntaxTree *tree, const Token *token)
{
    const char *line = tree->text + token->start;
    while (line > tree->text && line[-1] != '\n')
        line--;
    return line[strspn(line, " \t")] == '#';
}

static bool check_wide_signs(const SyntaxTree *tree, const GArray *tokens, ReaderError *error)
{
    /* If all was parsed, any such sign stands under an #if 0. */
    if (!syntax_holds(tree->root, SYNTAX_BROKEN, NULL))
        return true;

    for (guint i = 0; i < tokens->len; i++) {
        const Token *token = token_at(tokens, i);
        if (token->kind == TOKEN_STRING || !is_wide_sign(tree->text + token->start))
            continue;

        Syntax place = {.start = token->start, .end = token->end};
        if (!is_in_directive(tree, token))
            return report_problem(tree, (Problem){MSG_CODE_NOT_PARSED, &place}, error);
    }
    return true;
}

/* The lexer passes over them, but only JavaScript does. */
static bool check_wide_spaces(const SyntaxTree *tree, const GArray *tokens, ReaderError *error)
{
    if (tree->dialect == DIALECT_JAVASCRIPT)
        return true;

    for (guint i = 0; i < tokens->len; i++) {
        const Token *token = token_at(tokens, i);
        if (token->kind == TOKEN_NEWLINE || token->kind == TOKEN_STRING)
            continue;

        int end = token->start;
        while (end > 0 && (tree->text[end - 1] == ' ' || tree->text[end - 1] == '\t'))
            end--;

        int start = end - (int)strlen(WIDE_SPACE);
        bool is_in_gap = start >= (i > 0 ? token[-1].end : 0);
        if (is_in_gap && g_str_has_prefix(tree->text + start, WIDE_SPACE))
            return blame(tree, start, end, MSG_CODE_WIDE_SPACE, error);
    }
    return true;
}

/* ---- Braces and semicolons ---- */

static bool note_broken(const Syntax *syntax, void *context)
{
    if (syntax->kind == SYNTAX_BROKEN)
        g_ptr_array_add(context, (void *)syntax);
    return true;
}

static bool check_braces(const SyntaxTree *tree, const GArray *tokens, const GPtrArray *broken,
                         ReaderError *error)
{
    int open = 0;
    for (guint i = 0; i < tokens->len; i++) {
        if (token_is(token_at(tokens, i), "{"))
            open++;
        if (token_is(token_at(tokens, i), "}"))
            open--;
    }
    if (open == 0)
        return true;

    const Syntax *place = broken->pdata[0];
    if (open < 0)
        return blame(tree, place->start, place->end, MSG_CODE_EXTRA_BRACE, error);

    /* The parser leaves an empty span where it misses a brace. */
    for (guint i = 1; i < broken->len && place->start != place->end; i++)
        place = broken->pdata[i];
    return blame(tree, place->start, place->end, MSG_CODE_OPEN_BRACE, error);
}

static bool may_end_statement(const Token *token)
{
    if (token->kind == TOKEN_MARK || token->kind == TOKEN_KEYWORD)
        return TOKEN_IS_ANY(token, ")", "]", "++", "--", "return", "break", "continue");
    return token->kind != TOKEN_BAD;
}

static bool may_follow_statement(const Token *token)
{
    if (token_is(token, "}"))
        return true;
    return token->starts_line && (token->kind == TOKEN_NAME || token->kind == TOKEN_KEYWORD);
}

/* The parser finds out at the token after the missing semicolon. */
static bool check_semicolon(const SyntaxTree *tree, const GArray *tokens, const Syntax *broken,
                            ReaderError *error)
{
    for (guint i = 1; i < tokens->len; i++) {
        const Token *next = token_at(tokens, i);
        const Token *last = next - 1;
        if (next->start == broken->start && may_follow_statement(next) && may_end_statement(last))
            return blame(tree, last->start, last->end, MSG_CODE_NO_SEMICOLON, error);
    }
    return true;
}

/* Outside the functions of C and C++, a macro that we have not seen may stand alone. */
static bool note_broken_code(const Syntax *syntax, void *context)
{
    if (syntax->kind != SYNTAX_FUNCTION)
        return true;

    syntax_visit(syntax, note_broken, context);
    return false;
}

static bool check_statements(const SyntaxTree *tree, const GArray *tokens, ReaderError *error)
{
    g_autoptr(GPtrArray) broken = g_ptr_array_new();
    syntax_visit(tree->root, note_broken, broken);
    if (broken->len == 0 || tree->dialect == DIALECT_PYTHON)
        return true;
    if (!check_braces(tree, tokens, broken, error))
        return false;

    if (tree->dialect != DIALECT_JAVA) {
        g_ptr_array_set_size(broken, 0);
        syntax_visit(tree->root, note_broken_code, broken);
    }
    if (broken->len == 0 || tree->dialect == DIALECT_JAVASCRIPT)
        return true;
    return check_semicolon(tree, tokens, broken->pdata[0], error);
}

/* ---- = for == ---- */

static bool note_assigned_condition(const Syntax *syntax, void *context)
{
    const Syntax **found = context;
    if (*found != NULL || syntax->kind != SYNTAX_IF)
        return *found == NULL;

    const Syntax *condition = syntax->parts[0];
    if (condition->kind == SYNTAX_ASSIGN && condition->parts[1]->type.kind == TYPE_INTEGER)
        *found = condition;
    return true;
}

/* C, C++ and JavaScript allow it, and Python's parser has refused it already. */
static bool check_conditions(const SyntaxTree *tree, ReaderError *error)
{
    const Syntax *condition = NULL;
    if (tree->dialect == DIALECT_JAVA)
        syntax_visit(tree->root, note_assigned_condition, (void *)&condition);
    if (condition == NULL)
        return true;
    return blame(tree, condition->start, condition->end, MSG_CODE_ASSIGNS_IN_TEST, error);
}

bool check_punctuation(SyntaxTree *tree, ReaderError *error)
{
    g_autoptr(GArray) tokens = lex(tree);
    if (!check_wide_signs(tree, tokens, error) || !check_wide_spaces(tree, tokens, error))
        return false;
    return check_statements(tree, tokens, error) && check_conditions(tree, error);
}
