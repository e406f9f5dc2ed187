/*
 * Poses a question at each position, and between each pair of pegs or in other calls of an example,
 * and keeps the forms that are equally hard and have different answers.
 */
#include "course/sheets/variants.h"

#include "course/sheets/giveaways.h"
#include "course/sheets/shapes.h"
#include "examples/example.h"

enum { MOST_POSITIONS = 70, MOST_VARIANTS = 120, MOST_VARIANTS_IN_A_PLAN = 80000 };

typedef struct {
    Slot *slot;
    GHashTable *answers; /* the signatures of the variants so far */
    Count moves;         /* of the slot's own run; under some rules other ends make a longer one */
    int difficulty, fields;
    bool is_difficulty_set; /* by the lesson's own position; otherwise we take the highest */
} Finder;

static int count_fields(const Question *question)
{
    int fields = 0;
    for (int i = 0; i < question_line_count(question); i++)
        fields += question_line(question, i)->field_count;
    return fields;
}

/* The kind's own measure, and within that the number of fields. */
static int difficulty_of(const Question *question)
{
    enum { MORE_THAN_ANY_FIELDS = 1024, LOWEST_DIFFICULTY = -1024 };
    int difficulty = MAX(question->difficulty, LOWEST_DIFFICULTY);
    return difficulty * MORE_THAN_ANY_FIELDS + count_fields(question);
}

static void add_if_new(Finder *finder, const Question *question, const Run *run)
{
    bool has_new_answers =
        g_hash_table_add(finder->answers, g_strdup(question_signature(question)));
    if (!has_new_answers)
        return;

    Variant variant = {
        .from = run->from, .to = run->to, .call = run->call, .position = question->position};
    variant.shape = question_shape(question);
    variant_note_facts(&variant, question);
    g_array_append_val(finder->slot->variants, variant);
}

static void consider(Finder *finder, Narrator narrator, const Run *run, Count position)
{
    Slot *slot = finder->slot;
    g_autoptr(Question) question = question_new(slot->kind, narrator, position, slot->support);
    if (question == NULL)
        return;

    int difficulty = difficulty_of(question);
    bool is_better = difficulty > finder->difficulty && !finder->is_difficulty_set;
    if (slot->variants->len == 0 || is_better) {
        finder->difficulty = difficulty;
        finder->fields = count_fields(question);
        g_array_set_size(slot->variants, 0);
        g_hash_table_remove_all(finder->answers);
    }
    if (difficulty == finder->difficulty)
        add_if_new(finder, question, run);
}

static void consider_run(Finder *finder, const SheetPlan *plan, const Run *run)
{
    const Slot *slot = finder->slot;
    g_autoptr(Trace) trace = run_record(run, NULL);
    if (trace == NULL)
        return;

    Count moves = trace->root->total[UNIT_MOVES];
    if (finder->moves != 0 && finder->moves != moves)
        return;
    finder->moves = moves;

    /* The lesson's own position comes first, since it sets the difficulty. */
    g_autoptr(TextPool) pool = pool_new((TextOptions){0});
    Narrator narrator = {.pool = pool, .trace = trace};
    if (finder->is_difficulty_set && slot->variants->len == 0)
        consider(finder, narrator, run, question_position_at(slot->kind, trace, slot->at));
    if (finder->is_difficulty_set && plan->is_as_written)
        return;

    Count positions = slot->kind->variants;
    if (positions == 0)
        positions = trace->root->total[question_unit(slot->kind, trace)];
    for (Count position = 1; position <= MIN(positions, MOST_POSITIONS); position++) {
        consider(finder, narrator, run, position);
        pool_clear(pool);
    }
}

/* The same run between other pegs. These must match the difficulty that its own ends gave. */
static void consider_other_ends(Finder *finder, const SheetPlan *plan)
{
    const Slot *slot = finder->slot;
    finder->is_difficulty_set = true;

    for (HanoiPeg from = 0; from < slot->run.puzzle.pegs; from++) {
        for (HanoiPeg to = 0; to < slot->run.puzzle.pegs; to++) {
            if (slot->variants->len >= MOST_VARIANTS)
                return;

            Run run = slot->run;
            if (run_set_ends(&run, from, to) && !run_equal(&run, &slot->run))
                consider_run(finder, plan, &run);
        }
    }
}

