/* How a build or a run of a user's program ended. */
#ifndef LANG_RUN_ENDING_H
#define LANG_RUN_ENDING_H

#include "messages/text_pool.h"

typedef enum {
    ENDED_WELL,          /* by itself, with any exit status of its own choosing */
    ENDED_UNTESTED,      /* it needs a toolchain, sandbox, window or library that is not here */
    ENDED_UNBUILT,       /* the compiler or the parser refuses it */
    ENDED_CRASHED,       /* by a signal, or by an exception that nothing caught */
    ENDED_TOO_DEEP,      /* its stack overflowed */
    ENDED_WANTING_INPUT, /* it read past the end of its input, or could not take what it got */
    ENDED_OUT_OF_TIME,
    ENDED_OUT_OF_ROOM, /* it went on printing */
    ENDED_OUT_OF_MEMORY,
} EndKind;

/* Its strings belong to the pool, and none is NULL. */
typedef struct {
    EndKind kind;
    int status;           /* its exit status, if it ended well */
    guint file;           /* the index among the sources of the file at fault, */
    int line;             /* and its line as the user numbers it; 0 if unknown */
    bool is_about_a_name; /* it uses a name that is not defined, */
    bool is_misspelt;     /* and is much like one that is */

    /* The toolchain's own first message, printable and on one line. */
    const char *message;

    /* That in a beginner's words, if it is a common one. For ENDED_UNTESTED, the cause and cure. */
    const char *explanation;
} End;

End end_of_kind(EndKind kind);

/* Keeps its place and its message. */
void end_as_untested(End *end, const char *cause_and_cure);

/* The same, for a cause whose message takes the {name} of what the program lacks. */
void end_for_lack_of(TextPool *pool, End *end, Message cause, const char *name);

/* Whether an error stopped it as it ran. A full stack is one. */
static inline bool end_is_crash(const End *end)
{
    return end->kind == ENDED_CRASHED || end->kind == ENDED_TOO_DEEP;
}

/* The first line of a tool's message, printable, and without this machine's paths. */
const char *message_for_user(TextPool *pool, const char *message);

#endif
