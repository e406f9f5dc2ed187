/* Files that are built into the program, by their paths in the project. */
#ifndef FILES_EMBEDDED_H
#define FILES_EMBEDDED_H

typedef struct {
    const char *path, *text;
} Embedded;

/* In order of path, ending with a NULL path. The build writes this table. */
extern const Embedded embedded_files[];

/* NULL if there is no such file. */
const char *embedded_text(const char *path);

#endif
