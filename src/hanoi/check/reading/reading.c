/* Finds the solver among a program's files, simulates it, and reports the result or the obstacle.
 */
#include "hanoi/check/reading/reading.h"

#include "hanoi/check/reading/reading_report.h"
#include "hanoi/check/wording.h"

/* The first file that has a solver. Failing that, the obstacle is the first that has a place. */
static bool find_solver(const Sources *sources, const char *function, Reading *reading,
                        ReaderError *obstacle)
{
    for (guint i = 0; i < sources->files->len; i++) {
        ReaderError met = {.error.language = obstacle->error.language};
        reading->program = program_read(sources_file(sources, i)->text, function, &met);

        bool tells_more = i == 0 || (obstacle->line == 0 && met.line > 0);
        if (reading->program != NULL || tells_more) {
            reading->file = i;
            *obstacle = met;
        }
        if (reading->program != NULL)
            return true;
    }
    return false;
}

static bool follow_solver(TextPool *pool, Requirement *requirement, const char *name,
                          Reading *reading, ReaderError *obstacle)
{
    Simulation *simulation = &reading->simulation;
    if (!simulate(requirement, reading->program, simulation, obstacle))
        return false;

    if (verdict_passes(simulation->kind)) {
        reading->row = row_of_passed_simulation(pool, requirement, name, simulation);
        return true;
    }

    g_autoptr(Trace) failed = program_record(reading->program, &simulation->run.puzzle, obstacle);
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
    Reading reading = {.obstacle = ""};
    ReaderError obstacle = {.error.language = pool->text_options.language};

    const char *function = requirement->options.value[RUN_FUNCTION];
    bool is_followed = find_solver(sources, function, &reading, &obstacle);
    if (is_followed)
        is_followed = follow_solver(pool, requirement, name, &reading, &obstacle);

    if (!is_followed) {
        reading_clear(&reading);
        reading.row = row_of_obstacle(pool, name, &obstacle);
        reading.obstacle = pool_printf(pool, "%s", obstacle.error.message);
    } else if (sources->files->len > 1) {
        name_solvers_file(pool, sources, &reading);
    }
    return reading;
}

void reading_clear(Reading *reading)
{
    g_clear_pointer(&reading->program, program_free);
}
