/* Names the pegs and stands them in a row, and sums up how the program was read. */
#include <string.h>

#include "base/text.h"
#include "hanoi/reader/names.h"
#include "hanoi/reader/program.h"

/* A peg that is an object may carry its name, or its number. */
static const char *name_within(Machine *m, const Object *object, ValueKind kind)
{
    Value found = {0};
    for (const Cell *cell = object->members.cells; cell != NULL; cell = cell->next)
        if (cell->value.kind == kind &&
            (kind == VALUE_STRING || cell->value.type.kind == TYPE_CHARACTER))
            found = cell->value;
    for (int i = object->count - 1; i >= 0 && kind == VALUE_STRING; i--)
        found = object->items[i].kind == VALUE_STRING ? object->items[i] : found;
    return value_text(&m->lasting, m->dialect, found);
}

static const char *own_name(const Program *program, HanoiPeg peg)
{
    Machine *m = program->machine;
    const Shape *shape = program->root.shape;
    Value value = m->pegs[peg];
    const char *name = value_text(&m->lasting, m->dialect, value);
    if (name == NULL)
        name = value_text(&m->lasting, m->dialect, m->twins[peg]);
    if (value.kind == VALUE_OBJECT && name == NULL)
        name = name_within(m, value.object, VALUE_STRING);
    if (value.kind == VALUE_OBJECT && name == NULL)
        name = name_within(m, value.object, VALUE_INTEGER);
    if (name != NULL || (value.kind == VALUE_UNKNOWN && !program->has_piles))
        return name;
    for (int slot = 1; slot < shape->slots; slot++) {
        const Syntax *given = m->first_arguments[slot];
        if (shape->kind[slot] == SLOT_PEG && program->root.slot[slot] == peg &&
            (given->kind == SYNTAX_NAME || given->kind == SYNTAX_MEMBER))
            return given->text;
    }
    return NULL;
}

static bool is_taken(const char *const *names, int count, const char *name)
{
    for (int i = 0; i < count; i++)
        if (g_strcmp0(names[i], name) == 0)
            return true;
    return false;
}

static const char *tidied(Machine *m, const char *name)
{
    if (name == NULL || !text_is_printable(name) || strchr(name, ',') != NULL ||
        g_utf8_strlen(name, -1) > MAX_PEG_NAME_CHARACTERS)
        return NULL;
    name = g_strstrip(arena_text(&m->lasting, name, strlen(name)));
    return text_width(name) > 0 ? name : NULL;
}

/* From first and to last. */
static int place_by_role(const Program *program, HanoiPeg peg)
{
    return peg == program->from ? -1 : peg == program->to ? HANOI_MAX_PEGS : peg;
}

static void order_pegs(Program *program, const char *const *names, int count)
{
    if (names_tell_order(names, count, program->order))
        return;
    for (HanoiPeg peg = 0; peg < count; peg++) {
        program->order[peg] = 0;
        for (HanoiPeg other = 0; other < count; other++)
            program->order[peg] += place_by_role(program, other) < place_by_role(program, peg);
    }
}

static void name_pegs(Program *program)
{
    Machine *m = program->machine;
    int count = program->outline.pegs = m->peg_limit;
    const char *names[HANOI_MAX_PEGS] = {0};
    int named = 0;
    for (HanoiPeg peg = 0; peg < m->peg_count; peg++) {
        const char *name = tidied(m, own_name(program, peg));
        names[peg] = is_taken(names, peg, name) ? NULL : name;
        named += names[peg] != NULL;
    }
    if (named < 2)
        memset(names, 0, sizeof names);
    order_pegs(program, names, count);
    const char *sample = names[0] != NULL ? names[0] : "A";
    for (int place = 0; place < count; place++) {
        for (HanoiPeg peg = 0; peg < count; peg++) {
            char spare[] = {g_ascii_isdigit(*sample) ? '1' : 'A', '\0'};
            while (is_taken(names, count, spare))
                spare[0]++;
            if (program->order[peg] == place && names[peg] == NULL)
                names[peg] = arena_text(&m->lasting, spare, 1);
        }
    }
    order_pegs(program, names, count);
    for (HanoiPeg peg = 0; peg < count; peg++)
        program->outline.names[program->order[peg]] = names[peg];
}

