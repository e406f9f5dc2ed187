/* Assignment. A value that is put where it outlives the call may be a move, or a count of moves. */
#include "hanoi/reader/machine/actions.h"
#include "hanoi/reader/machine/interpreter.h"
#include "hanoi/reader/machine/memory.h"
#include "hanoi/reader/machine/numbers.h"
#include "hanoi/reader/machine/output.h"

/* A target whose owner and index have been worked out, so that a[i++] += 1 steps i once. */
typedef struct {
    const Syntax *syntax;
    Value owner, index;
} Place;

static Place find_place(Machine *machine, const Syntax *target)
{
    Place place = {.syntax = target};
    SyntaxKind kind = target->kind;
    if (kind == SYNTAX_MEMBER || kind == SYNTAX_INDEX || kind == SYNTAX_UNARY)
        place.owner = evaluate(machine, target->parts[0]);
    if (kind == SYNTAX_INDEX)
        place.index = evaluate(machine, target->parts[1]);
    return place;
}

static Value load(Machine *machine, const Place *place)
{
    switch (place->syntax->kind) {
    case SYNTAX_MEMBER:
        return member_of(machine, place->syntax, place->owner, place->syntax->text);
    case SYNTAX_INDEX:
        return item_of(machine, place->syntax, place->owner, place->index);
    case SYNTAX_UNARY:
        return dereference(machine, place->owner);
    default:
        return evaluate(machine, place->syntax);
    }
}

/* ---- Storing ---- */

/* The variable that an assignment to this name changes; or NULL if it makes a new one. */
static Variable *find_assigned(const Machine *machine, const char *name)
{
    if (machine->dialect == DIALECT_PYTHON)
        return scope_find_own(machine->activation->scope, name);
    return find_variable(machine, name);
}

/* Where a name is made by assigning to it, Python keeps it local, and JavaScript does not. */
static Variable *find_or_add_assigned(Machine *machine, const char *name)
{
    Variable *variable = find_assigned(machine, name);
    if (variable != NULL)
        return variable;

    bool is_local = machine->dialect == DIALECT_PYTHON;
    Scope *scope = is_local ? machine->activation->scope : &machine->memory.globals;
    return scope_add(machine, scope, name, UNTYPED, unknown_value(NULL));
}

static bool is_seen_by_other_calls(const Variable *variable)
{
    return variable->outlives_call || variable->is_reference || variable->is_static;
}

/* A value leaves the call, for a place that goes with the peg of owner, if any. */
static void note_leaving_value(Machine *machine, const Syntax *target, Value owner, Value value)
{
    if (!machine->in_solver)
        return;
    note_peg_changed(machine, owner);

    bool may_be_a_disk = value.kind == VALUE_UNKNOWN && value.flags == 0 && has_peg(value);
    bool is_peg_or_name = has_flag(value, FLAG_PEG) || value.kind == VALUE_STRING;
    if (may_be_a_disk && has_peg(owner) && owner.peg_id != value.peg_id) {
        Move move = {HANOI_TOP_DISK, value_peg(value), value_peg(owner)};
        add_move(machine, FORM_HELPER_CALL, target, move);
    } else if (has_peg(value) && !is_peg_or_name) {
        note_peg_changed(machine, value);
    } else if (comes_from_pegs(value) || value.kind == VALUE_JOINED || value.kind == VALUE_OBJECT) {
        output_value(machine, FORM_COLLECTED, target, value);
    }

    if (comes_from_pegs(owner) || comes_from_pegs(value))
        note_effect(machine, target);
}

static void store_in_variable(Machine *machine, const Syntax *target, Variable *variable,
                              Value owner, Value value)
{
    const Variable *real = resolve_alias(variable);
    if (real->is_reference && has_flag(real->value, FLAG_PEG | FLAG_SIZE))
        cannot_follow(machine, target, MSG_CODE_SHARED_PARAMETER);

    if (is_seen_by_other_calls(real))
        note_leaving_value(machine, target, owner, value);
    else if (in_solver_itself(machine))
        machine->current.rebind_line = target->line;
    else if (machine->current.activation != NULL)
        machine->current.rebind_line = machine->current.line;

    variable_write(machine, variable, value);
    if (real->is_static)
        variable->value = unknown_value(target);
}

