/* Operators. Python shares those from | upward, and has rules of its own for the looser ones. */
#include "lang/syntax/parse.h"

typedef enum {
    BINDS_NEVER,
    BINDS_OR,
    BINDS_AND,
    BINDS_BIT_OR,
    BINDS_BIT_XOR,
    BINDS_BIT_AND,
    BINDS_EQUALITY,
    BINDS_ORDER,
    BINDS_SHIFT,
    BINDS_SUM,
    BINDS_PRODUCT,
} Binding;

typedef struct {
    const char *mark;
    Operator op;
    Binding binding;
} Infix;

static const Infix INFIXES[] = {
    {"+", OP_ADD, BINDS_SUM},
    {"-", OP_SUBTRACT, BINDS_SUM},
    {"*", OP_MULTIPLY, BINDS_PRODUCT},
    {"/", OP_DIVIDE, BINDS_PRODUCT},
    {"//", OP_FLOOR_DIVIDE, BINDS_PRODUCT},
    {"%", OP_REMAINDER, BINDS_PRODUCT},
    {"**", OP_POWER, BINDS_NEVER}, /* it has its own rule, and is here for **= */
    {"<<", OP_SHIFT_LEFT, BINDS_SHIFT},
    {">>", OP_SHIFT_RIGHT, BINDS_SHIFT},
    {">>>", OP_SHIFT_UNSIGNED, BINDS_SHIFT},
    {"<", OP_LESS, BINDS_ORDER},
    {"<=", OP_LESS_EQUAL, BINDS_ORDER},
    {">", OP_GREATER, BINDS_ORDER},
    {">=", OP_GREATER_EQUAL, BINDS_ORDER},
    {"in", OP_IN, BINDS_ORDER},
    {"instanceof", OP_NONE, BINDS_ORDER},
    {"==", OP_EQUAL, BINDS_EQUALITY},
    {"!=", OP_NOT_EQUAL, BINDS_EQUALITY},
    {"===", OP_SAME, BINDS_EQUALITY},
    {"!==", OP_NOT_SAME, BINDS_EQUALITY},
    {"&", OP_BIT_AND, BINDS_BIT_AND},
    {"^", OP_BIT_XOR, BINDS_BIT_XOR},
    {"|", OP_BIT_OR, BINDS_BIT_OR},
    {"&&", OP_AND, BINDS_AND},
    {"and", OP_AND, BINDS_AND},
    {"||", OP_OR, BINDS_OR},
    {"or", OP_OR, BINDS_OR},
    {"??", OP_OR_IF_NOTHING, BINDS_OR},
};

static Syntax *unary(Parser *parser);

/* The operator that is spelled as the token, less its last few characters; or NULL. */
static const Infix *infix_of(const Token *token, size_t less)
{
    if (token->kind == TOKEN_NAME || strchr(",;)", token->text[0]) != NULL)
        return NULL;

    size_t length = strlen(token->text) - less;
    for (const Infix *infix = INFIXES; infix < INFIXES + G_N_ELEMENTS(INFIXES); infix++)
        if (infix->mark[0] == token->text[0] && strncmp(infix->mark, token->text, length) == 0 &&
            infix->mark[length] == '\0')
            return infix;
    return NULL;
}

/* ---- Unary operators */

static Operator prefix_operator(const Parser *parser)
{
    if (at(parser, "!") || (at_keyword(parser, "not") && parsing(parser, IN_C_CPP)))
        return OP_NOT;
    if (parser->token->kind != TOKEN_MARK || parser->token->text[1] != '\0')
        return OP_NONE;

    switch (parser->token->text[0]) {
    case '+':
        return OP_ADD;
    case '-':
        return OP_SUBTRACT;
    case '~':
        return OP_BIT_NOT;
    case '&':
        return parsing(parser, IN_C_CPP) ? OP_ADDRESS : OP_NONE;
    case '*':
        return parsing(parser, IN_C_CPP) ? OP_DEREFERENCE : OP_NONE;
    default:
        return OP_NONE;
    }
}

