/* Fuzzes the reading of a student's program, as check and --code do it. */
#include "exporters.h"

/* One input in so many takes each of these slow ways. A report tries many sizes, and a lesson's
 * worksheet is a long search. */
enum { FOR_REPORT = 13, FOR_LESSON = 29 };

static void follow_program(Input *input, ProgramCache *cache)
{
    input->run.value[RUN_CODE] = input_save(input);
    if (!program_cache_fetch(cache, &input->run, NULL, &input->error))
        return;

    Run run;
    g_autoptr(Trace) trace = input_record(input, &input->run, &run);
    if (trace == NULL)
        return;

    export_trace(input, trace);
    if (input_one_in(input, FOR_LESSON))
        export_lesson(input, &run, trace, NULL);
}

void fuzz(Input *input)
{
    if (input_one_in(input, FOR_REPORT))
        export_report(input);

    ProgramCache *cache = program_cache_new();
    follow_program(input, cache);
    program_cache_free(cache);
}
