/* Follows one call of the solver: its arguments going in, and the calls that it makes. */
#include <string.h>

#include "hanoi/reader/machine/body.h"
#include "hanoi/reader/machine/invoke.h"
#include "hanoi/reader/machine/memory.h"
#include "hanoi/reader/machine/operators.h"
#include "hanoi/reader/machine/piles.h"
#include "hanoi/reader/machine/utterance.h"

static Type plain_integer(const Machine *m)
{
    return (Type){TYPE_INTEGER, is_typed(m) ? 64 : 0, false};
}

HanoiPeg adopt_peg(Machine *m, Value value)
{
    HanoiPeg peg = (value.marks & MARK_PEG) != 0 && value.kind == VALUE_UNKNOWN ? value.tag - 1
                                                                                : peg_of(m, value);
    bool can_last = value.kind == VALUE_INTEGER || value.kind == VALUE_STRING ||
                    (value.kind == VALUE_OBJECT && value.object->members.is_outside);
    if (peg != HANOI_NO_PEG || !can_last || m->peg_count >= m->peg_limit)
        return peg;
    if (value.kind == VALUE_STRING)
        value.string = arena_text(&m->lasting, value.string, strlen(value.string));
    value.marks = 0;
    value.tag = (int8_t)(m->peg_count + 1);
    m->pegs[m->peg_count] = value;
    return m->peg_count++;
}

static Value slot_value(Machine *m, const Call *call, int slot)
{
    const Shape *shape = call->shape;
    Value value = shape->first[slot];
    if (shape->kind[slot] == SLOT_PEG) {
        value = m->pegs[call->slot[slot]];
        value.marks = MARK_PEG;
    } else if (shape->kind[slot] == SLOT_TWIN) {
        value = m->twins[call->slot[shape->twin[slot]]];
        value.tag = m->pegs[call->slot[shape->twin[slot]]].tag;
    } else if (shape->kind[slot] == SLOT_SIZE || shape->kind[slot] == SLOT_STEERS) {
        value = integer_value(call->slot[slot], plain_integer(m));
        value.marks = shape->kind[slot] == SLOT_SIZE ? MARK_SIZE : 0;
    } else if (shape->kind[slot] == SLOT_PASSED) {
        value = unknown_value(shape->parameter[slot]);
    } else if (value.origin != NULL && value.origin == m->size_origin) {
        value = whole_size(m, plain_integer(m)); /* passed along from call to call */
    }
    return value;
}

static Cell *slot_cell(const Machine *m, const Shape *shape, const Scope *scope, int slot)
{
    const Syntax *parameter = shape->parameter[slot];
    Cell *cell = scope_own(scope, parameter != NULL ? parameter->text : m->this_name);
    return cell_itself(cell);
}

static Value slot_now(const Machine *m, const Shape *shape, const Scope *scope, int slot)
{
    const Cell *cell = slot_cell(m, shape, scope, slot);
    return cell != NULL ? cell->value : shape->first[slot];
}

/* False if a value that must tell calls apart is not known. */
static bool read_slot(Machine *m, Call *call, int slot, Value value)
{
    SlotKind kind = call->shape->kind[slot];
    if (kind == SLOT_PEG) {
        call->slot[slot] = adopt_peg(m, value);
        return call->slot[slot] != HANOI_NO_PEG;
    }
    if (kind == SLOT_TWIN) /* its peg's slot comes first */
        return value.tag - 1 == call->slot[call->shape->twin[slot]];
    if (kind != SLOT_SIZE && kind != SLOT_STEERS)
        return true;
    Value whole = value.kind == VALUE_REAL ? convert(value, plain_integer(m)) : value;
    call->slot[slot] = whole.integer;
    return whole.kind == VALUE_INTEGER && compare(m, OP_EQUAL, whole, value) == YES;
}

static const Syntax *argument_syntax(const Arguments *arguments, int slot)
{
    bool is_given = slot > 0 && slot <= arguments->count && arguments->syntax[slot - 1] != NULL;
    return is_given ? arguments->syntax[slot - 1] : arguments->call;
}

static void note_first_call(Machine *m, Shape *shape, const Arguments *arguments,
                            const Scope *scope)
{
    for (int slot = 0; slot < shape->slots; slot++) {
        const Syntax *given = argument_syntax(arguments, slot);
        shape->first[slot] = slot_now(m, shape, scope, slot);
        m->first_arguments[slot] = given->kind == SYNTAX_UNARY ? given->parts[0] : given;
    }
    m->first_call = arguments->call->kind == SYNTAX_CALL ? arguments->call : NULL;
    m->solver = shape;
    m->flow = FLOW_HALT;
}

/* The callee may change what it is handed, and anything outside. */
static void hand_over(Machine *m, Shape *shape, const Scope *scope, const Syntax *where)
{
    for (int slot = 0; slot < shape->slots; slot++) {
        Cell *cell = slot_cell(m, shape, scope, slot);
        if (cell == NULL || (shape->kind[slot] != SLOT_FIXED && shape->kind[slot] != SLOT_PASSED))
            continue;
        if (shape->kind[slot] == SLOT_FIXED &&
            !values_identical(cell->value, slot_value(m, &(Call){.shape = shape}, slot))) {
            shape->kind[slot] = SLOT_PASSED;
            m->surprises++;
        }
        if (shape->kind[slot] == SLOT_FIXED)
            continue;
        value_escapes(m, cell->value, where);
        if (shape->parameter[slot] != NULL && (shape->parameter[slot]->flags & IS_REFERENCE) != 0)
            cell_write(m, cell, unknown_value(where));
    }
    forget_touched(m);
}

