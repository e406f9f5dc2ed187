/* A lesson's steps, with each different run and each different set of lines once. */
#include "course/lessons/step_panels.h"
#include "front/web/data.h"

enum { EXHIBIT_COLUMNS = 90, EXHIBIT_ROWS = 30 };

static bool is_drawn_by_page(const Pane *pane)
{
    return pane == &code_pane || pane == &stack_pane || pane == &pegs_pane || pane == &calls_pane;
}

/* The page has the four panes itself. All else, and any pair of runs or run without pegs, comes to
 * it as text. */
static void add_exhibits(GString *json, const LessonCursor *place, const LessonStep *step,
                         TextPool *pool)
{
    PaneSet as_text = step_panes(step);
    bool can_be_drawn = !step->has_beside && trace_has_pegs(place->trace);
    json_open(json, "panes", '[');
    for (int i = 0; i < pane_count() && can_be_drawn; i++) {
        const Pane *pane = pane_at(i);
        if (step_shows(step, pane) && is_drawn_by_page(pane)) {
            json_put_text(json, NULL, pane->name);
            as_text &= ~pane_bit(pane);
        }
    }
    json_close(json, ']');

    json_put_flag(json, "marksCode", step_marks_frame(step, step_panes(step), &code_pane));
    json_put_flag(json, "marksPegs", step_marks_frame(step, step_panes(step), &pegs_pane));

    Room room = {EXHIBIT_COLUMNS, EXHIBIT_ROWS};
    Lines *lines = step_lines(place, step, as_text, pool, room);
    json_open(json, "exhibit", '[');
    for (int i = 0; i < lines_count(lines); i++)
        json_put_text(json, NULL, styled_plain(lines_at(lines, i)));
    json_close(json, ']');
}

/* The index of a run among those known, to which it is added if need be. */
static int run_index(GArray *runs, const Run *run)
{
    for (guint i = 0; i < runs->len; i++)
        if (run_equal(&g_array_index(runs, Run, i), run))
            return (int)i;

    g_array_append_val(runs, *run);
    return (int)runs->len - 1;
}

/* What the steps so far have put in the JSON, so that no later step repeats it. */
typedef struct {
    GArray *runs;
    GHashTable *step_of_lines; /* from a checksum of a question's lines to the step that has them */
} Seen;

/* The lines of a question are most of its size. Only the first step that has them holds them, and
 * a later one names that step. */
static void add_question(GString *json, const Question *question, int index, Seen *seen)
{
    g_autoptr(GString) lines = g_string_new(NULL);
    data_add_lines(lines, question);
    g_autofree char *checksum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, lines->str, -1);
    const int *earlier_step = g_hash_table_lookup(seen->step_of_lines, checksum);

    json_open(json, "question", '{');
    data_put_question(json, question);
    if (earlier_step != NULL) {
        json_put_number(json, "linesOfStep", *earlier_step);
    } else {
        json_key(json, "lines");
        g_string_append(json, lines->str);
        g_hash_table_insert(seen->step_of_lines, g_steal_pointer(&checksum),
                            g_memdup2(&index, sizeof index));
    }
    json_close(json, '}');
}

/* Of the values of other recursions, the page can mark only whole numbers. */
static bool can_be_marked(const Question *question)
{
    for (int i = 0; i < question_line_count(question); i++) {
        const Line *line = question_line(question, i);
        for (int j = 0; j < line->field_count && !line->is_given; j++) {
            const Field *field = &line->fields[j];
            if (field->kind == FIELD_VALUE &&
                !g_regex_match_simple("^[0-9]+$", field->accepted[0], 0, 0))
                return false;
        }
    }
    return true;
}

/* The page has no place of its own for a step's title, so that is the first line of its words. */
static const char *under_title(TextPool *pool, const LessonStep *step, const char *words)
{
    const char *title = step_title(pool, step);
    return *title != '\0' ? CONCAT(pool, title, "\n", words) : words;
}

static void add_steps(GString *json, HanoiLanguage language, const Lesson *lesson, Seen *seen,
                      GPtrArray *notes)
{
    g_autoptr(TextPool) pool = pool_new((TextOptions){.language = language});
    g_auto(LessonCursor) place = {.lesson = lesson};

    /* The page needs a Hanoi run for every step, if only for its stepper. The lesson's own is one.
     */
    lesson_cursor_visit(&place, &(LessonStep){0}, NULL);
    const Run own_run = place.run;
    int added = 0;

    json_open(json, "steps", '[');
    for (int i = 0; i < lesson_length(lesson) && !data_is_too_large(json); i++) {
        const LessonStep *step = lesson_step(lesson, i);
        lesson_cursor_go(&place, i - 1, i);
        bool has_pegs = run_has_pegs(&place.run);
        int run = run_index(seen->runs, has_pegs ? &place.run : &own_run);

        g_autoptr(Question) question = NULL;
        if (step->ask != NULL)
            question = lesson_cursor_pose(&place, step, pool);
        if (question != NULL && !can_be_marked(question)) {
            strings_add(notes,
                        SAY(lesson->pool, MSG_NOTE_STEP_NOT_ON_PAGE, TYPED("path", lesson->path),
                            NUMBER("line", step->line[KEY_ASK])));
            continue;
        }

        const char *words = "";
        if (question == NULL)
            words = under_title(pool, step, lesson_cursor_words(&place, step, pool));
        else
            question->prompt = under_title(pool, step, question->prompt);

        json_open(json, NULL, '{');
        json_put_number(json, "run", run);
        json_put_count(json, "step", has_pegs ? place.cursor->done[UNIT_STEPS] : 0);
        json_put_text(json, "say", words);
        add_exhibits(json, &place, step, pool);
        if (question != NULL)
            add_question(json, question, added, seen);
        json_close(json, '}');
        added++;

        pool_clear(pool);
    }
    json_close(json, ']');
}

void data_add_lesson(GString *json, HanoiLanguage language, const Lesson *lesson, GPtrArray *notes)
{
    g_autoptr(GArray) runs = g_array_new(FALSE, FALSE, sizeof(Run));
    g_autoptr(GHashTable) step_of_lines =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    Seen seen = {runs, step_of_lines};

    json_open(json, NULL, '{');
    json_put_text(json, "summary", words_in(lesson->summary, language));
    add_steps(json, language, lesson, &seen, notes);

    json_open(json, "runs", '[');
    for (guint i = 0; i < runs->len && !data_is_too_large(json); i++) {
        g_autoptr(Trace) trace = run_record(&g_array_index(runs, Run, i), NULL);
        data_add_run(json, language, trace);
    }
    json_close(json, ']');
    json_close(json, '}');
}
