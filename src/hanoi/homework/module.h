/* A source file, and which others it needs to be a program. */
#ifndef HANOI_HOMEWORK_MODULE_H
#define HANOI_HOMEWORK_MODULE_H

#include "hanoi/homework/entry.h"
#include "hanoi/homework/notebook.h"
#include "lang/syntax/sources.h"

typedef struct {
    DirEntry *entry;
    Dialect language;
    SourceFile file;    /* its name is its path within the submission */
    const char *guess;  /* its encoding, if that had to be detected */
    Notebook *notebook; /* if it is one */

    /* The rest is filled in by module_scan. */
    bool has_solver, has_main, is_test;
    char *package;         /* in Java; or NULL */
    GPtrArray *references; /* the paths that its includes or imports may stand for */
    GPtrArray *defined;    /* its functions in C and C++, its classes in Java */
    GPtrArray *used;       /* the names of that kind that it mentions */
} Module;

static inline bool module_is_c(const Module *module)
{
    return module->language == DIALECT_C || module->language == DIALECT_CPP;
}

static inline bool module_is_header(const Module *module)
{
    return module->entry->kind == FILE_HEADER;
}

/* path is the file's within the submission. Give it its language and its text, and then scan it. */
Module *module_new(DirEntry *entry, const char *path);
void module_scan(Module *module);
void module_free(Module *module);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Module, module_free)

/* A file that it needs, which lies beside it but is none of the program's; or NULL. The caller
 * g_frees the name. */
char *module_find_withheld(const Module *module, const Sources *sources);

#endif
