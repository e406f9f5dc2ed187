/* A pattern for each platform tells whose a file is, and what the student called it. */
#include "hanoi/homework/export.h"

#include <string.h>

/* The parts of one entry's name. A part that it lacks is empty. */
typedef struct {
    char *name, *number; /* the student's */
    char *attempt;
    char *own_name; /* the file's */
} Parts;

typedef struct {
    const char *pattern;
    bool is_easily_mistaken;     /* a teacher's own scheme could fit the pattern too */
    bool starts_with_assignment; /* which the pattern takes for a part of the student's name */
    bool numbers_copies;         /* a file that is handed in again becomes hanoi-1.py */
} Platform;

static const Platform PLATFORMS[] = {
    /* Moodle: Ann Lee_123_assignsubmission_file, as a folder or in front of a file's name. */
    {.pattern = "^(?<name>.+?)_(?<number>\\d+)_assignsubmission_[a-z]+(?:_(?<own>.*))?$"},

    /* Blackboard: Week 5_alee_attempt_2025-01-31-02-51-33_hanoi.py, and a receipt in .txt. */
    {.pattern = "^(?<name>.+?_.+?)_attempt_(?<attempt>\\d{4}(?:-\\d\\d){5})(?:_(?<own>.+)|\\.txt)$",
     .starts_with_assignment = true},

    /* Canvas: leeann_123_456_hanoi.py, where 123 is the student's number and 456 the file's. A
     * shorter number is likelier to be an assignment's, as in hw_5_2024001_ann.py. */
    {.pattern = "^(?<name>.+?)(?:_LATE|_late)?_(?<number>\\d{3,})_\\d+_(?<own>.+)$",
     .is_easily_mistaken = true,
     .numbers_copies = true},
};

/* ---- Reading the names ---- */

static char *fetch_part(const GMatchInfo *match, const char *group)
{
    char *part = g_match_info_fetch_named(match, group);
    return part != NULL ? part : g_strdup("");
}

static void free_parts(void *data)
{
    Parts *parts = data;
    g_free(parts->name);
    g_free(parts->number);
    g_free(parts->attempt);
    g_free(parts->own_name);
    g_free(parts);
}

/* From each entry that fits the pattern to its Parts. */
static GHashTable *split_names(const DirEntry *class, const Platform *platform)
{
    GHashTable *found = g_hash_table_new_full(NULL, NULL, NULL, free_parts);
    g_autoptr(GRegex) regex = g_regex_new(platform->pattern, 0, 0, NULL);

    for (guint i = 0; i < class->children->len; i++) {
        DirEntry *entry = class->children->pdata[i];
        g_autoptr(GMatchInfo) match = NULL;
        if (entry->is_named_for_student || !g_regex_match(regex, entry->name, 0, &match))
            continue;

        Parts *parts = g_new(Parts, 1);
        parts->name = fetch_part(match, "name");
        parts->number = fetch_part(match, "number");
        parts->attempt = fetch_part(match, "attempt");
        parts->own_name = fetch_part(match, "own");
        g_hash_table_insert(found, entry, parts);
    }
    return found;
}

/* cs_101_2024001_ann.py fits Canvas's pattern, but must not make the class one student, cs_101.
 * In a real export a number has one name, most names differ, and a student has only a few files. */
static bool names_are_students(const GList *all_parts)
{
    enum { MOST_FILES_ON_AVERAGE = 8 };
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) name_by_number = g_hash_table_new(g_str_hash, g_str_equal);
    guint files = 0;

    for (const GList *link = all_parts; link != NULL; link = link->next) {
        const Parts *parts = link->data;
        const char *known_name = g_hash_table_lookup(name_by_number, parts->number);
        if (known_name != NULL && strcmp(known_name, parts->name) != 0)
            return false;

        g_hash_table_insert(name_by_number, parts->number, parts->name);
        g_hash_table_add(names, parts->name);
        files++;
    }

    guint students = g_hash_table_size(name_by_number);
    bool most_names_differ = students > 1 && 2 * g_hash_table_size(names) > students;
    return most_names_differ && files <= MOST_FILES_ON_AVERAGE * students;
}

