/* Paths that one file gives for another. The results are the caller's to g_free. */
#ifndef FILES_PATH_H
#define FILES_PATH_H

#include <stdbool.h>

/* What a path that is written inside file means from the working folder. */
char *path_beside(const char *file, const char *path);

/* How to write a path inside file. If file is NULL, the path stays as it is. */
char *path_from(const char *file, const char *path);

/* Whether path leads into file's folder or one below it, once every link and .. is followed.
 * False if it leads nowhere. */
bool path_is_beside(const char *file, const char *path);

/* Whether anything has this name, even a link that leads nowhere. */
bool path_is_taken(const char *path);

/* From the last dot on; empty if the file's name has none. Points into path. */
const char *path_extension(const char *path);

#endif
