/* Obeys directives and expands macros. What cannot be expanded becomes a TOKEN_BAD. */
#include "lang/syntax/macro.h"

enum { DEEPEST_EXPANSION = 64, MOST_PARAMETERS = 32, LONGEST_PASTE = 256, SPARE_TOKENS = 1 << 18 };

/* The macros that a token came out of. None of them may expand it again. */
typedef struct Origin {
    const Macro *macro;
    const struct Origin *outer;
    int depth;
} Origin;

typedef struct {
    Token token;
    const Origin *origin;
} Piece;

typedef struct {
    SyntaxTree *tree;
    const Token *at, *end;
    GArray *output;      /* of Token */
    GArray *unread;      /* of Piece: a stack, to be read before the rest of the file */
    GArray *arguments;   /* of Piece: those of the macro in hand, from ( to ) */
    GArray *replacement; /* of Piece */
    guint separators[MOST_PARAMETERS + 1]; /* where its brackets and commas stand in arguments */
    int argument_count;
    GHashTable *macros;
    int skipped_depth; /* how many #ifs are open, from the one whose branch is being skipped */
    bool was_taken;    /* whether an earlier branch of that one was */
    ptrdiff_t credit;  /* tokens that expansion may yet handle */
    Arena arena;
} Expander;

static void emit_bad(Expander *ex, Token token)
{
    token.kind = TOKEN_BAD;
    token.text = "";
    g_array_append_val(ex->output, token);
}

/* ---- Directives */

static void define(Expander *ex, const Token *name, const Token *end)
{
    Macro *macro = ARENA_NEW(&ex->arena, Macro, 1);
    *macro = (Macro){.body = name + 1, .end = end};
    if (macro->body < end && token_is(macro->body, "(") && macro->body->start == name->end) {
        macro->parameters = macro->body;
        while (macro->body < end && !token_is(macro->body - 1, ")"))
            macro->body++;
    }
    g_hash_table_insert(ex->macros, (gpointer)name->text, macro);
}

static bool holds(Expander *ex, const Token *word, const Token *end)
{
    if (token_is(word, "else"))
        return true;
    if (TOKEN_IS_ANY(word, "ifdef", "ifndef"))
        return (word + 1 < end && g_hash_table_contains(ex->macros, word[1].text)) ==
               token_is(word, "ifdef");
    Condition condition = macro_condition(ex->macros, word + 1, end);
    if (condition == CONDITION_UNKNOWN)
        emit_bad(ex, *word);
    return condition != CONDITION_FALSE;
}

static void conditional(Expander *ex, const Token *word, const Token *end)
{
    bool opens = g_str_has_prefix(word->text, "if");
    if (token_is(word, "endif")) {
        ex->skipped_depth -= ex->skipped_depth > 0;
    } else if (opens && ex->skipped_depth > 0) {
        ex->skipped_depth++;
    } else if (!opens && ex->skipped_depth == 0) {
        ex->skipped_depth = 1;
        ex->was_taken = true;
    } else if (opens || (ex->skipped_depth == 1 && !ex->was_taken)) {
        ex->skipped_depth = holds(ex, word, end) ? 0 : 1;
        ex->was_taken = false;
    }
}

/* Code that was copied from a web page may go on after the header's name. */
static const Token *end_of_include(const Token *word, const Token *end)
{
    for (const Token *token = word; token < end; token++)
        if (token->kind == TOKEN_STRING || token_is(token, ">"))
            return token + 1;
    return end;
}

static void directive(Expander *ex)
{
    const Token *word = ex->at + 1, *end = word;
    while (end < ex->end && !end->starts_line)
        end++;
    ex->at = end;
    if (word == end)
        return;
    if (TOKEN_IS_ANY(word, "if", "ifdef", "ifndef", "elif", "else", "endif"))
        conditional(ex, word, end);
    else if (ex->skipped_depth > 0 || word + 1 == end)
        return;
    else if (token_is(word, "define") && word[1].text[0] != '\0' && word[1].kind != TOKEN_MARK)
        define(ex, word + 1, end);
    else if (token_is(word, "undef"))
        g_hash_table_remove(ex->macros, word[1].text);
    else if (token_is(word, "include"))
        ex->at = end_of_include(word, end);
}

/* ---- Reading */

