/* Decides what goes on the sheets, and picks versions whose answers all differ. */
#include <inttypes.h>

#include "course/lessons/lesson_cursor.h"
#include "course/sheets/assemble.h"
#include "course/sheets/room.h"
#include "course/sheets/shapes.h"
#include "course/sheets/shown.h"
#include "course/sheets/variants.h"
#include "course/sheets/versions.h"
#include "messages/error.h"

/* What we ask when neither the teacher nor a lesson says. */
static const QuestionKind *const mixture[] = {
    &child_roles_kind, &list_moves_kind, &fill_tree_kind,    &fill_trace_kind,
    &child_roles_kind, &stack_at_kind,   &after_return_kind, &pegs_at_kind,
};

static const QuestionKind *const mixture_without_pegs[G_N_ELEMENTS(mixture)] = {
    &return_value_kind, &child_roles_kind, &fill_tree_kind,    &call_order_kind,
    &fill_trace_kind,   &stack_at_kind,    &after_return_kind, &count_kind,
};

static void add_slot(SheetPlan *plan, Slot slot)
{
    g_array_append_val(plan->slots, slot);
}

static int count_slots(const SheetPlan *plan, bool (*is_counted)(const Slot *slot))
{
    int count = 0;
    for (guint i = 0; i < plan->slots->len; i++)
        if (is_counted(plan_slot(plan, i)))
            count++;
    return count;
}

static bool explains_a_call(const Slot *slot)
{
    return slot->kind == NULL && step_has_frame(slot->step);
}

static bool reveals_totals(const Slot *slot)
{
    return slot->kind != NULL && slot->kind->reveals_totals;
}

static bool belongs_on_sheet(const SheetPlan *plan, const Slot *slot)
{
    /* Kinds that the teacher names take the place of the lesson's questions. */
    if (slot->kind != NULL)
        return plan->options.kinds == NULL;
    return has_words(slot->step->say) || slot_has_panes(slot);
}

static void add_lesson(SheetPlan *plan, const Lesson *lesson)
{
    g_auto(LessonCursor) place = {.lesson = lesson};
    for (int i = 0; i < lesson_length(lesson); i++) {
        const LessonStep *step = lesson_step(lesson, i);
        if (!lesson_cursor_visit(&place, step, NULL))
            continue;

        Slot slot = {
            .kind = step->ask,
            .step = step,
            .step_number = i + 1,
            .run = place.run,
            .at = place.cursor->done[UNIT_STEPS],
        };
        if (belongs_on_sheet(plan, &slot))
            add_slot(plan, slot);
    }
}

static void add_question(SheetPlan *plan, const QuestionKind *kind)
{
    add_slot(plan, (Slot){.kind = kind, .run = plan->options.run});
}

/* It goes before the first question, unless the lesson explains a call itself. */
static void add_worked_example(SheetPlan *plan)
{
    if (count_slots(plan, explains_a_call) > 0)
        return;

    guint index = 0;
    while (index < plan->slots->len && plan_slot(plan, index)->kind == NULL)
        index++;

    Slot example = {.kind = &child_roles_kind, .run = plan->options.run, .support = SUPPORT_WORKED};
    g_array_insert_val(plan->slots, index, example);
}

/* The first third of the questions come half filled in. The last never does, and nor does one
 * without pegs: with no letters of its own, its given half would answer the others. */
static void support_first_questions(SheetPlan *plan)
{
    int questions = count_slots(plan, slot_is_question);
    if (questions <= 1)
        return;

    int to_help = (questions + 2) / 3;
    for (guint i = 0; i < plan->slots->len && to_help > 0; i++) {
        Slot *slot = plan_slot(plan, i);
        if (!slot_is_question(slot))
            continue;

        if (slot->kind->can_be_half_given && run_has_pegs(&slot->run))
            slot->support = SUPPORT_HALF;
        to_help--;
    }
}

/* Whether a lesson says or shows anything about it, which would be untrue of another run. */
static bool is_spoken_of(const Slot *slot)
{
    const LessonStep *step = slot->step;
    if (step == NULL)
        return false;
    return has_words(step->say) || has_words(step->why) || slot_has_panes(slot);
}

