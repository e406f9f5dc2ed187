/*
 * Keeps one question from showing another's answer.
 *
 * Three pegs have only six orders, so that would often happen. Questions with peg letters of their
 * own are safe. Among those that share the teacher's names, we look for variants that spoil
 * nothing, and change a question's letters only if we find none.
 */
#include <string.h>

#include "course/sheets/slot.h"

/* Enough to place the usual sheet. It bounds the time spent on one that cannot be placed. */
enum { MOST_COMPARISONS = 20000 };

typedef struct {
    const SheetPlan *plan;
    Pick *picks;
    int comparisons;
} Search;

static void add_fact(Facts *facts, const char *fact)
{
    if (fact != NULL && facts->count < MOST_FACTS)
        facts->each[facts->count++] = g_quark_from_string(fact);
}

void variant_note_facts(Variant *variant, const Question *question)
{
    add_fact(&variant->told, question->fact);
    for (int i = 0; i < question_line_count(question); i++) {
        const Line *line = question_line(question, i);
        add_fact(line->is_given ? &variant->told : &variant->asked, line->fact);
    }
}

static bool holds(const Facts *facts, GQuark fact)
{
    for (int i = 0; i < facts->count; i++)
        if (facts->each[i] == fact)
            return true;
    return false;
}

static bool spoils(const Variant *teller, const Variant *asker)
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
        if (other != NULL && (spoils(own, other) || spoils(other, own)))
            return false;
    }
    return true;
}

/* Variants that differ only in their size have the same facts, and so would fail alike. */
static bool repeats_one_tried(const Slot *slot, guint first, guint variant)
{
    const Variant *own = slot_variant(slot, variant);
    for (guint i = first; i != variant; i = (i + 1) % slot->variants->len)
        if (memcmp(&own->told, &slot_variant(slot, i)->told, sizeof own->told) == 0 &&
            memcmp(&own->asked, &slot_variant(slot, i)->asked, sizeof own->asked) == 0)
            return true;
    return false;
}

static bool place_rest(Search *search, guint index);

/* Tries each variant in turn, from the one that was picked. A failure leaves that one. */
static bool place(Search *search, guint index, bool with_rest)
{
    Pick *pick = &search->picks[index];
    guint first = pick->variant;
    const Slot *slot = plan_slot(search->plan, index);
    guint count = slot->variants->len;
    for (guint i = 0; i < count; i++) {
        pick->variant = (first + i) % count;
        if (!repeats_one_tried(slot, first, pick->variant) && suits_those_before(search, index) &&
            (!with_rest || place_rest(search, index + 1)))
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
    return index == count || (search->comparisons < MOST_COMPARISONS && place(search, index, true));
}

void picks_avoid_spoilers(const SheetPlan *plan, Pick *picks)
{
    Search search = {plan, picks, 0};
    if (place_rest(&search, 0))
        return;
    for (guint i = 0; i < plan->slots->len; i++)
        if (shared_variant(plan, picks, i) != NULL && !place(&search, i, false))
            picks[i].lettering = OTHER_LETTERS;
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
