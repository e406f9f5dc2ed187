/* Reads the options of `hanoi show` for a picture format, and writes its slides. */
#include "front/cli/slides.h"

#include <string.h>

#include "base/nearest.h"
#include "base/text.h"
#include "front/canvas/fonts.h"
#include "front/canvas/picture_writer.h"
#include "front/cli/cli_output.h"
#include "front/cli/option_values.h"
#include "front/cli/record.h"
#include "front/cli/series.h"
#include "front/slides/lesson_slides.h"
#include "front/slides/moment_slides.h"

/* --panes takes this word beside the names of panes. */
static const char SENTENCE[] = "sentence";

typedef struct {
    PictureWriter writer;

    /* Either the slides of some lessons, */
    GPtrArray *of_lessons;
    guint lesson; /* the one that is being drawn */
    int drawn;    /* of its slides */

    /* or those of moments. */
    MomentSlides *of_moments;
    Unit unit;
    bool is_cropped;
    const char *note; /* on the last cropped pane, which has no place for it */
} SlideJob;

/* ---- --panes ---- */

static bool refuse_pane(Cli *cli, const char *name)
{
    Nearest nearest = {.typed = name};
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (int i = 0; i < pane_count(); i++) {
        nearest_offer(&nearest, pane_at(i)->name);
        strings_add(names, pane_at(i)->name);
    }
    nearest_offer(&nearest, SENTENCE);
    strings_add(names, SENTENCE);

    return REFUSE(cli, MSG_UNKNOWN_PANE, TYPED("typed", name), TEXT("nearest", nearest.best),
                  TEXT("panes", pool_join(cli->pool, ", ", names)));
}

static bool choose_pane(Cli *cli, const char *name, SlideOptions *chosen)
{
    if (strcmp(name, SENTENCE) == 0) {
        chosen->has_sentence = true;
        return true;
    }

    for (int i = 0; i < pane_count(); i++) {
        if (strcmp(name, pane_at(i)->name) == 0) {
            chosen->panes |= pane_bit(pane_so_far(pane_at(i)));
            return true;
        }
    }
    return refuse_pane(cli, name);
}

static bool read_panes(Cli *cli, SlideOptions *chosen)
{
    const char *list = cli_value(cli, OPT_PANES);
    if (list == NULL) {
        chosen->panes = usual_panes();
        chosen->has_sentence = true;
        return true;
    }

    g_autofree char *folded = text_fold(list);
    g_auto(GStrv) names = text_split_list(folded);
    if (names[0] == NULL)
        return refuse_pane(cli, "");

    for (char **name = names; *name != NULL; name++)
        if (!choose_pane(cli, *name, chosen))
            return false;
    return true;
}

/* Of the usual panes, those that need pegs are just left out. One that was named is missed. */
static bool check_panes_suit(Cli *cli, PaneSet panes)
{
    if (!cli_has(cli, OPT_PANES))
        return true;

    for (int i = 0; i < pane_count(); i++) {
        const Pane *pane = pane_at(i);
        if (pane_set_has(panes, pane) && !pane_suits(pane, cli->trace))
            return REFUSE(cli, MSG_OPTION_NEEDS_PEGS,
                          TEXT("option", CONCAT(cli->pool, "panes ", pane->name)));
    }
    return true;
}

static bool check_crop(Cli *cli, const SlideOptions *chosen)
{
    bool is_one_pane = chosen->panes != 0 && (chosen->panes & (chosen->panes - 1)) == 0;
    if (!is_one_pane || chosen->has_sentence)
        return REFUSE(cli, MSG_CROP_NEEDS_ONE_PANE);

    for (int i = 0; i < pane_count(); i++)
        if (pane_set_has(chosen->panes, pane_at(i)) && spoils_blanks(chosen, pane_at(i)))
            return REFUSE(cli, MSG_PANE_FILLS_BLANKS, TEXT("pane", pane_at(i)->name));
    return cli_not_both(cli, OPT_CROP, OPT_TITLE);
}

/* ---- Writing ---- */

static Scene *next_slide_of_lessons(SlideJob *job)
{
    while (job->drawn == lesson_slides_count(job->of_lessons->pdata[job->lesson])) {
        job->lesson++;
        job->drawn = 0;
    }

    job->drawn++;
    return lesson_slides_next(job->of_lessons->pdata[job->lesson]);
}

