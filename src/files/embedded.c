/* Finds a built-in file by its path. */
#include "files/embedded.h"

#include <string.h>

const char *embedded_text(const char *path)
{
    for (const Embedded *file = embedded_files; file->path != NULL; file++)
        if (strcmp(file->path, path) == 0)
            return file->text;
    return NULL;
}
