/* Measures white space of any script, and steps over the labels that come with pasted code. */
#include "lang/syntax/blanks.h"

#include <glib.h>
#include <stdbool.h>
#include <string.h>

enum { END_OF_DOS_FILE = 0x1A };

int blank_length(const char *at)
{
    if ((guchar)*at < 0x80) {
        bool is_space = g_ascii_isspace(*at) || *at == '\v' || *at == END_OF_DOS_FILE;
        return is_space && *at != '\n' ? 1 : 0;
    }

    gunichar character = g_utf8_get_char_validated(at, -1);
    bool is_blank = g_unichar_isspace(character) || g_unichar_type(character) == G_UNICODE_FORMAT;
    return is_blank ? g_utf8_skip[(guchar)*at] : 0;
}

static const char *past_any(const char *at, const char *const *prefixes)
{
    for (; *prefixes != NULL; prefixes++)
        if (**prefixes == *at && strncmp(at, *prefixes, strlen(*prefixes)) == 0)
            return at + strlen(*prefixes);
    return NULL;
}

const char *skip_copy_label(const char *line)
{
    static const char *const LABELS[] = {"Copy code", "Copy Code", "CopyEdit", "Copy",
                                         "复制代码",  "复制",      "複製",     NULL};
    static const char *const OPENINGS[] = {
        "def ",     "void ",     "int ",   "long ", "static ", "public ", "private ",
        "class ",   "function ", "const ", "let ",  "var ",    "import ", "from ",
        "package ", "using ",    "#",      "//",    "/*",      NULL};

    const char *at = line;
    while (g_ascii_islower(*at)) /* the language's name may come first */
        at++;

    const char *code = past_any(at, LABELS);
    if (code == NULL || past_any(code, OPENINGS) == NULL)
        return line;
    return code;
}
