/* Python's loosest operators, and what it writes between brackets. */
#include "lang/syntax/parse.h"

static bool at_comprehension(const Parser *parser)
{
    return token_is(past_optional(parser->token, "async"), "for");
}

static bool at_end_of_list(const Parser *parser)
{
    const Token *token = parser->token;
    if (token->kind == TOKEN_MARK)
        return !AT_ANY(parser, "(", "[", "{", "-", "+", "~", "*", "...", TEMPLATE_MARK);
    return token->kind == TOKEN_NEWLINE || token->kind == TOKEN_END || at(parser, "in");
}

/* ---- Operators */

/* comparer = "<" | "==" | ... | "not"? "in" | "is" "not"? */
static Operator comparer(Parser *parser, bool *is_negated)
{
    static const struct {
        const char *mark;
        Operator op;
    } COMPARERS[] = {
        {"==", OP_EQUAL},      {"!=", OP_NOT_EQUAL}, {"<>", OP_NOT_EQUAL},     {"<", OP_LESS},
        {"<=", OP_LESS_EQUAL}, {">", OP_GREATER},    {">=", OP_GREATER_EQUAL}, {"in", OP_IN},
    };

    if (accept(parser, "is"))
        return accept(parser, "not") ? OP_NOT_SAME : OP_SAME;

    *is_negated = token_is(parser->token + 1, "in") && accept(parser, "not");
    for (size_t i = 0; i < G_N_ELEMENTS(COMPARERS); i++)
        if (accept(parser, COMPARERS[i].mark))
            return COMPARERS[i].op;
    return OP_NONE;
}

/* comparison = arithmetic (comparer arithmetic)*
 * a < b < c is a < b and b < c, provided that b may be worked out twice. */
static Syntax *comparison(Parser *parser)
{
    const Token *first = parser->token;
    const Token *left_first = first;
    Syntax *left = parse_arithmetic(parser);
    Syntax *whole = NULL;

    for (;;) {
        bool is_negated = false;
        Operator op = comparer(parser, &is_negated);
        if (op == OP_NONE)
            return whole != NULL ? whole : left;

        const Token *right_first = parser->token;
        Syntax *right = parse_arithmetic(parser);
        Syntax *link = with_op(NODE(parser, SYNTAX_BINARY, left_first, left, right), op);
        if (is_negated)
            link = with_op(NODE(parser, SYNTAX_UNARY, left_first, link), OP_NOT);
        if (whole == NULL)
            whole = link;
        else if (parse_is_harmless(left))
            whole = with_op(NODE(parser, SYNTAX_BINARY, first, whole, link), OP_AND);
        else
            whole = NODE(parser, SYNTAX_OPAQUE, first, whole, right);
        left = right;
        left_first = right_first;
    }
}

/* negation = "not" negation | comparison */
static Syntax *negation(Parser *parser)
{
    const Token *first = parser->token;
    if (!accept(parser, "not"))
        return comparison(parser);
    return with_op(NODE(parser, SYNTAX_UNARY, first, parse_nested(parser, negation)), OP_NOT);
}

/* conjunction = negation ("and" negation)* */
static Syntax *conjunction(Parser *parser)
{
    const Token *first = parser->token;
    Syntax *left = negation(parser);
    while (accept(parser, "and"))
        left = with_op(NODE(parser, SYNTAX_BINARY, first, left, negation(parser)), OP_AND);
    return left;
}

/* disjunction = conjunction ("or" conjunction)* */
static Syntax *disjunction(Parser *parser)
{
    const Token *first = parser->token;
    Syntax *left = conjunction(parser);
    while (accept(parser, "or"))
        left = with_op(NODE(parser, SYNTAX_BINARY, first, left, conjunction(parser)), OP_OR);
    return left;
}

