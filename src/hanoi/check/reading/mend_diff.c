/*
 * Writes a mend as a unified diff with one hunk. patch and git apply compare bytes, so the diff has
 * the file's own line ends, byte order mark and last line.
 */
#include "hanoi/check/reading/mend_diff.h"

#include <string.h>

#include "base/text.h"
#include "hanoi/check/wording.h"

#define BYTE_ORDER_MARK "\uFEFF"

typedef struct {
    char **lines; /* without their ends */
    int count;
} Lines;

typedef struct {
    GString *text;
    Lines old, new;
    char **saved;                /* the old lines as in the file, with any \r */
    bool lacks_newline;          /* at the end of the file */
    int first, old_end, new_end; /* the lines in the hunk, from 0 */
} Diff;

/* parts is a text that was split at each \n. */
static Lines lines_of(GStrv parts)
{
    int count = (int)g_strv_length(parts);
    bool ends_in_newline = count > 0 && *parts[count - 1] == '\0';
    return (Lines){parts, ends_in_newline ? count - 1 : count};
}

/* ---- Finding what has changed ---- */

/* A line that gains or loses its newline has changed. */
static bool is_kept(const Diff *diff, int old_index, int new_index)
{
    bool was_last = old_index == diff->old.count - 1;
    bool is_last = new_index == diff->new.count - 1;
    if (diff->lacks_newline && was_last != is_last)
        return false;

    return strcmp(diff->old.lines[old_index], diff->new.lines[new_index]) == 0;
}

static bool hunk_has_both_sides(const Diff *diff)
{
    return diff->first < diff->old_end && diff->first < diff->new_end;
}

static void find_hunk(Diff *diff)
{
    diff->first = 0;
    diff->old_end = diff->old.count;
    diff->new_end = diff->new.count;

    while (hunk_has_both_sides(diff) && is_kept(diff, diff->first, diff->first))
        diff->first++;
    while (hunk_has_both_sides(diff) && is_kept(diff, diff->old_end - 1, diff->new_end - 1)) {
        diff->old_end--;
        diff->new_end--;
    }

    /* git apply takes a hunk with no context after it for the file's end, and patch wants as much
     * context before as after. More than one line would only be more that could fail to match. */
    if (diff->first > 0)
        diff->first--;
    if (diff->old_end < diff->old.count) {
        diff->old_end++;
        diff->new_end++;
    }
}

/* A table, for g_free, with a row of new.count + 1 cells for each old line and one more. Cell j of
 * row i has the length of the longest common subsequence of the lines from old i and new j on. */
static int *common_lengths(Lines old, Lines new)
{
    size_t width = (size_t) new.count + 1;
    int *table = g_new0(int, ((size_t)old.count + 1) * width);

    for (int i = old.count - 1; i >= 0; i--) {
        int *row = table + (size_t)i * width;
        const int *next_row = row + width;
        for (int j = new.count - 1; j >= 0; j--) {
            if (strcmp(old.lines[i], new.lines[j]) == 0)
                row[j] = next_row[j + 1] + 1;
            else
                row[j] = MAX(next_row[j], row[j + 1]);
        }
    }
    return table;
}

/* ---- Writing it ---- */

static void end_line(Diff *diff, bool is_last)
{
    g_string_append_c(diff->text, '\n');
    if (is_last && diff->lacks_newline)
        g_string_append(diff->text, "\\ No newline at end of file\n");
}

static void write_old_line(Diff *diff, char sign, int index)
{
    g_string_append_printf(diff->text, "%c%s", sign, diff->saved[index]);
    end_line(diff, index == diff->old.count - 1);
}

/* The file's first line shows which marks a new line needs. */
static void write_new_line(Diff *diff, int index)
{
    bool is_last = index == diff->new.count - 1;
    bool has_line_end = !is_last || !diff->lacks_newline;

    g_string_append_c(diff->text, '+');
    if (index == 0 && g_str_has_prefix(diff->saved[0], BYTE_ORDER_MARK))
        g_string_append(diff->text, BYTE_ORDER_MARK);
    g_string_append(diff->text, diff->new.lines[index]);
    if (has_line_end && g_str_has_suffix(diff->saved[0], "\r"))
        g_string_append_c(diff->text, '\r');
    end_line(diff, is_last);
}

