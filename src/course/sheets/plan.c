/* Decides what goes on the sheets, and picks versions whose answers all differ. */
#include "course/lessons/lesson_cursor.h"
#include "messages/error.h"
#include <inttypes.h>

#include "course/sheets/slot.h"

static const QuestionKind *const mixture[] = {
    &child_roles_kind, &list_moves_kind, &fill_tree_kind,    &fill_trace_kind,
    &child_roles_kind, &stack_at_kind,   &after_return_kind, &pegs_at_kind,
};

static void add_slot(SheetPlan *plan, Slot slot)
{
    g_array_append_val(plan->slots, slot);
}

static int count_slots(const SheetPlan *plan, bool (*is_counted)(const Slot *slot))
{
    int count = 0;
    for (guint i = 0; i < plan->slots->len; i++)
        count += is_counted(plan_slot(plan, i));
    return count;
}

static bool is_question(const Slot *slot)
{
    return slot->kind != NULL && slot->support != SUPPORT_WORKED;
}

static bool explains_a_call(const Slot *slot)
{
    return slot->kind == NULL && step_has_frame(slot->step);
}

static bool reveals_totals(const Slot *slot)
{
    return slot->kind != NULL && slot->kind->reveals_totals;
}

static void add_lesson(SheetPlan *plan)
{
    const Lesson *lesson = plan->order.lesson;
    g_auto(LessonCursor) lesson_cursor = {.lesson = lesson};
    for (int i = 0; lesson != NULL && i < lesson_length(lesson); i++) {
        const LessonStep *step = lesson_step(lesson, i);
        if (!lesson_cursor_visit(&lesson_cursor, step, NULL))
            continue;
        Slot slot = {.kind = step->ask,
                     .step = step,
                     .run = lesson_cursor.run,
                     .at = lesson_cursor.cursor->done[UNIT_STEPS]};
        bool has_words = words_in(step->say, plan->order.language) != NULL;
        if (step->ask != NULL ? plan->order.kinds == NULL : has_words || slot_has_exhibit(&slot))
            add_slot(plan, slot);
    }
}

/* Returns whether the questions are our own mixture. */
static bool add_questions(SheetPlan *plan)
{
    const GPtrArray *kinds = plan->order.kinds;
    bool is_mixed = kinds == NULL && count_slots(plan, is_question) == 0;
    for (guint i = 0; kinds != NULL && i < kinds->len; i++)
        add_slot(plan, (Slot){.kind = kinds->pdata[i], .run = plan->order.run});
    for (size_t i = 0; is_mixed && i < G_N_ELEMENTS(mixture); i++)
        add_slot(plan, (Slot){.kind = mixture[i], .run = plan->order.run});
    return is_mixed;
}

static void add_worked_example(SheetPlan *plan)
{
    Slot example = {.kind = &child_roles_kind, .run = plan->order.run, .support = SUPPORT_WORKED};
    guint place = 0;
    while (place < plan->slots->len && plan_slot(plan, place)->kind == NULL)
        place++;
    if (count_slots(plan, explains_a_call) == 0)
        g_array_insert_val(plan->slots, place, example);
}

/* The first third of the questions come half filled in. The last never does. */
static void fade(SheetPlan *plan)
{
    int questions = count_slots(plan, is_question);
    int to_help = questions > 1 ? (questions + 2) / 3 : 0;
    for (guint i = 0; i < plan->slots->len && to_help > 0; i++) {
        Slot *slot = plan_slot(plan, i);
        if (is_question(slot) && to_help-- > 0 && slot->kind->can_be_half_given)
            slot->support = SUPPORT_HALF;
    }
}

static bool is_spoken_of(const Slot *slot)
{
    return slot->step != NULL &&
           (words_in(slot->step->say, HANOI_ENGLISH) != NULL ||
            words_in(slot->step->why, HANOI_ENGLISH) != NULL || slot_has_exhibit(slot));
}

/* The lines of a small run's other questions could simply be counted, so we ask about a larger. */
static void protect_counts(SheetPlan *plan)
{
    enum { SMALL = 6, MORE = 2 };
    for (guint i = 0; i < plan->slots->len; i++) {
        Slot *slot = plan_slot(plan, i);
        Run larger = slot->run;
        if (slot->kind == &count_kind && !is_spoken_of(slot) &&
            count_slots(plan, reveals_totals) > 0 && larger.puzzle.disks <= SMALL &&
            run_resize(&larger, larger.puzzle.disks + MORE))
            slot->run = larger;
    }
}

