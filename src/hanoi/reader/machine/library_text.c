/* Converting, comparing and joining text. */
#include "hanoi/reader/machine/interpreter.h"
#include "hanoi/reader/machine/memory.h"
#include "hanoi/reader/machine/pegs.h"

/* Text that has a peg or a size in it stays in its pieces. */
static Value to_text(Machine *machine, const Arguments *arguments)
{
    Value subject = subject_of(arguments);
    if (comes_from_pegs(subject) && subject.kind == VALUE_INTEGER) {
        const char *text = printed_text(machine, subject);
        return derived_from(text != NULL ? string_value(text) : unknown_value(NULL), subject);
    }

    if (comes_from_pegs(subject) || subject.kind == VALUE_STRING || subject.kind == VALUE_UNKNOWN)
        return subject;
    return join(machine, string_value(""), subject);
}

/* Padding and changes of case alter a text, but not what it says. */
static Value restyle(Machine *machine, const Arguments *arguments)
{
    Value subject = subject_of(arguments);
    if (subject.kind != VALUE_STRING)
        return subject;

    if (machine->in_solver && comes_from_pegs(subject))
        return join(machine, subject, string_value(""));
    return join(machine, subject, unknown_value(NULL));
}

static Value to_character(Machine *machine, const Arguments *arguments)
{
    Value code = subject_of(arguments);
    const char *text = NULL;
    if (code.kind == VALUE_INTEGER)
        text = character_text(machine_arena(machine), code.integer);
    if (text == NULL)
        return derived_from(unknown_value(arguments->call), code);

    /* As in chr(198 - ord(from) - ord(to)). */
    Value character = derived_from(string_value(text), code);
    HanoiPeg peg = comes_from_pegs(code) ? find_peg(machine, character) : HANOI_NO_PEG;
    return peg != HANOI_NO_PEG ? with_peg(character, peg) : character;
}

static Value character_at(Machine *machine, const Arguments *arguments)
{
    Value text = subject_of(arguments);
    if (!arguments->has_receiver)
        return text;
    if (arguments->count == 0)
        return item_at(machine, arguments->call, text, 0);
    return item_of(machine, arguments->call, text, arguments->values[0]);
}

static Value character_code(Machine *machine, const Arguments *arguments)
{
    Value character = character_at(machine, arguments);
    if (character.kind != VALUE_STRING)
        return character;

    Value code = integer_value(g_utf8_get_char(character.string), UNBOUNDED_INT);
    return derived_from(code, character);
}

/* The two of a.equals(b), or of strcmp(a, b). */
static Truth compare_arguments(Machine *machine, const Arguments *arguments, Operator op)
{
    int wanted = arguments->has_receiver ? 1 : 2;
    if (arguments->count != wanted)
        return MAYBE;
    return compare(machine, op, subject_of(arguments), arguments->values[wanted - 1]);
}

static Value equals(Machine *machine, const Arguments *arguments)
{
    return truth_value(compare_arguments(machine, arguments, OP_EQUAL), arguments->call);
}

static Value string_order(Machine *machine, const Arguments *arguments)
{
    Truth is_equal = compare_arguments(machine, arguments, OP_EQUAL);
    if (is_equal != NO)
        return truth_value(truth_not(is_equal), arguments->call);

    bool is_less = compare_arguments(machine, arguments, OP_LESS) == YES;
    return integer_value(is_less ? -1 : 1, TYPED_INT);
}

/* list.join(separator), separator.join(list) and String.join(separator, items). */
static Value join_items(Machine *machine, const Arguments *arguments)
{
    Value items = subject_of(arguments);
    bool is_separator = items.kind == VALUE_STRING && arguments->count > 0;
    if (is_separator) {
        int first = machine->dialect == DIALECT_JAVA ? 1 : 0;
        items =
            list_of(machine, arguments->values + first, arguments->count - first, arguments->call);
    }
    return join(machine, string_value(""), items);
}

const Builtin text_builtins[] = {
    {" str String string toString to_string valueOf c_str repr stringify ", to_text},
    {" strip trim upper lower toUpperCase toLowerCase ", restyle},
    {" ljust rjust center padStart padEnd ", restyle},
    {" chr fromCharCode ", to_character},
    {" charAt ", character_at},
    {" ord charCodeAt ", character_code},
    {" equals ", equals},
    {" strcmp ", string_order},
    {" join ", join_items},
    {0},
};
