/*
 * Finds the slips for which Java refuses a beginner's solver: a missing static, a string for a
 * char, and a missing import. We know few of Java's rules, so wherever a program might compile
 * after all, nothing is blamed.
 */
#include "hanoi/reader/slips.h"
#include "lang/syntax/lex.h"
#include "lang/syntax/visit.h"
#include "messages/error.h"

enum { MOST_MEMBERS = 200 }; /* each name is looked up among them all */

typedef struct {
    const SyntaxTree *tree;
    const GArray *tokens;
    const Syntax *class, *method; /* that are being looked at */
    GHashTable *locals;           /* the names that this method may declare */
    ReaderError *error;
    bool has_slip;
} Search;

static const Token *token_at(const GArray *tokens, guint index)
{
    return &g_array_index(tokens, Token, index);
}

static bool has_word(const GArray *tokens, const char *word)
{
    for (guint i = 0; i < tokens->len; i++)
        if (token_is(token_at(tokens, i), word))
            return true;
    return false;
}

/* ---- What a name stands for ---- */

/* NULL if the class has none of that name, or several. A group is as in int a, b; */
static const Syntax *only_member(const Syntax *class, SyntaxKind kind, const char *name)
{
    const Syntax *found = NULL;
    for (int i = 0; i < class->count; i++) {
        const Syntax *member = class->parts[i];
        if (member != NULL && member->kind == SYNTAX_GROUP)
            member = only_member(member, kind, name);
        if (member == NULL || member->kind != kind || member->text != name)
            continue;

        if (found != NULL)
            return NULL;
        found = member;
    }
    return found;
}

static bool note_local(const Syntax *syntax, void *locals)
{
    if (syntax->kind == SYNTAX_DECLARE)
        g_hash_table_add(locals, (void *)syntax->text);
    return true;
}

/* The tree leaves out some declarations, such as that of a catch, but each follows a type. */
static void find_locals(Search *search)
{
    const Syntax *method = search->method;
    g_hash_table_remove_all(search->locals);
    syntax_visit(method, note_local, search->locals);

    for (guint i = 1; i < search->tokens->len; i++) {
        const Token *token = token_at(search->tokens, i);
        if (token->kind != TOKEN_NAME || token->start < method->start || token->end > method->end)
            continue;

        const Token *before = token - 1;
        if (before->kind == TOKEN_NAME || TOKEN_IS_ANY(before, "]", ">", ">>", "int", "long"))
            g_hash_table_add(search->locals, (void *)token->text);
    }
}

/* ---- static, and strings for chars ---- */

/* The cure is at the member's declaration, so that is the line to blame. */
static void require_static(Search *search, const Syntax *member, const Syntax *use, Message message)
{
    bool needs_object = (member->flags & IS_STATIC) == 0;
    bool has_object = (search->method->flags & IS_STATIC) == 0;
    if (!needs_object || has_object)
        return;

    ReaderError *error = search->error;
    point_at_mistake(search->tree, member, error);
    FAIL(&error->error, message, NUMBER("line", error->line), TYPED("name", member->text),
         NUMBER("use", use->line), TYPED("user", search->method->text));
    search->has_slip = true;
}

static void require_chars(Search *search, const Syntax *callee, const Syntax *call)
{
    for (int i = 1; i < call->count && !search->has_slip; i++) {
        const Syntax *parameter = callee->parts[i];
        const Syntax *argument = call->parts[i];
        if (parameter->type.kind != TYPE_CHARACTER || argument->kind != SYNTAX_STRING)
            continue;

        ReaderError *error = search->error;
        point_at_mistake(search->tree, argument, error);
        FAIL(&error->error, MSG_CODE_STRING_FOR_CHAR, NUMBER("line", error->line),
             TYPED("name", parameter->text));
        search->has_slip = true;
    }
}

static void examine_call(Search *search, const Syntax *call)
{
    const Syntax *callee = only_member(search->class, SYNTAX_FUNCTION, call->parts[0]->text);
    if (callee == NULL || callee->count != call->count)
        return;

    require_static(search, callee, call, MSG_CODE_METHOD_NOT_STATIC);
    require_chars(search, callee, call);
}

static void examine_name(Search *search, const Syntax *name)
{
    const Syntax *field = only_member(search->class, SYNTAX_DECLARE, name->text);
    if (field != NULL && !g_hash_table_contains(search->locals, name->text))
        require_static(search, field, name, MSG_CODE_FIELD_NOT_STATIC);
}

