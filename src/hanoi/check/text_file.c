/* Reads a file that is to be checked as lines of text, and keeps its bytes while they are few. */
#include "hanoi/check/text_file.h"

#include "base/limits.h"
#include "messages/error.h"

/* A pipe cannot be read twice, so the bytes are copied as they pass. */
static ssize_t read_and_copy(void *cookie, char *block, size_t size)
{
    TextFile *file = cookie;
    size_t length = fread(block, 1, size, file->source);
    if (ferror(file->source))
        return -1;

    if (file->saved != NULL && file->saved->len + length > MAX_INPUT_BYTES)
        g_clear_pointer(&file->saved, g_byte_array_unref);
    if (file->saved != NULL)
        g_byte_array_append(file->saved, (const guint8 *)block, (guint)length);
    return (ssize_t)length;
}

TextFile *text_file_open(FILE *source, const char *encoding)
{
    TextFile *file = g_new(TextFile, 1);
    *file = (TextFile){.source = source, .saved = g_byte_array_new(), .encoding = encoding};

    file->copier = fopencookie(file, "r", (cookie_io_functions_t){.read = read_and_copy});
    file->reader = lines_open(file->copier, encoding);
    file->sample = lines_sample(file->reader);
    return file;
}

void text_file_close(TextFile *file)
{
    g_ptr_array_unref(file->sample);
    lines_close(file->reader);
    fclose(file->copier);
    g_clear_pointer(&file->saved, g_byte_array_unref);
    g_free(file);
}

static void append_line(GString *text, const char *line)
{
    g_string_append(text, line);
    g_string_append_c(text, '\n');
}

char *text_file_start(const TextFile *file)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < file->sample->len; i++)
        append_line(text, file->sample->pdata[i]);
    return g_string_free(text, FALSE);
}

char *text_file_read(TextFile *file, HanoiError *error)
{
    g_autofree char *start = text_file_start(file);
    g_autoptr(GString) text = g_string_new(start);
    while (text->len <= MAX_INPUT_BYTES) {
        const char *line = lines_next(file->reader);
        if (line == NULL)
            break;
        append_line(text, line);
    }

    if (!lines_are_whole(file->reader, error))
        return NULL;
    if (text->len > MAX_INPUT_BYTES) {
        FAIL(error, MSG_CODE_TOO_LARGE, NUMBER("limit", MAX_INPUT_BYTES / MEBIBYTE));
        return NULL;
    }
    return g_string_free(g_steal_pointer(&text), FALSE);
}

void text_file_note_saved(const TextFile *file, SourceFile *source)
{
    if (file->saved == NULL)
        return;

    const char *encoding = file->encoding;
    if (encoding == NULL)
        encoding = text_file_guess(file);
    if (encoding == NULL)
        encoding = "UTF-8";

    source->saved = g_bytes_new(file->saved->data, file->saved->len);
    source->encoding = g_strdup(encoding);
}

const char *text_file_guess(const TextFile *file)
{
    if (!lines_are_whole(file->reader, NULL))
        return NULL;
    return lines_guessed_encoding(file->reader);
}
