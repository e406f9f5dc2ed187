/*
 * What the files of the parser share. It descends recursively, a function to each rule.
 *
 * A rule that fails notes the token and jumps to the end of the file. Every rule that is under way
 * then finds nothing more and returns some node, until the enclosing list of statements puts a
 * SYNTAX_BROKEN in their place and picks a token to go on from. So no rule checks for errors.
 */
#ifndef LANG_SYNTAX_PARSE_H
#define LANG_SYNTAX_PARSE_H

#include "lang/syntax/lex.h"

/* What the statement in hand belongs to. */
typedef enum { PLACE_FILE, PLACE_CLASS, PLACE_CODE } Place;

typedef struct {
    SyntaxTree *tree;
    const Token *token, *end;
    const Token *failure;  /* the token that made no sense */
    const Token *furthest; /* how far reading had got by then */
    GPtrArray *parts;      /* a stack of the parts of unfinished nodes */
    GHashTable *types;     /* from the names of classes and aliases to Specifiers */
    GHashTable *scopes;    /* namespaces and enums, whose name:: is dropped */
    GHashTable *fields;    /* from the names of members to their classes */
    const Token *header;   /* in Python, the first of the statement whose suite comes next */
    Place place;
    bool has_yielded; /* in the function in hand */
    bool lacks_brace; /* somewhere in the file */
    int nesting, recursion;
    ptrdiff_t credit; /* tokens that may yet be read again after a failure */
} Parser;

/* The words before a declared name, and later also the marks around it. */
typedef struct {
    Type type;
    const char *class_name;
    unsigned flags;
    bool is_certain; /* no expression could be spelled this way */
    bool is_pointer, is_array, is_typedef, is_extern;
} Specifiers;

/* ---- parse.c */

/* Sets the tree's root. */
void parse_tokens(SyntaxTree *tree, GArray *tokens);

/* Returns a stand-in for the node that could not be made. */
Syntax *parse_fail(Parser *parser);
Syntax *parse_fail_at(Parser *parser, const Token *culprit);

/* Raises the level, or abandons the file and returns false if it is at its limit. */
bool parse_enter(Parser *parser, int *level, int limit);

/* A node that runs from first to the last token read, and takes the parts pushed since base. */
Syntax *parse_finish(Parser *parser, SyntaxKind kind, const Token *first, guint base);
Syntax *parse_node(Parser *parser, SyntaxKind kind, const Token *first, int count,
                   Syntax *const *parts);
Syntax *parse_named(Parser *parser, const Token *first, const char *text);

/* The one part pushed since base, or else a SYNTAX_GROUP of them. */
Syntax *parse_group(Parser *parser, const Token *first, guint base);

/* Stretches a node from first to the last token read. */
Syntax *parse_span(const Parser *parser, Syntax *node, const Token *first);

/* Applies a rule one level down: within a bracket, block or unary operator, or within any other. */
typedef Syntax *Rule(Parser *parser);
Syntax *parse_nested(Parser *parser, Rule *rule);
Syntax *parse_deeper(Parser *parser, Rule *rule);

/* Gives a function that has no name that of the thing it is assigned to. */
void parse_name_function(Syntax *value, const char *name, int line);

/* Whether working it out twice, or not at all, would make no difference. */
bool parse_is_harmless(const Syntax *node);

#define NODE(parser, kind, first, ...)                                                             \
    parse_node(parser, kind, first, (int)(sizeof((Syntax *[]){__VA_ARGS__}) / sizeof(Syntax *)),   \
               (Syntax *[]){__VA_ARGS__})

static inline Syntax *leaf(Parser *parser, SyntaxKind kind, const Token *first)
{
    return parse_node(parser, kind, first, 0, NULL);
}

static inline Syntax *with_op(Syntax *node, Operator op)
{
    node->op = op;
    return node;
}

static inline Syntax *with_flags(Syntax *node, unsigned flags)
{
    node->flags |= flags;
    return node;
}

static inline Syntax *with_text(Syntax *node, const char *text)
{
    node->text = text;
    return node;
}

static inline void push(Parser *parser, Syntax *part)
{
    g_ptr_array_add(parser->parts, part);
}

static inline void drop_parts(Parser *parser, guint base)
{
    g_ptr_array_set_size(parser->parts, (gint)base);
}

static inline bool parsing(const Parser *parser, unsigned dialects)
{
    return dialect_in(parser->tree->dialect, dialects);
}

static inline bool at_end(const Parser *parser)
{
    return parser->token->kind == TOKEN_END;
}

static inline bool at(const Parser *parser, const char *text)
{
    return token_is(parser->token, text);
}

#define AT_ANY(parser, ...) TOKEN_IS_ANY((parser)->token, __VA_ARGS__)

/* For a word that is a name in some of the languages. */
static inline bool at_keyword(const Parser *parser, const char *word)
{
    return parser->token->kind == TOKEN_KEYWORD && at(parser, word);
}

/* Returns the token that it steps over. */
static inline const Token *advance(Parser *parser)
{
    const Token *token = parser->token;
    if (!at_end(parser))
        parser->token++;
    return token;
}

static inline bool accept(Parser *parser, const char *text)
{
    if (!at(parser, text))
        return false;
    advance(parser);
    return true;
}

