#include "hanoi/homework/link.h"

#include <string.h>

enum { MOST_LINKED_FILES = 400 };

typedef struct {
    const GPtrArray *all;
    GHashTable *by_path; /* in lower case, since Windows lets "Tower.h" find tower.h */
    Linked *linked;
    GHashTable *defined, *used; /* by the modules so far */
} Linker;

static bool is_c(const Module *module)
{
    return module->language == DIALECT_C || module->language == DIALECT_CPP;
}

static bool are_akin(const Module *first, const Module *second)
{
    return first->language == second->language || (is_c(first) && is_c(second));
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
static Module *resolve(const Linker *linker, const Module *module, const char *reference)
{
    g_autofree char *in_include = g_build_filename("include", reference, NULL);
    g_autofree char *folder = join_paths(module->file.name, "..");
    for (;;) {
        Module *found = module_at(linker, folder, reference);
        if (found == NULL && is_c(module))
            found = module_at(linker, folder, in_include);
        if (found != NULL)
            return found != module && are_akin(found, module) ? found : NULL;
        if (*folder == '\0')
            return NULL;

        char *above = join_paths(folder, "..");
        g_free(folder);
        folder = above;
    }
}

static bool is_linked(const Linked *linked, const Module *module)
{
    return g_ptr_array_find(linked->modules, module, NULL);
}

/* Adds it, and all that it includes or imports. */
static void add_module(Linker *linker, Module *module, const char *name)
{
    Linked *linked = linker->linked;
    if (g_ptr_array_find_with_equal_func(linked->names, name, g_str_equal, NULL) ||
        linked->names->len == MOST_LINKED_FILES)
        return;

    g_ptr_array_add(linked->modules, module);
    g_ptr_array_add(linked->names, g_strdup(name));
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

        /* It is put where the toolchain looks with no options. Only a header may be put twice. */
        g_autofree char *beside = join_paths(folder, reference);
        bool is_moved = is_c(module) || module == linked->modules->pdata[0];
        if (found->entry->kind == FILE_HEADER || !is_linked(linked, found))
            add_module(linker, found, is_moved ? beside : found->file.name);
    }
}

/* Whether the toolchain would find it: in the same folder, or in a package that is named. */
static bool is_within_reach(const Linker *linker, const Module *module)
{
    if (module->package != NULL) {
        const char *dot = strrchr(module->package, '.');
        if (g_hash_table_contains(linker->used, dot != NULL ? dot + 1 : module->package))
            return true;
    }
    if (is_c(module) && strcmp(module->entry->parent->name, "src") == 0)
        return true;

    for (guint i = 0; i < linker->linked->modules->len; i++) {
        const Module *other = linker->linked->modules->pdata[i];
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

    for (guint i = 0; i < linker->linked->modules->len; i++) {
        const Module *other = linker->linked->modules->pdata[i];
        g_autofree char *other_stem = name_stem(other->entry->name);
        if (other->entry->kind == FILE_HEADER && g_ascii_strcasecmp(stem, other_stem) == 0)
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

/* C and Java also need files that no line names. One that defines something a second time is
 * another version of the work, and is left out. */
static bool add_needed(Linker *linker, bool only_by_name)
{
    const Module *start = linker->linked->modules->pdata[0];
    guint count_before = linker->linked->modules->len;
    for (guint i = 0; i < linker->all->len; i++) {
        Module *module = linker->all->pdata[i];
        bool may_join = module->language == DIALECT_JAVA || (is_c(module) && !module->has_main);
        if (!may_join || module->entry->kind == FILE_HEADER || !are_akin(module, start))
            continue;
        if (is_linked(linker->linked, module) || defines_any(module, linker->defined) ||
            !is_within_reach(linker, module))
            continue;

        if (only_by_name ? is_asked_for_by_name(linker, module) : defines_any(module, linker->used))
            add_module(linker, module, module->file.name);
    }
    return linker->linked->modules->len > count_before;
}

static Linked *link_from(Module *start, const GPtrArray *all, GHashTable *by_path)
{
    g_autoptr(GHashTable) defined = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) used = g_hash_table_new(g_str_hash, g_str_equal);
    Linked *linked = g_new(Linked, 1);
    *linked = (Linked){g_ptr_array_new(), g_ptr_array_new_with_free_func(g_free)};

    Linker linker = {all, by_path, linked, defined, used};
    add_module(&linker, start, start->file.name);
    while (add_needed(&linker, true) || add_needed(&linker, false))
        continue;
    return linked;
}

static void free_linked(void *data)
{
    Linked *linked = data;
    g_ptr_array_unref(linked->modules);
    g_ptr_array_unref(linked->names);
    g_free(linked);
}

/* Whether the program that starts in one module is only a part of another's. Of two that need each
 * other, the one with main starts, or else the first. */
static bool is_part_of_another(const GPtrArray *candidates, guint index)
{
    const Linked *own = candidates->pdata[index];
    const Module *module = own->modules->pdata[0];
    for (guint i = 0; i < candidates->len; i++) {
        const Linked *other = candidates->pdata[i];
        const Module *other_start = other->modules->pdata[0];
        if (i == index || !is_linked(other, module))
            continue;

        if (!is_linked(own, other_start))
            return true;
        if (module->has_main != other_start->has_main ? other_start->has_main : i < index)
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

    /* A header starts no program, unless none uses it. */
    g_autoptr(GPtrArray) candidates = g_ptr_array_new();
    for (int round = 0; round < 2; round++) {
        for (guint i = 0; i < modules->len; i++) {
            Module *module = modules->pdata[i];
            if ((module->entry->kind == FILE_HEADER) == (round == 1))
                g_ptr_array_add(candidates, link_from(module, modules, by_path));
        }
    }

    GPtrArray *programs = g_ptr_array_new_with_free_func(free_linked);
    g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func(free_linked);
    for (guint i = 0; i < candidates->len; i++)
        g_ptr_array_add(is_part_of_another(candidates, i) ? parts : programs, candidates->pdata[i]);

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
    size_t length = slash != NULL ? (size_t)(slash - first) + 1 : 0;
    for (guint i = 1; i < names->len; i++)
        if (strncmp(names->pdata[i], first, length) != 0)
            return 0;
    return length;
}

Sources *linked_sources(const Linked *linked)
{
    const Module *start = linked->modules->pdata[0];
    Sources *sources = sources_new(start->language);
    size_t folder_length = shared_folder_length(linked->names);

    for (guint i = 0; i < linked->modules->len; i++) {
        const Module *module = linked->modules->pdata[i];
        const char *name = (const char *)linked->names->pdata[i] + folder_length;
        SourceFile *file = sources_add(sources, name, module->entry->label, module->file.text);
        if (module->file.saved != NULL) {
            file->saved = g_bytes_ref(module->file.saved);
            file->encoding = g_strdup(module->file.encoding);
        }
    }
    return sources;
}
