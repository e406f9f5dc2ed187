/* Draws and wipes the line of progress, on stderr. */
#include "front/cli/progress.h"

#include <unistd.h>

#include "base/text.h"

/* In microseconds. */
enum { TIME_BEFORE_FIRST = 2 * G_USEC_PER_SEC, TIME_BETWEEN = G_USEC_PER_SEC / 4 };

Progress progress_start(TextPool *pool)
{
    return (Progress){
        .pool = pool,
        .has_terminal = isatty(STDERR_FILENO),
        .next_time = g_get_monotonic_time() + TIME_BEFORE_FIRST,
    };
}

static bool is_due(const Progress *progress)
{
    return progress->has_terminal && g_get_monotonic_time() >= progress->next_time;
}

void progress_tell(Progress *progress, const char *text)
{
    if (!is_due(progress))
        return;

    fprintf(stderr, "\r%s", text);
    progress->shown_width = text_width(text);
    progress->next_time = g_get_monotonic_time() + TIME_BETWEEN;
}

void progress_update(Progress *progress, double done, double total)
{
    if (!is_due(progress))
        return;

    /* The total may be an estimate, and unfinished work must not claim 100. */
    int percent = (int)MIN(99, 100 * done / total);
    progress_tell(progress, SAY(progress->pool, MSG_PROGRESS, NUMBER("percent", percent)));
}

void progress_end(Progress *progress)
{
    if (progress->shown_width > 0)
        fprintf(stderr, "\r%*s\r", progress->shown_width, "");
    progress->shown_width = 0;
}
