/* The same questions and the same turn make the same retry, so only those and its answers are kept.
 */
#include "front/web/engine/kept_retry.h"

#include "base/json_writer.h"
#include "course/progress/record_text.h"
#include "front/web/engine/json_reader.h"

static const char *storage_key(const Site *site, const LessonPlay *play)
{
    return CONCAT(site->pool, "retry/", play->record->key.name, "/", play->quiz->edition);
}

void kept_retry_save(Site *site, const LessonPlay *play, const LessonPlay *retry)
{
    g_autoptr(GString) json = g_string_new("{");
    json_put_number(json, "round", play->record->round);
    json_put_number(json, "retries", play->record->retries);
    json_put_number(json, "turn", retry->turn);

    json_open(json, "missed", '[');
    for (guint i = 0; i < retry->origins->len; i++) {
        int index = g_array_index(retry->origins, int, i);
        json_put_text(json, NULL, play->quiz->items[index].fingerprint);
    }
    json_close(json, ']');

    g_autofree char *answers = record_progress_text(retry->own_record);
    json_put_text(json, "answers", answers);
    json_close(json, '}');
    site_store(site, storage_key(site, play), json->str);
}

/* The indexes of the steps that have these fingerprints. The caller unrefs the array. */
static GArray *find_steps(const LessonPlay *play, const YamlNode *fingerprints)
{
    GArray *indexes = g_array_new(FALSE, FALSE, sizeof(int));
    for (int i = 0; i < lesson_length(play->lesson); i++) {
        const char *wanted = json_as_text(json_item(fingerprints, (int)indexes->len));
        if (wanted != NULL && g_strcmp0(play->quiz->items[i].fingerprint, wanted) == 0)
            g_array_append_val(indexes, i);
    }
    return indexes;
}

static void restore_answers(LessonPlay *retry, const char *text)
{
    HanoiError ignored = {0};
    RecordProblem problem;
    g_autoptr(StudentRecord) saved = record_read(text, &problem, &ignored);
    if (saved == NULL || saved->lessons->len == 0)
        return;

    lesson_record_merge(retry->record, saved->lessons->pdata[0]);
    lesson_play_turn_to(retry, lesson_length(retry->lesson)); /* where no answer is news */
    lesson_play_catch_up(retry);
    lesson_play_turn_to(retry, lesson_play_first_unanswered(retry));
}

LessonPlay *kept_retry_load(const Site *site, LessonPlay *play)
{
    g_auto(YamlTree) tree = {0};
    const YamlNode *kept = site_stored_json(site, storage_key(site, play), &tree);

    /* A retry in another programming language may have shown its answers since. */
    bool is_current = json_number(kept, "round") == play->record->round &&
                      json_number(kept, "retries") == play->record->retries;
    g_autoptr(GArray) missed = find_steps(play, json_member(kept, "missed"));
    const char *answers = json_text(kept, "answers");
    if (!is_current || missed->len == 0 || answers == NULL)
        return NULL;

    LessonPlay *retry = lesson_play_retry_of(play, missed, MAX(0, json_number(kept, "turn")));
    restore_answers(retry, answers);
    return retry;
}
