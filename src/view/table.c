#include "view/table.h"

#include "base/text.h"

void table_write(const GPtrArray *cells, const char *alignment, int indent, Sink *sink)
{
    size_t columns = strlen(alignment);
    int *widths = g_new0(int, columns);
    for (guint i = 0; i < cells->len; i++)
        widths[i % columns] = MAX(widths[i % columns], text_width(cells->pdata[i]));

    g_autoptr(GString) line = g_string_new(NULL);
    for (guint i = 0; i < cells->len; i++) {
        size_t column = i % columns;
        int slack = widths[column] - text_width(cells->pdata[i]);
        int before = alignment[column] == 'r' ? slack : 0;
        text_append_padded(line, "", before + (column == 0 ? indent : 2));
        text_append_padded(line, cells->pdata[i], widths[column] - before);
        if (column + 1 == columns) {
            sink_line(sink, g_strchomp(line->str));
            g_string_truncate(line, 0);
        }
    }
    g_free(widths);
}
