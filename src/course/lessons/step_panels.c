/* Gives each pane of a step the moment that it is to show. */
#include "course/lessons/step_panels.h"

#include <string.h>

#include "view/panes/tiles.h"

PaneSet step_panes_within(const LessonStep *step, int rows)
{
    enum { ROWS_FOR_FOUR_PANES = 11 };
    int runs = step->has_beside ? 2 : 1;
    bool has_usual_panes = step->show == 0 && step->ask == NULL;
    if (has_usual_panes && rows < ROWS_FOR_FOUR_PANES * runs)
        return step_panes(step) & (pane_bit(&stack_pane) | pane_bit(&pegs_pane));
    return step_panes(step);
}

/* Whether a pane, among those shown, marks the running call's line or its roles. */
static bool step_marks_frame(const LessonStep *step, PaneSet shown, const Pane *pane)
{
    /* Marks in the code would answer a question about the stack. */
    if (pane == &code_pane)
        return step->ask == NULL || step->ask->is_authored;

    /* Roles under the pegs mean nothing in a step that shows no call. */
    if (pane == &pegs_pane) {
        PaneSet with_calls = pane_bit(&code_pane) | pane_bit(&stack_pane) | pane_bit(&calls_pane) |
                             pane_bit(&swap_pane);
        return step_has_frame(step) || (shown & with_calls) != 0;
    }
    return true;
}

/* The second run stands where the step says, or else after as many steps as the first. Where it has
 * no such place, it stands at its end. False if there is no second run. */
static bool visit_beside(LessonCursor *beside, const LessonCursor *place, const LessonStep *step)
{
    if (!step->has_beside)
        return false;

    LessonStep other = step_beside(place->lesson, step);
    bool is_there = lesson_cursor_visit(beside, &other, NULL);
    if (beside->cursor == NULL)
        return false;

    Count last = beside->trace->root->total[UNIT_STEPS];
    if (!is_there)
        cursor_seek(beside->cursor, UNIT_STEPS, last);
    else if (step->at == NULL)
        cursor_seek(beside->cursor, UNIT_STEPS, MIN(last, place->cursor->done[UNIT_STEPS]));
    return true;
}

static const char *first_call_of(const LessonCursor *place, TextPool *pool)
{
    Narrator narrator = {.pool = pool, .trace = place->trace};
    return phrase_call(&narrator, place->trace->root->frame, CALL_PLAIN);
}

/* A run is known by its first call, and by its solver if the other run has the same call. */
static const char *run_title(const LessonCursor *place, const LessonCursor *other, TextPool *pool)
{
    const char *call = first_call_of(place, pool);
    if (strcmp(call, first_call_of(other, pool)) != 0)
        return call;

    const Run *run = &place->run;
    if (run->keeps_results)
        return SAY(pool, MSG_RUN_WITH_RESULTS_KEPT, TEXT("call", call));
    if (run->code == NULL && !run_has_pegs(run))
        return call;

    g_autofree char *name = g_path_get_basename(run->code != NULL ? run->code : run->solver->name);
    return CONCAT(pool, name, " ", call);
}

static Moment moment_of_step(const LessonCursor *place, const LessonStep *step, TextPool *pool)
{
    Moment moment = moment_at(pool, place->cursor);
    moment.run = &place->run;
    moment.fold_depth = step->depth;
    moment.numbering = step->numbering;
    moment.hides_move = step->ask != NULL; /* the question may be about it */
    return moment;
}

static void add_panel(StepPanels *made, Panel panel)
{
    made->panels[made->count] = panel;
    made->count++;
}

void step_panels_make(StepPanels *made, const LessonCursor *place, const LessonStep *step,
                      PaneSet shown, TextPool *pool)
{
    made->count = 0;
    made->beside = (LessonCursor){.lesson = place->lesson};

    if (words_in(step->listing, pool->text_options.language) != NULL) {
        Moment moment = moment_of_step(place, step, pool);
        moment.listing = words_for(pool, step->listing);
        add_panel(made, (Panel){&listing_pane, moment, NULL});
    }

    const LessonCursor *runs[] = {place, &made->beside};
    int run_count = visit_beside(&made->beside, place, step) ? 2 : 1;
    for (int i = 0; i < pane_count(); i++) {
        if (!pane_set_has(shown, pane_at(i)))
            continue;
        if (!pane_suits(pane_at(i), place->trace) ||
            !pane_suits(pane_at(i), runs[run_count - 1]->trace))
            continue;

        for (int run = 0; run < run_count; run++) {
            Panel panel = {pane_at(i), moment_of_step(runs[run], step, pool), NULL};
            if (!step_marks_frame(step, shown, panel.pane))
                panel.moment.selected = 0;
            if (run_count > 1)
                panel.run_title = run_title(runs[run], runs[1 - run], pool);
            add_panel(made, panel);
        }
    }
}

void step_panels_clear(StepPanels *made)
{
    lesson_cursor_end(&made->beside);
}

Lines *step_lines(const LessonCursor *place, const LessonStep *step, PaneSet shown, TextPool *pool,
                  Room room)
{
    g_auto(StepPanels) made = {.count = 0};
    step_panels_make(&made, place, step, shown, pool);

    Tiling tiling;
    tile_panels(made.panels, made.count, room, &tiling);

    Lines *lines = lines_new(pool);
    tiling_write(&tiling, lines);
    return lines;
}
