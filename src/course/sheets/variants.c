/* Finds the forms that one question can take. */
#include "course/sheets/slot.h"

enum { MOST_POSITIONS = 70, MOST_VARIANTS = 120, MOST_VARIANTS_IN_A_PLAN = 160000 };

typedef struct {
    Slot *slot;
    GHashTable *answers;
    Count moves; /* of the slot's own run; under some rules other ends make a longer one */
    int difficulty;
    bool is_difficulty_set; /* by the lesson's own position; otherwise we take the highest */
} Finder;

/* The kind's own measure, and within that the number of fields. */
static int difficulty_of(const Question *question)
{
    enum { MORE_THAN_ANY_FIELDS = 1024 };
    int fields = 0;
    for (int i = 0; i < question_line_count(question); i++)
        fields += question_line(question, i)->field_count;
    return MAX(question->difficulty, -MORE_THAN_ANY_FIELDS) * MORE_THAN_ANY_FIELDS + fields;
}

static void consider(Finder *finder, Narrator narrator, const Run *run, Count position)
{
    Variant variant = {.from = run->from, .to = run->to, .position = position};
    Slot *slot = finder->slot;
    g_autoptr(Question) question =
        question_new(slot->kind, narrator, variant.position, slot->support);
    if (question == NULL)
        return;
    variant_note_facts(&variant, question);
    int difficulty = difficulty_of(question);
    if (slot->variants->len == 0 ||
        (difficulty > finder->difficulty && !finder->is_difficulty_set)) {
        finder->difficulty = difficulty;
        g_array_set_size(slot->variants, 0);
        g_hash_table_remove_all(finder->answers);
    }
    if (difficulty == finder->difficulty &&
        g_hash_table_add(finder->answers, g_strdup(question_signature(question))))
        g_array_append_val(slot->variants, variant);
}

static void consider_run(Finder *finder, const SheetPlan *plan, const Run *run)
{
    const Slot *slot = finder->slot;
    g_autoptr(Trace) trace = run_record(run, NULL);
    g_autoptr(TextPool) pool = pool_new((TextOptions){0});
    Narrator narrator = {.pool = pool, .trace = trace};
    if (trace == NULL || (finder->moves != 0 && finder->moves != trace->root->total[UNIT_MOVES]))
        return;
    finder->moves = trace->root->total[UNIT_MOVES];
    if (finder->is_difficulty_set && slot->variants->len == 0)
        consider(finder, narrator, run, question_position_at(slot->kind, trace, slot->at));
    if (finder->is_difficulty_set && plan->is_as_written)
        return;

    Count positions =
        slot->kind->variants ? slot->kind->variants : trace->root->total[slot->kind->unit];
    for (Count position = 1; position <= MIN(positions, MOST_POSITIONS); position++) {
        consider(finder, narrator, run, position);
        pool_clear(pool);
    }
}

static void shuffle(GArray *variants, Random *random)
{
    for (guint left = variants->len; left > 1; left--) {
        Variant *last = &g_array_index(variants, Variant, left - 1);
        Variant *picked = &g_array_index(variants, Variant, random_below(random, left));
        Variant kept = *last;
        *last = *picked;
        *picked = kept;
    }
}

/* A plan with thousands of questions has versions enough with a few variants of each. */
static void keep_fair_share(Slot *slot, const SheetPlan *plan)
{
    guint share = MIN(slot->variants->len, MAX(1, MOST_VARIANTS_IN_A_PLAN / plan->slots->len));
    GArray *kept = g_array_sized_new(FALSE, FALSE, sizeof(Variant), share);
    g_array_append_vals(kept, slot->variants->data, share);
    g_array_unref(slot->variants);
    slot->variants = kept;
}

void slot_find_variants(Slot *slot, const SheetPlan *plan, Random *random)
{
    g_autoptr(GHashTable) answers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Finder finder = {slot, answers, 0, 0, slot->step != NULL && slot->step->at != NULL};
    slot->variants = g_array_new(FALSE, FALSE, sizeof(Variant));
    if (slot->kind->is_authored) { /* its words are about one run */
        Variant own = {.from = slot->run.from, .to = slot->run.to, .position = 1};
        g_array_append_val(slot->variants, own);
        return;
    }
    consider_run(&finder, plan, &slot->run);

    /* From here on, other ends must match the difficulty that the run's own gave. */
    finder.is_difficulty_set = true;
    int pegs = slot->run.puzzle.pegs;
    bool ends_vary = !plan->order.keeps_ends && !plan->is_as_written && slot->variants->len > 0;
    for (int pair = 0; ends_vary && pair < pegs * pegs && slot->variants->len < MOST_VARIANTS;
         pair++) {
        Run run = slot->run;
        if (run_set_ends(&run, pair / pegs, pair % pegs) && !run_equal(&run, &slot->run))
            consider_run(&finder, plan, &run);
    }
    shuffle(slot->variants, random);
    keep_fair_share(slot, plan);
}
