/* The file in which a student's progress is kept, which several terminals may use at once. */
#ifndef FRONT_CLI_PROGRESS_FILE_H
#define FRONT_CLI_PROGRESS_FILE_H

#include "control/lesson/play.h"

typedef struct {
    Notebook notebook;
    TextPool *pool;
    const char *folder, *path;
    bool has_new_name; /* for the student, which is not saved yet */
    GPtrArray *notes;  /* that wait until the screen is closed */
} ProgressFile;

/* NULL only for a file of a later format. After other trouble, the lessons go on unsaved. */
ProgressFile *progress_file_open(TextPool *pool, HanoiError *error);
void progress_file_free(ProgressFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ProgressFile, progress_file_free)

void progress_file_set_student(ProgressFile *file, const char *name);

/* Prints those that have come up since it was opened. */
void progress_file_give_notes(ProgressFile *file);

/* The key of a lesson as the user named it. It is the same from any working folder. */
LessonKey saved_lesson_key(TextPool *pool, const char *name, const RunOptions *changes);

#endif
