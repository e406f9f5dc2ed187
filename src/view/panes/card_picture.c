/* Sets a pane's lines in character cells, on a card like that of the code. */
#include "view/panes/card_picture.h"

#include <math.h>
#include <stddef.h>
#include <string.h>

#include "view/scene/cell_text.h"

enum { MOST_ROWS = 100, HANGING_INDENT = 5 };

static const double PADDING = 8;
static const double PITCH = 1.3; /* in ems */

/* Breaks a line before its last space that fits, as often as need be. */
static void add_broken(Lines *lines, StyledText *line, int columns)
{
    while (styled_width(line) > columns && columns > 2 * HANGING_INDENT) {
        StyledText *head = styled_slice(line, 0, line->text->len);
        styled_clip(head, columns, "");

        size_t length = head->text->len;
        const char *space = strrchr(head->text->str, ' ');
        if (space != NULL && space - head->text->str > 2 * (ptrdiff_t)HANGING_INDENT)
            length = (size_t)(space - head->text->str);
        lines_append(lines, styled_slice(line, 0, length));

        StyledText *rest = styled_new(lines->pool, "");
        styled_add_spaces(rest, HANGING_INDENT);
        styled_append(rest, styled_slice(line, length, line->text->len - length));
        line = rest;
    }
    lines_append(lines, line);
}

static Lines *lines_within(PaneWriter *write, const Moment *moment, Room room)
{
    Lines *whole = lines_new(moment_pool(moment));
    write(moment, room, whole);

    Lines *broken = lines_new(whole->pool);
    for (int row = 0; row < lines_count(whole); row++)
        add_broken(broken, lines_at(whole, row), room.columns);
    return broken;
}

static int columns_within(double width)
{
    return cells_within((Size){.width = width - 2 * PADDING}, SMALLEST_LABEL_FONT).columns;
}

const char *draw_card(PaneWriter *write, const Moment *moment, Rect room, Scene *scene)
{
    const double rounding = 0.01;
    Rect inside = rect_inset(room, PADDING, PADDING);
    int most_rows = MAX(1, (int)(inside.height / (PITCH * SMALLEST_LABEL_FONT) + rounding));

    /* Broken lines take more rows than the pane counted on. */
    Room cells = {columns_within(room.width), most_rows};
    Lines *lines = lines_within(write, moment, cells);
    while (lines_count(lines) > most_rows && cells.rows > 1) {
        cells.rows--;
        lines = lines_within(write, moment, cells);
    }
    lines_set_count(lines, CLAMP(lines_count(lines), 1, most_rows));

    Size ems = {(lines_width(lines) + 1) * MONO_CELL_WIDTH, lines_count(lines) * PITCH};
    double filling = floor(fmin(inside.width / ems.width, inside.height / ems.height) + rounding);
    double largest = moment->is_on_paper ? SMALLEST_PANE_FONT : LARGEST_PANE_FONT;
    Font font = {.size = CLAMP(filling, SMALLEST_LABEL_FONT, largest)};

    room.width = fmin(room.width, ems.width * font.size + 2 * PADDING);
    room.height = ems.height * font.size + 2 * PADDING;
    scene_box(scene, room, (Paint){COLOUR_CARD, .radius = PADDING});
    for (int row = 0; row < lines_count(lines); row++) {
        Point at = {inside.x, inside.y + (row + 0.5) * PITCH * font.size};
        scene_cell_line(scene, lines_at(lines, row), font, at);
    }
    return "";
}

double card_height(PaneWriter *write, const Moment *moment, double width)
{
    Lines *lines = lines_within(write, moment, (Room){columns_within(width), MOST_ROWS});
    return MAX(1, lines_count(lines)) * PITCH * SMALLEST_PANE_FONT + 2 * PADDING;
}
