/* Output formats, and the file extensions that pick them. */
#ifndef CLI_FORMAT_H
#define CLI_FORMAT_H

#include <stdbool.h>

typedef enum {
    FORMAT_NONE,
    FORMAT_TEXT,
    FORMAT_JSON,
    FORMAT_YAML,
    FORMAT_DOT,
    FORMAT_SVG,
    FORMAT_PNG,
    FORMAT_PDF,
    FORMAT_MERMAID,
    FORMAT_MARKDOWN,
    FORMAT_MOODLE,
    FORMAT_CSV,
    FORMAT_HTML,
    FORMAT_FOREIGN, /* a well-known kind of file that we never write, such as .jpg */
    FORMAT_COUNT
} Format;

const char *format_name(Format format);

/* FORMAT_NONE if the extension means nothing to us. */
Format format_of_path(const char *path);

/* From the last dot on; empty if the file's name has none. Points into path. */
const char *path_extension(const char *path);

static inline bool format_is_binary(Format format)
{
    return format == FORMAT_PNG || format == FORMAT_PDF;
}

#endif
