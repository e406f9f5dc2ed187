/* Building the tree of entries, and finding the way around it. */
#include "hanoi/homework/entry.h"

#include <string.h>

#include "base/text.h"
#include "files/decode.h"

/* A name that once came out of an archive may be in its maker's encoding. */
char *entry_shown_name(const char *name)
{
    g_autoptr(GString) bytes = g_string_new(name);
    g_autofree char *converted =
        g_convert(name, -1, "UTF-8", decode_guess(bytes), NULL, NULL, NULL);
    return text_make_printable(converted != NULL ? converted : name);
}

static void free_child(void *child)
{
    entry_free(child);
}

void entry_start_children(DirEntry *entry)
{
    entry->children = g_ptr_array_new_with_free_func(free_child);
    entry->by_name = g_hash_table_new(g_str_hash, g_str_equal);
}

void entry_make_folder(DirEntry *entry)
{
    if (folder_is_generated(entry->name) && !entry->was_named) {
        entry->kind = FILE_PROJECT;
        return;
    }
    entry->kind = FILE_FOLDER;
    entry_start_children(entry);
}

DirEntry *entry_add_child(DirEntry *parent, const char *name)
{
    DirEntry *entry = g_new0(DirEntry, 1);
    entry->name = entry_shown_name(name);
    entry->label = g_build_filename(parent->label, entry->name, NULL);
    entry->kind = kind_of_name(entry->name);

    entry_adopt(parent, entry);
    return entry;
}

void entry_adopt(DirEntry *parent, DirEntry *entry)
{
    entry->parent = parent;
    g_ptr_array_add(parent->children, entry);
    g_hash_table_replace(parent->by_name, entry->name, entry);
}

void entry_rename(DirEntry *entry, const char *name)
{
    GHashTable *by_name = entry->parent->by_name;
    g_hash_table_remove(by_name, entry->name);
    g_free(entry->name);
    entry->name = g_strdup(name);
    g_hash_table_replace(by_name, entry->name, entry);

    if (entry->kind != FILE_FOLDER)
        entry->kind = kind_of_name(name);
}

DirEntry *entry_new_root(void)
{
    DirEntry *root = g_new0(DirEntry, 1);
    root->name = g_strdup("");
    root->label = g_strdup("");
    entry_make_folder(root);
    return root;
}

void entry_drop_children(DirEntry *entry)
{
    g_clear_pointer(&entry->by_name, g_hash_table_unref);
    g_clear_pointer(&entry->children, g_ptr_array_unref);
    g_clear_pointer(&entry->opened, archive_close);
}

void entry_free(DirEntry *entry)
{
    entry_drop_children(entry);
    g_clear_pointer(&entry->rows, g_array_unref);
    g_free(entry->name);
    g_free(entry->label);
    g_free(entry->problem);
    g_free(entry->path);
    g_free(entry);
}

bool entry_is_within_one_submission(const DirEntry *entry)
{
    for (; entry != NULL; entry = entry->parent)
        if (entry->is_one_submission)
            return true;
    return false;
}

/* The tree holds nothing of the folder that a named file is in, so we ask the disk. */
static bool has_neighbour_on_disk(const DirEntry *entry, const char *path)
{
    if (entry->is_pipe || strcmp(path, entry->name) == 0)
        return false;

    g_autofree char *folder = g_path_get_dirname(entry->path);
    g_autofree char *beside = g_build_filename(folder, path, NULL);
    return g_file_test(beside, G_FILE_TEST_IS_REGULAR);
}

/* Where one part of a path leads from a folder; or NULL. */
static const DirEntry *follow_name(const DirEntry *folder, const char *name)
{
    if (strcmp(name, "..") == 0)
        return folder->parent;
    if (strcmp(name, ".") == 0)
        return folder;
    if (folder->by_name == NULL)
        return NULL;
    return g_hash_table_lookup(folder->by_name, name);
}

bool entry_has_neighbour(const DirEntry *entry, const char *path)
{
    if (entry->was_named)
        return has_neighbour_on_disk(entry, path);

    g_auto(GStrv) names = g_strsplit(path, "/", -1);
    const DirEntry *found = entry->parent;
    for (char **name = names; *name != NULL && found != NULL; name++)
        found = follow_name(found, *name);
    return found != NULL && found != entry && found->kind != FILE_FOLDER;
}
