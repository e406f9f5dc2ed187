/* Fuzzes the reading of a lesson file, and carries the lesson over to any run options. */
#include "exporters.h"

#include "course/lessons/lesson_cursor.h"

void fuzz(Input *input)
{
    HanoiError *error = &input->error;
    const char *path = input_save(input);
    g_autoptr(Lesson) as_read =
        lesson_read(path, (ReadOptions){.language = error->language}, error);
    if (as_read == NULL)
        return;

    g_autoptr(GPtrArray) notes = g_ptr_array_new();
    g_autoptr(Lesson) lesson = lesson_adapt(as_read, &input->run, notes, error);
    if (lesson == NULL)
        return;

    Run run;
    RunOptions options = lesson_run_options(lesson, &(RunOptions){0});
    g_autoptr(Trace) trace = input_record(input, &options, &run);
    if (trace == NULL)
        return;

    export_trace(input, trace);
    export_lesson(input, &run, trace, lesson); /* whose page and sheet draw the exhibits */
}
