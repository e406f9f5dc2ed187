/* Each choice is a card, with its number in a ring at the left. */
#include "front/slides/choices.h"

#include <math.h>

#include "course/questions/choice.h"
#include "view/panes/picture.h"
#include "view/scene/labels.h"

/* Lengths are in ems, that is, in shares of the font's size. */
static const double PADDING = 0.3;
static const double GAP = 0.35;
static const double NUMBER_WIDTH = 2.1;
static const double TICK_WIDTH = 1.3;
static const double RING_RADIUS = 0.65;

static double card_height(const char *words, Font font, double width, TextMeasure *measure)
{
    width -= (NUMBER_WIDTH + TICK_WIDTH) * font.size;
    double height = fmax(LINE_PITCH * font.size, paragraph_height(measure, words, font, width));
    return height + 2 * PADDING * font.size;
}

double choices_height(const Question *question, double font_size, double width,
                      TextMeasure *measure)
{
    double height = (question->choice_count - 1) * GAP * font_size;
    for (int i = 0; i < question->choice_count; i++)
        height +=
            card_height(choice_text(question, i + 1), (Font){.size = font_size}, width, measure);
    return height;
}

static void draw_tick(Scene *slide, Point middle, double em)
{
    const Point way[] = {{middle.x - 0.45 * em, middle.y},
                         {middle.x - 0.15 * em, middle.y + 0.3 * em},
                         {middle.x + 0.35 * em, middle.y - 0.35 * em}};
    scene_polyline(slide, way, G_N_ELEMENTS(way),
                   (Paint){.line = COLOUR_BLACK, .line_width = em / 7});
}

static void draw_choice(Scene *slide, const Question *question, int index, bool is_ticked,
                        Font font, Rect card)
{
    double em = font.size;
    Paint paint = {COLOUR_WHITE, COLOUR_FAINT, .radius = em / 2};
    if (is_ticked)
        paint = (Paint){COLOUR_MARKED, COLOUR_BLACK, .line_width = 2.5, .radius = em / 2};
    scene_box(slide, card, paint);

    Point ring = rect_middle(rect_take_left(&card, NUMBER_WIDTH * em));
    scene_circle(slide, ring, RING_RADIUS * em, (Paint){.fill = COLOUR_DARK});
    Font number_font = {fmax(SMALLEST_LABEL_FONT, floor(0.85 * em)), .bold = true,
                        .colour = COLOUR_WHITE};
    scene_text(slide, pool_printf(question->narrator.pool, "%d", index + 1), number_font, ring,
               ANCHOR_MIDDLE);

    Rect words = rect_take_left(&card, card.width - TICK_WIDTH * em);
    scene_paragraph(slide, choice_text(question, index + 1), font,
                    rect_inset(words, 0, PADDING * em));
    if (is_ticked)
        draw_tick(slide, rect_middle(card), em);
}

void slide_add_choices(Scene *slide, const Question *question, bool is_answered, Rect room)
{
    const double largest_beside_panes = 20;
    TextMeasure *measure = slide->measure;
    bool is_alone = room.width > slide->size.width / 2;

    Font font = {.size = is_alone ? LARGEST_PANE_FONT : largest_beside_panes};
    while (font.size > SMALLEST_LABEL_FONT &&
           choices_height(question, font.size, room.width, measure) > room.height)
        font.size--;

    /* Choices that are too long even so are cut short, each by its share. */
    double share = fmin(1, room.height / choices_height(question, font.size, room.width, measure));
    for (int i = 0; i < question->choice_count; i++) {
        double height =
            share * card_height(choice_text(question, i + 1), font, room.width, measure);
        bool is_ticked = is_answered && choice_is_right(question, i);
        draw_choice(slide, question, i, is_ticked, font, rect_take_top(&room, height));
        rect_take_top(&room, share * GAP * font.size);
    }
}
