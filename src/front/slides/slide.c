#include "front/slides/slide.h"

#include <math.h>

static const double MARGIN = 20;
static const double HEADING_HEIGHT = 34;
static const double ROW_GAP = 4;
static const double WORDS_PADDING = 6;
static const double WORDS_INDENT = 12;

const char *const pane_names[SLIDE_PANE_COUNT] = {"code", "stack", "pegs", "tree", "sentence"};

static const struct {
    const char *(*draw)(Brush *brush, const SlideView *view, Rect room);
    const Pane *pane;
    double width; /* that it would like */
} kinds[] = {
    [SLIDE_PANE_CODE] = {slide_code, &code_pane, 0},
    [SLIDE_PANE_STACK] = {slide_stack, &stack_pane, 370},
    [SLIDE_PANE_PEGS] = {slide_pegs, &pegs_pane, 350},
    [SLIDE_PANE_TREE] = {slide_tree, &tree_pane, 550},
};

Rect slide_heading(Brush *brush, const char *title, const char *place)
{
    Rect room = {MARGIN, 8, (double)SLIDE_WIDTH - 2 * MARGIN, SLIDE_HEIGHT - 8 - 12};
    Rect strip = rect_take_top(&room, HEADING_HEIGHT);
    Type quiet = {16, .grey = QUIET_GREY};
    brush_label(brush, place, quiet, strip, FLUSH_RIGHT);
    strip.width -= brush_width(brush, place, quiet) + SLIDE_GUTTER;
    brush_label(brush, title, (Type){20, .bold = true}, strip, FLUSH_LEFT);
    return room;
}

void slide_rule(Brush *brush, const char *title, const char *note, Rect strip)
{
    Type type = {LEAST_PANE_TYPE, .bold = true, .grey = QUIET_GREY};
    strip.height -= 4;
    double y = strip.y + strip.height;
    brush_line(brush, (Point){strip.x, y}, (Point){strip.x + strip.width, y},
               (Paint){NULL, SLIDE_FAINT, .weight = 1});
    brush_label(brush, title, type, strip, FLUSH_LEFT);
    rect_take_left(&strip, brush_width(brush, title, type) + SLIDE_GUTTER);
    type.bold = false;
    if (strip.width > 2 * SLIDE_GUTTER)
        brush_label(brush, note, type, strip, FLUSH_RIGHT);
}

static const Trace *trace_of(const SlidePanel *panel)
{
    return panel->view.moment.cursor->trace;
}

static void draw_panel(Brush *brush, const SlidePanel *panel, Rect room)
{
    const char *title =
        panel_title(&(Panel){kinds[panel->pane].pane, panel->view.moment, panel->run});
    Rect strip = rect_take_top(&room, RULE_HEIGHT);
    slide_rule(brush, title, kinds[panel->pane].draw(brush, &panel->view, room), strip);
}

static double wanted_width(const SlidePanel *panel)
{
    if (panel->pane == SLIDE_PANE_CODE)
        return CLAMP(slide_code_size(trace_of(panel)).width, 400, 560);
    int more_pegs =
        panel->pane == SLIDE_PANE_PEGS ? trace_puzzle(trace_of(panel))->pegs - MIN_PEGS : 0;
    return kinds[panel->pane].width + 40 * more_pegs;
}

static void draw_row(Brush *brush, const SlidePanel *panels, int count, Rect room)
{
    if (count > 1) {
        double left = wanted_width(&panels[0]);
        double share =
            panels[0].pane == panels[1].pane ? 0.5 : left / (left + wanted_width(&panels[1]));
        draw_panel(brush, panels++, rect_take_left(&room, share * (room.width - SLIDE_GUTTER)));
        rect_take_left(&room, SLIDE_GUTTER);
    }
    draw_panel(brush, panels, room);
}

/* Of two rows, one with code gets the height that the code needs, within reason. */
static double first_row_height(const SlidePanel *panels, int rows, double height)
{
    if (rows != 2 || panels->pane != SLIDE_PANE_CODE)
        return height / rows;
    double wanted = slide_code_size(trace_of(panels)).height + RULE_HEIGHT + ROW_GAP;
    return CLAMP(wanted, 0.45 * height, 0.58 * height);
}

void slide_panels(Brush *brush, const SlidePanel *panels, int count, Rect room)
{
    int across = room.width > SLIDE_WIDTH * 2 / 3.0 ? 2 : 1;
    for (int first = 0; first < count; first += across) {
        int rows = (count - first + across - 1) / across;
        Rect row = rect_take_top(&room, first_row_height(&panels[first], rows, room.height));
        row.height -= ROW_GAP;
        draw_row(brush, &panels[first], MIN(across, count - first), row);
    }
}

double slide_words_height(Brush *brush, const char *words, Rect room)
{
    double height = brush_prose_height(brush, words, (Type){.size = SENTENCE_TYPE},
                                       room.width - 2 * WORDS_INDENT);
    return height > 0 ? fmin(height + 2 * WORDS_PADDING, room.height / 2) : 0;
}

void slide_words(Brush *brush, const char *words, double height, Rect *room)
{
    Rect band = rect_take_bottom(room, height);
    if (*words == '\0')
        return;
    band.height = fmin(height, brush_prose_height(brush, words, (Type){.size = SENTENCE_TYPE},
                                                  band.width - 2 * WORDS_INDENT) +
                                   2 * WORDS_PADDING);
    brush_box(brush, band, (Paint){"#F3F3F3", .radius = 6});
    brush_prose(brush, words, (Type){.size = SENTENCE_TYPE},
                (Rect){band.x + WORDS_INDENT, band.y + WORDS_PADDING, band.width - 2 * WORDS_INDENT,
                       band.height - 2 * WORDS_PADDING});
}

void slide_words_alone(Brush *brush, const char *words, Rect room)
{
    const Type type = {.size = 28};
    Rect column = {room.x + 50, room.y, room.width - 100, room.height};
    rect_take_top(&column, fmax(0, 0.4 * (room.height -
                                          brush_prose_height(brush, words, type, column.width))));
    brush_prose(brush, words, type, column);
}
