/*
 * A student's way through one lesson. It knows no screen: a front hands it a command, learns from
 * the outcome what has changed, and shows the view (view.h).
 */
#ifndef CONTROL_LESSON_PLAY_H
#define CONTROL_LESSON_PLAY_H

#include "control/game/game.h"
#include "control/stepper/stepper.h"
#include "course/progress/quiz.h"

/* Where a student's answers are kept. The front supplies it. */
typedef struct {
    StudentRecord *record;

    /* Merges what is saved into the record, and saves that. True if it brought in other answers. */
    bool (*save)(void *context);
    void *context;
    const char *trouble; /* why answers are not being saved; or NULL */
} Notebook;

typedef struct {
    const Lesson *lesson;
    Quiz *quiz;
    int index; /* of the step; the lesson's length for the score */
    LessonCursor place;
    Question *question; /* the step's, or NULL */

    Notebook *notebook; /* NULL for a retry, whose answers are not kept */
    LessonRecord *record;
    Standing *standings;   /* by step, in this round */
    const char **feedback; /* by step: on its last answer; or NULL */

    /* Only for a retry. */
    Lesson *own_lesson;
    StudentRecord *own_record;
    GArray *origins; /* the index of the missed step that each of its own stands for */
    int turn;        /* how many retries came before it */

    TextPool *step_pool;    /* cleared at each step */
    TextPool *lasting_pool; /* never cleared */
} LessonPlay;

/* It stands where the student stopped. The notebook must outlive it. */
LessonPlay *lesson_play_new(const Lesson *lesson, Notebook *notebook, LessonKey key,
                            TextOptions text_options);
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
    LESSON_RETRY,
    LESSON_RESTART,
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
    OUTCOME_NOTHING_MISSED,
    OUTCOME_OPEN_STEPPER, /* the front now runs the one from lesson_play_stepper, */
    OUTCOME_OPEN_GAME,    /* from lesson_play_game, */
    OUTCOME_OPEN_RETRY,   /* or from lesson_play_retry */
    OUTCOME_HELP,
    OUTCOME_QUIT,
} LessonOutcome;

/* Only LESSON_ANSWER looks at what was typed. */
LessonOutcome lesson_play_obey(LessonPlay *play, LessonCommand command, const char *typed);

/* Any step, as for a link. An index outside the lesson is taken as the nearest inside. */
void lesson_play_turn_to(LessonPlay *play, int index);

/* Marks afresh, after answers from another window have been merged into the notebook. */
void lesson_play_catch_up(LessonPlay *play);

/* The stepper, standing where the step does; and the step's puzzle as a game. */
Stepper *lesson_play_stepper(const LessonPlay *play, bool has_keys);
Game *lesson_play_game(const LessonPlay *play);

/* The missed questions with fresh values, as a lesson in play, which the caller frees. The second
 * function notes which have been made up for so far. */
LessonPlay *lesson_play_retry(LessonPlay *play);
void lesson_play_note_retry(LessonPlay *play, const LessonPlay *retry);

/* A retry that was made before, by its origins and its turn. It has no answers yet. */
LessonPlay *lesson_play_retry_of(LessonPlay *play, GArray *missed, int turn);

/* ---- State ---- */

/* NULL at the score. */
const LessonStep *lesson_play_step(const LessonPlay *play);

static inline Standing *lesson_play_standing(const LessonPlay *play)
{
    return &play->standings[play->index];
}

static inline bool lesson_play_is_asking(const LessonPlay *play)
{
    return play->question != NULL && !lesson_play_standing(play)->is_done;
}

/* The index of the question's line that waits for an answer. */
int lesson_play_open_line(const LessonPlay *play);

/* Whether the step's run is a puzzle that could be played by hand. */
bool lesson_play_has_game(const LessonPlay *play);

static inline bool lesson_play_is_retry(const LessonPlay *play)
{
    return play->notebook == NULL;
}

/* The index of the first step whose question is still open; or the lesson's length. */
int lesson_play_first_unanswered(const LessonPlay *play);

/* Whether there is anything to resume, or to start again. */
bool lesson_play_is_begun(const LessonPlay *play);

/* Whether every question has been answered or skipped. With none, whether the end was reached. */
bool lesson_play_is_done(const LessonPlay *play);

/* Whether a step's question was missed, and has not been made up for since. */
bool lesson_play_has_missed(const LessonPlay *play, int index);

/* How many a retry would ask. */
int lesson_play_retry_count(const LessonPlay *play);

Score lesson_play_score(const LessonPlay *play);

#endif
