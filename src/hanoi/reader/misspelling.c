/*
 * Finds misspelt names. One that the file never defines may come from a library or another file,
 * so it is blamed only where it plainly stands for one of the file's own, or Java rules that out.
 */
#include "base/nearest.h"
#include "base/text.h"
#include "hanoi/reader/slips.h"
#include "lang/syntax/lex.h"
#include "lang/syntax/visit.h"
#include "messages/error.h"

enum { FEWEST_SOLVER_PARAMETERS = 3, MOST_SUSPECTS = 100 };

typedef struct {
    SyntaxTree *tree;
    GArray *tokens;         /* NULL until they are needed */
    const Syntax *function; /* that is being looked at */
    GHashTable *cleared;    /* names that were suspected, and are defined after all */
    int functions_seen;

    const Syntax *culprit;
    const char *meant; /* or NULL */
} Search;

static int parameter_count(const Syntax *function)
{
    return function->count - 1; /* part 0 is its body */
}

static bool is_near(const char *typed, const char *name)
{
    enum { LETTERS_PER_SLIP = 3, MOST_SLIPS = 2 };
    int slips = (int)MIN(g_utf8_strlen(typed, -1) / LETTERS_PER_SLIP, MOST_SLIPS);

    g_autofree char *folded = text_fold(name);
    Nearest nearest = {.typed = typed};
    nearest_offer(&nearest, folded);
    return strcmp(typed, name) != 0 && nearest.distance <= slips * NEAREST_ONE_SLIP;
}

/* ---- Whether a name is defined ---- */

typedef struct {
    const char *name;
    bool assigning_defines; /* as in Python and JavaScript */
    int uses;
    bool is_assigned;
} Census;

static bool count_use(const Syntax *syntax, void *context)
{
    Census *census = context;
    bool is_use = syntax->kind == SYNTAX_NAME || syntax->kind == SYNTAX_MEMBER;
    if (is_use && syntax->text == census->name)
        census->uses++;

    bool assigns =
        syntax->kind == SYNTAX_EACH || (syntax->kind == SYNTAX_ASSIGN && syntax->op == OP_NONE);
    if (assigns && census->assigning_defines &&
        (syntax_holds(syntax->parts[0], SYNTAX_NAME, census->name) ||
         syntax_holds(syntax->parts[0], SYNTAX_MEMBER, census->name)))
        census->is_assigned = true;
    return true;
}

static bool has_declaration(const SyntaxTree *tree, const char *name)
{
    return syntax_holds(tree->root, SYNTAX_DECLARE, name) ||
           syntax_holds(tree->root, SYNTAX_FUNCTION, name) ||
           syntax_holds(tree->root, SYNTAX_CLASS, name);
}

static int times_written(Search *search, const char *name)
{
    if (search->tokens == NULL)
        search->tokens = lex(search->tree);

    int count = 0;
    for (guint i = 0; i < search->tokens->len; i++)
        if (token_is(&g_array_index(search->tokens, Token, i), name))
            count++;
    return count;
}

/* The tree leaves out imports, macros and the like, so every token of the name must be a use. */
static bool is_undefined(Search *search, const char *name)
{
    SyntaxTree *tree = search->tree;
    if (g_hash_table_size(search->cleared) == MOST_SUSPECTS)
        return false;
    if (!g_hash_table_add(search->cleared, (void *)name) || has_declaration(tree, name))
        return false;

    Census census = {.name = name, .assigning_defines = !dialect_in(tree->dialect, IN_TYPED)};
    syntax_visit(tree->root, count_use, &census);
    return !census.is_assigned && times_written(search, name) == census.uses;
}

