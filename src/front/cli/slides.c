#include "front/cli/slides.h"

#include "base/nearest.h"
#include "base/text.h"
#include "front/cli/cli_output.h"
#include "front/cli/option_values.h"
#include "front/cli/record.h"
#include "front/cli/series.h"
#include "front/slides/slide_lesson.h"
#include "front/slides/slide_moment.h"
#include "front/slides/slide_press.h"

typedef struct {
    SlideOptions options;
    SlidePress press;
    Range moments;
    MomentDeck *run; /* one of these two */
    LessonDeck *lesson;
} Job;

static bool add_pane(Cli *cli, const char *name, unsigned *panes)
{
    Nearest nearest = {.typed = name};
    for (SlidePane pane = 0; pane < SLIDE_PANE_COUNT; pane++) {
        nearest_offer(&nearest, pane_names[pane]);
        if (strcmp(name, pane_names[pane]) == 0) {
            *panes |= 1U << pane;
            return true;
        }
    }
    return REFUSE(cli, MSG_UNKNOWN_PANE, TYPED("typed", name), TEXT("nearest", nearest.best));
}

static bool read_panes(Cli *cli, unsigned *panes)
{
    const char *list = cli_value(cli, OPT_PANES);
    *panes = list == NULL ? ALL_PANES : 0;
    if (list == NULL)
        return true;
    g_autofree char *folded = text_fold(list);
    g_auto(GStrv) names = text_split_list(folded);
    for (char **name = names; *name != NULL; name++)
        if (!add_pane(cli, strcmp(*name, "calls") == 0 ? pane_names[SLIDE_PANE_TREE] : *name,
                      panes))
            return false;
    return *panes != 0 || add_pane(cli, "", panes);
}

static bool draw(Cli *cli, void *data, Count number, Sink *sink)
{
    Job *job = data;
    Brush *brush = slide_press_begin(&job->press, sink);
    if (job->lesson != NULL)
        lesson_deck_draw_next(job->lesson, brush);
    else
        moment_deck_draw(job->run, (Position){job->moments.unit, number}, brush);
    return slide_press_end(&job->press, sink, &cli->error);
}

static void finish(void *job)
{
    slide_press_finish(&((Job *)job)->press);
}

static bool write_series(Cli *cli, Job *job, Count first, Count last)
{
    Series series = {first, last, draw, finish, job};
    if (!series_check(cli, &series) || !series_write(cli, &series))
        return false;
    series_note_files(cli, &series);
    return true;
}

static bool write_lesson(Cli *cli, Job *job)
{
    g_autoptr(LessonDeck) deck = job->lesson = lesson_deck_new(cli->lesson, &job->options);
    int count = lesson_deck_length(deck);
    if (count == 0)
        return REFUSE(cli, MSG_NO_SLIDES);
    if (count > MAX_PICTURES)
        return REFUSE(cli, MSG_TOO_MANY_SLIDES, NUMBER("count", count),
                      NUMBER("limit", MAX_PICTURES));
    return write_series(cli, job, 1, (Count)count);
}

bool slides_write(Cli *cli)
{
    HanoiLanguage language = cli->pool->text_options.language;
    Job job = {.options = {.language = language},
               .press = {.format = cli_graph_format(cli), .language = language}};
    cli->uses_lesson_text = cli_value(cli, OPT_AT) == NULL && cli_value(cli, OPT_RANGE) == NULL;
    if (!read_panes(cli, &job.options.panes) || !cli_record(cli) ||
        !cli_moments(cli, &job.moments) || !cli_blank_from(cli, &job.options.blank_from))
        return false;
    if (cli->lesson != NULL && cli->uses_lesson_text)
        return write_lesson(cli, &job);
    g_autoptr(MomentDeck) deck = moment_deck_new(cli->trace, &job.options);
    job.run = deck;
    return write_series(cli, &job, job.moments.first, job.moments.last);
}
