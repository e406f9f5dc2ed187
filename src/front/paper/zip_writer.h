/* Writes a zip to a sink. Its files get no dates, so the same files give the same bytes. */
#ifndef FRONT_PAPER_ZIP_WRITER_H
#define FRONT_PAPER_ZIP_WRITER_H

#include "base/sink.h"

typedef struct {
    struct archive *archive;
    Sink *sink; /* which remembers any failure */
} ZipWriter;

ZipWriter zip_open(Sink *sink);
void zip_add(const ZipWriter *zip, const char *path, const char *bytes, size_t length);
void zip_close(ZipWriter *zip);

#endif
