/* Numbers the versions: each number stands for a variant and peg letters for every question. */
#include "course/sheets/slot.h"

static bool varies_letters(const SheetPlan *plan)
{
    return !plan->order.keeps_names && !plan->is_as_written;
}

/* Dial 0 picks the letters; the others pick each slot's variant. */
static guint dial_size(const SheetPlan *plan, guint dial)
{
    if (dial == 0)
        return varies_letters(plan) ? LETTERINGS : 1;
    const Slot *slot = plan_slot(plan, dial - 1);
    return slot->kind != NULL && slot->support != SUPPORT_WORKED ? slot->variants->len : 1;
}

Count plan_combinations(const SheetPlan *plan)
{
    Count combinations = 1;
    for (guint dial = 0; dial <= plan->slots->len; dial++)
        combinations = count_multiply(combinations, dial_size(plan, dial));
    return combinations;
}

/* Like an odometer, this reaches every combination once. Unlike one, each dial also turns with
 * those before it, so that neighbouring versions differ in every question. The last questions turn
 * fastest, since avoiding spoilers leaves the first ones little choice. */
static guint *read_dials(const SheetPlan *plan, Count index)
{
    guint count = plan->slots->len + 1;
    guint *dials = g_new0(guint, count);
    guint turns = 0;
    for (guint i = 0; i < count; i++) {
        guint dial = i == 0 ? 0 : count - i;
        guint size = dial_size(plan, dial);
        turns += (guint)(index % size);
        index /= size;
        dials[dial] = turns % size;
    }
    return dials;
}

static bool wants_own_names(const SheetPlan *plan, const Slot *slot)
{
    if (slot->kind->is_authored)
        return true;
    return !varies_letters(plan) && !(slot->support == SUPPORT_WORKED && plan->is_as_written);
}

Pick *plan_picks(const SheetPlan *plan, Count index)
{
    guint *dials = read_dials(plan, index);
    Pick *picks = g_new0(Pick, plan->slots->len);
    for (guint i = 0; i < plan->slots->len; i++) {
        const Slot *slot = plan_slot(plan, i);
        bool has_own = slot->kind == NULL || wants_own_names(plan, slot);
        picks[i] = (Pick){dials[i + 1], has_own ? OWN_NAMES : OTHER_LETTERS};
    }
    if (!(plan->is_as_written && plan_has_summary(plan)))
        picks_avoid_spoilers(plan, picks);
    int lettering = (int)dials[0];
    g_free(dials);
    for (guint i = 0; i < plan->slots->len; i++)
        if (picks[i].lettering != OWN_NAMES)
            picks[i].lettering = lettering++;
    return picks;
}
