/* Searching a syntax tree. */
#ifndef LANG_SYNTAX_VISIT_H
#define LANG_SYNTAX_VISIT_H

#include "lang/syntax/syntax.h"

typedef bool Visitor(const Syntax *syntax, void *context);

/* Goes through a tree, parents first, and below each node for which the visitor is true. */
void syntax_visit(const Syntax *syntax, Visitor *visitor, void *context);

/* Whether this is a call by that name. */
bool is_call_of(const Syntax *syntax, const char *name);
bool holds_call_of(const Syntax *syntax, const char *name);

/* Whether it is, or has below it, a node of this kind, and of this name unless that is NULL. */
bool syntax_holds(const Syntax *syntax, SyntaxKind kind, const char *name);

#endif
