/* From the top: the prompt, then the panels with the lines to fill in, and last the reason. */
#include "front/slides/question_slide.h"

#include <math.h>

#include "base/text.h"
#include "course/lessons/lesson.h"
#include "course/questions/choice.h"
#include "front/slides/slide.h"
#include "view/scene/cell_text.h"
#include "view/scene/labels.h"

enum { MOST_COLUMNS = 3 };

static const double PROMPT_FONT = 20;
static const double SMALLEST_FONT = 8;
static const double GAP = 8;

/* The height of lines that do not fit. */
#define NO_FIT ((double)INFINITY)

/* How a question's lines are set. */
typedef struct {
    Scene *slide;
    const Question *question;
    bool is_answered;
    int columns;
    double font_size;
} LinesLayout;

static bool is_multiple_choice(const Question *question)
{
    return question->choice_count > 0;
}

/* A multiple choice is answered by a show of hands, and needs no line to write on. */
static int shown_line_count(const Question *question)
{
    if (is_multiple_choice(question))
        return question->choice_count;
    return question_line_count(question);
}

static const char *indented_text(const Question *question, int index, bool is_filled)
{
    enum { SPACES_TO_A_LEVEL = 3 };
    TextPool *pool = question->narrator.pool;
    const Line *line = question_line(question, index);
    const char *text = line_text(pool, line, is_filled || line->is_given);
    return CONCAT(pool, pool_printf(pool, "%*s", SPACES_TO_A_LEVEL * line->indent, ""), text);
}

/* The more of its heights blank and filled, or NO_FIT. Code is never broken, and a line with
 * blanks only as a last resort. */
static double line_height(const LinesLayout *layout, int index, double width)
{
    const Question *question = layout->question;
    const char *blank = indented_text(question, index, false);
    const char *filled = indented_text(question, index, true);
    Font font = {.size = layout->font_size};
    bool is_smallest = font.size <= SMALLEST_FONT;

    if (question_line(question, index)->is_code) {
        const double code_pitch = 1.2;
        int cells = MAX(text_width(blank), text_width(filled));
        if (cells * MONO_CELL_WIDTH * font.size > width && !is_smallest)
            return NO_FIT;
        return code_pitch * font.size;
    }

    TextMeasure *measure = layout->slide->measure;
    double height = fmax(paragraph_height(measure, blank, font, width),
                         paragraph_height(measure, filled, font, width));

    bool is_broken = height > 1.5 * LINE_PITCH * font.size;
    bool is_last_resort = is_smallest || (layout->columns == 1 && font.size <= SMALLEST_PANE_FONT);
    if (is_broken && !is_multiple_choice(question) && !is_last_resort)
        return NO_FIT;

    double leading = is_multiple_choice(question) ? 0.4 : 0.1;
    return fmax(height, font.size / 2) + leading * font.size;
}

/* Shades the lines that have been filled in, and frames the right choice. */
static void mark_if_answer(const LinesLayout *layout, int index, Rect rect)
{
    const Question *question = layout->question;
    const Line *line = question_line(question, index);
    Rect box = rect_inset(rect, -5, 0);
    box.height -= 1;

    if (!is_multiple_choice(question)) {
        if (line->field_count > 0 && !line->is_given)
            scene_box(layout->slide, box, (Paint){COLOUR_SHADE, .radius = 4});
    } else if (choice_is_right(question, index)) {
        box.y -= 2;
        scene_box(layout->slide, box,
                  (Paint){COLOUR_SHADE, COLOUR_BLACK, .line_width = 2, .radius = 4});
    }
}

static void draw_line(const LinesLayout *layout, int index, Rect rect)
{
    const Question *question = layout->question;
    const char *text = indented_text(question, index, layout->is_answered);
    Font font = {.size = layout->font_size};

    if (layout->is_answered)
        mark_if_answer(layout, index, rect);

    if (question_line(question, index)->is_code)
        scene_cell_line(layout->slide, styled_new(question->narrator.pool, text), font,
                        (Point){rect.x, rect_middle(rect).y});
    else
        scene_paragraph(layout->slide, text, font, rect);
}

typedef enum { ONLY_MEASURE, DRAW } Pass;