static void write_hunk(Diff *diff)
{
    int first = diff->first;
    Lines old = {diff->old.lines + first, diff->old_end - first};
    Lines new = {diff->new.lines + first, diff->new_end - first};
    g_string_append_printf(diff->text, "@@ -%d,%d +%d,%d @@\n", first + 1, old.count, first + 1,
                           new.count);

    int *common = common_lengths(old, new);
    int width = new.count + 1;
    int i = 0;
    int j = 0;
    while (i < old.count && j < new.count) {
        int common_without_old = common[(i + 1) * width + j];
        int common_without_new = common[i * width + j + 1];

        if (is_kept(diff, first + i, first + j)) {
            write_old_line(diff, ' ', first + i);
            i++;
            j++;
        } else if (common_without_old >= common_without_new) {
            write_old_line(diff, '-', first + i);
            i++;
        } else {
            write_new_line(diff, first + j);
            j++;
        }
    }
    g_free(common);

    for (; i < old.count; i++)
        write_old_line(diff, '-', first + i);
    for (; j < new.count; j++)
        write_new_line(diff, first + j);
}

static void write_header(Diff *diff, const char *path)
{
    while (g_str_has_prefix(path, "./"))
        path += strlen("./");

    /* A tab ends a name that has spaces. git apply drops a first folder, so it is given one. */
    const char *end = strchr(path, ' ') != NULL ? "\t" : "";
    bool has_folder = strchr(path, '/') != NULL && *path != '/';
    g_string_append_printf(diff->text, "--- %s%s\n", path, end);
    g_string_append_printf(diff->text, "+++ %s%s%s\n", has_folder ? "b/" : "", path, end);
}

/* As UTF-8, but otherwise untouched. NULL if it has not as many lines as the text that was read. */
static char *saved_text(const SourceFile *file, int line_count)
{
    if (file->saved == NULL || file->encoding == NULL || g_str_has_prefix(file->encoding, "UTF-16"))
        return NULL;

    gsize length = 0;
    const char *bytes = g_bytes_get_data(file->saved, &length);
    g_autofree char *text =
        g_convert(bytes, (gssize)length, "UTF-8", file->encoding, NULL, NULL, NULL);
    if (text == NULL)
        return NULL;

    g_auto(GStrv) parts = g_strsplit(text, "\n", -1);
    if (lines_of(parts).count != line_count)
        return NULL;
    return g_steal_pointer(&text);
}

/* ---- In the report ---- */

/* The hunk, without what only patch needs. */
static const char *show_hunk(TextPool *pool, const char *diff)
{
    g_autoptr(GString) hunk = g_string_new(strstr(diff, "\n@@ ") + 1);
    g_string_replace(hunk, "\t", "    ", 0);
    g_string_replace(hunk, BYTE_ORDER_MARK, "", 0);

    const char *shown = SAY(pool, MSG_PROGRAM_MEND);
    g_auto(GStrv) lines = g_strsplit_set(hunk->str, "\r\n", -1);
    for (char **line = lines; *line != NULL; line++) {
        if (**line == '\0' || **line == '\\')
            continue;

        g_autofree char *printable = text_make_printable(*line);
        join_line(pool, &shown, pool_printf(pool, "  %s", printable));
    }
    return shown;
}

/* From 1. The hunk's first line is context, unless the change is to the file's first. */
static int first_changed_line(const Diff *diff)
{
    int line = diff->first + 1;
    if (is_kept(diff, diff->first, diff->first))
        line++;
    return MIN(line, diff->old.count);
}

void row_add_mend(TextPool *pool, Row *row, const SourceFile *file, const char *mended)
{
    g_auto(GStrv) old = g_strsplit(file->text, "\n", -1);
    g_auto(GStrv) new = g_strsplit(mended, "\n", -1);
    Diff diff = {.text = g_string_new(NULL), .old = lines_of(old), .new = lines_of(new)};

    g_autofree char *saved = saved_text(file, diff.old.count);
    const char *original = saved != NULL ? saved : file->text;
    g_auto(GStrv) saved_lines = g_strsplit(original, "\n", -1);
    diff.saved = saved_lines;
    diff.lacks_newline = !g_str_has_suffix(original, "\n");

    find_hunk(&diff);
    write_header(&diff, file->label);
    write_hunk(&diff);

    row->mend = pool_keep(pool, g_string_free(diff.text, FALSE));
    if (saved != NULL)
        row->mend_encoding = pool_printf(pool, "%s", file->encoding);
    if (row->mistake_line == 0)
        row->mistake_line = first_changed_line(&diff);
    join_line(pool, &row->details, show_hunk(pool, row->mend));
}
