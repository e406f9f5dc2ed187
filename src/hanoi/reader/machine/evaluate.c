/* Expressions. */
#include <string.h>

#include "hanoi/reader/machine/branches.h"
#include "hanoi/reader/machine/budget.h"
#include "hanoi/reader/machine/interpreter.h"
#include "hanoi/reader/machine/memory.h"
#include "hanoi/reader/machine/numbers.h"

/* Each use of a macro such as N is a literal of its own. */
static bool is_size_literal(const Machine *machine, const Syntax *literal)
{
    const Syntax *size = machine->setup.size_origin;
    if (size == literal)
        return true;
    if (size == NULL || !syntax_is(literal, IS_EXPANDED) || !syntax_is(size, IS_EXPANDED))
        return false;

    const char *text = machine->tree->text;
    int length = size->end - size->start;
    return literal->number == size->number && literal->end - literal->start == length &&
           memcmp(text + literal->start, text + size->start, (size_t)length) == 0;
}

static Value evaluate_integer(Machine *machine, const Syntax *literal)
{
    Value value = integer_value(literal->number, literal->type);

    /* The file's 3 stands for every size. */
    if (is_size_literal(machine, literal)) {
        if (!machine->in_solver)
            return unknown_value(machine->setup.size_origin);
        value = read_whole_size(machine, literal->type);
    }

    value.origin = literal;
    return value;
}

static Value evaluate_name(Machine *machine, const Syntax *name)
{
    Variable *variable = find_variable(machine, name->text);
    if (variable == NULL) {
        if (strcmp(name->text, "endl") == 0)
            return string_value("\n");
        if (strcmp(name->text, "__name__") == 0)
            return string_value("__main__");
        return unknown_value(name);
    }

    Value value = variable_read(machine, variable);
    if (!variable->is_member)
        return value;

    const Variable *this = find_variable(machine, machine->this_name);
    bool is_field_of_this = this != NULL && this->value.kind == VALUE_OBJECT &&
                            scope_find_own(&this->value.object->members, name->text) == variable;
    return is_field_of_this ? derived_from(value, this->value) : value;
}

static Value evaluate_template(Machine *machine, const Syntax *template)
{
    Value text = string_value("");
    for (int i = 0; i < template->count; i++) {
        Value part = evaluate(machine, template->parts[i]);
        text = join(machine, text, part);
    }
    return text;
}

static Value evaluate_list(Machine *machine, const Syntax *syntax)
{
    Value list = object_new(machine, OBJECT_LIST, syntax);
    for (int i = 0; i < syntax->count; i++) {
        Value item = evaluate(machine, syntax->parts[i]);
        bool is_spread = syntax->parts[i]->kind == SYNTAX_SPREAD;
        if (is_spread && !comes_from_pegs(item) && is_known_list(item)) {
            list_add_all(machine, list.object, item.object);
            continue;
        }

        list_add(machine, list.object, item);
        if (is_spread)
            list.object->is_partial = true;
    }
    return list;
}

static Value evaluate_map(Machine *machine, const Syntax *syntax)
{
    Value map = object_new(machine, OBJECT_RECORD, syntax);
    for (int i = 0; i + 1 < syntax->count; i += 2) {
        Value key = evaluate(machine, syntax->parts[i]);
        Value value = evaluate(machine, syntax->parts[i + 1]);

        const char *text = printed_text(machine, key);
        const char *name = syntax_name(machine->tree, text != NULL ? text : "");
        scope_add(machine, &map.object->members, name, UNTYPED, value);
    }
    return map;
}

static Value evaluate_branch(Machine *machine, const Syntax *condition, const Syntax *expression)
{
    Branch branch = branch_begin(machine, condition);
    Value value = evaluate(machine, expression);
    branch_end(machine, branch);
    return value;
}

/* &&, || and ??. In Python and JavaScript the result is one of the operands. */
static Value evaluate_logic(Machine *machine, const Syntax *logic)
{
    Truth deciding = logic->op == OP_AND ? NO : YES;
    Value result = evaluate(machine, logic->parts[0]);
    Truth truth;
    if (logic->op == OP_OR_IF_NOTHING)
        truth = compare(machine, OP_NOT_SAME, result, nothing_value());
    else
        truth = truth_of(machine, result);

    if (truth == MAYBE) {
        Value right = evaluate_branch(machine, logic->parts[0], logic->parts[1]);
        if (is_typed(machine) && truth_of(machine, right) == deciding)
            return truth_value(deciding, logic);
        return unknown_value(logic);
    }

    if (truth != deciding)
        result = evaluate(machine, logic->parts[1]);
    if (is_typed(machine))
        return truth_value(truth_of(machine, result), logic);
    return result;
}

static Value evaluate_binary(Machine *machine, const Syntax *binary)
{
    if (binary->op >= OP_AND && binary->op <= OP_OR_IF_NOTHING)
        return evaluate_logic(machine, binary);

    Value left = evaluate(machine, binary->parts[0]);
    bool reads_from_stream = machine->dialect == DIALECT_CPP && binary->op == OP_SHIFT_RIGHT &&
                             !is_number(left) && binary->parts[1]->kind != SYNTAX_INTEGER;
    if (reads_from_stream) {
        assign(machine, binary->parts[1], unknown_value(binary->parts[1]));
        return unknown_value(binary);
    }

    Value right = evaluate(machine, binary->parts[1]);
    if (binary->op == OP_COMMA)
        return right;
    return apply_binary(machine, binary, binary->op, left, right);
}

