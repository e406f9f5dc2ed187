/* What a sandbox may see, as options for bubblewrap. */
#ifndef LANG_RUN_BUBBLEWRAP_H
#define LANG_RUN_BUBBLEWRAP_H

#include "messages/text_pool.h"

/* The descriptor that holds the supervisor's bytes when the command starts. */
#define SUPERVISOR_DESCRIPTOR 3

/* The command that starts the supervisor in a sandbox that can see a toolchain's program. NULL if
 * bubblewrap is not installed. */
GStrv bubblewrap_command(const char *program);

/* The cause and the cure, from what bubblewrap said when it failed. */
const char *bubblewrap_advice(TextPool *pool, const char *complaint);

#endif
