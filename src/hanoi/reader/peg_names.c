/* Names the pegs, after the program's own values where it can, and stands them in a row. */
#include "hanoi/reader/peg_names.h"

#include <string.h>

#include "base/text.h"
#include "hanoi/puzzle/names.h"

static const char *lasting_text(Machine *machine, Value value)
{
    return value_text(&machine->memory.setup_arena, machine->dialect, value);
}

/* A peg that is an object may carry its name: as its first string, or else its first character. */
static Value name_within(const Object *object)
{
    for (int i = 0; i < object->count; i++)
        if (object->items[i].kind == VALUE_STRING)
            return object->items[i];

    /* A scope has its newest variable first. */
    Value string = unknown_value(NULL);
    Value character = unknown_value(NULL);
    for (const Variable *field = object->members.variables; field != NULL; field = field->next) {
        if (field->value.kind == VALUE_STRING)
            string = field->value;
        if (field->value.kind == VALUE_INTEGER && field->value.type.kind == TYPE_CHARACTER)
            character = field->value;
    }
    return string.kind == VALUE_STRING ? string : character;
}

/* The variable that holds the peg in the first call; or NULL. */
static const char *variable_name(const Program *program, HanoiPeg peg)
{
    const UserSolver *solver = program->root.solver;
    for (int i = 1; i < solver->parameter_count; i++) {
        const Syntax *given = program->machine->setup.first_arguments[i];
        bool has_name = given->kind == SYNTAX_NAME || given->kind == SYNTAX_MEMBER;
        if (is_peg_parameter(solver, i) && program->root.arguments[i] == peg && has_name)
            return given->text;
    }
    return NULL;
}

static const char *own_name(const Program *program, HanoiPeg peg)
{
    Machine *machine = program->machine;
    Value value = machine->pegs.values[peg];
    const char *name = lasting_text(machine, value);
    if (name == NULL)
        name = lasting_text(machine, machine->pegs.companions[peg]);
    if (name == NULL && value.kind == VALUE_OBJECT)
        name = lasting_text(machine, name_within(value.object));
    if (name != NULL)
        return name;

    /* A variable that holds a name which the user types in is not itself that name. */
    if (value.kind == VALUE_UNKNOWN && !program->has_stacks)
        return NULL;
    return variable_name(program, peg);
}

/* NULL if it will not do for a peg. */
static const char *tidy_name(Arena *arena, const char *name)
{
    if (name == NULL || !text_is_printable(name) || strchr(name, ',') != NULL ||
        g_utf8_strlen(name, -1) > MAX_PEG_NAME_CHARACTERS)
        return NULL;

    char *copy = arena_text(arena, name, strlen(name));
    g_strstrip(copy);
    return text_width(copy) > 0 ? copy : NULL;
}

static bool is_taken(const char *const *names, int count, const char *name)
{
    for (int i = 0; i < count; i++)
        if (g_strcmp0(names[i], name) == 0)
            return true;
    return false;
}

static const char *first_free_name(Arena *arena, const char *const *names, int count, char first)
{
    char name[] = {first, '\0'};
    while (is_taken(names, count, name))
        name[0]++;
    return arena_text(arena, name, 1);
}

/* From comes first, and to comes last. */
static int rank_by_role(const Program *program, HanoiPeg peg)
{
    if (peg == program->from)
        return -1;
    return peg == program->to ? HANOI_MAX_PEGS : peg;
}

static void order_pegs(Program *program, const char *const *names, int count)
{
    if (names_tell_order(names, count, program->order))
        return;

    for (HanoiPeg peg = 0; peg < count; peg++) {
        program->order[peg] = 0;
        for (HanoiPeg other = 0; other < count; other++)
            if (rank_by_role(program, other) < rank_by_role(program, peg))
                program->order[peg]++;
    }
}

void name_pegs(Program *program)
{
    const Pegs *pegs = &program->machine->pegs;
    Arena *arena = &program->machine->memory.setup_arena;
    int count = pegs->limit;

    const char *names[HANOI_MAX_PEGS] = {0};
    int named = 0;
    for (HanoiPeg peg = 0; peg < pegs->count; peg++) {
        const char *name = tidy_name(arena, own_name(program, peg));
        if (name != NULL && !is_taken(names, peg, name)) {
            names[peg] = name;
            named++;
        }
    }
    if (named < 2)
        memset((void *)names, 0, sizeof names);

    /* The rest get letters or digits from left to right, which may then tell of another order. */
    order_pegs(program, names, count);
    bool uses_digits = names[0] != NULL && g_ascii_isdigit(names[0][0]);
    for (int place = 0; place < count; place++)
        for (HanoiPeg peg = 0; peg < count; peg++)
            if (program->order[peg] == place && names[peg] == NULL)
                names[peg] = first_free_name(arena, names, count, uses_digits ? '1' : 'A');
    order_pegs(program, names, count);

    program->outline.pegs = count;
    for (HanoiPeg peg = 0; peg < count; peg++)
        program->outline.names[program->order[peg]] = names[peg];
}
