/* A panel's title and text. */
#include "view/panes/panel.h"

/* Each language has its own word for it. */
static Message backtrace_title(Dialect language)
{
    if (language == DIALECT_PYTHON)
        return MSG_EXHIBIT_TRACEBACK;
    if (language == DIALECT_JAVA || language == DIALECT_JAVASCRIPT)
        return MSG_EXHIBIT_STACK_TRACE;
    return MSG_EXHIBIT_BACKTRACE;
}

static const char *title_from(const Panel *panel, Message message)
{
    TextPool *pool = moment_pool(&panel->moment);
    if (trace_has_tasks(moment_trace(&panel->moment)) && panel->pane->task_title != MSG_NONE)
        message = panel->pane->task_title;

    if (message == MSG_EXHIBIT_BACKTRACE)
        message = backtrace_title(panel->moment.run->code_language);

    if (panel->run_title == NULL)
        return SAY(pool, message);
    return SAY(pool, MSG_EXHIBIT_OF, PHRASE("title", message), TEXT("run", panel->run_title));
}

const char *panel_title(const Panel *panel)
{
    return title_from(panel, panel->pane->title);
}

const char *panel_picture_title(const Panel *panel)
{
    if (panel->pane->picture->title == MSG_NONE)
        return panel_title(panel);
    return title_from(panel, panel->pane->picture->title);
}

Lines *panel_lines(const Panel *panel, Room room)
{
    Lines *lines = lines_new(moment_pool(&panel->moment));
    if (pane_suits(panel->pane, moment_trace(&panel->moment)))
        panel->pane->write(&panel->moment, room, lines);
    else
        lines_add_remark(lines, SAY(lines->pool, MSG_PANE_NEEDS_PEGS), room);
    return lines;
}

StyledText *panel_rule(const Panel *panel, int columns)
{
    TextPool *pool = moment_pool(&panel->moment);
    const char *sign = pool_sign(pool, SIGN_RULE);
    const char *title = as_meaning(pool, MEANS_HEADING, panel_title(panel));

    StyledText *rule = styled_new(pool, CONCAT(pool, sign, " ", title, " "));
    for (int used = styled_width(rule); used < columns; used++)
        styled_add(rule, sign);
    return rule;
}

const char *marked_if(TextPool *pool, bool is_here, const char *text)
{
    const char *mark = is_here ? pool_sign(pool, SIGN_HERE) : " ";
    return CONCAT(pool, mark, " ", text);
}
