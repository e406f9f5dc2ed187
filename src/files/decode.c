/* Reads a file's bytes, and converts them to UTF-8. */
#include "files/decode.h"

#include <errno.h>
#include <string.h>

#include "base/limits.h"
#include "messages/error.h"

/* Strict Shift-JIS turns a program's backslashes into yen signs; Windows' form of it does not. */
static const char *name_for_converting(const char *encoding)
{
    bool is_shift_jis =
        g_regex_match_simple("^s(hift)?[-_]?jis$", encoding, G_REGEX_CASELESS | G_REGEX_RAW, 0);
    return is_shift_jis ? "CP932" : encoding;
}

bool decode_check_name(const char *encoding, HanoiError *error)
{
    if (encoding == NULL)
        return true;

    g_autofree char *nothing =
        g_convert("", 0, "UTF-8", name_for_converting(encoding), NULL, NULL, NULL);
    if (nothing == NULL)
        return FAIL(error, MSG_UNKNOWN_ENCODING, TYPED("typed", encoding));
    return true;
}

/* Reads no more than the limit, since a path may name a device that never ends. */
GString *decode_read(const char *path, HanoiError *error)
{
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        FAIL(error, MSG_CANNOT_READ, TYPED("path", path), error_cause(errno));
        return NULL;
    }

    g_autoptr(GString) bytes = g_string_new(NULL);
    char block[BUFSIZ];
    while (bytes->len <= MAX_INPUT_BYTES && !feof(file) && !ferror(file)) {
        size_t length = fread(block, 1, sizeof block, file);
        g_string_append_len(bytes, block, (gssize)length);
    }
    int failure = ferror(file) ? errno : 0;
    fclose(file);

    if (failure != 0) {
        FAIL(error, MSG_CANNOT_READ, TYPED("path", path), error_cause(failure));
        return NULL;
    }
    if (bytes->len > MAX_INPUT_BYTES) {
        FAIL(error, MSG_INPUT_TOO_LARGE, TYPED("path", path),
             NUMBER("limit", MAX_INPUT_BYTES / MEBIBYTE));
        return NULL;
    }
    return g_steal_pointer(&bytes);
}

int decode_line_at(const char *text, size_t offset)
{
    int line = 1;
    for (size_t i = 0; i < offset; i++)
        if (text[i] == '\n')
            line++;
    return line;
}

/* Drops a BOM, and ends every line with \n alone. */
static char *tidy(const char *text)
{
    if (g_str_has_prefix(text, "\uFEFF"))
        text += strlen("\uFEFF");

    GString *tidied = g_string_new(NULL);
    for (const char *at = text; *at != '\0'; at++) {
        if (at[0] != '\r')
            g_string_append_c(tidied, at[0]);
        else if (at[1] != '\n')
            g_string_append_c(tidied, '\n');
    }
    return g_string_free(tidied, FALSE);
}

char *decode_bytes(const char *path, const GString *bytes, const char *encoding, const char **taken,
                   HanoiError *error)
{
    /* One --encoding serves all of a command's files, and those that we wrote are UTF-8. */
    if (g_utf8_validate_len(bytes->str, bytes->len, NULL))
        *taken = "UTF-8";
    else if (encoding != NULL)
        *taken = encoding;
    else
        *taken = decode_guess(bytes);

    gsize converted = 0;
    gsize length = 0;
    g_autofree char *text = g_convert(bytes->str, (gssize)bytes->len, "UTF-8",
                                      name_for_converting(*taken), &converted, &length, NULL);
    if (text != NULL && converted == bytes->len && g_utf8_validate_len(text, length, NULL))
        return tidy(text);

    if (encoding == NULL && memchr(bytes->str, '\0', bytes->len) != NULL) {
        FAIL(error, MSG_NOT_TEXT, TYPED("path", path));
        return NULL;
    }

    int line = 1;
    if (converted < bytes->len)
        line = decode_line_at(bytes->str, converted);
    Message message = encoding != NULL ? MSG_NOT_IN_NAMED_ENCODING : MSG_BAD_ENCODING;
    FAIL(error, message, TYPED("path", path), TYPED("encoding", *taken), NUMBER("line", line));
    return NULL;
}

char *decode_file(const char *path, const char *encoding, const char **taken, HanoiError *error)
{
    g_autoptr(GString) bytes = decode_read(path, error);
    if (bytes == NULL)
        return NULL;
    return decode_bytes(path, bytes, encoding, taken, error);
}

const char *decode_note(TextPool *pool, const char *path, const char *guess)
{
    if (strcmp(guess, "UTF-8") == 0)
        return NULL;
    const char *usual_name = strcmp(guess, "CP932") == 0 ? "Shift-JIS (CP932)" : guess;
    return SAY(pool, MSG_NOTE_ENCODING, TYPED("path", path), TEXT("encoding", usual_name));
}
