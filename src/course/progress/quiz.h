/* A lesson's questions, posed once, and how a record's answers to them are marked. */
#ifndef COURSE_PROGRESS_QUIZ_H
#define COURSE_PROGRESS_QUIZ_H

#include "course/lessons/lesson_cursor.h"
#include "course/progress/record.h"
#include "course/questions/mark.h"

typedef struct {
    const char *fingerprint; /* NULL for a step that asks nothing */
    bool is_scored;
    GArray *lines; /* the index of each that wants an answer. An open question has one, line 0 */
} QuizItem;

typedef struct {
    const Lesson *lesson;
    TextPool *pool;
    QuizItem *items;          /* by step */
    GHashTable *fingerprints; /* of them all */
    const char *edition;
} Quiz;

Quiz *quiz_new(const Lesson *lesson);
void quiz_free(Quiz *quiz);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Quiz, quiz_free)

/* How many questions the record has answers to that the lesson does not ask. */
int quiz_count_strays(const Quiz *quiz, const LessonRecord *record);

/* Copies what the student answered to these same questions under a lesson of the same name, as
 * before its file was moved. */
void quiz_carry_over(const Quiz *quiz, const StudentRecord *student, LessonRecord *record);

/* What has been done with one step's question. */
typedef struct {
    GArray *marks;       /* a Mark for each of the item's lines so far; MARK_UNREAD if skipped */
    const char *written; /* the answer to an open question; or NULL */
    Attempt last;        /* at the last line that has a mark */
    bool is_done, is_right;
    bool is_answered; /* something was typed, and not only skipped */
} Standing;

typedef enum { FIRST_ATTEMPTS, THIS_ROUND } WhichAttempts;

/* A Standing for each step, which belong to the pool. */
Standing *quiz_mark(const Quiz *quiz, const LessonRecord *record, WhichAttempts which,
                    TextPool *pool);

/* Adds the mark of the item's next line. */
void standing_add(Standing *standing, const QuizItem *item, Attempt attempt, Mark mark);

/* Open questions count in none of these. */
typedef struct {
    int right, answered, questions;
} Score;

Score quiz_score(const Quiz *quiz, const Standing *standings);

#endif
