/* The marking report as text: each file in full, and for a class a table and two tallies. */
#include <string.h>

#include "front/text/print.h"
#include "front/text/verdicts.h"

enum { INDENT = 2 };

static const Row *row_at(const GArray *rows, guint index)
{
    return &g_array_index(rows, Row, index);
}

/* A file with several attempts has a row for each, told apart by its first line. */
static const char *label_of(TextPool *pool, const GArray *rows, guint index)
{
    const Row *row = row_at(rows, index);
    bool shares_with_last = index > 0 && row_at(rows, index - 1)->file == row->file;
    bool shares_with_next = index + 1 < rows->len && row_at(rows, index + 1)->file == row->file;
    if (!shares_with_last && !shares_with_next)
        return row->file;

    return pool_printf(pool, "%s:%s", row->file, pool_count(pool, row->first_line));
}

/* ---- One row in full ---- */

/* In a class, the table says all there is to say of right work. */
static bool is_told_in_full(const Row *row, bool is_class)
{
    if (row->kind == VERDICT_SKIPPED)
        return false;
    return !is_class || row->kind != VERDICT_OPTIMAL || *row->notes != '\0';
}

static void write_in_full(TextPool *pool, const Row *row, const char *label, Sink *sink)
{
    const char *verdict = verdict_keyword(row->kind);
    if (row->mistake != NO_MISTAKE)
        verdict = pool_printf(pool, "%s, %s", verdict, mistake_keyword(row->mistake));
    if (row->puzzle != NULL)
        verdict = pool_printf(pool, "%s (%s)", verdict, row->puzzle);
    sink_line(sink, pool_printf(pool, "%s: %s", label, verdict));
    print_indented(pool, row->message, INDENT, sink);

    /* The details are laid out already, and so are not wrapped. */
    g_auto(GStrv) details = g_strsplit(row->details, "\n", -1);
    for (char **line = details; *line != NULL; line++)
        sink_line(sink, pool_printf(pool, "%*s%s", INDENT, "", *line));

    print_indented(pool, row->notes, INDENT, sink);
    print_indented(pool, row->reading, INDENT, sink);
}

/* ---- A class ---- */

static const char *number_or_dash(TextPool *pool, Count number)
{
    return number != 0 ? pool_brief_count(pool, number) : "-";
}

static void write_table(TextPool *pool, const GArray *rows, Sink *sink)
{
    bool has_students = row_at(rows, 0)->student != NULL;
    const Message headings[] = {has_students ? MSG_COLUMN_STUDENT : MSG_COLUMN_FILE,
                                MSG_COLUMN_VERDICT,
                                MSG_TOTAL_DISKS,
                                MSG_TOTAL_MOVES,
                                MSG_COLUMN_BAD_MOVE,
                                MSG_COLUMN_MISTAKE,
                                MSG_NONE};
    g_autoptr(GPtrArray) cells = g_ptr_array_new();
    for (size_t i = 0; i < G_N_ELEMENTS(headings); i++)
        strings_add(cells, SAY(pool, headings[i]));

    const char *see_note = SAY(pool, MSG_CHECK_SEE_NOTE);
    for (guint i = 0; i < rows->len; i++) {
        const Row *row = row_at(rows, i);
        if (row->kind == VERDICT_SKIPPED)
            continue;

        strings_add(cells, has_students ? row->student : label_of(pool, rows, i));
        strings_add(cells, verdict_keyword(row->kind));
        strings_add(cells, number_or_dash(pool, (Count)row->disks));
        strings_add(cells, number_or_dash(pool, row->moves));
        strings_add(cells, number_or_dash(pool, row->first_bad_move));
        strings_add(cells, row->mistake != NO_MISTAKE ? mistake_keyword(row->mistake) : "-");
        strings_add(cells, *row->notes != '\0' ? see_note : "");
    }
    print_table(cells, "llrrrll", 0, sink);
}

static Count count_word(const GPtrArray *words, const char *word)
{
    Count count = 0;
    for (guint i = 0; i < words->len; i++)
        if (strcmp(words->pdata[i], word) == 0)
            count++;
    return count;
}

/* How often each of the words occurs, in the order in which they first do. */
static void write_tally(TextPool *pool, Message heading, const GPtrArray *words, Sink *sink)
{
    if (words->len == 0)
        return;

    g_autoptr(GPtrArray) cells = g_ptr_array_new();
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < words->len; i++) {
        char *word = words->pdata[i];
        if (g_hash_table_contains(seen, word))
            continue;

        g_hash_table_add(seen, word);
        strings_add(cells, pool_count(pool, count_word(words, word)));
        strings_add(cells, word);
    }

    sink_line(sink, "");
    sink_line(sink, SAY(pool, heading));
    print_table(cells, "rl", INDENT, sink);
}

static void write_tallies(TextPool *pool, const GArray *rows, Sink *sink)
{
    g_autoptr(GPtrArray) verdicts = g_ptr_array_new();
    g_autoptr(GPtrArray) mistakes = g_ptr_array_new();
    for (guint i = 0; i < rows->len; i++) {
        const Row *row = row_at(rows, i);
        strings_add(verdicts, verdict_keyword(row->kind));
        if (row->mistake != NO_MISTAKE)
            strings_add(mistakes, mistake_keyword(row->mistake));
    }

    write_tally(pool, MSG_TALLY_VERDICTS, verdicts, sink);
    write_tally(pool, MSG_TALLY_MISTAKES, mistakes, sink);
}

const char *verdicts_summary(TextPool *pool, const GArray *rows)
{
    int passed = 0;
    int failed = 0;
    int undecided = 0;
    int flagged = 0;
    for (guint i = 0; i < rows->len; i++) {
        const Row *row = row_at(rows, i);
        if (verdict_passes(row->kind))
            passed++;
        else if (verdict_fails(row->kind))
            failed++;
        else if (row->kind != VERDICT_SKIPPED)
            undecided++;

        if (row->is_flagged)
            flagged++;
    }

    return SAY(pool, MSG_CLASS_SUMMARY, NUMBER("passed", passed), NUMBER("failed", failed),
               NUMBER("undecided", undecided), NUMBER("flagged", flagged));
}

void verdicts_write_text(TextPool *pool, const GArray *rows, Sink *sink)
{
    g_autoptr(TextPool) scratch = pool_new(pool->text_options);
    bool is_class = rows_are_a_class(rows);
    const char *gap = ""; /* a blank line, once anything has been written */

    for (guint i = 0; i < rows->len; i++) {
        const Row *row = row_at(rows, i);
        if (!is_told_in_full(row, is_class))
            continue;

        sink_text(sink, gap);
        write_in_full(scratch, row, label_of(scratch, rows, i), sink);
        pool_clear(scratch);
        gap = "\n";
    }

    if (is_class) {
        sink_text(sink, gap);
        write_table(scratch, rows, sink);
        write_tallies(scratch, rows, sink);
    }
}
