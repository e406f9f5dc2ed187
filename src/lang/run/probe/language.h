/* What each language's probe provides. probe.c has the table of them. */
#ifndef LANG_RUN_PROBE_LANGUAGE_H
#define LANG_RUN_PROBE_LANGUAGE_H

#include "lang/run/toolchain.h"
#include "lang/syntax/literal.h"

typedef struct {
    const char *function;    /* as the user named it; or NULL */
    const LiteralCall *call; /* or NULL, to run the program as it is */
} ProbeTask;

/* What the WHAT of an X record means. The message may take {name} and {line}. */
typedef struct {
    const char *word;
    Message message;
} Refusal;

typedef struct {
    /* Takes the place of the toolchain's prepare, which it may call: writes the files, builds them
     * and fills in the build's command. To refuse, it ends as untested, with the cause. */
    End (*prepare)(Build *build, const ProbeTask *task);

    /* After a run that did not end well, adds what only this probe knows. May be NULL. */
    void (*review)(Build *build, End *end);

    unsigned cpu_seconds;

    /* Those besides the common ones in outcome.c, up to one with no word. May be NULL. */
    const Refusal *refusals;
} LanguageProbe;

extern const LanguageProbe c_probe, java_probe, python_probe, node_probe;

#endif
