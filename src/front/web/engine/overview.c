/* Opens each lesson that has been begun, to see how it stands. */
#include "front/web/engine/overview.h"

#include "control/lesson/view.h"
#include "course/placeholders/fill.h"
#include "course/progress/lesson_key.h"
#include "front/web/engine/kept_progress.h"

void overview_clear(Overview *overview)
{
    g_clear_pointer(&overview->pool, pool_free);
    *overview = (Overview){0};
}

/* A lesson's words may be the lesson's own strings, and it will soon be closed. */
static const char *kept(TextPool *pool, const char *text)
{
    return pool_copy(pool, pool, text);
}

static void note_progress(LessonCard *card, const LessonPlay *play, TextPool *pool)
{
    card->title = kept(pool, words_for(pool, play->lesson->title));
    card->summary = kept(pool, words_for(pool, play->lesson->summary));
    card->status = lesson_view_status(play, pool);
    card->is_done = lesson_play_is_begun(play) && lesson_play_is_done(play);
    card->has_answers = play->record->answers->len > 0;
    card->record = play->record;
    card->steps = lesson_length(play->lesson);
    card->steps_done = card->is_done ? card->steps : play->index;

    for (int i = 0; i < card->steps; i++) {
        if (!lesson_play_has_missed(play, i))
            continue;

        MissedStep missed = {i + 1, kept(pool, step_title(pool, lesson_step(play->lesson, i)))};
        g_array_append_val(card->missed, missed);
    }
}

/* Without a run, which a built-in lesson's summary never asks about. */
static void describe(LessonCard *card, TextPool *pool)
{
    course_describe(pool, card->name, &card->title, &card->summary);

    Value summary = NO_VALUE;
    HanoiError ignored = {0};
    if (fill_prose(&(Subject){.pool = pool}, card->summary, &summary, &ignored))
        card->summary = summary.text;
}

static void make_cards(Overview *overview, Site *site)
{
    TextPool *pool = overview->pool;
    int last_visit = 0;
    for (int i = 0; i < overview->count; i++) {
        const CargoLesson *lesson = cargo_lesson(site->cargo, i);
        LessonCard *card = &overview->cards[i];
        GArray *missed = g_array_new(FALSE, FALSE, sizeof(MissedStep));
        *card = (LessonCard){.name = lesson->name,
                             .status = "",
                             .steps = 1,
                             .missed = pool_adopt(pool, missed, (GDestroyNotify)g_array_unref)};

        /* A teacher's title may have placeholders, so such a lesson is always opened. */
        bool is_wanted = lesson->text != NULL ||
                         lesson_was_played(site->progress->notebook.record, lesson->name);
        g_auto(OpenLesson) open = {0};
        HanoiError error = {.language = site->language};
        if (!is_wanted || !kept_progress_open_lesson(site->progress, i, &open, &error)) {
            describe(card, pool);
            continue;
        }

        note_progress(card, open.play, pool);
        if (*card->title == '\0')
            card->title = lesson->name;
        if (open.play->record->visit > last_visit) {
            last_visit = open.play->record->visit;
            overview->next = lesson_index_after(open.play, i, overview->count);
        }
    }
}

void overview_refresh(Overview *overview, Site *site)
{
    const char *code_language = site->code_language != NULL ? site->code_language : "";
    const char *progress = site->progress->text != NULL ? site->progress->text : "";
    const char *state =
        pool_printf(site->pool, "%d %s %s", site->language, code_language, progress);
    if (g_strcmp0(state, overview->made_from) == 0)
        return;

    overview_clear(overview);
    overview->pool = pool_new(site_text_options(site));
    overview->made_from = pool_printf(overview->pool, "%s", state);
    overview->count = cargo_lesson_count(site->cargo);
    overview->cards =
        pool_adopt(overview->pool, g_new(LessonCard, (size_t)overview->count), g_free);
    make_cards(overview, site);
}

bool overview_has(const Overview *overview, const LessonRecord *record)
{
    for (int i = 0; i < overview->count; i++) {
        const LessonRecord *own = overview->cards[i].record;
        if (own != NULL && lesson_keys_agree(own->key, record->key))
            return true;
    }
    return false;
}

const char *lesson_link(TextPool *pool, const char *name, const char *part)
{
    Address *address = address_parse(pool, "lesson");
    address_add_part(address, name);
    if (part != NULL)
        address_add_part(address, part);
    return address_text(address);
}
