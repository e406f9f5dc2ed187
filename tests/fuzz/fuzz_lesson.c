/* Fuzzes the reading of a lesson file, and carries the lesson over to any run options. */
#include "exporters.h"

#include "course/lessons/lesson_cursor.h"
#include "course/lessons/yaml_tree.h"

enum { FOR_LARGE_RUNS = 29, FOR_ADAPTING = 53, FOR_EXPORT = 23 };

/* A lesson may name only files in its own folder. This one has none, so no file is ever read. */
static const char PATH[] = "/dev/null/lesson.yaml";

/* Reading a lesson records its runs. A large one, or that of a program, takes far longer than the
 * YAML does. */
static bool may_have_large_run(const char *text)
{
    return g_regex_match_simple("[4-9]|[0-9][0-9^]|code:", text, G_REGEX_RAW, 0);
}

void fuzz(Input *input)
{
    HanoiError *error = &input->error;
    if (may_have_large_run(input->text) && !input_one_in(input, FOR_LARGE_RUNS)) {
        g_auto(YamlTree) tree = {0};
        yaml_tree_parse(&tree, input->text, error);
        return;
    }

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
