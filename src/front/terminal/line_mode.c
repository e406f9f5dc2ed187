/* Reading what is typed, a line at a time. */
#include "front/terminal/line_mode.h"

#include <stdlib.h>

#include "base/text.h"

#define BYTE_ORDER_MARK "\uFEFF"

/* NULL at the end of the input. */
static char *read_line(FILE *input)
{
    char *raw = NULL;
    size_t capacity = 0;
    ssize_t length = getline(&raw, &capacity, input);
    g_autofree char *valid = length >= 0 ? g_utf8_make_valid(raw, length) : NULL;
    free(raw);
    if (valid == NULL)
        return NULL;

    /* A script that was saved on Windows may start with one. */
    if (g_str_has_prefix(valid, BYTE_ORDER_MARK))
        return text_narrow(valid + strlen(BYTE_ORDER_MARK));
    return text_narrow(valid);
}

char *line_mode_read(LineMode mode)
{
    bool prompts = mode.is_interactive && !mode.json;
    if (prompts)
        sink_text(mode.sink, "(hanoi) ");

    char *line = NULL;
    if (sink_flush(mode.sink))
        line = read_line(mode.input);

    if (prompts && line == NULL)
        sink_text(mode.sink, "\n");
    return line;
}
