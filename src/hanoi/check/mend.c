/* patch and git apply compare bytes, so the diff has the file's own line ends, BOM and last line.
 */
#include "hanoi/check/mend.h"

#include <string.h>

#include "base/text.h"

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

static Lines lines_of(GStrv parts)
{
    int count = (int)g_strv_length(parts);
    bool ends_in_newline = count > 0 && *parts[count - 1] == '\0';
    return (Lines){parts, ends_in_newline ? count - 1 : count};
}

/* The longest common subsequence of each pair of tails. The caller g_frees it. */
static int *common_lengths(Lines old, Lines new)
{
    int width = new.count + 1;
    int *common = g_new0(int, (size_t)(old.count + 1) * (size_t)width);
    for (int i = old.count - 1; i >= 0; i--) {
        for (int j = new.count - 1; j >= 0; j--) {
            if (strcmp(old.lines[i], new.lines[j]) == 0)
                common[i * width + j] = common[(i + 1) * width + j + 1] + 1;
            else
                common[i * width + j] = MAX(common[(i + 1) * width + j], common[i * width + j + 1]);
        }
    }
    return common;
}

static void end_line(Diff *diff, bool is_last)
{
    g_string_append_c(diff->text, '\n');
    if (is_last && diff->lacks_newline)
        g_string_append(diff->text, "\\ No newline at end of file\n");
}

static void add_old_line(Diff *diff, char sign, int index)
{
    g_string_append_printf(diff->text, "%c%s", sign, diff->saved[index]);
    end_line(diff, index == diff->old.count - 1);
}

static void add_new_line(Diff *diff, int index)
{
    bool is_last = index == diff->new.count - 1;
    bool has_bom = index == 0 && g_str_has_prefix(diff->saved[0], "\uFEFF");
    bool has_return = g_str_has_suffix(diff->saved[0], "\r") && !(is_last && diff->lacks_newline);
    g_string_append_printf(diff->text, "+%s%s%s", has_bom ? "\uFEFF" : "", diff->new.lines[index],
                           has_return ? "\r" : "");
    end_line(diff, is_last);
}

/* A line that gains or loses its newline has changed. */
static bool is_kept(const Diff *diff, int old_index, int new_index)
{
    bool was_last = old_index == diff->old.count - 1;
    bool is_last = new_index == diff->new.count - 1;
    return strcmp(diff->old.lines[old_index], diff->new.lines[new_index]) == 0 &&
           (!diff->lacks_newline || was_last == is_last);
}

/* git apply takes a hunk with no context after it for the file's end, and patch wants as much
 * context before as after. More than one line would only be more that could fail to match. */
static void find_hunk(Diff *diff)
{
    diff->old_end = diff->old.count;
    diff->new_end = diff->new.count;
    while (diff->first < MIN(diff->old_end, diff->new_end) &&
           is_kept(diff, diff->first, diff->first))
        diff->first++;
    while (diff->first < MIN(diff->old_end, diff->new_end) &&
           is_kept(diff, diff->old_end - 1, diff->new_end - 1)) {
        diff->old_end--;
        diff->new_end--;
    }

    diff->first = MAX(0, diff->first - 1);
    if (diff->old_end < diff->old.count) {
        diff->old_end++;
        diff->new_end++;
    }
}

static void add_hunk(Diff *diff)
{
    int first = diff->first;
    Lines old = {diff->old.lines + first, diff->old_end - first};
    Lines new = {diff->new.lines + first, diff->new_end - first};
    g_string_append_printf(diff->text, "@@ -%d,%d +%d,%d @@\n", first + 1, old.count, first + 1,
                           new.count);

    int *common = common_lengths(old, new);
    int width = new.count + 1;
    for (int i = 0, j = 0; i < old.count || j < new.count;) {
        bool has_both = i < old.count && j < new.count;
        if (has_both && is_kept(diff, first + i, first + j)) {
            add_old_line(diff, ' ', first + i++);
            j++;
        } else if (j == new.count ||
                   (has_both && common[(i + 1) * width + j] >= common[i * width + j + 1])) {
            add_old_line(diff, '-', first + i++);
        } else {
            add_new_line(diff, first + j++);
        }
    }
    g_free(common);
}

/* A tab ends a name that has spaces. git apply drops a path's first folder, so it is given one. */
static void add_header(GString *text, const char *path)
{
    while (g_str_has_prefix(path, "./"))
        path += strlen("./");
    const char *end = strchr(path, ' ') != NULL ? "\t" : "";
    bool has_folder = strchr(path, '/') != NULL && *path != '/';
    g_string_append_printf(text, "--- %s%s\n+++ %s%s%s\n", path, end, has_folder ? "b/" : "", path,
                           end);
}

/* As UTF-8, but otherwise untouched. NULL if its lines are not those of the text. */
static char *saved_text(const SourceFile *file, int lines)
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
    return lines_of(parts).count == lines ? g_steal_pointer(&text) : NULL;
}

static const char *show_hunk(TextPool *pool, const char *diff)
{
    const char *shown = SAY(pool, MSG_PROGRAM_MEND);
    g_autoptr(GString) hunk = g_string_new(strstr(diff, "\n@@ ") + 1);
    g_string_replace(hunk, "\t", "    ", 0);
    g_string_replace(hunk, "\uFEFF", "", 0);
    g_auto(GStrv) lines = g_strsplit_set(hunk->str, "\r\n", -1);
    for (char **line = lines; *line != NULL; line++) {
        g_autofree char *printable = text_make_printable(*line);
        if (**line != '\0' && **line != '\\')
            shown = with_line(pool, shown, pool_printf(pool, "  %s", printable));
    }
    return shown;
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
    add_header(diff.text, file->label);
    add_hunk(&diff);
    row->mend = pool_keep(pool, g_string_free(diff.text, FALSE));
    if (saved != NULL)
        row->mend_encoding = pool_printf(pool, "%s", file->encoding);
    row->details = with_line(pool, row->details, show_hunk(pool, row->mend));

    /* The hunk's first line is context, unless it is the file's first. */
    if (row->mistake_line == 0)
        row->mistake_line =
            MIN(diff.first + (is_kept(&diff, diff.first, diff.first) ? 2 : 1), diff.old.count);
}
