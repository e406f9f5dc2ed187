/* The parser's groundwork: making nodes, failing, and keeping within the limits. */
#include "lang/syntax/parse.h"

#include "base/limits.h"

enum {
    MAX_TREE_DEPTH = 1024, /* what walks the tree may do so by recursion */
    LOOKAHEAD = 4,         /* a rule may look this far past any token */
    MOST_REREADINGS = 2,
    LARGEST_HARMLESS = 16,
};

/* ---- Nodes */

Syntax *parse_span(const Parser *parser, Syntax *node, const Token *first)
{
    const Token *last = parser->token - 1;
    node->start = first->start;
    node->end = MAX(first->start, last->end);
    if (node->kind != SYNTAX_FUNCTION || node->line == 0)
        node->line = first->line;
    if (first->is_expanded || last->is_expanded)
        node->flags |= IS_EXPANDED;
    return node;
}

Syntax *parse_node(Parser *parser, SyntaxKind kind, const Token *first, int count,
                   Syntax *const *parts)
{
    if (parser->tree->arena.total > MAX_SYNTAX_BYTES)
        parser->tree->is_too_large = true;

    Syntax *node = ARENA_NEW(&parser->tree->arena, Syntax, 1);
    node->kind = kind;
    node->count = count;
    if (count > 0) {
        node->parts = ARENA_NEW(&parser->tree->arena, Syntax *, count);
        memcpy(node->parts, parts, sizeof(Syntax *) * (size_t)count);
    }
    return parse_span(parser, node, first);
}

Syntax *parse_finish(Parser *parser, SyntaxKind kind, const Token *first, guint base)
{
    int count = (int)(parser->parts->len - base);
    Syntax *node = parse_node(parser, kind, first, count, (Syntax **)parser->parts->pdata + base);
    drop_parts(parser, base);
    return node;
}

Syntax *parse_named(Parser *parser, const Token *first, const char *text)
{
    return with_text(leaf(parser, SYNTAX_NAME, first), syntax_name(parser->tree, text));
}

Syntax *parse_group(Parser *parser, const Token *first, guint base)
{
    if (parser->parts->len != base + 1)
        return parse_finish(parser, SYNTAX_GROUP, first, base);
    return parse_span(parser, g_ptr_array_remove_index(parser->parts, base), first);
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
    bool only_reads = node->kind <= SYNTAX_BINARY || node->kind == SYNTAX_INDEX ||
                      node->kind == SYNTAX_MEMBER || is_length;
    if (!only_reads || *nodes_left == 0)
        return false;

    *nodes_left -= 1;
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

Syntax *parse_fail_at(Parser *parser, const Token *culprit)
{
    if (parser->failure == NULL) {
        parser->failure = culprit;
        parser->furthest = parser->token;
    }
    parser->token = parser->end;
    return leaf(parser, SYNTAX_OPAQUE, parser->end);
}

Syntax *parse_fail(Parser *parser)
{
    return parse_fail_at(parser, parser->token);
}

void parse_recover(Parser *parser, guint base, const Token *resume)
{
    drop_parts(parser, base);
    if (parser->tree->too_deep != NULL || parser->tree->is_too_large)
        return;

    parser->token = resume;
    Syntax *broken = leaf(parser, SYNTAX_BROKEN, parser->failure);
    broken->end = MAX(broken->end, parser->failure->end);
    push(parser, broken);
    parser->failure = NULL;
}

bool parse_enter(Parser *parser, int *level, int limit)
{
    if (*level < limit && !parser->tree->is_too_large) {
        *level += 1;
        return true;
    }

    if (parser->failure == NULL)
        parser->tree->too_deep = leaf(parser, SYNTAX_BROKEN, parser->token);
    parse_fail(parser);
    return false;
}

static Syntax *apply_within(Parser *parser, Rule *rule, int *level, int limit)
{
    if (!parse_enter(parser, level, limit))
        return parse_fail(parser);
    Syntax *node = rule(parser);
    *level -= 1;
    return node;
}

Syntax *parse_nested(Parser *parser, Rule *rule)
{
    return apply_within(parser, rule, &parser->nesting, MAX_CODE_NESTING);
}

Syntax *parse_deeper(Parser *parser, Rule *rule)
{
    return apply_within(parser, rule, &parser->recursion, MAX_TREE_DEPTH);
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
    end.start = last->end;
    end.end = last->end;
    for (int i = 0; i <= LOOKAHEAD; i++)
        g_array_append_val(tokens, end);
}

void parse_tokens(SyntaxTree *tree, GArray *tokens)
{
    guint count = tokens->len;
    pad(tokens);
    const Token *first = &g_array_index(tokens, Token, 1);
    Parser parser = {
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

    g_hash_table_add(parser.scopes, (gpointer)syntax_name(tree, "std"));
    if (tree->dialect == DIALECT_PYTHON)
        parse_python_file(&parser);
    else
        parse_braced_file(&parser);

    tree->root = parse_finish(&parser, SYNTAX_GROUP, first, 0);
    if (tree->too_deep == NULL)
        tree->too_deep = first_too_deep(tree->root, 0);
    if (tree->too_deep != NULL || tree->is_too_large)
        tree->root->count = 0;

    g_ptr_array_unref(parser.parts);
    g_hash_table_unref(parser.types);
    g_hash_table_unref(parser.scopes);
    g_hash_table_unref(parser.fields);
}
