/* A student's record as YAML. Saved progress and a hand-in share one format:
 * docs/reference/marking.md. */
#ifndef COURSE_PROGRESS_RECORD_TEXT_H
#define COURSE_PROGRESS_RECORD_TEXT_H

#include "base/sink.h"
#include "course/progress/record.h"

/* The first key, whose value is the format's version. */
#define RECORD_FORMAT_KEY "hanoi-answers"

enum { RECORD_FORMAT = 1 };

/* All of it, to resume from. */
void record_write_progress(const StudentRecord *record, Sink *sink);

/* The same as a string, which the caller g_frees. */
char *record_progress_text(const StudentRecord *record);

/* Only what a teacher marks: the first attempts. */
void record_write_hand_in(const StudentRecord *record, Sink *sink);

typedef enum {
    RECORD_IS_FOREIGN, /* some other kind of file */
    RECORD_IS_DAMAGED,
    RECORD_IS_NEWER,
} RecordProblem;

/* Reads either. NULL on failure, with the problem and an error that does not name the file. */
StudentRecord *record_read(const char *text, RecordProblem *problem, HanoiError *error);

#endif
