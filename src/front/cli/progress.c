#include "front/cli/progress.h"

#include <unistd.h>

#include "base/text.h"

enum { QUIET_TIME = 2 * G_USEC_PER_SEC, UPDATE_TIME = G_USEC_PER_SEC / 4 };

Progress progress_start(TextPool *pool)
{
    return (Progress){
        .pool = pool,
        .next_time = isatty(STDERR_FILENO) ? g_get_monotonic_time() + QUIET_TIME : G_MAXINT64,
    };
}

void progress_update(Progress *progress, double done, double total)
{
    if (progress->next_time == G_MAXINT64 || g_get_monotonic_time() < progress->next_time)
        return;
    const char *line =
        SAY(progress->pool, MSG_PROGRESS, NUMBER("percent", (int)MIN(99, 100 * done / total)));
    fprintf(stderr, "\r%s", line);
    progress->shown_width = text_width(line);
    progress->next_time = g_get_monotonic_time() + UPDATE_TIME;
}

void progress_end(Progress *progress)
{
    if (progress->shown_width > 0)
        fprintf(stderr, "\r%*s\r", progress->shown_width, "");
    progress->shown_width = 0;
}