/* power = postfix ("**" unary)? */
static Syntax *power(Parser *parser)
{
    const Token *first = parser->token;
    Syntax *base = parse_postfix(parser);
    if (!accept(parser, "**"))
        return base;
    return with_op(NODE(parser, SYNTAX_BINARY, first, base, parse_deeper(parser, unary)), OP_POWER);
}

/* size = "sizeof" ("(" anything ")" | unary) */
static Syntax *size(Parser *parser)
{
    const Token *first = advance(parser);
    if (at(parser, "("))
        skip_brackets(parser);
    else
        parse_nested(parser, unary);
    return leaf(parser, SYNTAX_OPAQUE, first);
}

static bool at_await(const Parser *parser)
{
    const Token *next = parser->token + 1;
    return at(parser, "await") && parsing(parser, IN_PYTHON | IN_SCRIPT) &&
           (next->kind != TOKEN_MARK || TOKEN_IS_ANY(next, "(", "["));
}

/* unary = ("+" | "-" | "!" | "~" | "&" | "*" | "++" | "--" | "await" | cast) unary
 *       | ("typeof" | "void" | "delete" "[]"?) unary | size | power */
static Syntax *unary(Parser *parser)
{
    const Token *first = parser->token;
    Operator op = prefix_operator(parser);
    if (op != OP_NONE) {
        advance(parser);
        return with_op(NODE(parser, SYNTAX_UNARY, first, parse_nested(parser, unary)), op);
    }
    if (accept(parser, "++") || accept(parser, "--")) {
        Syntax *target = parse_nested(parser, unary);
        Operator step = token_is(first, "++") ? OP_ADD : OP_SUBTRACT;
        return with_op(NODE(parser, SYNTAX_STEP, first, target), step);
    }
    if (at_await(parser)) {
        advance(parser);
        Syntax *awaited = parse_nested(parser, unary);
        return with_flags(awaited, awaited->kind == SYNTAX_CALL ? IS_AWAITED : 0);
    }
    if (at_keyword(parser, "sizeof"))
        return size(parser);
    if (accept_keyword(parser, "typeof") || accept_keyword(parser, "delete") ||
        (parsing(parser, IN_SCRIPT) && accept(parser, "void"))) {
        if (parsing(parser, IN_CPP) && accept(parser, "["))
            expect(parser, "]");
        return NODE(parser, SYNTAX_OPAQUE, first, parse_nested(parser, unary));
    }

    Syntax *cast = parse_cast(parser);
    if (cast == NULL)
        return power(parser);

    if (cast->kind == SYNTAX_CAST && cast->parts[0] == NULL)
        cast->parts[0] = parse_nested(parser, unary);
    return parse_span(parser, cast, first);
}

/* ---- Binary operators */

static Binding binding_of(const Parser *parser, const Infix *infix)
{
    if (infix == NULL)
        return BINDS_NEVER;
    bool compares = infix->binding == BINDS_ORDER || infix->binding == BINDS_EQUALITY;
    return compares && parsing(parser, IN_PYTHON) ? BINDS_NEVER : infix->binding;
}

/* binary = unary (operator binary)*, where no operator binds more loosely than the given one */
static Syntax *binary(Parser *parser, Binding loosest)
{
    const Token *first = parser->token;
    Syntax *left = unary(parser);
    for (;;) {
        const Infix *infix = infix_of(parser->token, 0);
        if (binding_of(parser, infix) < loosest)
            return left;
        advance(parser);
        Syntax *right = binary(parser, infix->binding + 1);
        if (infix->op == OP_NONE)
            left = NODE(parser, SYNTAX_OPAQUE, first, left);
        else
            left = with_op(NODE(parser, SYNTAX_BINARY, first, left, right), infix->op);
    }
}

Syntax *parse_arithmetic(Parser *parser)
{
    return binary(parser, BINDS_BIT_OR);
}

