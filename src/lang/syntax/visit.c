#include "lang/syntax/visit.h"

void syntax_visit(const Syntax *syntax, Visitor *visitor, void *context)
{
    if (syntax != NULL && visitor(syntax, context))
        for (int i = 0; i < syntax->count; i++)
            syntax_visit(syntax->parts[i], visitor, context);
}

bool is_call_of(const Syntax *syntax, const char *name)
{
    return syntax->kind == SYNTAX_CALL && syntax->parts[0]->text == name &&
           (syntax->parts[0]->kind == SYNTAX_NAME || syntax->parts[0]->kind == SYNTAX_MEMBER);
}

bool syntax_holds(const Syntax *syntax, SyntaxKind kind, const char *name)
{
    if (syntax == NULL)
        return false;
    bool is_found =
        syntax->kind == kind &&
        (name == NULL || (kind == SYNTAX_CALL ? is_call_of(syntax, name) : syntax->text == name));
    for (int i = 0; i < syntax->count && !is_found; i++)
        is_found = syntax_holds(syntax->parts[i], kind, name);
    return is_found;
}

bool holds_call_of(const Syntax *syntax, const char *name)
{
    return syntax_holds(syntax, SYNTAX_CALL, name);
}
