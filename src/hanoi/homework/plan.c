/* Makes the jobs. The hard part is to tell one student's folder from a whole class's. */
#include "hanoi/homework/plan.h"

#include <string.h>

#include "base/limits.h"
#include "hanoi/homework/code.h"
#include "hanoi/homework/contents.h"
#include "hanoi/homework/export.h"
#include "hanoi/homework/notebook.h"

enum {
    MOST_SOURCES_OF_A_STUDENT = 200,
    MOST_SOLVERS_AT_THE_TOP = 1, /* in what the user names, which is often a class */
    MOST_SOLVERS_BELOW = 3, /* in a folder of that, which may hold a student's older versions */
};

static void clear_job(void *data)
{
    Job *job = data;
    g_clear_pointer(&job->sources, g_ptr_array_unref);
}

GArray *jobs_new(void)
{
    GArray *jobs = g_array_new(FALSE, FALSE, sizeof(Job));
    g_array_set_clear_func(jobs, clear_job);
    return jobs;
}

static void add_job(GArray *jobs, JobKind kind, DirEntry *entry)
{
    Job job = {.kind = kind, .entry = entry};
    g_array_append_val(jobs, job);
}

static void add_sources_job(GArray *jobs, DirEntry *root, GPtrArray *sources)
{
    Job job = {.kind = JOB_SOURCES, .entry = root, .sources = g_ptr_array_ref(sources)};
    g_array_append_val(jobs, job);
}

/* ---- One student or a class? ---- */

static bool is_source(const DirEntry *entry)
{
    if (entry->problem != NULL)
        return false;
    return entry->kind == FILE_SOURCE || entry->kind == FILE_HEADER || entry->kind == FILE_NOTEBOOK;
}

/* Stops once there are too many for one student. */
static void gather_sources(DirEntry *entry, GPtrArray *sources)
{
    if (sources->len > MOST_SOURCES_OF_A_STUDENT)
        return;

    if (is_source(entry))
        g_ptr_array_add(sources, entry);
    for (guint i = 0; i < entry_child_count(entry); i++)
        gather_sources(entry->children->pdata[i], sources);
}

/* Its masked code, or NULL if it has none. Only ASCII matters here, so the encoding does not. */
static char *peek_at_code(const DirEntry *entry)
{
    g_autoptr(GBytes) bytes = entry_read(entry, NULL);
    if (bytes == NULL || g_bytes_get_size(bytes) == 0)
        return NULL;

    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    if (entry->kind != FILE_NOTEBOOK) {
        g_autofree char *text = g_utf8_make_valid(data, (gssize)MIN(size, MAX_INPUT_BYTES));
        return code_mask(text, language_of_name(entry->name));
    }

    g_autofree char *json = g_utf8_make_valid(data, (gssize)size);
    g_autoptr(Notebook) notebook = notebook_read(json, NULL);
    if (notebook == NULL)
        return NULL;
    return code_mask(notebook->code->str, notebook->language);
}

/* Each student writes a solver, so several are a class. The first few files show that. */
static bool seems_a_class(const GPtrArray *sources, guint most_solvers)
{
    if (sources->len > MOST_SOURCES_OF_A_STUDENT)
        return true;
    if (sources->len <= most_solvers)
        return false;

    guint solvers = 0;
    guint mains = 0;
    for (guint i = 0; i < sources->len; i++) {
        g_autofree char *masked = peek_at_code(sources->pdata[i]);
        if (masked == NULL)
            continue;

        if (code_has_solver(masked))
            solvers++;
        if (code_has_main(masked))
            mains++;
        if (solvers > most_solvers || mains > most_solvers + 1)
            return true;
    }
    return false;
}

/* Whether the user named it, or a folder or archive that holds nothing else. */
static bool is_at_the_top(const DirEntry *entry)
{
    while (!entry->was_named && entry->parent->children->len == 1)
        entry = entry->parent;
    return entry->was_named;
}

/* A program has source files here, or in src. Other folders side by side are kept apart. */
static bool is_root_of_a_program(const DirEntry *folder)
{
    for (guint i = 0; i < folder->children->len; i++) {
        const DirEntry *child = folder->children->pdata[i];
        if (is_source(child) || strcmp(child->name, "src") == 0)
            return true;
    }
    return false;
}

