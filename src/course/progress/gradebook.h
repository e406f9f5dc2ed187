/*
 * Marks hand-ins against the teacher's lessons. A hand-in gives only what was typed. It never says
 * which file is read, and a run other than the one that was set is flagged.
 */
#ifndef COURSE_PROGRESS_GRADEBOOK_H
#define COURSE_PROGRESS_GRADEBOOK_H

#include "course/progress/quiz.h"

/* One student and one lesson. No string is NULL. */
typedef struct {
    const char *student, *lesson, *file;
    bool is_marked; /* if not, the note says why, and the score means nothing */
    Score score;
    const char *options; /* that the student played with, as typed */
    bool is_flagged;     /* the teacher should read the note before using the score */
    const char *note;
    const char *written; /* the answers to open questions, one on each line */
} Grade;

typedef struct {
    TextPool *pool;
    RunOptions options; /* the teacher's */
    GPtrArray *lessons; /* those that can be marked */
    bool is_assigned;   /* the teacher named them, so each student gets a grade for each */
    GArray *grades;
} Gradebook;

/* Its strings belong to the pool. */
Gradebook *gradebook_new(TextPool *pool, const RunOptions *options);
void gradebook_free(Gradebook *book);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Gradebook, gradebook_free)

/* Takes over a lesson as it was read, and marks only those given this way. With none, it marks
 * the built-in lessons that each student has answered. False if the options do not suit it. */
bool gradebook_assign(Gradebook *book, Lesson *lesson, HanoiError *error);

void gradebook_mark(Gradebook *book, const char *file, const StudentRecord *hand_in);

/* For a file that could not be read as a hand-in. */
void gradebook_add_problem(Gradebook *book, const char *file, const char *problem);

#endif
