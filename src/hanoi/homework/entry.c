#include "hanoi/homework/entry.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>

#include "base/text.h"
#include "files/decode.h"

enum { MAX_FOLDER_DEPTH = 32 }; /* in an archive. Deeper folders are merged into the last */

/* A name that once came out of an archive may be in its maker's encoding. */
static char *shown_name(const char *name)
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

static void make_room_for_children(DirEntry *entry)
{
    entry->children = g_ptr_array_new_with_free_func(free_child);
    entry->by_name = g_hash_table_new(g_str_hash, g_str_equal);
}

static void make_folder(DirEntry *entry)
{
    if (folder_is_generated(entry->name) && !entry->was_named) {
        entry->kind = FILE_PROJECT;
        return;
    }
    entry->kind = FILE_FOLDER;
    make_room_for_children(entry);
}

static DirEntry *add_child(DirEntry *parent, const char *name)
{
    DirEntry *entry = g_new0(DirEntry, 1);
    entry->name = shown_name(name);
    entry->label = g_build_filename(parent->label, entry->name, NULL);
    entry->kind = kind_of_name(entry->name);
    entry->parent = parent;

    g_ptr_array_add(parent->children, entry);
    g_hash_table_replace(parent->by_name, entry->name, entry);
    return entry;
}

DirEntry *entry_new_root(void)
{
    DirEntry *root = g_new0(DirEntry, 1);
    root->name = g_strdup("");
    root->label = g_strdup("");
    make_folder(root);
    return root;
}

void entry_close_archive(DirEntry *entry)
{
    g_clear_pointer(&entry->by_name, g_hash_table_unref);
    g_clear_pointer(&entry->children, g_ptr_array_unref);
    g_clear_pointer(&entry->opened, archive_close);
}

void entry_free(DirEntry *entry)
{
    entry_close_archive(entry);
    g_clear_pointer(&entry->rows, g_array_unref);
    g_free(entry->name);
    g_free(entry->label);
    g_free(entry->problem);
    g_free(entry->path);
    g_free(entry);
}

/* ---- Folders on disk */

static int is_visible(const struct dirent *found)
{
    return !name_is_hidden(found->d_name);
}

static bool leads_back_up(const char *link, const DirEntry *folder)
{
    struct stat target;
    struct stat above;
    if (stat(link, &target) != 0)
        return false;

    for (; folder->path != NULL; folder = folder->parent)
        if (stat(folder->path, &above) == 0 && above.st_dev == target.st_dev &&
            above.st_ino == target.st_ino)
            return true;
    return false;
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
    if (is_link ? leads_back_up(path, folder) : finder->leaves_out(finder->context, path, &status))
        return;

    /* A student's link could lead to the model answer, or to any other file of the marker's. */
    DirEntry *entry = add_child(folder, name);
    entry->path = g_steal_pointer(&path);
    if (is_link)
        entry->problem = g_strdup(SAY(finder->pool, MSG_HANDIN_LINK));
    else if (S_ISDIR(status.st_mode))
        list_folder(entry, finder);
}

static void list_folder(DirEntry *folder, const Finder *finder)
{
    make_folder(folder);
    if (folder->kind != FILE_FOLDER)
        return;

    struct dirent **found = NULL;
    int count = scandir(folder->path, &found, is_visible, alphasort);
    if (count < 0)
        folder->problem = g_strdup(SAY(finder->pool, MSG_LIST_CANNOT_BE_READ, error_cause(errno)));

    for (int i = 0; i < count; i++) {
        add_found(folder, found[i]->d_name, finder);
        free(found[i]);
    }
    free(found);
}

void entry_add_named(DirEntry *root, const char *path, const Finder *finder)
{
    g_autofree char *name = g_path_get_basename(path);
    DirEntry *entry = add_child(root, name);
    g_free(entry->label);
    entry->label = shown_name(path);
    entry->path = g_strdup(path);
    entry->was_named = true;

    struct stat status;
    if (strcmp(path, "-") == 0)
        entry->is_pipe = true;
    else if (stat(path, &status) != 0)
        entry->problem = g_strdup(SAY(finder->pool, MSG_LIST_CANNOT_BE_READ, error_cause(errno)));
    else if (S_ISDIR(status.st_mode))
        list_folder(entry, finder);
    else
        entry->is_pipe = !S_ISREG(status.st_mode);
}

/* ---- Archives */

/* NULL for a folder whose files are of no interest. */
static DirEntry *enter_folder(DirEntry *parent, const char *name)
{
    g_autofree char *shown = shown_name(name);
    DirEntry *folder = g_hash_table_lookup(parent->by_name, shown);
    if (folder == NULL || folder->member != NULL) {
        folder = add_child(parent, name);
        make_folder(folder);
    }
    return folder->kind == FILE_FOLDER ? folder : NULL;
}