/* The name is NULL if it is not known. */
static void store_in_member(Machine *machine, const Syntax *target, Value owner, const char *name,
                            Value value)
{
    if (owner.kind != VALUE_OBJECT || name == NULL) {
        if (owner.kind == VALUE_OBJECT)
            list_forget_items(machine, owner.object);
        note_leaving_value(machine, target, owner, value);
        return;
    }

    Scope *members = &owner.object->members;
    Variable *member = member_find(owner.object, name);

    /* In Python and JavaScript a new member hides the class's, on which a call may have relied. */
    if (member != NULL && !is_typed(machine) && scope_find_own(members, name) == NULL) {
        if (machine->in_solver)
            variable_write(machine, member, unknown_value(target));
        member = NULL;
    }

    if (member == NULL)
        member = scope_add(machine, members, name, UNTYPED, unknown_value(NULL));
    store_in_variable(machine, target, member, owner, value);
}

static void store_in_item(Machine *machine, const Place *place, Value value)
{
    Value owner = place->owner;
    if (!comes_from_pegs(owner))
        owner = derived_from(owner, place->index);
    if (!is_list(owner)) {
        value_escapes(machine, owner, place->syntax);
        store_in_member(machine, place->syntax, owner, key_of(machine, place->index), value);
        return;
    }

    Object *list = owner.object;
    int64_t at = place_of(machine, place->index, list->count);
    if (at >= 0 && !list->is_partial && list_may_change(machine, list)) {
        list->items[at] = value;
        return;
    }

    list_forget_items(machine, list);
    note_leaving_value(machine, place->syntax, owner, value);
}

/* [a, b] = value, or {a, b} = value. From a spread on, the places of the items are not known. */
static void unpack(Machine *machine, const Syntax *pattern, Value value)
{
    bool is_map = pattern->kind == SYNTAX_MAP;
    int stride = is_map ? 2 : 1;
    bool has_spread = false;
    for (int i = stride - 1; i < pattern->count; i += stride) {
        Value index = integer_value(i, UNTYPED);
        if (is_map)
            index = evaluate(machine, pattern->parts[i - 1]);

        const Syntax *part = pattern->parts[i];
        if (part == NULL)
            continue;
        const Syntax *target = part;
        if (part->kind == SYNTAX_SPREAD) {
            has_spread = true;
            target = part->parts[0];
        }

        Value item = unknown_value(part);
        if (!has_spread)
            item = item_of(machine, part, value, index);
        assign(machine, target, item);
    }
}

static void store(Machine *machine, const Place *place, Value value)
{
    const Syntax *target = place->syntax;
    Value owner = place->owner;
    switch (target->kind) {
    case SYNTAX_NAME: {
        Variable *variable = find_or_add_assigned(machine, target->text);
        store_in_variable(machine, target, variable, owner, value);
        break;
    }
    case SYNTAX_DECLARE:
        scope_add(machine, machine->activation->scope, target->text, target->type, value);
        break;
    case SYNTAX_LIST:
    case SYNTAX_MAP:
        unpack(machine, target, value);
        break;
    case SYNTAX_MEMBER:
        store_in_member(machine, target, dereference(machine, owner), target->text, value);
        break;
    case SYNTAX_INDEX:
        store_in_item(machine, place, value);
        break;
    case SYNTAX_UNARY:
        if (owner.kind == VALUE_POINTER)
            store_in_variable(machine, target, owner.variable, owner, value);
        else
            store_in_member(machine, target, owner, NULL, value);
        break;
    default:
        cannot_follow(machine, target, MSG_CODE_NOT_PARSED);
    }
}

void assign(Machine *machine, const Syntax *target, Value value)
{
    Place place = find_place(machine, target);
    store(machine, &place, value);
}

/* ---- target = value ---- */

