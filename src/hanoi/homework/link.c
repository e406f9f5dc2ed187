/* Starts a program at each module, adds all that it needs, and drops those that others contain. */
#include "hanoi/homework/link.h"

#include <string.h>

#include "messages/text_pool.h"

enum { MOST_LINKED_FILES = 400 };

/* Builds one program. */
typedef struct {
    const GPtrArray *all;
    GHashTable *by_path; /* in lower case, since Windows lets "Tower.h" find tower.h */
    LinkedProgram *program;
    GHashTable *defined, *used; /* by the modules so far */
} Linker;

static bool share_language(const Module *first, const Module *second)
{
    return first->language == second->language || (module_is_c(first) && module_is_c(second));
}

/* Within the submission, with no "." or ".." left in it. */
static char *join_paths(const char *folder, const char *path)
{
    g_autofree char *joined = g_build_filename("/", folder, path, NULL);
    g_autofree char *plain = g_canonicalize_filename(joined, "/");
    return g_strdup(plain + strspn(plain, "/"));
}

static Module *module_at(const Linker *linker, const char *folder, const char *path)
{
    g_autofree char *joined = join_paths(folder, path);
    g_autofree char *key = g_ascii_strdown(joined, -1);
    return g_hash_table_lookup(linker->by_path, key);
}

/* An IDE also looks in the folders above, and for headers in include. */
static Module *search_upward(const Linker *linker, const Module *module, const char *reference)
{
    g_autofree char *in_include = g_build_filename("include", reference, NULL);
    g_autofree char *folder = join_paths(module->file.name, "..");
    for (;;) {
        Module *found = module_at(linker, folder, reference);
        if (found == NULL && module_is_c(module))
            found = module_at(linker, folder, in_include);
        if (found != NULL)
            return found;
        if (*folder == '\0')
            return NULL;

        char *above = join_paths(folder, "..");
        g_free(folder);
        folder = above;
    }
}

/* The module that an include or an import stands for; or NULL. */
static Module *resolve(const Linker *linker, const Module *module, const char *reference)
{
    Module *found = search_upward(linker, module, reference);
    if (found == NULL || found == module || !share_language(found, module))
        return NULL;
    return found;
}

static bool is_linked(const LinkedProgram *program, const Module *module)
{
    return g_ptr_array_find(program->modules, module, NULL);
}

/* Adds it, and all that it includes or imports. */
static void add_module(Linker *linker, Module *module, const char *name)
{
    LinkedProgram *program = linker->program;
    bool is_name_taken = strings_contain(program->names, name);
    if (is_name_taken || program->names->len == MOST_LINKED_FILES)
        return;

    g_ptr_array_add(program->modules, module);
    g_ptr_array_add(program->names, g_strdup(name));
    for (guint i = 0; i < module->defined->len; i++)
        g_hash_table_add(linker->defined, module->defined->pdata[i]);
    for (guint i = 0; i < module->used->len; i++)
        g_hash_table_add(linker->used, module->used->pdata[i]);

    g_autofree char *folder = join_paths(name, "..");
    for (guint i = 0; i < module->references->len; i++) {
        const char *reference = module->references->pdata[i];
        Module *found = resolve(linker, module, reference);
        if (found == NULL)
            continue;

        /* Only a header may be put in two places. */
        if (is_linked(program, found) && !module_is_header(found))
            continue;

        /* It is put where the toolchain looks when it is given no options. */
        g_autofree char *beside = join_paths(folder, reference);
        bool is_moved = module_is_c(module) || module == linked_program_start(program);
        add_module(linker, found, is_moved ? beside : found->file.name);
    }
}

/* Whether the toolchain would find it: in the same folder, or in a package that is named. */
static bool is_within_reach(const Linker *linker, const Module *module)
{
    if (module->package != NULL) {
        const char *dot = strrchr(module->package, '.');
        const char *last_name = dot != NULL ? dot + 1 : module->package;
        if (g_hash_table_contains(linker->used, last_name))
            return true;
    }
    if (module_is_c(module) && strcmp(module->entry->parent->name, "src") == 0)
        return true;

    for (guint i = 0; i < linker->program->modules->len; i++) {
        const Module *other = linker->program->modules->pdata[i];
        if (other->entry->parent == module->entry->parent)
            return true;
    }
    return false;
}

/* tower.c where tower.h is included, or Peg.java where Peg is mentioned. */
static bool is_asked_for_by_name(const Linker *linker, const Module *module)
{
    g_autofree char *stem = name_stem(module->entry->name);
    if (module->language == DIALECT_JAVA)
        return g_hash_table_contains(linker->used, stem);

    for (guint i = 0; i < linker->program->modules->len; i++) {
        const Module *other = linker->program->modules->pdata[i];
        g_autofree char *other_stem = name_stem(other->entry->name);
        if (module_is_header(other) && g_ascii_strcasecmp(stem, other_stem) == 0)
            return true;
    }
    return false;
}

static bool defines_any(const Module *module, GHashTable *names)
{
    for (guint i = 0; i < module->defined->len; i++)
        if (g_hash_table_contains(names, module->defined->pdata[i]))
            return true;
    return false;
}

/* Whether it could join the program though no line names it, as files do in C and Java. One that
 * defines something a second time is another version of the work, and is left out. */
