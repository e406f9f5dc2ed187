/*
 * The built-in recursions other than Hanoi. Each is one file, and one row of the table in table.c.
 * An example's function mirrors its listings in lessons/listings, and names the mark of the line
 * for each thing that it does.
 */
#ifndef EXAMPLES_EXAMPLE_H
#define EXAMPLES_EXAMPLE_H

#include "base/random.h"
#include "examples/tracing.h"
#include "lang/syntax/literal.h"
#include "messages/message.h"

/* A call's arguments, in the order of the function's parameters. */
typedef struct {
    Dialect language;
    const Function *function;              /* as the listing in that language has it */
    const Literal *values[MAX_PARAMETERS]; /* NULL for an optional one that is left out */
} ExampleCall;

typedef struct {
    const char *name;       /* of its files, and of its function in C */
    const char *usual_call; /* one that makes a good picture, such as "fib(5)" */
    Message summary;
    Message notation;        /* how its values are written, unless that is plain */
    int optional_parameters; /* how many of the last ones a call may leave out */

    /* Checks the call's arguments, and runs the recursion. False if they will not do. */
    bool (*run)(const Tracing *tracing, const ExampleCall *call, HanoiError *error);

    /* Given a call that runs, draws another of about its size, which the caller g_frees. It need
     * not differ, or be within the limits: example_vary draws again. */
    char *(*vary)(const ExampleCall *call, Random *random);
} Example;

/* It ends with NULL. */
extern const Example *const examples[];

/* Records a call such as "fib(5)", which may spell its names as any of the five listings does.
 * NULL if it is no call of an example. */
Trace *example_record(const char *call, Dialect language, HanoiError *error);

/* The notation of the example that has this function; or MSG_NONE. */
Message example_notation(const char *function);

/*
 * For the versions of a worksheet: another call of the same example, as large and as hard as this
 * one, but with other arguments and so with other answers. A list or a text keeps its length, and
 * the run keeps its depth where it can. factorial and fib can only go to a neighbouring n, so their
 * versions soon repeat. A call that has no like, such as merge_sort([]), comes back as it is.
 * The caller g_frees the result. NULL if example_record would fail.
 */
char *example_vary(const char *call, Dialect language, Random *random);

#endif
