/*
 * Each built-in sample program has a sibling in every language: programs/first.c, first.py and so
 * on. A lesson gets the one in its own language. A copy that a teacher has edited is left alone.
 */
#ifndef COURSE_LESSONS_SAMPLES_H
#define COURSE_LESSONS_SAMPLES_H

#include "course/lessons/lesson.h"

/* The language that these options ask the samples to be in; or DIALECT_NONE. The words of format 1
 * are about the very samples that it names, so there a program does not decide it. */
Dialect sample_language(const Lesson *lesson, const RunOptions *run);

/* While a lesson is read: the path that a run's `code` stands for. That is the path as written,
 * unless it names a sample, and the run or the lesson says which language it is in. */
const char *sample_named(const Lesson *lesson, const RunOptions *run, bool is_built_in);

/* If the run is of a sample, this puts its sibling in its place, and lists that among the samples
 * of the adapted lesson. With DIALECT_NONE, a sample is only listed. */
void sample_adapt(const Lesson *lesson, Lesson *adapted, Dialect language, RunOptions *run);

#endif
