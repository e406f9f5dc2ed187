#include "front/cli/seal.h"

#include <glib.h>
#include <stdio.h>
#include <string.h>
#include <zlib.h>

#define OPENING "Made by hanoi: "

enum { DIGEST_DIGITS = 32, PNG_NUMBER_BYTES = 4, PNG_END_BYTES = 12 };

static const char *const kind_names[SEALED_KINDS] = {"output", "random"};

/* What stands on either side of the seal's text. In a PNG, "size", "_" and "_crc" hold the places
 * of bytes that are filled in below. */
static const struct {
    const char *before, *after;
} comments[] = {
    [SEAL_IN_MARKUP] = {"<!-- ", " -->\n"},
    [SEAL_IN_DOT] = {"// ", "\n"},
    [SEAL_IN_MERMAID] = {"%% ", "\n"},
    [SEAL_IN_PDF] = {"% ", "\n"},
    [SEAL_IN_PNG] = {"sizetEXtComment_", "_crc"},
};

/* The offset of the last place where text stands; or length, if there is none. */
static size_t find_last(const char *bytes, size_t length, const char *text)
{
    size_t wanted = strlen(text);
    for (size_t end = length; end >= wanted; end--)
        if (bytes[end - wanted] == text[0] && memcmp(bytes + end - wanted, text, wanted) == 0)
            return end - wanted;
    return length;
}

/* The checksum covers the bytes before the text, but only the number of those after it, since in a
 * PNG they depend on the text in turn. The caller frees the result. */
static char *seal_text(GChecksum *before, size_t bytes_after, SealKind kind)
{
    g_autofree char *rest = g_strdup_printf("%zu", bytes_after);
    g_checksum_update(before, (const guchar *)rest, -1);

    return g_strdup_printf(OPENING "%s %.*s", kind_names[kind], DIGEST_DIGITS,
                           g_checksum_get_string(before));
}

static void put_png_number(char *place, size_t number)
{
    guint32 big_endian = GUINT32_TO_BE((guint32)number);
    memcpy(place, &big_endian, PNG_NUMBER_BYTES);
}

/* A PNG chunk is its length, its type, its data, and a CRC of the type and data. The data of a tEXt
 * is a keyword, a zero byte and the text. */
static GString *begin_comment(SealStyle style, SealKind kind)
{
    GString *comment = g_string_new(comments[style].before);
    if (style == SEAL_IN_PNG) {
        size_t text = strlen(OPENING " ") + strlen(kind_names[kind]) + DIGEST_DIGITS;
        put_png_number(comment->str, sizeof "Comment" + text);
        comment->str[comment->len - 1] = '\0';
    }
    return comment;
}

static void finish_comment(GString *comment, SealStyle style)
{
    size_t end = comment->len;
    g_string_append(comment, comments[style].after);
    if (style == SEAL_IN_PNG) {
        const Bytef *type = (const Bytef *)comment->str + PNG_NUMBER_BYTES;
        put_png_number(comment->str + end, crc32(0, type, (uInt)(end - PNG_NUMBER_BYTES)));
    }
}

/* Readers of PDF and PNG look for a fixed ending, which must stay last. */
static size_t place_of_seal(const char *bytes, size_t length, SealStyle style)
{
    if (style == SEAL_IN_PDF)
        return find_last(bytes, length, "startxref");
    if (style == SEAL_IN_PNG && length >= PNG_END_BYTES)
        return length - PNG_END_BYTES;
    return length;
}

static bool write_at(const char *path, size_t place, const GString *bytes)
{
    FILE *file = fopen(path, "r+b");
    if (file == NULL)
        return false;

    bool is_written = fseek(file, (long)place, SEEK_SET) == 0 &&
                      fwrite(bytes->str, 1, bytes->len, file) == bytes->len;
    return fclose(file) == 0 && is_written;
}

bool seal_add(const char *path, SealStyle style, SealKind kind)
{
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, NULL);
    if (file == NULL)
        return false;
    const char *bytes = g_mapped_file_get_contents(file);
    size_t length = g_mapped_file_get_length(file);
    size_t place = place_of_seal(bytes, length, style);

    g_autoptr(GString) ending = begin_comment(style, kind);
    g_autoptr(GChecksum) before = g_checksum_new(G_CHECKSUM_SHA256);
    g_checksum_update(before, (const guchar *)bytes, (gssize)place);
    g_checksum_update(before, (const guchar *)ending->str, (gssize)ending->len);
    size_t bytes_after = strlen(comments[style].after) + length - place;
    g_autofree char *text = seal_text(before, bytes_after, kind);

    g_string_append(ending, text);
    finish_comment(ending, style);
    if (place < length)
        g_string_append_len(ending, bytes + place, (gssize)(length - place));
    return write_at(path, place, ending);
}

Seal seal_read(const char *path)
{
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, NULL);
    if (file == NULL)
        return (Seal){0};
    const char *bytes = g_mapped_file_get_contents(file);
    size_t length = g_mapped_file_get_length(file);
    size_t start = find_last(bytes, length, OPENING);

    for (SealKind kind = 0; kind < SEALED_KINDS; kind++) {
        g_autofree char *opening = g_strconcat(OPENING, kind_names[kind], " ", NULL);
        size_t end = start + strlen(opening) + DIGEST_DIGITS;
        if (end > length || memcmp(bytes + start, opening, strlen(opening)) != 0)
            continue;

        g_autoptr(GChecksum) before = g_checksum_new(G_CHECKSUM_SHA256);
        g_checksum_update(before, (const guchar *)bytes, (gssize)start);
        g_autofree char *text = seal_text(before, length - end, kind);
        bool is_changed = memcmp(bytes + start, text, end - start) != 0;
        return (Seal){.is_ours = true, .is_changed = is_changed, .kind = kind};
    }
    return (Seal){0};
}
