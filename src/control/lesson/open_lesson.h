/* A lesson of a course, adapted to the options that were given, and in play. */
#ifndef CONTROL_LESSON_OPEN_LESSON_H
#define CONTROL_LESSON_OPEN_LESSON_H

#include "control/lesson/play.h"

typedef struct {
    Lesson *written, *adapted;
    LessonPlay *play;
} OpenLesson;

/* Fills in the rest, once it has the lesson as written. The key is for the same changes. */
bool open_lesson_start(OpenLesson *open, const RunOptions *changes, Notebook *notebook,
                       LessonKey key, TextOptions text_options, HanoiError *error);

void open_lesson_clear(OpenLesson *open);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OpenLesson, open_lesson_clear)

/* If the student last played it in another programming language, brings that progress over. */
void lesson_follow_language(const Lesson *written, const Lesson *adapted, StudentRecord *student,
                            LessonKey key);

/* Whether the student has begun a lesson of this name, with any options. */
bool lesson_was_played(const StudentRecord *record, const char *name);

/* The lesson of a course to offer after this one: itself, until it is done. */
int lesson_index_after(const LessonPlay *play, int index, int lesson_count);

#endif
