/* JSON and CSV, which have the same fields. */
#include "front/text/verdicts.h"
#include "view/json.h"

typedef struct {
    const char *key;
    const char *value;                                /* NULL if it does not apply */
    enum { STRING, NAME, BARE, WORDS, NUMBERS } kind; /* spaces part the items of the last two */
} Datum;

enum { FIELD_COUNT = 22 };

typedef struct {
    Datum fields[FIELD_COUNT];
} Data;

static const char *if_any(TextPool *pool, Count number)
{
    return number != 0 ? pool_count(pool, number) : NULL;
}

static const char *sizes_of(TextPool *pool, uint64_t sizes)
{
    g_autoptr(GPtrArray) numbers = g_ptr_array_new();
    for (int disks = 1; disks <= HANOI_MAX_DISKS; disks++)
        if (sizes >> (disks - 1) & 1)
            strings_add(numbers, pool_printf(pool, "%d", disks));
    return pool_join(pool, " ", numbers);
}

/* The student comes first, and is left out where there is none. */
static int first_field(const Row *row)
{
    return row->student != NULL ? 0 : 1;
}

static Data data_of(TextPool *pool, const Row *row)
{
    char *assumed =
        g_strconcat(row->assumes_disks ? "disks " : "", row->assumes_from ? "from " : "",
                    row->assumes_to ? "to" : "", NULL);
    return (Data){{
        {"student", row->student, NAME},
        {"file", row->file, NAME},
        {"verdict", verdict_keyword(row->kind), STRING},
        {"disks", if_any(pool, (Count)row->disks), BARE},
        {"moves", if_any(pool, row->moves), STRING},
        {"first_bad_move", if_any(pool, row->first_bad_move), STRING},
        {"line", if_any(pool, row->line), BARE},
        {"mistake", mistake_keyword(row->mistake), STRING},
        {"assumed", pool_keep(pool, g_strchomp(assumed)), WORDS},
        {"message", pool_then(pool, row->message, row->notes), STRING},
        {"from", row->from, STRING},
        {"to", row->to, STRING},
        {"excess", if_any(pool, row->excess), STRING},
        {"first_wasted_move", if_any(pool, row->first_wasted_move), STRING},
        {"first_line", if_any(pool, row->first_line), BARE},
        {"flagged", row->is_flagged ? "true" : "false", BARE},
        {"reading", row->reading, STRING},
        {"function", row->function, STRING},
        {"mistake_line", if_any(pool, (Count)row->mistake_line), BARE},
        {"mend", row->mend, STRING},
        {"ran", row->ran ? "true" : "false", BARE},
        {"sizes_run", sizes_of(pool, row->sizes_run), NUMBERS},
    }};
}

static const char *json_value(TextPool *pool, Datum datum)
{
    if (datum.value == NULL)
        return "null";
    if (datum.kind == BARE)
        return datum.value;
    if (datum.kind == STRING || datum.kind == NAME)
        return json_string(pool, datum.value);

    g_autoptr(GString) items = g_string_new(datum.value);
    const char *quote = datum.kind == WORDS && items->len > 0 ? "\"" : "";
    g_string_replace(items, " ", pool_printf(pool, "%s,%s", quote, quote), 0);
    return pool_printf(pool, "[%s%s%s]", quote, items->str, quote);
}

void verdicts_write_json(TextPool *pool, const GArray *rows, Sink *sink)
{
    g_autoptr(TextPool) scratch = pool_new(pool->text_options);
    for (guint i = 0; i < rows->len; i++) {
        const Row *row = &g_array_index(rows, Row, i);
        Data data = data_of(scratch, row);
        for (int field = first_field(row); field < FIELD_COUNT; field++) {
            Datum datum = data.fields[field];
            sink_text(sink, field == first_field(row) ? "{" : ",");
            sink_text(sink,
                      pool_printf(scratch, "\"%s\":%s", datum.key, json_value(scratch, datum)));
        }
        sink_line(sink, "}");
        pool_clear(scratch);
    }
}

/* A spreadsheet runs a cell that starts with one of these signs. It also takes a name such as 007,
 * 1e5 or 3-2 for a number or a date. */
static bool would_not_stay_text(const char *text, bool is_name)
{
    char first = text[strspn(text, " ")];
    if (first != '\0' && strchr("=+-@", first) != NULL)
        return true;
    return is_name && g_ascii_isdigit(first) && text[strspn(text, "0123456789 .,:/-+eE%")] == '\0';
}

static void write_cell(const char *text, bool is_name, bool is_last, Sink *sink)
{
    g_autoptr(GString) cell = g_string_new(text);
    if (would_not_stay_text(cell->str, is_name))
        g_string_prepend_c(cell, '\'');

    const char *quote = strpbrk(cell->str, ",;\" \r\n") != NULL ? "\"" : "";
    g_string_replace(cell, "\"", "\"\"", 0);
    sink_text(sink, quote);
    sink_text(sink, cell->str);
    sink_text(sink, quote);
    sink_text(sink, is_last ? "\r\n" : ",");
}

void verdicts_write_csv(TextPool *pool, const GArray *rows, Sink *sink)
{
    g_autoptr(TextPool) scratch = pool_new(pool->text_options);
    sink_text(sink, "\uFEFF"); /* without which Excel garbles Chinese */

    for (guint i = 0; i < rows->len; i++) {
        const Row *row = &g_array_index(rows, Row, i);
        Data data = data_of(scratch, row);
        for (int field = first_field(row); i == 0 && field < FIELD_COUNT; field++)
            write_cell(data.fields[field].key, false, field + 1 == FIELD_COUNT, sink);

        for (int field = first_field(row); field < FIELD_COUNT; field++) {
            Datum datum = data.fields[field];
            write_cell(datum.value, datum.kind == NAME, field + 1 == FIELD_COUNT, sink);
        }
        pool_clear(scratch);
    }
}
