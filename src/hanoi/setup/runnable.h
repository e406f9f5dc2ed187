/* A user's program that is traced by running it. Each call of it is run only once. */
#ifndef HANOI_SETUP_RUNNABLE_H
#define HANOI_SETUP_RUNNABLE_H

#include "lang/run/probe/probe.h"

/* How programs are run. Only the command line sets this, never a lesson. */
typedef struct {
    Host *host;       /* NULL if programs are not to be run */
    bool is_declined; /* by --no-run, so there is no host */
    void (*progress)(void *context, Count calls);
    void *context;
} Runner;

typedef struct Runnable Runnable;

/* The runner must outlive it. function may be NULL. NULL if the text is in no language of ours. */
Runnable *runnable_new(const Runner *runner, const char *path, const char *text,
                       const char *function, HanoiError *error);
void runnable_free(Runnable *runnable);

const Sources *runnable_sources(const Runnable *runnable);

/* With no call, the program as it runs by itself. The input may be NULL too. */
Trace *runnable_record(Runnable *runnable, const char *call, const char *input, HanoiError *error);

/* Whether any run of it has given a trace. */
bool runnable_has_traced(const Runnable *runnable);

#endif
