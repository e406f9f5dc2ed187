/* Shares the jobs among threads, and puts their rows together. */
#include "hanoi/homework/handin.h"

#include <libxml/parser.h>

#include "hanoi/homework/collect.h"
#include "hanoi/homework/job.h"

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

/* NULL when none is left. */
static const Job *take_job(Queue *queue)
{
    const Job *job = NULL;
    g_mutex_lock(&queue->lock);
    if (queue->taken < queue->jobs->len) {
        job = &g_array_index(queue->jobs, Job, queue->taken);
        queue->taken++;
    }
    g_mutex_unlock(&queue->lock);
    return job;
}

static void finish_job(Queue *queue, const Job *job)
{
    g_mutex_lock(&queue->lock);
    job_keep_rows(job, queue->pool);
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
        job_do(&marker, job);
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
    if (grouping == ONE_ROW)
        return;
    if (grouping == ROW_FOR_EACH_FILE && root->children->len > MOST_CLASS_ARCHIVES)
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
    xmlInitParser(); /* before any thread uses libxml2 */
    open_class_archives(pool, root, marking->grouping);

    g_autoptr(GArray) jobs = jobs_new();
    switch (marking->grouping) {
    case ROW_FOR_EACH_FILE:
        plan_named(root, jobs);
        break;
    case ROW_FOR_EACH_STUDENT:
        plan_students(root, jobs);
        break;
    case ONE_ROW:
        plan_one_student(root, jobs);
        break;
    }
    do_all(pool, jobs, marking);

    GArray *rows = g_array_new(FALSE, FALSE, sizeof(Row));
    collect_rows(pool, root, rows);
    flag_odd_rows(pool, rows);
    return rows;
}
