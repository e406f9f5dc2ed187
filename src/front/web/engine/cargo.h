/*
 * What `hanoi page` puts in the file for the engine. As JSON, in which any key may be left out:
 *
 *   language, title, no_fix, opens   as in the struct below
 *   run        the run options that lessons are adapted to, by their names
 *   first_run  those of the run that the stepper starts with. By default, the same
 *   lessons    each has a name, and unless it is built in a text, and programs by their names
 *   program    the text of --code, if the lessons are to be adapted to it
 *   trace      the run of --code, as recorded_trace.h writes it
 *   mistake, mistake_line   if that run goes wrong
 */
#ifndef FRONT_WEB_ENGINE_CARGO_H
#define FRONT_WEB_ENGINE_CARGO_H

#include "course/lessons/lesson.h"
#include "course/lessons/yaml_tree.h"
#include "hanoi/explain/mistake.h"

typedef struct {
    const char *name;     /* that of a built-in lesson, or of a file without its folder */
    const char *text;     /* NULL if it is built in */
    GHashTable *programs; /* their texts, by the names that the lesson gives them */
} CargoLesson;

typedef struct {
    YamlTree tree; /* owns the strings */
    HanoiLanguage language;
    const char *title; /* --title; or NULL */
    const char *opens; /* the address that stands for an empty one; or NULL */
    bool no_fix;

    RunOptions run; /* with no program */
    RunOptions first_run;
    Trace *trace;    /* the teacher's own run, which the stepper starts with; or NULL */
    Blame blame;     /* if that run goes wrong */
    GArray *lessons; /* the course, of CargoLesson. By default, all that are built in */

    const char *program;
    ProgramCache *program_cache;
} Cargo;

/* What cannot be read is left at its default. */
Cargo *cargo_new(const char *json);
void cargo_free(Cargo *cargo);

static inline int cargo_lesson_count(const Cargo *cargo)
{
    return (int)cargo->lessons->len;
}

static inline const CargoLesson *cargo_lesson(const Cargo *cargo, int index)
{
    return &g_array_index(cargo->lessons, CargoLesson, index);
}

enum { NO_LESSON = -1 };

/* The index of the lesson with this name, or with this number from 1; or NO_LESSON. */
int cargo_find_lesson(const Cargo *cargo, const char *name);

/* The lesson as it is written. The caller adapts it, and frees it. */
Lesson *cargo_read_lesson(const Cargo *cargo, int index, HanoiLanguage language, HanoiError *error);

/* What to adapt lessons to: the run options, with any program fetched. */
bool cargo_lesson_options(const Cargo *cargo, RunOptions *options, HanoiError *error);

#endif
