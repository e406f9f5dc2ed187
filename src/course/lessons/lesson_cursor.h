/* Visits a lesson's steps in order, keeping track of the run and the moment that each is about. */
#ifndef COURSE_LESSONS_LESSON_CURSOR_H
#define COURSE_LESSONS_LESSON_CURSOR_H

#include "course/lessons/lesson.h"

/* A place in a lesson: the run that a step is about, and the moment in that run. */
typedef struct {
    const Lesson *lesson;
    Run run;
    Trace *trace;
    Cursor *cursor;
    StepKey failed_key; /* after a failure, the key to blame */
} LessonCursor;

/* Start with {.lesson = lesson}. After a failure it may still go on to other steps. */
bool lesson_cursor_visit(LessonCursor *place, const LessonStep *step, HanoiError *error);

/* From the step at one index, or from -1, to that at another, of a lesson that has been checked. */
void lesson_cursor_go(LessonCursor *place, int from, int to);

void lesson_cursor_end(LessonCursor *place);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LessonCursor, lesson_cursor_end)

/* The lesson's run options, with changes laid over them. */
RunOptions lesson_run_options(const Lesson *lesson, const RunOptions *changes);

/* What a step says. One that has no words of its own explains its moment. */
const char *lesson_cursor_words(const LessonCursor *place, const LessonStep *step, TextPool *pool);

/* The question that a step with `at` asks there. NULL if there is nothing to ask. */
Question *lesson_cursor_question(const LessonCursor *place, const LessonStep *step, TextPool *pool);

/* The same with the step's own words, and drawn elsewhere in the run if need be. */
Question *lesson_cursor_pose(const LessonCursor *place, const LessonStep *step, TextPool *pool);

/* A step that visits the run beside this one, at the same position. */
LessonStep step_beside(const Lesson *lesson, const LessonStep *step);

/* Whether a step's frame, swap and question are true of the place, which stands at it. After a
 * failure, the place's failed_key says where in the step it lies. */
bool step_check(LessonCursor *place, const LessonStep *step, TextPool *pool, HanoiError *error);

#endif
