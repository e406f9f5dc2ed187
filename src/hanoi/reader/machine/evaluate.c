/* Expressions. */
#include <string.h>

#include "hanoi/reader/machine/evaluate.h"
#include "hanoi/reader/machine/invoke.h"
#include "hanoi/reader/machine/library.h"
#include "hanoi/reader/machine/memory.h"
#include "hanoi/reader/machine/operators.h"

/* Each use of a macro such as N is a literal of its own. */
static bool is_the_size(const Machine *m, const Syntax *literal)
{
    const Syntax *size = m->size_origin;
    if (size == NULL || size == literal || (literal->flags & size->flags & IS_EXPANDED) == 0)
        return size == literal;
    return literal->number == size->number &&
           literal->end - literal->start == size->end - size->start &&
           memcmp(m->tree->text + literal->start, m->tree->text + size->start,
                  (size_t)(size->end - size->start)) == 0;
}

static Value evaluate_integer(Machine *m, const Syntax *literal)
{
    bool is_size = is_the_size(m, literal);
    if (is_size && !m->is_running)
        return unknown_value(m->size_origin); /* the file's 3 stands for every size */
    Value value =
        is_size ? whole_size(m, literal->type) : integer_value(literal->number, literal->type);
    value.origin = literal;
    return value;
}

static Value evaluate_name(Machine *m, const Syntax *name)
{
    Cell *cell = scope_find(m->activation->scope, name->text);
    if (cell == NULL)
        return strcmp(name->text, "endl") == 0       ? string_value("\n")
               : strcmp(name->text, "__name__") == 0 ? string_value("__main__")
                                                     : unknown_value(name);
    Value value = cell_read(m, cell);
    const Cell *this = cell->is_member ? scope_find(m->activation->scope, m->this_name) : NULL;
    bool is_field = this != NULL && this->value.kind == VALUE_OBJECT &&
                    scope_own(&this->value.object->members, name->text) == cell;
    return is_field ? tagged_like(value, this->value) : value;
}

static Value evaluate_template(Machine *m, const Syntax *template)
{
    Value text = string_value("");
    for (int i = 0; i < template->count; i++)
        text = join(m, text, evaluate(m, template->parts[i]));
    return text;
}

static Value evaluate_list(Machine *m, const Syntax *syntax)
{
    Value list = object_new(m, OBJECT_LIST, syntax);
    for (int i = 0; i < syntax->count; i++) {
        Value item = evaluate(m, syntax->parts[i]);
        bool is_spread = syntax->parts[i]->kind == SYNTAX_SPREAD;
        if (is_spread && is_list(item) && item.tag == NO_TAG && list_is_known(item.object)) {
            for (int j = 0, count = item.object->count; j < count; j++)
                list_add(m, list.object, item.object->items[j]);
            continue;
        }
        list_add(m, list.object, item);
        list.object->is_vague = list.object->is_vague || is_spread;
    }
    return list;
}

static Value evaluate_map(Machine *m, const Syntax *syntax)
{
    Value map = object_new(m, OBJECT_RECORD, syntax);
    for (int i = 0; i + 1 < syntax->count; i += 2) {
        const char *key = value_text(machine_arena(m), m->dialect, evaluate(m, syntax->parts[i]));
        Value value = evaluate(m, syntax->parts[i + 1]);
        scope_add(m, &map.object->members, syntax_name(m->tree, key != NULL ? key : ""), (Type){0},
                  value);
    }
    return map;
}

static Value evaluate_in_doubt(Machine *m, const Syntax *cause, const Syntax *expression)
{
    Arm arm = arm_begin(m, cause);
    Value value = evaluate(m, expression);
    arm_end(m, arm);
    return value;
}

static Value evaluate_logic(Machine *m, const Syntax *logic)
{
    Value left = evaluate(m, logic->parts[0]);
    Truth settling = logic->op == OP_AND ? NO : YES;
    Truth truth = logic->op == OP_OR_IF_NOTHING
                      ? compare(m, OP_NOT_SAME, left, (Value){.kind = VALUE_NOTHING})
                      : truth_of(m, left);
    if (truth == MAYBE) {
        Value right = evaluate_in_doubt(m, logic->parts[0], logic->parts[1]);
        return truth_value(is_typed(m) && truth_of(m, right) == settling ? settling : MAYBE, logic);
    }
    Value result = truth == settling ? left : evaluate(m, logic->parts[1]);
    return is_typed(m) ? truth_value(truth_of(m, result), logic) : result;
}

static Value evaluate_binary(Machine *m, const Syntax *binary)
{
    if (binary->op >= OP_AND && binary->op <= OP_OR_IF_NOTHING)
        return evaluate_logic(m, binary);
    Value left = evaluate(m, binary->parts[0]);
    if (binary->op == OP_SHIFT_RIGHT && m->dialect == DIALECT_CPP && !is_number(left) &&
        binary->parts[1]->kind != SYNTAX_INTEGER) {
        store(m, binary->parts[1], unknown_value(binary->parts[1])); /* cin >> n */
        return unknown_value(binary);
    }
    Value right = evaluate(m, binary->parts[1]);
    return binary->op == OP_COMMA ? right : operate(m, binary, binary->op, left, right);
}

