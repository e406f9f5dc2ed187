/* The terminal for scripts and screen readers: a command a line, answered in lines. */
#ifndef FRONT_TERMINAL_LINE_MODE_H
#define FRONT_TERMINAL_LINE_MODE_H

#include "base/sink.h"

typedef struct {
    FILE *input;
    Sink *sink;
    bool json;           /* only the stepper can answer so */
    bool is_interactive; /* a person is typing: prompt, and let an empty line repeat */
} LineMode;

/* Prompts, and reads a line for the caller to g_free. NULL if the input or the sink has ended. */
char *line_mode_read(LineMode mode);

#endif
