/* From a run back to options, and from options to changed options. */
#include <string.h>

#include "run/run.h"

RunOptions run_describe(Voice *voice, const Run *run)
{
    const Puzzle *puzzle = &run->puzzle;
    const char *pegs = puzzle->names[0];
    for (HanoiPeg peg = 1; peg < puzzle->pegs; peg++)
        pegs = voice_printf(voice, "%s,%s", pegs, puzzle->names[peg]);
    return (RunOptions){.value = {
                            [RUN_SOLVER] = run->solver->name,
                            [RUN_DISKS] = voice_printf(voice, "%d", puzzle->disks),
                            [RUN_PEGS] = pegs,
                            [RUN_FROM] = voice_printf(voice, "%s", puzzle->names[run->from]),
                            [RUN_TO] = voice_printf(voice, "%s", puzzle->names[run->to]),
                        }};
}

/* The new name of the peg in the same place, where the last peg stays the last. */
static const char *renamed(Voice *voice, const char *name, const char *old_pegs,
                           const char *new_pegs)
{
    g_auto(GStrv) old_names = run_split_pegs(old_pegs != NULL ? old_pegs : "A,B,C,D,E,F,G,H");
    g_auto(GStrv) new_names = run_split_pegs(new_pegs);
    guint count = g_strv_length(new_names);
    for (guint place = 0; name != NULL && count > 0 && old_names[place] != NULL; place++)
        if (strcmp(old_names[place], name) == 0)
            return voice_printf(
                voice, "%s",
                new_names[old_names[place + 1] != NULL ? MIN(place, count - 1) : count - 1]);
    return name;
}

RunOptions run_options_overlay(Voice *voice, RunOptions base, const RunOptions *changes)
{
    const char *new_pegs = changes->value[RUN_PEGS];
    for (RunOption end = RUN_FROM; new_pegs != NULL && end <= RUN_TO; end++)
        base.value[end] = renamed(voice, base.value[end], base.value[RUN_PEGS], new_pegs);
    for (RunOption option = 0; option < RUN_OPTION_COUNT; option++)
        if (changes->value[option] != NULL)
            base.value[option] = changes->value[option];
    return base;
}
