/* Reads a probe's stream into records, and checks that they make sense. */
#include "lang/run/probe/stream.h"

#include <string.h>

#include "base/limits.h"

/* A name is looked at for every call, so a huge one would make hanoi hang. */
enum { MAX_FUNCTIONS = 2000, MAX_FIELD_BYTES = 1000 };

/* The fields of a line that are not yet taken. */
typedef struct {
    const char *next;
    int count;
    bool is_faulty; /* one that was taken was missing, or was not a number */
} Fields;

typedef struct {
    Stream stream;
    GHashTable *indexes; /* from a function's ID to its index */
    int depth;
    int calls;
    int printed;
} Reader;

/* Undoes the escapes in place, cuts each field to the limit, and ends it with a NUL. */
static Fields split_fields(char *line, const char *end)
{
    Fields fields = {.next = line, .count = 1};
    char *to = line;
    const char *field = line;
    for (const char *at = line; at < end; at++) {
        char character = *at;
        if (character == '\t') {
            character = '\0';
            fields.count++;
            field = to + 1;
        } else if (to - field == MAX_FIELD_BYTES) {
            continue;
        } else if (character == '\0') {
            character = ' ';
        } else if (character == '\\' && at + 1 < end && strchr("\\tn", at[1]) != NULL) {
            at++;
            if (*at == 't')
                character = '\t';
            if (*at == 'n')
                character = '\n';
        }
        *to = character;
        to++;
    }
    *to = '\0';
    return fields;
}

static const char *take_text(Fields *fields)
{
    if (fields->count == 0) {
        fields->is_faulty = true;
        return "";
    }

    const char *text = fields->next;
    fields->next += strlen(text) + 1;
    fields->count--;
    return text;
}

static int take_number(Fields *fields)
{
    guint64 number = 0;
    if (!g_ascii_string_to_unsigned(take_text(fields), 10, 0, G_MAXINT, &number, NULL))
        fields->is_faulty = true;
    return (int)number;
}

/* What was printed stays printed. */
static int take_printed(Reader *reader, Fields *fields)
{
    int printed = take_number(fields);
    reader->printed = MAX(reader->printed, printed);
    return reader->printed;
}

/* Returns the index of the function whose ID is next, or -1. */
static int take_function(const Reader *reader, Fields *fields)
{
    void *id = GINT_TO_POINTER(take_number(fields));
    void *index = NULL;
    if (!g_hash_table_lookup_extended(reader->indexes, id, NULL, &index))
        return -1;
    return GPOINTER_TO_INT(index);
}

static bool read_function(Reader *reader, Fields *fields)
{
    GArray *functions = reader->stream.functions;
    void *id = GINT_TO_POINTER(take_number(fields));
    if (g_hash_table_contains(reader->indexes, id) || functions->len == MAX_FUNCTIONS)
        return false;

    DeclaredFunction declared = {0};
    declared.function.line = take_number(fields);
    declared.function.name = take_text(fields);
    declared.has_too_many_parameters = fields->count > MAX_PARAMETERS;
    declared.function.parameter_count = MIN(fields->count, MAX_PARAMETERS);
    for (int i = 0; i < declared.function.parameter_count; i++)
        declared.function.parameters[i] = take_text(fields);

    g_hash_table_insert(reader->indexes, id, GUINT_TO_POINTER(functions->len));
    g_array_append_val(functions, declared);
    return true;
}

static bool read_family(Reader *reader, Fields *fields)
{
    int index = take_function(reader, fields);
    if (index < 0)
        return false;

    DeclaredFunction *declared = &g_array_index(reader->stream.functions, DeclaredFunction, index);
    declared->is_written_recursively = true;
    declared->family = take_number(fields);
    return true;
}

static bool read_record(Reader *reader, RecordKind kind, Fields *fields)
{
    Record record = {.kind = kind};
    if (kind == RECORD_CALL)
        record.function = take_function(reader, fields);
    record.line = take_number(fields);
    record.printed = take_printed(reader, fields);
    if (kind == RECORD_CALL || (kind == RECORD_RETURN && fields->count > 0))
        record.key = take_text(fields);
    record.values = fields->next;
    record.value_count = fields->count;

    bool ends_a_call = kind == RECORD_RETURN || kind == RECORD_THROW;
    bool needs_value = kind == RECORD_THROW || (kind == RECORD_RETURN && record.key != NULL);
    if (fields->is_faulty || record.function < 0 || (needs_value && record.value_count == 0))
        return false;
    if (ends_a_call && reader->depth == 0)
        return false;

    if (kind == RECORD_CALL) {
        reader->depth++;
        reader->calls++;
    }
    if (ends_a_call)
        reader->depth--;
    g_array_append_val(reader->stream.records, record);

    if (reader->calls > MAX_TRACED_CALLS || reader->stream.records->len == MAX_RECORDED_EVENTS) {
        reader->stream.stop = RUNAWAY_TOO_LONG;
        reader->stream.printed_at_stop = reader->printed;
    }
    return true;
}

static bool read_stop(Reader *reader, Fields *fields)
{
    reader->stream.printed_at_stop = take_printed(reader, fields);
    const char *limit = take_text(fields);
    if (strcmp(limit, "deep") == 0)
        reader->stream.stop = RUNAWAY_TOO_DEEP;
    if (strcmp(limit, "long") == 0)
        reader->stream.stop = RUNAWAY_TOO_LONG;
    return reader->stream.stop != RUNAWAY_NONE;
}

/* False if it breaks the rules. */
static bool read_line(Reader *reader, Fields *fields)
{
    const char *letter = take_text(fields);
    if (strlen(letter) != 1)
        return false;

    switch (*letter) {
    case 'F':
        return read_function(reader, fields);
    case 'W':
        return read_family(reader, fields);
    case 'C':
        return read_record(reader, RECORD_CALL, fields);
    case 'R':
        return read_record(reader, RECORD_RETURN, fields);
    case 'T':
        return read_record(reader, RECORD_THROW, fields);
    case 'P':
        return read_record(reader, RECORD_PRINT, fields);
    case 'S':
        return read_stop(reader, fields);
    case 'X':
        reader->stream.refusal.word = take_text(fields);
        reader->stream.refusal.name = take_text(fields);
        reader->stream.refusal.line = take_number(fields);
        return true;
    default:
        return false;
    }
}

static bool has_ended(const Stream *stream)
{
    return stream->is_garbled || stream->stop != RUNAWAY_NONE || stream->refusal.word != NULL;
}

Stream stream_read(GString *text)
{
    g_autoptr(GHashTable) indexes = g_hash_table_new(NULL, NULL);
    Reader reader = {.indexes = indexes};
    reader.stream.functions = g_array_new(FALSE, FALSE, sizeof(DeclaredFunction));
    reader.stream.records = g_array_new(FALSE, FALSE, sizeof(Record));

    char *line = text->str;
    while (!has_ended(&reader.stream)) {
        char *end = memchr(line, '\n', text->len - (gsize)(line - text->str));
        if (end == NULL)
            break;

        Fields fields = split_fields(line, end);
        bool is_understood = read_line(&reader, &fields);
        reader.stream.is_garbled = !is_understood || fields.is_faulty;
        line = end + 1;
    }
    return reader.stream;
}

void stream_clear(Stream *stream)
{
    g_clear_pointer(&stream->functions, g_array_unref);
    g_clear_pointer(&stream->records, g_array_unref);
}
