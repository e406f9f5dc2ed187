/* Reporting a failure: a function fills in a HanoiError and returns false or NULL. */
#ifndef MESSAGES_ERROR_H
#define MESSAGES_ERROR_H

#include "messages/message.h"

/* Fills in the error and is false, for: return FAIL(error, MSG_PEG_DOUBLED, TYPED("name", name));
 */
#define FAIL(error, ...) FAIL_WITH(error, __VA_ARGS__, END_OF_ARGS)
#define FAIL_WITH(error, message, ...)                                                             \
    (error_set(error, message, (const Arg[]){__VA_ARGS__}), error_result())

void error_set(HanoiError *error, Message message, const Arg *args);

/* A function, since compilers warn of a plain false that goes unused. */
static inline bool error_result(void)
{
    return false;
}

/* An argument named cause that says what an errno value means, in the reader's language. */
Arg error_cause(int number);

/* Puts "path:line: " before the message, and is false. */
bool error_locate(HanoiError *error, const char *path, int line);

#endif
