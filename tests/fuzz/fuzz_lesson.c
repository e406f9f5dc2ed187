/* Fuzzes the reading of a lesson file, and carries the lesson over to any run options. */
#include "exporters.h"

#include "course/lessons/lesson_cursor.h"

enum { FOR_ADAPTING = 53, FOR_EXPORT = 23 };

/* A lesson may name only files in its own folder. This one has none, so no file is ever read. */
static const char PATH[] = "/dev/null/lesson.yaml";

void fuzz(Input *input)
{
    HanoiError *error = &input->error;
    ReadOptions reading = {.language = error->language, .text = input->text};
    g_autoptr(Lesson) as_read = lesson_read(PATH, reading, error);
    if (as_read == NULL || !input_one_in(input, FOR_ADAPTING))
        return;

    g_autoptr(GPtrArray) notes = g_ptr_array_new();
    g_autoptr(Lesson) lesson = lesson_adapt(as_read, &input->run, notes, error);
    if (lesson == NULL || !input_one_in(input, FOR_EXPORT))
        return;

    Run run;
    RunOptions options = lesson_run_options(lesson, &(RunOptions){0});
    g_autoptr(Trace) trace = input_record(input, &options, &run);
    if (trace == NULL)
        return;

    export_trace(input, trace);
    export_lesson(input, &run, trace, lesson); /* whose page and sheet draw the exhibits */
}
