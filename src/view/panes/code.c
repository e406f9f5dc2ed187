/* The code pane: the listing, with a mark at the running line and at each line that waits. */
#include <string.h>

#include "view/panes/code_window.h"
#include "view/panes/pane.h"

static void write_code(const Moment *moment, Room room, Lines *lines)
{
    TextPool *pool = moment_pool(moment);
    int digits = g_snprintf(NULL, 0, "%d", moment_trace(moment)->listing_lines);
    int margin = (int)strlen("> ") + digits + (int)strlen(" ");
    room.columns -= margin;

    g_autoptr(GArray) rows = code_window(moment, room, CODE_ON_SCREEN);
    for (guint i = 0; i < rows->len; i++) {
        CodeRow row = g_array_index(rows, CodeRow, i);
        StyledText *line = lines_add(lines, "");
        if (row.is_first) {
            const char *mark = moment_line_mark(moment, row.line);
            styled_add(line, pool_printf(pool, "%s %*d", mark, digits, row.line));
        }
        styled_add_at(line, margin, row.text);

        if (row.line != LINES_LEFT_OUT && row.line == moment_line(moment))
            styled_set_meaning(line, MEANS_RUNNING_LINE);
    }
}

const Pane code_pane = {
    .name = "code",
    .title = MSG_PANE_CODE,
    .is_usual = true,
    .shows_code = true,
    .write = write_code,
    .narrowest = 52,
    .can_scroll = true,
    .picture = &code_picture,
};
