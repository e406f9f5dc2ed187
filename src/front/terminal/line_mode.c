#include "front/terminal/line_mode.h"

#include <stdlib.h>

#include "base/text.h"
#include "control/stepper/report.h"
#include "view/json.h"
#include "view/moment.h"

static void answer_in_lines(const Stepper *stepper, Sink *sink)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new();
    if (stepper->reply.notice != NULL)
        strings_add(lines, stepper->reply.notice);
    report_showing(stepper, lines);
    for (guint i = 0; i < lines->len; i++)
        sink_line(sink, lines->pdata[i]);
}

/* Empty if there is no text. */
static const char *json_member(TextPool *pool, const char *key, const char *text)
{
    return text != NULL ? pool_printf(pool, ",\"%s\":%s", key, json_string(pool, text)) : "";
}

static const char *json_verdict(const Stepper *stepper)
{
    if (stepper->reply.verdict == NOT_AN_ANSWER)
        return "";
    return pool_printf(stepper->narrator.pool, ",\"correct\":%s,\"score\":%d,\"asked\":%d",
                       stepper->reply.verdict == ANSWER_RIGHT ? "true" : "false", stepper->right,
                       stepper->asked);
}

static const char *extra_members(const Stepper *stepper)
{
    TextPool *pool = stepper->narrator.pool;
    const Reply *reply = &stepper->reply;
    if (reply->is_error)
        return json_member(pool, "error", reply->notice);
    const char *question = stepper->is_asking ? stepper_sentence(stepper) : NULL;
    bool explains = reply->showing == SHOW_WHY && !stepper->is_asking;
    return pool_printf(
        pool, "%s%s%s", json_member(pool, "question", question), json_verdict(stepper),
        json_member(pool, "message", explains ? stepper_sentence(stepper) : reply->notice));
}

static void answer(const Stepper *stepper, LineMode mode)
{
    Moment moment = stepper_moment(stepper);
    if (mode.json)
        moment_export_json(&moment, extra_members(stepper), mode.sink);
    else
        answer_in_lines(stepper, mode.sink);
}

/* NULL at the end of the input. The caller g_frees the line. */
static char *read_line(FILE *input)
{
    char *raw = NULL;
    size_t capacity = 0;
    ssize_t length = getline(&raw, &capacity, input);
    g_autofree char *valid = length >= 0 ? g_utf8_make_valid(raw, length) : NULL;
    free(raw);
    if (valid == NULL)
        return NULL;
    return text_narrow(valid + (g_str_has_prefix(valid, "\uFEFF") ? strlen("\uFEFF") : 0));
}

char *line_mode_read(LineMode mode)
{
    bool prompts = mode.is_interactive && !mode.json;
    sink_text(mode.sink, prompts ? "(hanoi) " : "");
    char *line = sink_flush(mode.sink) ? read_line(mode.input) : NULL;
    sink_text(mode.sink, prompts && line == NULL ? "\n" : "");
    return line;
}

void line_mode_run(Stepper *stepper, LineMode mode)
{
    if (!mode.json) {
        answer(stepper, mode);
        sink_line(mode.sink, SAY(stepper->narrator.pool, MSG_LINE_MODE_WELCOME));
    }
    while (!stepper->has_quit) {
        g_autofree char *line = line_mode_read(mode);
        if (line == NULL)
            return;
        if (*line == '\0' && !mode.is_interactive)
            continue;
        stepper_obey(stepper, line);
        if (!stepper->has_quit)
            answer(stepper, mode);
    }
}
