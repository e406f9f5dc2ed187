/* A Word file is a zip of XML files. Pandoc supplies those that this one lacks. */
#include "front/paper/word_styles.h"

#include "files/embedded.h"
#include "front/paper/zip_writer.h"

#define FOLDER "src/front/paper/pandoc/"

static void add_part(const ZipWriter *zip, const char *name, const char *text)
{
    zip_add(zip, name, text, strlen(text));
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
    g_autofree Sink *sink = sink_new_gathering(file);
    ZipWriter zip = zip_open(sink);

    add_part(&zip, "word/document.xml", document->str);
    add_part(&zip, "word/styles.xml", styles->str);
    add_part(&zip, "word/footer1.xml", embedded_text(FOLDER "footer.xml"));
    add_part(&zip, "word/_rels/document.xml.rels", embedded_text(FOLDER "relations.xml"));

    zip_close(&zip);
    sink_flush(sink);
    return file;
}
