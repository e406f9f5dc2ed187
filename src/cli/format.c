#include "cli/format.h"

#include <glib.h>
#include <string.h>

static const struct {
    const char *name;
    const char *extensions[10];
} formats[FORMAT_COUNT] = {
    [FORMAT_TEXT] = {"text", {".txt"}},
    [FORMAT_JSON] = {"json", {".json", ".jsonl", ".ndjson"}},
    [FORMAT_YAML] = {"yaml", {".yaml", ".yml"}},
    [FORMAT_DOT] = {"dot", {".dot", ".gv"}},
    [FORMAT_SVG] = {"svg", {".svg"}},
    [FORMAT_PNG] = {"png", {".png"}},
    [FORMAT_PDF] = {"pdf", {".pdf"}},
    [FORMAT_MERMAID] = {"mermaid", {".mmd", ".mermaid"}},
    [FORMAT_MARKDOWN] = {"md", {".md", ".markdown"}},
    [FORMAT_MOODLE] = {"moodle", {".xml"}},
    [FORMAT_CSV] = {"csv", {".csv"}},
    [FORMAT_HTML] = {"html", {".html", ".htm"}},
    [FORMAT_FOREIGN] = {"", {".jpg", ".jpeg", ".gif", ".eps", ".doc", ".docx", ".pptx", ".xlsx"}},
};

const char *format_name(Format format)
{
    return formats[format].name;
}

const char *path_extension(const char *path)
{
    const char *dot = strrchr(path, '.');
    return dot != NULL && strchr(dot, '/') == NULL ? dot : path + strlen(path);
}

Format format_of_path(const char *path)
{
    g_autofree char *extension = g_ascii_strdown(path_extension(path), -1);
    for (Format format = FORMAT_TEXT; format < FORMAT_COUNT; format++)
        if (g_strv_contains(formats[format].extensions, extension))
            return format;
    return FORMAT_NONE;
}
