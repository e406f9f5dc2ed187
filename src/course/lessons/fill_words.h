/* Fills in the placeholders of a lesson's words, in each language. */
#ifndef COURSE_LESSONS_FILL_WORDS_H
#define COURSE_LESSONS_FILL_WORDS_H

#include "course/lessons/lesson_cursor.h"
#include "course/placeholders/value.h"

/* The runs that placeholders can speak of. The texts that are made belong to the lesson. */
typedef struct {
    const Lesson *lesson;
    const LessonCursor *place;
    const LessonCursor *own;    /* the lesson's own run */
    const LessonCursor *beside; /* or NULL */
    bool is_verbatim;           /* the text has no marks, as a listing has none */
} Filling;

/* The run and the moment of a place, as placeholders and conditions want them. */
Subject subject_at(const LessonCursor *place, TextPool *pool);

bool fill_words(const Filling *filling, Words *words, HanoiError *error);

/* The same for a value that is in no language, such as a position. It may be NULL. */
bool fill_setting(const Filling *filling, const char **setting, HanoiError *error);

#endif
