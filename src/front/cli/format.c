/* The formats that commands share, and what the extension of a path says about a file. */
#include "front/cli/format.h"

#include <glib.h>

#include "files/path.h"

const Format text_format = {.name = "text", .extensions = {".txt"}};
const Format json_format = {.name = "json", .extensions = {".json", ".jsonl", ".ndjson"}};
const Format yaml_format = {
    .name = "yaml", .extensions = {".yaml", ".yml"}, .is_for_editing = true};
const Format csv_format = {.name = "csv", .extensions = {".csv"}, .is_for_editing = true};
const Format markdown_format = {.name = "md",
                                .extensions = {".md", ".markdown"},
                                .is_for_editing = true,
                                .signature = SIGNATURE_IN_MARKUP};
const Format word_format = {.name = "docx",
                            .extensions = {".docx"},
                            .is_binary = true,
                            .is_for_editing = true,
                            .signature = SIGNATURE_IN_ZIP};
const Format latex_format = {
    .name = "latex", .extensions = {".tex"}, .is_for_editing = true, .signature = SIGNATURE_IN_TEX};
const Format dot_format = {
    .name = "dot", .extensions = {".dot", ".gv"}, .signature = SIGNATURE_IN_DOT};
const Format svg_format = {.name = "svg", .extensions = {".svg"}, .signature = SIGNATURE_IN_MARKUP};
const Format png_format = {
    .name = "png", .extensions = {".png"}, .is_binary = true, .signature = SIGNATURE_IN_PNG};
const Format pdf_format = {
    .name = "pdf", .extensions = {".pdf"}, .is_binary = true, .signature = SIGNATURE_IN_PDF};
const Format moodle_format = {
    .name = "moodle", .extensions = {".xml"}, .signature = SIGNATURE_IN_MARKUP};
/* A zip that exists may be a class's homework, so it is kept as a file for editing is. */
const Format qti_format = {
    .name = "qti", .extensions = {".zip"}, .is_binary = true, .is_for_editing = true};
const Format html_format = {
    .name = "html", .extensions = {".html", ".htm"}, .signature = SIGNATURE_IN_MARKUP};

/* Kinds of file that we never write, or only in their own format. No list of them is complete, so
 * path_is_unusual guards the rest. */
static const char foreign_extensions[] =
    /* programs */
    ".c .h .cc .cpp .cxx .c++ .hh .hpp .java .py .pyw .ipynb .js .mjs .cjs .jsx .ts .tsx .cs .go "
    ".rs .rb .php .pl .kt .swift .scala .hs .ml .rkt .scm .lisp .lua .pas .r .m .f90 .s .asm .vb "
    ".dart .jl .sql .css .sh .bat .ps1 .mk .o .a .so .class .jar .pyc .exe .dll "
    /* documents */
    ".tex .bib .sty .typ .rst .org .rmd .rtf .doc .docx .odt .wps .pages .epub .ppt .pptx .odp "
    ".key .xls .xlsx .ods .toml .ini "
    /* pictures, sound and film */
    ".jpg .jpeg .gif .bmp .tif .tiff .webp .avif .heic .ico .eps .ps .emf .wmf .svgz .mp3 .wav "
    ".mp4 .mov .webm "
    /* archives */
    ".rar .7z .tar .gz .tgz .bz2 .xz .zst";

static bool ends_in_any(const char *path, const char *const *extensions)
{
    g_autofree char *extension = g_ascii_strdown(path_extension(path), -1);
    return g_strv_contains(extensions, extension);
}

bool format_suits_path(const Format *format, const char *path)
{
    return ends_in_any(path, format->extensions);
}

bool path_is_foreign(const char *path)
{
    g_auto(GStrv) extensions = g_strsplit(foreign_extensions, " ", -1);
    return ends_in_any(path, (const char *const *)extensions);
}

bool path_is_unusual(const Format *format, const char *path)
{
    static const char *const for_any_output[] = {"", ".txt", ".out", ".log", ".tmp", NULL};
    return !format_suits_path(format, path) && !ends_in_any(path, for_any_output);
}