/* Sets the lines down one column after another. Returns the tallest column's height, or NO_FIT. */
static double set_lines(const LinesLayout *layout, Rect room, Pass pass)
{
    const double rounding = 0.01;
    double most = room.height + rounding;
    double column_width = room.width / layout->columns;
    double width = column_width - 2 * GAP;

    int column = 0;
    double used = 0;
    double tallest = 0;
    for (int i = 0; i < shown_line_count(layout->question); i++) {
        double height = line_height(layout, i, width);
        if (used + height > most) {
            column++;
            used = 0;
        }
        if (column >= layout->columns || height > most)
            return NO_FIT;

        if (pass == DRAW) {
            Rect rect = {room.x + GAP + column * column_width, room.y + used, width, height};
            draw_line(layout, i, rect);
        }
        used += height;
        tallest = fmax(tallest, used);
    }
    return tallest;
}

/* Finds the largest font that fits, and for it the fewest columns. On failure the layout is left
 * with the smallest font and the most columns. */
static bool fit_lines(LinesLayout *layout, Rect room, double largest, double smallest,
                      int most_columns)
{
    for (int size = (int)largest; size >= smallest; size--) {
        for (int columns = 1; columns <= most_columns; columns++) {
            layout->font_size = size;
            layout->columns = columns;
            if (set_lines(layout, room, ONLY_MEASURE) < NO_FIT)
                return true;
        }
    }
    return false;
}

/* One column is easiest to read, so long as its font is large enough. */
static void fill_with_lines(LinesLayout *layout, Rect room)
{
    if (!fit_lines(layout, room, LARGEST_PANE_FONT, SENTENCE_FONT, 1))
        fit_lines(layout, room, SENTENCE_FONT, SMALLEST_FONT, MOST_COLUMNS);
    set_lines(layout, room, DRAW);
}

/* A few lines go under the panels, and many beside them. */
static void draw_panels_and_lines(LinesLayout *layout, const SlidePanels *panels, Rect room)
{
    const double panels_width = 490;
    const double largest_font_below = 22;
    const double share_to_grow_into = 0.3;

    layout->columns = 1;
    layout->font_size = SENTENCE_FONT;
    double least_height = set_lines(layout, room, ONLY_MEASURE);

    double most_share_below = slide_panels_are_one_picture(panels) ? 0.2 : 0.5;
    if (least_height > most_share_below * room.height) {
        Rect left = rect_take_left(&room, panels_width);
        slide_add_panels(layout->slide, panels, left);
        rect_take_left(&room, GAP);
        rect_take_top(&room, GAP);
        fill_with_lines(layout, room);
        return;
    }

    Rect below = room;
    below.height = fmax(least_height, share_to_grow_into * room.height);
    fit_lines(layout, below, largest_font_below, SENTENCE_FONT, 1);

    below = rect_take_bottom(&room, set_lines(layout, room, ONLY_MEASURE));
    set_lines(layout, below, DRAW);
    slide_add_panels(layout->slide, panels, room);
}

/* Takes the prompt's room off the top. On a sparse slide it is larger, and has space around it. */
static void draw_prompt(Scene *slide, const char *prompt, bool is_sparse, Rect *room)
{
    Rect body = slide_body();
    Font font = {.size = PROMPT_FONT};
    if (is_sparse)
        font.size = LARGEST_PANE_FONT;
    else if (paragraph_height(slide->measure, prompt, font, body.width) > body.height / 7)
        font.size = SENTENCE_FONT;

    if (is_sparse)
        rect_take_top(room, 3 * GAP);
    double height = paragraph_height(slide->measure, prompt, font, body.width);
    Rect rect = rect_take_top(room, fmin(height, body.height / 3));
    scene_paragraph(slide, prompt, font, rect);
    rect_take_top(room, is_sparse ? 3 * GAP : GAP);
}

static bool has_code(const SlidePanels *panels)
{
    for (int i = 0; i < panels->count; i++)
        if (panels->panels[i].pane->shows_code)
            return true;
    return false;
}

void slide_add_question(Scene *slide, const Question *question, bool is_answered,
                        const SlidePanels *panels)
{
    const char *reason = question->reason;
    if (question->kind == &open_kind)
        reason = reason_text(question);
    else if (!has_code(panels))
        reason = question_with_cited_lines(question, reason);

    Rect room = slide_body();
    Rect foot = rect_take_bottom(&room, slide_words_height(slide->measure, reason));
    rect_take_bottom(&room, GAP / 2);
    if (is_answered)
        slide_add_words(slide, reason, foot);

    bool is_sparse = panels->count == 0 && shown_line_count(question) <= MAX_CHOICES;
    draw_prompt(slide, question->prompt, is_sparse, &room);

    LinesLayout layout = {slide, question, .is_answered = is_answered};
    if (panels->count == 0)
        fill_with_lines(&layout, room);
    else
        draw_panels_and_lines(&layout, panels, room);
}
