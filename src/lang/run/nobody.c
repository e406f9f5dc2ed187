/* Gives up root in a child process, just before it starts another program. */
#include "lang/run/nobody.h"

#include <grp.h>
#include <unistd.h>

#include "lang/run/guest/protocol.h"

enum { NOBODY = 65534 };

void become_nobody(void *unused)
{
    (void)unused;
    if (geteuid() != 0)
        return;

    setgroups(0, NULL);

    /* In a container that has only one user, there is no other to become. */
    if (setgid(NOBODY) != 0)
        return;
    if (setuid(NOBODY) != 0)
        _exit(STATUS_NOT_STARTED);
}