/* An example vouches that its other calls are about as hard, so as many blanks are enough. */
static void consider_first_call(Finder *finder, const Run *run)
{
    const Slot *slot = finder->slot;
    g_autoptr(Trace) trace = run_record(run, NULL);
    if (trace == NULL)
        return;

    g_autoptr(TextPool) pool = pool_new((TextOptions){0});
    Narrator narrator = {.pool = pool, .trace = trace};
    g_autoptr(Question) question = question_new(slot->kind, narrator, 1, slot->support);
    if (question != NULL && count_fields(question) == finder->fields)
        add_if_new(finder, question, run);
}

/* The same example with other arguments. */
static void consider_other_calls(Finder *finder, const SheetPlan *plan, Random *random)
{
    enum { DRAWS = 16 };
    const Slot *slot = finder->slot;
    bool is_example = slot->support == SUPPORT_WORKED;
    bool is_about_first_call = slot_variant(slot, 0)->position == 1;
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    finder->is_difficulty_set = true;

    Run run = slot->run;
    for (int i = 0; i < DRAWS && slot->variants->len < MOST_VARIANTS; i++) {
        /* A worked example also tries two steps away, where no question goes. */
        const char *near = is_example && i % 2 == 1 ? run.call : slot->run.call;
        g_autofree char *call = example_vary(near, run.code_language, random);
        if (call == NULL)
            return;

        run.call = g_string_chunk_insert_const(plan->calls, call);
        if (!g_hash_table_add(seen, (void *)run.call))
            continue;

        if (is_about_first_call)
            consider_first_call(finder, &run);
        else
            consider_run(finder, plan, &run);
    }
}

/* A single sheet opens with the very call that the teacher gave. */
static bool varies_call(const Slot *slot, const SheetPlan *plan)
{
    if (run_has_pegs(&slot->run) || slot->run.runnable != NULL)
        return false;
    if (slot->support == SUPPORT_WORKED || plan->options.versions > 1)
        return true;
    if (plan->is_as_written)
        return false;

    for (const Slot *earlier = plan_slot(plan, 0); earlier < slot; earlier++)
        if (slot_is_question(earlier))
            return true;
    return false;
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
    guint share = MAX(1, MOST_VARIANTS_IN_A_PLAN / plan->slots->len);
    share = MIN(share, slot->variants->len);

    /* A new array, since a shortened one would keep its memory. */
    GArray *kept = g_array_sized_new(FALSE, FALSE, sizeof(Variant), share);
    g_array_append_vals(kept, slot->variants->data, share);
    g_array_unref(slot->variants);
    slot->variants = kept;
}

void slot_find_variants(Slot *slot, const SheetPlan *plan, Random *random)
{
    slot->variants = g_array_new(FALSE, FALSE, sizeof(Variant));

    /* A teacher's words are about one run. */
    if (slot->kind->is_authored) {
        Variant own = {
            .from = slot->run.from, .to = slot->run.to, .call = slot->run.call, .position = 1};
        g_array_append_val(slot->variants, own);
        return;
    }

    g_autoptr(GHashTable) answers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Finder finder = {
        .slot = slot,
        .answers = answers,
        .is_difficulty_set = slot->step != NULL && slot->step->at != NULL,
    };
    consider_run(&finder, plan, &slot->run);

    bool varies_ends = !plan->options.keeps_ends && !plan->is_as_written;
    if (varies_ends && slot->variants->len > 0)
        consider_other_ends(&finder, plan);
    if (varies_call(slot, plan) && slot->variants->len > 0)
        consider_other_calls(&finder, plan, random);

    shuffle(slot->variants, random);
    keep_fair_share(slot, plan);
    if (plan->options.versions > 1 && run_has_pegs(&slot->run))
        slot_alternate_shapes(slot);
}
