/* Walks the tree of entries, so that the rows come in the same order whichever thread made them. */
#include "hanoi/homework/collect.h"

#include "hanoi/check/check.h"

enum { MOST_FILES_LISTED = 4 };

static bool is_a_submission(const DirEntry *entry)
{
    if (entry->parent == NULL)
        return entry->is_one_submission;
    if (entry_is_within_one_submission(entry->parent))
        return false;
    return entry->was_named || entry->is_one_submission || !folder_is_auxiliary(entry->name);
}

/* Names the files of the rows from the first on. */
static const char *say_what_it_holds(TextPool *pool, const GArray *rows, guint first)
{
    if (first == rows->len)
        return SAY(pool, MSG_CHECK_EMPTY_FOLDER);

    const char *names[MOST_FILES_LISTED + 1];
    guint files = rows->len - first;
    guint count = MIN(files, MOST_FILES_LISTED);
    for (guint i = 0; i < count; i++) {
        const Row *row = &g_array_index(rows, Row, first + i);
        names[i] = pool_keep(pool, g_path_get_basename(row->file));
    }

    if (files > count) {
        names[count] = SAY(pool, MSG_HANDIN_OTHER_FILES);
        count++;
    }
    return SAY(pool, MSG_HANDIN_NO_WORK, TEXT("files", pool_list(pool, names, (int)count)));
}

/* Returns whether any of them is other than skipped. */
static bool take_own_rows(DirEntry *entry, GArray *rows)
{
    g_autoptr(GArray) own = g_steal_pointer(&entry->rows);
    g_array_append_vals(rows, own->data, own->len);

    for (guint i = 0; i < own->len; i++)
        if (g_array_index(own, Row, i).kind != VERDICT_SKIPPED)
            return true;
    return false;
}

bool collect_rows(TextPool *pool, DirEntry *entry, GArray *rows)
{
    if (entry->rows != NULL)
        return take_own_rows(entry, rows);

    if (entry->problem != NULL) {
        add_unreadable_row(pool, pool_printf(pool, "%s", entry->label), entry->problem, rows);
        g_array_index(rows, Row, rows->len - 1).work = WORK_PROGRAM;
        return true;
    }
    if (entry->children == NULL)
        return true; /* it is part of a program that starts in another file */

    guint first = rows->len;
    bool holds_work = false;
    for (guint i = 0; i < entry->children->len; i++)
        if (collect_rows(pool, entry->children->pdata[i], rows))
            holds_work = true;
    if (holds_work || !is_a_submission(entry))
        return holds_work;

    /* The root has no name, and goes by that of the first thing named. */
    const DirEntry *named = entry->parent != NULL ? entry : entry->children->pdata[0];
    const char *why = say_what_it_holds(pool, rows, first);
    g_array_set_size(rows, first);
    add_unreadable_row(pool, pool_printf(pool, "%s", named->label), why, rows);
    return true;
}
