/* From text to tokens to a tree. */
#include "lang/syntax/syntax.h"

#include "base/limits.h"
#include "lang/syntax/macro.h"
#include "lang/syntax/parse.h"

enum { NAME_BYTES = 1024 };

SyntaxTree *syntax_parse(const char *text, Dialect dialect)
{
    SyntaxTree *tree = g_new0(SyntaxTree, 1);
    tree->dialect = dialect;
    tree->text = arena_text(&tree->arena, text, strlen(text));
    tree->names = g_string_chunk_new(NAME_BYTES);

    GArray *tokens = lex(tree);
    tree->is_too_large = tokens->len > MAX_CODE_TOKENS;
    if (tree->is_too_large)
        g_array_set_size(tokens, 0);
    if (dialect_in(dialect, IN_C_CPP))
        tokens = macro_expand(tree, tokens);
    if (dialect == DIALECT_PYTHON)
        lex_join_lines(tokens);
    parse_tokens(tree, tokens);
    g_array_unref(tokens);
    return tree;
}

void syntax_free(SyntaxTree *tree)
{
    if (tree == NULL)
        return;
    g_string_chunk_free(tree->names);
    arena_free(&tree->arena);
    g_free(tree);
}
