/* Puts the data, the style and the scripts into one file. */
#include "front/web/page.h"

#include <gio/gio.h>

#include "files/embedded.h"
#include "front/web/data.h"
#include "hanoi/explain/phrases.h"
#include "messages/error.h"
#include "view/palette.h"

/* Beyond this the data is packed, which needs a browser of 2023 or later. */
enum { MOST_PLAIN_BYTES = 120000 };

/* The caller frees the result. */
static GString *build_data(const PageOptions *page, TextPool *pool)
{
    GString *json = g_string_new("{");
    data_put_words(json, pool);
    json_put_count(json, "step", page->step);

    if (page->lesson != NULL && lesson_length(page->lesson) > 0) {
        json_key(json, "lesson");
        data_add_lesson(json, page->language, page->lesson, page->notes);
    } else {
        json_key(json, "run");
        data_add_run(json, page->language, page->trace);
    }

    json_close(json, '}');
    return json;
}

/* Deflated, in base 64. The caller g_frees it. */
static char *pack(const GString *json)
{
    enum { BEST_COMPRESSION = 9 };
    g_autoptr(GOutputStream) memory = g_memory_output_stream_new_resizable();
    g_autoptr(GZlibCompressor) deflater =
        g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_ZLIB, BEST_COMPRESSION);
    g_autoptr(GOutputStream) stream = g_converter_output_stream_new(memory, G_CONVERTER(deflater));

    /* Writing to memory cannot fail. */
    g_output_stream_write_all(stream, json->str, json->len, NULL, NULL, NULL);
    g_output_stream_close(stream, NULL, NULL);

    GMemoryOutputStream *bytes = G_MEMORY_OUTPUT_STREAM(memory);
    return g_base64_encode(g_memory_output_stream_get_data(bytes),
                           g_memory_output_stream_get_data_size(bytes));
}

static void write_data(GString *json, Sink *sink)
{
    if (json->len > MOST_PLAIN_BYTES) {
        g_autofree char *text = pack(json);
        sink_text(sink, text);
        return;
    }

    g_string_replace(json, "<", "\\u003c", 0); /* so that no text can end the script */
    sink_text(sink, json->str);
}

static void write_style(TextPool *pool, Sink *sink)
{
    sink_text(sink, embedded_text("src/front/web/page.css"));

    for (HanoiPeg peg = 0; peg < HANOI_MAX_PEGS; peg++) {
        const Colour *colour = peg_colour(peg);
        sink_line(sink, pool_printf(pool, ".peg-%d { --fill: %s; --on-fill: %s; }", peg,
                                    colour->fill, colour->ink));
    }
}

static void write_scripts(Sink *sink)
{
    for (const Embedded *file = embedded_files; file->path != NULL; file++)
        if (g_pattern_match_simple("src/front/web/*.js", file->path))
            sink_text(sink, file->text);
}

static void write_title(const PageOptions *page, TextPool *pool, Sink *sink)
{
    const char *title = page->title;
    if (title == NULL && page->lesson != NULL)
        title = words_in(page->lesson->title, page->language);
    if (title == NULL) {
        Narrator narrator = {.pool = pool, .trace = page->trace};
        title = phrase_call(&narrator, page->trace->root->frame, CALL_PLAIN);
    }

    g_autofree char *escaped = g_markup_escape_text(title, -1);
    sink_text(sink, escaped);
}

static void fill_placeholder(const PageOptions *page, TextPool *pool, GString *json,
                             const char *name, Sink *sink)
{
    if (strcmp(name, "language") == 0)
        sink_text(sink, page->language == HANOI_CHINESE ? "zh-Hans" : "en");
    else if (strcmp(name, "title") == 0)
        write_title(page, pool, sink);
    else if (strcmp(name, "needs") == 0)
        sink_text(sink, SAY(pool, MSG_WEB_NEEDS_SCRIPT));
    else if (strcmp(name, "style") == 0)
        write_style(pool, sink);
    else if (strcmp(name, "data") == 0)
        write_data(json, sink);
    else
        write_scripts(sink);
}

bool page_export(const PageOptions *page, Sink *sink, HanoiError *error)
{
    g_autoptr(TextPool) pool = pool_new((TextOptions){.language = page->language});
    g_autoptr(GString) json = build_data(page, pool);
    if (data_is_too_large(json))
        return FAIL(error, MSG_WEB_TOO_LARGE, NUMBER("limit", MAX_PAGE_DATA_BYTES >> 20));

    /* In page.html, a name between two @ signs is a placeholder, so every other piece is one. */
    g_auto(GStrv) pieces = g_strsplit(embedded_text("src/front/web/page.html"), "@", -1);
    for (int i = 0; pieces[i] != NULL; i++) {
        if (i % 2 == 0)
            sink_text(sink, pieces[i]);
        else
            fill_placeholder(page, pool, json, pieces[i], sink);
    }
    return true;
}
