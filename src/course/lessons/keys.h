/* The keys of a lesson file, for reading and for writing. Each list ends with NULL. */
#ifndef COURSE_LESSONS_KEYS_H
#define COURSE_LESSONS_KEYS_H

#include "course/lessons/lesson.h"

enum {
    LESSON_KEY_FORMAT,
    LESSON_KEY_TITLE,
    LESSON_KEY_SUMMARY,
    LESSON_KEY_RUN,
    LESSON_KEY_STEPS,
    LESSON_KEY_WHEN
};
enum { CHOICE_KEY_SAY, CHOICE_KEY_WHY, CHOICE_KEY_RIGHT, CHOICE_KEY_WHEN };

extern const char *const lesson_keys[], *const choice_keys[];
extern const char *const step_keys[];     /* by StepKey */
extern const char *const frame_keys[];    /* by HanoiRole */
extern const char *const language_keys[]; /* by HanoiLanguage */

#endif
