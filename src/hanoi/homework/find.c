/* Listing folders on disk, and the members of archives. Neither follows a link. */
#include "hanoi/homework/find.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>

#include "hanoi/homework/contents.h"

enum { MAX_FOLDER_DEPTH = 32 }; /* in an archive. Deeper folders are merged into the last */

/* ---- Folders on disk ---- */

static int is_visible(const struct dirent *found)
{
    return !name_is_hidden(found->d_name);
}

static bool is_same_file(const char *path, const struct stat *file)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return false;
    return status.st_dev == file->st_dev && status.st_ino == file->st_ino;
}

/* Whether a link leads to the folder that it is in, or to one above that. */
static bool leads_back_up(const char *link, const DirEntry *folder)
{
    struct stat target;
    if (stat(link, &target) != 0)
        return false;

    for (const DirEntry *above = folder; above->path != NULL; above = above->parent)
        if (is_same_file(above->path, &target))
            return true;
    return false;
}

static void note_errno(DirEntry *entry, TextPool *pool)
{
    entry->problem = g_strdup(SAY(pool, MSG_LIST_CANNOT_BE_READ, error_cause(errno)));
}

static void list_folder(DirEntry *folder, const Finder *finder);

static void add_found(DirEntry *folder, const char *name, const Finder *finder)
{
    g_autofree char *path = g_build_filename(folder->path, name, NULL);
    struct stat status = {.st_mode = S_IFREG}; /* if this fails, so will reading, and say why */
    lstat(path, &status);

    /* A FIFO might never end, so we read one only if it was named. */
    bool is_link = S_ISLNK(status.st_mode);
    if (!S_ISREG(status.st_mode) && !S_ISDIR(status.st_mode) && !is_link)
        return;
    if (is_link && leads_back_up(path, folder))
        return;
    if (!is_link && finder->leaves_out(finder->context, path, &status))
        return;

    /* A student's link could lead to the model answer, or to any other file of the marker's. */
    DirEntry *entry = entry_add_child(folder, name);
    entry->path = g_steal_pointer(&path);
    if (is_link)
        entry->problem = g_strdup(SAY(finder->pool, MSG_HANDIN_LINK));
    else if (S_ISDIR(status.st_mode))
        list_folder(entry, finder);
}

static void list_folder(DirEntry *folder, const Finder *finder)
{
    entry_make_folder(folder);
    if (folder->kind != FILE_FOLDER)
        return;

    struct dirent **found = NULL;
    int count = scandir(folder->path, &found, is_visible, alphasort);
    if (count < 0)
        note_errno(folder, finder->pool);

    for (int i = 0; i < count; i++) {
        add_found(folder, found[i]->d_name, finder);
        free(found[i]);
    }
    free(found);
}

void entry_add_named(DirEntry *root, const char *path, const Finder *finder)
{
    g_autofree char *name = g_path_get_basename(path);
    DirEntry *entry = entry_add_child(root, name);
    g_free(entry->label);
    entry->label = entry_shown_name(path);
    entry->path = g_strdup(path);
    entry->was_named = true;

    struct stat status;
    if (strcmp(path, "-") == 0)
        entry->is_pipe = true;
    else if (stat(path, &status) != 0)
        note_errno(entry, finder->pool);
    else if (S_ISDIR(status.st_mode))
        list_folder(entry, finder);
    else
        entry->is_pipe = !S_ISREG(status.st_mode);
}

/* ---- Archives ---- */

/* NULL for a folder whose files are of no interest. */
static DirEntry *enter_folder(DirEntry *parent, const char *name)
{
    g_autofree char *shown = entry_shown_name(name);
    DirEntry *folder = g_hash_table_lookup(parent->by_name, shown);
    if (folder == NULL || folder->member != NULL) {
        folder = entry_add_child(parent, name);
        entry_make_folder(folder);
    }
    return folder->kind == FILE_FOLDER ? folder : NULL;
}

static void add_archived_file(DirEntry *folder, const char *name, Archive *archive, Member *member,
                              TextPool *pool)
{
    DirEntry *file = entry_add_child(folder, name);
    file->archive = archive;
    file->member = member;
    if (member->is_link)
        file->problem = g_strdup(SAY(pool, MSG_HANDIN_LINK));
}

/* With no "..", a member's path cannot lead out of its archive. */
static void add_member(DirEntry *top, Member *member, TextPool *pool)
{
    g_auto(GStrv) names = g_strsplit(member->path, "/", -1);
    DirEntry *folder = top;
    int depth = 0;

    for (int i = 0; names[i] != NULL && folder != NULL; i++) {
        const char *name = names[i];
        if (*name == '\0' || strcmp(name, ".") == 0 || strcmp(name, "..") == 0)
            continue;
        if (name_is_hidden(name))
            return;

        bool is_last = names[i + 1] == NULL;
        if (is_last && !member->is_folder) {
            add_archived_file(folder, name, top->opened, member, pool);
        } else if (depth < MAX_FOLDER_DEPTH) {
            folder = enter_folder(folder, name);
            depth++;
        }
    }
}

static Archive *open_within_limits(const DirEntry *entry, Allowance *allowance, HanoiError *error)
{
    int nesting = 1;
    for (const DirEntry *above = entry->parent; above != NULL; above = above->parent)
        if (above->opened != NULL)
            nesting++;
    if (nesting > MAX_ARCHIVE_NESTING) {
        FAIL(error, MSG_ARCHIVE_TOO_DEEP, NUMBER("limit", MAX_ARCHIVE_NESTING));
        return NULL;
    }

    /* We open a file first ourselves, so that one which cannot be read is not called damaged. */
    if (entry->path != NULL && !entry->is_pipe) {
        g_autoptr(Stream) stream = entry_stream(entry, error);
        if (stream == NULL)
            return NULL;
        return archive_open(entry->path, NULL, allowance, error);
    }

    g_autoptr(GBytes) bytes = entry_read(entry, error);
    if (bytes == NULL)
        return NULL;
    return archive_open(NULL, bytes, allowance, error);
}

void entry_open_archive(DirEntry *entry, Allowance *allowance, TextPool *pool)
{
    HanoiError error = {.language = pool->text_options.language};
    if (entry->problem != NULL || entry->opened != NULL)
        return;

    entry->opened = open_within_limits(entry, allowance, &error);
    if (entry->opened == NULL) {
        entry->problem = g_strdup(error.message);
        return;
    }

    entry_start_children(entry);
    const GPtrArray *members = archive_members(entry->opened);
    for (guint i = 0; i < members->len; i++)
        add_member(entry, members->pdata[i], pool);
}
