/*
 * Builds and runs a user's program with its real toolchain, in a sandbox. It knows nothing of what
 * the program is for. Habits of other systems, such as conio.h or prompt(), are made to work.
 *
 * This is the way in to the folder. Each language has a toolchain_*.c.
 */
#ifndef LANG_RUN_BUILD_H
#define LANG_RUN_BUILD_H

#include "lang/run/ending.h"
#include "lang/run/sandbox.h"
#include "lang/syntax/sources.h"

typedef struct Build Build;

/* NULL if it cannot be run, and then end says why. The sources must outlive the build. */
Build *build_new(Host *host, const Sources *sources, TextPool *pool, End *end);
void build_free(Build *build);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Build, build_free)

/* "gcc", "python3" and so on. It is a constant, and so outlives the build. */
const char *build_toolchain(const Build *build);

/* Runs it once, from a clean start. argument is its one command-line argument, or NULL. Returns
 * what it printed on stdout, up to the limit and whatever its end, for the caller to free. */
GString *build_run(Build *build, const char *input, const char *argument, End *end);

/* ---- For probe/, which prepares a build in its own way ---- */

/* As build_new, but with nothing written or built yet. */
Build *build_new_empty(Host *host, const Sources *sources, TextPool *pool, End *end);

/* As build_run. What it returns is every byte of stdout, the shims' NO_INPUT_MARK included. */
GString *build_run_probed(Build *build, const char *input, unsigned cpu_seconds,
                          const ProbeListener *listener, End *end);

#endif
