/* A lesson file, carried over to any run options. */
#include "harness.h"

#include "course/lessons/lesson_cursor.h"

void fuzz(Input *input)
{
    HanoiError *error = &input->error;
    g_autoptr(GPtrArray) notes = g_ptr_array_new();
    g_autoptr(Lesson) as_read =
        lesson_read(input_save(input), (ReadOptions){.language = error->language}, error);
    g_autoptr(Lesson) lesson = as_read ? lesson_adapt(as_read, &input->run, notes, error) : NULL;
    if (lesson == NULL)
        return;
    Run run;
    RunOptions options = lesson_run_options(lesson, &(RunOptions){0});
    g_autoptr(Trace) trace =
        run_resolve_any_size(&options, &run, error) ? run_record(&run, error) : NULL;
    if (trace == NULL)
        return;
    export_trace(input, trace);
    export_lesson(input, &run, trace, lesson); /* whose page and sheet draw the exhibits */
}
