/*
 * All that a student has answered. It holds what was typed and never a score, so whoever reads it
 * marks it afresh. Answers are only ever added, which makes two copies easy to merge.
 */
#ifndef COURSE_PROGRESS_RECORD_H
#define COURSE_PROGRESS_RECORD_H

#include "hanoi/setup/run.h"

enum { FIRST_ROUND = 1, MAX_ANSWER_CHARACTERS = 2000 };

/* What was typed for one line of a question. */
typedef struct {
    const char *typed;      /* NULL if the student asked to be shown the answer */
    HanoiLanguage language; /* of the question, since a translation may reorder its blanks */
    int round;
} Attempt;

/* A lesson may be started again. Only the first attempt can score, as it ends with the answer
 * shown.
 */
typedef struct {
    const char *question; /* its fingerprint */
    int line;             /* of the question, from 0 */
    int step;             /* where the question stood, from 1. It is only for people to read */
    Attempt first, latest;
} SavedAnswer;

/* Which lesson is meant, played with which options. */
typedef struct {
    const char *name;    /* a built-in lesson's, or a file's without its folder */
    const char *origin;  /* tells files of one name apart; empty for a built-in lesson */
    const char *options; /* a line such as disks=4 for each; see played_options.h */
} LessonKey;

typedef struct {
    TextPool *pool; /* its student's */
    LessonKey key;
    const char *edition; /* stands for all its questions, so that a renamed file is still known */
    int round;
    int step;  /* the index at which the student stopped */
    int visit; /* higher in the lesson that was played later */

    GPtrArray *answers;  /* of SavedAnswer, in the order that they were given */
    GHashTable *by_line; /* the same, by question and line */
    int retries;         /* how often the missed questions have been asked again */
    GPtrArray *made_up;  /* the fingerprints of those that were then answered rightly */
} LessonRecord;

typedef struct {
    TextPool *pool;
    const char *student; /* empty until a name is given */
    GPtrArray *lessons;  /* of LessonRecord, in the order that they were begun */
} StudentRecord;

/* Anyone's text as a record can hold it: printable, trimmed, and no longer than an answer may be.
 */
const char *record_text(TextPool *pool, const char *text);

/* Every string that is passed to these functions is copied. */
StudentRecord *student_record_new(void);
void student_record_free(StudentRecord *record);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StudentRecord, student_record_free)

void student_record_set_name(StudentRecord *record, const char *name);

/* That lesson's record, which is added if need be. It lives as long as the student's record. */
LessonRecord *student_record_open(StudentRecord *record, LessonKey key);

/* Notes where the student is, and that this is now the lesson last played. */
void student_record_visit(StudentRecord *record, LessonRecord *lesson, int step);

/* Takes in a copy that was saved earlier. Where both answer the same line, the saved one stands.
 * True if that changed any lesson's answers. */
bool student_record_merge(StudentRecord *record, const StudentRecord *saved);

/* Whether it has all the first attempts that the other has. */
bool student_record_includes(const StudentRecord *record, const StudentRecord *other);

/* NULL if that line has never been answered. */
const SavedAnswer *lesson_record_answer(const LessonRecord *lesson, const char *question, int line);

/* A line keeps one attempt for each round. False if it has one already. */
bool lesson_record_add(LessonRecord *lesson, const SavedAnswer *answer);

/* As the two for a student, for one lesson. One that is NULL includes no answer. */
bool lesson_record_merge(LessonRecord *lesson, const LessonRecord *saved);
bool lesson_record_includes(const LessonRecord *lesson, const LessonRecord *other);

bool lesson_record_is_made_up(const LessonRecord *lesson, const char *question);
void lesson_record_make_up(LessonRecord *lesson, const char *question);

#endif