/* The lines of a small run's other questions could simply be counted, so we ask about a larger. */
static void protect_counts(SheetPlan *plan)
{
    enum { MOST_DISKS_COUNTABLE = 6, EXTRA_DISKS = 2 };
    if (count_slots(plan, reveals_totals) == 0)
        return;

    /* An excerpt may be of a run with as many extra disks, and would show how deep that goes. */
    bool has_larger_runs = plan->options.versions > 1 && !plan->options.keeps_size;
    int extra_disks = has_larger_runs ? EXTRA_DISKS + 1 : EXTRA_DISKS;

    for (guint i = 0; i < plan->slots->len; i++) {
        Slot *slot = plan_slot(plan, i);
        int disks = slot->run.puzzle.disks;
        if (slot->kind == &count_kind && !is_spoken_of(slot) && disks <= MOST_DISKS_COUNTABLE)
            run_resize(&slot->run, disks + extra_disks);
    }
}

static bool refuse_slot(const Slot *slot, HanoiError *error)
{
    if (!question_kind_suits(slot->kind, run_has_pegs(&slot->run), error))
        return false;
    if (!run_has_pegs(&slot->run))
        return FAIL(error, MSG_NOTHING_TO_ASK_OF_CALL, TEXT("kind", slot->kind->name));

    g_autoptr(Trace) trace = run_record(&slot->run, NULL);
    bool is_cut = trace != NULL && trace->root->is_cut;
    Message message = is_cut ? MSG_NOTHING_TO_ASK_OF_WRONG_RUN : MSG_NOTHING_TO_ASK;
    return FAIL(error, message, TEXT("kind", slot->kind->name));
}

/* In a set of versions, a question takes its wider form if that has anything to ask. */
static void find_slot_variants(Slot *slot, const SheetPlan *plan, Random *random)
{
    Slot wider = *slot;
    if (plan->options.versions > 1 && slot_widen(&wider, plan)) {
        slot_find_variants(&wider, plan, random);
        if (wider.variants->len > 0) {
            *slot = wider;
            return;
        }
        g_array_unref(wider.variants);
    }
    slot_find_variants(slot, plan, random);
}

/* If the run is too small for a question, one of our own is dropped; a teacher's is an error. */
static bool find_variants(SheetPlan *plan, bool is_mixture, HanoiError *error)
{
    Random random = {plan->options.seed};
    guint index = 0;
    while (index < plan->slots->len) {
        Slot *slot = plan_slot(plan, index);
        if (slot->kind != NULL)
            find_slot_variants(slot, plan, &random);

        if (slot->kind == NULL || slot->variants->len > 0)
            index++;
        else if (is_mixture || slot->support == SUPPORT_WORKED)
            g_array_remove_index(plan->slots, index);
        else
            return refuse_slot(slot, error);
    }

    if (count_slots(plan, slot_is_question) > 0)
        return true;

    bool has_pegs = run_has_pegs(&plan->options.run);
    return FAIL(error, has_pegs ? MSG_NOTHING_TO_ASK_AT_ALL : MSG_NOTHING_TO_ASK_OF_ANY_KIND);
}

/* Without pegs, a worked example prints calls, and a whole tree or trace can be counted. Where that
 * would answer a question, we drop an example or a count that was our own idea. */
static void protect_answers_without_pegs(SheetPlan *plan, bool is_mixture)
{
    guint index = 0;
    while (index < plan->slots->len) {
        Slot *slot = plan_slot(plan, index);
        bool is_example = slot->support == SUPPORT_WORKED;
        bool is_count = slot->kind == &count_kind && !plan->is_as_written;

        bool has_room = true;
        if (!run_has_pegs(&slot->run) && (is_example || is_count))
            has_room = slot_make_room(plan, slot);

        if (!has_room && (is_example || is_mixture))
            g_array_remove_index(plan->slots, index);
        else
            index++;
    }
}

/* The first question without pegs that cannot avoid a giveaway; or -1. */
static int find_misfit(const SheetPlan *plan)
{
    g_autofree Pick *picks = plan_picks(plan, 0);
    for (guint i = 0; i < plan->slots->len; i++)
        if (picks[i].lettering != OWN_NAMES && !run_has_pegs(&plan_slot(plan, i)->run))
            return (int)i;
    return -1;
}

/* Other letters cannot hide such a question. We drop one of our own, and own up to a teacher's. */
static void drop_questions_that_tell(SheetPlan *plan, bool is_mixture)
{
    for (int index = find_misfit(plan); index >= 0; index = find_misfit(plan)) {
        if (!is_mixture) {
            plan->shows_answers = true;
            return;
        }
        g_array_remove_index(plan->slots, (guint)index);
    }
}

