/* What a lesson in play gives a front to show. It all belongs to the pool that the front passes. */
#ifndef CONTROL_LESSON_VIEW_H
#define CONTROL_LESSON_VIEW_H

#include "control/lesson/play.h"
#include "view/lines.h"

/* A line of a question as it now stands: blank, or answered and marked. */
typedef struct {
    const char *text;
    Mark mark;    /* MARK_UNREAD unless it was answered */
    bool is_open; /* it has blanks that are still to be filled in */
    bool is_code; /* its spaces matter, so it is not to be wrapped */
    bool has_blanks;
    bool shows_answer; /* now that it is done, it holds some of the right answer */
    bool corrects;     /* it holds the right answer where the student gave a wrong one */
} QuestionLineView;

enum { NO_OPEN_LINE = -1 };

/* No string is NULL. Those that do not apply are empty. */
typedef struct {
    const char *title, *summary;
    bool is_at_score;
    const char *score;
    const char *progress; /* for the first page: where the student stopped, and what is amiss */
    const char *trouble;  /* why answers are not being saved */
    bool can_restart;
    int retry_count; /* of the missed questions that can be tried again */

    const char *place; /* "Step 3 of 12" */
    const char *step_title;
    const char *words; /* what the step says, or the prompt of its question */
    bool has_game;
    bool invites_game; /* it shows only the puzzle to solve, so a front with a game says so */

    bool has_question, is_asking;
    QuestionLineView *lines;
    int line_count;
    int open_line;       /* the one that waits for an answer, or NO_OPEN_LINE */
    const char *hint;    /* how to type that answer */
    const char *refusal; /* the same more fully, for after text that was no answer */
    int chosen;          /* the number of the choice that was picked; or 0 */
    const char *feedback;
    const char *written; /* the student's answer to an open question */
    const char *reason;  /* once the question is done */
} LessonView;

LessonView lesson_view(const LessonPlay *play, TextPool *pool);

/* For a menu: how far the student has got, and what was missed. Empty if it is not begun. */
const char *lesson_view_status(const LessonPlay *play, TextPool *pool);

/* The panes that the step shows, in at most this room. None at the score. */
Lines *lesson_view_panes(const LessonPlay *play, TextPool *pool, Room room);

#endif
