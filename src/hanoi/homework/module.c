/* Finds what a source file includes, imports, defines and uses, with regular expressions. */
#include "hanoi/homework/module.h"

#include <string.h>

#include "hanoi/homework/code.h"
#include "messages/text_pool.h"

static const char INCLUDE[] = "^[ \\t]*#[ \\t]*include[ \\t]*[\"<]([^\">\\n]+)";
static const char REQUIRE[] = "\\b(?:require\\s*\\(|import\\s*\\(?|from)\\s*['\"](\\.[^'\"\\n]*)";
static const char IMPORT[] = "^[ \\t]*(import .*|from +\\S+ +import *(?:\\([^)]*|.*))";
static const char WORD_OF_IMPORT[] = "([^\\s,;()]+)";
static const char PACKAGE[] = "^\\s*package\\s+([\\w.]+)";

static const char FUNCTION_DEFINITION[] =
    "^(?![ \\t]*static\\b)[ \\t]*(?:[\\w:<>,]++[ \\t*&]++){0,6}"
    "(?!(?:if|for|while|switch|catch|main)\\b)([\\w:~]++)\\s*\\([^;{}()]*\\)\\s*(?:const\\s*)?\\{";
static const char FUNCTION_USE[] = "\\b(\\w++)\\s*\\(";

static const char CLASS_DEFINITION[] = "\\b(?:class|interface|enum|record)\\s+(\\w+)";
static const char CLASS_USE[] = "\\b([A-Z]\\w*+|\\w++(?=\\s*\\.|\\s+\\w+\\s*=\\s*new))";

static const char TEST_LIBRARY[] =
    "^[ \\t]*(?:import|from) +(?:static +)?(?:unittest|pytest|org\\.junit)"
    "\\b|^def test_|\\b(?:describe|test|it)\\(\"+, |\\bTEST(?:_F)?\\(";

static void add_includes(Module *module)
{
    g_autoptr(GPtrArray) paths = text_find_all(module->file.text, INCLUDE);
    for (guint i = 0; i < paths->len; i++) {
        char *path = g_strdup(paths->pdata[i]);
        g_strdelimit(path, "\\", '/');
        g_ptr_array_add(module->references, path);
    }
}

static void add_requires(Module *module)
{
    static const char *const endings[] = {"", ".js", ".mjs", ".cjs", "/index.js"};
    g_autoptr(GPtrArray) paths = text_find_all(module->file.text, REQUIRE);
    for (guint i = 0; i < paths->len; i++)
        for (size_t n = 0; n < G_N_ELEMENTS(endings); n++)
            g_ptr_array_add(module->references, g_strconcat(paths->pdata[i], endings[n], NULL));
}

/* To import a.b, Python may read a.py, a/__init__.py, a/b.py and a/b/__init__.py. */
static void add_python_module(Module *module, const char *dotted)
{
    enum { MOST_PARTS = 16 };

    /* One dot in front is this folder, and each further one goes up. */
    size_t dots = strspn(dotted, ".");
    g_autoptr(GString) path = g_string_new(NULL);
    for (size_t i = 1; i < MIN(dots, MOST_PARTS); i++)
        g_string_append(path, "../");

    g_auto(GStrv) parts = g_strsplit(dotted + dots, ".", MOST_PARTS);
    for (char **part = parts; *part != NULL; part++) {
        g_ptr_array_add(module->references, g_strconcat(path->str, *part, ".py", NULL));
        g_string_append_printf(path, "%s/", *part);
        g_ptr_array_add(module->references, g_strconcat(path->str, "__init__.py", NULL));
    }
}

