/*
 * libarchive reads an archive only from start to end. To pass through it for each member would take
 * quadratic time, and to keep every member would take the memory of a whole class. So each pass
 * unpacks a batch of members that are neighbours by name, and the last two batches are kept.
 */
#include "hanoi/homework/archive.h"

#include <archive.h>
#include <archive_entry.h>
#include <locale.h>
#include <string.h>

#include "files/decode.h"

enum { BATCH_BYTES = 4 << 20, BLOCK_SIZE = 1 << 14 };

struct Archive {
    char *path;
    GBytes *bytes;
    GPtrArray *members;

    GMutex lock;
    guint newer_batch, older_batch;
};

/* One pass through an archive. */
typedef struct {
    struct archive *reader;
    bool has_opened;
    locale_t locale, locale_before;
} Pass;

static Pass pass_begin(const Archive *archive)
{
    /* libarchive turns names into the locale's encoding, and loses those that do not fit it. */
    Pass pass = {.locale = newlocale(LC_CTYPE_MASK, "C.UTF-8", NULL)};
    pass.locale_before = uselocale(pass.locale);

    /* Not every filter, since some of them start other programs. A zip is read by the list at its
     * end, so one that was cut short is noticed. */
    pass.reader = archive_read_new();
    archive_read_support_filter_gzip(pass.reader);
    archive_read_support_filter_bzip2(pass.reader);
    archive_read_support_filter_xz(pass.reader);
    archive_read_support_filter_zstd(pass.reader);
    archive_read_support_format_zip_seekable(pass.reader);
    archive_read_support_format_7zip(pass.reader);
    archive_read_support_format_rar(pass.reader);
    archive_read_support_format_rar5(pass.reader);
    archive_read_support_format_tar(pass.reader);
    archive_read_set_format_option(pass.reader, "zip", "mac-ext", NULL);

    int result = ARCHIVE_OK;
    if (archive->path != NULL)
        result = archive_read_open_filename(pass.reader, archive->path, BLOCK_SIZE);
    else
        result = archive_read_open_memory(pass.reader, g_bytes_get_data(archive->bytes, NULL),
                                          g_bytes_get_size(archive->bytes));
    pass.has_opened = result == ARCHIVE_OK;
    return pass;
}

/* ARCHIVE_OK, ARCHIVE_EOF, or a failure. */
static int pass_next(Pass *pass, struct archive_entry **header)
{
    if (!pass->has_opened)
        return ARCHIVE_FATAL;

    int result = archive_read_next_header(pass->reader, header);
    return result == ARCHIVE_WARN ? ARCHIVE_OK : result;
}

static void pass_end(Pass *pass)
{
    archive_read_free(pass->reader);
    uselocale(pass->locale_before);
    if (pass->locale != NULL)
        freelocale(pass->locale);
}

/* ---- The list of members ---- */

static void free_member(void *data)
{
    Member *member = data;
    g_free(member->path);
    g_clear_pointer(&member->bytes, g_bytes_unref);
    g_free(member);
}

static Member *member_new(struct archive_entry *header, guint place)
{
    const char *path = archive_entry_pathname(header);
    mode_t type = archive_entry_filetype(header);
    la_int64_t size = archive_entry_size(header);

    Member *member = g_new0(Member, 1);
    member->path = g_strdup(path != NULL ? path : "?");
    member->is_folder = type == AE_IFDIR;
    member->is_link = type == AE_IFLNK || archive_entry_hardlink(header) != NULL;
    member->place = place;
    member->size = (uint64_t)MAX(size, 0);

    if (archive_entry_is_encrypted(header))
        member->problem = MSG_ARCHIVE_ENCRYPTED;
    else if (member->size > MAX_MEMBER_BYTES)
        member->problem = MSG_HANDIN_TOO_LARGE;
    return member;
}

static bool draw_on_allowance(Allowance *allowance, const Member *member, HanoiError *error)
{
    /* A stated size may be anything, and must not make the sum wrap around. */
    uint64_t most_bytes = (uint64_t)allowance->most_mib << 20;
    allowance->bytes += MIN(member->size, most_bytes + 1);
    allowance->members++;

    if (allowance->bytes > most_bytes)
        return FAIL(error, MSG_ARCHIVE_TOO_LARGE, NUMBER("limit", allowance->most_mib));
    if (allowance->members > allowance->most_members)
        return FAIL(error, MSG_ARCHIVE_TOO_MANY_FILES, NUMBER("limit", allowance->most_members));
    return true;
}

static bool list_members(Archive *archive, Pass *pass, Allowance *allowance, HanoiError *error)
{
    struct archive_entry *header = NULL;
    int result = pass_next(pass, &header);
    while (result == ARCHIVE_OK) {
        Member *member = member_new(header, archive->members->len);
        g_ptr_array_add(archive->members, member);
        if (!draw_on_allowance(allowance, member, error))
            return false;

        result = pass_next(pass, &header);
    }

    if (result == ARCHIVE_EOF)
        return true;
    if (pass->has_opened && archive_read_has_encrypted_entries(pass->reader) > 0)
        return FAIL(error, MSG_ARCHIVE_ENCRYPTED);
    return FAIL(error, MSG_ARCHIVE_DAMAGED);
}

