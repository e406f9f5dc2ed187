/* The files of one program, held in memory. */
#ifndef LANG_SYNTAX_SOURCES_H
#define LANG_SYNTAX_SOURCES_H

#include <glib.h>

#include "lang/syntax/dialect.h"

typedef struct {
    char *name;    /* within the program: main.c, or util/Peg.java. Never absolute, never with .. */
    char *label;   /* what a report calls it: class/ann/main.c */
    char *text;    /* UTF-8, with \n at the ends of lines. This is what is read and built */
    GBytes *saved; /* the bytes that a diff must apply to; NULL if the text was taken out of a
                      notebook, a report or an archive */
    char *encoding; /* of those bytes, for g_convert */
} SourceFile;

typedef struct {
    Dialect language;
    GPtrArray *files; /* of SourceFile. The program starts in the first */
} Sources;

Sources *sources_new(Dialect language);
void sources_free(Sources *sources);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sources, sources_free)

/* Copies the strings. The caller may go on to fill in the rest of the file, which is then the
 * sources' to free. */
SourceFile *sources_add(Sources *sources, const char *name, const char *label, const char *text);

static inline SourceFile *sources_file(const Sources *sources, guint index)
{
    return sources->files->pdata[index];
}

/* A copy in which one file has other text. */
Sources *sources_with_text(const Sources *sources, guint index, const char *text);

#endif