/* ---- Planning ---- */

static void plan_all_but_sources(DirEntry *entry, GArray *jobs)
{
    if (entry->children != NULL) {
        for (guint i = 0; i < entry->children->len; i++)
            plan_all_but_sources(entry->children->pdata[i], jobs);
    } else if (!is_source(entry)) {
        plan_entry(entry, jobs);
    }
}

static void plan_folder(DirEntry *folder, GArray *jobs)
{
    g_autoptr(GPtrArray) sources = g_ptr_array_new();
    gather_sources(folder, sources);

    bool is_one_students = sources->len > 0 && sources->len <= MOST_SOURCES_OF_A_STUDENT;
    if (is_one_students && !entry_is_within_one_submission(folder)) {
        bool is_top = is_at_the_top(folder);
        guint most_solvers = is_top ? MOST_SOLVERS_AT_THE_TOP : MOST_SOLVERS_BELOW;
        is_one_students = !seems_a_class(sources, most_solvers);
        folder->is_one_submission = is_one_students && !is_top;
    }

    if (is_one_students && is_root_of_a_program(folder)) {
        add_sources_job(jobs, folder, sources);
        plan_all_but_sources(folder, jobs);
        return;
    }
    for (guint i = 0; i < folder->children->len; i++)
        plan_entry(folder->children->pdata[i], jobs);
}

void plan_entry(DirEntry *entry, GArray *jobs)
{
    if (entry->problem != NULL)
        return;

    if (entry->children != NULL) {
        plan_folder(entry, jobs);
    } else if (is_source(entry)) {
        g_autoptr(GPtrArray) alone = g_ptr_array_new();
        g_ptr_array_add(alone, entry);
        add_sources_job(jobs, entry, alone);
    } else if (entry->kind == FILE_ARCHIVE) {
        add_job(jobs, JOB_ARCHIVE, entry);
    } else {
        add_job(jobs, JOB_FILE, entry);
    }
}

static bool are_in_one_folder(const GPtrArray *sources)
{
    const DirEntry *first = sources->pdata[0];
    g_autofree char *folder = g_path_get_dirname(first->path);
    for (guint i = 0; i < sources->len; i++) {
        const DirEntry *entry = sources->pdata[i];
        g_autofree char *own_folder = g_path_get_dirname(entry->path);
        if (entry->is_pipe || strcmp(own_folder, folder) != 0)
            return false;
    }
    return true;
}

/* "main.c tower.c tower.h" is a program, and "class/ann.c class/bob.c" is two. */
void plan_named(DirEntry *root, GArray *jobs)
{
    g_autoptr(GPtrArray) sources = g_ptr_array_new();
    for (guint i = 0; i < root->children->len; i++)
        if (is_source(root->children->pdata[i]))
            g_ptr_array_add(sources, root->children->pdata[i]);

    bool are_together = sources->len > 1 && are_in_one_folder(sources);
    if (are_together && !root->is_one_submission)
        are_together = !seems_a_class(sources, MOST_SOLVERS_AT_THE_TOP);
    if (are_together)
        add_sources_job(jobs, root, sources);

    for (guint i = 0; i < root->children->len; i++)
        if (!are_together || !is_source(root->children->pdata[i]))
            plan_entry(root->children->pdata[i], jobs);
}

/* Whoever zips a class's folder gets an archive with that one folder in it. */
static DirEntry *unwrap(DirEntry *class)
{
    if (class->opened == NULL || class->children->len != 1)
        return class;

    DirEntry *only = class->children->pdata[0];
    if (only->is_named_for_student || entry_child_count(only) <= 1)
        return class;
    return only;
}

void plan_one_student(DirEntry *entry, GArray *jobs)
{
    add_job(jobs, JOB_STUDENT, entry);
}

void plan_students(DirEntry *root, GArray *jobs)
{
    for (guint i = 0; i < root->children->len; i++) {
        DirEntry *named = root->children->pdata[i];
        export_sort_by_student(named);

        DirEntry *class = unwrap(named);
        if (class != named)
            export_sort_by_student(class);

        if (entry_child_count(class) == 0)
            plan_one_student(class, jobs);
        for (guint n = 0; n < entry_child_count(class); n++)
            plan_one_student(class->children->pdata[n], jobs);
    }
}
