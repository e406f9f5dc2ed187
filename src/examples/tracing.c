/* Turns an example's marks into the lines of its listing, and knows how values are written. */
#include "examples/tracing.h"

bool tracing_enter(const Tracing *tracing, const char *mark, const char *first, const char *second)
{
    Frame frame = {tracing->function, .arguments = {first, second}};
    return recorder_enter(tracing->recorder, listing_line(tracing->listing, mark), &frame);
}

void tracing_print(const Tracing *tracing, const char *mark, const char *text)
{
    recorder_print(tracing->recorder, listing_line(tracing->listing, mark), text);
}

void tracing_leave(const Tracing *tracing, const char *mark, const char *result)
{
    recorder_leave(tracing->recorder, listing_line(tracing->listing, mark), result);
}

const Notation *notation_of(Dialect language)
{
    static const Notation notations[] = {
        [DIALECT_C] = {"true", "false", "\"", "[", "]", "[]"},
        [DIALECT_CPP] = {"true", "false", "\"", "{", "}", "nullptr"},
        [DIALECT_JAVA] = {"true", "false", "\"", "[", "]", "null"},
        [DIALECT_PYTHON] = {"True", "False", "'", "[", "]", "None"},
        [DIALECT_JAVASCRIPT] = {"true", "false", "\"", "[", "]", "null"},
    };
    return &notations[language];
}
