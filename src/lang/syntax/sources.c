/* Keeps the files of one program, and copies them. */
#include "lang/syntax/sources.h"

static void free_file(void *data)
{
    SourceFile *file = data;
    g_free(file->name);
    g_free(file->label);
    g_free(file->text);
    g_free(file->encoding);
    g_clear_pointer(&file->saved, g_bytes_unref);
    g_free(file);
}

Sources *sources_new(Dialect language)
{
    Sources *sources = g_new(Sources, 1);
    *sources = (Sources){language, g_ptr_array_new_with_free_func(free_file)};
    return sources;
}

void sources_free(Sources *sources)
{
    g_ptr_array_unref(sources->files);
    g_free(sources);
}

SourceFile *sources_add(Sources *sources, const char *name, const char *label, const char *text)
{
    SourceFile *file = g_new(SourceFile, 1);
    *file = (SourceFile){.name = g_strdup(name), .label = g_strdup(label), .text = g_strdup(text)};
    g_ptr_array_add(sources->files, file);
    return file;
}

Sources *sources_with_text(const Sources *sources, guint index, const char *text)
{
    Sources *copy = sources_new(sources->language);
    for (guint i = 0; i < sources->files->len; i++) {
        const SourceFile *file = sources_file(sources, i);
        sources_add(copy, file->name, file->label, i == index ? text : file->text);
    }
    return copy;
}
