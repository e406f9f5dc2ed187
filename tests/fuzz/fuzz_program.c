/* Fuzzes the parsing of a student's program, and then follows it as check and --code do. */
#include "exporters.h"

#include "lang/syntax/syntax.h"

/* One input in so many takes each of these slow ways. A report tries many sizes, and a lesson's
 * worksheet is a long search. */
enum { FOR_RUNNING = 53, FOR_FOLLOWING = 41, FOR_TRACE = 11, FOR_LESSON = 61, FOR_REPORT = 10007 };

static void prepare_to_run(Input *input, Dialect dialect)
{
    CallerOrder order = {.pegs = {"A", "C", "B"}};
    Caller caller;
    if (caller_add(input->text, dialect, &order, &caller))
        caller_clear(&caller);

    g_auto(Reads) reads = reads_none();
    reads_add(&reads, input->text, dialect);
}

static void follow_program(Input *input, ProgramCache *cache)
{
    input->run.value[RUN_CODE] = "program";
    if (!program_cache_fetch(cache, &input->run, input->text, &input->error))
        return;
    if (!input_one_in(input, FOR_TRACE))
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
    /* A file's name may claim any language for any text. */
    Dialect dialect = dialect_of(input->text);
    if (dialect == DIALECT_NONE)
        dialect = (Dialect)(DIALECT_C + input->length % DIALECT_JAVASCRIPT);
    syntax_free(syntax_parse(input->text, dialect));

    if (input_one_in(input, FOR_RUNNING))
        prepare_to_run(input, dialect);
    if (input_one_in(input, FOR_REPORT))
        export_report(input);

    if (input_one_in(input, FOR_FOLLOWING)) {
        ProgramCache *cache = program_cache_new();
        follow_program(input, cache);
        program_cache_free(cache);
    }
}
