/* Writes the module, its cargo and the scripts that start it into the HTML file. */
#include "front/web/module.h"

#include <gio/gio.h>

#include "files/embedded.h"
#include "messages/error.h"

bool module_check(HanoiError *error)
{
    if (module_base64[0] == '\0')
        return FAIL(error, MSG_WASM_NOT_BUILT);
    return true;
}

/* Gzipped, in base 64, so that no text in it can end its element. The caller g_frees it. */
static char *pack(const char *text)
{
    enum { BEST_COMPRESSION = 9 };
    g_autoptr(GOutputStream) memory = g_memory_output_stream_new_resizable();
    g_autoptr(GZlibCompressor) deflater =
        g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP, BEST_COMPRESSION);
    g_autoptr(GOutputStream) stream = g_converter_output_stream_new(memory, G_CONVERTER(deflater));

    /* Writing to memory cannot fail. */
    g_output_stream_write_all(stream, text, strlen(text), NULL, NULL, NULL);
    g_output_stream_close(stream, NULL, NULL);

    GMemoryOutputStream *bytes = G_MEMORY_OUTPUT_STREAM(memory);
    return g_base64_encode(g_memory_output_stream_get_data(bytes),
                           g_memory_output_stream_get_data_size(bytes));
}

/* The browser keeps a script of this type as text, and does not run it. */
static void write_block(const char *id, const char *text, Sink *sink)
{
    sink_text(sink, "<script type=\"text/plain\" id=\"");
    sink_text(sink, id);
    sink_text(sink, "\">");
    sink_text(sink, text);
    sink_line(sink, "</script>");
}

void module_write(const char *cargo, Sink *sink)
{
    g_autofree char *packed = pack(cargo);
    write_block("engine-cargo", packed, sink);
    write_block("engine-module", module_base64, sink);
    write_block("engine-worker", embedded_text("src/front/web/worker.js"), sink);

    sink_line(sink, "<script>");
    sink_text(sink, embedded_text("src/front/web/loader.js"));
    sink_line(sink, "</script>");
}

const char *module_notices(void)
{
    return module_notices_text;
}