/* A digest of the whole key, for g_free. */
static char *digest_answers(const Sheet *sheet)
{
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA1);
    for (int i = 0; i < sheet_length(sheet); i++) {
        const Block *block = sheet_block(sheet, i);
        if (block->kind == BLOCK_QUESTION)
            g_checksum_update(checksum, (const guchar *)question_signature(block->question), -1);
    }
    return g_strdup(g_checksum_get_string(checksum));
}

/* Makes a version of the combination, unless its key is one of those seen. */
static bool try_combination(SheetPlan *plan, Count combination, GHashTable *seen, HanoiError *error)
{
    int left_out = 0;
    g_autoptr(Sheet) sheet = sheet_assemble(plan, combination, &left_out);
    if (sheet == NULL)
        return FAIL(error, MSG_SHEET_TOO_LARGE, NUMBER("limit", MAX_SHEET_BYTES / MEBIBYTE));
    if (!g_hash_table_add(seen, digest_answers(sheet)))
        return true;

    g_array_append_val(plan->combinations, combination);
    plan->texts_left_out = MAX(plan->texts_left_out, left_out);
    for (int i = 0; i < sheet_length(sheet); i++) {
        const Block *block = sheet_block(sheet, i);
        if (block->is_key_only)
            g_hash_table_add(plan->steps_in_key, GINT_TO_POINTER(block->step_number));
    }
    return true;
}

static bool is_like_last_version(const SheetPlan *plan, Count combination)
{
    const GArray *chosen = plan->combinations;
    if (chosen->len == 0)
        return false;
    return plan_are_look_alikes(plan, g_array_index(chosen, Count, chosen->len - 1), combination);
}

/* Takes the first combinations whose keys all differ. One that could be copied from the version
 * before it waits for a second pass, which only a plan with few combinations comes to. */
static bool choose_versions(SheetPlan *plan, HanoiError *error)
{
    enum { MOST_TRIES = 25 * MAX_VERSIONS }; /* only a change of letters can repeat answers */
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GArray) waiting = g_array_new(FALSE, FALSE, sizeof(Count));
    const GArray *chosen = plan->combinations;
    guint wanted = (guint)plan->options.versions;
    Count tries = MIN(plan_combinations(plan), MOST_TRIES);

    for (Count combination = 0; combination < tries && chosen->len < wanted; combination++) {
        if (is_like_last_version(plan, combination))
            g_array_append_val(waiting, combination);
        else if (!try_combination(plan, combination, seen, error))
            return false;
    }
    for (guint i = 0; i < waiting->len && chosen->len < wanted; i++)
        if (!try_combination(plan, g_array_index(waiting, Count, i), seen, error))
            return false;
    if (chosen->len == wanted)
        return true;

    Message message =
        run_has_pegs(&plan->options.run) ? MSG_TOO_FEW_VERSIONS : MSG_TOO_FEW_VERSIONS_OF_CALL;
    return FAIL(error, message, COUNT("count", chosen->len), COUNT("wanted", wanted));
}

static bool check_points(const SheetPlan *plan, HanoiError *error)
{
    const GArray *points = plan->options.points;
    int questions = count_slots(plan, slot_is_question);
    if (points == NULL || points->len == 1 || (int)points->len == questions)
        return true;
    return FAIL(error, MSG_POINTS_DO_NOT_MATCH, NUMBER("given", (int)points->len),
                NUMBER("count", questions));
}

static void clear_slot(void *data)
{
    Slot *slot = data;
    g_clear_pointer(&slot->variants, g_array_unref);
}

static bool fill_plan(SheetPlan *plan, HanoiError *error)
{
    const SheetOptions *options = &plan->options;
    if (options->lesson != NULL)
        add_lesson(plan, options->lesson);
    bool has_lesson_questions = count_slots(plan, slot_is_question) > 0;
    plan->is_as_written = has_lesson_questions && options->versions == 1;

    bool is_mixture = options->kinds == NULL && !has_lesson_questions;
    if (is_mixture) {
        for (size_t i = 0; i < G_N_ELEMENTS(mixture); i++)
            add_question(plan, run_has_pegs(&options->run) ? mixture[i] : mixture_without_pegs[i]);
    } else if (options->kinds != NULL) {
        for (guint i = 0; i < options->kinds->len; i++)
            add_question(plan, options->kinds->pdata[i]);
    }

    if (!plan_has_summary(plan) && !options->is_exam) {
        add_worked_example(plan);
        support_first_questions(plan);
    }
    protect_counts(plan);

    if (!find_variants(plan, is_mixture, error))
        return false;
    protect_answers_without_pegs(plan, is_mixture);
    drop_questions_that_tell(plan, is_mixture);
    return check_points(plan, error) && choose_versions(plan, error);
}