static bool search_with(SyntaxTree *tree, Visitor *visitor, ReaderError *error)
{
    g_autoptr(GHashTable) cleared = g_hash_table_new(NULL, NULL);
    Search search = {.tree = tree, .cleared = cleared};
    syntax_visit(tree->root, visitor, &search);
    g_clear_pointer(&search.tokens, g_array_unref);

    if (search.culprit == NULL)
        return true;
    if (error == NULL)
        return false;

    point_at_mistake(tree, search.culprit, error);
    Message message = search.meant != NULL ? MSG_CODE_MISSPELT : MSG_CODE_UNDEFINED;
    return FAIL(&error->error, message, NUMBER("line", error->line),
                TYPED("name", search.culprit->text),
                TYPED("meant", search.meant != NULL ? search.meant : ""));
}

/* ---- Calls ---- */

static int count_arguments(const Syntax *call, SyntaxKind kind, Operator op)
{
    int count = 0;
    for (int i = 1; i < call->count; i++)
        if (call->parts[i]->kind == kind && call->parts[i]->op == op)
            count++;
    return count;
}

/* As in hanoi(n - 1, ...), with an argument for each parameter but Python's self. */
static bool has_shape_of_recursion(const Syntax *call, const Syntax *function)
{
    int missing = function->count - call->count;
    bool lacks_only_self = missing == 1 && g_strcmp0(function->parts[1]->text, "self") == 0;
    if (missing != 0 && !lacks_only_self)
        return false;
    return count_arguments(call, SYNTAX_BINARY, OP_SUBTRACT) > 0;
}

static bool is_own_callee(const Syntax *callee)
{
    if (callee->kind != SYNTAX_MEMBER)
        return callee->kind == SYNTAX_NAME;

    const char *owner = callee->parts[0]->text;
    return g_strcmp0(owner, "self") == 0 || g_strcmp0(owner, "this") == 0;
}

/* A solver that has been renamed calls itself by a name that is nothing like its own. But one with
 * a loop may be pushing its calls on a stack. */
static bool may_use_old_name(const Syntax *call, const Syntax *function)
{
    enum { PEGS = 3 };
    if (count_arguments(call, SYNTAX_NAME, OP_NONE) != PEGS)
        return false;
    return strcmp(call->parts[0]->text, "print") != 0 && !syntax_holds(function, SYNTAX_LOOP, NULL);
}

static void suspect_call(Search *search, const Syntax *call)
{
    /* In Java, Hanoi(...) is undefined even where the class has that name. */
    const SyntaxTree *tree = search->tree;
    const char *name = call->parts[0]->text;
    bool calls_a_class = tree->dialect == DIALECT_JAVA &&
                         !g_hash_table_contains(search->cleared, name) &&
                         syntax_holds(tree->root, SYNTAX_CLASS, name) &&
                         !syntax_holds(tree->root, SYNTAX_FUNCTION, name);

    if (calls_a_class || is_undefined(search, name)) {
        search->culprit = call->parts[0];
        search->meant = search->function->text;
    }
}

static bool examine_inner_call(const Syntax *call, void *context)
{
    Search *search = context;
    if (search->culprit != NULL)
        return false;
    if (call->kind != SYNTAX_CALL || !is_own_callee(call->parts[0]))
        return true;

    const Syntax *function = search->function;
    if (has_shape_of_recursion(call, function) &&
        (is_near(call->parts[0]->text, function->text) || may_use_old_name(call, function)))
        suspect_call(search, call);
    return true;
}

static bool examine_outer_call(const Syntax *call, void *context)
{
    Search *search = context;
    const Syntax *function = search->function;
    if (search->culprit != NULL || call == function)
        return false;

    bool is_alike = call->kind == SYNTAX_CALL && call->count == function->count;
    if (is_alike && is_own_callee(call->parts[0]) && is_near(call->parts[0]->text, function->text))
        suspect_call(search, call);
    return true;
}

static bool examine_calls(const Syntax *function, void *context)
{
    Search *search = context;
    if (function->kind != SYNTAX_FUNCTION || function->text == NULL ||
        parameter_count(function) < FEWEST_SOLVER_PARAMETERS)
        return true;

    search->function = function;
    syntax_visit(function->parts[0], examine_inner_call, search);

    /* Each of these searches the whole file. */
    if (search->functions_seen < MOST_SUSPECTS && holds_call_of(function, function->text)) {
        search->functions_seen++;
        syntax_visit(search->tree->root, examine_outer_call, search);
    }
    return search->culprit == NULL;
}

