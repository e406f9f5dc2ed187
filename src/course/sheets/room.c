/*
 * A Hanoi question that would give an answer away can change its pegs' letters. Others cannot, so
 * the variants that could clash are taken out of the plan before any version is picked.
 */
#include "course/sheets/room.h"

#include "course/sheets/giveaways.h"

enum { EMPTIES_A_SLOT = G_MAXINT };

static bool clash(const Variant *a, const Variant *b)
{
    return variant_gives_away(a, b) || variant_gives_away(b, a);
}

static bool is_rival(const Slot *other, const Slot *slot)
{
    return other != slot && other->variants != NULL && !run_has_pegs(&other->run);
}

/* How many variants the other slots would lose to this one. */
static int cost_of(const SheetPlan *plan, const Slot *slot, const Variant *variant)
{
    int cost = 0;
    for (guint i = 0; i < plan->slots->len; i++) {
        const Slot *other = plan_slot(plan, i);
        if (!is_rival(other, slot))
            continue;

        int lost = 0;
        for (guint j = 0; j < other->variants->len; j++)
            if (clash(variant, slot_variant(other, j)))
                lost++;
        if (lost == (int)other->variants->len)
            return EMPTIES_A_SLOT;
        cost += lost;
    }
    return cost;
}

static void remove_clashes(const SheetPlan *plan, const Slot *slot, const Variant *variant)
{
    for (guint i = 0; i < plan->slots->len; i++) {
        const Slot *other = plan_slot(plan, i);
        if (!is_rival(other, slot))
            continue;

        for (guint j = other->variants->len; j > 0; j--)
            if (clash(variant, slot_variant(other, j - 1)))
                g_array_remove_index(other->variants, j - 1);
    }
}

bool slot_make_room(const SheetPlan *plan, Slot *slot)
{
    /* All the variants that cost nothing are kept; failing those, the one that costs least. */
    g_autoptr(GArray) kept = g_array_new(FALSE, FALSE, sizeof(Variant));
    int least = EMPTIES_A_SLOT;
    for (guint i = 0; i < slot->variants->len; i++) {
        const Variant *variant = slot_variant(slot, i);
        int cost = cost_of(plan, slot, variant);
        if (cost < least)
            g_array_set_size(kept, 0);
        if (cost < least || cost == 0) {
            g_array_append_vals(kept, variant, 1);
            least = cost;
        }
    }
    if (kept->len == 0)
        return false;

    g_array_unref(slot->variants);
    slot->variants = g_steal_pointer(&kept);
    remove_clashes(plan, slot, slot_variant(slot, 0));
    return true;
}
