/* Editing a line, which can only be done at its end. */
#include "front/terminal/typing.h"

#include <string.h>

#include "base/text.h"

void typing_press(GString *line, const char *key)
{
    enum { MOST_BYTES = 2000 };
    if (strcmp(key, "Ctrl-U") == 0)
        g_string_truncate(line, 0);
    else if (strcmp(key, "Backspace") == 0 && line->len > 0)
        g_string_truncate(line, (size_t)(g_utf8_prev_char(line->str + line->len) - line->str));
    else if (g_utf8_strlen(key, -1) == 1 && line->len < MOST_BYTES)
        g_string_append(line, key);
}

const char *typing_in_view(const char *line, int columns)
{
    while (*line != '\0' && text_width(line) > columns)
        line = g_utf8_next_char(line);
    return line;
}
