/* Reads a command, hands it to the stepper, and prints the view that comes back. */
#include "front/terminal/stepper_lines.h"

#include "base/json_writer.h"
#include "control/stepper/view.h"
#include "front/text/print.h"
#include "front/text/show.h"

static void print_sentences(const StepperView *view, Sink *sink)
{
    if (*view->reply.notice != '\0')
        sink_line(sink, view->reply.notice);
    print_lines(view->report, sink);
}

static void put_reply(GString *json, const StepperView *view)
{
    if (view->reply.is_error) {
        json_put_text(json, "error", view->reply.notice);
        return;
    }

    if (view->is_asking)
        json_put_text(json, "question", view->sentence);
    if (view->reply.mark != MARK_UNREAD) {
        json_put_flag(json, "correct", view->reply.mark == MARK_RIGHT);
        json_put_number(json, "score", view->right);
        json_put_number(json, "asked", view->asked);
    }

    if (view->reply.showing == SHOW_WHY && !view->is_asking)
        json_put_text(json, "message", view->sentence);
    else if (*view->reply.notice != '\0')
        json_put_text(json, "message", view->reply.notice);
}

static void print_json(const StepperView *view, Sink *sink)
{
    g_autoptr(GString) json = g_string_new("{");
    moment_put_json(json, &view->moment);
    put_reply(json, view);
    json_close(json, '}');
    sink_line(sink, json->str);
}

static void answer(const Stepper *stepper, TextPool *pool, LineMode mode)
{
    StepperView view = stepper_view(stepper, pool);
    if (mode.json)
        print_json(&view, mode.sink);
    else
        print_sentences(&view, mode.sink);
    pool_clear(pool);
}

void stepper_run_in_lines(Stepper *stepper, LineMode mode)
{
    g_autoptr(TextPool) pool = pool_new(stepper->options.text_options);
    if (!mode.json) {
        answer(stepper, pool, mode);
        sink_line(mode.sink, SAY(pool, MSG_LINE_MODE_WELCOME));
    }

    for (;;) {
        g_autofree char *line = line_mode_read(mode);
        if (line == NULL)
            return;
        if (*line == '\0' && !mode.is_interactive)
            continue;

        stepper_obey(stepper, line);
        if (stepper->has_quit)
            return;
        answer(stepper, pool, mode);
    }
}
