/* JavaScript. One run of Node.js rewrites the program, and a second runs it with the probe. */
#include "lang/run/diagnose.h"
#include "lang/run/probe/task.h"

static const char *const guests[] = {
    "probe_node.js",
    "probe_node_rewrite.js",
    "probe_node_values.js",
    NULL,
};

static const Refusal refusals[] = {
    {"unparsed", MSG_PROBE_UNPARSED},
    {"unset", MSG_PROBE_UNSET},
    {NULL, MSG_NONE},
};

static End prepare(Build *build, const ProbeTask *task)
{
    End end = build->toolchain->prepare(build);
    if (task->call != NULL && literal_call_has_keyword(task->call)) {
        end_as_untested(&end, SAY(build->pool, MSG_PROBE_NO_KEYWORDS));
        return end;
    }

    task_write(build, task, guests);
    build_write_text(build, "shims/package.json", "{}"); /* ours are never ES modules */

    const char *node = build->installed->program;
    g_autoptr(GStrvBuilder) command = g_strv_builder_new();
    g_strv_builder_add_many(command, node, "--expose-internals", "shims/probe_node_rewrite.js",
                            build->paths->pdata[0], NULL);
    g_auto(Outcome) outcome = sandbox_build(build->sandbox, command);
    if (!outcome_is_success(&outcome))
        return end_of_failed_tool(build, &outcome);

    /* Rewritten functions take more of the stack, which must not overflow before a plain one would.
     */
    g_strv_builder_add_many(command, node, "--stack-size=4000", "--require=../shims/probe_node.js",
                            NULL);
    g_strv_builder_addv(command, (const char **)build->command + 1);
    g_strfreev(build->command);
    build->command = g_strv_builder_end(command);
    return end;
}

const LanguageProbe node_probe = {.prepare = prepare, .cpu_seconds = 20, .refusals = refusals};
