/*
 * Pegs that the program keeps as lists or stacks. A pop and a push make a move. What such a pile
 * holds is never worked out from the program's text: it is looked up on the board as played so far.
 * Only "is it empty?" and "which top disk is smaller?" get an answer, since those few cases all
 * turn up with few disks, where no call is shared.
 */
#include <string.h>

#include "hanoi/reader/machine/invoke.h"
#include "hanoi/reader/machine/library.h"
#include "hanoi/reader/machine/memory.h"
#include "hanoi/reader/machine/operators.h"
#include "hanoi/reader/machine/piles.h"

bool is_pile(Value value)
{
    if (value.tag <= NO_TAG || (value.kind != VALUE_UNKNOWN && !is_list(value)))
        return false;
    for (int i = 0; is_list(value) && i < value.object->count; i++)
        if (value.object->items[i].kind == VALUE_STRING || is_list(value.object->items[i]))
            return false; /* a pair of a pile and its name */
    return true;
}

Value pile_glance(Machine *m, ValueKind kind, Value pile)
{
    if (is_list(pile))
        list_blur(m, pile.object);
    Glance glance = {.peg = (int16_t)(pile.tag - 1),
                     .deed = (int16_t)(m->deeds->len - m->first_deed),
                     .lifted = (int16_t)(m->taken.tag == pile.tag)};
    return (Value){.kind = (uint8_t)kind, .glance = glance};
}

static bool look_up(Machine *m, Glance glance, DiskSet *pile)
{
    if (m->boards == NULL || m->flow == FLOW_HALT)
        return false;
    m->findings.asks_board = true;
    if (glance.deed >= m->board_count) {
        m->is_paused = true;
        m->deeds_at_pause = m->deeds->len;
        m->flow = FLOW_HALT;
        return false;
    }
    *pile = m->boards[glance.deed].on[glance.peg];
    *pile &= glance.lifted ? *pile - 1 : *pile;
    return true;
}

static Value plain_number(int64_t number)
{
    return integer_value(number, (Type){TYPE_INTEGER, 64, false});
}

static Truth compare_height(Machine *m, Operator op, Value a, Value b)
{
    Value *height = a.kind == VALUE_HEIGHT ? &a : &b;
    const Value *other = a.kind == VALUE_HEIGHT ? &b : &a;
    Glance glance = height->glance;
    Truth by_height[3];
    for (int disks = 0; disks < 3; disks++) {
        *height = plain_number(disks + glance.offset);
        by_height[disks] = compare(m, op, a, b);
    }
    DiskSet pile = 0;
    if (other->integer - glance.offset > 1 || by_height[1] != by_height[2] ||
        !look_up(m, glance, &pile))
        return MAYBE;
    return by_height[pile != 0];
}

/* The disk's number; nothing if the pile is empty. */
static Value disk_as_known(Machine *m, Value value)
{
    DiskSet pile = 0;
    if (value.kind != VALUE_DISK)
        return value.kind == VALUE_NOTHING ? value : unknown_value(NULL);
    if (!look_up(m, value.glance, &pile))
        return unknown_value(NULL);
    return pile != 0 ? plain_number(smallest_disk(pile)) : (Value){.kind = VALUE_NOTHING};
}

Truth pile_compare(Machine *m, Operator op, Value a, Value b)
{
    if ((a.kind == VALUE_HEIGHT && b.kind == VALUE_INTEGER) ||
        (b.kind == VALUE_HEIGHT && a.kind == VALUE_INTEGER))
        return compare_height(m, op, a, b);
    a = disk_as_known(m, a);
    b = disk_as_known(m, b);
    if (a.kind == VALUE_UNKNOWN || b.kind == VALUE_UNKNOWN)
        return MAYBE;
    if (a.kind == b.kind)
        return compare(m, op, a, b);
    if (op >= OP_EQUAL)
        return op == OP_NOT_EQUAL || op == OP_NOT_SAME;
    return m->dialect == DIALECT_JAVASCRIPT ? NO : MAYBE; /* undefined is neither more nor less */
}

