/* Makes, keeps and flags the rows of a report. */
#include "hanoi/check/row.h"

Row row_new(const char *file, VerdictKind kind)
{
    return (Row){
        .file = file,
        .kind = kind,
        .message = "",
        .details = "",
        .reading = "",
        .notes = "",
    };
}

void row_set_run(TextPool *pool, Row *row, const Run *run)
{
    row->disks = run->puzzle.disks;
    row->from = pool_printf(pool, "%s", run->puzzle.names[run->from]);
    row->to = pool_printf(pool, "%s", run->puzzle.names[run->to]);
    row->from_place = run->from;
    row->to_place = run->to;
}

void add_unreadable_row(TextPool *pool, const char *name, const char *why, GArray *rows)
{
    Row row = row_new(name, VERDICT_UNREADABLE);
    row.message = pool_printf(pool, "%s", why);
    g_array_append_val(rows, row);
}

void row_keep(Row *row, GStringChunk *strings)
{
    const char **fields[] = {&row->student, &row->from,   &row->to,           &row->function,
                             &row->mend,    &row->puzzle, &row->message,      &row->details,
                             &row->reading, &row->notes,  &row->mend_encoding};

    /* A class says the same things over and over, and each is stored once. */
    for (size_t i = 0; i < G_N_ELEMENTS(fields); i++)
        if (*fields[i] != NULL)
            *fields[i] = g_string_chunk_insert_const(strings, *fields[i]);
}

void row_flag(TextPool *pool, Row *row, const char *note)
{
    row->notes = pool_then(pool, row->notes, note);
    row->is_flagged = true;
}

GPtrArray *sizes_in_digits(TextPool *pool, SizeSet sizes)
{
    GPtrArray *numbers = g_ptr_array_new();
    for (int disks = 1; disks <= HANOI_MAX_DISKS; disks++)
        if ((sizes & disk_bit(disks)) != 0)
            strings_add(numbers, pool_printf(pool, "%d", disks));
    return numbers;
}
