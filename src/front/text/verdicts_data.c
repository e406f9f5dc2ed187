/* The marking report as JSON and as CSV, which have the same fields. */
#include <string.h>

#include "front/text/csv.h"
#include "front/text/json.h"
#include "front/text/verdicts.h"

typedef enum {
    FIELD_TEXT,
    FIELD_NAME,    /* a text that a spreadsheet must not take for a number */
    FIELD_LITERAL, /* a number or a truth value, which JSON leaves without quotes */
    FIELD_WORDS,   /* a list, with spaces between its items */
    FIELD_NUMBERS, /* the same */
} FieldKind;

typedef struct {
    const char *key;
    const char *value; /* NULL if it does not apply */
    FieldKind kind;
} Field;

static const char *number_if_any(TextPool *pool, Count number)
{
    return number != 0 ? pool_count(pool, number) : NULL;
}

static const char *list_assumptions(TextPool *pool, const Row *row)
{
    g_autoptr(GPtrArray) words = g_ptr_array_new();
    if (row->assumes_disks)
        strings_add(words, "disks");
    if (row->assumes_from)
        strings_add(words, "from");
    if (row->assumes_to)
        strings_add(words, "to");
    return pool_join(pool, " ", words);
}

/* An array of Field. A count of moves is a text, since it may be too large for a JSON number. */
static GArray *fields_of(TextPool *pool, const Row *row)
{
    g_autoptr(GPtrArray) sizes = sizes_in_digits(pool, row->sizes_run);
    const Field student = {"student", row->student, FIELD_NAME};
    const Field others[] = {
        {"file", row->file, FIELD_NAME},
        {"verdict", verdict_keyword(row->kind), FIELD_TEXT},
        {"disks", number_if_any(pool, (Count)row->disks), FIELD_LITERAL},
        {"moves", number_if_any(pool, row->moves), FIELD_TEXT},
        {"first_bad_move", number_if_any(pool, row->first_bad_move), FIELD_TEXT},
        {"line", number_if_any(pool, row->line), FIELD_LITERAL},
        {"mistake", mistake_keyword(row->mistake), FIELD_TEXT},
        {"assumed", list_assumptions(pool, row), FIELD_WORDS},
        {"message", pool_then(pool, row->message, row->notes), FIELD_TEXT},
        {"from", row->from, FIELD_TEXT},
        {"to", row->to, FIELD_TEXT},
        {"excess", number_if_any(pool, row->excess), FIELD_TEXT},
        {"first_wasted_move", number_if_any(pool, row->first_wasted_move), FIELD_TEXT},
        {"first_line", number_if_any(pool, row->first_line), FIELD_LITERAL},
        {"flagged", row->is_flagged ? "true" : "false", FIELD_LITERAL},
        {"reading", row->reading, FIELD_TEXT},
        {"function", row->function, FIELD_TEXT},
        {"mistake_line", number_if_any(pool, (Count)row->mistake_line), FIELD_LITERAL},
        {"mend", row->mend, FIELD_TEXT},
        {"ran", row->ran ? "true" : "false", FIELD_LITERAL},
        {"sizes_run", pool_join(pool, " ", sizes), FIELD_NUMBERS},
    };

    GArray *fields = g_array_new(FALSE, FALSE, sizeof(Field));
    if (row->student != NULL)
        g_array_append_val(fields, student);
    g_array_append_vals(fields, others, G_N_ELEMENTS(others));
    return fields;
}

/* ---- JSON ---- */

static const char *json_list(TextPool *pool, const Field *field)
{
    g_auto(GStrv) words = g_strsplit(field->value, " ", -1);
    g_autoptr(GPtrArray) items = g_ptr_array_new();
    for (char **word = words; *word != NULL; word++) {
        if (field->kind == FIELD_WORDS)
            strings_add(items, json_string(pool, *word));
        else
            strings_add(items, *word);
    }
    return pool_printf(pool, "[%s]", pool_join(pool, ",", items));
}

static const char *json_value(TextPool *pool, const Field *field)
{
    if (field->value == NULL)
        return "null";
    if (field->kind == FIELD_LITERAL)
        return field->value;
    if (field->kind == FIELD_WORDS || field->kind == FIELD_NUMBERS)
        return json_list(pool, field);
    return json_string(pool, field->value);
}

static void write_json_object(TextPool *pool, const GArray *fields, Sink *sink)
{
    for (guint i = 0; i < fields->len; i++) {
        const Field *field = &g_array_index(fields, Field, i);
        sink_text(sink, i == 0 ? "{" : ",");
        sink_text(sink, pool_printf(pool, "\"%s\":%s", field->key, json_value(pool, field)));
    }
    sink_line(sink, "}");
}

void verdicts_write_json(TextPool *pool, const GArray *rows, Sink *sink)
{
    g_autoptr(TextPool) scratch = pool_new(pool->text_options);
    for (guint i = 0; i < rows->len; i++) {
        g_autoptr(GArray) fields = fields_of(scratch, &g_array_index(rows, Row, i));
        write_json_object(scratch, fields, sink);
        pool_clear(scratch);
    }
}

/* ---- CSV ---- */

static void write_csv_headings(const GArray *fields, Sink *sink)
{
    for (guint i = 0; i < fields->len; i++) {
        sink_text(sink, g_array_index(fields, Field, i).key);
        sink_text(sink, i + 1 < fields->len ? "," : "\r\n");
    }
}

static void write_csv_line(const GArray *fields, Sink *sink)
{
    for (guint i = 0; i < fields->len; i++) {
        const Field *field = &g_array_index(fields, Field, i);
        csv_write_cell(field->value, field->kind == FIELD_NAME, sink);
        sink_text(sink, i + 1 < fields->len ? "," : "\r\n");
    }
}

void verdicts_write_csv(TextPool *pool, const GArray *rows, Sink *sink)
{
    csv_start(sink);

    g_autoptr(TextPool) scratch = pool_new(pool->text_options);
    for (guint i = 0; i < rows->len; i++) {
        g_autoptr(GArray) fields = fields_of(scratch, &g_array_index(rows, Row, i));
        if (i == 0)
            write_csv_headings(fields, sink);
        write_csv_line(fields, sink);
        pool_clear(scratch);
    }
}