/* What an expression starts with, not looking into a member of the name given. */
static const Syntax *leftmost_operand(const Syntax *syntax, const char *name)
{
    for (;;) {
        SyntaxKind kind = syntax->kind;
        bool is_operation = kind == SYNTAX_BINARY || kind == SYNTAX_CALL || kind == SYNTAX_SPREAD;
        bool has_items = (kind == SYNTAX_LIST || kind == SYNTAX_TEMPLATE) && syntax->count > 0;
        bool is_other_member = kind == SYNTAX_MEMBER && syntax->text != name;
        if (!is_operation && !has_items && !is_other_member)
            return syntax;
        syntax = syntax->parts[0];
    }
}

/* log = move, or log = move + log, where log = log + move was meant. */
static bool overwrites_moves(const Machine *machine, const Syntax *assignment, Value value)
{
    const Syntax *target = assignment->parts[0];
    if ((value.kind != VALUE_JOINED && !is_list(value)) || comes_from_pegs(value))
        return false;
    if (leftmost_operand(assignment->parts[1], target->text)->text == target->text)
        return false;

    if (target->kind == SYNTAX_MEMBER)
        return target->parts[0]->kind != SYNTAX_INDEX && value.kind == VALUE_JOINED;
    if (target->kind != SYNTAX_NAME || machine->dialect == DIALECT_C)
        return false;

    const Variable *variable = resolve_alias(find_assigned(machine, target->text));
    return variable != NULL && variable->outlives_call;
}

static Value evaluate_plain_assignment(Machine *machine, const Syntax *assignment)
{
    Value value = evaluate(machine, assignment->parts[1]);
    if (machine->in_solver && overwrites_moves(machine, assignment, value))
        cannot_follow_form(machine, FORM_COLLECTED, assignment, MSG_CODE_LOSES_MOVES);

    assign(machine, assignment->parts[0], value);
    return value;
}

/* ---- target += value, target++ and the like ---- */

static void note_counter(Machine *machine, const Place *place)
{
    const Syntax *target = place->syntax;
    const Variable *variable = NULL;
    if (target->kind == SYNTAX_NAME)
        variable = find_variable(machine, target->text);
    else if (place->owner.kind == VALUE_POINTER)
        variable = place->owner.variable;
    else if (place->owner.kind == VALUE_OBJECT && target->kind == SYNTAX_MEMBER)
        variable = member_find(place->owner.object, target->text);
    variable = resolve_alias(variable);

    if (variable == NULL) {
        note_effect(machine, target);
    } else if (is_seen_by_other_calls(variable)) {
        machine->findings.counter = variable->name;
        machine->findings.counter_type = variable->type;
    }
}

static bool lacks_python_global(const Machine *machine, const Syntax *target)
{
    return machine->dialect == DIALECT_PYTHON && target->kind == SYNTAX_NAME &&
           machine->activation->function != NULL && find_assigned(machine, target->text) == NULL;
}

Value evaluate_assignment(Machine *machine, const Syntax *assignment)
{
    if (assignment->op == OP_NONE)
        return evaluate_plain_assignment(machine, assignment);

    const Syntax *target = assignment->parts[0];
    if (lacks_python_global(machine, target))
        return cannot_follow(machine, target, MSG_CODE_NOT_DECLARED_GLOBAL);

    Place place = find_place(machine, target);
    Value old = load(machine, &place);
    Value change = integer_value(1, int_type(machine));
    if (assignment->kind != SYNTAX_STEP)
        change = evaluate(machine, assignment->parts[1]);

    /* Python's += extends a list where it is. */
    if (machine->dialect == DIALECT_PYTHON && is_list(old) &&
        is_shared_object(machine, old.object)) {
        list_forget_items(machine, old.object);
        output_value(machine, FORM_COLLECTED, assignment, change);
        return old;
    }
    if (assignment->op >= OP_AND)
        return cannot_follow(machine, assignment, MSG_CODE_NOT_PARSED);

    bool counts = assignment->op == OP_ADD && change.kind == VALUE_INTEGER &&
                  !comes_from_pegs(change) && !comes_from_pegs(old);
    if (machine->in_solver && counts)
        note_counter(machine, &place);

    Value new = apply_binary(machine, assignment, assignment->op, old, change);
    store(machine, &place, new);
    if (syntax_is(assignment, IS_POSTFIX))
        return old;
    return is_typed(machine) ? convert(new, old.type) : new;
}
