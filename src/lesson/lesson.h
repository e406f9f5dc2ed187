/* A lesson: a run, and steps that each point at a moment of it and say something. */
#ifndef LESSON_LESSON_H
#define LESSON_LESSON_H

#include "base/sink.h"
#include "base/voice.h"
#include "run/run.h"

enum { LESSON_FORMAT = 1 };

typedef struct {
    const char *at;
    int disks;
    const char *peg[PEG_ROLES]; /* with disks, the frame; NULL if the step states none */
    bool has_swap;
    RoleSet swap;
    const char *say;
} LessonStep;

typedef struct {
    Voice *voice; /* owns the lesson's strings */
    const char *title;
    RunOptions run;
    GArray *steps;
} Lesson;

/* The lesson that explains why this run's calls have the roles that they do. */
Lesson *lesson_generate(const Run *run, const HanoiTrace *trace, HanoiLanguage language);

void lesson_free(Lesson *lesson);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Lesson, lesson_free)

void lesson_write(const Lesson *lesson, Sink *sink);

#endif