static int counter_bits(const Program *program)
{
    enum { JAVASCRIPT_BITS = 53 };
    Type type = program->machine->findings.counter_type;
    if (program->tree->dialect == DIALECT_JAVASCRIPT)
        return program->channel != CHANNEL_RETURNED ? JAVASCRIPT_BITS : 0;
    return type.kind == TYPE_INTEGER && type.bits > 0 ? type.bits - !type.is_unsigned : 0;
}

static int own_size(const Machine *m)
{
    const Syntax *origin = m->size_origin;
    if (origin == NULL || origin->kind != SYNTAX_INTEGER || m->first_call == NULL)
        return 0;
    return (int)CLAMP(origin->number, 0, HANOI_MAX_DISKS);
}

/* As against names or numbers by which it looks its lists up. */
static bool pegs_are_lists(const Program *program)
{
    const Shape *shape = program->root.shape;
    const Syntax *from = shape->parameter[shape->role_slot[HANOI_FROM]];
    if (from == NULL || from->type.kind != TYPE_ANY)
        return false;

    g_autofree char *name = g_regex_escape_string(from->text, -1);
    g_autofree char *as_key = g_strdup_printf("(\\[|get\\()\\s*%s\\b", name);
    return !g_regex_match_simple(as_key, program->tree->text, 0, 0);
}

char *program_resize(const Program *program, int disks)
{
    const Syntax *size = program->machine->size_origin;
    const char *text = program->tree->text;
    if ((size->flags & IS_EXPANDED) == 0)
        return g_strdup_printf("%.*s%d%s", size->start, text, disks, text + size->end);

    /* A macro has other uses, which must change with this one. */
    g_autofree char *macro = g_regex_escape_string(text + size->start, size->end - size->start);
    g_autofree char *pattern = g_strdup_printf("#\\s*define\\s+%s[ \\t]+\\K\\S+", macro);
    g_autofree char *number = g_strdup_printf("%d", disks);
    g_autoptr(GRegex) definition = g_regex_new(pattern, 0, 0, NULL);
    return g_regex_replace_literal(definition, text, -1, 0, number, 0, NULL);
}

void draw_outline(Program *program)
{
    static const char *const languages[] = {"", "C", "C++", "Java", "Python", "JavaScript"};
    static const Message moves_are[CHANNEL_COUNT] = {
        MSG_CODE_MOVES_PRINTED, MSG_CODE_MOVES_STACKED, MSG_CODE_MOVES_RETURNED,
        MSG_CODE_MOVES_KEPT,    MSG_CODE_MOVES_PRINTED, MSG_CODE_MOVES_HANDED,
        MSG_CODE_MOVES_TRUSTED, MSG_CODE_MOVES_PLACED};
    const Machine *m = program->machine;
    Outline *outline = &program->outline;
    name_pegs(program);
    outline->text = program->tree->text;
    outline->language = languages[m->dialect];
    outline->function = &program->root.shape->shown;
    outline->from = program->order[program->from];
    outline->to = program->from != program->to ? program->order[program->to]
                                               : (outline->from + 1) % outline->pegs;
    outline->last_line = program->root.shape->last_line;
    outline->first_call_line = m->first_call != NULL ? m->first_call->line : 0;
    outline->is_reached = m->first_call != NULL && m->unprompted == 0;
    outline->own_size = own_size(m);
    outline->is_given_one_less =
        m->first_call != NULL && is_one_less(m->first_arguments[program->root.shape->size_slot]);
    outline->bare_scanf_line = m->lacks_ampersand != NULL ? m->lacks_ampersand->line : 0;
    outline->moves_are = moves_are[program->channel];
    outline->prints_moves = program->channel == CHANNEL_PRINTED;
    outline->moves_in_lists = program->channel == CHANNEL_STACKED && pegs_are_lists(program);
    outline->returns_moves = program->channel == CHANNEL_RETURNED;
    outline->calls_outside = program->channel == CHANNEL_HANDED;
    outline->trusts_piles = m->findings.trusts_piles && program->channel == CHANNEL_STACKED;
    outline->gathers_moves =
        program->channel == CHANNEL_RETURNED || program->channel == CHANNEL_KEPT;
    outline->counter_bits = counter_bits(program);
    outline->counter = outline->counter_bits > 0 ? m->findings.counter : NULL;
}
