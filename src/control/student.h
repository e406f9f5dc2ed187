/* A student's way through one lesson. Like the stepper, it knows no screen. */
#ifndef CONTROL_STUDENT_H
#define CONTROL_STUDENT_H

#include "course/lessons/lesson_cursor.h"
#include "course/questions/mark.h"

/* What has been done with one step's question. It is kept when the student goes back. */
typedef struct {
    GArray *marks; /* a Mark for each line dealt with, with blanks or not; MARK_UNREAD if skipped */
    char *feedback; /* on the last answer; or NULL */
    bool is_done, is_right;
} Work;

typedef struct {
    const Lesson *lesson;
    TextPool *pool; /* forgets at each step */
    LessonCursor lesson_cursor;
    int index; /* of the step; the lesson's length for the score */
    Question *question;
    Work *works;
} Student;

Student *student_new(const Lesson *lesson, TextOptions text_options);
void student_free(Student *student);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Student, student_free)

/* NULL at the score. */
const LessonStep *student_step(const Student *student);

static inline Work *student_work(const Student *student)
{
    return &student->works[student->index];
}

static inline bool student_is_asked(const Student *student)
{
    return student->question != NULL && !student_work(student)->is_done;
}

/* The index of the line that waits for an answer. */
int student_open_line(const Student *student);

/* An index outside the lesson is taken as the nearest inside. */
void student_go(Student *student, int index);

/* False, and no mark, if that is no answer. */
bool student_answer(Student *student, const char *typed);
void student_give_up(Student *student);

/* Whether the step's run is a puzzle that could be played by hand. */
bool student_may_play(const Student *student);

/* A line of the question as it now stands: blank, or answered and marked. */
const char *student_line(const Student *student, int index);

/* How to type the answer that is wanted. */
const char *student_hint(const Student *student);

/* The same, more fully, after text that was no answer. */
const char *student_refusal(const Student *student);

/* What is said once the question is done. */
const char *student_reveal(const Student *student);

typedef struct {
    int right, questions;
} Score;

Score student_score(const Student *student);
const char *student_score_text(const Student *student);

#endif
