/* Reads a stream a block at a time, converts each block to UTF-8, and hands out its lines. */
#include "hanoi/movelist/lines.h"

#include <errno.h>
#include <string.h>

#include "base/limits.h"
#include "files/decode.h"
#include "messages/error.h"

enum { BLOCK_SIZE = 1 << 16, SAMPLE_LINES = 2000, SAMPLE_BYTES = 1 << 20 };

static const char BYTE_ORDER_MARK[] = "\uFEFF";

struct LineReader {
    FILE *file;
    GString *raw;        /* read, but not yet converted */
    GString *text;       /* converted */
    size_t start;        /* of the first line in text that is not yet handed out */
    uint64_t line_count; /* handed out */

    const char *encoding; /* NULL while all is ASCII, which tells nothing about the rest */
    bool is_guessed;
    GIConv converter; /* NULL until it is needed */

    Message problem; /* why the lines ended early */
    int cause;       /* an errno, for a problem that has one */
};

LineReader *lines_open(FILE *file, const char *encoding)
{
    LineReader *reader = g_new(LineReader, 1);
    *reader = (LineReader){
        .file = file, .raw = g_string_new(NULL), .text = g_string_new(NULL), .encoding = encoding};
    return reader;
}

void lines_close(LineReader *reader)
{
    if (reader->converter != NULL)
        g_iconv_close(reader->converter);
    g_string_free(reader->raw, TRUE);
    g_string_free(reader->text, TRUE);
    g_free(reader);
}

/* False at the end of the file, or after a failure. */
static bool read_raw(LineReader *reader)
{
    char block[BLOCK_SIZE];
    size_t length = fread(block, 1, sizeof block, reader->file);
    if (ferror(reader->file)) {
        reader->problem = MSG_LIST_CANNOT_BE_READ;
        reader->cause = errno;
        return false;
    }

    g_string_append_len(reader->raw, block, (gssize)length);
    return length > 0;
}

static bool is_ascii(const GString *bytes)
{
    return strlen(bytes->str) == bytes->len && g_str_is_ascii(bytes->str);
}

static void note_bad_bytes(LineReader *reader)
{
    if (!reader->is_guessed)
        reader->problem = MSG_LIST_NOT_IN_NAMED_ENCODING;
    else if (memchr(reader->raw->str, '\0', reader->raw->len) != NULL)
        reader->problem = MSG_LIST_IS_BINARY;
    else
        reader->problem = MSG_LIST_BAD_ENCODING;
}

/* A character that the block's end has cut in two stays in raw, for the next time. */
static void convert_raw(LineReader *reader)
{
    if (reader->converter == NULL)
        reader->converter = g_iconv_open("UTF-8", reader->encoding);

    char *in = reader->raw->str;
    gsize in_left = reader->raw->len;
    int failure = E2BIG; /* which only means that the block is full */
    while (failure == E2BIG && reader->problem == MSG_NONE) {
        char block[BLOCK_SIZE];
        char *out = block;
        gsize out_left = sizeof block;
        gsize result = g_iconv(reader->converter, &in, &in_left, &out, &out_left);
        failure = result == (gsize)-1 ? errno : 0;

        if (g_utf8_validate_len(block, (gsize)(out - block), NULL))
            g_string_append_len(reader->text, block, out - block);
        else
            reader->problem = MSG_LIST_IS_BINARY;
    }

    bool has_bad_bytes = failure != 0 && failure != EINVAL;
    if (reader->problem == MSG_NONE && has_bad_bytes)
        note_bad_bytes(reader);
    g_string_erase(reader->raw, 0, in - reader->raw->str);
}

/* False at the end of the file, or after a failure. */
static bool read_block(LineReader *reader)
{
    if (reader->problem != MSG_NONE)
        return false;

    if (!read_raw(reader)) {
        bool ends_within_character = reader->problem == MSG_NONE && reader->raw->len > 0;
        if (ends_within_character)
            note_bad_bytes(reader);
        return false;
    }

    g_string_erase(reader->text, 0, (gssize)reader->start);
    reader->start = 0;

    if (reader->encoding == NULL && is_ascii(reader->raw)) {
        g_string_append_len(reader->text, reader->raw->str, (gssize)reader->raw->len);
        g_string_truncate(reader->raw, 0);
        return true;
    }

    if (reader->encoding == NULL) {
        read_raw(reader); /* since the telling bytes may have only just begun */
        reader->encoding = decode_guess(reader->raw);
        reader->is_guessed = true;
    }
    convert_raw(reader);
    return reader->problem == MSG_NONE;
}

/* Reads on until text holds all of the next line, and returns its length. */
static size_t fetch_line(LineReader *reader)
{
    size_t length = 0;
    for (;;) {
        length += strcspn(reader->text->str + reader->start + length, "\r\n");

        /* We need the byte after a line's end too, to tell \r from \r\n. */
        bool is_complete = reader->start + length + 1 < reader->text->len;
        if (is_complete || length > MAX_LINE_BYTES)
            return length;
        if (!read_block(reader))
            return length;
    }
}

static size_t line_end_length(const char *end)
{
    if (end[0] == '\0')
        return 0;
    return end[0] == '\r' && end[1] == '\n' ? 2 : 1;
}

const char *lines_next(LineReader *reader)
{
    size_t length = fetch_line(reader);
    if (length > MAX_LINE_BYTES)
        reader->problem = MSG_LIST_LINE_TOO_LONG;
    if (reader->problem != MSG_NONE || reader->start == reader->text->len)
        return NULL;

    char *line = reader->text->str + reader->start;
    reader->start += length + line_end_length(line + length);
    reader->line_count++;
    line[length] = '\0';

    if (reader->line_count == 1 && g_str_has_prefix(line, BYTE_ORDER_MARK))
        return line + strlen(BYTE_ORDER_MARK);
    return line;
}

GPtrArray *lines_sample(LineReader *reader)
{
    GPtrArray *sample = g_ptr_array_new_with_free_func(g_free);
    size_t bytes = 0;
    while (bytes < SAMPLE_BYTES && sample->len < SAMPLE_LINES) {
        const char *line = lines_next(reader);
        if (line == NULL)
            break;

        g_ptr_array_add(sample, g_strdup(line));
        bytes += strlen(line);
    }
    return sample;
}

const char *lines_guessed_encoding(const LineReader *reader)
{
    return reader->is_guessed ? reader->encoding : NULL;
}

bool lines_are_whole(const LineReader *reader, HanoiError *error)
{
    if (reader->problem == MSG_NONE)
        return true;

    /* The text reaches as far as the first bad byte. */
    const char *unread = reader->text->str + reader->start;
    uint64_t line = reader->line_count + (uint64_t)decode_line_at(unread, strlen(unread));
    const char *encoding = reader->encoding != NULL ? reader->encoding : "";
    return FAIL(error, reader->problem, error_cause(reader->cause), COUNT("line", line),
                TYPED("encoding", encoding), NUMBER("limit", MAX_LINE_BYTES >> 20));
}