static inline bool accept_keyword(Parser *parser, const char *word)
{
    if (!at_keyword(parser, word))
        return false;
    advance(parser);
    return true;
}

static inline void expect(Parser *parser, const char *text)
{
    if (!accept(parser, text))
        parse_fail(parser);
}

static inline const char *expect_name(Parser *parser)
{
    if (parser->token->kind != TOKEN_NAME)
        parse_fail(parser);
    return advance(parser)->text;
}

static inline void skip_brackets(Parser *parser)
{
    if (parser->token->partner == 0)
        parse_fail(parser);
    else
        parser->token = token_past(parser->token);
}

/* The token, or the one after it if it is this word. */
static inline const Token *past_optional(const Token *token, const char *word)
{
    return token_is(token, word) ? token + 1 : token;
}

/* ---- parse_expression.c */

Syntax *parse_expression(Parser *parser);
Syntax *parse_assignment(Parser *parser); /* an expression with no comma at its top */
Syntax *parse_arithmetic(Parser *parser); /* nor anything that binds more loosely than | */
Syntax *parse_item(Parser *parser);       /* of a list, or an argument */

/* Reads "=" and a value, if they are next; or else returns NULL. */
Syntax *parse_optional_value(Parser *parser);

/* Pushes the items up to the closer, and reads that too. */
void parse_items(Parser *parser, const char *closer);

/* Reads = or a mark such as +=, if one is next. */
bool parse_assignment_mark(Parser *parser, Operator *op);
Syntax *parse_assign(Parser *parser, const Token *first, Syntax *target, Syntax *value);

/* ---- parse_primary.c */

Syntax *parse_postfix(Parser *parser);
Syntax *parse_member_name(Parser *parser, const Token *first, Syntax *owner);

/* ---- parse_creation.c */

Syntax *parse_new(Parser *parser);
Syntax *parse_initialiser(Parser *parser);
Syntax *parse_construction(Parser *parser, const Token *first, const Specifiers *specifiers);
Syntax *parse_cast(Parser *parser);       /* NULL, with nothing read, if none is next */
Syntax *parse_conversion(Parser *parser); /* likewise */

/* ---- parse_type.c. These never fail, so they serve for looking ahead. */

void parse_modifiers(Parser *parser, Specifiers *specifiers);
bool parse_specifiers(Parser *parser, Specifiers *specifiers);
void parse_pointers(Parser *parser, Specifiers *specifiers);
bool parse_skip_generics(Parser *parser);
void parse_define_type(Parser *parser, const char *name, Specifiers specifiers);
bool parse_is_container(const char *class_name);

/* ---- parse_declaration.c */

bool parse_at_declaration(Parser *parser);
Syntax *parse_declaration(Parser *parser);
Syntax *parse_parameter(Parser *parser);
Syntax *parse_alias(Parser *parser);

/* Pushes a SYNTAX_DECLARE for each name in a pattern such as [a, b]. */
void parse_declare_pattern(Parser *parser, const Syntax *pattern, unsigned flags);

/* ---- parse_function.c */

bool parse_at_function_name(Parser *parser);
bool parse_at_definition(Parser *parser);
Syntax *parse_function(Parser *parser, const Token *first, const Specifiers *result);
Syntax *parse_lambda(Parser *parser);
Syntax *parse_lambda_body(Parser *parser);
bool parse_at_lambda(const Parser *parser);

/* Reads the body, whose parameters were pushed after a NULL at base, and makes the function. */
Syntax *parse_function_body(Parser *parser, const Token *first, guint base, Rule *body);

/* A block that returns what the rule reads. */
Syntax *parse_returned(Parser *parser, Rule *value);

/* ---- parse_class.c */

bool parse_at_class(const Parser *parser);

/* Pushes the class, or an enum's constants, and makes the specifiers name it. */
void parse_class(Parser *parser, const Token *first, Specifiers *specifiers);

/* ---- parse_script.c */

Syntax *parse_script_function(Parser *parser);
Syntax *parse_script_arrow(Parser *parser);
Syntax *parse_script_class(Parser *parser);
Syntax *parse_script_object(Parser *parser);
Syntax *parse_script_declaration(Parser *parser);
bool parse_at_script_function(const Parser *parser);

/* ---- parse_statement.c and parse_block.c */

Syntax *parse_statement(Parser *parser);
Syntax *parse_block(Parser *parser);
void parse_semicolon(Parser *parser);

/* Pushes what the rule reads, again and again, between braces or up to the end of the file. */
void parse_braced(Parser *parser, Place place, Rule *rule);
void parse_until_brace(Parser *parser, const Token *opener, Place place, Rule *rule);
void parse_braced_file(Parser *parser);

/* Ends a failure: drops the parts since base, pushes a SYNTAX_BROKEN, and goes on from resume. */
void parse_recover(Parser *parser, guint base, const Token *resume);

/* ---- parse_python.c and parse_python_expression.c */

void parse_python_file(Parser *parser);
void parse_python_parameters(Parser *parser, const char *closer);
Syntax *parse_python_test(Parser *parser);
Syntax *parse_python_tuple(Parser *parser);
Syntax *parse_python_targets(Parser *parser);
Syntax *parse_python_item(Parser *parser);
Syntax *parse_python_display(Parser *parser);
Syntax *parse_python_subscript(Parser *parser, const Token *first, Syntax *container);

#endif
