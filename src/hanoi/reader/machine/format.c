/* printf's and Python's formats. Widths are ignored: only the order of words and values counts. */
#include <stdlib.h>
#include <string.h>

#include "hanoi/reader/machine/evaluate.h"
#include "hanoi/reader/machine/library.h"
#include "hanoi/reader/machine/operators.h"

static Value with_text(Machine *m, Value text, const char *start, size_t length)
{
    return length > 0 ? join(m, text, string_value(arena_text(machine_arena(m), start, length)))
                      : text;
}

static Value named_item(Machine *m, Value record, const char *start, size_t length)
{
    return item_of(m, NULL, record, string_value(arena_text(machine_arena(m), start, length)));
}

static bool suits(const Machine *m, Value value, char conversion)
{
    bool is_c = m->dialect == DIALECT_C || m->dialect == DIALECT_CPP;
    if (value.kind == VALUE_STRING)
        return conversion == 'c' ? !is_c : conversion != 'd' || m->dialect == DIALECT_JAVASCRIPT;
    if (value.kind != VALUE_INTEGER || conversion == 's')
        return value.kind != VALUE_INTEGER || !is_c;
    if (conversion == 'c')
        return value.integer >= ' ' || (value.tag == NO_TAG && (value.marks & MARK_SIZE) == 0);
    return m->dialect != DIALECT_JAVA || value.type.kind != TYPE_CHARACTER;
}

static Value as_converted(Machine *m, Value format, Value value, char conversion)
{
    if (!suits(m, value, conversion) && (value.tag != NO_TAG || (value.marks & MARK_SIZE) != 0))
        stop(m, format.origin != NULL ? format.origin : m->activation->function,
             MSG_CODE_WRONG_FORMAT);
    if (value.kind == VALUE_INTEGER && conversion == 'c')
        value.type.kind = TYPE_CHARACTER;
    else if (value.kind == VALUE_INTEGER && conversion != 's')
        value.type.kind = TYPE_INTEGER;
    return value;
}

/* conversion = "%" [ place "$" | "(" key ")" ] { flag | width | size } letter */
Value format_percent(Machine *m, Value format, const Value *values, int count)
{
    Value text = string_value("");
    const char *at = format.string;
    for (int next = 0; *at != '\0';) {
        size_t plain = strcspn(at, "%");
        text = with_text(m, text, at, plain);
        at += plain;
        if (*at == '\0')
            break;
        size_t digits = strspn(++at, "0123456789");
        size_t key = *at == '(' ? strcspn(at, ")") : 0;
        size_t options = key + strspn(at + key, "0123456789-+ #.,*$)lhzI");
        next += memchr(at, '*', options) != NULL;
        char letter = at[options];
        if (letter == '%' || letter == 'n' || letter == '\0') {
            text = with_text(m, text, letter == 'n' ? "\n" : "%", 1);
        } else {
            long place = at[digits] == '$' ? strtol(at, NULL, 10) - 1 : key > 0 ? 0 : next++;
            Value value = place >= 0 && place < count ? values[place] : unknown_value(NULL);
            text =
                join(m, text,
                     as_converted(m, format,
                                  key > 0 ? named_item(m, value, at + 1, key - 1) : value, letter));
        }
        at += options + (letter != '\0');
    }
    return text;
}

static Value field_value(const Arguments *arguments, int first, const char *field, int *next)
{
    size_t length = strcspn(field, "}:!.[,");
    if (length > 0 && !g_ascii_isdigit(*field)) {
        for (int i = first; i < arguments->count; i++) {
            const Syntax *given = arguments->syntax[i];
            if (given != NULL && given->kind == SYNTAX_KEYWORD && strlen(given->text) == length &&
                strncmp(given->text, field, length) == 0)
                return arguments->values[i];
        }
        return unknown_value(NULL);
    }
    long place = length > 0 ? strtol(field, NULL, 10) : (*next)++;
    if (place >= arguments->count - first)
        return unknown_value(NULL);
    Value value = arguments->values[first + place];
    bool is_part = field[length] == '.' || field[length] == '[';
    return is_part ? tagged_like(unknown_value(NULL), value) : value;
}

/* field = "{" [ place | name ] [ options ] "}" */
Value format_braces(Machine *m, Value format, const Arguments *arguments, int first)
{
    Value text = string_value("");
    int next = 0;
    for (const char *at = format.string; *at != '\0';) {
        size_t plain = strcspn(at, "{");
        text = with_text(m, text, at, plain);
        at += plain;
        if (*at != '\0' && at[1] == '{') {
            at += 2;
        } else if (*at != '\0') {
            text = join(m, text, field_value(arguments, first, at + 1, &next));
            at += strcspn(at, "}");
            at += *at != '\0';
        }
    }
    return text;
}
