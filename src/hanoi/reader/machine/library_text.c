/* Printing, formatting and converting text. */
#include <string.h>

#include "hanoi/reader/machine/evaluate.h"
#include "hanoi/reader/machine/invoke.h"
#include "hanoi/reader/machine/library.h"
#include "hanoi/reader/machine/memory.h"
#include "hanoi/reader/machine/operators.h"
#include "hanoi/reader/machine/utterance.h"

enum { ENDS_LINE = 1, SKIPS_FIRST = 2, STORES = 4 };

static Value formatted(Machine *m, const Arguments *arguments, int first)
{
    while (first < arguments->count && arguments->values[first].kind != VALUE_STRING &&
           arguments->values[first].kind != VALUE_ROPE)
        first++; /* a stream, a buffer, a size or a locale */
    if (first == arguments->count)
        return list_of(m, arguments->values, arguments->count, arguments->call);
    Value format = arguments->values[first];
    if (format.kind == VALUE_ROPE || format.tag != NO_TAG)
        return join(m, format,
                    list_of(m, arguments->values + first + 1, arguments->count - first - 1, NULL));
    if (strchr(format.string, '%') == NULL && strchr(format.string, '{') != NULL)
        return format_braces(m, format, arguments, first + 1);
    return format_percent(m, format, arguments->values + first + 1, arguments->count - first - 1);
}

static Value emit(Machine *m, const Arguments *arguments, Value text)
{
    Value receiver = arguments->receiver;
    if (is_list(receiver) && !receiver.object->members.is_outside && m->is_running)
        add_oddity(m, CHANNEL_KEPT, arguments->call); /* a buffer, or a file that it has opened */
    utter(m, CHANNEL_PRINTED, arguments->call, text);
    return unknown_value(arguments->call);
}

static Value print_formatted(Machine *m, const Arguments *arguments, int variant)
{
    Value text = formatted(m, arguments, (variant & SKIPS_FIRST) != 0);
    if ((variant & STORES) == 0 || arguments->count == 0 || arguments->syntax[0] == NULL)
        return emit(m, arguments, text);
    store(m, arguments->syntax[0], text);
    return unknown_value(arguments->call);
}

static Value print(Machine *m, const Arguments *arguments, int variant)
{
    const Value *first = arguments->values;
    bool has_format = arguments->count > 1 && first->kind == VALUE_STRING &&
                      m->dialect != DIALECT_PYTHON && strpbrk(first->string, "%{") != NULL;
    Value separator = string_value(" ");
    Value end = string_value((variant & ENDS_LINE) || !is_typed(m) ? "\n" : "");
    for (int i = 0; i < arguments->count; i++) {
        separator = is_keyword(arguments, i, "sep") ? arguments->values[i] : separator;
        end = is_keyword(arguments, i, "end") ? arguments->values[i] : end;
    }
    if (has_format)
        return emit(m, arguments, join(m, formatted(m, arguments, 0), end));
    for (int i = 0; i < arguments->count && !is_keyword(arguments, i, NULL); i++) {
        if (i > 0)
            emit(m, arguments, separator);
        emit(m, arguments, arguments->values[i]);
    }
    return emit(m, arguments, end);
}

static Value write_raw(Machine *m, const Arguments *arguments, int is_character)
{
    for (int i = 0; i < (is_typed(m) ? MIN(1, arguments->count) : arguments->count); i++) {
        Value value = arguments->values[i];
        if (is_character && value.kind == VALUE_INTEGER)
            value.type.kind = TYPE_CHARACTER;
        emit(m, arguments, value);
    }
    return unknown_value(arguments->call);
}

Value stream_into(Machine *m, const Syntax *where, Value stream, Value value)
{
    const Syntax *made = stream.origin;
    bool is_buffer = is_list(stream) && !stream.object->members.is_outside && made != NULL &&
                     made->class_name != NULL && strstr(made->class_name, "stringstream") != NULL;
    if (is_buffer && list_may_change(m, stream.object))
        list_add(m, stream.object, value);
    else
        utter(m, CHANNEL_PRINTED, where, value);
    return stream;
}

static Value format(Machine *m, const Arguments *arguments, int variant)
{
    Value receiver = arguments->receiver;
    const Syntax *owner = arguments->has_receiver ? arguments->call->parts[0]->parts[0] : NULL;
    if (receiver.kind == VALUE_STRING && m->dialect == DIALECT_PYTHON)
        return format_braces(m, receiver, arguments, 0);
    if (receiver.kind == VALUE_STRING && variant == 1)
        return format_percent(m, receiver, arguments->values, arguments->count);
    if (receiver.kind == VALUE_ROPE)
        return join(m, receiver, list_of(m, arguments->values, arguments->count, NULL));
    bool is_stream = owner != NULL && owner->text != NULL && strcmp(owner->text, "out") == 0;
    Value text = formatted(m, arguments, 0);
    return is_stream ? emit(m, arguments, text) : text;
}