static Message problem_with_call(const Shape *shape, const Syntax *call, bool is_returned)
{
    unsigned flags = shape->function->flags;
    if (!shape->is_ready)
        return MSG_CODE_UNKNOWN_ARGUMENT;
    if ((flags & IS_ASYNC) != 0 && (call->flags & IS_AWAITED) == 0 && shape->awaits && !is_returned)
        return MSG_CODE_NOT_AWAITED;
    return MSG_NONE;
}

Value meet_solver(Machine *m, Shape *shape, Closure *closure, const Arguments *arguments,
                  Scope *scope)
{
    const Syntax *where = arguments->call;
    if (!m->is_running && m->wanted != NULL && m->wanted != shape)
        return unknown_value(where);
    if (shape->closure.function == NULL && closure->scope->is_outside)
        shape->closure = *closure;
    if (!m->is_running) {
        note_first_call(m, shape, arguments, scope);
        return unknown_value(where);
    }
    Message problem = problem_with_call(shape, where, (shape->function->flags & IS_GENERATOR) != 0);
    if (problem != MSG_NONE)
        return stop(m, where, problem);
    Call call = {.shape = shape};
    for (int slot = 0; slot < shape->slots; slot++) {
        Value value = slot_now(m, shape, scope, slot);
        bool is_known = value.kind == VALUE_INTEGER || value.kind == VALUE_STRING;
        if (!read_slot(m, &call, slot, value))
            return stop(m, argument_syntax(arguments, slot),
                        is_known && shape->kind[slot] == SLOT_PEG ? MSG_CODE_EXTRA_PEG
                                                                  : MSG_CODE_UNKNOWN_ARGUMENT);
    }
    utterances_end(m);
    piles_settle(m);
    hand_over(m, shape, scope, where);
    add_deed(m, DEED_CALL, where)->call = call;
    return (Value){.kind = VALUE_RESULT, .origin = where, .integer = m->deeds->len - 1};
}

void meet_round_end(Machine *m)
{
    Call now = m->call;
    for (int slot = 0; slot < now.shape->slots; slot++)
        if (!read_slot(m, &now, slot, slot_now(m, now.shape, m->own_scope, slot)))
            return;
    if (current_doubt(m) != NULL || memcmp(now.slot, m->call.slot, sizeof now.slot) == 0)
        return;
    utterances_end(m);
    Deed *deed = add_deed(m, DEED_REBIND, m->own->function);
    deed->call = m->call = now;
    deed->line = m->rebind_line > 0 ? m->rebind_line : m->line;
}

static Scope *bind_slots(Machine *m, const Call *call)
{
    const Shape *shape = call->shape;
    Scope *scope = function_scope(m, &shape->closure, slot_value(m, call, 0));
    for (int slot = 1; slot < shape->slots; slot++) {
        const Syntax *parameter = shape->parameter[slot];
        Value value = slot_value(m, call, slot);
        value.marks |= (parameter->flags & IS_COPY) != 0 ? MARK_COPY : 0;
        scope_add(m, scope, parameter->text, parameter->type, value)->is_reference =
            (parameter->flags & IS_REFERENCE) != 0;
    }
    return scope;
}

static void note_result(Machine *m, const Syntax *function, Value result)
{
    bool may_count = result.kind == VALUE_ROPE || result.kind == VALUE_UNKNOWN;
    if (may_count && m->own->maybe_returned == NULL && m->findings.counter == NULL) {
        m->findings.counter = function->text;
        m->findings.counter_type = function->type;
    }
    const Syntax *where = m->last_return != NULL ? m->last_return : function;
    if (result.kind != VALUE_NOTHING)
        utter(m, CHANNEL_RETURNED, where, result);
    else if (m->call.shape->returns_value)
        stop_channel(m, CHANNEL_RETURNED, where, MSG_CODE_RETURNS_NOTHING);
}

int follow_call(Machine *m, const Call *call)
{
    const Syntax *function = call->shape->function;
    Activation outside = {.scope = &m->globals};
    arena_reset(&m->passing);
    m->is_running = true;
    m->is_paused = false;
    m->flow = FLOW_ON;
    m->doubt = m->last_return = NULL;
    m->activation = &outside;
    m->call = *call;
    m->line = function->line;
    m->rebind_line = 0;
    m->first_deed = m->deeds->len;
    Activation own = {.function = function, .scope = m->own_scope = bind_slots(m, call)};
    m->own = &own;
    Value result = run_function(m, &own);
    int return_line = m->line > 0 ? m->line : call->shape->last_line;
    m->line = return_line;
    note_result(m, function, result);
    utterances_end(m);
    piles_settle(m);
    forget_trail(m, 0, 0);
    forget_touched(m);
    m->activation = m->own = NULL;
    return return_line;
}
