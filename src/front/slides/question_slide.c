/* Finds places for a question's prompt and its answer, in the room that the panels leave. */
#include "front/slides/question_slide.h"

#include <math.h>

#include "front/slides/blanks_figure.h"
#include "front/slides/choices.h"
#include "front/slides/slide.h"
#include "view/scene/labels.h"
#include "view/scene/rows.h"

static const double PROMPT_FONT = 20;
static const double GAP_UNDER_PROMPT = 12;

static bool has_code(const SlidePanels *panels)
{
    for (int i = 0; i < panels->count; i++)
        if (panels->panels[i].pane->shows_code)
            return true;
    return false;
}

const char *question_slide_reason(const Question *question, const SlidePanels *panels)
{
    bool has_listing = panels->count > 0 && panels->panels[0].pane == &listing_pane;
    return reason_on_screen(question, has_code(panels) || has_listing);
}

bool question_needs_room_under_code(const Question *question, const SlidePanels *panels)
{
    return panels->count == 1 && has_code(panels) &&
           blanks_figure_shape(question) != FIGURE_IS_SMALL;
}

static void draw_prompt(Scene *slide, const Question *question, Rect room)
{
    Font font = slide_font_within(slide->measure, question->prompt, PROMPT_FONT, rect_size(room));
    scene_paragraph(slide, question->prompt, font, room);
}

static void draw_answer(Scene *slide, const Question *question, bool is_answered, Rect room)
{
    scene_begin_group(slide, "answer");
    if (question->choice_count > 0)
        slide_add_choices(slide, question, is_answered, room);
    else
        slide_add_blanks_figure(slide, question, is_answered, room);
    scene_end_group(slide);
}

/* About what the answer needs, if its font is to match that of the prompt. */
static double answer_height(const Question *question, double font_size, double width,
                            TextMeasure *measure)
{
    enum { ROWS_OF_A_DRAWING = 8 };
    if (question->choice_count > 0)
        return choices_height(question, font_size, width, measure);

    int rows = question_line_count(question) + 1;
    if (question->figure.kind != NO_FIGURE || question->kind == &child_roles_kind)
        rows = ROWS_OF_A_DRAWING;
    else if (rows > 2 * ROWS_OF_A_DRAWING - 2)
        rows /= 2; /* they go in two columns, or on two cards */
    return rows * ROW_PITCH * font_size / ROWS_FONT;
}

/* The prompt above the answer, both in the largest font that fits. */
static void draw_stacked(Scene *slide, const Question *question, bool is_answered,
                         double largest_font, Rect room)
{
    const double most_share = 0.65;
    TextMeasure *measure = slide->measure;

    Font font = {.size = largest_font};
    double height = paragraph_height(measure, question->prompt, font, room.width);
    while (font.size > SMALLEST_PANE_FONT &&
           height + GAP_UNDER_PROMPT + answer_height(question, font.size, room.width, measure) >
               room.height) {
        font.size--;
        height = paragraph_height(measure, question->prompt, font, room.width);
    }

    Rect prompt = rect_take_top(&room, fmin(height, most_share * room.height));
    scene_paragraph(slide, question->prompt, font, prompt);
    rect_take_top(&room, GAP_UNDER_PROMPT);
    draw_answer(slide, question, is_answered, room);
}

/* A large drawing takes the whole right column, or the whole width under the code. */
static void draw_around_code(Scene *slide, const Question *question, bool is_answered,
                             const SlidePanels *panels, Rect stage)
{
    Rect below = stage;
    Rect above = rect_take_top(&below, slide_code_height(panels, stage, slide->measure));
    rect_take_top(&below, SLIDE_ROW_GAP);

    if (blanks_figure_shape(question) == FIGURE_IS_WIDE) {
        draw_prompt(slide, question, slide_columns(above).right);
        draw_answer(slide, question, is_answered, below);
    } else {
        draw_prompt(slide, question, slide_columns(below).left);
        draw_answer(slide, question, is_answered, slide_columns(stage).right);
    }
}

/* Panels that need both columns leave a band under them. */
static void draw_under_panels(Scene *slide, const Question *question, bool is_answered,
                              const SlidePanels *panels, Rect stage)
{
    const double band_share = 0.33;
    Rect band = rect_take_bottom(&stage, band_share * stage.height);
    rect_take_bottom(&stage, SLIDE_ROW_GAP);
    slide_add_panels(slide, panels, stage);

    draw_prompt(slide, question, rect_take_left(&band, (band.width - SLIDE_GUTTER) / 2));
    rect_take_left(&band, SLIDE_GUTTER);
    draw_answer(slide, question, is_answered, band);
}

void slide_add_question(Scene *slide, const Question *question, bool is_answered,
                        const SlidePanels *panels, Rect stage)
{
    if (panels->count == 0) {
        draw_stacked(slide, question, is_answered, LARGEST_PANE_FONT, stage);
        return;
    }

    SlidePanels left = *panels;
    if (!slide_panels_squeeze_left(&left)) {
        draw_under_panels(slide, question, is_answered, panels, stage);
        return;
    }

    bool goes_around = blanks_figure_shape(question) != FIGURE_IS_SMALL &&
                       slide_panels_are_short_code(panels, stage, slide->measure);
    if (goes_around)
        left.keeps_room_under_code = true;

    slide_add_left_panels(slide, &left, stage);
    if (goes_around)
        draw_around_code(slide, question, is_answered, panels, stage);
    else
        draw_stacked(slide, question, is_answered, PROMPT_FONT, slide_columns(stage).right);
}
