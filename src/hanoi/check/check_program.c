/* The verdict on a program: it is read, then run if that is allowed, and offered a mend. */
#include "hanoi/check/check.h"
#include "hanoi/check/reading/mend_diff.h"
#include "hanoi/check/reading/reading.h"
#include "hanoi/check/running/running.h"

static Row judge_program(TextPool *pool, Requirement *requirement, const Sources *sources,
                         const Reading *reading)
{
    if (requirement->host != NULL)
        return judge_by_running(pool, requirement, sources, reading);

    Row row = reading->row;
    if (reading->program == NULL)
        return row;

    row.reading = pool_then(pool, SAY(pool, MSG_RAN_NOT), row.reading);
    int odd_line = program_outline(reading->program)->odd_number_line;
    if (odd_line > 0 && verdict_passes(row.kind))
        row_flag(pool, &row, SAY(pool, MSG_NOTE_ODD_NUMBER, NUMBER("line", odd_line)));
    return row;
}

/* Whether the program passes once the file with its solver has this text. */
static bool mend_passes(TextPool *pool, Requirement *requirement, const Sources *sources,
                        const Reading *reading, const char *text)
{
    g_autoptr(Sources) mended = sources_with_text(sources, reading->file, text);
    g_auto(Reading) mended_reading = judge_by_reading(pool, requirement, reading->row.file, mended);

    Row row = judge_program(pool, requirement, mended, &mended_reading);
    return verdict_passes(row.kind);
}

static void offer_mend(TextPool *pool, Requirement *requirement, const Sources *sources,
                       Reading *reading, Row *row)
{
    g_autofree char *text = simulation_mend(requirement, &reading->simulation);
    if (text == NULL)
        return;

    /* The reader has passed its own mend, but a run may not. */
    if (requirement->host != NULL && !mend_passes(pool, requirement, sources, reading, text))
        return;

    row_add_mend(pool, row, sources_file(sources, reading->file), text);
    reading->mended = pool_keep(pool, g_steal_pointer(&text));
}

Row row_of_reading(TextPool *pool, Requirement *requirement, const Sources *sources,
                   Reading *reading)
{
    Row row = judge_program(pool, requirement, sources, reading);

    bool reader_sees_fault = verdict_fails(row.kind) && verdict_fails(reading->row.kind);
    if (reader_sees_fault && !requirement->keeps_mends_back)
        offer_mend(pool, requirement, sources, reading, &row);
    return row;
}

void check_program(TextPool *pool, Requirement *requirement, const char *name,
                   const Sources *sources, GArray *rows)
{
    g_auto(Reading) reading = judge_by_reading(pool, requirement, name, sources);
    Row row = row_of_reading(pool, requirement, sources, &reading);
    g_array_append_val(rows, row);
}
