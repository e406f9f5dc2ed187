/* Whether a file only defines functions, so that it needs a caller before it can be run. */
#include "hanoi/reader/bare.h"

#include <string.h>

#include "base/nearest.h"
#include "hanoi/reader/entry_point.h"
#include "lang/syntax/visit.h"

/* Also a misspelt one: its program does not link, and a caller of ours must not hide that. */
static bool is_main(const char *name)
{
    enum { ONE_SLIP = 2 };
    g_autofree char *folded = g_ascii_strdown(name, -1);
    Nearest nearest = {.typed = folded};
    nearest_offer(&nearest, "main");

    bool is_near = nearest.distance <= ONE_SLIP && strcmp(folded, "min") != 0;
    return is_near || g_str_has_suffix(folded, "main");
}

typedef struct {
    const GArray *functions;
    bool has_found;
} CallSearch;

static bool note_own_call(const Syntax *syntax, void *context)
{
    CallSearch *search = context;
    for (guint i = 0; i < search->functions->len; i++) {
        const EntryPoint *entry = &g_array_index(search->functions, EntryPoint, i);
        if (is_call_of(syntax, entry->name))
            search->has_found = true;
    }
    return syntax->kind != SYNTAX_FUNCTION;
}

/* count = 0 and module.exports = hanoi only prepare the ground. */
static bool only_defines(const Syntax *syntax, const GArray *functions)
{
    if (syntax == NULL || syntax->kind == SYNTAX_FUNCTION || syntax->kind == SYNTAX_CLASS ||
        syntax->kind == SYNTAX_STRING)
        return true;

    if (syntax->kind == SYNTAX_DECLARE || syntax->kind == SYNTAX_ASSIGN) {
        CallSearch search = {functions, false};
        syntax_visit(syntax, note_own_call, &search);
        return !search.has_found;
    }

    if (syntax->kind != SYNTAX_GROUP)
        return false;
    for (int i = 0; i < syntax->count; i++)
        if (!only_defines(syntax->parts[i], functions))
            return false;
    return true;
}

bool tree_is_bare(const SyntaxTree *tree)
{
    g_autoptr(GArray) functions = list_entry_points(tree);
    for (guint i = 0; i < functions->len; i++)
        if (is_main(g_array_index(functions, EntryPoint, i).name))
            return false;
    if (functions->len == 0)
        return false;

    if (language_is_script(tree->dialect))
        return only_defines(tree->root, functions);

    /* A main that we could not parse, or one in a place where we do not look for functions. */
    return !g_regex_match_simple("^[ \\t]*([\\w ]+[ \\t])?main\\s*\\(", tree->text,
                                 G_REGEX_MULTILINE, 0) ||
           !syntax_holds(tree->root, SYNTAX_BROKEN, NULL);
}