/* Windows writes names in its own encoding, such as GBK, and does not say which. All the names
 * together make a better guess than each alone. */
static void decode_paths(GPtrArray *members)
{
    g_autoptr(GString) paths = g_string_new(NULL);
    for (guint i = 0; i < members->len; i++) {
        const Member *member = members->pdata[i];
        if (!g_utf8_validate(member->path, -1, NULL))
            g_string_append_printf(paths, "%s\n", member->path);
    }
    const char *encoding = decode_guess(paths);

    for (guint i = 0; i < members->len; i++) {
        Member *member = members->pdata[i];
        if (!g_utf8_validate(member->path, -1, NULL)) {
            g_autofree char *raw = member->path;
            member->path = g_convert(raw, -1, "UTF-8", encoding, NULL, NULL, NULL);
            if (member->path == NULL)
                member->path = g_utf8_make_valid(raw, -1);
        }
        g_strdelimit(member->path, "\\", '/');
    }
}

/* A slash sorts first, so that a folder's members come straight after it: ann/z before ann.c. */
static int rank_in_path(char character)
{
    return character == '/' ? 1 : (guchar)character;
}

static int compare_paths(const void *a, const void *b)
{
    const char *first = (*(Member *const *)a)->path;
    const char *second = (*(Member *const *)b)->path;
    while (*first != '\0' && *first == *second) {
        first++;
        second++;
    }
    return rank_in_path(*first) - rank_in_path(*second);
}

static void divide_into_batches(GPtrArray *members)
{
    uint64_t total = 0;
    for (guint i = 0; i < members->len; i++) {
        Member *member = members->pdata[i];
        if (member->problem != MSG_NONE)
            continue;

        member->batch = 1 + (guint)(total / BATCH_BYTES);
        total += member->size;
    }
}

Archive *archive_open(const char *path, GBytes *bytes, Allowance *allowance, HanoiError *error)
{
    Archive *archive = g_new0(Archive, 1);
    archive->path = g_strdup(path);
    if (path == NULL)
        archive->bytes = g_bytes_ref(bytes);
    archive->members = g_ptr_array_new_with_free_func(free_member);
    g_mutex_init(&archive->lock);

    Pass pass = pass_begin(archive);
    bool is_listed = list_members(archive, &pass, allowance, error);
    pass_end(&pass);
    if (!is_listed) {
        archive_close(archive);
        return NULL;
    }

    decode_paths(archive->members);
    g_ptr_array_sort(archive->members, compare_paths);
    divide_into_batches(archive->members);
    return archive;
}

void archive_close(Archive *archive)
{
    g_mutex_clear(&archive->lock);
    g_ptr_array_unref(archive->members);
    g_clear_pointer(&archive->bytes, g_bytes_unref);
    g_free(archive->path);
    g_free(archive);
}

const GPtrArray *archive_members(const Archive *archive)
{
    return archive->members;
}

/* ---- Unpacking ---- */

/* NULL if it is damaged, or is not of the size that was stated and allowed for. */
static GBytes *read_member(Pass *pass, const Member *member)
{
    size_t room = (size_t)member->size + 1; /* so that one which is too long shows it */
    char *data = g_malloc(room);
    size_t length = 0;
    la_ssize_t count = 0;
    while (length < room) {
        count = archive_read_data(pass->reader, data + length, room - length);
        if (count <= 0)
            break;
        length += (size_t)count;
    }

    if (count < 0 || length != member->size) {
        g_free(data);
        return NULL;
    }
    return g_bytes_new_take(data, length);
}

/* The batch takes the place of the older one in memory. */
static void unpack_batch(Archive *archive, guint batch)
{
    g_autoptr(GHashTable) wanted = g_hash_table_new(g_int_hash, g_int_equal); /* by place */
    for (guint i = 0; i < archive->members->len; i++) {
        Member *member = archive->members->pdata[i];
        if (member->batch == archive->older_batch)
            g_clear_pointer(&member->bytes, g_bytes_unref);
        if (member->batch == batch && member->problem == MSG_NONE)
            g_hash_table_insert(wanted, &member->place, member);
    }
    archive->older_batch = archive->newer_batch;
    archive->newer_batch = batch;

    Pass pass = pass_begin(archive);
    struct archive_entry *header = NULL;
    guint left = g_hash_table_size(wanted);
    for (guint place = 0; left > 0; place++) {
        if (pass_next(&pass, &header) != ARCHIVE_OK)
            break;

        Member *member = g_hash_table_lookup(wanted, &place);
        if (member != NULL) {
            member->bytes = read_member(&pass, member);
            left--;
        }
    }
    pass_end(&pass);
}

GBytes *archive_unpack(Archive *archive, Member *member, HanoiError *error)
{
    if (member->problem != MSG_NONE) {
        FAIL(error, member->problem, NUMBER("limit", MAX_MEMBER_BYTES >> 20));
        return NULL;
    }

    g_mutex_lock(&archive->lock);
    if (member->batch != archive->newer_batch && member->batch != archive->older_batch)
        unpack_batch(archive, member->batch);

    GBytes *bytes = member->bytes;
    if (bytes != NULL)
        g_bytes_ref(bytes);
    g_mutex_unlock(&archive->lock);

    if (bytes == NULL)
        FAIL(error, MSG_ARCHIVE_DAMAGED);
    return bytes;
}
