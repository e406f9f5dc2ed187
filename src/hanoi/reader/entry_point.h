/* The function by which an added caller should enter a file. */
#ifndef HANOI_READER_ENTRY_POINT_H
#define HANOI_READER_ENTRY_POINT_H

#include "hanoi.h"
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
} EntryPoint;

/* Every function that a caller at the end of the file could name. Their roles are not filled in. */
GArray *list_entry_points(const SyntaxTree *tree);

/* solver is what reading found, or NULL. The result's function is NULL if none will do. */
EntryPoint choose_entry_point(SyntaxTree *tree, const HanoiFunction *solver, bool moves_in_lists);

static inline const Syntax *entry_parameter(const EntryPoint *entry, int index)
{
    return entry->function->parts[entry->first_parameter + index];
}

/* Whether the pattern matches a piece of the program as it is written. */
bool source_matches(const SyntaxTree *tree, const Syntax *syntax, const char *pattern);

#endif
