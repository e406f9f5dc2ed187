/* The usual ways to fill lines: with a paragraph, a table, or a window on other lines. */
#include "view/lines.h"

#include <string.h>

#include "base/text.h"

enum { REMARK_INDENT = 2, COLUMN_GAP = 2 };

static void free_lines(void *data)
{
    Lines *lines = data;
    g_ptr_array_unref(lines->rows);
    g_free(lines);
}

Lines *lines_new(TextPool *pool)
{
    Lines *lines = pool_adopt(pool, g_new(Lines, 1), free_lines);
    *lines = (Lines){pool, g_ptr_array_new()};
    return lines;
}

int lines_width(const Lines *lines)
{
    int widest = 0;
    for (int i = 0; i < lines_count(lines); i++)
        widest = MAX(widest, text_width(styled_plain(lines_at(lines, i))));
    return widest;
}

void lines_append(Lines *lines, StyledText *line)
{
    g_ptr_array_add(lines->rows, line);
}

void lines_append_all(Lines *lines, const Lines *more)
{
    g_ptr_array_extend(lines->rows, more->rows, NULL, NULL);
}

StyledText *lines_add(Lines *lines, const char *text)
{
    StyledText *line = styled_new(lines->pool, text);
    lines_append(lines, line);
    return line;
}

void lines_set_count(Lines *lines, int count)
{
    while (lines_count(lines) < count)
        lines_add(lines, "");
    g_ptr_array_set_size(lines->rows, MAX(0, count));
}

void lines_add_wrapped(Lines *lines, const char *text, int indent, int width)
{
    StyledText *whole = styled_new(lines->pool, text);
    const char *next = text;
    while (*next != '\0') {
        size_t start = (size_t)(next - text);
        size_t length = text_take_line(&next, width);

        StyledText *line = lines_add(lines, "");
        styled_add_spaces(line, indent);
        styled_append(line, styled_slice(whole, start, length));
    }
}

void lines_add_remark(Lines *lines, const char *text, Room room)
{
    enum { NARROWEST = 2 };
    Lines *remark = lines_new(lines->pool);
    lines_add_wrapped(remark, text, REMARK_INDENT, MAX(NARROWEST, room.columns - REMARK_INDENT));

    if (lines_count(lines) + lines_count(remark) <= room.rows)
        lines_append_all(lines, remark);
}

void lines_add_omission(Lines *lines, const char *text)
{
    TextPool *pool = lines->pool;
    lines_add(lines, CONCAT(pool, "  ", pool_sign(pool, SIGN_ELLIPSIS), " ", text));
}

void lines_add_window(Lines *lines, const Lines *all, int focus, int rows)
{
    int count = lines_count(all);
    int first = window_start(count, rows, focus);
    int end = MIN(count, first + rows);

    for (int i = first; i < end; i++) {
        /* A note takes the place of a line at the edge, and counts that line too. */
        int hidden = 0;
        if (i == first && first > 0)
            hidden = first + 1;
        else if (i == end - 1 && end < count)
            hidden = count - i;

        if (hidden > 0 && i != focus)
            lines_add_omission(lines,
                               SAY(lines->pool, MSG_EXHIBIT_MORE_LINES, NUMBER("count", hidden)));
        else
            lines_append(lines, lines_at(all, i));
    }
}

void lines_add_table(Lines *lines, const GPtrArray *cells, const char *alignment, int indent)
{
    size_t columns = strlen(alignment);
    g_autofree int *widths = g_new0(int, columns);
    for (guint i = 0; i < cells->len; i++)
        widths[i % columns] = MAX(widths[i % columns], text_width(cells->pdata[i]));

    for (size_t first = 0; first < cells->len; first += columns) {
        StyledText *line = lines_add(lines, "");
        int left = indent;
        for (size_t column = 0; column < columns; column++) {
            const char *cell = cells->pdata[first + column];
            int spare = widths[column] - text_width(cell);
            styled_add_at(line, alignment[column] == 'r' ? left + spare : left, cell);
            left += widths[column] + COLUMN_GAP;
        }
        styled_trim(line);
    }
}
