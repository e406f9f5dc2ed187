/* One running sandbox: a private folder, and a supervisor that runs commands in it. */
#ifndef LANG_RUN_SANDBOX_H
#define LANG_RUN_SANDBOX_H

#include "lang/run/guest/protocol.h"
#include "lang/run/host.h"

typedef struct Sandbox Sandbox;

/* What a command left behind. */
typedef struct {
    Stop stop;
    int code; /* as in a Reply */
    GString *output, *errors;
} Outcome;

void outcome_clear(Outcome *outcome);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Outcome, outcome_clear)

static inline bool outcome_is_success(const Outcome *outcome)
{
    return outcome->stop == STOP_EXITED && outcome->code == 0;
}

/* program is the toolchain's, which must be visible inside. NULL if the sandbox does not start, and
 * then complaint is what it said, for the caller to free; or NULL if bubblewrap is not installed.
 */
Sandbox *sandbox_start(SandboxKind kind, const char *program, char **complaint);

/* Returns once its processes and files are gone. */
void sandbox_stop(Sandbox *sandbox);

/* The path is within the folder. If this fails, so does every later command. */
void sandbox_write(Sandbox *sandbox, const char *path, const void *bytes, size_t size);

/* Runs a tool in the folder. Here and below, the command's builder is left empty. */
Outcome sandbox_build(Sandbox *sandbox, GStrvBuilder *command);

/* Runs a user's program in an empty subfolder. */
Outcome sandbox_run(Sandbox *sandbox, GStrvBuilder *command, const char *input,
                    unsigned cpu_seconds);

/* Is given what a probe writes on PROBE_DESCRIPTOR, a piece at a time, while the program runs. */
typedef struct {
    void (*take)(void *context, const char *bytes, size_t size);
    void *context;
} ProbeListener;

/* The same as sandbox_run, for a program with a probe in it. */
Outcome sandbox_probe(Sandbox *sandbox, GStrvBuilder *command, const char *input,
                      unsigned cpu_seconds, const ProbeListener *listener);

#endif