/* With no "..", a member's path cannot lead out of its archive. */
static void add_member(DirEntry *top, Member *member, TextPool *pool)
{
    g_auto(GStrv) names = g_strsplit(member->path, "/", -1);
    DirEntry *folder = top;
    int depth = 0;
    for (char **name = names; *name != NULL && folder != NULL; name++) {
        if (**name == '\0' || strcmp(*name, ".") == 0 || strcmp(*name, "..") == 0)
            continue;
        if (name_is_hidden(*name))
            return;

        if (name[1] == NULL && !member->is_folder) {
            DirEntry *file = add_child(folder, *name);
            file->archive = top->opened;
            file->member = member;
            if (member->is_link)
                file->problem = g_strdup(SAY(pool, MSG_HANDIN_LINK));
        } else if (depth++ < MAX_FOLDER_DEPTH) {
            folder = enter_folder(folder, *name);
        }
    }
}

static Archive *open_within_limits(const DirEntry *entry, Allowance *allowance, HanoiError *error)
{
    int nesting = 1;
    for (const DirEntry *above = entry->parent; above != NULL; above = above->parent)
        nesting += above->opened != NULL;
    if (nesting > MAX_ARCHIVE_NESTING) {
        FAIL(error, MSG_ARCHIVE_TOO_DEEP, NUMBER("limit", MAX_ARCHIVE_NESTING));
        return NULL;
    }

    if (entry->path != NULL && !entry->is_pipe) {
        g_autoptr(Stream) can_be_opened = entry_stream(entry, error);
        return can_be_opened != NULL ? archive_open(entry->path, NULL, allowance, error) : NULL;
    }
    g_autoptr(GBytes) bytes = entry_read(entry, error);
    return bytes != NULL ? archive_open(NULL, bytes, allowance, error) : NULL;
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

    make_room_for_children(entry);
    const GPtrArray *members = archive_members(entry->opened);
    for (guint i = 0; i < members->len; i++)
        add_member(entry, members->pdata[i], pool);
}

/* ---- Reading */

bool entry_has_neighbour(const DirEntry *entry, const char *path)
{
    if (entry->was_named) {
        g_autofree char *folder = g_path_get_dirname(entry->path);
        g_autofree char *beside = g_build_filename(folder, path, NULL);
        return !entry->is_pipe && strcmp(path, entry->name) != 0 &&
               g_file_test(beside, G_FILE_TEST_IS_REGULAR);
    }

    g_auto(GStrv) names = g_strsplit(path, "/", -1);
    const DirEntry *found = entry->parent;
    for (char **name = names; *name != NULL && found != NULL; name++) {
        if (strcmp(*name, "..") == 0)
            found = found->parent;
        else if (strcmp(*name, ".") != 0)
            found = found->by_name != NULL ? g_hash_table_lookup(found->by_name, *name) : NULL;
    }
    return found != NULL && found != entry && found->kind != FILE_FOLDER;
}

Stream *entry_stream(const DirEntry *entry, HanoiError *error)
{
    Stream stream = {0};
    if (entry->path == NULL) {
        stream.bytes = archive_unpack(entry->archive, entry->member, error);
        if (stream.bytes == NULL)
            return NULL;
        stream.file = fmemopen((void *)g_bytes_get_data(stream.bytes, NULL),
                               g_bytes_get_size(stream.bytes), "rb");
    } else if (strcmp(entry->path, "-") == 0) {
        stream.file = stdin;
    } else {
        stream.file = fopen(entry->path, "rbe"); /* no student's program is to inherit it */
    }

    if (stream.file == NULL) {
        FAIL(error, MSG_LIST_CANNOT_BE_READ, error_cause(errno));
        g_clear_pointer(&stream.bytes, g_bytes_unref);
        return NULL;
    }
    return g_memdup2(&stream, sizeof stream);
}

void stream_close(Stream *stream)
{
    if (stream->file != stdin)
        fclose(stream->file);
    g_clear_pointer(&stream->bytes, g_bytes_unref);
    g_free(stream);
}

GBytes *entry_read(const DirEntry *entry, HanoiError *error)
{
    g_autoptr(Stream) stream = entry_stream(entry, error);
    if (stream == NULL)
        return NULL;
    if (stream->bytes != NULL)
        return g_bytes_ref(stream->bytes);

    g_autoptr(GString) bytes = g_string_new(NULL);
    char block[BUFSIZ];
    size_t length = 0;
    while (bytes->len <= MAX_MEMBER_BYTES &&
           (length = fread(block, 1, sizeof block, stream->file)) > 0)
        g_string_append_len(bytes, block, (gssize)length);

    if (ferror(stream->file))
        FAIL(error, MSG_LIST_CANNOT_BE_READ, error_cause(errno));
    else if (bytes->len > MAX_MEMBER_BYTES)
        FAIL(error, MSG_HANDIN_TOO_LARGE, NUMBER("limit", MAX_MEMBER_BYTES >> 20));
    else
        return g_string_free_to_bytes(g_steal_pointer(&bytes));
    return NULL;
}
