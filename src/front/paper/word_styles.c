/* A Word file is a zip of XML files. Pandoc supplies those that this one lacks. */
#include "front/paper/word_styles.h"

#include <archive.h>
#include <archive_entry.h>

#include "files/embedded.h"

#define FOLDER "src/front/paper/pandoc/"

static la_ssize_t append_bytes(struct archive *zip, void *file, const void *bytes, size_t length)
{
    (void)zip;
    g_string_append_len(file, bytes, (gssize)length);
    return (la_ssize_t)length;
}

static void add_part(struct archive *zip, const char *name, const char *text)
{
    struct archive_entry *entry = archive_entry_new();
    archive_entry_set_pathname(entry, name);
    archive_entry_set_filetype(entry, AE_IFREG);
    archive_entry_set_size(entry, (la_int64_t)strlen(text));

    archive_write_header(zip, entry);
    archive_write_data(zip, text, strlen(text));
    archive_entry_free(entry);
}

GString *word_styles(Paper paper, HanoiLanguage language)
{
    /* Word measures in twentieths of a point. */
    g_autoptr(GString) document = g_string_new(embedded_text(FOLDER "document.xml"));
    g_string_replace(document, "{width}", paper == PAPER_LETTER ? "12240" : "11906", 1);
    g_string_replace(document, "{height}", paper == PAPER_LETTER ? "15840" : "16838", 1);

    /* Quotation marks and the ellipsis have other widths in Chinese. */
    g_autoptr(GString) styles = g_string_new(embedded_text(FOLDER "styles.xml"));
    g_string_replace(styles, "{hint}", language == HANOI_CHINESE ? "eastAsia" : "default", 1);

    GString *file = g_string_new(NULL);
    struct archive *zip = archive_write_new();
    archive_write_set_format_zip(zip);
    archive_write_set_bytes_in_last_block(zip, 1);
    archive_write_open(zip, file, NULL, append_bytes, NULL);

    add_part(zip, "word/document.xml", document->str);
    add_part(zip, "word/styles.xml", styles->str);
    add_part(zip, "word/footer1.xml", embedded_text(FOLDER "footer.xml"));
    add_part(zip, "word/_rels/document.xml.rels", embedded_text(FOLDER "relations.xml"));

    archive_write_free(zip);
    return file;
}
