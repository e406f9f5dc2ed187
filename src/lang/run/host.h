/* The computer on which programs are run: which toolchains it has, and which sandbox to use. */
#ifndef LANG_RUN_HOST_H
#define LANG_RUN_HOST_H

#include <glib.h>

typedef enum { SANDBOX_BUBBLEWRAP, SANDBOX_NONE } SandboxKind;

/* Each toolchain is looked for once, when first needed. Several threads may share one host. */
typedef struct Host Host;

Host *host_new(SandboxKind sandbox);
void host_free(Host *host);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Host, host_free)

SandboxKind host_sandbox(const Host *host);

/* A toolchain as it is on the host. */
typedef struct {
    char *program; /* its full path */
    char *answer;  /* what its probe printed */
} Installed;

/* The first program of this name on the PATH that works; or NULL. It belongs to the host.
 *
 * probe is the arguments that show that it works. If it then prints a path, that is its real
 * program, behind a wrapper such as pyenv's. */
const Installed *host_find(Host *host, const char *name, const char *probe);

#endif