SheetPlan *plan_new(const SheetOptions *options, HanoiError *error)
{
    SheetPlan *plan = g_new0(SheetPlan, 1);
    plan->options = *options;
    plan->calls = g_string_chunk_new(0);
    plan->slots = g_array_new(FALSE, FALSE, sizeof(Slot));
    g_array_set_clear_func(plan->slots, clear_slot);
    plan->combinations = g_array_new(FALSE, FALSE, sizeof(Count));
    plan->steps_in_key = g_hash_table_new(NULL, NULL);

    if (!fill_plan(plan, error)) {
        plan_free(plan);
        return NULL;
    }
    return plan;
}

void plan_free(SheetPlan *plan)
{
    g_array_unref(plan->slots);
    g_array_unref(plan->combinations);
    g_hash_table_unref(plan->steps_in_key);
    g_string_chunk_free(plan->calls);
    g_free(plan);
}

Sheet *plan_sheet(const SheetPlan *plan, int version)
{
    Count combination = g_array_index(plan->combinations, Count, version - 1);
    int left_out = 0;
    Sheet *sheet = sheet_assemble(plan, combination, &left_out);

    sheet->version = version;
    const SheetOptions *options = &plan->options;
    if (options->versions > 1 || options->is_exam || options->roster != NULL)
        sheet->seed = pool_printf(sheet->pool, "%" PRIu64, options->seed);
    if (options->roster != NULL) {
        const Student *student = roster_student(options->roster, version - 1);
        sheet->student = student->name;
        sheet->student_id = student->id;
    }
    return sheet;
}

static bool is_same_in_every_version(const SheetPlan *plan, guint slot)
{
    g_autofree Pick *first = plan_picks(plan, g_array_index(plan->combinations, Count, 0));
    for (guint i = 1; i < plan->combinations->len; i++) {
        g_autofree Pick *other = plan_picks(plan, g_array_index(plan->combinations, Count, i));
        if (other[slot].variant != first[slot].variant)
            return false;
    }
    return true;
}

/* The numbers of the questions that were to vary, but that this run can ask in only one way. */
static GPtrArray *unvaried_questions(const SheetPlan *plan, TextPool *pool)
{
    GPtrArray *numbers = g_ptr_array_new();
    Count number = 0;
    for (guint i = 0; i < plan->slots->len && plan->options.versions > 1; i++) {
        const Slot *slot = plan_slot(plan, i);
        if (!slot_is_question(slot))
            continue;

        number++;
        if (slot_is_generated(slot) && !run_has_pegs(&slot->run) &&
            is_same_in_every_version(plan, i))
            strings_add(numbers, pool_count(pool, number));
    }
    return numbers;
}

GPtrArray *plan_notes(const SheetPlan *plan, TextPool *pool)
{
    GPtrArray *notes = g_ptr_array_new();
    if (plan->texts_left_out > 0)
        strings_add(notes,
                    SAY(pool, MSG_NOTE_TEXTS_LEFT_OUT, NUMBER("count", plan->texts_left_out)));
    if (plan->shows_answers)
        strings_add(notes, SAY(pool, MSG_NOTE_ANSWERS_SHOWN));

    g_autoptr(GPtrArray) unvaried = unvaried_questions(plan, pool);
    if (unvaried->len > 0)
        strings_add(notes,
                    SAY(pool, MSG_NOTE_QUESTIONS_UNVARIED, NUMBER("count", (int)unvaried->len),
                        TEXT("numbers", pool_list_strings(pool, unvaried))));

    g_autoptr(GPtrArray) steps = g_ptr_array_new();
    for (guint i = 0; i < plan->slots->len; i++) {
        int number = plan_slot(plan, i)->step_number;
        if (g_hash_table_contains(plan->steps_in_key, GINT_TO_POINTER(number)))
            strings_add(steps, pool_count(pool, (Count)number));
    }
    if (steps->len > 0) {
        const char *list = pool_list_strings(pool, steps);
        strings_add(notes, SAY(pool, MSG_NOTE_STEPS_IN_KEY, NUMBER("count", (int)steps->len),
                               TEXT("steps", list)));
    }
    return notes;
}
