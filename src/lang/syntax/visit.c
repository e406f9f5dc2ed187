/* Walks a syntax tree, to visit its nodes or to find one. */
#include "lang/syntax/visit.h"

void syntax_visit(const Syntax *syntax, Visitor *visitor, void *context)
{
    if (syntax == NULL || !visitor(syntax, context))
        return;

    for (int i = 0; i < syntax->count; i++)
        syntax_visit(syntax->parts[i], visitor, context);
}

bool is_call_of(const Syntax *syntax, const char *name)
{
    if (syntax->kind != SYNTAX_CALL)
        return false;

    const Syntax *callee = syntax->parts[0];
    return callee->text == name && (callee->kind == SYNTAX_NAME || callee->kind == SYNTAX_MEMBER);
}

static bool has_name(const Syntax *syntax, const char *name)
{
    if (syntax->kind == SYNTAX_CALL)
        return is_call_of(syntax, name);
    return syntax->text == name;
}

bool syntax_holds(const Syntax *syntax, SyntaxKind kind, const char *name)
{
    if (syntax == NULL)
        return false;
    if (syntax->kind == kind && (name == NULL || has_name(syntax, name)))
        return true;

    for (int i = 0; i < syntax->count; i++)
        if (syntax_holds(syntax->parts[i], kind, name))
            return true;
    return false;
}

bool holds_call_of(const Syntax *syntax, const char *name)
{
    return syntax_holds(syntax, SYNTAX_CALL, name);
}
