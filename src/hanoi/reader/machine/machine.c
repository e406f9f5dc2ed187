#include "hanoi/reader/machine/machine.h"

#include "hanoi/reader/machine/memory.h"
#include "hanoi/reader/machine/operators.h"

typedef struct {
    Cell *cell;
    bool was_known;
} Write;

Machine *machine_new(SyntaxTree *tree)
{
    Machine *m = g_new0(Machine, 1);
    m->tree = tree;
    m->dialect = tree->dialect;
    m->this_name = syntax_name(tree, "this");
    m->builtins = g_hash_table_new(NULL, NULL);
    m->closures = g_ptr_array_new();
    m->globals.is_outside = true;
    m->trail = g_array_new(FALSE, FALSE, sizeof(Write));
    m->touched = g_ptr_array_new();
    m->deeds = g_array_new(FALSE, FALSE, sizeof(Deed));
    return m;
}

void machine_free(Machine *m)
{
    g_hash_table_unref(m->builtins);
    g_ptr_array_unref(m->closures);
    g_array_unref(m->trail);
    g_ptr_array_unref(m->touched);
    g_array_unref(m->deeds);
    arena_free(&m->lasting);
    arena_free(&m->passing);
    g_free(m);
}

bool machine_enter(Machine *m, const Syntax *where)
{
    if (m->flow == FLOW_HALT)
        return false;
    m->steps++;
    if (--m->steps_left >= 0 && m->nesting < MAX_NESTING && machine_arena(m)->total < MAX_HEAP &&
        m->deeds->len - m->first_deed <= 2 * MAX_DEEDS) {
        m->nesting++;
        return true;
    }
    stop(m, where, MSG_CODE_OVER_BUDGET);
    m->flow = FLOW_HALT;
    return false;
}

const Syntax *current_doubt(const Machine *m)
{
    if (m->doubt != NULL)
        return m->doubt;
    const Activation *activation = m->activation;
    return activation->maybe_returned ? activation->maybe_returned : activation->maybe_left;
}

Value whole_size(Machine *m, Type type)
{
    if (m->hides_size)
        return unknown_value(NULL);
    m->findings.reads_size = true;
    return integer_value(m->disks, type);
}

Arm arm_begin(Machine *m, const Syntax *cause)
{
    Arm arm = {.outer = m->doubt, .cause = cause, .trail = m->trail->len};
    m->doubt = m->doubt != NULL ? m->doubt : cause;
    m->doubts++;
    return arm;
}

Flow arm_end(Machine *m, Arm arm)
{
    Flow flow = m->flow;
    forget_trail(m, arm.trail, 0);
    m->doubt = arm.outer;
    if (flow == FLOW_ON || flow == FLOW_HALT)
        return flow;
    *(flow == FLOW_RETURN ? &m->activation->maybe_returned : &m->activation->maybe_left) =
        arm.cause;
    m->escapes++;
    m->flow = FLOW_ON;
    return flow;
}

bool forget_trail(Machine *m, guint length, unsigned birth)
{
    bool has_lost = false;
    for (guint i = length; i < m->trail->len; i++) {
        const Write *write = &g_array_index(m->trail, Write, i);
        has_lost = has_lost || (write->was_known && write->cell->birth < birth);
        if (m->is_running || m->solver == NULL) /* the first call keeps what it was made with */
            write->cell->value = unknown_value(NULL);
    }
    g_array_set_size(m->trail, MIN(length, m->trail->len));
    return has_lost;
}

void forget_touched(Machine *m)
{
    for (guint i = 0; i < m->touched->len; i++)
        ((Cell *)m->touched->pdata[i])->value = unknown_value(NULL);
    if (m->touched->len > 0)
        g_ptr_array_set_size(m->touched, 0);
}

void cell_write(Machine *m, Cell *cell, Value value)
{
    cell = cell_itself(cell);
    if (current_doubt(m) != NULL) {
        Write write = {cell, cell->value.kind != VALUE_UNKNOWN};
        g_array_append_val(m->trail, write);
    }
    if (m->is_running && cell->is_outside) {
        m->surprises += cell->was_read; /* some call has relied on what it held */
        cell->was_read = false;
        g_ptr_array_add(m->touched, cell);
    }
    cell->value = convert(value, cell->type);
}

Deed *add_deed(Machine *m, DeedKind kind, const Syntax *where)
{
    Deed deed = {.kind = kind, .line = m->line, .where = where, .doubt = current_doubt(m)};
    g_array_append_val(m->deeds, deed);
    return &g_array_index(m->deeds, Deed, m->deeds->len - 1);
}

void add_move(Machine *m, Channel channel, const Syntax *where, Move move)
{
    Deed *deed = add_deed(m, DEED_MOVE, where);
    deed->channel = channel;
    deed->move = move;
}

void add_oddity(Machine *m, Channel channel, const Syntax *where)
{
    const Deed *deeds = (const Deed *)(void *)m->deeds->data;
    for (guint i = m->first_deed; i < m->deeds->len; i++)
        if (deeds[i].kind == DEED_ODD && deeds[i].channel == channel)
            return; /* a drawing loop may have hundreds */
    add_deed(m, DEED_ODD, where)->channel = channel;
}

void note_effect(Machine *m, const Syntax *where)
{
    if (m->is_running && m->findings.effect == NULL)
        m->findings.effect = where;
}

Value stop(Machine *m, const Syntax *where, Message problem)
{
    if (m->is_running && m->flow != FLOW_HALT) {
        add_deed(m, DEED_STOP, where)->problem = problem;
        m->flow = current_doubt(m) == NULL ? FLOW_HALT : m->flow;
    }
    return unknown_value(where);
}

void stop_channel(Machine *m, Channel channel, const Syntax *where, Message problem)
{
    if (!m->is_running || m->flow == FLOW_HALT)
        return;
    Deed *deed = add_deed(m, DEED_STOP, where);
    deed->problem = problem;
    deed->channel = channel;
    deed->doubt = NULL;
}
