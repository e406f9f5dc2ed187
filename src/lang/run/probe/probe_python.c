/* Python. guest/probe_python.py rewrites the program's functions as it loads them. */
#include "lang/run/probe/task.h"

static const char *const guests[] = {
    "shim_python.py",          "probe_python.py",        "probe_python_calls.py",
    "probe_python_rewrite.py", "probe_python_values.py", NULL,
};

static End prepare(Build *build, const ProbeTask *task)
{
    End end = build->toolchain->prepare(build);
    task_write(build, task, guests);

    g_autofree char *program = g_strconcat("../", build->paths->pdata[0], NULL);
    const char *command[] = {build->installed->program, "-SBu", "../shims/probe_python.py", program,
                             NULL};
    g_strfreev(build->command);
    build->command = g_strdupv((char **)command);
    return end;
}

/* The toolchain knows a Python 2 program when it sees one, but the probe needs Python 3. */
static void review(Build *build, End *end)
{
    if (end->kind != ENDED_UNBUILT)
        return;

    bool has_python2 = build->toolchain->fall_back(build, end);
    if (has_python2 || end->kind == ENDED_UNTESTED)
        end_as_untested(end, SAY(build->pool, MSG_PROBE_NEEDS_PYTHON3));
}

const LanguageProbe python_probe = {.prepare = prepare, .review = review, .cpu_seconds = 20};
