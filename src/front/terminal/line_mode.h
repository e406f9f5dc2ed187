/* The stepper for scripts and screen readers: a command a line, answered in lines or in JSON. */
#ifndef FRONT_TERMINAL_LINE_MODE_H
#define FRONT_TERMINAL_LINE_MODE_H

#include "base/sink.h"
#include "control/stepper/stepper.h"

typedef struct {
    FILE *input;
    Sink *sink;
    bool json;
    bool is_interactive; /* a person is typing: prompt, and let an empty line repeat */
} LineMode;

/* Text mode starts by giving the last reply. Runs until quit, the end of the input, or a failure of
 * the sink. */
void line_mode_run(Stepper *stepper, LineMode mode);

/* Prompts, and reads a line for the caller to g_free. NULL if the input or the sink has ended. */
char *line_mode_read(LineMode mode);

#endif
