/* Goes through a lesson's steps, and chooses the words and the panels of each slide. */
#include "front/slides/lesson_slides.h"

#include <math.h>

#include "course/lessons/course.h"
#include "course/lessons/step_panels.h"
#include "front/slides/moment_title.h"
#include "front/slides/question_slide.h"

struct LessonSlides {
    SlideOptions options;
    TextPool *pool;
    LessonCursor place;
    int index; /* of the step that place stands at; -1 before the first */
    bool is_answer_next;

    /* These hold for the whole lesson, so that its panes stand still. */
    double foot_height;
    bool keeps_room_under_code;
};

/* What one step puts on its slide. The panels point into this struct. */
typedef struct {
    Question *question; /* or NULL */
    StepPanels all;
    SlidePanels panels;
    const char *words; /* for a question, the reason */
} Contents;

/* ---- What a step shows ---- */

static const char *words_of(const LessonSlides *slides, const LessonCursor *place,
                            const LessonStep *step)
{
    if (!slides->options.has_sentence)
        return "";
    if (slides->options.blank_from > 0 && step->at != NULL)
        return SAY(slides->pool, MSG_LEGEND_BLANK);
    return lesson_cursor_words(place, step, slides->pool);
}

/* The options choose among the usual panes. Any other is there because the lesson needs it. */
static bool is_allowed(const SlideOptions *options, const Pane *pane)
{
    if (spoils_blanks(options, pane))
        return false;

    const Pane *chosen_as = pane_so_far(pane);
    return !chosen_as->is_usual || pane_set_has(options->panes, chosen_as);
}

/* Beside the swap of a new call, the line that matters is the one that made that call. */
static int line_of_swap(const LessonStep *step, const Moment *moment)
{
    Step latest = cursor_step(moment->cursor);
    bool is_explained =
        step->ask == NULL && step_shows(step, &swap_pane) && moment->blank_from == 0;
    return is_explained && latest.kind == STEP_CALL ? latest.event->line : 0;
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
        if (panel.pane == &code_pane)
            panel.moment.next_line = line_of_swap(step, &panel.moment);

        if (is_allowed(&slides->options, panel.pane) && !pane_set_has(crowded_out, panel.pane))
            slide_panels_add(chosen, panel);
    }
}

static void contents_make(Contents *contents, const LessonSlides *slides, const LessonCursor *place,
                          const LessonStep *step)
{
    step_panels_make(&contents->all, place, step, step_panes(step), slides->pool);
    choose_panels(slides, step, &contents->all, &contents->panels);
    contents->panels.keeps_room_under_code = slides->keeps_room_under_code;

    if (step->ask != NULL)
        contents->question = lesson_cursor_pose(place, step, slides->pool);
    if (contents->question != NULL)
        contents->words = question_slide_reason(contents->question, &contents->panels);
    else
        contents->words = words_of(slides, place, step);
}

static void contents_clear(Contents *contents)
{
    g_clear_pointer(&contents->question, question_free);
    step_panels_clear(&contents->all);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Contents, contents_clear)

/* Words take the right column where no pane and no question needs it. */
static bool has_words_beside(const Contents *contents)
{
    return contents->question == NULL && slide_panels_fit_left_column(&contents->panels) &&
           !slide_panels_are_one_wide_pane(&contents->panels);
}

/* A little smaller type lets a few long texts share the foot that suits all the others. */
static double least_foot_height(const LessonSlides *slides, const Contents *contents)
{
    const Font smaller = {.size = 16};
    if (contents->panels.count == 0 && contents->question == NULL)
        return 0;
    if (has_words_beside(contents))
        return 0;

    TextMeasure *measure = slides->options.measure;
    double height = slide_words_height(measure, contents->words);
    double three_lines = slide_words_height(measure, "1\n2\n3");
    if (height <= three_lines)
        return height;
    return fmax(three_lines, slide_words_height_in(measure, contents->words, smaller));
}

/* ---- The whole lesson ---- */

