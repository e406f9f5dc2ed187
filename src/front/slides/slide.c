/* A slide's heading and its words. */
#include "front/slides/slide.h"

#include <math.h>

#include "view/scene/labels.h"
#include "view/scene/page.h"

static const double SIDE_MARGIN = 28;
static const double TOP_MARGIN = 14;
static const double BOTTOM_MARGIN = 16;
static const double HEADING_HEIGHT = 44;
static const double GAP_UNDER_HEADING = 6;

/* Words stand beside an upright bar. */
static const double BAR_WIDTH = 4;
static const double WORDS_INDENT = 16;

static Rect within_margins(void)
{
    Size size = page_of(PAPER_SLIDE).size;
    return (Rect){SIDE_MARGIN, TOP_MARGIN, size.width - 2 * SIDE_MARGIN,
                  size.height - TOP_MARGIN - BOTTOM_MARGIN};
}

Font slide_font_within(TextMeasure *measure, const char *text, double largest, Size room)
{
    const double rounding = 0.5;
    Font font = {.size = largest};
    while (font.size > SMALLEST_LABEL_FONT &&
           paragraph_height(measure, text, font, room.width) > room.height + rounding)
        font.size--;
    return font;
}

/* A long title is set smaller, and at last on two lines. */
static void add_title(Scene *slide, const char *title, Rect room)
{
    Font font = {26, .bold = true};
    while (font.size > SMALLEST_LABEL_FONT &&
           paragraph_height(slide->measure, title, font, room.width) > room.height)
        font.size--;

    double spare = room.height - paragraph_height(slide->measure, title, font, room.width);
    rect_take_top(&room, fmax(0, spare) / 2);
    scene_paragraph(slide, title, font, room);
}

Scene *slide_new(TextMeasure *measure, const char *title, const char *place)
{
    const Font place_font = {13, .colour = COLOUR_DARK};
    Scene *slide = scene_new(measure, page_of(PAPER_SLIDE).size);

    Rect heading = within_margins();
    heading.height = HEADING_HEIGHT;
    double place_width = fmin(measure_width(measure, place, place_font), heading.width / 2);

    add_title(slide, title, rect_take_left(&heading, heading.width - place_width - SLIDE_GUTTER));
    rect_take_left(&heading, SLIDE_GUTTER - 1);
    scene_label(slide, place, place_font, heading, ANCHOR_RIGHT);
    return slide;
}

Rect slide_body(void)
{
    Rect room = within_margins();
    rect_take_top(&room, HEADING_HEIGHT + GAP_UNDER_HEADING);
    return room;
}

double slide_words_height_in(TextMeasure *measure, const char *words, Font font)
{
    Rect body = slide_body();
    return fmin(paragraph_height(measure, words, font, body.width - WORDS_INDENT), body.height / 2);
}

double slide_words_height(TextMeasure *measure, const char *words)
{
    return slide_words_height_in(measure, words, (Font){.size = SENTENCE_FONT});
}

Rect slide_stage(double foot_height)
{
    Rect stage = slide_body();
    if (foot_height > 0)
        rect_take_bottom(&stage, foot_height + SLIDE_ROW_GAP + 2);
    return stage;
}

static void add_words_at_bar(Scene *slide, const char *words, double largest_font, Rect room)
{
    Rect bar = rect_take_left(&room, WORDS_INDENT);
    Font font = slide_font_within(slide->measure, words, largest_font, rect_size(room));

    bar.width = BAR_WIDTH;
    bar.height = fmin(room.height, paragraph_height(slide->measure, words, font, room.width));
    scene_box(slide, bar, (Paint){.fill = COLOUR_BLACK});
    scene_paragraph(slide, words, font, room);
}

void slide_add_words(Scene *slide, const char *words, double foot_height)
{
    Rect body = slide_body();
    add_words_at_bar(slide, words, SENTENCE_FONT, rect_take_bottom(&body, foot_height));
}

void slide_add_words_beside(Scene *slide, const char *words, Rect column)
{
    const double font_size = 22;
    add_words_at_bar(slide, words, font_size, column);
}

void slide_add_words_alone(Scene *slide, const char *words)
{
    const Font font = {.size = 28};
    const double indent = 40;
    const double share_above = 0.4; /* text in the very middle looks as if it had sunk */

    Rect room = rect_inset(slide_body(), indent, 0);
    double height = paragraph_height(slide->measure, words, font, room.width - WORDS_INDENT);
    rect_take_top(&room, share_above * fmax(0, room.height - height));
    add_words_at_bar(slide, words, font.size, room);
}
