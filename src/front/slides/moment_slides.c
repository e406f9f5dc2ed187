/* A moment's slide: the point of its step as the title, the chosen panes, and why the step happens.
 */
#include "front/slides/moment_slides.h"

#include <math.h>

#include "explain/cited_lines.h"
#include "front/slides/moment_title.h"
#include "front/slides/slide_panels.h"
#include "hanoi/explain/explain.h"
#include "view/panes/panel_scene.h"
#include "view/scene/crop.h"

struct MomentSlides {
    SlideOptions options;
    const Run *run;
    TextPool *pool;
    Cursor *cursor;
    double sentence_height; /* the same on every slide, so that the panes keep their places */
};

static Moment current_moment(const MomentSlides *slides)
{
    Moment moment = moment_at(slides->pool, slides->cursor);
    moment.run = slides->run;
    moment.blank_from = slides->options.blank_from;
    return moment;
}

static const char *sentence_of(const MomentSlides *slides, const Moment *moment)
{
    if (moment->blank_from > 0)
        return SAY(moment_pool(moment), MSG_LEGEND_BLANK);

    const char *why = explain_step(&moment->narrator, cursor_step(moment->cursor));
    if (pane_set_has(slides->options.panes, &code_pane))
        return why;
    return with_cited_lines(moment_pool(moment), moment_trace(moment), why);
}

static double sentence_height_at(MomentSlides *slides, Count step)
{
    cursor_seek(slides->cursor, UNIT_STEPS, step);
    Moment moment = current_moment(slides);
    return slide_words_height(slides->options.measure, sentence_of(slides, &moment));
}

/* Sentences are of a few kinds, and the two ends of a run have nearly all of them. */
static double tallest_sentence(MomentSlides *slides)
{
    enum { STEPS_AT_EACH_END = 160 };
    Count last = slides->cursor->trace->root->total[UNIT_STEPS];

    double height = 0;
    for (Count step = 0; step <= STEPS_AT_EACH_END && step <= last / 2; step++) {
        height = fmax(height, sentence_height_at(slides, step));
        height = fmax(height, sentence_height_at(slides, last - step));
    }
    return height;
}

MomentSlides *moment_slides_new(const Run *run, const Trace *trace, const SlideOptions *chosen)
{
    TextOptions text_options = {.language = chosen->measure->language};
    MomentSlides *slides = g_new(MomentSlides, 1);
    *slides = (MomentSlides){*chosen, run, pool_new(text_options), .cursor = cursor_new(trace)};

    if (chosen->has_sentence && chosen->panes != 0)
        slides->sentence_height = tallest_sentence(slides);
    return slides;
}

void moment_slides_free(MomentSlides *slides)
{
    pool_free(slides->pool);
    cursor_free(slides->cursor);
    g_free(slides);
}

/* The totals of a long run would crowd the title out. */
static const char *place_of(const Moment *moment)
{
    enum { MOST_STEPS_TOTALLED = 99999 };
    if (moment_trace(moment)->root->total[UNIT_STEPS] <= MOST_STEPS_TOTALLED)
        return moment_heading(moment);

    TextPool *pool = moment_pool(moment);
    const Count *done = moment->cursor->done;
    Message message = moment_has_pegs(moment) ? MSG_SLIDE_PLACE : MSG_SLIDE_PLACE_NO_MOVES;
    return SAY(pool, message, NUMBER("depth", moment->cursor->depth),
               TEXT("step", pool_brief_count(pool, done[UNIT_STEPS])),
               TEXT("move", pool_brief_count(pool, done[UNIT_MOVES])));
}

static Moment go_to(MomentSlides *slides, Position position)
{
    pool_clear(slides->pool);
    cursor_seek(slides->cursor, position.unit, position.number);
    return current_moment(slides);
}

static void choose_panels(const SlideOptions *options, const Moment *moment, SlidePanels *list)
{
    for (int i = 0; i < pane_count(); i++) {
        const Pane *pane = pane_at(i);
        bool is_wanted =
            pane_set_has(options->panes, pane) && pane_suits(pane, moment_trace(moment));
        if (is_wanted && !spoils_blanks(options, pane))
            slide_panels_add(list, (Panel){pane, *moment, NULL});
    }
}

Scene *moment_slide(MomentSlides *slides, Position position)
{
    const SlideOptions *options = &slides->options;
    Moment moment = go_to(slides, position);
    const char *title = options->title != NULL ? options->title : moment_title(&moment);
    Scene *slide = slide_new(options->measure, title, place_of(&moment));

    if (options->panes == 0) {
        slide_add_words_alone(slide, sentence_of(slides, &moment));
        return slide;
    }

    SlidePanels list = {.count = 0};
    choose_panels(options, &moment, &list);
    slide_add_panels(slide, &list, slide_stage(slides->sentence_height));
    if (options->has_sentence)
        slide_add_words(slide, sentence_of(slides, &moment), slides->sentence_height);
    return slide;
}

Scene *moment_figure(MomentSlides *slides, Position position, const char **note)
{
    Moment moment = go_to(slides, position);
    SlidePanels list = {.count = 0};
    choose_panels(&slides->options, &moment, &list);
    g_assert(list.count == 1);

    g_autoptr(Scene) scene = scene_new(slides->options.measure, rect_size(slide_body()));
    *note = scene_panel(scene, &list.panels[0], slide_body());
    return scene_cropped(scene);
}
