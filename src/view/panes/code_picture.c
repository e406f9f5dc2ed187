/* The code pane as a picture: numbered lines on a card, with the running one shaded. */
#include <math.h>

#include "base/text.h"
#include "view/panes/code_window.h"
#include "view/panes/picture.h"
#include "view/scene/cell_text.h"

enum { MARK_CELLS = 2, FEWEST_COLUMNS = 8, MOST_LINES_MEASURED = 60 };

static const double PADDING = 6;          /* above and below the lines */
static const double NARROWEST_CARD = 520; /* so that the cards of short programs are alike */
static const double ROOMY_PITCH = 1.5;    /* in ems */

/* Before each line come its mark, its number and a space. */
static int margin_cells(const Trace *trace)
{
    int digits = g_snprintf(NULL, 0, "%d", trace->listing_lines);
    return MARK_CELLS + digits + 1;
}

static Room cells_for_code(const Trace *trace, Size room, double font_size)
{
    Room cells = cells_within(room, font_size);
    cells.columns = MAX(FEWEST_COLUMNS, cells.columns - margin_cells(trace));
    return cells;
}

/* The last of the lines that are worth printing, or of as many as any room could hold. */
static int last_measured_line(const Trace *trace)
{
    int last = MIN(trace->last_line, trace->listing_lines);
    return MIN(last, trace->first_line + MOST_LINES_MEASURED - 1);
}

/* What the code needs in its smallest font, if no line is to be broken or left out. */
static Size unbroken_size(const Trace *trace)
{
    int last = last_measured_line(trace);
    int widest = 0;
    for (int line = trace->first_line; line <= last; line++)
        widest = MAX(widest, text_width(trace->listing[line - 1]));

    double columns = margin_cells(trace) + widest + 0.5;
    int rows = MAX(1, last + 1 - trace->first_line);
    return (Size){ceil(columns * MONO_CELL_WIDTH * SMALLEST_PANE_FONT),
                  ceil(rows * MONO_CELL_HEIGHT * SMALLEST_PANE_FONT)};
}

static int rows_when_broken(const Moment *moment, int columns)
{
    const Trace *trace = moment_trace(moment);
    int rows = 0;
    for (int line = trace->first_line; line <= last_measured_line(trace); line++)
        rows += code_line_height(moment, line, columns);
    return rows;
}

/* A much larger font is worth one broken line, which is usually the function's heading. */
static double choose_font_size(const Moment *moment, Size room)
{
    enum { LARGEST_WITH_A_BREAK = 19, LEAST_GAIN = 2 };
    const Trace *trace = moment_trace(moment);

    Size least = unbroken_size(trace);
    double scale = fmin(room.width / least.width, room.height / least.height);
    double unbroken =
        CLAMP(floor(scale * SMALLEST_PANE_FONT), SMALLEST_PANE_FONT, LARGEST_PANE_FONT);

    int lines = trace->last_line + 1 - trace->first_line;
    for (int size = LARGEST_WITH_A_BREAK; size >= unbroken + LEAST_GAIN; size--) {
        Room cells = cells_for_code(trace, room, size);
        if (rows_when_broken(moment, cells.columns) <= MIN(cells.rows, lines + 1))
            return size;
    }
    return unbroken;
}

static void draw_row(Scene *scene, const Moment *moment, CodeRow row, double font_size, Rect rect)
{
    const double mark_inset = 4;
    TextPool *pool = moment_pool(moment);
    double cell = MONO_CELL_WIDTH * font_size;
    double left = rect.x + margin_cells(moment_trace(moment)) * cell;
    double y = rect_middle(rect).y;

    bool is_running = row.line != LINES_LEFT_OUT && row.line == moment_line(moment);
    if (is_running)
        scene_box(scene, rect, (Paint){.fill = COLOUR_MARKED});

    if (row.is_first) {
        Font number_font = {fmax(SMALLEST_LABEL_FONT, floor(0.8 * font_size)), .mono = true,
                            .colour = COLOUR_DARK};
        scene_text(scene, moment_line_mark(moment, row.line), (Font){.size = font_size},
                   (Point){rect.x + mark_inset, y}, ANCHOR_LEFT);
        scene_text(scene, pool_printf(pool, "%d", row.line), number_font, (Point){left - cell, y},
                   ANCHOR_RIGHT);
    }

    Font font = {.size = font_size};
    scene_cell_line(scene, styled_new(pool, row.text), font, (Point){left, y});
}

static const char *draw_code(const Moment *moment, Rect room, Scene *scene)
{
    const Trace *trace = moment_trace(moment);
    Rect card = room;
    room = rect_inset(room, 0, PADDING);
    double font_size = choose_font_size(moment, rect_size(room));
    Room cells = cells_for_code(trace, rect_size(room), font_size);
    g_autoptr(GArray) rows = code_window(moment, cells, CODE_ON_SLIDE);

    int most_rows = MAX((int)rows->len, MIN(cells.rows, rows_when_broken(moment, cells.columns)));
    double pitch = fmin(ROOMY_PITCH * font_size, room.height / MAX(1, most_rows));
    double needed = unbroken_size(trace).width * font_size / SMALLEST_PANE_FONT + PADDING;
    room.width = fmin(room.width, fmax(NARROWEST_CARD, needed));

    card.width = room.width;
    card.height = most_rows * pitch + 2 * PADDING;
    scene_box(scene, card, (Paint){COLOUR_CARD, .radius = 8});

    int lines_shown = 0;
    for (guint i = 0; i < rows->len; i++) {
        CodeRow row = g_array_index(rows, CodeRow, i);
        Rect rect = rect_take_top(&room, pitch);
        draw_row(scene, moment, row, font_size, rect);
        if (row.is_first)
            lines_shown++;
    }

    if (lines_shown == 0 || lines_shown == trace->listing_lines)
        return "";
    return SAY(moment_pool(moment), MSG_SLIDE_LINES,
               NUMBER("first", g_array_index(rows, CodeRow, 0).line),
               NUMBER("last", g_array_index(rows, CodeRow, rows->len - 1).line),
               NUMBER("count", trace->listing_lines));
}

static double wanted_width(const Moment *moment)
{
    const double narrowest = 400;
    const double widest = 560;
    double width = unbroken_size(moment_trace(moment)).width;
    return CLAMP(width, narrowest, widest);
}

static double wanted_height(const Moment *moment, double width, TextMeasure *measure)
{
    (void)measure;
    Room cells = cells_for_code(moment_trace(moment), (Size){.width = width}, SMALLEST_PANE_FONT);
    int rows = MAX(1, rows_when_broken(moment, cells.columns));
    return ceil(rows * MONO_CELL_HEIGHT * SMALLEST_PANE_FONT) + 2 * PADDING;
}

const PanePicture code_picture = {
    .draw = draw_code,
    .wanted_width = wanted_width,
    .wanted_height = wanted_height,
};