bool check_calls_are_spelt(SyntaxTree *tree, ReaderError *error)
{
    return search_with(tree, examine_calls, error);
}

/* ---- Variables ---- */

/* cout is no misspelling of count, nor Stack of stack. But N is one of n. */
static bool may_be_from_library(const char *name)
{
    static const char *const common[] = {"cout", "endl",  "cin",   "int",  "str", "list", "set",
                                         "dict", "tuple", "range", "type", "len", NULL};
    bool may_be_class = g_ascii_isupper(name[0]) && name[1] != '\0';
    return may_be_class || g_strv_contains(common, name);
}

/* The parameter that the name resembles; or NULL. */
static const char *parameter_near(const Syntax *function, const char *name)
{
    for (int i = 1; i < function->count; i++) {
        const char *parameter = function->parts[i]->text;
        if (parameter != NULL && is_near(name, parameter))
            return parameter;
    }
    return NULL;
}

/* A Java class that inherits nothing has only the variables that it declares. A name with a capital
 * may be another class, and these few start the name of a package or are built in. */
static bool java_must_declare(const SyntaxTree *tree, const char *name)
{
    static const char *const built_in[] = {"this", "super", "java", "javax", NULL};
    return tree->dialect == DIALECT_JAVA && g_ascii_islower(*name) &&
           !g_strv_contains(built_in, name);
}

static bool is_closed_class(const SyntaxTree *tree)
{
    static const char inherits[] = "\\b(extends|implements|import\\s+static)\\b";
    return syntax_holds(tree->root, SYNTAX_CLASS, NULL) &&
           !g_regex_match_simple(inherits, tree->text, 0, 0);
}

/* As in System.out.printn. */
static bool is_misspelt_println(const SyntaxTree *tree, const Syntax *member)
{
    static const char *const methods[] = {"print", "printf", NULL};
    if (tree->dialect != DIALECT_JAVA || member->kind != SYNTAX_MEMBER)
        return false;
    if (g_strcmp0(member->parts[0]->text, "out") != 0 || g_strv_contains(methods, member->text))
        return false;
    return is_near(member->text, "println");
}

static bool examine_name(const Syntax *syntax, void *context)
{
    Search *search = context;
    if (search->culprit != NULL)
        return false;

    if (is_misspelt_println(search->tree, syntax)) {
        search->culprit = syntax;
        search->meant = "println";
        return false;
    }

    /* A callee may well be a library's. */
    if (syntax->kind == SYNTAX_CALL && syntax->parts[0]->kind == SYNTAX_NAME) {
        for (int i = 1; i < syntax->count; i++)
            syntax_visit(syntax->parts[i], examine_name, search);
        return false;
    }
    if (syntax->kind != SYNTAX_NAME)
        return true;

    const char *name = syntax->text;
    const char *meant = may_be_from_library(name) ? NULL : parameter_near(search->function, name);

    bool is_suspect = meant != NULL || java_must_declare(search->tree, name);
    if (is_suspect && is_undefined(search, name) &&
        (meant != NULL || is_closed_class(search->tree))) {
        search->culprit = syntax;
        search->meant = meant;
    }
    return true;
}

static bool examine_names(const Syntax *function, void *context)
{
    enum { PEGS_OF_A_MOVE = 2 };
    Search *search = context;
    if (function->kind != SYNTAX_FUNCTION || parameter_count(function) < PEGS_OF_A_MOVE)
        return true;

    search->function = function;
    syntax_visit(function->parts[0], examine_name, search);
    return false;
}

bool check_names_are_spelt(SyntaxTree *tree, ReaderError *error)
{
    return search_with(tree, examine_names, error);
}
