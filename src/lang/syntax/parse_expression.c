/* Operators. Python shares those from | upward, and has rules of its own for the looser ones. */
#include "lang/syntax/parse.h"

typedef enum {
    BINDS_NOT,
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
    {"**", OP_POWER, BINDS_NOT}, /* it has its own rule, and is here for **= */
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

static Syntax *unary(Parser *p);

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

static Operator prefix_operator(const Parser *p)
{
    if (at(p, "!") || (at_keyword(p, "not") && parsing(p, IN_C_CPP)))
        return OP_NOT;
    if (p->token->kind != TOKEN_MARK || p->token->text[1] != '\0')
        return OP_NONE;
    switch (p->token->text[0]) {
    case '+':
        return OP_ADD;
    case '-':
        return OP_SUBTRACT;
    case '~':
        return OP_BIT_NOT;
    case '&':
        return parsing(p, IN_C_CPP) ? OP_ADDRESS : OP_NONE;
    case '*':
        return parsing(p, IN_C_CPP) ? OP_DEREFERENCE : OP_NONE;
    default:
        return OP_NONE;
    }
}

/* power = postfix ("**" unary)? */
static Syntax *power(Parser *p)
{
    const Token *first = p->token;
    Syntax *base = parse_postfix(p);
    if (!accept(p, "**"))
        return base;
    return with_op(NODE(p, SYNTAX_BINARY, first, base, parse_deeper(p, unary)), OP_POWER);
}

/* size = "sizeof" ("(" anything ")" | unary) */
static Syntax *size(Parser *p)
{
    const Token *first = advance(p);
    if (at(p, "("))
        skip_brackets(p);
    else
        parse_nested(p, unary);
    return leaf(p, SYNTAX_OPAQUE, first);
}

static bool at_await(const Parser *p)
{
    const Token *next = p->token + 1;
    return at(p, "await") && parsing(p, IN_PYTHON | IN_SCRIPT) &&
           (next->kind != TOKEN_MARK || TOKEN_IS_ANY(next, "(", "["));
}

/* unary = ("+" | "-" | "!" | "~" | "&" | "*" | "++" | "--" | "await" | cast) unary
 *       | ("typeof" | "void" | "delete" "[]"?) unary | size | power */
static Syntax *unary(Parser *p)
{
    const Token *first = p->token;
    Operator op = prefix_operator(p);
    if (op != OP_NONE) {
        advance(p);
        return with_op(NODE(p, SYNTAX_UNARY, first, parse_nested(p, unary)), op);
    }
    if (accept(p, "++") || accept(p, "--"))
        return with_op(NODE(p, SYNTAX_STEP, first, parse_nested(p, unary)),
                       token_is(first, "++") ? OP_ADD : OP_SUBTRACT);
    if (at_await(p)) {
        advance(p);
        Syntax *awaited = parse_nested(p, unary);
        return with_flags(awaited, awaited->kind == SYNTAX_CALL ? IS_AWAITED : 0);
    }
    if (at_keyword(p, "sizeof"))
        return size(p);
    if (accept_keyword(p, "typeof") || accept_keyword(p, "delete") ||
        (parsing(p, IN_SCRIPT) && accept(p, "void"))) {
        if (parsing(p, IN_CPP) && accept(p, "["))
            expect(p, "]");
        return NODE(p, SYNTAX_OPAQUE, first, parse_nested(p, unary));
    }
    Syntax *cast = parse_cast(p);
    if (cast == NULL)
        return power(p);
    if (cast->kind == SYNTAX_CAST && cast->parts[0] == NULL)
        cast->parts[0] = parse_nested(p, unary);
    return parse_span(p, cast, first);
}

/* ---- Binary operators */

static Binding binding_of(const Parser *p, const Infix *infix)
{
    if (infix == NULL)
        return BINDS_NOT;
    bool compares = infix->binding == BINDS_ORDER || infix->binding == BINDS_EQUALITY;
    return compares && parsing(p, IN_PYTHON) ? BINDS_NOT : infix->binding;
}

/* binary = unary (operator binary)*, where no operator binds more loosely than the given one */
static Syntax *binary(Parser *p, Binding loosest)
{
    const Token *first = p->token;
    Syntax *left = unary(p);
    for (;;) {
        const Infix *infix = infix_of(p->token, 0);
        if (binding_of(p, infix) < loosest)
            return left;
        advance(p);
        Syntax *right = binary(p, infix->binding + 1);
        if (infix->op == OP_NONE)
            left = NODE(p, SYNTAX_OPAQUE, first, left);
        else
            left = with_op(NODE(p, SYNTAX_BINARY, first, left, right), infix->op);
    }
}

Syntax *parse_arithmetic(Parser *p)
{
    return binary(p, BINDS_BIT_OR);
}

/* choice = binary ("?" expression ":" assignment)? */
static Syntax *choice(Parser *p)
{
    const Token *first = p->token;
    Syntax *condition = binary(p, BINDS_OR);
    if (!accept(p, "?"))
        return condition;
    Syntax *if_true = parse_expression(p);
    expect(p, ":");
    return NODE(p, SYNTAX_CHOICE, first, condition, if_true, parse_assignment(p));
}

/* ---- Assignment and looser */

bool parse_assignment_mark(Parser *p, Operator *op)
{
    *op = OP_NONE;
    if (accept(p, "="))
        return true;
    const Infix *infix = strchr(p->token->text, '=') != NULL ? infix_of(p->token, 1) : NULL;
    if (infix == NULL || infix->binding == BINDS_ORDER || infix->binding == BINDS_EQUALITY)
        return false;
    *op = infix->op;
    advance(p);
    return true;
}

Syntax *parse_assign(Parser *p, const Token *first, Syntax *target, Syntax *value)
{
    SyntaxKind kind = target->kind;
    bool is_named = kind == SYNTAX_NAME || kind == SYNTAX_MEMBER;
    bool is_reference = parsing(p, IN_C_CPP) && (kind == SYNTAX_UNARY || kind == SYNTAX_CALL);
    if (!is_named && !is_reference && kind != SYNTAX_INDEX && kind != SYNTAX_LIST &&
        kind != SYNTAX_MAP)
        return parse_fail_at(p, first);
    if (is_named)
        parse_name_function(value, target->text, target->line);
    return NODE(p, SYNTAX_ASSIGN, first, target, value);
}

/* yield = "yield" ("*"? assignment)? */
static Syntax *yield(Parser *p)
{
    const Token *first = advance(p), *star = p->token;
    p->has_yielded = true;
    if (p->token->starts_line || AT_ANY(p, ";", ")", "]", "}", ","))
        return NODE(p, SYNTAX_YIELD, first, leaf(p, SYNTAX_NOTHING, first));
    if (accept(p, "*"))
        return NODE(p, SYNTAX_YIELD, first, NODE(p, SYNTAX_SPREAD, star, parse_assignment(p)));
    return NODE(p, SYNTAX_YIELD, first, parse_assignment(p));
}

/* assignment = lambda | yield | choice (("=" | "+=" | ...) assignment)? */
static Syntax *assignment(Parser *p)
{
    if (parse_at_lambda(p))
        return parsing(p, IN_SCRIPT) ? parse_script_arrow(p) : parse_lambda(p);
    if (at_keyword(p, "yield"))
        return yield(p);
    const Token *first = p->token;
    Syntax *target = choice(p);
    Operator op;
    if (!parse_assignment_mark(p, &op))
        return target;
    return with_op(parse_assign(p, first, target, parse_assignment(p)), op);
}

Syntax *parse_assignment(Parser *p)
{
    return parse_deeper(p, assignment);
}

/* expression = assignment ("," assignment)* */
Syntax *parse_expression(Parser *p)
{
    const Token *first = p->token;
    Syntax *left = parse_assignment(p);
    while (accept(p, ","))
        left = with_op(NODE(p, SYNTAX_BINARY, first, left, parse_assignment(p)), OP_COMMA);
    return left;
}

/* item = "..."? assignment */
Syntax *parse_item(Parser *p)
{
    const Token *first = p->token;
    if (parsing(p, IN_PYTHON))
        return parse_python_item(p);
    if (accept(p, "..."))
        return NODE(p, SYNTAX_SPREAD, first, parse_assignment(p));
    return parse_assignment(p);
}

/* items = (item ("," item)* ","?)? closer */
void parse_items(Parser *p, const char *closer)
{
    while (!at(p, closer)) {
        push(p, parse_nested(p, parse_item));
        if (!accept(p, ","))
            break;
    }
    expect(p, closer);
}