static bool refuse_slot(const Slot *slot, HanoiError *error)
{
    g_autoptr(Trace) trace = run_record(&slot->run, NULL);
    bool is_cut = trace != NULL && trace->root->is_cut;
    return FAIL(error, is_cut ? MSG_NOTHING_TO_ASK_OF_WRONG_RUN : MSG_NOTHING_TO_ASK,
                TEXT("kind", slot->kind->name));
}

/* A question of our own choosing that the run is too small for is dropped; a teacher's is an error.
 */
static bool find_variants(SheetPlan *plan, bool is_mixed, HanoiError *error)
{
    Random random = {plan->order.seed};
    for (guint i = 0; i < plan->slots->len;) {
        Slot *slot = plan_slot(plan, i);
        if (slot->kind != NULL)
            slot_find_variants(slot, plan, &random);
        if (slot->kind == NULL || slot->variants->len > 0)
            i++;
        else if (is_mixed || slot->support == SUPPORT_WORKED)
            g_array_remove_index(plan->slots, i);
        else
            return refuse_slot(slot, error);
    }
    return count_slots(plan, is_question) > 0 || FAIL(error, MSG_NOTHING_TO_ASK_AT_ALL);
}

static char *answers_of(const Sheet *sheet)
{
    GChecksum *checksum = g_checksum_new(G_CHECKSUM_SHA1);
    for (int i = 0; i < sheet_length(sheet); i++)
        if (sheet_block(sheet, i)->kind == BLOCK_QUESTION)
            g_checksum_update(
                checksum, (const guchar *)question_signature(sheet_block(sheet, i)->question), -1);
    char *digest = g_strdup(g_checksum_get_string(checksum));
    g_checksum_free(checksum);
    return digest;
}

static bool choose_versions(SheetPlan *plan, HanoiError *error)
{
    enum { MOST_TRIES = 25 * MAX_VERSIONS }; /* only a change of letters can repeat answers */
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    guint wanted = (guint)plan->order.versions;
    Count tries = MIN(plan_combinations(plan), MOST_TRIES);
    for (Count index = 0; index < tries && plan->indexes->len < wanted; index++) {
        int left_out = 0;
        g_autoptr(Sheet) sheet = sheet_assemble(plan, index, &left_out);
        if (sheet == NULL)
            return FAIL(error, MSG_SHEET_TOO_LARGE, NUMBER("limit", MAX_SHEET_BYTES >> 20));
        if (g_hash_table_add(seen, answers_of(sheet)))
            g_array_append_val(plan->indexes, index);
        plan->texts_left_out = MAX(plan->texts_left_out, left_out);
    }
    return plan->indexes->len == wanted ||
           FAIL(error, MSG_TOO_FEW_VERSIONS, COUNT("count", plan->indexes->len),
                COUNT("wanted", wanted));
}

static void clear_slot(void *slot)
{
    g_clear_pointer(&((Slot *)slot)->variants, g_array_unref);
}

SheetPlan *plan_new(const SheetOptions *order, HanoiError *error)
{
    SheetPlan *plan = g_new(SheetPlan, 1);
    *plan = (SheetPlan){.order = *order,
                        .slots = g_array_new(FALSE, FALSE, sizeof(Slot)),
                        .indexes = g_array_new(FALSE, FALSE, sizeof(Count))};
    g_array_set_clear_func(plan->slots, clear_slot);
    add_lesson(plan);
    plan->is_as_written = order->versions == 1 && count_slots(plan, is_question) > 0;
    bool is_mixed = add_questions(plan);
    if (!plan_has_summary(plan)) {
        add_worked_example(plan);
        fade(plan);
    }
    protect_counts(plan);
    if (!find_variants(plan, is_mixed, error) || !choose_versions(plan, error))
        g_clear_pointer(&plan, plan_free);
    return plan;
}

void plan_free(SheetPlan *plan)
{
    g_array_unref(plan->slots);
    g_array_unref(plan->indexes);
    g_free(plan);
}

Sheet *plan_sheet(const SheetPlan *plan, int version)
{
    int left_out = 0;
    Sheet *sheet =
        sheet_assemble(plan, g_array_index(plan->indexes, Count, version - 1), &left_out);
    sheet->version = version;
    if (plan->order.versions > 1)
        sheet->seed = pool_printf(sheet->pool, "%" PRIu64, plan->order.seed);
    return sheet;
}

int plan_texts_left_out(const SheetPlan *plan)
{
    return plan->texts_left_out;
}