/* parameters = (("*" | "**")? name (":" test)? ("=" test)? | "*" | "/") ("," ...)* closer */
void parse_python_parameters(Parser *parser, const char *closer)
{
    for (bool more = true; more && !at(parser, closer); more = accept(parser, ",")) {
        const Token *first = parser->token;
        bool gathers = accept(parser, "*") || accept(parser, "**");
        if (accept(parser, "/") || (gathers && at(parser, ",")))
            continue;

        const char *name = expect_name(parser);
        if (!at(parser, closer) && accept(parser, ":"))
            parse_python_test(parser);
        Syntax *value = NULL;
        if (accept(parser, "="))
            value = parse_python_test(parser);

        Syntax *parameter = with_text(NODE(parser, SYNTAX_DECLARE, first, value), name);
        push(parser, with_flags(parameter, gathers ? IS_GATHERING : 0));
    }
    expect(parser, closer);
}

static Syntax *lambda_body(Parser *parser)
{
    return parse_returned(parser, parse_python_test);
}

/* lambda = "lambda" parameters test */
static Syntax *lambda(Parser *parser)
{
    const Token *first = advance(parser);
    guint base = parser->parts->len;
    push(parser, NULL);
    parse_python_parameters(parser, ":");
    return with_flags(parse_function_body(parser, first, base, lambda_body), IS_ARROW);
}

/* yield = "yield" ("from" test | tuple)? */
static Syntax *yield(Parser *parser)
{
    const Token *first = advance(parser);
    const Token *from = parser->token;
    parser->has_yielded = true;
    if (accept(parser, "from"))
        return NODE(parser, SYNTAX_YIELD, first,
                    NODE(parser, SYNTAX_SPREAD, from, parse_python_test(parser)));
    if (at_end_of_list(parser))
        return NODE(parser, SYNTAX_YIELD, first, leaf(parser, SYNTAX_NOTHING, first));
    return NODE(parser, SYNTAX_YIELD, first, parse_python_tuple(parser));
}

/* test = lambda | yield | disjunction (":=" test | "if" disjunction "else" test)? */
static Syntax *test(Parser *parser)
{
    const Token *first = parser->token;
    if (at(parser, "lambda"))
        return lambda(parser);
    if (at(parser, "yield"))
        return yield(parser);

    Syntax *value = disjunction(parser);
    if (accept(parser, ":="))
        return parse_assign(parser, first, value, parse_python_test(parser));
    if (!accept(parser, "if"))
        return value;

    Syntax *condition = disjunction(parser);
    expect(parser, "else");
    return NODE(parser, SYNTAX_CHOICE, first, condition, value, parse_python_test(parser));
}

Syntax *parse_python_test(Parser *parser)
{
    return parse_deeper(parser, test);
}

/* ---- Lists */

/* starred = "*" arithmetic | element */
static Syntax *starred(Parser *parser, Rule *element)
{
    const Token *first = parser->token;
    if (accept(parser, "*"))
        return NODE(parser, SYNTAX_SPREAD, first, parse_arithmetic(parser));
    return element(parser);
}

/* list = starred ("," starred)* ","?, which is a tuple only if it has a comma */
static Syntax *list(Parser *parser, Rule *element)
{
    const Token *first = parser->token;
    Syntax *only = starred(parser, element);
    if (!at(parser, ","))
        return only;

    guint base = parser->parts->len;
    push(parser, only);
    while (accept(parser, ",") && !at_end_of_list(parser))
        push(parser, starred(parser, element));
    return parse_finish(parser, SYNTAX_LIST, first, base);
}

Syntax *parse_python_tuple(Parser *parser)
{
    return list(parser, parse_python_test);
}

Syntax *parse_python_targets(Parser *parser)
{
    return list(parser, parse_arithmetic);
}

/* clauses = ("for" targets "in" disjunction | "if" disjunction)*
 * The element that was written before them is on top of the stack. */
static Syntax *clauses(Parser *parser)
{
    const Token *first = parser->token;
    if (accept(parser, "if")) {
        Syntax *condition = disjunction(parser);
        return NODE(parser, SYNTAX_IF, first, condition, parse_deeper(parser, clauses), NULL);
    }
    if (!at_comprehension(parser))
        return parser->parts->pdata[parser->parts->len - 1];

    accept(parser, "async");
    expect(parser, "for");
    Syntax *target = parse_python_targets(parser);
    expect(parser, "in");
    Syntax *container = disjunction(parser);
    return NODE(parser, SYNTAX_EACH, first, target, container, parse_deeper(parser, clauses));
}