static Value evaluate_unary(Machine *machine, const Syntax *unary)
{
    const Syntax *operand = unary->parts[0];
    Value value = evaluate(machine, operand);
    if (unary->op == OP_DEREFERENCE)
        return dereference(machine, value);
    if (unary->op != OP_ADDRESS)
        return apply_unary(machine, unary, unary->op, value);

    /* An object is always held by its address. */
    if (value.kind == VALUE_OBJECT)
        return value;
    if (operand->kind == SYNTAX_NAME) {
        Variable *variable = find_variable(machine, operand->text);
        if (variable != NULL)
            return (Value){.kind = VALUE_POINTER, .variable = resolve_alias(variable)};
    }

    /* We cannot point there, so whatever is there is lost. */
    Value escaped = derived_from(unknown_value(unary), value);
    if (value.kind != VALUE_UNKNOWN)
        assign(machine, operand, escaped);
    return escaped;
}

static Value evaluate_choice(Machine *machine, const Syntax *choice)
{
    const Syntax *condition = choice->parts[0];
    Truth truth = truth_of(machine, evaluate(machine, condition));
    if (truth == YES)
        return evaluate(machine, choice->parts[1]);
    if (truth == NO)
        return evaluate(machine, choice->parts[2]);

    Value first = evaluate_branch(machine, condition, choice->parts[1]);
    Value second = evaluate_branch(machine, condition, choice->parts[2]);
    if (values_identical(first, second))
        return first;

    bool may_be_a_move = first.kind == VALUE_JOINED || second.kind == VALUE_JOINED;
    if (machine->in_solver && may_be_a_move)
        add_unclear(machine, FORM_PRINTED, choice);
    return unknown_value(choice);
}

static Value evaluate_yield(Machine *machine, const Syntax *yield)
{
    Value value = unknown_value(yield);
    if (first_part(yield) != NULL)
        value = evaluate(machine, yield->parts[0]);

    if (is_uncertain(machine))
        cannot_follow(machine, unknown_condition(machine), MSG_CODE_UNKNOWN_CONDITION);
    else if (machine->activation->yields != NULL)
        list_add(machine, machine->activation->yields, value);
    return unknown_value(yield);
}

/* Unless it is a simple comprehension, all we can see is what it may run. */
static Value evaluate_opaque(Machine *machine, const Syntax *opaque)
{
    Scope *outer = machine->activation->scope;
    machine->activation->scope = scope_new(machine, outer);
    Value value = comprehension_value(machine, opaque);

    Branch branch = branch_begin(machine, opaque);
    if (value.kind == VALUE_UNKNOWN)
        for (int i = 0; i < opaque->count; i++)
            execute(machine, opaque->parts[i]);
    branch_end(machine, branch);

    machine->activation->scope = outer;
    return value;
}

static Value evaluate_member(Machine *machine, const Syntax *member)
{
    Value owner = evaluate(machine, member->parts[0]);
    return member_of(machine, member, owner, member->text);
}

static Value evaluate_index(Machine *machine, const Syntax *syntax)
{
    Value container = evaluate(machine, syntax->parts[0]);
    Value index = evaluate(machine, syntax->parts[1]);
    return item_of(machine, syntax, container, index);
}

static Value evaluate_new(Machine *machine, const Syntax *new)
{
    Arguments arguments = evaluate_arguments(machine, new, 0);
    return construct(machine, new->text, &arguments);
}

static Value evaluate_by_kind(Machine *machine, const Syntax *expression)
{
    switch (expression->kind) {
    case SYNTAX_INTEGER:
        return evaluate_integer(machine, expression);
    case SYNTAX_REAL:
        return (Value){.kind = VALUE_REAL, .real = expression->real};
    case SYNTAX_STRING:
        return (Value){.kind = VALUE_STRING, .origin = expression, .string = expression->text};
    case SYNTAX_NOTHING:
        return nothing_value();
    case SYNTAX_NAME:
        return evaluate_name(machine, expression);
    case SYNTAX_TEMPLATE:
        return evaluate_template(machine, expression);
    case SYNTAX_LIST:
        return evaluate_list(machine, expression);
    case SYNTAX_MAP:
        return evaluate_map(machine, expression);
    case SYNTAX_SPREAD:
    case SYNTAX_KEYWORD:
        return evaluate(machine, expression->parts[0]);
    case SYNTAX_UNARY:
        return evaluate_unary(machine, expression);
    case SYNTAX_BINARY:
        return evaluate_binary(machine, expression);
    case SYNTAX_ASSIGN:
    case SYNTAX_STEP:
        return evaluate_assignment(machine, expression);
    case SYNTAX_CHOICE:
        return evaluate_choice(machine, expression);
    case SYNTAX_CALL:
        return evaluate_call(machine, expression, false);
    case SYNTAX_NEW:
        return evaluate_new(machine, expression);
    case SYNTAX_INDEX:
        return evaluate_index(machine, expression);
    case SYNTAX_MEMBER:
        return evaluate_member(machine, expression);
    case SYNTAX_CAST:
        return convert(evaluate(machine, expression->parts[0]), expression->type);
    case SYNTAX_YIELD:
        return evaluate_yield(machine, expression);
    case SYNTAX_OPAQUE:
        return evaluate_opaque(machine, expression);
    case SYNTAX_FUNCTION:
        return closure_new(machine, expression, machine->activation->scope, NULL);
    default:
        return cannot_follow(machine, expression, MSG_CODE_NOT_PARSED);
    }
}

Value evaluate(Machine *machine, const Syntax *expression)
{
    if (expression == NULL || !budget_enter(machine, expression))
        return unknown_value(expression);

    Value value = evaluate_by_kind(machine, expression);
    budget_leave(machine);
    return value;
}
