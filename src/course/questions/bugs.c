/* Confirms a bug by recording the program that has it, and settles which line is to blame. */
#include "course/questions/bugs.h"

#include <string.h>

#include "course/questions/compose.h"
#include "listings/language.h"

enum { FEWEST_DISKS_SHOWN = 2, MOST_DISKS_SHOWN = 3, DISKS_TO_PROVE = 6 };

static bool is_solved(const Trace *trace)
{
    return trace_outcome(trace) == HANOI_SOLVED;
}

/* The plain puzzle on three of the run's pegs, between the run's ends if it has them. */
static Run plain_run(const Narrator *narrator)
{
    const Puzzle *own = trace_puzzle(narrator->trace);
    Run run = {.solver = &classic_solver,
               .code_language = trace_language(narrator->trace),
               .puzzle = {.disks = MOST_DISKS_SHOWN, .pegs = MIN_PEGS},
               .to = MIN_PEGS - 1};
    if (puzzle_is_towers(own) && own->pegs == MIN_PEGS) {
        run.from = board_peg_of(&own->start, tower_of(own->disks));
        run.to = board_peg_of(&own->goal, tower_of(own->disks));
    }

    for (HanoiPeg peg = 0; peg < MIN_PEGS; peg++) {
        const char *name = narrator->peg_names != NULL ? narrator->peg_names[peg] : own->names[peg];
        g_strlcpy(run.puzzle.names[peg], name, PEG_NAME_SIZE);
    }

    puzzle_set_towers(&run.puzzle, run.from, run.to, NULL);
    return run;
}

/* As the checker does, this goes by the smallest run that fails. */
static void diagnose(Bug *bug)
{
    Run run = bug->right_run;
    for (int disks = 1; disks <= trace_puzzle(bug->trace)->disks; disks++) {
        run_resize(&run, disks);
        g_autoptr(Trace) trace = program_record(bug->program, &run.puzzle, NULL);
        if (trace != NULL && !is_solved(trace)) {
            bug->mistake = program_mistake(bug->program, trace, &bug->line);
            return;
        }
    }
}

/* Records the run of 2 disks if that is wanted and fails, or else that of 3. */
static bool record_failure(Bug *bug, int wanted)
{
    int fewest = CLAMP(wanted, FEWEST_DISKS_SHOWN, MOST_DISKS_SHOWN);
    for (int disks = fewest; disks <= MOST_DISKS_SHOWN; disks++) {
        run_resize(&bug->right_run, disks);
        bug->trace = program_record(bug->program, &bug->right_run.puzzle, NULL);
        if (bug->trace != NULL && !is_solved(bug->trace)) {
            diagnose(bug);
            return true;
        }
        g_clear_pointer(&bug->trace, trace_free);
    }
    return false;
}

/* Such a base case can be mended in its test or in its body. The checker names the body. */
static bool is_in_base_case(Mistake mistake)
{
    return mistake == MISTAKE_BASE_CASE_NO_MOVE || mistake == MISTAKE_BASE_CASE_TOO_LATE;
}

static bool find_built_in_bug(Bug *bug, const Narrator *narrator, int number)
{
    BuggyProgram buggy =
        buggy_program(narrator->pool, number, &bug->right_run, takes_goal_last(narrator->trace));
    bug->program = program_read(buggy.text, NULL, NULL);
    if (bug->program == NULL)
        return false;
    if (!record_failure(bug, trace_puzzle(narrator->trace)->disks))
        return false;

    /* Only the failure settles how many disks the first call has. */
    bug->call = buggy_first_call(narrator->pool, &bug->right_run, takes_goal_last(narrator->trace));
    bug->right_line = buggy.right_line;

    if (is_in_base_case(bug->mistake) && bug->line == buggy.wrong_line + 1) {
        bug->other_line = bug->line;
        bug->line = buggy.wrong_line;
    }
    return bug->line == buggy.wrong_line;
}

/* The test that a mended program must pass. The context is the right Run. */
static bool solves_small_sizes(Program *candidate, void *context)
{
    Run run = *(const Run *)context;
    for (int disks = 1; disks <= DISKS_TO_PROVE; disks++) {
        run_resize(&run, disks);
        Ending ending;
        if (!program_try(candidate, &run.puzzle, &ending, NULL))
            return false;
        if (ending.is_endless || ending.fault != FAULT_NONE)
            return false;

        if (ending.moves != classic_moves(disks) || !board_equal(&ending.board, &run.puzzle.goal))
            return false;
    }
    return true;
}

/* The number of the one line in which they differ; or 0. */
static int only_changed_line(char **before, char **after)
{
    if (g_strv_length(before) != g_strv_length(after))
        return 0;

    int changed = 0;
    for (int i = 0; before[i] != NULL; i++) {
        if (strcmp(before[i], after[i]) == 0)
            continue;
        if (changed != 0)
            return 0;
        changed = i + 1;
    }
    return changed;
}

/* Blames the line that a mend changes. */
static bool blame_one_line(Bug *bug, TextPool *pool)
{
    g_autofree char *mended = program_mend(bug->program, solves_small_sizes, &bug->right_run);
    if (mended == NULL)
        return false;

    if (is_in_base_case(bug->mistake))
        bug->other_line = bug->line;

    g_auto(GStrv) before = g_strsplit(program_outline(bug->program)->text, "\n", -1);
    g_auto(GStrv) after = g_strsplit(mended, "\n", -1);
    bug->line = only_changed_line(before, after);
    if (bug->line == 0)
        return false;

    bug->right_line = pool_printf(pool, "%s", g_strstrip(after[bug->line - 1]));
    return true;
}

bool bug_find(Bug *bug, const Narrator *narrator, int number)
{
    const Trace *own = narrator->trace;
    bug->right_run = plain_run(narrator);
    if (is_solved(own))
        return find_built_in_bug(bug, narrator, number);

    const char *text = pool_keep(narrator->pool, g_strjoinv("\n", own->listing));
    bug->program = program_read(text, own->root->frame->function->name, NULL);
    if (bug->program == NULL || program_outline(bug->program)->pegs != MIN_PEGS)
        return false;

    if (!record_failure(bug, trace_puzzle(own)->disks))
        return false;
    return blame_one_line(bug, narrator->pool);
}

void bug_clear(Bug *bug)
{
    g_clear_pointer(&bug->trace, trace_free);
    g_clear_pointer(&bug->program, program_free);
}
