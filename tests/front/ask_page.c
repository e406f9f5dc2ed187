/* The page's engine without a browser. The first line of input is the cargo, and each later one a
 * request, whose reply is a line of output. */
#include <glib.h>
#include <stdio.h>
#include <stdlib.h>

#include "front/web/engine/engine.h"

int main(void)
{
    WebEngine *engine = NULL;
    char *line = NULL;
    size_t size = 0;

    while (getline(&line, &size, stdin) > 0) {
        if (engine == NULL) {
            engine = web_engine_new(line);
            continue;
        }
        g_autofree char *reply = web_engine_answer(engine, line);
        if (puts(reply) == EOF || fflush(stdout) == EOF)
            break;
    }

    if (engine != NULL)
        web_engine_free(engine);
    free(line);
    return 0;
}
