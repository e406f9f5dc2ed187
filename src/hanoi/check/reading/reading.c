/* Finds the solver among a program's files, simulates it, and reports the result or why not.
 */
#include "hanoi/check/reading/reading.h"

#include "hanoi/check/reading/reading_report.h"
#include "hanoi/check/wording.h"

/* The first file that has a solver. Failing that, the error is the first that has a place. */
static bool find_solver(const Sources *sources, const char *function, Reading *reading,
                        ReaderError *failure)
{
    for (guint i = 0; i < sources->files->len; i++) {
        ReaderError met = {.error.language = failure->error.language};
        reading->program = program_read(sources_file(sources, i)->text, function, &met);

        bool tells_more = i == 0 || (failure->line == 0 && met.line > 0);
        if (reading->program != NULL || tells_more) {
            reading->file = i;
            *failure = met;
        }
        if (reading->program != NULL)
            return true;
    }
    return false;
}

static bool follow_solver(TextPool *pool, Requirement *requirement, const char *name,
                          Reading *reading, ReaderError *failure)
{
    Simulation *simulation = &reading->simulation;
    if (!simulate(requirement, reading->program, simulation, failure))
        return false;

    if (verdict_passes(simulation->kind)) {
        reading->row = row_of_passed_simulation(pool, requirement, name, simulation);
        return true;
    }

    g_autoptr(Trace) failed = program_record(reading->program, &simulation->run.puzzle, failure);
    if (failed == NULL)
        return false;

    reading->row = row_of_failed_simulation(pool, requirement, name, simulation, failed);
    return true;
}

static void name_solvers_file(TextPool *pool, const Sources *sources, Reading *reading)
{
    const SourceFile *file = sources_file(sources, reading->file);
    const char *where = SAY(pool, MSG_PROGRAM_IN_FILE, TYPED("file", file->name));

    Row *row = &reading->row;
    row->reading = pool_then(pool, where, row->reading);
    if (verdict_fails(row->kind))
        join_sentence(pool, &row->message, where);
}

Reading judge_by_reading(TextPool *pool, Requirement *requirement, const char *name,
                         const Sources *sources)
{
    Reading reading = {.why_not = ""};
    ReaderError failure = {.error.language = pool->text_options.language};

    const char *function = requirement->options.value[RUN_FUNCTION];
    bool is_followed = find_solver(sources, function, &reading, &failure);

    /* Where it is not to be run, no compiler will tell of its slips. */
    const char *text = sources_file(sources, reading.file)->text;
    if (requirement->host == NULL && program_has_slip(text, &failure))
        is_followed = false;
    if (is_followed)
        is_followed = follow_solver(pool, requirement, name, &reading, &failure);

    if (!is_followed) {
        reading_clear(&reading);
        reading.row = row_of_unreadable(pool, name, &failure);
        reading.why_not = pool_printf(pool, "%s", failure.error.message);
    } else if (sources->files->len > 1) {
        name_solvers_file(pool, sources, &reading);
    }
    return reading;
}

void reading_clear(Reading *reading)
{
    g_clear_pointer(&reading->program, program_free);
}