/* choice = binary ("?" expression ":" assignment)? */
static Syntax *choice(Parser *parser)
{
    const Token *first = parser->token;
    Syntax *condition = binary(parser, BINDS_OR);
    if (!accept(parser, "?"))
        return condition;
    Syntax *if_true = parse_expression(parser);
    expect(parser, ":");
    return NODE(parser, SYNTAX_CHOICE, first, condition, if_true, parse_assignment(parser));
}

/* ---- Assignment and looser */

bool parse_assignment_mark(Parser *parser, Operator *op)
{
    *op = OP_NONE;
    if (accept(parser, "="))
        return true;
    if (strchr(parser->token->text, '=') == NULL)
        return false;

    const Infix *infix = infix_of(parser->token, strlen("="));
    if (infix == NULL || infix->binding == BINDS_ORDER || infix->binding == BINDS_EQUALITY)
        return false;

    *op = infix->op;
    advance(parser);
    return true;
}

Syntax *parse_assign(Parser *parser, const Token *first, Syntax *target, Syntax *value)
{
    SyntaxKind kind = target->kind;
    bool is_named = kind == SYNTAX_NAME || kind == SYNTAX_MEMBER;
    bool is_reference = parsing(parser, IN_C_CPP) && (kind == SYNTAX_UNARY || kind == SYNTAX_CALL);
    if (!is_named && !is_reference && kind != SYNTAX_INDEX && kind != SYNTAX_LIST &&
        kind != SYNTAX_MAP)
        return parse_fail_at(parser, first);

    if (is_named)
        parse_name_function(value, target->text, target->line);
    return NODE(parser, SYNTAX_ASSIGN, first, target, value);
}

/* yield = "yield" ("*"? assignment)? */
static Syntax *yield(Parser *parser)
{
    const Token *first = advance(parser);
    const Token *star = parser->token;
    parser->has_yielded = true;
    if (parser->token->starts_line || AT_ANY(parser, ";", ")", "]", "}", ","))
        return NODE(parser, SYNTAX_YIELD, first, leaf(parser, SYNTAX_NOTHING, first));

    if (accept(parser, "*"))
        return NODE(parser, SYNTAX_YIELD, first,
                    NODE(parser, SYNTAX_SPREAD, star, parse_assignment(parser)));
    return NODE(parser, SYNTAX_YIELD, first, parse_assignment(parser));
}

/* assignment = lambda | yield | choice (("=" | "+=" | ...) assignment)? */
static Syntax *assignment(Parser *parser)
{
    if (parse_at_lambda(parser)) {
        if (parsing(parser, IN_SCRIPT))
            return parse_script_arrow(parser);
        return parse_lambda(parser);
    }
    if (at_keyword(parser, "yield"))
        return yield(parser);

    const Token *first = parser->token;
    Syntax *target = choice(parser);
    Operator op;
    if (!parse_assignment_mark(parser, &op))
        return target;
    return with_op(parse_assign(parser, first, target, parse_assignment(parser)), op);
}

Syntax *parse_assignment(Parser *parser)
{
    return parse_deeper(parser, assignment);
}

Syntax *parse_optional_value(Parser *parser)
{
    if (!accept(parser, "="))
        return NULL;
    return parse_assignment(parser);
}

/* expression = assignment ("," assignment)* */
Syntax *parse_expression(Parser *parser)
{
    const Token *first = parser->token;
    Syntax *left = parse_assignment(parser);
    while (accept(parser, ","))
        left =
            with_op(NODE(parser, SYNTAX_BINARY, first, left, parse_assignment(parser)), OP_COMMA);
    return left;
}

/* item = "..."? assignment */
Syntax *parse_item(Parser *parser)
{
    const Token *first = parser->token;
    if (parsing(parser, IN_PYTHON))
        return parse_python_item(parser);
    if (accept(parser, "..."))
        return NODE(parser, SYNTAX_SPREAD, first, parse_assignment(parser));
    return parse_assignment(parser);
}

/* items = (item ("," item)* ","?)? closer */
void parse_items(Parser *parser, const char *closer)
{
    while (!at(parser, closer)) {
        push(parser, parse_nested(parser, parse_item));
        if (!accept(parser, ","))
            break;
    }
    expect(parser, closer);
}
