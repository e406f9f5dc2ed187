/* Whether a file is a bare function, and where a caller should enter it. Private to source/. */
#ifndef HANOI_READER_ENTRY_H
#define HANOI_READER_ENTRY_H

#include "hanoi/reader/caller.h"
#include "lang/syntax/syntax.h"

typedef struct {
    const Syntax *function;
    const char *name;
    const Syntax *class; /* that holds it; or NULL */
    int first_parameter; /* its index among the function's parts, which is 2 after Python's self */
    HanoiRole roles[HANOI_MAX_PARAMETERS];
    int parameters;
    bool takes_lists;
    bool knows_roles;
} Entry;

bool tree_is_bare(const SyntaxTree *tree);

/* Its function is NULL if none will do. */
Entry entry_choose(SyntaxTree *tree, const CallerOrder *order);

/* Whether the pattern matches a parameter as it is written, with its type. */
bool parameter_matches(const SyntaxTree *tree, const Syntax *parameter, const char *pattern);

#endif