static Value evaluate_unary(Machine *m, const Syntax *unary)
{
    const Syntax *operand = unary->parts[0];
    Value value = evaluate(m, operand);
    if (unary->op == OP_DEREFERENCE)
        return pointee(m, value);
    if (unary->op != OP_ADDRESS)
        return operate_on_one(m, unary, unary->op, value);
    if (value.kind == VALUE_OBJECT)
        return value; /* an object is always held by its address */
    Cell *cell =
        operand->kind == SYNTAX_NAME ? scope_find(m->activation->scope, operand->text) : NULL;
    if (cell != NULL)
        return (Value){.kind = VALUE_POINTER, .cell = cell_itself(cell)};
    Value escaped = tagged_like(unknown_value(unary), value);
    if (value.kind != VALUE_UNKNOWN)
        store(m, operand, escaped); /* we cannot point there, so whatever is there is lost */
    return escaped;
}

static Value evaluate_choice(Machine *m, const Syntax *choice)
{
    Truth truth = truth_of(m, evaluate(m, choice->parts[0]));
    if (truth != MAYBE)
        return evaluate(m, choice->parts[truth == YES ? 1 : 2]);
    Value first = evaluate_in_doubt(m, choice->parts[0], choice->parts[1]);
    Value second = evaluate_in_doubt(m, choice->parts[0], choice->parts[2]);
    if (values_identical(first, second))
        return first;
    if (m->is_running && (first.kind == VALUE_ROPE || second.kind == VALUE_ROPE))
        add_oddity(m, CHANNEL_PRINTED, choice); /* either may be a move */
    return unknown_value(choice);
}

static Value evaluate_yield(Machine *m, const Syntax *yield)
{
    Object *yields = m->activation->yields;
    Value value = first_part(yield) != NULL ? evaluate(m, yield->parts[0]) : unknown_value(yield);
    if (current_doubt(m) != NULL)
        stop(m, current_doubt(m), MSG_CODE_UNKNOWN_CONDITION);
    else if (yields != NULL)
        list_add(m, yields, value);
    return unknown_value(yield);
}

/* Unless it is a simple comprehension, all we can see is what it may run. */
static Value evaluate_opaque(Machine *m, const Syntax *opaque)
{
    Scope *outer = m->activation->scope;
    m->activation->scope = scope_new(m, outer);
    Value value = comprehension_value(m, opaque);
    Arm arm = arm_begin(m, opaque);
    for (int i = 0; i < opaque->count && value.kind == VALUE_UNKNOWN; i++)
        execute(m, opaque->parts[i]);
    m->activation->scope = outer;
    arm_end(m, arm);
    return value;
}

static Value evaluate_access(Machine *m, const Syntax *access)
{
    Value owner = evaluate(m, access->parts[0]);
    return access->kind == SYNTAX_MEMBER ? member_of(m, access, owner, access->text)
                                         : item_of(m, access, owner, evaluate(m, access->parts[1]));
}

static Value evaluate_new(Machine *m, const Syntax *new)
{
    Arguments arguments = evaluate_arguments(m, new, 0);
    return construct(m, new->text, &arguments);
}

static Value evaluate_literal(Machine *m, const Syntax *literal)
{
    (void)m;
    if (literal->kind == SYNTAX_STRING)
        return (Value){.kind = VALUE_STRING, .origin = literal, .string = literal->text};
    return (Value){.kind = literal->kind == SYNTAX_REAL ? VALUE_REAL : VALUE_NOTHING,
                   .real = literal->real};
}

static Value evaluate_operand(Machine *m, const Syntax *wrapper)
{
    Value value = evaluate(m, wrapper->parts[0]);
    return wrapper->kind == SYNTAX_CAST ? convert(value, wrapper->type) : value;
}

static Value evaluate_function(Machine *m, const Syntax *function)
{
    return closure_new(m, function, m->activation->scope, NULL);
}

static Value evaluate_used_call(Machine *m, const Syntax *call)
{
    return evaluate_call(m, call, false);
}

Value evaluate(Machine *m, const Syntax *expression)
{
    static Value (*const evaluators[SYNTAX_BROKEN + 1])(Machine *, const Syntax *) = {
        [SYNTAX_INTEGER] = evaluate_integer,   [SYNTAX_REAL] = evaluate_literal,
        [SYNTAX_STRING] = evaluate_literal,    [SYNTAX_NOTHING] = evaluate_literal,
        [SYNTAX_NAME] = evaluate_name,         [SYNTAX_TEMPLATE] = evaluate_template,
        [SYNTAX_LIST] = evaluate_list,         [SYNTAX_MAP] = evaluate_map,
        [SYNTAX_SPREAD] = evaluate_operand,    [SYNTAX_KEYWORD] = evaluate_operand,
        [SYNTAX_UNARY] = evaluate_unary,       [SYNTAX_BINARY] = evaluate_binary,
        [SYNTAX_ASSIGN] = evaluate_assignment, [SYNTAX_STEP] = evaluate_assignment,
        [SYNTAX_CHOICE] = evaluate_choice,     [SYNTAX_CALL] = evaluate_used_call,
        [SYNTAX_NEW] = evaluate_new,           [SYNTAX_INDEX] = evaluate_access,
        [SYNTAX_MEMBER] = evaluate_access,     [SYNTAX_CAST] = evaluate_operand,
        [SYNTAX_YIELD] = evaluate_yield,       [SYNTAX_OPAQUE] = evaluate_opaque,
        [SYNTAX_FUNCTION] = evaluate_function,
    };
    if (expression == NULL || !machine_enter(m, expression))
        return unknown_value(expression);
    Value value = evaluators[expression->kind] != NULL ? evaluators[expression->kind](m, expression)
                                                       : stop(m, expression, MSG_CODE_NOT_PARSED);
    machine_leave(m);
    return value;
}
