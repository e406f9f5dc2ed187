#include <string.h>

#include "front/text/verdicts.h"
#include "view/moment.h"
#include "view/table.h"

static const Row *row_at(const GArray *rows, guint index)
{
    return &g_array_index(rows, Row, index);
}

/* A file with several runs has a row for each, told apart by its first line. */
static const char *label_of(TextPool *pool, const GArray *rows, guint index)
{
    const Row *row = row_at(rows, index);
    bool has_siblings = (index > 0 && row[-1].file == row->file) ||
                        (index + 1 < rows->len && row[1].file == row->file);
    return has_siblings ? pool_printf(pool, "%s:%s", row->file, pool_count(pool, row->first_line))
                        : row->file;
}

static void write_in_full(TextPool *pool, const GArray *rows, guint index, Sink *sink)
{
    const Row *row = row_at(rows, index);
    const char *verdict = verdict_keyword(row->kind);
    if (row->mistake != NO_MISTAKE)
        verdict = pool_printf(pool, "%s, %s", verdict, mistake_keyword(row->mistake));
    if (row->puzzle != NULL)
        verdict = pool_printf(pool, "%s (%s)", verdict, row->puzzle);
    sink_line(sink, pool_printf(pool, "%s: %s", label_of(pool, rows, index), verdict));

    sink_paragraph(sink, row->message, 2, TEXT_COLUMNS);
    g_auto(GStrv) details = g_strsplit(row->details, "\n", -1);
    for (char **line = details; *line != NULL; line++)
        sink_line(sink, pool_printf(pool, "  %s", *line));
    sink_paragraph(sink, row->notes, 2, TEXT_COLUMNS);
    sink_paragraph(sink, row->reading, 2, TEXT_COLUMNS);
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

        const Count numbers[] = {(Count)row->disks, row->moves, row->first_bad_move};
        strings_add(cells, has_students ? row->student : label_of(pool, rows, i));
        strings_add(cells, verdict_keyword(row->kind));
        for (size_t n = 0; n < G_N_ELEMENTS(numbers); n++)
            strings_add(cells, numbers[n] != 0 ? pool_brief_count(pool, numbers[n]) : "-");
        strings_add(cells, row->mistake != NO_MISTAKE ? mistake_keyword(row->mistake) : "-");
        strings_add(cells, *row->notes != '\0' ? see_note : "");
    }
    table_write(cells, "llrrrll", 0, sink);
}

static const char *tallied_word(const Row *row, bool is_mistake)
{
    return is_mistake ? mistake_keyword(row->mistake) : verdict_keyword(row->kind);
}

static void write_tally(TextPool *pool, const GArray *rows, bool of_mistakes, Sink *sink)
{
    g_autoptr(GPtrArray) cells = g_ptr_array_new();
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < rows->len; i++) {
        const char *word = tallied_word(row_at(rows, i), of_mistakes);
        if (word == NULL || !g_hash_table_add(seen, (void *)word))
            continue;
        Count count = 0;
        for (guint j = i; j < rows->len; j++)
            count += g_strcmp0(word, tallied_word(row_at(rows, j), of_mistakes)) == 0;
        strings_add(cells, pool_count(pool, count));
        strings_add(cells, word);
    }
    if (cells->len > 0)
        sink_line(sink,
                  pool_printf(pool, "\n%s",
                              SAY(pool, of_mistakes ? MSG_TALLY_MISTAKES : MSG_TALLY_VERDICTS)));
    table_write(cells, "rl", 2, sink);
}

/* In a class, the table says all there is to say of right work. */
static bool is_told_in_full(const Row *row, bool is_class)
{
    if (row->kind == VERDICT_SKIPPED)
        return false;
    return !is_class || row->kind != VERDICT_OPTIMAL || *row->notes != '\0';
}

void verdicts_write_text(TextPool *pool, const GArray *rows, Sink *sink)
{
    g_autoptr(TextPool) scratch = pool_new(pool->text_options);
    bool is_class = rows_are_a_class(rows);
    bool has_written = false;
    for (guint i = 0; i < rows->len; i++) {
        if (!is_told_in_full(row_at(rows, i), is_class))
            continue;

        sink_text(sink, has_written ? "\n" : "");
        write_in_full(scratch, rows, i, sink);
        pool_clear(scratch);
        has_written = true;
    }
    if (!is_class)
        return;

    sink_text(sink, has_written ? "\n" : "");
    write_table(scratch, rows, sink);
    write_tally(scratch, rows, false, sink);
    write_tally(scratch, rows, true, sink);
}

/* "hw.c: illegal, move-order", and then its message. */
static bool starts_with_verdict(const GPtrArray *lines)
{
    if (lines->len < 2 || !g_str_has_prefix(lines->pdata[1], "  "))
        return false;

    for (VerdictKind kind = 0; kind < VERDICT_COUNT; kind++) {
        g_autofree char *heading = g_strconcat(": ", verdict_keyword(kind), NULL);
        const char *found = strstr(lines->pdata[0], heading);
        if (found == NULL)
            continue;

        const char *rest = found + strlen(heading);
        if (*rest == '\0' || *rest == ',' || g_str_has_prefix(rest, " ("))
            return true;
    }
    return false;
}

static bool has_heading(const char *line, Message heading, int language)
{
    return strstr(line, message_catalogue[heading][language]) != NULL;
}

bool verdicts_start_with(const GPtrArray *lines)
{
    if (lines->len == 0)
        return false;

    /* The English headings of the table are also keys of JSON and CSV. */
    const char *first = lines->pdata[0];
    for (int language = 0; language < LANGUAGE_COUNT; language++) {
        bool has_names = has_heading(first, MSG_COLUMN_FILE, language) ||
                         has_heading(first, MSG_COLUMN_STUDENT, language);
        if (has_names && has_heading(first, MSG_COLUMN_VERDICT, language))
            return true;
    }
    return strstr(first, "\"needs_review\":") != NULL || starts_with_verdict(lines);
}