/* words is "import a b as c", or "from package import a b as c". */
static void add_import(Module *module, const GPtrArray *words)
{
    enum { FIRST_NAME_OF_IMPORT = 1, FIRST_NAME_OF_FROM = 3 };
    bool is_from = strcmp(words->pdata[0], "from") == 0;
    guint first_name = is_from ? FIRST_NAME_OF_FROM : FIRST_NAME_OF_IMPORT;
    const char *package = is_from ? words->pdata[1] : "";
    bool needs_dot = is_from && !g_str_has_suffix(package, ".");

    /* What is imported from a package may itself be a module. */
    for (guint i = first_name; i < words->len; i++) {
        const char *name = words->pdata[i];
        if (strcmp(name, "as") == 0) {
            i++; /* the new name is no file's */
            continue;
        }

        g_autofree char *dotted = g_strconcat(package, needs_dot ? "." : "", name, NULL);
        add_python_module(module, dotted);
    }
}

static void add_imports(Module *module, const char *masked)
{
    g_autoptr(GPtrArray) statements = text_find_all(masked, IMPORT);
    for (guint i = 0; i < statements->len; i++) {
        g_autoptr(GPtrArray) words = text_find_all(statements->pdata[i], WORD_OF_IMPORT);
        add_import(module, words);
    }
}

static void scan_java(Module *module, const char *masked)
{
    g_autoptr(GPtrArray) packages = text_find_all(masked, PACKAGE);
    if (packages->len > 0)
        module->package = g_strdup(packages->pdata[0]);

    module->defined = text_find_all(masked, CLASS_DEFINITION);
    module->used = text_find_all(masked, CLASS_USE);
}

static void scan_c(Module *module, const char *masked)
{
    add_includes(module);
    module->defined = text_find_all(masked, FUNCTION_DEFINITION);
    module->used = text_find_all(masked, FUNCTION_USE);
}

/* Python and JavaScript name every file that they need, so what they define does not matter. */
static void scan_script(Module *module, const char *masked)
{
    if (module->language == DIALECT_PYTHON)
        add_imports(module, masked);
    else
        add_requires(module);

    module->defined = g_ptr_array_new();
    module->used = g_ptr_array_new();
}

Module *module_new(DirEntry *entry, const char *path)
{
    Module *module = g_new0(Module, 1);
    module->entry = entry;
    module->file.name = g_strdup(path);
    return module;
}

void module_scan(Module *module)
{
    g_autofree char *masked = code_mask(module->file.text, module->language);
    module->has_solver = code_has_solver(masked);
    module->has_main = code_has_main(masked);
    module->is_test = !module->has_solver && text_matches(masked, TEST_LIBRARY);
    module->references = g_ptr_array_new_with_free_func(g_free);

    if (module->language == DIALECT_JAVA)
        scan_java(module, masked);
    else if (module_is_c(module))
        scan_c(module, masked);
    else
        scan_script(module, masked);
}

void module_free(Module *module)
{
    g_free(module->file.name);
    g_free(module->file.text);
    g_free(module->file.encoding);
    g_clear_pointer(&module->file.saved, g_bytes_unref);
    g_clear_pointer(&module->notebook, notebook_free);
    g_free(module->package);
    g_clear_pointer(&module->references, g_ptr_array_unref);
    g_clear_pointer(&module->defined, g_ptr_array_unref);
    g_clear_pointer(&module->used, g_ptr_array_unref);
    g_free(module);
}

static bool is_withheld(const Module *module, const Sources *sources, const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    for (guint i = 0; i < sources->files->len; i++) {
        g_autofree char *given = g_path_get_basename(sources_file(sources, i)->name);
        if (strcmp(given, name) == 0)
            return false;
    }
    return entry_has_neighbour(module->entry, path);
}

char *module_find_withheld(const Module *module, const Sources *sources)
{
    for (guint i = 0; i < module->references->len; i++)
        if (is_withheld(module, sources, module->references->pdata[i]))
            return g_strdup(module->references->pdata[i]);

    if (module->language != DIALECT_JAVA)
        return NULL;

    for (guint i = 0; i < module->used->len; i++) {
        const char *class = module->used->pdata[i];
        g_autofree char *path = g_strconcat(class, ".java", NULL);
        bool is_its_own = strings_contain(module->defined, class);
        if (!is_its_own && is_withheld(module, sources, path))
            return g_steal_pointer(&path);
    }
    return NULL;
}
