/* Makes a zip with libarchive. */
#include "front/paper/zip_writer.h"

#include <archive.h>
#include <archive_entry.h>
#include <errno.h>

static la_ssize_t write_to_sink(struct archive *archive, void *sink, const void *bytes,
                                size_t length)
{
    (void)archive;
    sink_write(sink, bytes, length);
    return (la_ssize_t)length;
}

/* The sink never fails a write, so the archive can only be short of memory. */
static void check(const ZipWriter *zip, bool has_worked)
{
    if (!has_worked && zip->sink->failure == 0)
        zip->sink->failure = ENOMEM;
}

ZipWriter zip_open(Sink *sink)
{
    ZipWriter zip = {archive_write_new(), sink};
    archive_write_set_format_zip(zip.archive);
    archive_write_set_bytes_in_last_block(zip.archive, 1); /* or it pads the end, as for a tape */

    check(&zip, archive_write_open(zip.archive, sink, NULL, write_to_sink, NULL) == ARCHIVE_OK);
    return zip;
}

void zip_add(const ZipWriter *zip, const char *path, const char *bytes, size_t length)
{
    struct archive_entry *entry = archive_entry_new();
    archive_entry_set_pathname(entry, path);
    archive_entry_set_mode(entry, AE_IFREG | 0644);
    archive_entry_set_size(entry, (la_int64_t)length);

    check(zip, archive_write_header(zip->archive, entry) == ARCHIVE_OK);
    check(zip, archive_write_data(zip->archive, bytes, length) >= 0);
    archive_entry_free(entry);
}

void zip_close(ZipWriter *zip)
{
    check(zip, archive_write_close(zip->archive) == ARCHIVE_OK);
    archive_write_free(zip->archive);
    zip->archive = NULL;
}
