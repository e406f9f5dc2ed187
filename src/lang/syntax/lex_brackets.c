/* Pairs brackets once, so that the parser can look past any of them in one step. */
#include "lang/syntax/lex.h"

static char closer_of(const Token *token)
{
    switch (token->text[0]) {
    case '(':
    case '`':
        return ')';
    case '[':
        return ']';
    case '{':
        return '}';
    default:
        return '\0';
    }
}

static Token *innermost(const GPtrArray *open)
{
    return open->len > 0 ? open->pdata[open->len - 1] : NULL;
}

bool lex_pair_brackets(GArray *tokens)
{
    g_autoptr(GPtrArray) open = g_ptr_array_new();
    int open_braces = 0;
    for (guint i = 0; i < tokens->len; i++) {
        Token *token = &g_array_index(tokens, Token, i);
        char mark = token->text[0];
        token->partner = 0;
        if (token->kind == TOKEN_KEYWORD && token_is(token, "def")) {
            g_ptr_array_set_size(open, 0); /* no bracket can hold one */
            open_braces = 0;
        } else if (closer_of(token) != '\0') {
            g_ptr_array_add(open, token);
            if (mark == '{')
                open_braces++;
        } else if (mark == ')' || mark == ']' || (mark == '}' && open_braces > 0)) {
            /* A brace is trusted over the other brackets, which it leaves unclosed. */
            while (mark == '}' && closer_of(innermost(open)) != '}')
                g_ptr_array_remove_index(open, open->len - 1);
            if (open->len > 0 && closer_of(innermost(open)) == mark) {
                Token *opener = g_ptr_array_remove_index(open, open->len - 1);
                opener->partner = (int)(token - opener);
                if (mark == '}')
                    open_braces--;
            }
        }
    }
    return open_braces == 0;
}

void lex_join_lines(GArray *tokens)
{
    lex_pair_brackets(tokens);

    guint kept = 0;
    guint bracketed_until = 0;
    for (guint i = 0; i < tokens->len; i++) {
        Token token = g_array_index(tokens, Token, i);
        bracketed_until = MAX(bracketed_until, i + (guint)token.partner);
        if (token.kind != TOKEN_NEWLINE || i >= bracketed_until) {
            g_array_index(tokens, Token, kept) = token;
            kept++;
        }
    }
    g_array_set_size(tokens, kept);
}