/* Either name may hold an underscore, so the assignment's is the start that all of them share. */
static size_t length_of_assignment(const GList *all_parts)
{
    const Parts *first = all_parts->data;
    size_t length = strlen(first->name) - 1;
    for (const GList *link = all_parts; link != NULL; link = link->next) {
        const Parts *parts = link->data;
        while (strncmp(parts->name, first->name, length) != 0)
            length--;
    }

    while (length > 0 && first->name[length - 1] != '_')
        length--;
    return length;
}

/* ---- Moving the entries ---- */

/* The folder is on no disk, so it goes by the label of the first entry that is put into it. */
static DirEntry *folder_for(DirEntry *parent, GHashTable *made, const char *name,
                            const DirEntry *entry)
{
    DirEntry *folder = g_hash_table_lookup(made, name);
    if (folder != NULL)
        return folder;

    folder = entry_add_child(parent, name);
    folder->kind = FILE_FOLDER;
    entry_start_children(folder);
    g_free(folder->label);
    folder->label = g_strdup(entry->label);

    g_hash_table_insert(made, folder->name, folder);
    return folder;
}

static void move_to_student(DirEntry *class, GHashTable *students, DirEntry *entry,
                            const Parts *parts, size_t assignment_length)
{
    const char *separator = *parts->number != '\0' ? "_" : "";
    g_autofree char *student =
        g_strconcat(parts->name + assignment_length, separator, parts->number, NULL);
    DirEntry *folder = folder_for(class, students, student, entry);
    folder->is_named_for_student = true;

    /* The files of two attempts must not be mixed into one program. */
    if (*parts->attempt != '\0')
        folder = folder_for(folder, folder->by_name, parts->attempt, entry);

    entry_adopt(folder, entry);
    if (*parts->own_name != '\0')
        entry_rename(entry, parts->own_name);
}

/* solver-1.py becomes solver.py again, unless the student has that too. */
static void drop_copy_numbers(DirEntry *folder)
{
    g_autoptr(GRegex) copy_number = g_regex_new("(?<=.)-\\d+(?=\\.\\w+$)", 0, 0, NULL);
    for (guint i = 0; i < folder->children->len; i++) {
        DirEntry *entry = folder->children->pdata[i];
        g_autofree char *name = g_regex_replace(copy_number, entry->name, -1, 0, "", 0, NULL);
        if (!g_hash_table_contains(folder->by_name, name))
            entry_rename(entry, name);
    }
}

static void sort_for_platform(DirEntry *class, const Platform *platform)
{
    g_autoptr(GHashTable) found = split_names(class, platform);
    g_autoptr(GList) all_parts = g_hash_table_get_values(found);
    if (all_parts == NULL)
        return;
    if (platform->is_easily_mistaken && !names_are_students(all_parts))
        return;

    size_t assignment_length = 0;
    if (platform->starts_with_assignment)
        assignment_length = length_of_assignment(all_parts);

    /* All are taken out and put back, so that the rows keep their order. */
    gsize count = 0;
    g_autofree void **entries = g_ptr_array_steal(class->children, &count);
    g_hash_table_remove_all(class->by_name);

    g_autoptr(GHashTable) students = g_hash_table_new(g_str_hash, g_str_equal);
    for (gsize i = 0; i < count; i++) {
        const Parts *parts = g_hash_table_lookup(found, entries[i]);
        if (parts != NULL)
            move_to_student(class, students, entries[i], parts, assignment_length);
        else
            entry_adopt(class, entries[i]);
    }

    if (platform->numbers_copies) {
        g_autoptr(GList) folders = g_hash_table_get_values(students);
        for (const GList *link = folders; link != NULL; link = link->next)
            drop_copy_numbers(link->data);
    }
}

void export_sort_by_student(DirEntry *class)
{
    if (class->children == NULL)
        return;

    for (size_t i = 0; i < G_N_ELEMENTS(PLATFORMS); i++)
        sort_for_platform(class, &PLATFORMS[i]);
}
