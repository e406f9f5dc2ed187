/* A student's program, as check and --code read it. */
#include "harness.h"

static void follow(Input *input, ProgramCache *program_cache)
{
    Run run;
    input->run.value[RUN_CODE] = input_save(input);
    if (!program_cache_fetch(program_cache, &input->run, NULL, &input->error) ||
        !run_resolve_any_size(&input->run, &run, &input->error))
        return;
    g_autoptr(Trace) trace = run_record(&run, &input->error);
    if (trace == NULL)
        return;
    export_trace(input, trace);
    if (input->length % 29 == 0) /* a worksheet is a long search */
        export_lesson(input, &run, trace, NULL);
}

void fuzz(Input *input)
{
    ProgramCache *program_cache = program_cache_new();
    if (input->length % 13 == 0) /* it tries many sizes, so most inputs go without it */
        export_report(input);
    follow(input, program_cache);
    program_cache_free(program_cache);
}
