#include "front/slides/slide_lesson.h"

#include <math.h>

#include "front/slides/slide_step.h"

struct LessonDeck {
    SlideOptions options;
    LessonCursor lesson_cursor;
    TextPool *pool;
    int index; /* of the step last drawn */
    bool owes_answer;
    double words_height; /* of the steps that show the usual panes */
};

LessonDeck *lesson_deck_new(const Lesson *lesson, const SlideOptions *options)
{
    LessonDeck *deck = g_new(LessonDeck, 1);
    *deck = (LessonDeck){*options,
                         {.lesson = lesson},
                         pool_new((TextOptions){.language = options->language}),
                         .index = -1};
    return deck;
}

void lesson_deck_free(LessonDeck *deck)
{
    lesson_cursor_end(&deck->lesson_cursor);
    pool_free(deck->pool);
    g_free(deck);
}

static bool has_answer_slide(const LessonDeck *deck, const LessonStep *step)
{
    return step->ask != NULL && deck->options.blank_from == 0;
}

int lesson_deck_length(const LessonDeck *deck)
{
    int length = 0;
    for (int i = 0; i < lesson_length(deck->lesson_cursor.lesson); i++)
        length += 1 + has_answer_slide(deck, lesson_step(deck->lesson_cursor.lesson, i));
    return length;
}

static const char *words_of(const Stop *stop)
{
    if (!slide_has(stop->options, SLIDE_PANE_SENTENCE))
        return "";
    if (stop->options->blank_from > 0 && stop->step->at != NULL)
        return SAY(stop->pool, MSG_LEGEND_BLANK);
    return lesson_cursor_words(stop->lesson_cursor, stop->step, stop->pool);
}

static bool is_usual(const LessonStep *step)
{
    return step->ask == NULL && step->show == 0 && step_shows(step, &pegs_pane);
}

/* Among the steps that show the usual panes, so that those keep their places. */
static double tallest_words(const Stop *stop, Brush *brush, Rect room)
{
    const Lesson *lesson = stop->lesson_cursor->lesson;
    g_auto(LessonCursor) lesson_cursor = {.lesson = lesson};
    double height = 0;
    for (int i = 0; i < lesson_length(lesson); i++) {
        Stop each = {&lesson_cursor, lesson_step(lesson, i), stop->options, stop->pool};
        lesson_cursor_go(&lesson_cursor, i - 1, i);
        if (is_usual(each.step))
            height = fmax(height, slide_words_height(brush, words_of(&each), room));
    }
    return height;
}

/* Other steps leave room for four lines, which is enough for nearly all to agree. */
static double height_of_other(Brush *brush, const char *words, Rect room)
{
    double height = slide_words_height(brush, words, room);
    return height > 0 ? fmax(height, slide_words_height(brush, "1\n2\n3\n4", room)) : 0;
}

static void draw_statement(LessonDeck *deck, const Stop *stop, Brush *brush, Rect room)
{
    const char *words = words_of(stop);
    if (stop_exhibit_count(stop) == 0) {
        slide_words_alone(brush, words, room);
        return;
    }
    if (is_usual(stop->step) && deck->words_height == 0)
        deck->words_height = tallest_words(stop, brush, room);
    double height = is_usual(stop->step) ? deck->words_height : height_of_other(brush, words, room);
    slide_words(brush, words, height, &room);
    stop_draw_exhibits(stop, brush, room);
}

static Rect draw_heading(const LessonDeck *deck, const LessonStep *step, bool is_answer,
                         Brush *brush)
{
    const Lesson *lesson = deck->lesson_cursor.lesson;
    const char *title = words_in(lesson->title, deck->options.language);
    const char *place = SAY(deck->pool, MSG_LEARN_STEP_OF, NUMBER("step", deck->index + 1),
                            NUMBER("steps", lesson_length(lesson)));
    if (step->ask != NULL)
        place =
            pool_printf(deck->pool, "%s · %s",
                        SAY(deck->pool, is_answer ? MSG_SLIDE_ANSWER : MSG_SLIDE_QUESTION), place);
    return slide_heading(brush, title != NULL ? title : "", place);
}

void lesson_deck_draw_next(LessonDeck *deck, Brush *brush)
{
    bool is_answer = deck->owes_answer;
    pool_clear(deck->pool);
    if (!is_answer) {
        lesson_cursor_go(&deck->lesson_cursor, deck->index, deck->index + 1);
        deck->index++;
    }
    const LessonStep *step = lesson_step(deck->lesson_cursor.lesson, deck->index);
    deck->owes_answer = !is_answer && has_answer_slide(deck, step);
    Stop stop = {&deck->lesson_cursor, step, &deck->options, deck->pool};
    Rect room = draw_heading(deck, step, is_answer, brush);
    g_autoptr(Question) question =
        step->ask != NULL ? lesson_cursor_pose(&deck->lesson_cursor, step, deck->pool) : NULL;
    if (question != NULL)
        stop_draw_question(&stop, question, is_answer, brush, room);
    else
        draw_statement(deck, &stop, brush, room);
}
