/* The mends alone, for patch or git apply, which compare bytes. */
#include <string.h>

#include "front/text/verdicts.h"

/* The hunk goes out in the file's own encoding, but the file's name stays as it is. */
static void write_mend(const Row *row, Sink *sink)
{
    const char *hunk = strstr(row->mend, "\n@@ ") + 1;
    gsize length = 0;
    g_autofree char *bytes = g_convert(hunk, -1, row->mend_encoding, "UTF-8", NULL, &length, NULL);
    if (bytes == NULL)
        return;

    sink_write(sink, row->mend, (size_t)(hunk - row->mend));
    sink_write(sink, bytes, length);
}

void verdicts_write_diff(const GArray *rows, Sink *sink)
{
    for (guint i = 0; i < rows->len; i++) {
        const Row *row = &g_array_index(rows, Row, i);
        if (row->mend != NULL && row->mend_encoding != NULL)
            write_mend(row, sink);
    }
}
