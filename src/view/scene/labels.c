/* Fits text to its room, by the scene's measure. */
#include "view/scene/labels.h"

#include <string.h>

#include "base/text.h"
#include "view/palette.h"
#include "view/short_names.h"

enum { FEWEST_CELLS = 2, MOST_CELLS = 200 };

static const double CHIP_PADDING = 1;
static const double SMALLEST_PARAGRAPH_FONT = 11;

/* A paragraph may overrun its room by this much, so that rounding does not cost it a line. */
static const double OVERRUN = 1;

void scene_label(Scene *scene, const char *text, Font font, Rect rect, Anchor anchor)
{
    Point at = rect_middle(rect);
    if (anchor == ANCHOR_LEFT)
        at.x = rect.x;
    if (anchor == ANCHOR_RIGHT)
        at.x = rect_right(rect);

    bool is_marked = has_marks(scene->measure->pool, text);
    if (is_marked && measure_width(scene->measure, text, font) <= rect.width) {
        scene_text(scene, text, font, at, anchor);
        return;
    }

    int cells = MIN(MOST_CELLS, text_width(text));
    g_autofree char *clipped = text_clip_name(text, cells, "…");
    while (cells > FEWEST_CELLS && measure_width(scene->measure, clipped, font) > rect.width) {
        cells--;
        g_free(clipped);
        clipped = text_clip_name(text, cells, "…");
    }
    scene_text(scene, clipped, font, at, anchor);
}

void scene_chip(Scene *scene, HanoiPeg peg, const char *text, double font_size, Rect rect)
{
    Paint paint = {COLOUR_WHITE, COLOUR_DARK, .line_width = 0.8, .radius = font_size / 5};
    Font font = {font_size, .bold = true};
    if (peg != HANOI_NO_PEG) {
        paint.fill = peg_colour(peg)->fill;
        font.colour = peg_colour(peg)->ink;
    }

    scene_box(scene, rect, paint);
    scene_label(scene, text, font, rect_inset(rect, CHIP_PADDING, 0), ANCHOR_MIDDLE);
}

void scene_peg_chip(Scene *scene, const Puzzle *puzzle, HanoiPeg peg, double font_size, Rect rect)
{
    Font font = {font_size, .bold = true};
    double room = rect.width - 2 * CHIP_PADDING;

    int cells = text_width(puzzle->names[peg]);
    g_autofree char *name = g_strdup(puzzle->names[peg]);
    while (cells > FEWEST_CELLS && measure_width(scene->measure, name, font) > room) {
        cells--;
        g_free(name);
        name = short_name_within(puzzle, peg, cells, "…");
    }
    scene_chip(scene, peg, name, font_size, rect);
}

double widest_peg_name(TextMeasure *measure, const Puzzle *puzzle)
{
    Font font = {.size = 10, .bold = true}; /* any size would do */
    double widest = 0;
    for (HanoiPeg peg = 0; peg < puzzle->pegs; peg++) {
        double width = measure_width(measure, puzzle->names[peg], font);
        widest = MAX(widest, width);
    }
    return widest / font.size;
}

GPtrArray *paragraph_lines(TextMeasure *measure, const char *text, Font font, double width)
{
    bool is_marked = has_marks(measure->pool, text);
    text = without_signs(measure->pool, text, ALL_MARKS);

    g_auto(GStrv) plain = measure_wrap(measure, text, font, width);
    GPtrArray *lines = g_ptr_array_new_with_free_func(is_marked ? NULL : g_free);
    const char *rest = text;
    for (char **line = plain; *line != NULL; line++) {
        if (!is_marked) {
            g_ptr_array_add(lines, g_strdup(*line));
            continue;
        }

        /* Only a line break can lie between one line and the next. */
        rest = strstr(rest, *line);
        strings_add(lines, pool_slice(measure->pool, text, (size_t)(rest - text), strlen(*line)));
        rest += strlen(*line);
    }
    return lines;
}

double paragraph_height(TextMeasure *measure, const char *text, Font font, double width)
{
    g_autoptr(GPtrArray) lines = paragraph_lines(measure, text, font, width);
    return lines->len * LINE_PITCH * font.size;
}

void scene_paragraph(Scene *scene, const char *text, Font font, Rect rect)
{
    while (font.size > SMALLEST_PARAGRAPH_FONT &&
           paragraph_height(scene->measure, text, font, rect.width) > rect.height + OVERRUN)
        font.size--;

    g_autoptr(GPtrArray) lines = paragraph_lines(scene->measure, text, font, rect.width);
    double pitch = LINE_PITCH * font.size;
    for (guint i = 0; i < lines->len; i++) {
        Rect row = rect_take_top(&rect, pitch);
        Point at = {row.x, rect_middle(row).y};

        bool next_overflows = i + 1 < lines->len && pitch > rect.height + OVERRUN;
        if (next_overflows) {
            scene_text(scene, "…", font, at, ANCHOR_LEFT);
            return;
        }
        scene_text(scene, lines->pdata[i], font, at, ANCHOR_LEFT);
    }
}
