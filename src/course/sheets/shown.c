/* What paper shows of a lesson's step. Unlike a screen, it keeps everything in sight. */
#include "course/sheets/shown.h"

bool slot_has_panes(const Slot *slot)
{
    const LessonStep *step = slot->step;
    if (step == NULL)
        return false;
    return step_named_panes(step) != 0 || step->has_beside || has_words(step->listing);
}

/* Whether a note goes on in the run of the question before it, or shows more of that run. */
static bool follows_up(const Slot *slot, const Slot *before)
{
    if (before->kind == NULL || before->step == NULL || !run_equal(&slot->run, &before->run))
        return false;

    bool has_moved = slot->at > 0 && slot->at != before->at;
    bool is_renumbered = slot->step->numbering != before->step->numbering;
    for (int i = 0; i < pane_count(); i++) {
        const Pane *pane = pane_at(i);
        if (!step_shows(slot->step, pane))
            continue;

        bool is_new = is_renumbered || !step_shows(before->step, pane);
        bool tells = pane->is_of_whole_run || (slot->at > 0 && pane != &code_pane);
        if (has_moved || (is_new && tells))
            return true;
    }
    return false;
}

/* A table has a row for each size up to its own, and so the figures of those runs. */
static bool tabulates(const Slot *slot, const Slot *question)
{
    bool shows_table = step_shows(slot->step, &counts_pane) || step_shows(slot->step, &splits_pane);
    bool asks_for_figures = question->kind == &number_kind || question->kind == &count_kind;
    int disks = question->run.puzzle.disks;
    if (!shows_table || !asks_for_figures || !run_has_pegs(&question->run) ||
        disks > slot->run.puzzle.disks)
        return false;

    Run row = slot->run;
    run_resize(&row, disks);
    return run_equal(&row, &question->run);
}

/* What a finished lesson shows after its last question goes over its answers again. */
static bool is_recap(const SheetPlan *plan, const Slot *slot)
{
    const Slot *last = plan_slot(plan, plan->slots->len - 1);
    for (const Slot *later = slot; later <= last; later++)
        if (later->kind != NULL)
            return false;
    return plan_has_summary(plan) && slot_has_panes(slot);
}

bool slot_shows_an_answer(const SheetPlan *plan, const Slot *slot)
{
    const Slot *first = plan_slot(plan, 0);
    if (slot == first)
        return false;

    for (const Slot *earlier = first; earlier < slot; earlier++) {
        /* A lesson builds on what it has asked, which an exam must not. */
        if (plan->options.is_exam && slot_is_question(earlier))
            return true;
        if (tabulates(slot, earlier))
            return true;
    }
    return follows_up(slot, slot - 1) || is_recap(plan, slot);
}

/* Plain code is printed once, but code with a place marked in it belongs to its step. */
static bool has_marked_code(const Slot *slot, const Block *block)
{
    bool is_running = slot->at > 0 && slot->at < block->trace->root->total[UNIT_STEPS];
    return slot->step->has_beside || (is_running && !slot_is_generated(slot));
}

void slot_illustrate(const Slot *slot, bool is_redrawn, Block *block)
{
    bool asks_about_code = slot_is_generated(slot) && !slot->kind->has_own_code;
    bool shows_code = slot->step != NULL && step_shows(slot->step, &code_pane);
    block->needs_code = asks_about_code || shows_code;
    if (is_redrawn || !slot_has_panes(slot))
        return;

    block->step = slot->step;
    block->at = slot->at;
    block->show = step_panes(slot->step);

    /* The code is either among the panes, or in a block of its own above. */
    if (shows_code && has_marked_code(slot, block))
        block->needs_code = false;
    else
        block->show &= ~pane_bit(&code_pane);
}
