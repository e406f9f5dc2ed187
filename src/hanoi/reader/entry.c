#include "hanoi/reader/entry.h"

#include <string.h>

#include "base/nearest.h"
#include "hanoi/puzzle/roles.h"
#include "hanoi/reader/names.h"
#include "lang/syntax/visit.h"

/* The functions that a caller at the end of the file could name. */
static void list_functions(const Syntax *syntax, const Syntax *class, GArray *entries)
{
    const Syntax *function = syntax;
    if (syntax->kind == SYNTAX_DECLARE && first_part(syntax) != NULL) /* const f = () => ... */
        function = first_part(syntax);

    if (function->kind == SYNTAX_FUNCTION && syntax->text != NULL) {
        bool has_self = class != NULL && function->count > 1 &&
                        g_strcmp0(function->parts[1]->text, "self") == 0;
        Entry entry = {function, syntax->text, class, .first_parameter = has_self ? 2 : 1};
        entry.parameters = function->count - entry.first_parameter;
        if (entry.parameters <= HANOI_MAX_PARAMETERS)
            g_array_append_val(entries, entry);
    }

    if (syntax->kind == SYNTAX_CLASS)
        class = syntax;
    for (int i = 0; i < syntax->count; i++)
        if (syntax->parts[i] != NULL &&
            (syntax->kind == SYNTAX_GROUP || syntax->kind == SYNTAX_CLASS))
            list_functions(syntax->parts[i], class, entries);
}

static GArray *functions_of(const SyntaxTree *tree)
{
    GArray *entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    list_functions(tree->root, NULL, entries);
    return entries;
}

/* ---- Whether it is bare */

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
    bool starts_work;
} Look;

static bool note_work(const Syntax *syntax, void *context)
{
    Look *look = context;
    for (guint i = 0; i < look->functions->len; i++) {
        const Entry *entry = &g_array_index(look->functions, Entry, i);
        look->starts_work |= is_call_of(syntax, entry->name);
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
        Look look = {functions, false};
        syntax_visit(syntax, note_work, &look);
        return !look.starts_work;
    }

    bool is_harmless = syntax->kind == SYNTAX_GROUP;
    for (int i = 0; is_harmless && i < syntax->count; i++)
        is_harmless = only_defines(syntax->parts[i], functions);
    return is_harmless;
}

bool tree_is_bare(const SyntaxTree *tree)
{
    g_autoptr(GArray) functions = functions_of(tree);
    for (guint i = 0; i < functions->len; i++)
        if (is_main(g_array_index(functions, Entry, i).name))
            return false;
    if (functions->len == 0)
        return false;

    if (tree->dialect == DIALECT_PYTHON || tree->dialect == DIALECT_JAVASCRIPT)
        return only_defines(tree->root, functions);

    /* A main that we could not parse, or one in a place where we do not look for functions. */
    return !g_regex_match_simple("^[ \\t]*([\\w ]+[ \\t])?main\\s*\\(", tree->text,
                                 G_REGEX_MULTILINE, 0) ||
           !syntax_holds(tree->root, SYNTAX_BROKEN, NULL);
}

/* ---- Choosing the function to call */

bool parameter_matches(const SyntaxTree *tree, const Syntax *parameter, const char *pattern)
{
    g_autofree char *text =
        g_strndup(tree->text + parameter->start, (size_t)(parameter->end - parameter->start));
    return g_regex_match_simple(pattern, text, 0, 0);
}

static const Syntax *parameter_of(const Entry *entry, int index)
{
    return entry->function->parts[entry->first_parameter + index];
}

static bool is_called_by_another(const Entry *entry, const GArray *functions)
{
    for (guint i = 0; i < functions->len; i++) {
        const Syntax *other = g_array_index(functions, Entry, i).function;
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
static bool works_in_place(const SyntaxTree *tree, const Entry *entry)
{
    if (entry->parameters != PEG_ROLES || !pops_disks(tree))
        return false;

    const Syntax *first = parameter_of(entry, 0);
    if (parameter_matches(tree, first, "vector|stack|deque|List|Stack|Deque|list"))
        return true;
    g_autofree char *name = g_regex_escape_string(first->text != NULL ? first->text : "", -1);
    g_autofree char *measure = g_strdup_printf("len\\(%s\\)|\\b%s\\.length", name, name);
    return parameter_matches(tree, entry->function, measure);
}

static void guess_roles(Entry *entry)
{
    static const HanoiRole usual[] = {HANOI_DISKS, HANOI_FROM, HANOI_AUX, HANOI_TO};
    int skipped = entry->parameters == PEG_ROLES ? 1 : 0;
    for (int i = 0; i < entry->parameters; i++)
        entry->roles[i] = usual[i + skipped];

    const char *third = entry->parameters == PEG_ROLES + 1 ? parameter_of(entry, 2)->text : NULL;
    if (third != NULL && name_suggests(third, HANOI_TO)) {
        entry->roles[2] = HANOI_TO;
        entry->roles[3] = HANOI_AUX;
    }
}

static bool is_the_solver(const Entry *entry, const HanoiFunction *solver)
{
    bool has_more = entry->parameters < HANOI_MAX_PARAMETERS &&
                    solver->parameters[entry->parameters].name != NULL;
    return strcmp(entry->name, solver->name) == 0 && entry->function->line == solver->line &&
           !has_more;
}

/* The higher, the better a way in. Fills in the entry's roles. */
static int weigh(SyntaxTree *tree, Entry *entry, const GArray *functions, const CallerOrder *order)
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
        entry->takes_lists = entry->knows_roles = true;
        return IN_PLACE;
    }

    /* Such a function sets up whatever its solver needs. */
    bool leads_to_solver = order->solver == NULL ||
                           holds_call_of(entry->function, syntax_name(tree, order->solver->name));
    if (is_outermost && leads_to_solver && entry->parameters == 1) {
        guess_roles(entry);
        return TAKES_SIZE;
    }

    if (order->solver != NULL && is_the_solver(entry, order->solver)) {
        for (int i = 0; i < entry->parameters; i++)
            entry->roles[i] = order->solver->parameters[i].role;
        entry->takes_lists = order->moves_in_lists;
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

Entry entry_choose(SyntaxTree *tree, const CallerOrder *order)
{
    g_autoptr(GArray) functions = functions_of(tree);
    Entry best = {0};
    int best_weight = 0;
    for (guint i = 0; i < functions->len; i++) {
        Entry entry = g_array_index(functions, Entry, i);
        int weight = weigh(tree, &entry, functions, order);
        if (weight > best_weight) {
            best = entry;
            best_weight = weight;
        }
    }
    return best;
}
