/* Chooses the function by which an added caller enters a file, and guesses its parameters. */
#include "hanoi/reader/entry_point.h"

#include <string.h>

#include "hanoi/puzzle/names.h"
#include "hanoi/puzzle/roles.h"
#include "lang/syntax/visit.h"

/* ---- Listing the functions ---- */

static void list_functions(const Syntax *syntax, const Syntax *class, GArray *entries)
{
    const Syntax *function = syntax;
    if (syntax->kind == SYNTAX_DECLARE && first_part(syntax) != NULL) /* const f = () => ... */
        function = first_part(syntax);

    if (function->kind == SYNTAX_FUNCTION && syntax->text != NULL) {
        bool has_self = class != NULL && function->count > 1 &&
                        g_strcmp0(function->parts[1]->text, "self") == 0;
        EntryPoint entry = {function, syntax->text, class, .first_parameter = has_self ? 2 : 1};
        entry.parameters = function->count - entry.first_parameter;
        if (entry.parameters <= HANOI_MAX_PARAMETERS)
            g_array_append_val(entries, entry);
    }

    if (syntax->kind == SYNTAX_CLASS)
        class = syntax;
    else if (syntax->kind != SYNTAX_GROUP)
        return;

    for (int i = 0; i < syntax->count; i++)
        if (syntax->parts[i] != NULL)
            list_functions(syntax->parts[i], class, entries);
}

GArray *list_entry_points(const SyntaxTree *tree)
{
    GArray *entries = g_array_new(FALSE, FALSE, sizeof(EntryPoint));
    list_functions(tree->root, NULL, entries);
    return entries;
}

/* ---- Choosing the function to call ---- */

bool source_matches(const SyntaxTree *tree, const Syntax *syntax, const char *pattern)
{
    g_autofree char *text =
        g_strndup(tree->text + syntax->start, (size_t)(syntax->end - syntax->start));
    return g_regex_match_simple(pattern, text, 0, 0);
}

static bool is_called_by_another(const EntryPoint *entry, const GArray *functions)
{
    for (guint i = 0; i < functions->len; i++) {
        const Syntax *other = g_array_index(functions, EntryPoint, i).function;
        if (other != entry->function && holds_call_of(other, entry->name))
            return true;
    }
    return false;
}

static bool pops_disks(const SyntaxTree *tree)
{
    return g_regex_match_simple("\\b(pop\\w*|remove\\w*|poll\\w*|shift)\\s*\\(|ASize", tree->text,
                                0, 0);
}

/* hanota(A, B, C) of the online judges, which takes its size from the first list. */
static bool works_in_place(const SyntaxTree *tree, const EntryPoint *entry)
{
    if (entry->parameters != PEG_ROLES || !pops_disks(tree))
        return false;

    const Syntax *first = entry_parameter(entry, 0);
    if (source_matches(tree, first, "vector|stack|deque|List|Stack|Deque|list"))
        return true;

    g_autofree char *name = g_regex_escape_string(first->text != NULL ? first->text : "", -1);
    g_autofree char *measure = g_strdup_printf("len\\(%s\\)|\\b%s\\.length", name, name);
    return source_matches(tree, entry->function, measure);
}

/* The usual order is (n, from, aux, to), and three parameters lack the n. */
static void guess_roles(EntryPoint *entry)
{
    static const HanoiRole usual[] = {HANOI_DISKS, HANOI_FROM, HANOI_AUX, HANOI_TO};
    int skipped = entry->parameters == PEG_ROLES ? 1 : 0;
    for (int i = 0; i < entry->parameters; i++)
        entry->roles[i] = usual[i + skipped];

    const char *third = entry->parameters == PEG_ROLES + 1 ? entry_parameter(entry, 2)->text : NULL;
    if (third != NULL && name_suggests(third, HANOI_TO)) {
        entry->roles[2] = HANOI_TO;
        entry->roles[3] = HANOI_AUX;
    }
}

static bool is_the_solver(const EntryPoint *entry, const HanoiFunction *solver)
{
    bool has_more = entry->parameters < HANOI_MAX_PARAMETERS &&
                    solver->parameters[entry->parameters].name != NULL;
    return strcmp(entry->name, solver->name) == 0 && entry->function->line == solver->line &&
           !has_more;
}

/* The higher, the better a way in. Fills in the entry's roles. */
static int weigh(SyntaxTree *tree, EntryPoint *entry, const GArray *functions,
                 const HanoiFunction *solver, bool moves_in_lists)
{
    enum { UNFIT, TAKES_PEGS, IS_SOLVER, TAKES_SIZE, IN_PLACE };
    bool is_outermost = !is_called_by_another(entry, functions);
    bool is_constructor =
        entry->class != NULL &&
        (g_strcmp0(entry->name, entry->class->text) == 0 || strcmp(entry->name, "__init__") == 0 ||
         strcmp(entry->name, "constructor") == 0);
    if (is_constructor)
        return UNFIT;

    if (is_outermost && works_in_place(tree, entry)) {
        guess_roles(entry);
        entry->takes_lists = true;
        entry->knows_roles = true;
        return IN_PLACE;
    }

    /* Such a function sets up whatever its solver needs. */
    bool leads_to_solver =
        solver == NULL || holds_call_of(entry->function, syntax_name(tree, solver->name));
    if (is_outermost && leads_to_solver && entry->parameters == 1) {
        guess_roles(entry);
        return TAKES_SIZE;
    }

    if (solver != NULL && is_the_solver(entry, solver)) {
        for (int i = 0; i < entry->parameters; i++)
            entry->roles[i] = solver->parameters[i].role;
        entry->takes_lists = moves_in_lists;
        entry->knows_roles = true;
        return IS_SOLVER;
    }

    if (is_outermost && leads_to_solver && entry->parameters == PEG_ROLES + 1) {
        guess_roles(entry);
        return TAKES_PEGS;
    }
    if (is_outermost && leads_to_solver && entry->parameters == PEG_ROLES) {
        entry->roles[0] = HANOI_DISKS;
        entry->roles[1] = HANOI_FROM;
        entry->roles[2] = HANOI_TO;
        return TAKES_PEGS;
    }
    return UNFIT;
}

EntryPoint choose_entry_point(SyntaxTree *tree, const HanoiFunction *solver, bool moves_in_lists)
{
    g_autoptr(GArray) functions = list_entry_points(tree);
    EntryPoint best = {0};
    int best_weight = 0;
    for (guint i = 0; i < functions->len; i++) {
        EntryPoint entry = g_array_index(functions, EntryPoint, i);
        int weight = weigh(tree, &entry, functions, solver, moves_in_lists);
        if (weight > best_weight) {
            best = entry;
            best_weight = weight;
        }
    }
    return best;
}
