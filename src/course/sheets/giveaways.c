/*
 * Keeps one question from showing another's answer.
 *
 * Three pegs have only six orders, so that would often happen. Questions with peg letters of their
 * own are safe. Among those that share the teacher's names, we search by backtracking for variants
 * that give nothing away, and change a question's letters only if we find none.
 */
#include "course/sheets/giveaways.h"

#include <string.h>

#include "course/questions/facts.h"
#include "course/questions/typed_values.h"
#include "explain/calls.h"

/* Enough to place the usual sheet. It bounds the time spent on one that cannot be placed. */
enum { MOST_COMPARISONS = 20000 };

typedef struct {
    const SheetPlan *plan;
    Pick *picks;
    int comparisons;
} Search;

static bool holds(const Facts *facts, GQuark fact)
{
    for (int i = 0; i < facts->count; i++)
        if (facts->each[i] == fact)
            return true;
    return false;
}

static void add_fact(Facts *facts, const char *fact)
{
    if (fact == NULL || facts->count == MOST_FACTS || holds(facts, g_quark_from_string(fact)))
        return;

    facts->each[facts->count] = g_quark_from_string(fact);
    facts->count++;
}

/* A call such as merge_sort([5, 2]) can be copied from wherever it is printed. NULL for one such
 * as fib(4): any sheet has several of those, and they do not say where they belong. */
static const char *fact_of_arguments(TextPool *pool, const Frame *frame)
{
    const char *first = frame->arguments[0];
    bool is_one_number = frame->function->parameter_count == 1 && first != NULL &&
                         first[strspn(first, "-0123456789")] == '\0';
    if (is_one_number || frame->function->parameter_count == 0)
        return NULL;
    return call_text(pool, frame);
}

/* The call that a prompt names. These two kinds name the first, and only number the others. */
static const Frame *frame_in_prompt(const Question *question)
{
    const Trace *trace = question->narrator.trace;
    if (question->kind == &stack_at_kind || question->kind == &after_return_kind ||
        question->kind == &count_kind)
        return trace->root->frame;

    g_autoptr(Cursor) cursor = cursor_new(trace);
    cursor_seek(cursor, UNIT_CALLS, question->position);
    return cursor_frame(cursor);
}

static void note_values(Variant *variant, const Question *question)
{
    TextPool *pool = question->narrator.pool;
    const Frame *named = frame_in_prompt(question);
    add_fact(&variant->told, fact_of_arguments(pool, named));

    for (int i = 0; i < question_line_count(question); i++) {
        const Line *line = question_line(question, i);
        if (line->frame == NULL)
            continue;

        bool is_printed = line->is_given || line->field_count == 0;
        Facts *facts = is_printed ? &variant->told : &variant->asked;
        if (line->frame != named)
            add_fact(facts, fact_of_arguments(pool, line->frame));

        /* A tree asks for a call and its result on one line. */
        if (!is_printed && line->fields[line->field_count - 1].parameter == RESULT_OF_CALL)
            add_fact(facts, fact_of_result(pool, &(Node){.frame = line->frame}));
    }
}

void variant_note_facts(Variant *variant, const Question *question)
{
    add_fact(&variant->told, question->fact);
    for (int i = 0; i < question_line_count(question); i++) {
        const Line *line = question_line(question, i);
        add_fact(line->is_given ? &variant->told : &variant->asked, line->fact);
    }
    if (!trace_has_pegs(question->narrator.trace))
        note_values(variant, question);
}

static bool facts_equal(const Facts *a, const Facts *b)
{
    return memcmp(a, b, sizeof *a) == 0;
}

bool variant_gives_away(const Variant *teller, const Variant *asker)
{
    for (int i = 0; i < teller->told.count; i++)
        if (holds(&asker->asked, teller->told.each[i]))
            return true;
    return false;
}

/* NULL unless the slot is a question with the teacher's names. */
static const Variant *shared_variant(const SheetPlan *plan, const Pick *picks, guint index)
{
    const Slot *slot = plan_slot(plan, index);
    if (slot->kind == NULL || picks[index].lettering != OWN_NAMES)
        return NULL;
    return slot_variant(slot, picks[index].variant);
}

static bool suits_those_before(Search *search, guint index)
{
    const Variant *own = shared_variant(search->plan, search->picks, index);
    for (guint i = 0; i < index; i++) {
        const Variant *other = shared_variant(search->plan, search->picks, i);
        search->comparisons++;
        if (other != NULL && (variant_gives_away(own, other) || variant_gives_away(other, own)))
            return false;
    }
    return true;
}

/* Variants that differ only in their size have the same facts, and so would fail alike. */
static bool repeats_one_tried(const Slot *slot, guint first, guint variant)
{
    const Variant *own = slot_variant(slot, variant);
    for (guint i = first; i != variant; i = (i + 1) % slot->variants->len) {
        const Variant *tried = slot_variant(slot, i);
        if (facts_equal(&own->told, &tried->told) && facts_equal(&own->asked, &tried->asked))
            return true;
    }
    return false;
}

static bool place_rest(Search *search, guint index);

/* Tries each variant in turn, from the one that was picked, and with_rest also places the slots
 * after this one. A failure leaves the pick as it was. */
static bool place(Search *search, guint index, bool with_rest)
{
    const Slot *slot = plan_slot(search->plan, index);
    Pick *pick = &search->picks[index];
    guint first = pick->variant;
    guint count = slot->variants->len;

    for (guint i = 0; i < count; i++) {
        pick->variant = (first + i) % count;
        if (repeats_one_tried(slot, first, pick->variant))
            continue;
        if (!suits_those_before(search, index))
            continue;
        if (!with_rest || place_rest(search, index + 1))
            return true;
    }

    pick->variant = first;
    return false;
}

static bool place_rest(Search *search, guint index)
{
    guint count = search->plan->slots->len;
    while (index < count && shared_variant(search->plan, search->picks, index) == NULL)
        index++;

    if (index == count)
        return true;
    if (search->comparisons >= MOST_COMPARISONS)
        return false;
    return place(search, index, true);
}

void picks_avoid_giveaways(const SheetPlan *plan, Pick *picks)
{
    Search search = {.plan = plan, .picks = picks};
    if (place_rest(&search, 0))
        return;

    /* They cannot all share the names. Those that fit, taken in order, keep them. */
    for (guint i = 0; i < plan->slots->len; i++) {
        if (shared_variant(plan, picks, i) == NULL)
            continue;
        if (!place(&search, i, false))
            picks[i].lettering = OTHER_LETTERS;
    }
}

bool picks_ask_for(const SheetPlan *plan, const Pick *picks, const char *fact)
{
    GQuark quark = g_quark_try_string(fact);
    for (guint i = 0; i < plan->slots->len; i++) {
        const Variant *variant = shared_variant(plan, picks, i);
        if (variant != NULL && holds(&variant->asked, quark))
            return true;
    }
    return false;
}
