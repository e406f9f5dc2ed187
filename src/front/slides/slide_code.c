#include <math.h>

#include "base/text.h"
#include "front/slides/slide_panes.h"
#include "view/panes/code_window.h"

#define PITCH 1.17

enum { MARK_CELLS = 2, MOST_LINES_MEASURED = 60 };

static int margin_cells(const Trace *trace)
{
    return MARK_CELLS + g_snprintf(NULL, 0, "%d", trace->listing_lines) + 1;
}

Size slide_code_size(const Trace *trace)
{
    int lines = CLAMP(trace->last_line + 1 - trace->first_line, 1, MOST_LINES_MEASURED);
    int cells = 0;
    for (int i = 0; i < lines && trace->first_line + i <= trace->listing_lines; i++)
        cells = MAX(cells, text_width(trace->listing[trace->first_line + i - 1]));
    return (Size){(int)ceil((margin_cells(trace) + cells + 0.5) * MONO_WIDTH * LEAST_PANE_TYPE),
                  (int)ceil(lines * PITCH * LEAST_PANE_TYPE)};
}

static void draw_row(Brush *brush, const Moment *moment, CodeRow row, Rect place)
{
    bool is_here = row.line != LINES_LEFT_OUT && row.line == moment_line(moment);
    Type type = {place.height / PITCH, .bold = is_here};
    int margin = margin_cells(moment->cursor->trace);
    double cell = MONO_WIDTH * type.size;
    double y = rect_middle(place).y;
    if (is_here)
        brush_box(brush, place, (Paint){.fill = SLIDE_SHADE});
    if (row.is_first) {
        brush_text(brush, moment_line_mark(moment, row.line), (Type){.size = type.size},
                   (Point){place.x + 2, y}, FLUSH_LEFT);
        brush_text(brush, pool_printf(moment->narrator.pool, "%d", row.line),
                   (Type){type.size, .mono = true, .grey = QUIET_GREY},
                   (Point){place.x + (margin - 1) * cell, y}, FLUSH_RIGHT);
    }
    brush_cells(brush, styled_new(moment_pool(moment), row.text), type,
                (Point){place.x + margin * cell, y});
}

static Room cells_in(const Trace *trace, Rect room, double size)
{
    return (Room){MAX(8, (int)(room.width / (MONO_WIDTH * size)) - margin_cells(trace)),
                  (int)(room.height / (PITCH * size) + 0.01)};
}

/* Whether all that is worth printing fits, with at most one line broken. */
static bool fits_nearly_unbroken(const Moment *moment, Room room)
{
    const Trace *trace = moment->cursor->trace;
    int most = MIN(room.rows, trace->last_line - trace->first_line + 2);
    int rows = 0;
    for (int line = trace->first_line; line <= trace->last_line && rows <= most; line++)
        rows += code_line_height(moment, line, room.columns);
    return rows <= most;
}

/* Larger type is worth one broken line, which is usually the function's heading. */
static double size_for(const Moment *moment, Rect room)
{
    const Trace *trace = moment->cursor->trace;
    Size least = slide_code_size(trace);
    double scale = fmin(room.width / least.width, room.height / least.height);
    double unbroken = CLAMP(floor(scale * LEAST_PANE_TYPE), LEAST_PANE_TYPE, LARGEST_PANE_TYPE);
    for (int size = (int)SENTENCE_TYPE + 1; size > unbroken + 2; size--)
        if (fits_nearly_unbroken(moment, cells_in(trace, room, size)))
            return size;
    return unbroken;
}

const char *slide_code(Brush *brush, const SlideView *view, Rect room)
{
    const Moment *moment = &view->moment;
    const Trace *trace = moment->cursor->trace;
    double size = size_for(moment, room);
    g_autoptr(GArray) rows = code_window(moment, cells_in(trace, room, size), CODE_ON_SLIDE);
    int lines = 0;
    for (guint i = 0; i < rows->len; i++) {
        CodeRow row = g_array_index(rows, CodeRow, i);
        draw_row(brush, moment, row, rect_take_top(&room, PITCH * size));
        lines += row.is_first;
    }
    if (lines == 0 || lines == trace->listing_lines)
        return "";
    return SAY(moment->narrator.pool, MSG_SLIDE_LINES,
               NUMBER("first", g_array_index(rows, CodeRow, 0).line),
               NUMBER("last", g_array_index(rows, CodeRow, rows->len - 1).line),
               NUMBER("count", trace->listing_lines));
}
