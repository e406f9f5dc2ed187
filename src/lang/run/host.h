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

#endif
