/* Fits text to its room, by the scene's measure. */
#include "view/scene/labels.h"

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
    int cells = MIN(MOST_CELLS, text_width(text));
    g_autofree char *clipped = text_clip_name(text, cells, "…");
    while (cells > FEWEST_CELLS && measure_width(scene->measure, clipped, font) > rect.width) {
        cells--;
        g_free(clipped);
        clipped = text_clip_name(text, cells, "…");
    }

    Point at = rect_middle(rect);
    if (anchor == ANCHOR_LEFT)
        at.x = rect.x;
    if (anchor == ANCHOR_RIGHT)
        at.x = rect_right(rect);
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

double paragraph_height(TextMeasure *measure, const char *text, Font font, double width)
{
    g_auto(GStrv) lines = measure_wrap(measure, text, font, width);
    return g_strv_length(lines) * LINE_PITCH * font.size;
}

void scene_paragraph(Scene *scene, const char *text, Font font, Rect rect)
{
    while (font.size > SMALLEST_PARAGRAPH_FONT &&
           paragraph_height(scene->measure, text, font, rect.width) > rect.height + OVERRUN)
        font.size--;

    g_auto(GStrv) lines = measure_wrap(scene->measure, text, font, rect.width);
    double pitch = LINE_PITCH * font.size;
    for (char **line = lines; *line != NULL; line++) {
        Rect row = rect_take_top(&rect, pitch);
        Point at = {row.x, rect_middle(row).y};

        bool next_overflows = line[1] != NULL && pitch > rect.height + OVERRUN;
        if (next_overflows) {
            scene_text(scene, "…", font, at, ANCHOR_LEFT);
            return;
        }
        scene_text(scene, *line, font, at, ANCHOR_LEFT);
    }
}
