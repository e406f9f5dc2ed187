/* Python's loosest operators, and what it writes between brackets. */
#include "lang/syntax/parse.h"

static bool at_comprehension(const Parser *p)
{
    return token_is(p->token + at(p, "async"), "for");
}

static bool at_end_of_list(const Parser *p)
{
    const Token *token = p->token;
    if (token->kind == TOKEN_MARK)
        return !AT_ANY(p, "(", "[", "{", "-", "+", "~", "*", "...", TEMPLATE_MARK);
    return token->kind == TOKEN_NEWLINE || token->kind == TOKEN_END || at(p, "in");
}

/* ---- Operators */

/* comparer = "<" | "==" | ... | "not"? "in" | "is" "not"? */
static Operator comparer(Parser *p, bool *is_negated)
{
    static const struct {
        const char *mark;
        Operator op;
    } COMPARERS[] = {
        {"==", OP_EQUAL},      {"!=", OP_NOT_EQUAL}, {"<>", OP_NOT_EQUAL},     {"<", OP_LESS},
        {"<=", OP_LESS_EQUAL}, {">", OP_GREATER},    {">=", OP_GREATER_EQUAL}, {"in", OP_IN},
    };
    if (accept(p, "is"))
        return accept(p, "not") ? OP_NOT_SAME : OP_SAME;
    *is_negated = token_is(p->token + 1, "in") && accept(p, "not");
    for (size_t i = 0; i < G_N_ELEMENTS(COMPARERS); i++)
        if (accept(p, COMPARERS[i].mark))
            return COMPARERS[i].op;
    return OP_NONE;
}

/* comparison = arithmetic (comparer arithmetic)*
 * a < b < c is a < b and b < c, provided that b may be worked out twice. */
static Syntax *comparison(Parser *p)
{
    const Token *first = p->token, *left_first = first;
    Syntax *left = parse_arithmetic(p), *whole = NULL;
    for (;;) {
        bool is_negated = false;
        Operator op = comparer(p, &is_negated);
        if (op == OP_NONE)
            return whole != NULL ? whole : left;
        const Token *right_first = p->token;
        Syntax *right = parse_arithmetic(p);
        Syntax *link = with_op(NODE(p, SYNTAX_BINARY, left_first, left, right), op);
        if (is_negated)
            link = with_op(NODE(p, SYNTAX_UNARY, left_first, link), OP_NOT);
        if (whole == NULL)
            whole = link;
        else if (parse_is_harmless(left))
            whole = with_op(NODE(p, SYNTAX_BINARY, first, whole, link), OP_AND);
        else
            whole = NODE(p, SYNTAX_OPAQUE, first, whole, right);
        left = right;
        left_first = right_first;
    }
}

/* negation = "not" negation | comparison */
static Syntax *negation(Parser *p)
{
    const Token *first = p->token;
    if (!accept(p, "not"))
        return comparison(p);
    return with_op(NODE(p, SYNTAX_UNARY, first, parse_nested(p, negation)), OP_NOT);
}

/* conjunction = negation ("and" negation)* */
static Syntax *conjunction(Parser *p)
{
    const Token *first = p->token;
    Syntax *left = negation(p);
    while (accept(p, "and"))
        left = with_op(NODE(p, SYNTAX_BINARY, first, left, negation(p)), OP_AND);
    return left;
}

/* disjunction = conjunction ("or" conjunction)* */
static Syntax *disjunction(Parser *p)
{
    const Token *first = p->token;
    Syntax *left = conjunction(p);
    while (accept(p, "or"))
        left = with_op(NODE(p, SYNTAX_BINARY, first, left, conjunction(p)), OP_OR);
    return left;
}

/* parameters = (("*" | "**")? name (":" test)? ("=" test)? | "*" | "/") ("," ...)* closer */
void parse_python_parameters(Parser *p, const char *closer)
{
    for (bool more = true; more && !at(p, closer); more = accept(p, ",")) {
        const Token *first = p->token;
        bool gathers = accept(p, "*") || accept(p, "**");
        if (accept(p, "/") || (gathers && at(p, ",")))
            continue;
        const char *name = expect_name(p);
        if (!at(p, closer) && accept(p, ":"))
            parse_python_test(p);
        Syntax *value = accept(p, "=") ? parse_python_test(p) : NULL;
        Syntax *parameter = with_text(NODE(p, SYNTAX_DECLARE, first, value), name);
        push(p, with_flags(parameter, gathers ? IS_GATHERING : 0));
    }
    expect(p, closer);
}

static Syntax *lambda_body(Parser *p)
{
    return parse_returned(p, parse_python_test);
}

/* lambda = "lambda" parameters test */
static Syntax *lambda(Parser *p)
{
    const Token *first = advance(p);
    guint base = p->parts->len;
    push(p, NULL);
    parse_python_parameters(p, ":");
    return with_flags(parse_function_body(p, first, base, lambda_body), IS_ARROW);
}

/* yield = "yield" ("from" test | tuple)? */
static Syntax *yield(Parser *p)
{
    const Token *first = advance(p), *from = p->token;
    p->has_yielded = true;
    if (accept(p, "from"))
        return NODE(p, SYNTAX_YIELD, first, NODE(p, SYNTAX_SPREAD, from, parse_python_test(p)));
    return NODE(p, SYNTAX_YIELD, first,
                at_end_of_list(p) ? leaf(p, SYNTAX_NOTHING, first) : parse_python_tuple(p));
}

