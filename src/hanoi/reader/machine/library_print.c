/* Printing and formatting. */
#include <string.h>

#include "hanoi/reader/machine/actions.h"
#include "hanoi/reader/machine/interpreter.h"
#include "hanoi/reader/machine/memory.h"
#include "hanoi/reader/machine/output.h"

/* The text that a format among the arguments makes of those after it. */
static Value formatted(Machine *machine, const Arguments *arguments, int first)
{
    /* Before it may come a stream, a buffer, a size or a locale. */
    while (first < arguments->count && !is_text(arguments->values[first]))
        first++;
    if (first == arguments->count)
        return list_of(machine, arguments->values, arguments->count, arguments->call);

    Value format = arguments->values[first];
    const Value *rest = arguments->values + first + 1;
    int rest_count = arguments->count - first - 1;
    if (format.kind == VALUE_JOINED || comes_from_pegs(format))
        return join(machine, format, list_of(machine, rest, rest_count, NULL));
    if (strchr(format.string, '%') == NULL && strchr(format.string, '{') != NULL)
        return format_braces(machine, format, arguments, first + 1);
    return format_percent(machine, format, rest, rest_count);
}

static Value emit(Machine *machine, const Arguments *arguments, Value text)
{
    /* It may be writing to a buffer, or to a file that the call has opened. */
    Value receiver = arguments->receiver;
    if (machine->in_solver && is_list(receiver) && !receiver.object->members.outlives_call)
        add_unclear(machine, FORM_COLLECTED, arguments->call);

    output_value(machine, FORM_PRINTED, arguments->call, text);
    return unknown_value(arguments->call);
}

/* ---- With a format ---- */

static Value print_formatted(Machine *machine, const Arguments *arguments)
{
    return emit(machine, arguments, formatted(machine, arguments, 0));
}

static Value print_to_file(Machine *machine, const Arguments *arguments)
{
    return emit(machine, arguments, formatted(machine, arguments, MIN(1, arguments->count)));
}

static Value print_to_buffer(Machine *machine, const Arguments *arguments)
{
    if (arguments->count == 0 || arguments->syntax[0] == NULL)
        return print_to_file(machine, arguments);

    assign(machine, arguments->syntax[0], formatted(machine, arguments, 1));
    return unknown_value(arguments->call);
}

/* "...".format(...), String.format(...) and System.out.format(...). */
static Value format(Machine *machine, const Arguments *arguments)
{
    Value receiver = arguments->receiver;
    if (receiver.kind == VALUE_STRING && machine->dialect == DIALECT_PYTHON)
        return format_braces(machine, receiver, arguments, 0);
    if (receiver.kind == VALUE_JOINED)
        return join(machine, receiver, list_of(machine, arguments->values, arguments->count, NULL));

    Value text = formatted(machine, arguments, 0);
    if (!arguments->has_receiver)
        return text;
    const Syntax *owner = arguments->call->parts[0]->parts[0];
    if (g_strcmp0(owner->text, "out") == 0)
        return emit(machine, arguments, text);
    return text;
}

/* Java's "...".formatted(...). */
static Value format_receiver(Machine *machine, const Arguments *arguments)
{
    if (arguments->receiver.kind != VALUE_STRING || machine->dialect == DIALECT_PYTHON)
        return format(machine, arguments);
    return format_percent(machine, arguments->receiver, arguments->values, arguments->count);
}

/* ---- Without one ---- */

static Value print_with_end(Machine *machine, const Arguments *arguments, const char *usual_end)
{
    const Value *values = arguments->values;
    Value separator = string_value(" ");
    Value end = string_value(usual_end);
    for (int i = 0; i < arguments->count; i++) {
        if (is_keyword(arguments, i, "sep"))
            separator = values[i];
        if (is_keyword(arguments, i, "end"))
            end = values[i];
    }

    /* console.log and std::print may take a format. */
    bool has_format = machine->dialect != DIALECT_PYTHON && arguments->count > 1 &&
                      values[0].kind == VALUE_STRING && strpbrk(values[0].string, "%{") != NULL;
    if (has_format) {
        Value text = formatted(machine, arguments, 0);
        return emit(machine, arguments, join(machine, text, end));
    }

    for (int i = 0; i < arguments->count && !is_keyword(arguments, i, NULL); i++) {
        if (i > 0)
            emit(machine, arguments, separator);
        emit(machine, arguments, values[i]);
    }
    return emit(machine, arguments, end);
}

static Value print(Machine *machine, const Arguments *arguments)
{
    return print_with_end(machine, arguments, is_typed(machine) ? "" : "\n");
}

static Value print_line(Machine *machine, const Arguments *arguments)
{
    return print_with_end(machine, arguments, "\n");
}

static Value write_values(Machine *machine, const Arguments *arguments, bool as_characters)
{
    /* In a typed language, the other arguments are a stream or a length. */
    int count = is_typed(machine) ? MIN(1, arguments->count) : arguments->count;
    for (int i = 0; i < count; i++) {
        Value value = arguments->values[i];
        if (as_characters && value.kind == VALUE_INTEGER)
            value.type.kind = TYPE_CHARACTER;
        emit(machine, arguments, value);
    }
    return unknown_value(arguments->call);
}

static Value write_text(Machine *machine, const Arguments *arguments)
{
    return write_values(machine, arguments, false);
}

static Value write_character(Machine *machine, const Arguments *arguments)
{
    return write_values(machine, arguments, true);
}

static bool is_local_string_stream(Value stream)
{
    if (!is_list(stream) || stream.object->members.outlives_call || stream.origin == NULL)
        return false;

    const char *class_name = stream.origin->class_name;
    return class_name != NULL && strstr(class_name, "stringstream") != NULL;
}

Value stream_into(Machine *machine, const Syntax *where, Value stream, Value value)
{
    if (is_local_string_stream(stream) && list_may_change(machine, stream.object))
        list_add(machine, stream.object, value);
    else
        output_value(machine, FORM_PRINTED, where, value);
    return stream;
}

const Builtin print_builtins[] = {
    {" printf printf_s wprintf cprintf printw ", print_formatted},
    {" fprintf fprintf_s ", print_to_file},
    {" sprintf sprintf_s snprintf ", print_to_buffer},
    {" format ", format},
    {" formatted ", format_receiver},
    {" print ", print},
    {" println puts log info alert writeln ", print_line},
    {" write fputs ", write_text},
    {" putchar putc fputc ", write_character},
    {0},
};
