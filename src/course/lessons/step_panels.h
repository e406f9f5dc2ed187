/* The panels that a lesson's step shows: for the terminal, a sheet, a slide or a page. */
#ifndef COURSE_LESSONS_STEP_PANELS_H
#define COURSE_LESSONS_STEP_PANELS_H

#include "course/lessons/lesson_cursor.h"
#include "view/panes/panel.h"

/* Like step_panes. But of the usual panes, few rows have room for only the stack and the pegs. */
PaneSet step_panes_within(const LessonStep *step, int rows);

/* The panels point into this struct, so it must stay where it is. */
typedef struct {
    Panel panels[MAX_PANELS]; /* any listing first; with a second run, the rest are in pairs */
    int count;
    LessonCursor beside; /* the second run, if there is one */
} StepPanels;

/* place stands at the step. The step's own listing is always among the panels. */
void step_panels_make(StepPanels *made, const LessonCursor *place, const LessonStep *step,
                      PaneSet shown, TextPool *pool);
void step_panels_clear(StepPanels *made);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StepPanels, step_panels_clear)

/* The same panels as text that fits a room. */
Lines *step_lines(const LessonCursor *place, const LessonStep *step, PaneSet shown, TextPool *pool,
                  Room room);

#endif
