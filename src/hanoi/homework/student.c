#include "hanoi/homework/student.h"

/* Of two versions the worse counts, or else a student could pass by handing in every guess. */
static int severity_of(const Row *row)
{
    if (row->kind == VERDICT_SKIPPED)
        return 0;
    if (verdict_passes(row->kind))
        return row->kind == VERDICT_OPTIMAL ? 1 : 2;
    return verdict_fails(row->kind) ? 4 : 3;
}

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

void keep_row_that_counts(TextPool *pool, GArray *rows)
{
    Row chosen = g_array_index(rows, Row, 0);
    for (guint i = 1; i < rows->len; i++)
        if (outranks(&g_array_index(rows, Row, i), &chosen))
            chosen = g_array_index(rows, Row, i);

    for (guint i = 0; i < rows->len; i++) {
        const Row *row = &g_array_index(rows, Row, i);
        if (!disagrees(row, &chosen))
            continue;

        Message note = row->file == chosen.file ? MSG_NOTE_OTHER_RUN : MSG_NOTE_OTHER_FILE;
        row_flag(
            pool, &chosen,
            SAY(pool, note, TEXT("file", row->file), TEXT("verdict", verdict_keyword(row->kind))));
        break;
    }

    g_array_set_size(rows, 0);
    g_array_append_val(rows, chosen);
}
