/* What a file's name says that it is. */
#ifndef HANOI_HOMEWORK_KIND_H
#define HANOI_HOMEWORK_KIND_H

#include "hanoi/reader/reader.h"

typedef enum {
    FILE_UNKNOWN, /* what it holds decides */
    FILE_TEXT,    /* the same, but code in it may stand among prose */
    FILE_SOURCE,
    FILE_HEADER,
    FILE_NOTEBOOK,
    FILE_WORD,
    FILE_HTML,
    FILE_ARCHIVE,
    FILE_OTHER_LANGUAGE,

    /* These are never opened. */
    FILE_PICTURE,
    FILE_DOCUMENT,
    FILE_COMPILED,
    FILE_PROJECT,

    /* No name says these. */
    FILE_FOLDER,
    FILE_OUR_REPORT,
} FileKind;

FileKind kind_of_name(const char *name);

/* DIALECT_NONE unless it is the name of a source file. */
Dialect language_of_name(const char *name);

/* A name such as .git or __MACOSX, which a file manager would not show. */
bool name_is_hidden(const char *name);

/* A folder that a tool fills with files that are not the student's, such as node_modules. */
bool folder_is_generated(const char *name);

/* A folder such as images or bin, which is part of a submission and not one in itself. */
bool folder_is_auxiliary(const char *name);

/* The name without its extension, for the caller to g_free. */
char *name_stem(const char *name);

#endif
