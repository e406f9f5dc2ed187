/* What only shows when a whole class is marked together. */
#include "check/report.h"

static bool agree(const Row *a, const Row *b, bool in_size)
{
    return a->kind != VERDICT_UNREADABLE && b->kind != VERDICT_UNREADABLE &&
           (in_size ? a->disks == b->disks
                    : g_ascii_strcasecmp(a->to, b->to) == 0 ||
                          g_ascii_strcasecmp(a->from, b->from) != 0);
}

/* A row that more than half of the readable rows agree with; or NULL. */
static const Row *usual_row(const GArray *rows, bool in_size)
{
    for (guint i = 0; i < rows->len; i++) {
        const Row *candidate = &g_array_index(rows, Row, i);
        int balance = 0;
        for (guint j = 0; j < rows->len; j++) {
            const Row *other = &g_array_index(rows, Row, j);
            if (other->kind != VERDICT_UNREADABLE)
                balance += agree(candidate, other, in_size) ? 1 : -1;
        }
        if (balance > 0)
            return candidate;
    }
    return NULL;
}

void flag_odd_rows(Voice *voice, GArray *rows)
{
    const Row *size = usual_row(rows, true);
    const Row *goal = usual_row(rows, false);
    bool has_several_files = rows->len > 1 && g_array_index(rows, Row, 0).file !=
                                                  g_array_index(rows, Row, rows->len - 1).file;
    for (guint i = 0; has_several_files && i < rows->len; i++) {
        Row *row = &g_array_index(rows, Row, i);
        bool odd_size = size != NULL && row->assumes_disks && !agree(row, size, true);
        bool odd_goal = goal != NULL && row->assumes_to && !agree(row, goal, false);
        if (odd_size)
            row->notes = voice_then(voice, row->notes,
                                    SAY(voice, MSG_NOTE_ODD_SIZE, NUMBER("disks", size->disks)));
        if (odd_goal)
            row->notes = voice_then(voice, row->notes,
                                    SAY(voice, MSG_NOTE_ODD_GOAL, TEXT("goal", goal->to)));
        row->is_flagged = odd_size || odd_goal;
    }
}