/* test = lambda | yield | disjunction (":=" test | "if" disjunction "else" test)? */
static Syntax *test(Parser *p)
{
    const Token *first = p->token;
    if (at(p, "lambda"))
        return lambda(p);
    if (at(p, "yield"))
        return yield(p);
    Syntax *value = disjunction(p);
    if (accept(p, ":="))
        return parse_assign(p, first, value, parse_python_test(p));
    if (!accept(p, "if"))
        return value;
    Syntax *condition = disjunction(p);
    expect(p, "else");
    return NODE(p, SYNTAX_CHOICE, first, condition, value, parse_python_test(p));
}

Syntax *parse_python_test(Parser *p)
{
    return parse_deeper(p, test);
}

/* ---- Lists */

/* starred = "*" arithmetic | element */
static Syntax *starred(Parser *p, Rule *element)
{
    const Token *first = p->token;
    return accept(p, "*") ? NODE(p, SYNTAX_SPREAD, first, parse_arithmetic(p)) : element(p);
}

/* list = starred ("," starred)* ","?, which is a tuple only if it has a comma */
static Syntax *list(Parser *p, Rule *element)
{
    const Token *first = p->token;
    Syntax *only = starred(p, element);
    if (!at(p, ","))
        return only;
    guint base = p->parts->len;
    push(p, only);
    while (accept(p, ",") && !at_end_of_list(p))
        push(p, starred(p, element));
    return parse_finish(p, SYNTAX_LIST, first, base);
}

Syntax *parse_python_tuple(Parser *p)
{
    return list(p, parse_python_test);
}

Syntax *parse_python_targets(Parser *p)
{
    return list(p, parse_arithmetic);
}

/* clauses = ("for" targets "in" disjunction | "if" disjunction)*
 * The element that was written before them is on top of the stack. */
static Syntax *clauses(Parser *p)
{
    const Token *first = p->token;
    if (accept(p, "if")) {
        Syntax *condition = disjunction(p);
        return NODE(p, SYNTAX_IF, first, condition, parse_deeper(p, clauses), NULL);
    }
    if (!at_comprehension(p))
        return p->parts->pdata[p->parts->len - 1];
    p->token += 1 + at(p, "async");
    Syntax *target = parse_python_targets(p);
    expect(p, "in");
    Syntax *container = disjunction(p);
    return NODE(p, SYNTAX_EACH, first, target, container, parse_deeper(p, clauses));
}

static Syntax *comprehension(Parser *p, const Token *first, Syntax *element)
{
    push(p, element);
    Syntax *loop = parse_span(p, clauses(p), first);
    drop_parts(p, p->parts->len - 1);
    return NODE(p, SYNTAX_OPAQUE, first, loop);
}

/* item = name "=" test | "**" test | starred clauses */
Syntax *parse_python_item(Parser *p)
{
    const Token *first = p->token;
    if (first->kind == TOKEN_NAME && token_is(first + 1, "=")) {
        p->token += 2;
        return with_text(NODE(p, SYNTAX_KEYWORD, first, parse_python_test(p)), first->text);
    }
    if (accept(p, "**"))
        return NODE(p, SYNTAX_SPREAD, first, NODE(p, SYNTAX_OPAQUE, first, parse_python_test(p)));
    Syntax *element = starred(p, parse_python_test);
    return at_comprehension(p) ? comprehension(p, first, element) : element;
}

/* entry = "**" test | starred (":" test)? clauses. Says what the entry makes of its display. */
static SyntaxKind entry(Parser *p, const Token *opener)
{
    const Token *first = p->token;
    guint base = p->parts->len;
    bool merges = accept(p, "**");
    push(p, starred(p, parse_python_test));
    bool is_pair = token_is(opener, "{") && accept(p, ":");
    if (is_pair)
        push(p, parse_python_test(p));
    if (!at_comprehension(p))
        return merges ? SYNTAX_OPAQUE : is_pair ? SYNTAX_MAP : SYNTAX_LIST;
    Syntax *element = is_pair ? parse_finish(p, SYNTAX_LIST, first, base)
                              : g_ptr_array_remove_index(p->parts, base);
    push(p, comprehension(p, first, element)->parts[0]);
    return SYNTAX_OPAQUE;
}

/* display = "(" entries ")" | "[" entries "]" | "{" entries "}" */
static Syntax *display(Parser *p)
{
    const Token *first = advance(p);
    const char *closer = token_is(first, "(") ? ")" : token_is(first, "[") ? "]" : "}";
    guint base = p->parts->len;
    SyntaxKind kind = *closer == '}' ? SYNTAX_MAP : SYNTAX_LIST;
    for (bool more = true; more && !at(p, closer); more = accept(p, ",")) {
        bool is_first = p->parts->len == base;
        SyntaxKind made = entry(p, first);
        kind = is_first || made == kind ? made : SYNTAX_OPAQUE;
    }
    bool only_groups = *closer == ')' && kind == SYNTAX_LIST && p->parts->len == base + 1 &&
                       !token_is(p->token - 1, ",");
    expect(p, closer);
    return only_groups ? g_ptr_array_remove_index(p->parts, base)
                       : parse_finish(p, kind, first, base);
}

Syntax *parse_python_display(Parser *p)
{
    return parse_nested(p, display);
}

/* subscript = (tuple | ":" | ",")+ "]", which is a slice if it has a colon */
Syntax *parse_python_subscript(Parser *p, const Token *first, Syntax *container)
{
    guint base = p->parts->len;
    SyntaxKind kind = SYNTAX_INDEX;
    push(p, container);
    for (;; kind = SYNTAX_OPAQUE) {
        if (!at(p, ":") && (kind == SYNTAX_INDEX || !AT_ANY(p, "]", ",")))
            push(p, parse_nested(p, parse_python_tuple));
        if (!accept(p, ":") && !accept(p, ","))
            break;
    }
    expect(p, "]");
    return parse_finish(p, kind, first, base);
}
