/*
 * A student's way through one lesson. It knows no screen: a front hands it a command, learns from
 * the outcome what has changed, and shows the view (view.h).
 */
#ifndef CONTROL_LESSON_PLAY_H
#define CONTROL_LESSON_PLAY_H

#include "control/game/game.h"
#include "control/stepper/stepper.h"
#include "course/lessons/lesson_cursor.h"
#include "course/questions/mark.h"

/* What has been done with one step's question. It is kept when the student goes back. */
typedef struct {
    GArray *marks;        /* a Mark for each line dealt with; MARK_UNREAD if it was skipped */
    const char *feedback; /* on the last answer; may be empty */
    bool is_done, is_right;
} Progress;

typedef struct {
    const Lesson *lesson;
    int index; /* of the step; the lesson's length for the score */
    LessonCursor place;
    Question *question; /* the step's, or NULL */
    Progress *progress; /* by step */

    TextPool *step_pool;     /* cleared at each step */
    TextPool *feedback_pool; /* never cleared */
} LessonPlay;

LessonPlay *lesson_play_new(const Lesson *lesson, TextOptions text_options);
void lesson_play_free(LessonPlay *play);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LessonPlay, lesson_play_free)

/* ---- Commands ---- */

typedef enum {
    LESSON_ANSWER,
    LESSON_NEXT, /* gives up an open question first */
    LESSON_BACK,
    LESSON_AGAIN,
    LESSON_STEPPER,
    LESSON_GAME,
    LESSON_HELP,
    LESSON_QUIT,
} LessonCommand;

/* What a typed line means, which depends on whether a question is open. */
LessonCommand lesson_play_read_command(const LessonPlay *play, const char *typed);

typedef enum {
    OUTCOME_AT_STEP, /* another step, or the same again */
    OUTCOME_MARKED,
    OUTCOME_NOT_AN_ANSWER,
    OUTCOME_GAVE_UP,
    OUTCOME_ANSWER_FIRST, /* the stepper or the game would give the answer away */
    OUTCOME_NO_GAME,
    OUTCOME_OPEN_STEPPER, /* the front now runs the one from lesson_play_stepper, */
    OUTCOME_OPEN_GAME,    /* or from lesson_play_game */
    OUTCOME_HELP,
    OUTCOME_QUIT,
} LessonOutcome;

/* Only LESSON_ANSWER looks at what was typed. */
LessonOutcome lesson_play_obey(LessonPlay *play, LessonCommand command, const char *typed);

/* The stepper, standing where the step does; and the step's puzzle as a game. */
Stepper *lesson_play_stepper(const LessonPlay *play, bool has_keys);
Game *lesson_play_game(const LessonPlay *play);

/* ---- State ---- */

/* NULL at the score. */
const LessonStep *lesson_play_step(const LessonPlay *play);

static inline Progress *lesson_play_progress(const LessonPlay *play)
{
    return &play->progress[play->index];
}

static inline bool lesson_play_is_asking(const LessonPlay *play)
{
    return play->question != NULL && !lesson_play_progress(play)->is_done;
}

/* The index of the question's line that waits for an answer. */
int lesson_play_open_line(const LessonPlay *play);

/* Whether the step's run is a puzzle that could be played by hand. */
bool lesson_play_has_game(const LessonPlay *play);

static inline bool line_wants_answer(const Line *line)
{
    return line->field_count > 0 && !line->is_given;
}

static inline bool step_is_scored(const LessonStep *step)
{
    return step->ask != NULL && step->ask != &open_kind;
}

typedef struct {
    int right, questions;
} Score;

Score lesson_play_score(const LessonPlay *play);

#endif
