/* Gets the splits from the solver, and puts them into words. */
#include "view/splits.h"

Splits *splits_of(const Run *run)
{
    if (run->solver->find_splits == NULL || run_has_own_solver(run))
        return NULL;

    Splits *splits = g_new(Splits, 1);
    run->solver->find_splits(&run->puzzle, splits);
    return splits;
}

const char *splits_note(TextPool *pool, const Run *run)
{
    /* A count question may have more disks, and every n needs its entry. */
    Run larger = *run;
    larger.puzzle.disks = MIN(HANOI_MAX_DISKS, run->puzzle.disks + 2);
    g_autofree Splits *splits = splits_of(&larger);
    if (splits == NULL)
        return "";

    const char *note = SAY(pool, MSG_SPLITS_NOTE);
    for (int pegs = MIN_PEGS + 1; pegs <= run->puzzle.pegs; pegs++) {
        g_autoptr(GPtrArray) list = g_ptr_array_new();
        for (int n = 2; n <= larger.puzzle.disks && splits->of[pegs][n].moves != 0; n++)
            strings_add(list, pool_printf(pool, "%d→%d", n, splits->of[pegs][n].parked));
        if (list->len == 0)
            continue;

        const char *row = SAY(pool, MSG_SPLITS_ROW, NUMBER("spares", pegs - 2),
                              TEXT("list", pool_join(pool, ", ", list)));
        note = pool_then(pool, note, row);
    }
    return note;
}
