/* Goes through a lesson's steps, and chooses the words and the panels of each slide. */
#include "front/slides/lesson_slides.h"

#include <math.h>

#include "course/lessons/step_panels.h"
#include "front/slides/question_slide.h"

struct LessonSlides {
    SlideOptions options;
    TextPool *pool;
    LessonCursor place;
    int index; /* of the step that place stands at; -1 before the first */
    bool is_answer_next;
    double usual_words_height; /* on the steps that show the usual panes, which so stand still */
};

static const char *words_of(const LessonSlides *slides, const LessonCursor *place,
                            const LessonStep *step)
{
    if (!slides->options.has_sentence)
        return "";
    if (slides->options.blank_from > 0 && step->at != NULL)
        return SAY(slides->pool, MSG_LEGEND_BLANK);
    return lesson_cursor_words(place, step, slides->pool);
}

static bool shows_usual_panes(const LessonStep *step)
{
    return step->ask == NULL && step->show == 0 && step_panes(step) != 0;
}

static double tallest_usual_words(const LessonSlides *slides)
{
    const Lesson *lesson = slides->place.lesson;
    g_auto(LessonCursor) place = {.lesson = lesson};

    double height = 0;
    for (int i = 0; i < lesson_length(lesson); i++) {
        const LessonStep *step = lesson_step(lesson, i);
        lesson_cursor_go(&place, i - 1, i);
        if (shows_usual_panes(step)) {
            const char *words = words_of(slides, &place, step);
            height = fmax(height, slide_words_height(slides->options.measure, words));
        }
    }
    return height;
}

LessonSlides *lesson_slides_new(const Lesson *lesson, const SlideOptions *chosen)
{
    TextOptions text_options = {.language = chosen->measure->language};
    LessonSlides *slides = g_new(LessonSlides, 1);
    *slides = (LessonSlides){*chosen, pool_new(text_options), {.lesson = lesson}, .index = -1};
    chosen->measure->pool = slides->pool;
    slides->usual_words_height = tallest_usual_words(slides);
    return slides;
}

void lesson_slides_free(LessonSlides *slides)
{
    lesson_cursor_end(&slides->place);
    slides->options.measure->pool = NULL;
    pool_free(slides->pool);
    g_free(slides);
}

static bool has_answer_slide(const LessonSlides *slides, const LessonStep *step)
{
    return step->ask != NULL && slides->options.blank_from == 0;
}

int lesson_slides_count(const LessonSlides *slides)
{
    const Lesson *lesson = slides->place.lesson;
    int count = lesson_length(lesson);
    for (int i = 0; i < lesson_length(lesson); i++)
        if (has_answer_slide(slides, lesson_step(lesson, i)))
            count++;
    return count;
}

/* ---- One slide ---- */

/* The options choose among the usual panes. Any other is there because the lesson needs it. */
static bool is_allowed(const SlideOptions *options, const Pane *pane)
{
    if (spoils_blanks(options, pane))
        return false;

    const Pane *chosen_as = pane_so_far(pane);
    return !chosen_as->is_usual || pane_set_has(options->panes, chosen_as);
}

static void choose_panels(const LessonSlides *slides, const LessonStep *step, const StepPanels *all,
                          SlidePanels *chosen)
{
    /* The usual panes of two runs would be too many. */
    PaneSet fitting = step->has_beside ? step_panes_within(step, 0) : step_panes(step);
    PaneSet crowded_out = step_panes(step) & ~fitting;

    for (int i = 0; i < all->count; i++) {
        Panel panel = all->panels[i];
        panel.moment.blank_from = slides->options.blank_from;
        if (is_allowed(&slides->options, panel.pane) && !pane_set_has(crowded_out, panel.pane))
            slide_panels_add(chosen, panel);
    }
}

static double words_height(const LessonSlides *slides, const LessonStep *step, const char *words)
{
    if (shows_usual_panes(step))
        return slides->usual_words_height;

    double height = slide_words_height(slides->options.measure, words);
    if (height == 0)
        return 0;

    /* Room for four lines is enough for nearly all the other steps to agree. */
    return fmax(height, slide_words_height(slides->options.measure, "1\n2\n3\n4"));
}

static void add_statement(Scene *slide, const LessonSlides *slides, const LessonStep *step,
                          const SlidePanels *panels)
{
    const char *words = words_of(slides, &slides->place, step);
    if (panels->count == 0) {
        slide_add_words_alone(slide, words);
        return;
    }

    Rect room = slide_body();
    Rect foot = rect_take_bottom(&room, words_height(slides, step, words));
    slide_add_words(slide, words, foot);
    slide_add_panels(slide, panels, room);
}

static Scene *headed_slide(const LessonSlides *slides, const LessonStep *step, bool is_answer)
{
    TextPool *pool = slides->pool;
    const Lesson *lesson = slides->place.lesson;

    const char *place = SAY(pool, MSG_LEARN_STEP_OF, NUMBER("step", slides->index + 1),
                            NUMBER("steps", lesson_length(lesson)));
    if (step->ask != NULL) {
        Message kind = is_answer ? MSG_SLIDE_ANSWER : MSG_SLIDE_QUESTION;
        place = CONCAT(pool, SAY(pool, kind), " · ", place);
    }

    return slide_new(slides->options.measure, words_for(pool, lesson->title), place);
}

Scene *lesson_slides_next(LessonSlides *slides)
{
    pool_clear(slides->pool);
    bool is_answer = slides->is_answer_next;
    if (!is_answer) {
        lesson_cursor_go(&slides->place, slides->index, slides->index + 1);
        slides->index++;
    }
    const LessonStep *step = lesson_step(slides->place.lesson, slides->index);
    slides->is_answer_next = !is_answer && has_answer_slide(slides, step);

    g_autoptr(Question) question = NULL;
    if (step->ask != NULL)
        question = lesson_cursor_pose(&slides->place, step, slides->pool);

    g_auto(StepPanels) all = {.count = 0};
    SlidePanels panels = {.count = 0};
    step_panels_make(&all, &slides->place, step, step_panes(step), slides->pool);
    choose_panels(slides, step, &all, &panels);

    Scene *slide = headed_slide(slides, step, is_answer);
    if (question != NULL)
        slide_add_question(slide, question, is_answer, &panels);
    else
        add_statement(slide, slides, step, &panels);
    return slide;
}
