#include <string.h>

#include "export/moment.h"
#include "export/table.h"
#include "export/verdicts.h"

static const Row *row_at(const GArray *rows, guint index)
{
    return &g_array_index(rows, Row, index);
}

/* A file with several runs has a row for each, told apart by its first line. */
static const char *label_of(Voice *voice, const GArray *rows, guint index)
{
    const Row *row = row_at(rows, index);
    bool has_siblings = (index > 0 && row[-1].file == row->file) ||
                        (index + 1 < rows->len && row[1].file == row->file);
    return has_siblings
               ? voice_printf(voice, "%s:%s", row->file, voice_count(voice, row->first_line))
               : row->file;
}

static void write_in_full(Voice *voice, const GArray *rows, guint index, Sink *sink)
{
    const Row *row = row_at(rows, index);
    const char *verdict = verdict_keyword(row->kind);
    if (row->mistake != NO_MISTAKE)
        verdict = voice_printf(voice, "%s, %s", verdict, mistake_keyword(row->mistake));
    if (row->puzzle != NULL)
        verdict = voice_printf(voice, "%s (%s)", verdict, row->puzzle);
    sink_line(sink, voice_printf(voice, "%s: %s", label_of(voice, rows, index), verdict));

    sink_paragraph(sink, row->message, 2, TEXT_COLUMNS);
    g_auto(GStrv) details = g_strsplit(row->details, "\n", -1);
    for (char **line = details; *line != NULL; line++)
        sink_line(sink, voice_printf(voice, "  %s", *line));
    sink_paragraph(sink, row->notes, 2, TEXT_COLUMNS);
    sink_paragraph(sink, row->reading, 2, TEXT_COLUMNS);
}

static void write_table(Voice *voice, const GArray *rows, Sink *sink)
{
    static const Message headings[] = {MSG_COLUMN_FILE, MSG_COLUMN_VERDICT,  MSG_TOTAL_DISKS,
                                       MSG_TOTAL_MOVES, MSG_COLUMN_BAD_MOVE, MSG_COLUMN_MISTAKE,
                                       MSG_NONE};
    g_autoptr(GPtrArray) cells = g_ptr_array_new();
    for (size_t i = 0; i < G_N_ELEMENTS(headings); i++)
        strings_add(cells, SAY(voice, headings[i]));
    for (guint i = 0; i < rows->len; i++) {
        const Row *row = row_at(rows, i);
        const Count numbers[] = {(Count)row->disks, row->moves, row->first_bad_move};
        strings_add(cells, label_of(voice, rows, i));
        strings_add(cells, verdict_keyword(row->kind));
        for (size_t n = 0; n < G_N_ELEMENTS(numbers); n++)
            strings_add(cells, numbers[n] != 0 ? voice_brief_count(voice, numbers[n]) : "-");
        strings_add(cells, row->mistake != NO_MISTAKE ? mistake_keyword(row->mistake) : "-");
        strings_add(cells, *row->notes != '\0' ? SAY(voice, MSG_CHECK_SEE_NOTE) : "");
    }
    table_write(cells, "llrrrll", 0, sink);
}

static const char *tallied_word(const Row *row, bool is_mistake)
{
    return is_mistake ? mistake_keyword(row->mistake) : verdict_keyword(row->kind);
}

static void write_tally(Voice *voice, const GArray *rows, bool of_mistakes, Sink *sink)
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
        strings_add(cells, voice_count(voice, count));
        strings_add(cells, word);
    }
    if (cells->len > 0)
        sink_line(sink,
                  voice_printf(voice, "\n%s",
                               SAY(voice, of_mistakes ? MSG_TALLY_MISTAKES : MSG_TALLY_VERDICTS)));
    table_write(cells, "rl", 2, sink);
}

void verdicts_write_text(Voice *voice, const GArray *rows, Sink *sink)
{
    bool is_class = row_at(rows, 0)->file != row_at(rows, rows->len - 1)->file;
    for (guint i = 0; i < rows->len; i++) {
        const Row *row = row_at(rows, i);
        if (is_class && row->kind == VERDICT_OPTIMAL && *row->notes == '\0')
            continue;
        write_in_full(voice, rows, i, sink);
        sink_text(sink, is_class || i + 1 < rows->len ? "\n" : "");
    }
    if (!is_class)
        return;
    write_table(voice, rows, sink);
    write_tally(voice, rows, false, sink);
    write_tally(voice, rows, true, sink);
}

bool verdicts_start_with(const char *line)
{
    for (VerdictKind kind = 0; kind < VERDICT_COUNT; kind++) {
        g_autofree char *heading = g_strdup_printf(": %s($|,| \\()", verdict_keyword(kind));
        if (g_regex_match_simple(heading, line, 0, 0))
            return true;
    }

    /* The English headings of the table are also the first keys of JSON and CSV. */
    for (int language = 0; language < LANGUAGE_COUNT; language++)
        if (strstr(line, message_catalogue[MSG_COLUMN_FILE][language]) != NULL &&
            strstr(line, message_catalogue[MSG_COLUMN_VERDICT][language]) != NULL)
            return true;
    return false;
}
