/* An entry's bytes, as a stream or all at once. */
#include "hanoi/homework/contents.h"

#include <errno.h>
#include <string.h>

Stream *entry_stream(const DirEntry *entry, HanoiError *error)
{
    Stream stream = {0};
    if (entry->path == NULL) {
        stream.bytes = archive_unpack(entry->archive, entry->member, error);
        if (stream.bytes == NULL)
            return NULL;

        gsize size = 0;
        const void *data = g_bytes_get_data(stream.bytes, &size);
        stream.file = fmemopen((void *)data, size, "rb");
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
    while (bytes->len <= MAX_MEMBER_BYTES) {
        size_t length = fread(block, 1, sizeof block, stream->file);
        if (length == 0)
            break;
        g_string_append_len(bytes, block, (gssize)length);
    }

    if (ferror(stream->file)) {
        FAIL(error, MSG_LIST_CANNOT_BE_READ, error_cause(errno));
        return NULL;
    }
    if (bytes->len > MAX_MEMBER_BYTES) {
        FAIL(error, MSG_HANDIN_TOO_LARGE, NUMBER("limit", MAX_MEMBER_BYTES >> 20));
        return NULL;
    }
    return g_string_free_to_bytes(g_steal_pointer(&bytes));
}
