#include "view/exhibit_parts.h"

#include "base/text.h"

Sink *capture_new(void)
{
    return sink_new_gathering(g_string_new(NULL));
}

void captured_lines(Sink *sink, TextPool *pool, GPtrArray *lines)
{
    sink_flush(sink);
    g_autofree char *text = g_string_free(sink->context, FALSE);
    g_auto(GStrv) parts = g_strsplit(g_strchomp(text), "\n", -1);
    for (char **part = parts; *part != NULL; part++)
        strings_add(lines, pool_printf(pool, "%s", *part));
    g_free(sink);
}

static const char *left_out(TextPool *pool, int count)
{
    return pool_printf(pool, "  %s %s", pool_sign(pool, SIGN_ELLIPSIS),
                       SAY(pool, MSG_EXHIBIT_MORE_LINES, NUMBER("count", count)));
}

void add_window(TextPool *pool, const GPtrArray *all, int focus, int rows, GPtrArray *lines)
{
    int count = (int)all->len;
    int first = window_start(count, rows, focus);
    int end = MIN(count, first + rows);
    for (int i = first; i < end; i++) {
        if (i == first && first > 0 && i != focus)
            strings_add(lines, left_out(pool, first + 1));
        else if (i == end - 1 && end < count && i != focus)
            strings_add(lines, left_out(pool, count - i));
        else
            strings_add(lines, all->pdata[i]);
    }
}

void add_remark(TextPool *pool, const char *text, Room room, GPtrArray *lines)
{
    g_auto(GStrv) wrapped = text_wrap(text, MAX(2, room.columns - 2));
    if (*text == '\0' || (int)(lines->len + g_strv_length(wrapped)) > room.rows)
        return;
    for (char **line = wrapped; *line != NULL; line++)
        strings_add(lines, pool_printf(pool, "  %s", *line));
}

void put_at(GString *line, int column, const char *text)
{
    text_append_padded(line, "", MAX(0, column - text_width(line->str)));
    g_string_append(line, text);
}

int widest_line(const GPtrArray *lines)
{
    int widest = 0;
    for (guint i = 0; i < lines->len; i++)
        widest = MAX(widest, text_width(lines->pdata[i]));
    return widest;
}
