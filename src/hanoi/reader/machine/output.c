/* Gathers what a program prints, collects or returns into lines, for line_moves.c to read. */
#include "hanoi/reader/machine/output.h"

#include "hanoi/reader/machine/branches.h"
#include "hanoi/reader/machine/budget.h"
#include "hanoi/reader/machine/line_moves.h"

enum { MOST_FIELDS = 16 };

static void end_line(Machine *machine, MoveForm form)
{
    OutputLine *line = &machine->output[form];
    if (line->length == 0)
        return;

    line->text[line->length] = '\0';
    add_move_of_line(machine, form, line);

    line->length = 0;
    line->mention_count = 0;
    line->size_count = 0;
    line->condition = NULL;
}

void output_end_moves(Machine *machine)
{
    for (MoveForm form = 0; form < FORM_COUNT; form++)
        if (machine->output[form].mention_count >= 2 || form == FORM_EXTERNAL_CALL)
            end_line(machine, form);
}

void output_end_all(Machine *machine)
{
    for (MoveForm form = 0; form < FORM_COUNT; form++)
        end_line(machine, form);
}

static void add_byte(Machine *machine, MoveForm form, char byte)
{
    if (byte == '\n') {
        end_line(machine, form);
        return;
    }

    /* Room is kept for the pegs, so a long line loses only words. */
    OutputLine *line = &machine->output[form];
    int reserved = byte == PEG_PLACEHOLDER ? 0 : MAX_MENTIONS;
    if (line->length < OUTPUT_LINE_SIZE - 1 - reserved) {
        line->text[line->length] = byte;
        line->length++;
    }
}

static void add_text(Machine *machine, MoveForm form, const char *text)
{
    for (; *text != '\0'; text++) {
        char byte = *text;
        if (byte >= PEG_PLACEHOLDER && byte <= OTHER_PLACEHOLDER)
            byte = ' ';
        add_byte(machine, form, byte);
    }
}

static void add_mention(Machine *machine, MoveForm form, Value value)
{
    OutputLine *line = &machine->output[form];
    if (line->mention_count == MAX_MENTIONS)
        return;

    line->mentions[line->mention_count] = value;
    line->mention_count++;
    if (line->condition == NULL)
        line->condition = unknown_condition(machine);
    add_byte(machine, form, PEG_PLACEHOLDER);
}

/* The calls whose results are returned are listed again, in the order of the result. */
static void add_result(Machine *machine, Value result)
{
    end_line(machine, FORM_RETURNED);

    Action *call = action_at(machine, (guint)result.integer);
    call->is_returned = true;
    Action again = *call;
    again.form = FORM_RETURNED;
    g_array_append_val(machine->actions, again);
}

static void add_value(Machine *machine, MoveForm form, const Syntax *where, Value value);

static void add_object(Machine *machine, MoveForm form, const Syntax *where, const Object *object)
{
    /* A scope has its newest variable first. */
    const Variable *fields[MOST_FIELDS];
    int count = 0;
    const Variable *field = object->members.variables;
    for (; field != NULL && count < MOST_FIELDS; field = field->next) {
        fields[count] = field;
        count++;
    }
    for (int i = count - 1; i >= 0; i--) {
        add_text(machine, form, " ");
        add_text(machine, form, fields[i]->name);
        add_value(machine, form, where, fields[i]->value);
    }

    for (int i = 0; i < object->count; i++) {
        Value item = object->items[i];
        add_text(machine, form, " ");
        add_value(machine, form, where, item);
        if (!comes_from_pegs(item) && (item.kind == VALUE_OBJECT || item.kind == VALUE_JOINED))
            output_end_moves(machine);
    }
}

static void add_value(Machine *machine, MoveForm form, const Syntax *where, Value value)
{
    if (!budget_enter(machine, where))
        return;

    OutputLine *line = &machine->output[form];
    if (line->mention_count < 2) {
        line->where = where;
        line->line = machine->current.line;
    }

    /* A returned move belongs to the line that made its entry in the result. */
    bool is_local_object = value.kind == VALUE_OBJECT && !value.object->members.outlives_call;
    bool is_size = value.kind == VALUE_INTEGER && has_flag(value, FLAG_SIZE);
    if (value.kind == VALUE_JOINED) {
        if (form == FORM_RETURNED)
            machine->current.line = value.joined->line;
        add_value(machine, form, where, value.joined->left);
        add_value(machine, form, where, value.joined->right);
    } else if (comes_from_pegs(value)) {
        add_mention(machine, form, value);
    } else if (is_local_object) {
        if (form == FORM_RETURNED)
            machine->current.line = value.object->line;
        add_object(machine, form, where, value.object);
    } else if (value.kind == VALUE_RESULT && form == FORM_RETURNED) {
        add_result(machine, value);
    } else if (is_size && line->size_count < MAX_MENTIONS) {
        line->sizes[line->size_count] = value.integer;
        line->size_count++;
        add_byte(machine, form, SIZE_PLACEHOLDER);
    } else {
        const char *text = printed_text(machine, value);
        if (text != NULL)
            add_text(machine, form, text);
        else
            add_byte(machine, form, OTHER_PLACEHOLDER);
    }

    budget_leave(machine);
}

void output_value(Machine *machine, MoveForm form, const Syntax *where, Value value)
{
    if (!machine->in_solver)
        return;

    if (form != FORM_RETURNED)
        note_effect(machine, where);
    add_value(machine, form, where, value);
}
