/* Fuzzes the reading of a typed answer, to any line of any kind of question about a run. */
#include "samples.h"

#include "base/text.h"
#include "course/questions/mark.h"
#include "course/questions/predict.h"

enum { MOST_POSITIONS = 8 };

/* Posing takes far longer than marking, so each question is kept. NULL if there is none. */
static const Question *find_question(Input *input, const QuestionKind *kind)
{
    static GHashTable *posed;
    if (posed == NULL)
        posed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    const Trace *trace = input_sample(input)->trace;
    guint position = 1 + input_number(input, "position", MOST_POSITIONS);
    HanoiLanguage language = input->error.language;
    g_autofree char *key =
        g_strdup_printf("%s %p %u %d", kind->name, (const void *)trace, position, (int)language);
    if (g_hash_table_contains(posed, key))
        return g_hash_table_lookup(posed, key);

    Narrator narrator = {.pool = pool_new((TextOptions){.language = language}), .trace = trace};
    Question *question = NULL;
    if (kind->variants == 0 || position <= kind->variants)
        question = question_new(kind, narrator, position, SUPPORT_NONE);
    if (question == NULL)
        pool_free(narrator.pool);

    g_hash_table_insert(posed, g_steal_pointer(&key), question);
    return question;
}

static void answer_question(Input *input, const char *kind_name, const char *typed)
{
    const QuestionKind *kind = question_kind_find(kind_name, &input->error);
    if (kind == NULL || kind->is_authored)
        return;
    const Question *kept = find_question(input, kind);
    if (kept == NULL)
        return;

    /* The feedback must not pile up in the pool that is kept. */
    Question question = *kept;
    question.narrator.pool = input->pool;

    guint index = input_number(input, "line", (guint)question_line_count(&question));
    const Line *line = question_line(&question, (int)index);
    if (line->field_count > 0)
        mark_line(&question, line, typed);
}

static void predict_step(Input *input, const char *typed)
{
    const Trace *trace = input_sample(input)->trace;
    g_autoptr(Cursor) cursor = cursor_new(trace);
    cursor_seek(cursor, UNIT_STEPS, 1 + input_number(input, "position", MOST_POSITIONS));

    Step step = cursor_step(cursor);
    if (!trace_has_pegs(trace) && step_can_be_predicted(step))
        mark_predicted_step(input->pool, step, typed);
}

void fuzz(Input *input)
{
    g_autofree char *typed = text_narrow(input->text);
    const char *kind_name = input_option(input, "ask");
    if (kind_name != NULL)
        answer_question(input, kind_name, typed);
    else
        predict_step(input, typed);
}
