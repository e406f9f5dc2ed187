/* Fuzzes the reading of a probe's stream, which a user's program can write to. The same text stands
 * for the program, and for what it printed. */
#include "harness.h"
#include "lang/run/probe/outcome.h"

void fuzz(Input *input)
{
    g_autoptr(Sources) sources = sources_new(input_one_in(input, 2) ? DIALECT_PYTHON : DIALECT_C);
    sources_add(sources, "program", "program", input->text);

    g_autoptr(LiteralCall) call = NULL;
    if (input_option(input, "call") != NULL)
        call = literal_call_parse(input_option(input, "call"), &input->error);
    ProbeTask task = {.function = input_option(input, "function"), .call = call};

    End end = end_of_kind((EndKind)(input->length % (ENDED_OUT_OF_MEMORY + 1)));
    end.message = "Error: it failed";

    g_autoptr(GString) output = g_string_new_len(input->bytes, (gssize)input->length);
    g_autoptr(GString) text = g_string_new_len(input->bytes, (gssize)input->length);
    g_auto(Stream) stream = stream_read(text);
    ProbedRun run = {input->text, &stream, output, &end};
    trace_free(trace_of_run(&run, sources, &task, NULL, &input->error));
}
