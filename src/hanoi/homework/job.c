/* A job for an archive or a student is planned again, and its parts are done in the same thread. */
#include "hanoi/homework/job.h"

#include <assert.h>

#include "hanoi/homework/collect.h"
#include "hanoi/homework/find.h"
#include "hanoi/homework/mark_file.h"
#include "hanoi/homework/mark_sources.h"
#include "hanoi/homework/student.h"

/* The rows of a whole folder or archive become the entry's own. */
static void mark_whole(Marker *marker, DirEntry *entry)
{
    if (entry->kind == FILE_ARCHIVE)
        entry_open_archive(entry, &marker->allowance, marker->pool);

    g_autoptr(GArray) jobs = jobs_new();
    if (entry->parent == NULL)
        plan_named(entry, jobs);
    else
        plan_entry(entry, jobs);

    for (guint i = 0; i < jobs->len; i++)
        job_do(marker, &g_array_index(jobs, Job, i));

    GArray *rows = g_array_new(FALSE, FALSE, sizeof(Row));
    collect_rows(marker->pool, entry, rows);
    entry->rows = rows;
}

/* The rows point to their entries' labels. Those of one file go on sharing one pointer. */
static void copy_file_names(GArray *rows, GStringChunk *strings)
{
    const char *original = NULL;
    const char *copy = NULL;
    for (guint i = 0; i < rows->len; i++) {
        Row *row = &g_array_index(rows, Row, i);
        if (row->file != original) {
            original = row->file;
            copy = g_string_chunk_insert(strings, original);
        }
        row->file = copy;
    }
}

static void mark_archive(Marker *marker, DirEntry *entry)
{
    mark_whole(marker, entry);
    copy_file_names(entry->rows, marker->pool->strings);
    entry_drop_children(entry);
}

static void mark_student(Marker *marker, DirEntry *entry)
{
    entry->is_one_submission = true;
    if (entry->kind == FILE_ARCHIVE)
        mark_archive(marker, entry);
    else
        mark_whole(marker, entry);

    keep_row_that_counts(marker->pool, entry->rows);
    assert(entry->rows->len == 1);
    Row *row = &g_array_index(entry->rows, Row, 0);

    /* A student with nothing to mark must not go unnoticed. */
    if (row->kind == VERDICT_SKIPPED && entry->kind != FILE_OUR_REPORT)
        row->kind = VERDICT_UNREADABLE;

    bool has_extension = entry->kind != FILE_FOLDER && entry->kind != FILE_UNKNOWN;
    if (has_extension)
        row->student = pool_keep(marker->pool, name_stem(entry->name));
    else
        row->student = entry->name;
}

void job_do(Marker *marker, const Job *job)
{
    switch (job->kind) {
    case JOB_FILE:
        mark_file(marker, job->entry);
        break;
    case JOB_SOURCES:
        mark_sources(marker, job->sources, job->entry);
        break;
    case JOB_ARCHIVE:
        mark_archive(marker, job->entry);
        break;
    case JOB_STUDENT:
        mark_student(marker, job->entry);
        break;
    }
}

static void keep_rows(DirEntry *entry, TextPool *pool)
{
    if (entry->rows == NULL)
        return;

    copy_file_names(entry->rows, pool->strings);
    for (guint i = 0; i < entry->rows->len; i++)
        row_keep(&g_array_index(entry->rows, Row, i), pool->strings);
}

void job_keep_rows(const Job *job, TextPool *pool)
{
    if (job->kind != JOB_SOURCES) {
        keep_rows(job->entry, pool);
        return;
    }

    for (guint i = 0; i < job->sources->len; i++)
        keep_rows(job->sources->pdata[i], pool);
}
