/*
 * What each language's file provides, and what it has to work with.
 *
 * In the sandbox's folder, src holds the user's files and shims holds ours. Tools run in the folder
 * itself, and the program runs in its subfolder work.
 */
#ifndef LANG_RUN_TOOLCHAIN_H
#define LANG_RUN_TOOLCHAIN_H

#include "lang/run/sandbox.h"

typedef struct {
    const char *name;    /* of its program on the PATH */
    const char *package; /* Debian's */
    const char *probe;   /* arguments that show that it works. If it prints a path, that is its real
                            program, behind a wrapper such as pyenv's */
    unsigned cpu_seconds;          /* for one run */
    const char *arguments_pattern; /* its group finds a name for the command-line arguments */

    /* Writes the files, builds them, and fills in the build's command. False if it cannot run. */
    bool (*prepare)(Build *build, End *end);

    /* After a run that did not end well, adds what only this language knows. Returns true if it has
     * changed toolchains, and the run is to be tried again. */
    bool (*review)(Build *build, const Outcome *outcome, End *end);
} Toolchain;

extern const Toolchain gcc_toolchain, gxx_toolchain, java_toolchain, python3_toolchain,
    python2_toolchain, node_toolchain;

/* A toolchain as it is on this machine. */
typedef struct {
    char *program; /* its full path */
    char *answer;  /* what its probe printed */
} Installed;

/* NULL if there is none that works. It belongs to the host. */
const Installed *host_find(Host *host, const Toolchain *toolchain);
SandboxKind host_sandbox(const Host *host);

struct Build {
    Host *host;
    const Sources *sources;
    TextPool *pool;
    char *code; /* of all the sources, without comments and strings */

    const Toolchain *toolchain;
    const Installed *installed;
    Sandbox *sandbox;
    GPtrArray *paths; /* where each of the sources was written, in their order */
    GStrv command;
};

/* Starts a new sandbox for the toolchain, in place of any other. */
bool build_open(Build *build, const Toolchain *toolchain, End *end);

/* Writes the next of the sources, as src/NAME. Its text may be changed, but keeps its lines. */
void build_write_source(Build *build, const char *name, const char *text);

/* Writes guest/shim_SHIM at the path. */
void build_write_shim(Build *build, const char *shim, const char *path);

#endif
