/* Rewrites a C or C++ program just enough for gcc, and picks the files to compile. */
#include "lang/run/c_sources.h"

#include <string.h>

#include "lang/run/code_only.h"
#include "lang/run/compiled.h"
#include "lang/run/regex.h"

static const char include_pattern[] = "^[ \\t]*#[ \\t]*include[ \\t]*[<\"]([^>\"\\n]+)[>\"]";
static const char main_pattern[] = "\\b(?:_t)?main\\s*\\([^()]*\\)\\s*\\{";

/* The headers of other compilers, and the shim that stands in for each. */
static const struct {
    const char *header, *shim;
} stand_ins[] = {
    {"conio.h", "conio.h"},      {"dos.h", "conio.h"},         {"process.h", "windows.h"},
    {"windows.h", "windows.h"},  {"tchar.h", "conio.h"},       {"stdafx.h", "forgiven.h"},
    {"pch.h", "forgiven.h"},     {"targetver.h", "conio.h"},   {"sdkddkver.h", "conio.h"},
    {"alloc.h", "forgiven.h"},   {"iostream.h", "iostream.h"}, {"iomanip.h", "iostream.h"},
    {"fstream.h", "iostream.h"},
};

static const char *last_part(const char *path)
{
    const char *part = path;
    for (const char *at = path; *at != '\0'; at++)
        if (*at == '/' || *at == '\\')
            part = at + 1;
    return part;
}

/* The file that an #include means, or NULL. Windows takes no notice of case, and an IDE knows
 * which folders to look in. */
static const SourceFile *included_file(const Sources *sources, const char *header)
{
    const SourceFile *found = NULL;
    for (guint i = 0; i < sources->files->len; i++) {
        const SourceFile *file = sources_file(sources, i);
        if (strcmp(file->name, header) == 0)
            return file;
        if (found == NULL && g_ascii_strcasecmp(last_part(file->name), last_part(header)) == 0)
            found = file;
    }
    return found;
}

/* Returns the name by which gcc will find the header, for g_free. */
static char *provide_header(Build *build, const char *header)
{
    const SourceFile *own = included_file(build->sources, header);
    if (own != NULL)
        return g_strdup(own->name);

    char *lower = g_strdelimit(g_ascii_strdown(header, -1), "\\", '/');
    for (size_t i = 0; i < G_N_ELEMENTS(stand_ins); i++) {
        if (strcmp(lower, stand_ins[i].header) == 0) {
            g_autofree char *path = g_strconcat("shims/", lower, NULL);
            build_write_shim(build, stand_ins[i].shim, path);
        }
    }
    return lower;
}

/* A GRegexEvalCallback. */
static gboolean rewrite_include(const GMatchInfo *match, GString *text, void *data)
{
    Build *build = data;
    g_autofree char *header = g_match_info_fetch(match, 1);
    g_autofree char *name = provide_header(build, header);

    if (included_file(build->sources, header) != NULL)
        g_string_append_printf(text, "#include \"%s\"", name);
    else
        g_string_append_printf(text, "#include <%s>", name);
    return FALSE;
}

/* void main becomes a function that a real main calls, so that its exit status is 0. */
static void wrap_void_main(GString *text)
{
    g_autofree char *code = code_only(DIALECT_C, text->str);
    g_autofree char *parameters =
        regex_find("\\bvoid\\s+(?:_t)?main\\s*\\(([^()]*)\\)\\s*\\{", code);
    if (parameters == NULL)
        return;

    replace_in_code(text, DIALECT_C, "(?<![.>:])\\b(?:_t)?main\\b(?=\\s*\\()", "void_main");

    const char *arguments = "";
    if (strchr(parameters, ',') != NULL)
        arguments = "count, words";
    else if (strstr(parameters, "int") != NULL)
        arguments = "count";
    g_string_append_printf(
        text, "\nint main(int count, char **words) { void_main(%s); return 0; }\n", arguments);
}

void c_sources_write(Build *build)
{
    g_autoptr(GRegex) includes = regex_compile(include_pattern);
    for (guint i = 0; i < build->sources->files->len; i++) {
        const SourceFile *file = sources_file(build->sources, i);
        g_autofree char *rewritten =
            g_regex_replace_eval(includes, file->text, -1, 0, 0, rewrite_include, build, NULL);

        g_autoptr(GString) text = g_string_new(rewritten);
        wrap_void_main(text);
        g_string_replace(text, "%I64", "%ll", 0); /* Microsoft's name for the same */

        /* Otherwise cout would keep back what was printed before a crash. */
        regex_replace(text, "\\bsync_with_stdio *\\( *(?:false|0) *\\)", "sync_with_stdio(true)");
        build_write_source(build, file->name, text->str);
    }

    build_write_shim(build, "always.h", "shims/always.h");
    build_write_shim(build, "forgiven.h", "shims/forgiven.h");
    sandbox_write(build->sandbox, "shims/runtime.o", c_runtime_bytes, c_runtime_size);

    if (build->probe_options != NULL) {
        build_write_shim(build, "returning.h", "shims/returning.h");
        sandbox_write(build->sandbox, "shims/probe.o", c_probe_bytes, c_probe_size);
    }
}

static bool is_included(const Sources *sources, const SourceFile *file)
{
    for (guint i = 0; i < sources->files->len; i++) {
        g_auto(GStrv) headers = regex_find_all(include_pattern, sources_file(sources, i)->text);
        for (char **header = headers; *header != NULL; header++)
            if (included_file(sources, *header) == file)
                return true;
    }
    return false;
}

void c_sources_add_units(const Build *build, GStrvBuilder *command)
{
    if (build->sources->files->len == 1) {
        g_strv_builder_add(command, build->paths->pdata[0]);
        return;
    }

    bool has_main = false;
    for (guint i = 0; i < build->sources->files->len; i++) {
        const SourceFile *file = sources_file(build->sources, i);
        bool is_header = i > 0 && regex_is_in("(?i)\\.(?:h|hh|hpp|hxx)\\z", file->name);
        if (is_header || is_included(build->sources, file))
            continue;

        g_autofree char *code = code_only(DIALECT_C, file->text);
        bool defines_main = regex_is_in(main_pattern, code);
        if (defines_main && has_main)
            continue;

        if (defines_main)
            has_main = true;
        g_strv_builder_add(command, build->paths->pdata[i]);
    }
}
