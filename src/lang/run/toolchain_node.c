/* JavaScript, whether it was written for Node.js or for a browser. */
#include <string.h>

#include "lang/run/diagnose.h"
#include "lang/run/regex.h"

static const char module_syntax[] = "^\\s*(?:import[\\s{*\"']|export[\\s{])|\\bimport\\.meta\\b";
static const char outermost_await[] = "^(?:[a-z][^{\\n]*?)?\\bawait\\s";

static const char web_page[] = "\\A\\s*<[!a-zA-Z]";

static const char browser_names[] =
    "^ReferenceError: (\\$|jQuery|React|Vue|d3|THREE|createCanvas|localStorage|location|navigator"
    "|requestAnimationFrame|Image|Audio|HTML\\w+) is not";

static const char other_engine_names[] =
    "(?|^ReferenceError: (Deno|Bun|WScript|Logger|println) is not|(setRawMode) is not a function)";

/* The shim provides these. */
static const char *const packages[] = {"prompt-sync", "readline-sync"};

/* Of a web page, only the scripts are kept, each on its own lines. */
static void keep_scripts(GString *page)
{
    g_autofree char *lower = g_ascii_strdown(page->str, -1);
    bool is_in_tag = false;
    bool is_in_script = false;
    for (gsize i = 0; i < page->len; i++) {
        if (!is_in_script && strncmp(lower + i, "<script", strlen("<script")) == 0)
            is_in_tag = true;
        if (strncmp(lower + i, "</script", strlen("</script")) == 0)
            is_in_script = false;

        if (!is_in_script && lower[i] != '\n')
            page->str[i] = ' ';
        if (is_in_tag && lower[i] == '>') {
            is_in_tag = false;
            is_in_script = true;
        }
    }
}

static void write_sources(Build *build)
{
    for (guint i = 0; i < build->sources->files->len; i++) {
        const SourceFile *file = sources_file(build->sources, i);
        g_autoptr(GString) text = g_string_new(file->text);
        if (regex_is_in(web_page, text->str))
            keep_scripts(text);

        bool has_extension = regex_is_in("\\.[cm]?js\\z", file->name);
        g_autofree char *name = g_strconcat(file->name, has_extension ? "" : ".js", NULL);
        build_write_source(build, name, text->str);
    }
}

static void write_packages(Build *build)
{
    for (size_t i = 0; i < G_N_ELEMENTS(packages); i++) {
        g_autofree char *path = g_strdup_printf("node_modules/%s/index.js", packages[i]);
        g_autofree char *text =
            g_strdup_printf("module.exports = hanoiPackages['%s'];", packages[i]);
        build_write_text(build, path, text);
    }
}

/* The scripts of one page share their names, so the shim loads the others before the first. */
static void write_script_list(Build *build, bool is_module)
{
    g_autoptr(GString) scripts = g_string_new("");
    bool are_scripts = !is_module && !regex_is_in("\\bexports\\b|\\brequire\\b", build->code);
    if (are_scripts) {
        for (guint i = 1; i < build->paths->len; i++)
            g_string_append_printf(scripts, "../%s\n", (char *)build->paths->pdata[i]);
    }
    build_write_text(build, "shims/scripts", scripts->str);
}

static bool is_module_code(const char *code)
{
    if (regex_is_in(module_syntax, code))
        return true;
    return regex_is_in(outermost_await, code) && strstr(code, "require") == NULL;
}

static End prepare(Build *build)
{
    bool is_module = is_module_code(build->code);
    write_sources(build);
    write_packages(build);
    write_script_list(build, is_module);
    build_write_shim(build, "node.js", "shims/shim.cjs");
    build_write_text(build, "package.json", is_module ? "{\"type\": \"module\"}" : "{}");

    g_autofree char *program = g_strconcat("../", build->paths->pdata[0], NULL);
    const char *command[] = {build->installed->program, "--max-old-space-size=256",
                             "--require=../shims/shim.cjs", program, NULL};
    build->command = g_strdupv((char **)command);
    return end_of_kind(ENDED_WELL);
}

static void review(const Build *build, const Outcome *outcome, End *end)
{
    /* Only Node's own report places a syntax error in a module. It writes the path as a URL. */
    if (end->line == 0 && (end->kind == ENDED_UNBUILT || end->kind == ENDED_CRASHED)) {
        g_autofree char *place = regex_find("^((?:file://)?/.*:\\d+)$", outcome->errors->str);
        g_autofree char *path = g_uri_unescape_string(place, NULL);
        if (path != NULL)
            end_locate(build, end, path);
    }

    g_autofree char *page_name = regex_find(browser_names, end->message);
    g_autofree char *engine_name = regex_find(other_engine_names, end->message);
    if (page_name != NULL)
        end_for_lack_of(build->pool, end, MSG_RUNNING_NEEDS_WINDOW, page_name);
    if (engine_name != NULL)
        end_for_lack_of(build->pool, end, MSG_RUNNING_NEEDS_SYSTEM, engine_name);
}

const Toolchain node_toolchain = {
    .name = "node",
    .package = "nodejs",
    .probe = "-p process.execPath",
    .cpu_seconds = 3,
    .arguments_pattern = "\\bprocess\\.(argv)\\b",
    .prepare = prepare,
    .review = review,
};
