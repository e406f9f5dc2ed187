/* A question's slide: the prompt, what it shows, the lines to fill in, and at the foot the reason.
 */
#include <math.h>

#include "base/text.h"
#include "course/questions/choice.h"
#include "front/slides/slide_step.h"

enum { MOST_COLUMNS = 3 };
static const double PROMPT_TYPE = 20;
static const double SMALLEST_TYPE = 8;
static const double GAP = 8;
static const double EXHIBIT_WIDTH = 490;

typedef struct {
    Brush *brush;
    const Question *question;
    bool is_answered;
    int columns;
    double size;
} Form;

/* A multiple choice is answered by a show of hands, and needs no line to write on. */
static int line_count(const Question *question)
{
    return question->choice_count > 0 ? question->choice_count : question_line_count(question);
}

static const char *text_of(const Form *form, int index, bool is_filled)
{
    TextPool *pool = form->question->narrator.pool;
    const Line *line = question_line(form->question, index);
    return pool_printf(pool, "%*s%s", 3 * line->indent, "",
                       line_text(pool, line, is_filled || line->is_given));
}

/* Infinity if it is too long. Code is never broken, and a line with blanks only as a last resort.
 */
static double height_of(const Form *form, int index, double width)
{
    const Line *line = question_line(form->question, index);
    const char *blank = text_of(form, index, false);
    const char *filled = text_of(form, index, true);
    Type type = {.size = form->size};
    if (line->is_code)
        return MAX(text_width(blank), text_width(filled)) * MONO_WIDTH * form->size > width &&
                       form->size > SMALLEST_TYPE
                   ? (double)INFINITY
                   : 1.2 * form->size;
    double height = fmax(brush_prose_height(form->brush, blank, type, width),
                         brush_prose_height(form->brush, filled, type, width));
    bool may_break = form->question->choice_count > 0 ||
                     (form->columns == 1 && form->size <= LEAST_PANE_TYPE) ||
                     form->size <= SMALLEST_TYPE;
    if (height > 1.5 * LINE_PITCH * form->size && !may_break)
        return INFINITY;
    return fmax(height, form->size / 2) +
           (form->question->choice_count > 0 ? 0.4 : 0.1) * form->size;
}

static void draw_line(const Form *form, int index, Rect place)
{
    const Question *question = form->question;
    const Line *line = question_line(question, index);
    const char *text = text_of(form, index, form->is_answered);
    bool is_choice = question->choice_count > 0;
    bool is_answer =
        is_choice ? choice_is_right(question, index) : line->field_count > 0 && !line->is_given;
    Type type = {.size = form->size};
    if (form->is_answered && is_answer)
        brush_box(
            form->brush,
            (Rect){place.x - 5, place.y - (is_choice ? 2 : 0), place.width + 10, place.height - 1},
            (Paint){SLIDE_SHADE, is_choice ? SLIDE_BLACK : NULL, 2, .radius = 4});
    if (line->is_code)
        brush_cells(form->brush, styled_new(form->question->narrator.pool, text), type,
                    (Point){place.x, rect_middle(place).y});
    else
        brush_prose(form->brush, text, type, place);
}

/* Sets the lines down one column after another. Returns the tallest, or infinity for no fit. */
static double flow(const Form *form, Rect room, bool has_ink)
{
    double width = room.width / form->columns - GAP * 2;
    double y = 0;
    double tallest = 0;
    int column = 0;
    for (int i = 0; i < line_count(form->question); i++) {
        double height = height_of(form, i, width);
        if (y + height > room.height + 0.01) {
            column++;
            y = 0;
        }
        if (column >= form->columns || height > room.height + 0.01)
            return INFINITY;
        if (has_ink)
            draw_line(form, i,
                      (Rect){room.x + GAP + column * room.width / form->columns, room.y + y, width,
                             height});
        y += height;
        tallest = fmax(tallest, y);
    }
    return tallest;
}

static bool find_fit(Form *form, Rect room, double largest, double least, int most_columns)
{
    for (int size = (int)largest; size >= least; size--)
        for (form->columns = 1; form->columns <= most_columns; form->columns++) {
            form->size = size;
            if (isfinite(flow(form, room, false)))
                return true;
        }
    form->columns = most_columns;
    return false;
}

/* One column is easiest to read, so long as its type is large enough. */
static void draw_lines(Form *form, Rect room)
{
    if (!find_fit(form, room, LARGEST_PANE_TYPE, SENTENCE_TYPE, 1))
        find_fit(form, room, SENTENCE_TYPE, SMALLEST_TYPE, MOST_COLUMNS);
    flow(form, room, true);
}

/* A few lines go under the exhibits, and many beside them. */
static void draw_middle(const Stop *stop, Form *form, Rect room)
{
    int exhibits = stop_exhibit_count(stop);
    form->columns = 1;
    form->size = SENTENCE_TYPE;
    double height = flow(form, room, false);
    if (exhibits == 0) {
        draw_lines(form, room);
    } else if (height <= (exhibits > 1 ? 0.5 : 0.2) * room.height) {
        find_fit(form, (Rect){0, 0, room.width, fmax(height, 0.3 * room.height)}, PROMPT_TYPE + 2,
                 SENTENCE_TYPE, 1);
        flow(form, rect_take_bottom(&room, flow(form, room, false)), true);
        stop_draw_exhibits(stop, form->brush, room);
    } else {
        stop_draw_exhibits(stop, form->brush, rect_take_left(&room, EXHIBIT_WIDTH));
        rect_take_left(&room, GAP);
        rect_take_top(&room, GAP);
        draw_lines(form, room);
    }
}

void stop_draw_question(const Stop *stop, const Question *question, bool is_answered, Brush *brush,
                        Rect room)
{
    Form form = {brush, question, .is_answered = is_answered};
    const char *reason = question->kind == &open_kind ? reason_text(question) : question->reason;
    bool is_bare = stop_exhibit_count(stop) == 0 && line_count(question) <= MAX_CHOICES;
    Type type = {.size = is_bare ? LARGEST_PANE_TYPE : PROMPT_TYPE};
    if (brush_prose_height(brush, question->prompt, type, room.width) > room.height / 7 && !is_bare)
        type.size = SENTENCE_TYPE;
    double height =
        fmin(brush_prose_height(brush, question->prompt, type, room.width), room.height / 3);
    slide_words(brush, is_answered ? reason : "", slide_words_height(brush, reason, room), &room);
    rect_take_top(&room, is_bare ? 3 * GAP : 0);
    brush_prose(brush, question->prompt, type, rect_take_top(&room, height));
    rect_take_top(&room, is_bare ? 3 * GAP : GAP);
    rect_take_bottom(&room, GAP / 2.0);
    draw_middle(stop, &form, room);
}
