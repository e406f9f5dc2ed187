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

static void emit_bad(Expander *expander, Token token)
{
    token.kind = TOKEN_BAD;
    token.text = "";
    g_array_append_val(expander->output, token);
}

/* ---- Directives */

static void define(Expander *expander, const Token *name, const Token *end)
{
    Macro *macro = ARENA_NEW(&expander->arena, Macro, 1);
    *macro = (Macro){.body = name + 1, .end = end};
    if (macro->body < end && token_is(macro->body, "(") && macro->body->start == name->end) {
        macro->parameters = macro->body;
        while (macro->body < end && !token_is(macro->body - 1, ")"))
            macro->body++;
    }
    g_hash_table_insert(expander->macros, (gpointer)name->text, macro);
}

static bool holds(Expander *expander, const Token *word, const Token *end)
{
    if (token_is(word, "else"))
        return true;

    if (TOKEN_IS_ANY(word, "ifdef", "ifndef")) {
        bool is_defined = word + 1 < end && g_hash_table_contains(expander->macros, word[1].text);
        return token_is(word, "ifdef") ? is_defined : !is_defined;
    }

    Condition condition = macro_condition(expander->macros, word + 1, end);
    if (condition == CONDITION_UNKNOWN)
        emit_bad(expander, *word);
    return condition != CONDITION_FALSE;
}

