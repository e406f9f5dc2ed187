/*
 * Builds and runs a user's program with its real toolchain, in a sandbox. It knows nothing of what
 * the program is for. Habits of other systems, such as conio.h or prompt(), are made to work.
 */
#ifndef LANG_RUN_BUILD_H
#define LANG_RUN_BUILD_H

#include "lang/run/host.h"
#include "lang/syntax/sources.h"
#include "messages/text_pool.h"

typedef enum {
    ENDED_WELL,          /* by itself, with any exit status of its own choosing */
    ENDED_UNTESTED,      /* no toolchain or sandbox here, or it needs a window, a library or another
                            system */
    ENDED_UNBUILT,       /* the compiler or the parser refuses it */
    ENDED_CRASHED,       /* by a signal, or by an exception that nothing caught */
    ENDED_TOO_DEEP,      /* its stack overflowed */
    ENDED_WANTING_INPUT, /* it read past the end of its input, or could not take what it was given
                          */
    ENDED_OUT_OF_TIME,
    ENDED_OUT_OF_ROOM, /* it went on printing */
    ENDED_OUT_OF_MEMORY,
} EndKind;

/* How a build or a run went. Its strings belong to the pool, and none is NULL. */
typedef struct {
    EndKind kind;
    int status;           /* its exit status, if it ended well */
    guint file;           /* the index among the sources of the file at fault, */
    int line;             /* and its line as the user numbers it; 0 if unknown */
    const char *said;     /* the toolchain's own first message, printable and on one line */
    const char *plain;    /* that in a beginner's words, if it is a common one; for ENDED_UNTESTED,
                             always the cause and its cure */
    bool is_about_a_name; /* it uses a name that is not defined */
    bool read_past_input; /* it asked for more than it was given, even if it then ended well */
} End;

typedef struct Build Build;

/* NULL if it cannot be run, and then end says why. The sources must outlive the build. */
Build *build_new(Host *host, const Sources *sources, TextPool *pool, End *end);
void build_free(Build *build);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Build, build_free)

/* "gcc", "python3" and so on. */
const char *build_toolchain(const Build *build);

/* Runs it once, from a clean start. argument is its one command-line argument, or NULL. Returns
 * what it printed on stdout, up to the limit and whatever its end, for the caller to free. */
GString *build_run(Build *build, const char *input, const char *argument, End *end);

#endif
