/* The names in a syntax tree, each of which is stored once. */
#include "lang/syntax/tree.h"

const char *syntax_name(SyntaxTree *tree, const char *name)
{
    return g_string_chunk_insert_const(tree->names, name);
}
