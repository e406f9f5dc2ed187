/*
 * A combination is a number with one digit for the letters and one for each slot. Each digit has
 * its own base: the number of things that there are to pick from.
 */
#include "course/sheets/versions.h"

#include "course/sheets/giveaways.h"

static bool varies_letters(const SheetPlan *plan)
{
    return !plan->options.keeps_names && !plan->is_as_written;
}

static guint lettering_choices(const SheetPlan *plan)
{
    for (guint i = 0; i < plan->slots->len; i++)
        if (run_has_pegs(&plan_slot(plan, i)->run))
            return varies_letters(plan) ? LETTERINGS : 1;
    return 1;
}

static guint variant_choices(const Slot *slot)
{
    return slot_is_question(slot) ? slot->variants->len : 1;
}

Count plan_combinations(const SheetPlan *plan)
{
    Count combinations = lettering_choices(plan);
    for (guint i = 0; i < plan->slots->len; i++)
        combinations = count_multiply(combinations, variant_choices(plan_slot(plan, i)));
    return combinations;
}

/* Takes the lowest digit off a number. */
static guint take_digit(Count *number, guint base)
{
    guint digit = (guint)(*number % base);
    *number /= base;
    return digit;
}

static bool keeps_own_names(const SheetPlan *plan, const Slot *slot)
{
    if (!slot_is_generated(slot) || !run_has_pegs(&slot->run))
        return true;

    /* An example with a lesson's own pegs would answer the lesson's questions. */
    if (slot->support == SUPPORT_WORKED && plan->is_as_written)
        return false;
    return !varies_letters(plan);
}

Pick *plan_picks(const SheetPlan *plan, Count combination)
{
    guint first_lettering = take_digit(&combination, lettering_choices(plan));

    /* A slot picks by the sum of the digits so far, so that neighbouring versions differ in every
     * question. The last slots take the lowest digits, since avoiding giveaways leaves the first
     * ones little choice. */
    Pick *picks = g_new0(Pick, plan->slots->len);
    guint digit_sum = first_lettering;
    for (int i = (int)plan->slots->len - 1; i >= 0; i--) {
        const Slot *slot = plan_slot(plan, (guint)i);
        guint choices = variant_choices(slot);
        digit_sum += take_digit(&combination, choices);
        picks[i].variant = digit_sum % choices;
        picks[i].lettering = keeps_own_names(plan, slot) ? OWN_NAMES : OTHER_LETTERS;
    }

    bool is_finished_lesson = plan->is_as_written && plan_has_summary(plan);
    if (!is_finished_lesson)
        picks_avoid_giveaways(plan, picks);

    int lettered = 0;
    for (guint i = 0; i < plan->slots->len; i++) {
        if (picks[i].lettering != OWN_NAMES) {
            int round = lettered / LETTERINGS;
            picks[i].lettering =
                round * LETTERINGS + ((int)first_lettering + lettered) % LETTERINGS;
            lettered++;
        }
    }
    return picks;
}

bool plan_are_look_alikes(const SheetPlan *plan, Count first, Count second)
{
    /* With fixed names, keeping answers off the sheet leaves too little choice to ask for more. */
    if (!varies_letters(plan))
        return false;

    g_autofree Pick *first_picks = plan_picks(plan, first);
    g_autofree Pick *second_picks = plan_picks(plan, second);
    for (guint i = 0; i < plan->slots->len; i++) {
        const Slot *slot = plan_slot(plan, i);
        if (!slot_is_question(slot) || !slot->has_shapes)
            continue;

        guint shape = slot_variant(slot, first_picks[i].variant)->shape;
        if (shape == slot_variant(slot, second_picks[i].variant)->shape)
            return true;
    }
    return false;
}
