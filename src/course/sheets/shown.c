/* What paper shows of a lesson's step. Unlike a screen, it keeps everything in sight. */
#include "course/sheets/shown.h"

bool slot_has_exhibit(const Slot *slot)
{
    const LessonStep *step = slot->step;
    return step != NULL && (step_named_panes(step) != 0 || step->has_beside ||
                            words_in(step->listing, HANOI_ENGLISH) != NULL);
}

static bool follows_up(const Slot *slot, const Slot *before)
{
    if (before->kind == NULL || before->step == NULL || !run_equal(&slot->run, &before->run))
        return false;
    bool has_moved = slot->at > 0 && slot->at != before->at;
    for (int i = 0; i < pane_count(); i++) {
        const Pane *pane = pane_at(i);
        bool is_new =
            !step_shows(before->step, pane) || slot->step->numbering != before->step->numbering;
        bool tells = pane->is_of_whole_run || (slot->at > 0 && pane != &code_pane);
        if (step_shows(slot->step, pane) && (has_moved || (is_new && tells)))
            return true;
    }
    return false;
}

/* A table has a row for each size up to its own, and so the figures of those runs. */
static bool tabulates(const Slot *slot, const Slot *question)
{
    Run row = slot->run;
    int disks = question->run.puzzle.disks;
    return (step_shows(slot->step, &counts_pane) || step_shows(slot->step, &splits_pane)) &&
           (question->kind == &number_kind || question->kind == &count_kind) &&
           disks <= row.puzzle.disks && run_resize(&row, disks) && run_equal(&row, &question->run);
}

/* What a finished lesson shows after its last question goes over its answers again. */
static bool is_recap(const SheetPlan *plan, const Slot *slot)
{
    for (const Slot *later = slot; later <= plan_slot(plan, plan->slots->len - 1); later++)
        if (later->kind != NULL)
            return false;
    return plan_has_summary(plan) && slot_has_exhibit(slot);
}

bool slot_is_reveal(const SheetPlan *plan, const Slot *slot)
{
    const Slot *first = plan_slot(plan, 0);
    for (const Slot *earlier = first; earlier < slot; earlier++)
        if (tabulates(slot, earlier))
            return true;
    return slot != first && (follows_up(slot, slot - 1) || is_recap(plan, slot));
}

/* Plain code is printed once, but code with a place marked in it belongs to its step. */
static bool has_marked_code(const Slot *slot, const Block *block)
{
    bool is_told = slot->kind == NULL || slot->kind->is_authored;
    bool is_running = slot->at > 0 && slot->at < block->trace->root->total[UNIT_STEPS];
    return slot->step->has_beside || (is_told && is_running);
}

void slot_illustrate(const Slot *slot, bool is_redrawn, Block *block)
{
    const QuestionKind *kind = slot->kind;
    block->needs_code = (kind != NULL && !kind->is_authored && !kind->has_own_code) ||
                        (slot->step != NULL && step_shows(slot->step, &code_pane));
    if (is_redrawn || !slot_has_exhibit(slot))
        return;
    block->step = slot->step;
    block->at = slot->at;
    block->show = step_panes(slot->step);
    if (step_shows(slot->step, &code_pane) && has_marked_code(slot, block))
        block->needs_code = false;
    else
        block->show &= ~(pane_bit(&code_pane));
}
