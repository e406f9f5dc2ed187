/* Python. guest/probe_python.py rewrites the program's functions as it loads them. */
#include "lang/run/probe/language.h"

static End prepare(Build *build, const ProbeTask *task)
{
    (void)task;
    return build->toolchain->prepare(build);
}

const LanguageProbe python_probe = {.prepare = prepare, .cpu_seconds = 20};