static void conditional(Expander *expander, const Token *word, const Token *end)
{
    bool opens = g_str_has_prefix(word->text, "if");
    if (token_is(word, "endif")) {
        if (expander->skipped_depth > 0)
            expander->skipped_depth--;
    } else if (opens && expander->skipped_depth > 0) {
        expander->skipped_depth++;
    } else if (!opens && expander->skipped_depth == 0) {
        expander->skipped_depth = 1;
        expander->was_taken = true;
    } else if (opens || (expander->skipped_depth == 1 && !expander->was_taken)) {
        expander->skipped_depth = holds(expander, word, end) ? 0 : 1;
        expander->was_taken = false;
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

static void directive(Expander *expander)
{
    const Token *word = expander->at + 1;
    const Token *end = word;
    while (end < expander->end && !end->starts_line)
        end++;
    expander->at = end;
    if (word == end)
        return;

    if (TOKEN_IS_ANY(word, "if", "ifdef", "ifndef", "elif", "else", "endif"))
        conditional(expander, word, end);
    else if (expander->skipped_depth > 0 || word + 1 == end)
        return;
    else if (token_is(word, "define") && word[1].text[0] != '\0' && word[1].kind != TOKEN_MARK)
        define(expander, word + 1, end);
    else if (token_is(word, "undef"))
        g_hash_table_remove(expander->macros, word[1].text);
    else if (token_is(word, "include"))
        expander->at = end_of_include(word, end);
}

/* ---- Reading */

static Piece *last_of(const GArray *pieces)
{
    return &g_array_index(pieces, Piece, pieces->len - 1);
}

static bool at_directive(const Expander *expander)
{
    return expander->at->starts_line && token_is(expander->at, "#");
}

/* NULL at a directive and at the end. */
static const Token *peek(const Expander *expander)
{
    if (expander->unread->len > 0)
        return &last_of(expander->unread)->token;
    if (expander->at == expander->end || at_directive(expander))
        return NULL;
    return expander->at;
}

static Piece take(Expander *expander)
{
    if (expander->unread->len == 0) {
        Piece piece = {.token = *expander->at};
        expander->at++;
        return piece;
    }

    Piece piece = *last_of(expander->unread);
    g_array_set_size(expander->unread, expander->unread->len - 1);
    return piece;
}

static void put_back(Expander *expander, const GArray *pieces)
{
    for (guint i = pieces->len; i > 0; i--)
        g_array_append_val(expander->unread, g_array_index(pieces, Piece, i - 1));
}

static bool read_arguments(Expander *expander)
{
    g_array_set_size(expander->arguments, 0);
    expander->argument_count = -1;
    for (int depth = 0; peek(expander) != NULL && expander->argument_count < MOST_PARAMETERS;
         expander->credit--) {
        Piece piece = take(expander);
        if (token_is(&piece.token, "("))
            depth++;
        if (token_is(&piece.token, ")"))
            depth--;

        bool is_outer_bracket = depth == 0 || expander->arguments->len == 0;
        if (is_outer_bracket || (depth == 1 && token_is(&piece.token, ","))) {
            expander->argument_count++;
            expander->separators[expander->argument_count] = expander->arguments->len;
        }

        g_array_append_val(expander->arguments, piece);
        if (depth == 0)
            return true;
    }
    put_back(expander, expander->arguments);
    return false;
}

/* ---- Expanding */

/* The argument that a token of the body stands for, or NULL if it is no parameter. */
static const Piece *argument_for(const Expander *expander, const Macro *macro, const Token *token,
                                 guint *count)
{
    if (macro->parameters == NULL || token->kind != TOKEN_NAME)
        return NULL;

    for (int i = 0; i < expander->argument_count && 2 * i + 1 < macro->body - macro->parameters;
         i++) {
        const Token *parameter = &macro->parameters[2 * i + 1];
        bool gathers = token_is(parameter, "...") && token_is(token, "__VA_ARGS__");
        if (gathers || parameter->text == token->text) {
            guint start = expander->separators[i] + 1;
            guint end = expander->separators[gathers ? expander->argument_count : i + 1];
            *count = end - start;
            return &g_array_index(expander->arguments, Piece, start);
        }
    }
    return NULL;
}

/* #argument */
static void stringify(Expander *expander, Token *hash, const Piece *argument, guint count)
{
    const Token *first = &argument->token;
    const Token *last = &argument[MAX(count, 1) - 1].token;
    int length = count == 0 ? 0 : last->end - first->start;
    hash->text = "";
    hash->kind = first->is_expanded || length > LONGEST_PASTE ? TOKEN_OPAQUE : TOKEN_STRING;
    if (hash->kind == TOKEN_STRING)
        hash->string =
            arena_text(&expander->tree->arena, expander->tree->text + first->start, (size_t)length);
}

/* left ## right */
static void paste(Expander *expander, Token *left, const Token *right)
{
    char name[LONGEST_PASTE];
    bool makes_name =
        left->kind == TOKEN_NAME && (right->kind == TOKEN_NAME || right->kind == TOKEN_INTEGER);
    bool fits = strnlen(left->text, sizeof name) <= sizeof name / 2 &&
                strnlen(right->text, sizeof name) < sizeof name / 2;

    if (!makes_name || !fits) {
        *left = (Token){.kind = TOKEN_BAD, .text = ""};
        return;
    }

    if (right->kind == TOKEN_NAME)
        g_snprintf(name, sizeof name, "%s%s", left->text, right->text);
    else
        g_snprintf(name, sizeof name, "%s%" G_GINT64_FORMAT, left->text, right->number);
    left->text = syntax_name(expander->tree, name);
}

static void substitute(Expander *expander, const Macro *macro, const Origin *origin)
{
    GArray *replacement = g_array_set_size(expander->replacement, 0);
    for (const Token *token = macro->body; token < macro->end && expander->credit > 0; token++) {
        Piece own = {*token, origin};
        guint count = 1;
        const Piece *argument = argument_for(expander, macro, token, &count);
        const Piece *pieces = argument != NULL ? argument : &own;
        expander->credit -= count + 1;
        if (argument != NULL && replacement->len > 0 && token_is(token - 1, "#")) {
            stringify(expander, &last_of(replacement)->token, argument, count);
        } else if (!token_is(token, "##")) {
            bool pastes = token_is(token - 1, "##") && count > 0 && replacement->len > 0 &&
                          !token_is(&last_of(replacement)->token, ",");
            if (pastes) {
                paste(expander, &last_of(replacement)->token, &pieces->token);
                pieces++;
                count--;
            }
            g_array_append_vals(replacement, pieces, count);
        }
    }
}

static bool expand(Expander *expander, const Macro *macro, const Piece *use)
{
    int depth = use->origin == NULL ? 1 : use->origin->depth + 1;
    if (expander->credit <= 0 || depth > DEEPEST_EXPANSION)
        return false;
    if (macro->parameters != NULL && !read_arguments(expander))
        return false;

    Origin *origin = ARENA_NEW(&expander->arena, Origin, 1);
    *origin = (Origin){macro, use->origin, depth};
    substitute(expander, macro, origin);

    /* What comes out of a macro stands where its use does. */
    int end = macro->parameters != NULL ? last_of(expander->arguments)->token.end : use->token.end;
    for (guint i = 0; i < expander->replacement->len && expander->credit > 0; i++) {
        Token *token = &g_array_index(expander->replacement, Piece, i).token;
        size_t length = strlen(token->kind == TOKEN_STRING ? token->string : token->text);
        expander->credit -= (ptrdiff_t)(length / sizeof *token); /* a long one counts as several */
        token->is_expanded = true;
        token->starts_line = i == 0 && use->token.starts_line;
        token->line = use->token.line;
        token->indent = use->token.indent;
        token->start = use->token.start;
        token->end = end;
    }

    if (expander->credit <= 0)
        return false;

    put_back(expander, expander->replacement);
    return true;
}

static const Macro *macro_used(const Expander *expander, const Piece *piece)
{
    const Macro *macro = g_hash_table_lookup(expander->macros, piece->token.text);
    if (macro == NULL)
        return NULL;

    for (const Origin *origin = piece->origin; origin != NULL; origin = origin->outer)
        if (origin->macro == macro)
            return NULL;

    const Token *next = peek(expander);
    bool has_arguments = next != NULL && token_is(next, "(");
    if (macro->parameters != NULL && !has_arguments)
        return NULL;
    return macro;
}

static void step(Expander *expander)
{
    if (peek(expander) == NULL) {
        directive(expander);
        return;
    }

    Piece piece = take(expander);
    if (expander->skipped_depth > 0)
        return;

    const Macro *macro = macro_used(expander, &piece);
    if (macro == NULL)
        g_array_append_val(expander->output, piece.token);
    else if (!expand(expander, macro, &piece))
        emit_bad(expander, piece.token);
}

GArray *macro_expand(SyntaxTree *tree, GArray *tokens)
{
    static const Token STANDARD = {
        .kind = TOKEN_INTEGER, .type = {TYPE_INTEGER, 64, false}, .text = "", .number = 201703};
    Expander expander = {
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
        define(&expander, definition, definition + G_N_ELEMENTS(definition));

    while (expander.at < expander.end || expander.unread->len > 0)
        step(&expander);

    g_array_unref(expander.unread);
    g_array_unref(expander.arguments);
    g_array_unref(expander.replacement);
    g_hash_table_unref(expander.macros);
    arena_free(&expander.arena);
    g_array_unref(tokens);
    return expander.output;
}
