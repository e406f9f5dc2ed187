/* Writes a signature as a comment of each format, and checks one. */
#include "front/cli/signature.h"

#include <glib.h>
#include <stdio.h>
#include <string.h>
#include <zlib.h>

#define OPENING "Made by hanoi: "

enum { DIGEST_DIGITS = 32, PNG_NUMBER_BYTES = 4, PNG_END_BYTES = 12, ZIP_NUMBER_BYTES = 2 };

static const char *const kind_names[CONTENT_KIND_COUNT] = {
    [CONTENT_REPEATABLE] = "output",
    [CONTENT_RANDOM] = "random",
};

/* What stands on either side of the signature's text. In a PNG, "size", "_" and "_crc" hold the
 * places of bytes that are filled in below, as does "nn" in a zip file. */
static const struct {
    const char *before;
    const char *after;
} comments[] = {
    [SIGNATURE_IN_MARKUP] = {"<!-- ", " -->\n"},
    [SIGNATURE_IN_DOT] = {"// ", "\n"},
    [SIGNATURE_IN_MERMAID] = {"%% ", "\n"},
    [SIGNATURE_IN_TEX] = {"% ", "\n"},
    [SIGNATURE_IN_ZIP] = {"nn", ""},
    [SIGNATURE_IN_PDF] = {"% ", "\n"},
    [SIGNATURE_IN_PNG] = {"sizetEXtComment_", "_crc"},
};

/* The offset of the last place where text stands; or length, if there is none. */
static size_t find_last(const char *bytes, size_t length, const char *text)
{
    size_t wanted = strlen(text);
    for (size_t end = length; end >= wanted; end--) {
        size_t start = end - wanted;
        if (bytes[start] == text[0] && memcmp(bytes + start, text, wanted) == 0)
            return start;
    }
    return length;
}

/* The checksum covers the bytes before the text, but only the number of those after it, since in a
 * PNG they depend on the text in turn. The caller frees the result. */
static char *signature_text(GChecksum *before, size_t bytes_after, ContentKind kind)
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
 * is a keyword, a zero byte and the text. A zip file ends with its comment's length and the
 * comment. */
static GString *begin_comment(SignatureStyle style, ContentKind kind)
{
    GString *comment = g_string_new(comments[style].before);
    size_t text_length = strlen(OPENING " ") + strlen(kind_names[kind]) + DIGEST_DIGITS;
    if (style == SIGNATURE_IN_ZIP) {
        guint16 little_endian = GUINT16_TO_LE((guint16)text_length);
        memcpy(comment->str, &little_endian, ZIP_NUMBER_BYTES);
    }
    if (style == SIGNATURE_IN_PNG) {
        put_png_number(comment->str, sizeof "Comment" + text_length);
        comment->str[comment->len - 1] = '\0';
    }
    return comment;
}

static void finish_comment(GString *comment, SignatureStyle style)
{
    size_t end = comment->len;
    g_string_append(comment, comments[style].after);
    if (style == SIGNATURE_IN_PNG) {
        const Bytef *type = (const Bytef *)comment->str + PNG_NUMBER_BYTES;
        uLong crc = crc32(0, type, (uInt)(end - PNG_NUMBER_BYTES));
        put_png_number(comment->str + end, crc);
    }
}

/* Readers of PDF and PNG look for a fixed ending, which must stay last. */
static size_t place_of_signature(const char *bytes, size_t length, SignatureStyle style)
{
    if (style == SIGNATURE_IN_PDF)
        return find_last(bytes, length, "startxref");
    if (style == SIGNATURE_IN_PNG && length >= PNG_END_BYTES)
        return length - PNG_END_BYTES;
    if (style == SIGNATURE_IN_ZIP && length >= ZIP_NUMBER_BYTES)
        return length - ZIP_NUMBER_BYTES;
    return length;
}

static bool write_at(const char *path, size_t place, const GString *bytes)
{
    FILE *file = fopen(path, "r+b");
    if (file == NULL)
        return false;

    size_t written = 0;
    if (fseek(file, (long)place, SEEK_SET) == 0)
        written = fwrite(bytes->str, 1, bytes->len, file);

    bool is_closed = fclose(file) == 0;
    return is_closed && written == bytes->len;
}

bool signature_add(const char *path, SignatureStyle style, ContentKind kind)
{
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, NULL);
    if (file == NULL)
        return false;

    const char *bytes = g_mapped_file_get_contents(file);
    size_t length = g_mapped_file_get_length(file);
    size_t place = place_of_signature(bytes, length, style);
    if (style == SIGNATURE_IN_ZIP)
        length = place; /* what stands there, the length of no comment, is written over */

    g_autoptr(GString) ending = begin_comment(style, kind);
    g_autoptr(GChecksum) before = g_checksum_new(G_CHECKSUM_SHA256);
    g_checksum_update(before, (const guchar *)bytes, (gssize)place);
    g_checksum_update(before, (const guchar *)ending->str, (gssize)ending->len);
    size_t bytes_after = strlen(comments[style].after) + length - place;
    g_autofree char *text = signature_text(before, bytes_after, kind);

    /* The new ending is the comment, and then whatever stood after its place. */
    g_string_append(ending, text);
    finish_comment(ending, style);
    if (place < length)
        g_string_append_len(ending, bytes + place, (gssize)(length - place));
    return write_at(path, place, ending);
}

Signature signature_read(const char *path)
{
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, NULL);
    if (file == NULL)
        return (Signature){0};

    const char *bytes = g_mapped_file_get_contents(file);
    size_t length = g_mapped_file_get_length(file);
    size_t start = find_last(bytes, length, OPENING);

    for (ContentKind kind = 0; kind < CONTENT_KIND_COUNT; kind++) {
        g_autofree char *opening = g_strconcat(OPENING, kind_names[kind], " ", NULL);
        size_t end = start + strlen(opening) + DIGEST_DIGITS;
        if (end > length || memcmp(bytes + start, opening, strlen(opening)) != 0)
            continue;

        g_autoptr(GChecksum) before = g_checksum_new(G_CHECKSUM_SHA256);
        g_checksum_update(before, (const guchar *)bytes, (gssize)start);
        g_autofree char *text = signature_text(before, length - end, kind);
        bool is_changed = memcmp(bytes + start, text, end - start) != 0;
        return (Signature){.is_ours = true, .is_changed = is_changed, .kind = kind};
    }
    return (Signature){0};
}
