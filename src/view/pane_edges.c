#include "base/text.h"
#include "messages/palette.h"
#include "view/panes.h"

const char *pane_fit(TextPool *pool, const char *text, int width)
{
    g_autofree char *clipped = text_clip(text, width, pool_sign(pool, SIGN_ELLIPSIS));
    return pool_printf(pool, "%s%s%*s", clipped, paint_reset(pool), width - text_width(clipped),
                       "");
}

const char *pane_title(const Narrator *narrator, Message title)
{
    bool has_tasks = trace_has_tasks(narrator->trace);
    if (has_tasks && title == MSG_PANE_STACK)
        return SAY(narrator->pool, MSG_PANE_TASKS);
    if (has_tasks && (title == MSG_PANE_CALLS || title == MSG_EXHIBIT_TREE))
        return SAY(narrator->pool, MSG_PANE_TASK_TREE);
    return SAY(narrator->pool, title);
}

const char *pane_rule(TextPool *pool, const char *title, int width)
{
    const char *sign = pool_sign(pool, SIGN_RULE);
    GString *line = g_string_new(NULL);
    g_string_printf(line, "%s %s ", sign, paint_style(pool, STYLE_BOLD, title));
    for (int used = text_width(line->str); used < width; used++)
        g_string_append(line, sign);
    return pool_keep(pool, g_string_free(line, FALSE));
}
