/* The parts of the C library that wasi-libc lacks. */
#include "front/web/wasm/libc_gaps.h"

#include <errno.h>
#include <glib.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    GByteArray *bytes;
    size_t position;
} MemoryFile;

static ssize_t memory_read(void *cookie, char *buffer, size_t size)
{
    MemoryFile *file = cookie;
    if (file->position >= file->bytes->len)
        return 0;

    size = MIN(size, file->bytes->len - file->position);
    memcpy(buffer, file->bytes->data + file->position, size);
    file->position += size;
    return (ssize_t)size;
}

static ssize_t memory_write(void *cookie, const char *buffer, size_t size)
{
    MemoryFile *file = cookie;
    if (size == 0)
        return 0;
    if (file->position + size > file->bytes->len)
        g_byte_array_set_size(file->bytes, file->position + size);

    memcpy(file->bytes->data + file->position, buffer, size);
    file->position += size;
    return (ssize_t)size;
}

static int memory_seek(void *cookie, off_t *offset, int whence)
{
    MemoryFile *file = cookie;
    if (whence == SEEK_CUR)
        *offset += file->position;
    if (whence == SEEK_END)
        *offset += file->bytes->len;

    file->position = (size_t)*offset;
    return 0;
}

static int memory_close(void *cookie)
{
    MemoryFile *file = cookie;
    g_byte_array_unref(file->bytes);
    g_free(file);
    return 0;
}

/* There is no disk, so a long list of moves waits in memory. */
FILE *tmpfile(void)
{
    MemoryFile *file = g_new0(MemoryFile, 1);
    file->bytes = g_byte_array_new();

    cookie_io_functions_t functions = {memory_read, memory_write, memory_seek, memory_close};
    return fopencookie(file, "w+", functions);
}

char *realpath(const char *path, char *resolved)
{
    errno = ENOENT;
    return NULL;
}

/* Debian builds the compiler's own library with a guard on the stack, which needs these. */
uintptr_t __stack_chk_guard = 0x5AFE57AC;

void __stack_chk_fail(void)
{
    abort();
}
