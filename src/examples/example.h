/* The built-in recursions other than Hanoi. Each is one file, and one row of the table in table.c.
 */
#ifndef EXAMPLES_EXAMPLE_H
#define EXAMPLES_EXAMPLE_H

#include "lang/syntax/literal.h"
#include "messages/message.h"
#include "trace/recorder.h"

typedef struct {
    const char *name;
    const char *usual_call; /* one that makes a good picture, such as "fib(5)" */
    Message summary;
    const char *listing;

    /* Checks the call's arguments, and runs the recursion. False if they will not do. */
    bool (*run)(Recorder *recorder, const LiteralCall *call, HanoiError *error);
} Example;

/* It ends with NULL. */
extern const Example *const examples[];

/* Records a call such as "fib(5)". NULL if it is no call of an example. */
Trace *example_record(const char *call, HanoiError *error);

#endif
