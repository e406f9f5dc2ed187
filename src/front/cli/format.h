/* Output formats, and the file extensions that pick them. */
#ifndef FRONT_CLI_FORMAT_H
#define FRONT_CLI_FORMAT_H

#include "front/cli/signature.h"

enum { MAX_EXTENSIONS = 3 };

typedef struct {
    const char *name;
    const char *extensions[MAX_EXTENSIONS + 1];
    bool is_binary;
    bool is_for_editing; /* people go on to work in such a file */
    SignatureStyle signature;
} Format;

extern const Format text_format, json_format, yaml_format, dot_format, svg_format, png_format,
    pdf_format, markdown_format, moodle_format, csv_format, html_format;
extern const Format word_format, latex_format, qti_format;

/* Whether the path has one of its extensions. */
bool format_suits_path(const Format *format, const char *path);

/* Whether its extension belongs to a kind of file that takes no other format, such as .c or .tex.
 */
bool path_is_foreign(const char *path);

/* Whether it has an extension that people do not usually give to output in this format. */
bool path_is_unusual(const Format *format, const char *path);

#endif