static bool write_slide(Cli *cli, void *data, Count number, Sink *sink)
{
    SlideJob *job = data;
    g_autoptr(Scene) slide = NULL;
    if (job->of_lessons != NULL)
        slide = next_slide_of_lessons(job);
    else if (job->is_cropped)
        slide = moment_figure(job->of_moments, (Position){job->unit, number}, &job->note);
    else
        slide = moment_slide(job->of_moments, (Position){job->unit, number});
    return picture_writer_add(&job->writer, slide, sink, &cli->error);
}

static void finish_document(void *data)
{
    SlideJob *job = data;
    picture_writer_finish(&job->writer);
}

static bool write_series(Cli *cli, SlideJob *job, Count first, Count last)
{
    job->writer = (PictureWriter){.format = cli_picture_format(cli)};
    Series series = {first, last, write_slide, finish_document, job};
    if (!series_check(cli, &series) || !series_write(cli, &series))
        return false;

    if (job->note != NULL && *job->note != '\0' && first == last)
        cli_note(job->note);
    series_note_files(cli, &series);
    return true;
}

static bool write_lessons(Cli *cli, const GPtrArray *lessons, const SlideOptions *chosen)
{
    g_autoptr(GPtrArray) decks = g_ptr_array_new_with_free_func((GDestroyNotify)lesson_slides_free);
    int count = 0;
    for (guint i = 0; i < lessons->len; i++) {
        LessonSlides *slides = lesson_slides_new(lessons->pdata[i], chosen);
        g_ptr_array_add(decks, slides);
        count += lesson_slides_count(slides);
    }

    if (count == 0)
        return REFUSE(cli, MSG_NO_SLIDES);
    if (count > MAX_PICTURES)
        return REFUSE(cli, MSG_TOO_MANY_SLIDES, NUMBER("count", count),
                      NUMBER("limit", MAX_PICTURES));

    SlideJob job = {.of_lessons = decks};
    return write_series(cli, &job, 1, (Count)count);
}

static bool write_several_lessons(Cli *cli, SlideOptions *chosen)
{
    RunOptions given;
    if (!cli_blank_from(cli, &chosen->blank_from) || !cli_fetch_run_options(cli, &given))
        return false;

    g_autoptr(GPtrArray) lessons = g_ptr_array_new();
    const GPtrArray *words = cli->arguments.words; /* the first is the command */
    for (guint i = 1; i < words->len; i++) {
        const Lesson *lesson = cli_course_lesson(cli, words->pdata[i], &given, NULL);
        if (lesson == NULL)
            return false;
        g_ptr_array_add(lessons, (void *)lesson);
    }
    return write_lessons(cli, lessons, chosen);
}

bool slides_write(Cli *cli)
{
    bool is_cropped = cli_has(cli, OPT_CROP);
    cli->uses_lesson_text = !is_cropped && !cli_has(cli, OPT_AT) && !cli_has(cli, OPT_RANGE);

    g_autoptr(TextMeasure) measure = font_measure_new(cli->pool->text_options.language);
    SlideOptions chosen = {.title = cli_value(cli, OPT_TITLE), .measure = measure};
    if (!read_panes(cli, &chosen))
        return false;

    if (cli_has_several_operands(cli)) {
        if (!cli->uses_lesson_text)
            return REFUSE(cli, MSG_SEVERAL_LESSONS_ONLY_WHOLE);
        return write_several_lessons(cli, &chosen);
    }

    Range moments;
    if (!cli_record(cli) || !cli_moments(cli, &moments) || !cli_blank_from(cli, &chosen.blank_from))
        return false;
    if (is_cropped && !check_crop(cli, &chosen))
        return false;

    if (cli->lesson != NULL && cli->uses_lesson_text) {
        g_autoptr(GPtrArray) lessons = g_ptr_array_new();
        g_ptr_array_add(lessons, cli->lesson);
        return write_lessons(cli, lessons, &chosen);
    }
    if (!check_panes_suit(cli, chosen.panes))
        return false;

    /* Five panes are too many for the back row, so the swap takes the place of the tree. */
    if (!cli_has(cli, OPT_PANES) && trace_has_pegs(cli->trace))
        chosen.panes &= ~pane_bit(&calls_pane);

    g_autoptr(MomentSlides) slides = moment_slides_new(&cli->run, cli->trace, &chosen);
    SlideJob job = {.of_moments = slides, .unit = moments.unit, .is_cropped = is_cropped};
    if (!write_series(cli, &job, moments.first, moments.last))
        return false;

    bool names_no_moment = !cli_has(cli, OPT_AT) && !cli_has(cli, OPT_RANGE);
    if (names_no_moment && !cli_has(cli, OPT_PANES))
        cli_note(SAY(cli->pool, MSG_NOTE_ONLY_THE_START));
    return true;
}