/* In these a name may mean something else, such as a member of an inner class. */
static bool has_own_names(const Syntax *syntax)
{
    SyntaxKind kind = syntax->kind;
    return kind == SYNTAX_CLASS || kind == SYNTAX_FUNCTION || kind == SYNTAX_NEW ||
           kind == SYNTAX_OPAQUE || kind == SYNTAX_CASE;
}

static bool examine_code(const Syntax *syntax, void *context)
{
    Search *search = context;
    if (search->has_slip || has_own_names(syntax))
        return false;

    if (syntax->kind == SYNTAX_CALL && syntax->parts[0]->kind == SYNTAX_NAME) {
        examine_call(search, syntax);
        for (int i = 1; i < syntax->count; i++)
            syntax_visit(syntax->parts[i], examine_code, search);
        return false;
    }

    if (syntax->kind == SYNTAX_NAME)
        examine_name(search, syntax);
    return true;
}

static bool examine_class(const Syntax *class, void *context)
{
    Search *search = context;
    if (class->kind != SYNTAX_CLASS || class->count > MOST_MEMBERS)
        return true;

    search->class = class;
    for (int i = 0; i < class->count; i++) {
        const Syntax *member = class->parts[i];
        if (member == NULL || member->kind != SYNTAX_FUNCTION || first_part(member) == NULL)
            continue;

        search->method = member;
        find_locals(search);
        syntax_visit(member->parts[0], examine_code, search);
    }
    return true;
}

static bool check_members(const SyntaxTree *tree, const GArray *tokens, ReaderError *error)
{
    /* A class may inherit other methods of a name. An interface's fields are static unasked. */
    if (has_word(tokens, "extends") || has_word(tokens, "implements") ||
        has_word(tokens, "interface"))
        return true;

    g_autoptr(GHashTable) locals = g_hash_table_new(NULL, NULL);
    Search search = {.tree = tree, .tokens = tokens, .locals = locals, .error = error};
    syntax_visit(tree->root, examine_class, &search);
    return !search.has_slip;
}

/* ---- Scanner ---- */

/* Whether the tokens from this one on are these words, which end with NULL. */
static bool reads_as(const GArray *tokens, guint index, const char *const *words)
{
    for (; *words != NULL; words++, index++)
        if (index >= tokens->len || !token_is(token_at(tokens, index), *words))
            return false;
    return true;
}

/* The first token of these words; or NULL. */
static const Token *find_words(const GArray *tokens, const char *const *words)
{
    for (guint i = 0; i < tokens->len; i++)
        if (reads_as(tokens, i, words))
            return token_at(tokens, i);
    return NULL;
}

#define FIND_WORDS(tokens, ...) find_words(tokens, (const char *const[]){__VA_ARGS__, NULL})

static bool may_know_scanner(const SyntaxTree *tree, const GArray *tokens)
{
    /* Methods outside a class are an excerpt, or a compact program, which imports it unasked. */
    for (int i = 0; i < tree->root->count; i++)
        if (tree->root->parts[i] != NULL && tree->root->parts[i]->kind == SYNTAX_FUNCTION)
            return true;
    if (!syntax_holds(tree->root, SYNTAX_CLASS, NULL))
        return true;

    return FIND_WORDS(tokens, ".", "Scanner", ";") != NULL ||
           FIND_WORDS(tokens, "util", ".", "*") != NULL ||
           FIND_WORDS(tokens, "import", "module") != NULL ||
           FIND_WORDS(tokens, "class", "Scanner") != NULL;
}

static bool check_scanner(const SyntaxTree *tree, const GArray *tokens, ReaderError *error)
{
    const Token *use = FIND_WORDS(tokens, "new", "Scanner", "(", "System", ".", "in");
    if (use == NULL || may_know_scanner(tree, tokens))
        return true;

    Syntax place = {.start = use[1].start, .end = use[1].end};
    point_at_mistake(tree, &place, error);
    return FAIL(&error->error, MSG_CODE_SCANNER_NOT_IMPORTED, NUMBER("line", error->line));
}

bool check_java(SyntaxTree *tree, ReaderError *error)
{
    enum { MOST_TOKENS = 20000 }; /* they are gone through for each method */
    if (tree->dialect != DIALECT_JAVA || syntax_holds(tree->root, SYNTAX_BROKEN, NULL))
        return true;

    g_autoptr(GArray) tokens = lex(tree);
    if (tokens->len > MOST_TOKENS)
        return true;
    return check_scanner(tree, tokens, error) && check_members(tree, tokens, error);
}