static Piece *last_of(const GArray *pieces)
{
    return &g_array_index(pieces, Piece, pieces->len - 1);
}

static bool at_directive(const Expander *ex)
{
    return ex->at->starts_line && token_is(ex->at, "#");
}

/* NULL at a directive and at the end. */
static const Token *peek(const Expander *ex)
{
    if (ex->unread->len > 0)
        return &last_of(ex->unread)->token;
    return ex->at == ex->end || at_directive(ex) ? NULL : ex->at;
}

static Piece take(Expander *ex)
{
    if (ex->unread->len == 0)
        return (Piece){.token = *ex->at++};
    Piece piece = *last_of(ex->unread);
    g_array_set_size(ex->unread, ex->unread->len - 1);
    return piece;
}

static void put_back(Expander *ex, const GArray *pieces)
{
    for (guint i = pieces->len; i > 0; i--)
        g_array_append_val(ex->unread, g_array_index(pieces, Piece, i - 1));
}

static bool read_arguments(Expander *ex)
{
    g_array_set_size(ex->arguments, 0);
    ex->argument_count = -1;
    for (int depth = 0; peek(ex) != NULL && ex->argument_count < MOST_PARAMETERS; ex->credit--) {
        Piece piece = take(ex);
        depth += token_is(&piece.token, "(") - token_is(&piece.token, ")");
        if (depth == 0 || ex->arguments->len == 0 || (depth == 1 && token_is(&piece.token, ",")))
            ex->separators[++ex->argument_count] = ex->arguments->len;
        g_array_append_val(ex->arguments, piece);
        if (depth == 0)
            return true;
    }
    put_back(ex, ex->arguments);
    return false;
}

/* ---- Expanding */

/* The argument that a token of the body stands for, or NULL if it is no parameter. */
static const Piece *argument_for(const Expander *ex, const Macro *macro, const Token *token,
                                 guint *count)
{
    if (macro->parameters == NULL || token->kind != TOKEN_NAME)
        return NULL;
    for (int i = 0; i < ex->argument_count && 2 * i + 1 < macro->body - macro->parameters; i++) {
        const Token *parameter = &macro->parameters[2 * i + 1];
        bool gathers = token_is(parameter, "...") && token_is(token, "__VA_ARGS__");
        if (gathers || parameter->text == token->text) {
            *count = ex->separators[gathers ? ex->argument_count : i + 1] - ex->separators[i] - 1;
            return &g_array_index(ex->arguments, Piece, ex->separators[i] + 1);
        }
    }
    return NULL;
}

/* #argument */
static void stringify(Expander *ex, Token *hash, const Piece *argument, guint count)
{
    const Token *first = &argument->token, *last = &argument[MAX(count, 1) - 1].token;
    int length = count == 0 ? 0 : last->end - first->start;
    hash->text = "";
    hash->kind = first->is_expanded || length > LONGEST_PASTE ? TOKEN_OPAQUE : TOKEN_STRING;
    if (hash->kind == TOKEN_STRING)
        hash->string = arena_text(&ex->tree->arena, ex->tree->text + first->start, (size_t)length);
}

/* left ## right */
static void paste(Expander *ex, Token *left, const Token *right)
{
    char name[LONGEST_PASTE];
    if (left->kind != TOKEN_NAME || strnlen(left->text, sizeof name) > sizeof name / 2 ||
        strnlen(right->text, sizeof name) >= sizeof name / 2 ||
        (right->kind != TOKEN_NAME && right->kind != TOKEN_INTEGER)) {
        *left = (Token){.kind = TOKEN_BAD, .text = ""};
        return;
    }
    if (right->kind == TOKEN_NAME)
        g_snprintf(name, sizeof name, "%s%s", left->text, right->text);
    else
        g_snprintf(name, sizeof name, "%s%" G_GINT64_FORMAT, left->text, right->number);
    left->text = syntax_name(ex->tree, name);
}

