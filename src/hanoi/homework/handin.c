#include "hanoi/homework/handin.h"

#include "hanoi/homework/collect.h"
#include "hanoi/homework/document.h"
#include "hanoi/homework/plan.h"
#include "hanoi/homework/student.h"

/* More archives than this are taken for the students' own, and each is opened only in its turn. */
enum { MOST_CLASS_ARCHIVES = 8 };

/* What the threads share. */
typedef struct {
    const Marking *marking;
    TextPool *pool; /* keeps the finished rows */
    const GArray *jobs;

    GMutex lock;
    guint taken, done;
} Queue;

static void do_job(Marker *marker, const Job *job);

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
        do_job(marker, &g_array_index(jobs, Job, i));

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
    entry_close_archive(entry);
}

static void mark_student(Marker *marker, DirEntry *entry)
{
    entry->is_one_submission = true;
    if (entry->kind == FILE_ARCHIVE)
        mark_archive(marker, entry);
    else
        mark_whole(marker, entry);
    keep_row_that_counts(marker->pool, entry->rows);

    Row *row = &g_array_index(entry->rows, Row, 0);
    if (row->kind == VERDICT_SKIPPED && entry->kind != FILE_OUR_REPORT)
        row->kind = VERDICT_UNREADABLE;
    row->student = entry->name;
    if (entry->kind != FILE_FOLDER && entry->kind != FILE_UNKNOWN)
        row->student = pool_keep(marker->pool, name_stem(entry->name));
}

static void do_job(Marker *marker, const Job *job)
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

/* ---- Threads */

static void keep_rows(DirEntry *entry, TextPool *pool)
{
    if (entry->rows == NULL)
        return;

    copy_file_names(entry->rows, pool->strings);
    for (guint i = 0; i < entry->rows->len; i++)
        row_keep(&g_array_index(entry->rows, Row, i), pool->strings);
}

/* NULL when none is left. */
static const Job *take_job(Queue *queue)
{
    const Job *job = NULL;
    g_mutex_lock(&queue->lock);
    if (queue->taken < queue->jobs->len)
        job = &g_array_index(queue->jobs, Job, queue->taken++);
    g_mutex_unlock(&queue->lock);
    return job;
}

static void finish_job(Queue *queue, const Job *job)
{
    g_mutex_lock(&queue->lock);
    if (job->sources == NULL)
        keep_rows(job->entry, queue->pool);
    for (guint i = 0; job->sources != NULL && i < job->sources->len; i++)
        keep_rows(job->sources->pdata[i], queue->pool);

    queue->done++;
    queue->marking->show_progress(queue->marking->context, queue->done, queue->jobs->len);
    g_mutex_unlock(&queue->lock);
}

/* A sandbox dies with the thread that started it, so a thread sees each of its jobs to the end. */
static void *work(void *data)
{
    Queue *queue = data;
    g_autoptr(TextPool) pool = pool_new(queue->pool->text_options);
    Marker marker = {.pool = pool,
                     .requirement = *queue->marking->requirement,
                     .is_our_report = queue->marking->is_our_report};

    for (const Job *job = take_job(queue); job != NULL; job = take_job(queue)) {
        marker.allowance =
            (Allowance){.most_mib = MAX_SUBMISSION_MIB, .most_members = MAX_SUBMISSION_MEMBERS};
        do_job(&marker, job);
        finish_job(queue, job);
        pool_clear(pool);
    }
    return NULL;
}

/* This thread works too, so the jobs get done even if the system allows no other. */
static void do_all(TextPool *pool, const GArray *jobs, const Marking *marking)
{
    Queue queue = {.marking = marking, .pool = pool, .jobs = jobs};
    g_mutex_init(&queue.lock);

    g_autoptr(GPtrArray) threads = g_ptr_array_new();
    while (threads->len + 1 < MIN(marking->threads, jobs->len)) {
        GThread *thread = g_thread_try_new("marker", work, &queue, NULL);
        if (thread == NULL)
            break;
        g_ptr_array_add(threads, thread);
    }

    work(&queue);
    for (guint i = 0; i < threads->len; i++)
        g_thread_join(threads->pdata[i]);
    g_mutex_clear(&queue.lock);
}

/* An archive that may hold a class is listed first, so that its students are separate jobs. */
static void open_class_archives(TextPool *pool, DirEntry *root, Grouping grouping)
{
    if (grouping == ONE_ROW ||
        (grouping == ROW_FOR_EACH_FILE && root->children->len > MOST_CLASS_ARCHIVES))
        return;

    for (guint i = 0; i < root->children->len; i++) {
        DirEntry *entry = root->children->pdata[i];
        Allowance allowance = {.most_mib = MAX_CLASS_MIB, .most_members = MAX_CLASS_MEMBERS};
        if (entry->kind == FILE_ARCHIVE)
            entry_open_archive(entry, &allowance, pool);
    }
}

GArray *handin_mark(TextPool *pool, DirEntry *root, const Marking *marking)
{
    documents_prepare();
    open_class_archives(pool, root, marking->grouping);

    g_autoptr(GArray) jobs = jobs_new();
    Job everything = {.kind = JOB_STUDENT, .entry = root};
    if (marking->grouping == ROW_FOR_EACH_FILE)
        plan_named(root, jobs);
    else if (marking->grouping == ROW_FOR_EACH_STUDENT)
        plan_students(root, jobs);
    else
        g_array_append_val(jobs, everything);
    do_all(pool, jobs, marking);

    GArray *rows = g_array_new(FALSE, FALSE, sizeof(Row));
    collect_rows(pool, root, rows);
    flag_odd_rows(pool, rows);
    return rows;
}
