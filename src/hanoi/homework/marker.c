/* Passes a list or a program to check/, and notes in its rows what kind of work it is. */
#include "hanoi/homework/marker.h"

#include "files/decode.h"
#include "hanoi/homework/contents.h"
#include "hanoi/movelist/prose.h"
#include "hanoi/movelist/read.h"

/* Its rows so far, which may be none. */
static GArray *entry_rows(DirEntry *entry)
{
    if (entry->rows == NULL)
        entry->rows = g_array_new(FALSE, FALSE, sizeof(Row));
    return entry->rows;
}

static Row *last_row(DirEntry *entry)
{
    return &g_array_index(entry->rows, Row, entry->rows->len - 1);
}

static void set_work(DirEntry *entry, Work work)
{
    for (guint i = 0; i < entry->rows->len; i++)
        g_array_index(entry->rows, Row, i).work = work;
}

void mark_unreadable(Marker *marker, DirEntry *entry, Work work, const char *why)
{
    add_unreadable_row(marker->pool, entry->label, why, entry_rows(entry));
    set_work(entry, work);
}

/* Whoever names a file expects a verdict on it. */
void mark_skipped(Marker *marker, DirEntry *entry, const char *why)
{
    mark_unreadable(marker, entry, WORK_UNKNOWN, why);
    if (!entry->was_named || entry->parent->is_one_submission)
        last_row(entry)->kind = VERDICT_SKIPPED;
}

bool mark_list(Marker *marker, DirEntry *entry, TextFile *file, HanoiError *error)
{
    Expectation expectation = marker->requirement.expectation;
    g_autoptr(MoveList) list = list_read(file->sample, file->reader, expectation, error);
    if (list == NULL)
        return false;
    if (expectation.template == NULL && list_is_prose(list, file->sample)) {
        mark_skipped(marker, entry, SAY(marker->pool, MSG_SKIPPED_PROSE));
        return true;
    }

    GArray *rows = entry_rows(entry);
    check_list(marker->pool, &marker->requirement, entry->label, list, rows);

    /* The temporary file may fail while the moves are being judged. */
    if (!list_is_whole(list, error)) {
        g_array_set_size(rows, 0);
        add_unreadable_row(marker->pool, entry->label, error->message, rows);
    }

    set_work(entry, WORK_LIST);
    note_reading(marker->pool, &marker->requirement, text_file_guess(file), rows);
    return true;
}

Row *mark_program(Marker *marker, DirEntry *entry, const Sources *sources, Work work,
                  const char *guess)
{
    GArray *rows = entry_rows(entry);
    g_array_set_size(rows, 0);
    check_program(marker->pool, &marker->requirement, entry->label, sources, rows);
    note_reading(marker->pool, &marker->requirement, guess, rows);

    /* One with no recursion shows only by its moves that it is for the puzzle. */
    Row *row = last_row(entry);
    if (work == WORK_PROGRAM && (row->function != NULL || row->moves > 0))
        work = WORK_SOLVER;
    set_work(entry, work);
    return row;
}

void row_withdraw_verdict(TextPool *pool, Row *row, const char *why)
{
    row->kind = VERDICT_UNTESTED;
    row->ran = false;
    row->mistake = NO_MISTAKE;
    row->mend = NULL;
    row->message = pool_then(pool, why, row->message);
}

char *read_markup(Marker *marker, const DirEntry *entry, const char **guess, HanoiError *error)
{
    g_autoptr(GBytes) bytes = entry_read(entry, error);
    if (bytes == NULL)
        return NULL;

    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    g_autoptr(GString) raw = g_string_new_len(data, (gssize)size);

    const char *taken = NULL;
    char *text = decode_bytes(entry->name, raw, marker->requirement.encoding, &taken, error);
    *guess = marker->requirement.encoding == NULL ? taken : NULL;
    return text;
}