static void plan_lesson(LessonSlides *slides)
{
    const Lesson *lesson = slides->place.lesson;
    double tallest_shared = slide_words_height(slides->options.measure, "1\n2\n3\n4");
    g_auto(LessonCursor) place = {.lesson = lesson};

    for (int i = 0; i < lesson_length(lesson); i++) {
        pool_clear(slides->pool);
        lesson_cursor_go(&place, i - 1, i);
        g_auto(Contents) contents = {.question = NULL};
        contents_make(&contents, slides, &place, lesson_step(lesson, i));

        double foot_height = fmin(tallest_shared, least_foot_height(slides, &contents));
        slides->foot_height = fmax(slides->foot_height, foot_height);

        if (slide_panels_have_pane_under_code(&contents.panels))
            slides->keeps_room_under_code = true;
        if (contents.question != NULL &&
            question_needs_room_under_code(contents.question, &contents.panels))
            slides->keeps_room_under_code = true;
    }
}

LessonSlides *lesson_slides_new(const Lesson *lesson, const SlideOptions *chosen)
{
    TextOptions text_options = {.language = chosen->measure->language};
    LessonSlides *slides = g_new(LessonSlides, 1);
    *slides = (LessonSlides){*chosen, pool_new(text_options), {.lesson = lesson}, .index = -1};
    chosen->measure->pool = slides->pool;
    plan_lesson(slides);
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

/* The user's title for it, or else its own. Empty if it has neither. */
static const char *lesson_title(const LessonSlides *slides)
{
    if (slides->options.title != NULL)
        return slides->options.title;
    return words_for(slides->pool, slides->place.lesson->title);
}

static const char *title_of(const LessonSlides *slides, const LessonStep *step)
{
    Moment moment = moment_at(slides->pool, slides->place.cursor);
    moment.blank_from = slides->options.blank_from;

    /* A title makes the step's point, which may be just what is left blank. */
    if (moment.blank_from > 0 && step->at != NULL && step->ask == NULL)
        return moment_title(&moment);
    if (has_words(step->title))
        return step_title(slides->pool, step);
    if (step->ask != NULL)
        return SAY(slides->pool, MSG_SLIDE_QUESTION);

    bool is_about_moment = step->at != NULL && moment.cursor->done[UNIT_STEPS] > 0;
    if (is_about_moment || *lesson_title(slides) == '\0')
        return moment_title(&moment);
    return lesson_title(slides);
}

/* "Lesson 3 · 3 / 18". A lesson that is not of the course goes by its title. */
static const char *place_of(const LessonSlides *slides)
{
    enum { LONGEST_NAME = 32 }; /* in character cells */
    TextPool *pool = slides->pool;
    const Lesson *lesson = slides->place.lesson;
    const char *count = pool_printf(pool, "%d / %d", slides->index + 1, lesson_length(lesson));

    StyledText *title = styled_new(pool, lesson_title(slides));
    styled_clip(title, LONGEST_NAME, "…");
    const char *name = styled_string(title);
    int number = course_number(lesson->path);
    if (number > 0 && slides->options.title == NULL)
        name = SAY(pool, MSG_SLIDE_LESSON, NUMBER("number", number));
    return *name == '\0' ? count : CONCAT(pool, name, " · ", count);
}

static void add_contents(Scene *slide, const LessonSlides *slides, const Contents *contents,
                         bool is_answer)
{
    double foot_height = fmax(slides->foot_height, least_foot_height(slides, contents));
    Rect stage = slide_stage(foot_height);

    if (contents->question != NULL) {
        slide_add_question(slide, contents->question, is_answer, &contents->panels, stage);
        if (is_answer)
            slide_add_words(slide, contents->words, foot_height);
    } else if (contents->panels.count == 0) {
        slide_add_words_alone(slide, contents->words);
    } else if (has_words_beside(contents)) {
        slide_add_left_panels(slide, &contents->panels, stage);
        slide_add_words_beside(slide, contents->words, slide_columns(slide_body()).right);
    } else {
        slide_add_panels(slide, &contents->panels, stage);
        slide_add_words(slide, contents->words, foot_height);
    }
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

    g_auto(Contents) contents = {.question = NULL};
    contents_make(&contents, slides, &slides->place, step);

    Scene *slide = slide_new(slides->options.measure, title_of(slides, step), place_of(slides));
    add_contents(slide, slides, &contents, is_answer);
    return slide;
}
