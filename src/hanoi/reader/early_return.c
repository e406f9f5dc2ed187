/* Finds a return that stands before a recursive call, in the same block. */
#include "hanoi/reader/early_return.h"

#include "lang/syntax/visit.h"

typedef struct {
    const char *function_name;
    const Syntax *found;
} Search;

static bool search_block(const Syntax *syntax, void *context)
{
    Search *search = context;
    const Syntax *first_return = NULL;
    for (int i = 0; syntax->kind == SYNTAX_BLOCK && i < syntax->count; i++) {
        const Syntax *statement = syntax->parts[i];
        if (first_return != NULL && holds_call_of(statement, search->function_name))
            search->found = first_return;
        if (first_return == NULL && statement != NULL && statement->kind == SYNTAX_RETURN)
            first_return = statement;
    }
    return search->found == NULL;
}

const Syntax *find_early_return(const Syntax *function)
{
    Search search = {.function_name = function->text};
    syntax_visit(function, search_block, &search);
    return search.found;
}