static bool may_join(const Linker *linker, const Module *module)
{
    bool is_library =
        module->language == DIALECT_JAVA || (module_is_c(module) && !module->has_main);
    if (!is_library || module_is_header(module))
        return false;
    if (!share_language(module, linked_program_start(linker->program)))
        return false;
    if (is_linked(linker->program, module) || defines_any(module, linker->defined))
        return false;
    return is_within_reach(linker, module);
}

static bool defines_what_is_used(const Linker *linker, const Module *module)
{
    return defines_any(module, linker->used);
}

/* Returns whether it added any. */
static bool add_needed(Linker *linker, bool (*is_needed)(const Linker *, const Module *))
{
    guint count_before = linker->program->modules->len;
    for (guint i = 0; i < linker->all->len; i++) {
        Module *module = linker->all->pdata[i];
        if (may_join(linker, module) && is_needed(linker, module))
            add_module(linker, module, module->file.name);
    }
    return linker->program->modules->len > count_before;
}

static LinkedProgram *link_from(Module *start, const GPtrArray *all, GHashTable *by_path)
{
    LinkedProgram *program = g_new(LinkedProgram, 1);
    program->modules = g_ptr_array_new();
    program->names = g_ptr_array_new_with_free_func(g_free);

    g_autoptr(GHashTable) defined = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) used = g_hash_table_new(g_str_hash, g_str_equal);
    Linker linker = {
        .all = all, .by_path = by_path, .program = program, .defined = defined, .used = used};
    add_module(&linker, start, start->file.name);

    /* Each module may need more. A file's name is better evidence than what it defines. */
    bool has_grown = true;
    while (has_grown) {
        has_grown = add_needed(&linker, is_asked_for_by_name);
        if (!has_grown)
            has_grown = add_needed(&linker, defines_what_is_used);
    }
    return program;
}

static void free_program(void *data)
{
    LinkedProgram *program = data;
    g_ptr_array_unref(program->modules);
    g_ptr_array_unref(program->names);
    g_free(program);
}

/* Whether the program that starts in one module is only a part of another's. */
static bool is_part_of_another(const GPtrArray *candidates, guint index)
{
    const LinkedProgram *own = candidates->pdata[index];
    const Module *module = linked_program_start(own);
    for (guint i = 0; i < candidates->len; i++) {
        const LinkedProgram *other = candidates->pdata[i];
        const Module *other_start = linked_program_start(other);
        if (i == index || !is_linked(other, module))
            continue;

        if (!is_linked(own, other_start))
            return true;

        /* Of two that need each other, the one with main starts, or else the first. */
        if (other_start->has_main && !module->has_main)
            return true;
        if (other_start->has_main == module->has_main && i < index)
            return true;
    }
    return false;
}

GPtrArray *link_programs(const GPtrArray *modules)
{
    g_autoptr(GHashTable) by_path = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < modules->len; i++) {
        Module *module = modules->pdata[i];
        g_hash_table_insert(by_path, g_ascii_strdown(module->file.name, -1), module);
    }

    /* Headers come last, so that one starts a program only if no other file uses it. */
    g_autoptr(GPtrArray) candidates = g_ptr_array_new();
    for (guint i = 0; i < modules->len; i++)
        if (!module_is_header(modules->pdata[i]))
            g_ptr_array_add(candidates, link_from(modules->pdata[i], modules, by_path));
    for (guint i = 0; i < modules->len; i++)
        if (module_is_header(modules->pdata[i]))
            g_ptr_array_add(candidates, link_from(modules->pdata[i], modules, by_path));

    GPtrArray *programs = g_ptr_array_new_with_free_func(free_program);
    g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func(free_program);
    for (guint i = 0; i < candidates->len; i++) {
        if (is_part_of_another(candidates, i))
            g_ptr_array_add(parts, candidates->pdata[i]);
        else
            g_ptr_array_add(programs, candidates->pdata[i]);
    }

    /* Files that need each other in a ring must still get a row. */
    if (programs->len == 0 && parts->len > 0)
        g_ptr_array_add(programs, g_ptr_array_steal_index(parts, 0));
    return programs;
}

/* The folder that it starts in can be left out of the names, if all the files are in that. */
static size_t shared_folder_length(const GPtrArray *names)
{
    const char *first = names->pdata[0];
    const char *slash = strrchr(first, '/');
    if (slash == NULL)
        return 0;

    size_t length = (size_t)(slash - first) + 1;
    for (guint i = 1; i < names->len; i++)
        if (strncmp(names->pdata[i], first, length) != 0)
            return 0;
    return length;
}

Sources *linked_program_sources(const LinkedProgram *program)
{
    const Module *start = linked_program_start(program);
    Sources *sources = sources_new(start->language);
    size_t folder_length = shared_folder_length(program->names);

    for (guint i = 0; i < program->modules->len; i++) {
        const Module *module = program->modules->pdata[i];
        const char *name = (const char *)program->names->pdata[i] + folder_length;
        SourceFile *file = sources_add(sources, name, module->entry->label, module->file.text);
        if (module->file.saved != NULL) {
            file->saved = g_bytes_ref(module->file.saved);
            file->encoding = g_strdup(module->file.encoding);
        }
    }
    return sources;
}