static void join_halves(Machine *m)
{
    Half taken = m->taken;
    Half put = m->put;
    if (taken.tag == NO_TAG || put.tag == NO_TAG)
        return;
    m->taken = m->put = (Half){0};
    bool ends_agree = taken.end == put.end || taken.end == END_EITHER || put.end == END_EITHER;
    if (!ends_agree || (put.source_tag != NO_TAG && put.source_tag != taken.tag)) {
        add_oddity(m, CHANNEL_STACKED, put.where);
        return;
    }
    add_move(m, CHANNEL_STACKED, put.where, (Move){HANOI_TOP_DISK, taken.tag - 1, put.tag - 1});
    g_array_index(m->deeds, Deed, m->deeds->len - 1).doubt = taken.doubt ? taken.doubt : put.doubt;
}

void piles_settle(Machine *m)
{
    if (m->taken.tag != NO_TAG || m->put.tag != NO_TAG)
        add_oddity(m, CHANNEL_STACKED, m->taken.tag != NO_TAG ? m->taken.where : m->put.where);
    m->taken = m->put = (Half){0};
}

static void add_half(Machine *m, Half *half, Value pile, Half new)
{
    if (half->tag != NO_TAG)
        piles_settle(m);
    if ((pile.marks & MARK_COPY) != 0)
        stop(m, new.where, MSG_CODE_PILE_IS_COPY);
    m->findings.has_piles = true;
    *half = new;
    half->tag = (uint8_t)pile.tag;
    half->doubt = current_doubt(m);
    m->changed_tags |= 1U << pile.tag;
    join_halves(m);
}

Value pile_take(Machine *m, const Syntax *where, Value pile, PileEnd end)
{
    Value disk = pile_glance(m, VALUE_DISK, pile);
    add_half(m, &m->taken, pile, (Half){.end = end, .where = where});
    return disk;
}

void pile_put(Machine *m, const Syntax *where, Value pile, PileEnd end, Value disk)
{
    if (is_list(pile))
        list_blur(m, pile.object);
    int source_tag = disk.kind == VALUE_DISK ? disk.glance.peg + 1 : NO_TAG;
    add_half(m, &m->put, pile, (Half){.source_tag = source_tag, .end = end, .where = where});
}

/* The library's name for what a function of this name does; or NULL. */
static const char *pile_operation(const char *name)
{
    static const char *const words[][2] = {
        {"push", "push"},     {"pop", "pop"},        {"peek", "peek"},        {"gettop", "peek"},
        {"isempty", "empty"}, {"is_empty", "empty"}, {"stackempty", "empty"},
    };
    size_t length = strlen(name);
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++) {
        size_t size = strlen(words[i][0]);
        if (length < size)
            continue;
        bool starts = g_ascii_strncasecmp(name, words[i][0], size) == 0 &&
                      (!g_ascii_islower(name[size]) || strcmp(name + size, "stack") == 0);
        if (starts || g_ascii_strcasecmp(name + length - size, words[i][0]) == 0)
            return words[i][1];
    }
    return strcmp(name, "empty") == 0 ? "empty" : strcmp(name, "top") == 0 ? "peek" : NULL;
}

/* It is followed all the same, so that whatever it changes turns unknown. */
static void follow_unheard(Machine *m, Closure *closure, const Arguments *arguments)
{
    const Board *boards = g_steal_pointer(&m->boards);
    Half halves[] = {m->taken, m->put};
    guint deeds = m->deeds->len;
    m->taken = m->put = (Half){0};
    Arm arm = arm_begin(m, arguments->call);
    invoke(m, closure, arguments);
    arm_end(m, arm);
    if (m->flow != FLOW_HALT)
        g_array_set_size(m->deeds, deeds);
    m->taken = halves[0];
    m->put = halves[1];
    m->boards = boards;
}

bool pile_call(Machine *m, Closure *closure, const Arguments *arguments, Value *result)
{
    const char *name = closure->function->text;
    if (!m->is_running || name == NULL || name == m->call.shape->function->text)
        return false;
    Value disk = unknown_value(NULL);
    Arguments plain = {.call = arguments->call, .has_receiver = true, .values = &disk};
    int piles = 0;
    for (int i = -1; i < arguments->count; i++) {
        Value value = i < 0 ? arguments->receiver : arguments->values[i];
        if (value.tag > NO_TAG && piles++ == 0)
            plain.receiver = tagged_like(unknown_value(NULL), value);
        else if (i >= 0)
            disk = value;
    }
    const char *operation = piles == 1 ? pile_operation(name) : NULL;
    if (operation == NULL)
        return false;
    follow_unheard(m, closure, arguments);
    m->findings.trusts_piles = true;
    plain.count = strcmp(operation, "push") == 0;
    *result = call_library(m, syntax_name(m->tree, operation), &plain);
    return true;
}
