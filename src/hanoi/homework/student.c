/* Ranks a student's rows: a solver above a list, and then a failure above a pass. */
#include "hanoi/homework/student.h"

#include <assert.h>

typedef enum {
    SEVERITY_SKIPPED,
    SEVERITY_OPTIMAL,
    SEVERITY_PASSES,
    SEVERITY_UNDECIDED,
    SEVERITY_FAILS
} Severity;

static Severity severity_of(const Row *row)
{
    if (row->kind == VERDICT_SKIPPED)
        return SEVERITY_SKIPPED;
    if (row->kind == VERDICT_OPTIMAL)
        return SEVERITY_OPTIMAL;
    if (verdict_passes(row->kind))
        return SEVERITY_PASSES;
    return verdict_fails(row->kind) ? SEVERITY_FAILS : SEVERITY_UNDECIDED;
}

/* Of two versions the worse counts, or else a student could pass by handing in every guess. */
static bool outranks(const Row *row, const Row *other)
{
    if (row->work != other->work)
        return row->work > other->work;
    return severity_of(row) > severity_of(other);
}

static bool disagrees(const Row *row, const Row *chosen)
{
    if (row->kind == VERDICT_SKIPPED)
        return false;
    if (verdict_passes(chosen->kind))
        return !verdict_passes(row->kind) && row->work != WORK_UNKNOWN;
    return verdict_passes(row->kind);
}

/* Tells the marker of the first row that disagrees with the chosen one. */
static void flag_disagreement(TextPool *pool, const GArray *rows, Row *chosen)
{
    for (guint i = 0; i < rows->len; i++) {
        const Row *row = &g_array_index(rows, Row, i);
        if (!disagrees(row, chosen))
            continue;

        Message message = row->file == chosen->file ? MSG_NOTE_OTHER_RUN : MSG_NOTE_OTHER_FILE;
        const char *note = SAY(pool, message, TEXT("file", row->file),
                               TEXT("verdict", verdict_keyword(row->kind)));
        row_flag(pool, chosen, note);
        return;
    }
}

void keep_row_that_counts(TextPool *pool, GArray *rows)
{
    assert(rows->len > 0);
    Row chosen = g_array_index(rows, Row, 0);
    for (guint i = 1; i < rows->len; i++) {
        const Row *row = &g_array_index(rows, Row, i);
        if (outranks(row, &chosen))
            chosen = *row;
    }
    flag_disagreement(pool, rows, &chosen);

    g_array_set_size(rows, 0);
    g_array_append_val(rows, chosen);
}