static Syntax *comprehension(Parser *parser, const Token *first, Syntax *element)
{
    push(parser, element);
    Syntax *loop = parse_span(parser, clauses(parser), first);
    drop_parts(parser, parser->parts->len - 1);
    return NODE(parser, SYNTAX_OPAQUE, first, loop);
}

/* item = name "=" test | "**" test | starred clauses */
Syntax *parse_python_item(Parser *parser)
{
    const Token *first = parser->token;
    if (first->kind == TOKEN_NAME && token_is(first + 1, "=")) {
        parser->token += 2;
        return with_text(NODE(parser, SYNTAX_KEYWORD, first, parse_python_test(parser)),
                         first->text);
    }

    if (accept(parser, "**"))
        return NODE(parser, SYNTAX_SPREAD, first,
                    NODE(parser, SYNTAX_OPAQUE, first, parse_python_test(parser)));
    Syntax *element = starred(parser, parse_python_test);
    if (at_comprehension(parser))
        return comprehension(parser, first, element);
    return element;
}

/* entry = "**" test | starred (":" test)? clauses. Says what the entry makes of its display. */
static SyntaxKind entry(Parser *parser, const Token *opener)
{
    const Token *first = parser->token;
    guint base = parser->parts->len;
    bool merges = accept(parser, "**");
    push(parser, starred(parser, parse_python_test));
    bool is_pair = token_is(opener, "{") && accept(parser, ":");
    if (is_pair)
        push(parser, parse_python_test(parser));

    if (!at_comprehension(parser)) {
        if (merges)
            return SYNTAX_OPAQUE;
        return is_pair ? SYNTAX_MAP : SYNTAX_LIST;
    }

    Syntax *element = NULL;
    if (is_pair)
        element = parse_finish(parser, SYNTAX_LIST, first, base);
    else
        element = g_ptr_array_remove_index(parser->parts, base);
    push(parser, comprehension(parser, first, element)->parts[0]);
    return SYNTAX_OPAQUE;
}

static const char *closer_for(const Token *opener)
{
    if (token_is(opener, "("))
        return ")";
    return token_is(opener, "[") ? "]" : "}";
}

/* display = "(" entries ")" | "[" entries "]" | "{" entries "}" */
static Syntax *display(Parser *parser)
{
    const Token *first = advance(parser);
    const char *closer = closer_for(first);
    guint base = parser->parts->len;
    SyntaxKind kind = *closer == '}' ? SYNTAX_MAP : SYNTAX_LIST;
    for (bool more = true; more && !at(parser, closer); more = accept(parser, ",")) {
        bool is_first = parser->parts->len == base;
        SyntaxKind made = entry(parser, first);
        kind = is_first || made == kind ? made : SYNTAX_OPAQUE;
    }

    bool only_groups = *closer == ')' && kind == SYNTAX_LIST && parser->parts->len == base + 1 &&
                       !token_is(parser->token - 1, ",");
    expect(parser, closer);
    if (only_groups)
        return g_ptr_array_remove_index(parser->parts, base);
    return parse_finish(parser, kind, first, base);
}

Syntax *parse_python_display(Parser *parser)
{
    return parse_nested(parser, display);
}

/* subscript = (tuple | ":" | ",")+ "]", which is a slice if it has a colon */
Syntax *parse_python_subscript(Parser *parser, const Token *first, Syntax *container)
{
    guint base = parser->parts->len;
    SyntaxKind kind = SYNTAX_INDEX;
    push(parser, container);
    for (;;) {
        bool is_left_out = at(parser, ":") || (kind != SYNTAX_INDEX && AT_ANY(parser, "]", ","));
        if (!is_left_out)
            push(parser, parse_nested(parser, parse_python_tuple));
        if (!accept(parser, ":") && !accept(parser, ","))
            break;
        kind = SYNTAX_OPAQUE;
    }
    expect(parser, "]");
    return parse_finish(parser, kind, first, base);
}
