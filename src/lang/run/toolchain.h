/*
 * What each language's file provides, and what it has to work with.
 *
 * In the sandbox's folder, src holds the user's files and shims holds ours. Tools run in the folder
 * itself, and the program runs in its subfolder work.
 */
#ifndef LANG_RUN_TOOLCHAIN_H
#define LANG_RUN_TOOLCHAIN_H

#include "lang/run/ending.h"
#include "lang/run/sandbox.h"
#include "lang/syntax/sources.h"

typedef struct Build Build;

typedef struct {
    const char *name;              /* of its program on the PATH */
    const char *package;           /* Debian's */
    const char *probe;             /* as host_find takes it */
    unsigned cpu_seconds;          /* for one run */
    const char *arguments_pattern; /* its group finds a name for the command-line arguments */

    /* Writes the files, builds them, and fills in the build's command. */
    End (*prepare)(Build *build);

    /* After a run that did not end well, adds what only this language knows. */
    void (*review)(const Build *build, const Outcome *outcome, End *end);

    /* After that, may prepare the build anew with an older toolchain. Returns true if it has, and
     * the run is to be tried again. NULL where there is no such toolchain. */
    bool (*fall_back)(Build *build, End *end);
} Toolchain;

extern const Toolchain gcc_toolchain, gxx_toolchain, java_toolchain, python3_toolchain,
    node_toolchain;

struct Build {
    Host *host;
    const Sources *sources;
    TextPool *pool;
    char *code; /* of all the sources, without comments and strings */

    const Toolchain *toolchain;
    const Installed *installed;
    Sandbox *sandbox;
    GPtrArray *paths; /* where each of the sources was written, in their order */
    GStrv command;    /* that runs the program */

    const char *probe_options; /* for gcc, if the C probe is to be linked in; or NULL */
};

/* Starts a new sandbox for the toolchain, in place of any other. If it cannot, end says why. */
bool build_open(Build *build, const Toolchain *toolchain, End *end);

/* The path is within the sandbox's folder. */
void build_write_text(Build *build, const char *path, const char *text);

/* Writes the next of the sources, as src/NAME. Its text may be changed, but keeps its lines. */
void build_write_source(Build *build, const char *name, const char *text);

/* Writes guest/shim_SHIM at the path. */
void build_write_shim(Build *build, const char *shim, const char *path);

#endif