/* Text that has a peg or a size in it stays in its pieces. */
static Value to_text(Machine *m, const Arguments *arguments, int variant)
{
    (void)variant;
    Value subject = subject_of(arguments);
    if (subject.tag != NO_TAG && subject.kind == VALUE_INTEGER) {
        const char *text = value_text(machine_arena(m), m->dialect, subject);
        return tagged_like(text != NULL ? string_value(text) : unknown_value(NULL), subject);
    }
    if (subject.tag != NO_TAG || subject.kind == VALUE_STRING || subject.kind == VALUE_UNKNOWN)
        return subject;
    return join(m, string_value(""), subject);
}

/* Padding and changes of case alter a text, but not what it says. */
static Value restyle(Machine *m, const Arguments *arguments, int variant)
{
    (void)variant;
    Value subject = subject_of(arguments);
    if (subject.kind == VALUE_STRING && subject.tag != NO_TAG && m->is_running)
        return join(m, subject, string_value(""));
    return subject.kind == VALUE_STRING ? join(m, subject, unknown_value(NULL)) : subject;
}

static Value to_character(Machine *m, const Arguments *arguments, int variant)
{
    (void)variant;
    Value code = subject_of(arguments);
    const char *text =
        code.kind == VALUE_INTEGER ? character_text(machine_arena(m), code.integer) : NULL;
    Value character = tagged_like(text ? string_value(text) : unknown_value(arguments->call), code);
    HanoiPeg peg = text != NULL && code.tag != NO_TAG ? peg_of(m, character) : HANOI_NO_PEG;
    character.tag = (int8_t)(peg != HANOI_NO_PEG ? peg + 1 : character.tag);
    return character;
}

static Value character_at(Machine *m, const Arguments *arguments, int wants_code)
{
    Value text = subject_of(arguments);
    if (arguments->has_receiver)
        text = item_of(m, arguments->call, text,
                       arguments->count > 0 ? arguments->values[0] : integer_value(0, (Type){0}));
    if (!wants_code || text.kind != VALUE_STRING)
        return text;
    return tagged_like(integer_value(g_utf8_get_char(text.string), (Type){TYPE_INTEGER, 0, false}),
                       text);
}

static Value equals(Machine *m, const Arguments *arguments, int is_order)
{
    Value a = subject_of(arguments);
    if (arguments->count != (arguments->has_receiver ? 1 : 2))
        return unknown_value(arguments->call);
    Truth is_equal = compare(m, OP_EQUAL, a, arguments->values[arguments->count - 1]);
    if (is_order && is_equal == NO)
        return integer_value(
            compare(m, OP_LESS, a, arguments->values[arguments->count - 1]) == YES ? -1 : 1,
            TYPED_INT);
    return truth_value(is_order ? truth_not(is_equal) : is_equal, arguments->call);
}

static Value join_items(Machine *m, const Arguments *arguments, int variant)
{
    (void)variant;
    Value subject = subject_of(arguments);
    bool starts_with_separator = subject.kind == VALUE_STRING && arguments->count > 0;
    int first = starts_with_separator && m->dialect == DIALECT_JAVA;
    if (!starts_with_separator)
        return join(m, string_value(""), subject);
    return join(m, string_value(""),
                list_of(m, arguments->values + first, arguments->count - first, arguments->call));
}

const Builtin text_builtins[] = {
    {" printf printf_s wprintf cprintf printw ", print_formatted, 0},
    {" fprintf fprintf_s ", print_formatted, SKIPS_FIRST},
    {" sprintf sprintf_s snprintf ", print_formatted, SKIPS_FIRST | STORES},
    {" print ", print, 0},
    {" println puts log info alert writeln ", print, ENDS_LINE},
    {" write fputs ", write_raw, false},
    {" putchar putc fputc ", write_raw, true},
    {" format ", format, 0},
    {" formatted ", format, 1},
    {" str String string toString to_string valueOf c_str repr stringify ", to_text, 0},
    {" strip trim upper lower toUpperCase toLowerCase ljust rjust center padStart padEnd ", restyle,
     0},
    {" chr fromCharCode ", to_character, 0},
    {" charAt ", character_at, false},
    {" ord charCodeAt ", character_at, true},
    {" equals ", equals, false},
    {" strcmp ", equals, true},
    {" join ", join_items, 0},
    {0},
};
