/* Making nodes, failing, and keeping within the limits. */
#include "lang/syntax/parse.h"

#include "base/limits.h"

enum {
    MAX_TREE_DEPTH = 1024, /* what walks the tree may do so by recursion */
    LOOKAHEAD = 4,         /* a rule may look this far past any token */
    MOST_REREADINGS = 2,
    LARGEST_HARMLESS = 16,
};

/* ---- Nodes */

Syntax *parse_span(const Parser *p, Syntax *node, const Token *first)
{
    const Token *last = p->token - 1;
    node->start = first->start;
    node->end = MAX(first->start, last->end);
    if (node->kind != SYNTAX_FUNCTION || node->line == 0)
        node->line = first->line;
    return with_flags(node, first->is_expanded || last->is_expanded ? IS_EXPANDED : 0);
}

Syntax *parse_node(Parser *p, SyntaxKind kind, const Token *first, int count, Syntax *const *parts)
{
    p->tree->is_too_large |= p->tree->arena.total > MAX_SYNTAX_BYTES;
    Syntax *node = ARENA_NEW(&p->tree->arena, Syntax, 1);
    node->kind = kind;
    node->count = count;
    if (count > 0) {
        node->parts = ARENA_NEW(&p->tree->arena, Syntax *, count);
        memcpy(node->parts, parts, sizeof(Syntax *) * (size_t)count);
    }
    return parse_span(p, node, first);
}

Syntax *parse_finish(Parser *p, SyntaxKind kind, const Token *first, guint base)
{
    int count = (int)(p->parts->len - base);
    Syntax *node = parse_node(p, kind, first, count, (Syntax **)p->parts->pdata + base);
    drop_parts(p, base);
    return node;
}

Syntax *parse_named(Parser *p, SyntaxKind kind, const Token *first, const char *text)
{
    return with_text(leaf(p, kind, first), syntax_name(p->tree, text));
}

Syntax *parse_group(Parser *p, const Token *first, guint base)
{
    if (p->parts->len != base + 1)
        return parse_finish(p, SYNTAX_GROUP, first, base);
    return parse_span(p, g_ptr_array_remove_index(p->parts, base), first);
}

void parse_name_function(Syntax *value, const char *name, int line)
{
    if (value != NULL && value->kind == SYNTAX_FUNCTION && value->text == NULL) {
        value->text = name;
        value->line = line;
    }
}

static bool is_harmless_within(const Syntax *node, int *nodes_left)
{
    bool is_length = node->kind == SYNTAX_CALL && g_strcmp0(node->parts[0]->text, "len") == 0;
    if (--*nodes_left < 0 || (node->kind > SYNTAX_BINARY && node->kind != SYNTAX_INDEX &&
                              node->kind != SYNTAX_MEMBER && !is_length))
        return false;
    for (int i = 0; i < node->count; i++)
        if (!is_harmless_within(node->parts[i], nodes_left))
            return false;
    return true;
}

bool parse_is_harmless(const Syntax *node)
{
    int nodes_left = LARGEST_HARMLESS;
    return is_harmless_within(node, &nodes_left);
}

/* ---- Failing */

Syntax *parse_fail_at(Parser *p, const Token *culprit)
{
    if (p->failure == NULL) {
        p->failure = culprit;
        p->furthest = p->token;
    }
    p->token = p->end;
    return leaf(p, SYNTAX_OPAQUE, p->end);
}

Syntax *parse_fail(Parser *p)
{
    return parse_fail_at(p, p->token);
}

void parse_recover(Parser *p, guint base, const Token *resume)
{
    drop_parts(p, base);
    if (p->tree->too_deep != NULL || p->tree->is_too_large)
        return;
    p->token = resume;
    Syntax *broken = leaf(p, SYNTAX_BROKEN, p->failure);
    broken->end = MAX(broken->end, p->failure->end);
    push(p, broken);
    p->failure = NULL;
}

bool parse_enter(Parser *p, int *level, int limit)
{
    if (*level < limit && !p->tree->is_too_large) {
        ++*level;
        return true;
    }
    if (p->failure == NULL)
        p->tree->too_deep = leaf(p, SYNTAX_BROKEN, p->token);
    parse_fail(p);
    return false;
}

static Syntax *apply_within(Parser *p, Rule *rule, int *level, int limit)
{
    if (!parse_enter(p, level, limit))
        return parse_fail(p);
    Syntax *node = rule(p);
    --*level;
    return node;
}

Syntax *parse_nested(Parser *p, Rule *rule)
{
    return apply_within(p, rule, &p->nesting, MAX_CODE_NESTING);
}

Syntax *parse_deeper(Parser *p, Rule *rule)
{
    return apply_within(p, rule, &p->recursion, MAX_TREE_DEPTH);
}

/* A loop can build a deep tree, as it does for a + b + c, so only the result can be measured. */
static const Syntax *first_too_deep(const Syntax *node, int depth)
{
    if (node == NULL || depth > MAX_TREE_DEPTH)
        return node;
    const Syntax *found = NULL;
    for (int i = 0; i < node->count && found == NULL; i++)
        found = first_too_deep(node->parts[i], depth + 1);
    return found;
}

/* ---- The file */

/* Puts TOKEN_ENDs around the tokens, so that no look to either side needs a check. */
static void pad(GArray *tokens)
{
    Token end = {.kind = TOKEN_END, .text = "", .line = 1, .starts_line = true};
    g_array_prepend_val(tokens, end);
    const Token *last = &g_array_index(tokens, Token, tokens->len - 1);
    end.line = last->line;
    end.start = end.end = last->end;
    for (int i = 0; i <= LOOKAHEAD; i++)
        g_array_append_val(tokens, end);
}

void parse_tokens(SyntaxTree *tree, GArray *tokens)
{
    guint count = tokens->len;
    pad(tokens);
    const Token *first = &g_array_index(tokens, Token, 1);
    Parser p = {
        .tree = tree,
        .token = first,
        .end = first + count,
        .parts = g_ptr_array_sized_new(64),
        .types = g_hash_table_new_full(NULL, NULL, NULL, g_free),
        .scopes = g_hash_table_new(NULL, NULL),
        .fields = g_hash_table_new(NULL, NULL),
        .lacks_brace = !lex_pair_brackets(tokens),
        .credit = (ptrdiff_t)count * MOST_REREADINGS,
    };
    g_hash_table_add(p.scopes, (gpointer)syntax_name(tree, "std"));
    if (tree->dialect == DIALECT_PYTHON)
        parse_python_file(&p);
    else
        parse_braced_file(&p);
    tree->root = parse_finish(&p, SYNTAX_GROUP, first, 0);
    if (tree->too_deep == NULL)
        tree->too_deep = first_too_deep(tree->root, 0);
    if (tree->too_deep != NULL || tree->is_too_large)
        tree->root->count = 0;
    g_ptr_array_unref(p.parts);
    g_hash_table_unref(p.types);
    g_hash_table_unref(p.scopes);
    g_hash_table_unref(p.fields);
}
