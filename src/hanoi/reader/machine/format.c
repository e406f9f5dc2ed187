/* printf's and Python's formats. Widths are ignored: only the order of words and values counts. */
#include <stdlib.h>
#include <string.h>

#include "hanoi/reader/machine/actions.h"
#include "hanoi/reader/machine/interpreter.h"

#define DIGITS "0123456789"

static Value copied_string(Machine *machine, const char *start, size_t length)
{
    return string_value(arena_text(machine_arena(machine), start, length));
}

/* Adds the format's plain text, up to a sign or the end, and gives where it stopped. */
static const char *add_plain_text(Machine *machine, Value *text, const char *at, const char *sign)
{
    size_t length = strcspn(at, sign);
    if (length > 0)
        *text = join(machine, *text, copied_string(machine, at, length));
    return at + length;
}

/* ---- "%d" ---- */

static bool suits(const Machine *machine, Value value, char letter)
{
    if (value.kind == VALUE_STRING) {
        if (letter == 'c')
            return !is_c_or_cpp(machine);
        return letter != 'd' || machine->dialect == DIALECT_JAVASCRIPT;
    }
    if (value.kind != VALUE_INTEGER)
        return true;

    if (letter == 's')
        return !is_c_or_cpp(machine);
    if (letter == 'c')
        return value.integer >= ' ';
    return machine->dialect != DIALECT_JAVA || value.type.kind != TYPE_CHARACTER;
}

static Value as_converted(Machine *machine, Value format, Value value, char letter)
{
    bool matters = comes_from_pegs(value) || has_flag(value, FLAG_SIZE);
    if (matters && !suits(machine, value, letter)) {
        const Syntax *where = format.origin != NULL ? format.origin : machine->activation->function;
        cannot_follow(machine, where, MSG_CODE_WRONG_FORMAT);
    }

    if (value.kind == VALUE_INTEGER && letter != 's')
        value.type.kind = letter == 'c' ? TYPE_CHARACTER : TYPE_INTEGER;
    return value;
}

/* conversion = "%" [ place "$" | "(" key ")" ] { flag | width | size } letter */
Value format_percent(Machine *machine, Value format, const Value *values, int count)
{
    Value text = string_value("");
    int next = 0;
    const char *at = add_plain_text(machine, &text, format.string, "%");
    while (*at != '\0') {
        at++;
        size_t key_end = *at == '(' ? strcspn(at, ")") : 0;
        size_t options_end = key_end + strspn(at + key_end, DIGITS "-+ #.,*$)lhzI");
        char letter = at[options_end];
        if (memchr(at, '*', options_end) != NULL) /* an argument gives the width */
            next++;

        Value piece;
        if (letter == 'n') {
            piece = string_value("\n");
        } else if (letter == '%' || letter == '\0') {
            piece = string_value("%");
        } else {
            long place = 0;
            if (at[strspn(at, DIGITS)] == '$') {
                place = strtol(at, NULL, 10) - 1;
            } else if (key_end == 0) {
                place = next;
                next++;
            }

            Value value = place >= 0 && place < count ? values[place] : unknown_value(NULL);
            if (key_end > 0)
                value = item_of(machine, NULL, value, copied_string(machine, at + 1, key_end - 1));
            piece = as_converted(machine, format, value, letter);
        }
        text = join(machine, text, piece);

        if (letter == '\0')
            break;
        at = add_plain_text(machine, &text, at + options_end + 1, "%");
    }
    return text;
}

/* ---- "{}" ---- */

static Value keyword_value(const Arguments *arguments, int first, const char *name, size_t length)
{
    for (int i = first; i < arguments->count; i++) {
        const Syntax *given = arguments->syntax[i];
        if (has_kind(given, SYNTAX_KEYWORD) && strlen(given->text) == length &&
            strncmp(given->text, name, length) == 0)
            return arguments->values[i];
    }
    return unknown_value(NULL);
}

/* next is the place for a field that gives none. */
static Value field_value(const Arguments *arguments, int first, const char *field, int *next)
{
    size_t length = strcspn(field, "}:!.[,");
    if (length > 0 && !g_ascii_isdigit(*field))
        return keyword_value(arguments, first, field, length);

    long place = *next;
    if (length > 0)
        place = strtol(field, NULL, 10);
    else
        (*next)++;
    if (place >= arguments->count - first)
        return unknown_value(NULL);

    Value value = arguments->values[first + place];
    bool is_part = field[length] == '.' || field[length] == '[';
    return is_part ? derived_from(unknown_value(NULL), value) : value;
}

/* field = "{" [ place | name ] [ options ] "}" */
Value format_braces(Machine *machine, Value format, const Arguments *arguments, int first)
{
    Value text = string_value("");
    int next = 0;
    const char *at = add_plain_text(machine, &text, format.string, "{");
    while (*at != '\0') {
        at++;
        if (*at != '{') {
            Value value = field_value(arguments, first, at, &next);
            text = join(machine, text, value);
            at += strcspn(at, "}");
        }

        if (*at == '\0')
            break;
        at = add_plain_text(machine, &text, at + 1, "{");
    }
    return text;
}
