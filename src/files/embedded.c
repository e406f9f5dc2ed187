#include "files/embedded.h"

#include <string.h>

const char *embedded_text(const char *path)
{
    const Embedded *file = embedded_files;
    while (file->path != NULL && strcmp(file->path, path) != 0)
        file++;
    return file->text;
}