static void substitute(Expander *ex, const Macro *macro, const Origin *origin)
{
    GArray *replacement = g_array_set_size(ex->replacement, 0);
    for (const Token *token = macro->body; token < macro->end && ex->credit > 0; token++) {
        Piece own = {*token, origin};
        guint count = 1;
        const Piece *argument = argument_for(ex, macro, token, &count);
        const Piece *pieces = argument != NULL ? argument : &own;
        ex->credit -= count + 1;
        if (argument != NULL && replacement->len > 0 && token_is(token - 1, "#")) {
            stringify(ex, &last_of(replacement)->token, argument, count);
        } else if (!token_is(token, "##")) {
            bool pastes = token_is(token - 1, "##") && count > 0 && replacement->len > 0 &&
                          !token_is(&last_of(replacement)->token, ",");
            if (pastes)
                paste(ex, &last_of(replacement)->token, &pieces->token);
            g_array_append_vals(replacement, pieces + pastes, count - pastes);
        }
    }
}

static bool expand(Expander *ex, const Macro *macro, const Piece *use)
{
    int depth = use->origin == NULL ? 1 : use->origin->depth + 1;
    if (ex->credit <= 0 || depth > DEEPEST_EXPANSION ||
        (macro->parameters != NULL && !read_arguments(ex)))
        return false;
    Origin *origin = ARENA_NEW(&ex->arena, Origin, 1);
    *origin = (Origin){macro, use->origin, depth};
    substitute(ex, macro, origin);
    int end = macro->parameters != NULL ? last_of(ex->arguments)->token.end : use->token.end;
    for (guint i = 0; i < ex->replacement->len && ex->credit > 0; i++) {
        Token *token = &g_array_index(ex->replacement, Piece, i).token;
        size_t length = strlen(token->kind == TOKEN_STRING ? token->string : token->text);
        ex->credit -= (ptrdiff_t)(length / sizeof *token); /* a long one counts as several */
        token->is_expanded = true;
        token->starts_line = i == 0 && use->token.starts_line;
        token->line = use->token.line;
        token->indent = use->token.indent;
        token->start = use->token.start;
        token->end = end;
    }
    if (ex->credit > 0)
        put_back(ex, ex->replacement);
    return ex->credit > 0;
}

static const Macro *macro_used(const Expander *ex, const Piece *piece)
{
    const Macro *macro = g_hash_table_lookup(ex->macros, piece->token.text);
    if (macro == NULL)
        return NULL;
    for (const Origin *origin = piece->origin; origin != NULL; origin = origin->outer)
        if (origin->macro == macro)
            return NULL;
    const Token *next = peek(ex);
    return macro->parameters == NULL || (next != NULL && token_is(next, "(")) ? macro : NULL;
}

static void step(Expander *ex)
{
    if (peek(ex) == NULL) {
        directive(ex);
        return;
    }
    Piece piece = take(ex);
    if (ex->skipped_depth > 0)
        return;
    const Macro *macro = macro_used(ex, &piece);
    if (macro == NULL)
        g_array_append_val(ex->output, piece.token);
    else if (!expand(ex, macro, &piece))
        emit_bad(ex, piece.token);
}

GArray *macro_expand(SyntaxTree *tree, GArray *tokens)
{
    static const Token STANDARD = {
        .kind = TOKEN_INTEGER, .type = {TYPE_INTEGER, 64, false}, .text = "", .number = 201703};
    Expander ex = {
        .tree = tree,
        .at = (const Token *)tokens->data,
        .end = (const Token *)tokens->data + tokens->len,
        .output = g_array_sized_new(FALSE, FALSE, sizeof(Token), tokens->len),
        .unread = g_array_new(FALSE, FALSE, sizeof(Piece)),
        .arguments = g_array_new(FALSE, FALSE, sizeof(Piece)),
        .replacement = g_array_new(FALSE, FALSE, sizeof(Piece)),
        .macros = g_hash_table_new(NULL, NULL),
        .credit = SPARE_TOKENS + (ptrdiff_t)tokens->len,
    };
    const Token definition[] = {{.text = syntax_name(tree, "__cplusplus")}, STANDARD};
    if (tree->dialect == DIALECT_CPP)
        define(&ex, definition, definition + G_N_ELEMENTS(definition));
    while (ex.at < ex.end || ex.unread->len > 0)
        step(&ex);
    g_array_unref(ex.unread);
    g_array_unref(ex.arguments);
    g_array_unref(ex.replacement);
    g_hash_table_unref(ex.macros);
    arena_free(&ex.arena);
    g_array_unref(tokens);
    return ex.output;
}
