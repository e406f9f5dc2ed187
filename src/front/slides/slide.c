/* A slide's heading and its words. */
#include "front/slides/slide.h"

#include <math.h>

#include "view/scene/labels.h"
#include "view/scene/page.h"

static const double SIDE_MARGIN = 20;
static const double TOP_MARGIN = 8;
static const double BOTTOM_MARGIN = 12;
static const double HEADING_HEIGHT = 34;

static const Size WORDS_PADDING = {12, 6};
static const char WORDS_BACKGROUND[] = "#F3F3F3";

static Rect within_margins(void)
{
    Size size = page_of(PAPER_SLIDE).size;
    return (Rect){SIDE_MARGIN, TOP_MARGIN, size.width - 2 * SIDE_MARGIN,
                  size.height - TOP_MARGIN - BOTTOM_MARGIN};
}

Scene *slide_new(TextMeasure *measure, const char *title, const char *place)
{
    const Font title_font = {20, .bold = true};
    const Font place_font = {16, .colour = COLOUR_DARK};
    Scene *slide = scene_new(measure, page_of(PAPER_SLIDE).size);

    Rect heading = within_margins();
    heading.height = HEADING_HEIGHT;
    scene_label(slide, place, place_font, heading, ANCHOR_RIGHT);

    heading.width -= measure_width(measure, place, place_font) + SLIDE_GUTTER;
    scene_label(slide, title, title_font, heading, ANCHOR_LEFT);
    return slide;
}

Rect slide_body(void)
{
    Rect room = within_margins();
    rect_take_top(&room, HEADING_HEIGHT);
    return room;
}

double slide_words_height(TextMeasure *measure, const char *words)
{
    Rect body = slide_body();
    double width = body.width - 2 * WORDS_PADDING.width;
    double height = paragraph_height(measure, words, (Font){.size = SENTENCE_FONT}, width);
    if (height == 0)
        return 0;
    return fmin(height + 2 * WORDS_PADDING.height, body.height / 2);
}

void slide_add_words(Scene *slide, const char *words, Rect room)
{
    room.height = fmin(room.height, slide_words_height(slide->measure, words));
    scene_box(slide, room, (Paint){WORDS_BACKGROUND, .radius = 6});
    scene_paragraph(slide, words, (Font){.size = SENTENCE_FONT},
                    rect_inset(room, WORDS_PADDING.width, WORDS_PADDING.height));
}

void slide_add_words_alone(Scene *slide, const char *words)
{
    const Font font = {.size = 28};
    const double indent = 50;
    const double share_above = 0.4; /* text in the very middle looks as if it had sunk */

    Rect room = rect_inset(slide_body(), indent, 0);
    double spare = room.height - paragraph_height(slide->measure, words, font, room.width);
    rect_take_top(&room, share_above * fmax(0, spare));
    scene_paragraph(slide, words, font, room);
}
