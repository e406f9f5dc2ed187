/* Answers for what the browser's engine leaves out: running programs, files on disk, and every
 * encoding but UTF-8, which is how the browser hands over all text. */
#include <errno.h>
#include <string.h>

#include "files/decode.h"
#include "hanoi/check/running/running.h"
#include "lang/run/probe/probe.h"
#include "messages/error.h"

/* ---- Programs */

Trace *probe_program(Host *host, const Sources *sources, ProbeRequest request, HanoiError *error)
{
    FAIL(error, MSG_WASM_CANNOT_RUN);
    return NULL;
}

Row judge_by_running(TextPool *pool, const Requirement *requirement, const Sources *sources,
                     const Reading *reading)
{
    Row row = reading->row;
    row.reading = pool_then(pool, SAY(pool, MSG_WASM_CANNOT_RUN), row.reading);
    return row;
}

/* ---- Files: there are none. The linker sends each call of NAME to __wrap_NAME. */

FILE *__wrap_fopen(const char *path, const char *mode)
{
    errno = ENOENT;
    return NULL;
}

gboolean __wrap_g_file_test(const char *path, GFileTest test)
{
    return FALSE;
}

gboolean __wrap_g_file_get_contents(const char *path, char **text, gsize *length, GError **error)
{
    g_set_error_literal(error, G_FILE_ERROR, G_FILE_ERROR_NOENT, g_strerror(ENOENT));
    return FALSE;
}

char *__wrap_g_get_current_dir(void)
{
    return g_strdup("/");
}

/* ---- Encodings. To convert UTF-8 to itself is to copy as much as is valid. */

const char *decode_guess(const GString *bytes)
{
    return "UTF-8";
}

G_DEFINE_QUARK(g_convert_error, g_convert_error)

static size_t valid_length(const char *bytes, size_t length)
{
    const char *end = bytes;
    while (!g_utf8_validate_len(end, length - (size_t)(end - bytes), &end) && *end == '\0')
        end++; /* a zero byte is a character too */
    return (size_t)(end - bytes);
}

GIConv g_iconv_open(const char *to, const char *from)
{
    static char only_converter;
    bool is_known = g_ascii_strcasecmp(to, "UTF-8") == 0 && g_ascii_strcasecmp(from, "UTF-8") == 0;
    return is_known ? (GIConv)&only_converter : (GIConv)-1;
}

int g_iconv_close(GIConv converter)
{
    return 0;
}

gsize g_iconv(GIConv converter, char **in, gsize *in_left, char **out, gsize *out_left)
{
    if (converter == (GIConv)-1) {
        errno = EBADF;
        return (gsize)-1;
    }

    size_t valid = valid_length(*in, *in_left);
    size_t length = valid_length(*in, MIN(valid, *out_left));
    memcpy(*out, *in, length);
    *in += length;
    *in_left -= length;
    *out += length;
    *out_left -= length;
    if (*in_left == 0)
        return 0;

    if (length < valid)
        errno = E2BIG;
    else if (*in_left < (gsize)g_utf8_skip[(guchar)(*in)[0]])
        errno = EINVAL; /* the bytes end within a character */
    else
        errno = EILSEQ;
    return (gsize)-1;
}

char *g_convert(const char *bytes, gssize size, const char *to, const char *from, gsize *read,
                gsize *written, GError **error)
{
    if (g_iconv_open(to, from) == (GIConv)-1)
        return NULL;

    size_t length = size < 0 ? strlen(bytes) : (size_t)size;
    size_t valid = valid_length(bytes, length);
    if (read != NULL)
        *read = valid;
    if (written != NULL)
        *written = valid;
    if (valid < length)
        return NULL;

    return g_string_free(g_string_new_len(bytes, (gssize)length), FALSE);
}

char *g_locale_to_utf8(const char *bytes, gssize size, gsize *read, gsize *written, GError **error)
{
    return g_convert(bytes, size, "UTF-8", "UTF-8", read, written, error);
}
