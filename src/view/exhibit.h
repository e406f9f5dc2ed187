/* What a lesson's step shows, as lines of text for a terminal, a sheet, a slide or a page. */
#ifndef VIEW_EXHIBIT_H
#define VIEW_EXHIBIT_H

#include "course/lessons/lesson_cursor.h"
#include "view/panes.h"
#include "view/tree/tree.h"

/* The step with only these exhibits, a bit for each. With no bit it has only its listing. */
LessonStep exhibit_restrict(const LessonStep *step, unsigned exhibits);

/* Whether it is one of the stepper's four panes. */
bool exhibit_is_pane(Exhibit exhibit);

Numbering exhibit_numbering(const LessonStep *step);

/* Appends at most room.rows lines of at most room.columns cells, for the step that the lesson
 * cursor has just visited. They belong to the pool, and hold colour codes if it uses them. */
void exhibit_compose(const LessonCursor *lesson_cursor, const LessonStep *step, TextPool *pool,
                     Room room, GPtrArray *lines);

/* A title, and the cells that its rule takes. */
typedef struct {
    const char *text;
    int column, width;
} ExhibitTitle;

/* The same as exhibit_compose. It also appends the ExhibitTitles that its first line holds. */
void exhibit_compose_titled(const LessonCursor *lesson_cursor, const LessonStep *step,
                            TextPool *pool, Room room, GPtrArray *lines, GArray *titles);

/* Whether that pane marks the running call's line, or its roles. */
bool exhibit_shows_frame(const LessonStep *step, Exhibit kind);

/* Takes a new lesson cursor to the run that a step shows beside its own. False if there is none. */
bool exhibit_visit_beside(LessonCursor *beside, const LessonCursor *lesson_cursor,
                          const LessonStep *step);

/* What tells a run from the other one. */
const char *exhibit_run_title(const LessonCursor *lesson_cursor, const LessonCursor *other,
                              TextPool *pool);

#endif
