/* Fuzzes the readers of what is handed in. The option --name gives the file's, and so its kind. */
#include "harness.h"

#include <archive.h>
#include <archive_entry.h>

#include "hanoi/homework/html.h"
#include "hanoi/homework/listing.h"
#include "hanoi/homework/module.h"
#include "hanoi/homework/word.h"

/* One input in so many has the text that came out of it searched for code. */
enum { FOR_SEARCH = 7 };

static const Allowance SMALL_ALLOWANCE = {.most_mib = 1, .most_members = 100};

static void scan_source(const char *text, Dialect language)
{
    g_autoptr(Module) module = module_new(NULL, "program");
    module->language = language;
    module->file.text = g_strdup(text);
    module_scan(module);
}

static void search_for_code(const char *text)
{
    g_autoptr(Listing) listing = listing_find(text);
    if (listing != NULL)
        g_assert(g_utf8_validate(listing->all, -1, NULL));
}

static void read_notebook(Input *input)
{
    g_autoptr(Notebook) notebook = notebook_read(input->text, &input->error);
    if (notebook == NULL)
        return;

    g_assert(g_utf8_validate(notebook->code->str, -1, NULL));
    g_assert(notebook_cell_at(notebook, 1).first_line == 1);
    if (input_one_in(input, FOR_SEARCH))
        scan_source(notebook->code->str, notebook->language);
}

static void read_html(Input *input)
{
    g_autoptr(GString) script = g_string_new(NULL);
    g_autofree char *text = text_of_html(input->text, script);
    g_assert(g_utf8_validate(script->str, -1, NULL));
    if (input_one_in(input, FOR_SEARCH))
        search_for_code(text);
}

/* Changed bytes would never get past a zip's checksum, so the input is only the XML inside. */
static GBytes *pack_as_word(const Input *input)
{
    enum { ROOM_FOR_HEADERS = 1024 };
    size_t room = input->length + ROOM_FOR_HEADERS;
    char *bytes = g_malloc(room);
    size_t used = 0;

    struct archive *zip = archive_write_new();
    archive_write_set_format_zip(zip);
    archive_write_zip_set_compression_store(zip);
    archive_write_set_bytes_per_block(zip, 0);
    archive_write_open_memory(zip, bytes, room, &used);

    struct archive_entry *header = archive_entry_new();
    archive_entry_set_pathname(header, "word/document.xml");
    archive_entry_set_filetype(header, AE_IFREG);
    archive_entry_set_size(header, (la_int64_t)input->length);
    archive_write_header(zip, header);
    archive_write_data(zip, input->bytes, input->length);

    archive_entry_free(header);
    archive_write_free(zip);
    return g_bytes_new_take(bytes, used);
}

static void read_word(Input *input)
{
    Allowance allowance = SMALL_ALLOWANCE;
    g_autoptr(GBytes) docx = pack_as_word(input);
    g_autofree char *text = word_text(docx, &allowance, &input->error);
    if (text != NULL && input_one_in(input, FOR_SEARCH))
        search_for_code(text);
}

static void read_archive(Input *input)
{
    Allowance allowance = SMALL_ALLOWANCE;
    g_autoptr(GBytes) bytes = g_bytes_new(input->bytes, input->length);
    g_autoptr(Archive) archive = archive_open(NULL, bytes, &allowance, &input->error);
    if (archive == NULL)
        return;

    const GPtrArray *members = archive_members(archive);
    for (guint i = 0; i < members->len; i++) {
        Member *member = members->pdata[i];
        g_assert(g_utf8_validate(member->path, -1, NULL));
        g_bytes_unref(archive_unpack(archive, member, &input->error));
    }
}

/* A fixture has no options, so its first bytes tell. */
static const char *name_of(const Input *input)
{
    if (input_option(input, "name") != NULL)
        return input_option(input, "name");
    if (g_str_has_prefix(input->text, "PK"))
        return "work.zip";
    if (g_str_has_prefix(input->text, "{"))
        return "work.ipynb";
    return "work.md";
}

void fuzz(Input *input)
{
    g_autofree char *name = entry_shown_name(name_of(input));
    switch (kind_of_name(name)) {
    case FILE_NOTEBOOK:
        read_notebook(input);
        break;
    case FILE_HTML:
        read_html(input);
        break;
    case FILE_WORD:
        read_word(input);
        break;
    case FILE_ARCHIVE:
        read_archive(input);
        break;
    case FILE_SOURCE:
        scan_source(input->text, language_of_name(name));
        break;
    default:
        search_for_code(input->text);
    }
}
