/* Puts the stepper's state into words. */
#include "control/stepper/view.h"

#include "control/keys.h"
#include "course/questions/predict.h"
#include "explain/cited_lines.h"
#include "hanoi/explain/correction.h"
#include "hanoi/explain/explain.h"

/* A run shows where a program goes wrong, which is seldom the line that is to blame. */
static const char *advice_to_check(const Stepper *stepper, TextPool *pool)
{
    const StepperOptions *options = &stepper->options;
    if (!cursor_at_end(stepper->cursor))
        return "";

    const char *cause = SAY(pool, mistake_message(options->blame.mistake));
    if (options->blame.line > 0)
        return pool_then(pool, cause,
                         SAY(pool, MSG_LOOK_AT_LINE, NUMBER("line", options->blame.line)));

    if (options->check_command == NULL || trace_outcome(stepper->narrator.trace) == HANOI_SOLVED)
        return cause;
    return SAY(pool, MSG_ADVICE_TO_CHECK, TYPED("command", options->check_command));
}

static const char *sentence_of(const Stepper *stepper, const Narrator *narrator)
{
    const Cursor *cursor = stepper->cursor;
    bool has_pegs = trace_has_pegs(narrator->trace);
    if (stepper->is_asking && has_pegs)
        return ask_for_arguments(narrator, stepper_hidden_step(stepper).event);
    if (stepper->is_asking)
        return ask_to_predict(narrator->pool, stepper_hidden_step(stepper));

    /* The feedback has told the result, and the rest would give away the next call. */
    if (stepper->reply.mark != MARK_UNREAD && cursor_step(cursor).kind == STEP_RETURN)
        return "";
    if (stepper->selected < cursor->depth)
        return explain_waiting(narrator, &cursor->levels[stepper->selected]);

    const char *why = explain_step(narrator, cursor_step(cursor));
    if (!has_pegs)
        return cursor_at_end(cursor) ? pool_then(narrator->pool, why, explain_fault(narrator))
                                     : why;
    return pool_then(narrator->pool, why, advice_to_check(stepper, narrator->pool));
}

/* ---- Reports ---- */

static const char *frame_sentence(const Moment *moment, int depth)
{
    Message message = MSG_REPORT_RUNNING;
    if (trace_has_tasks(moment_trace(moment)))
        message = MSG_REPORT_TASK;
    else if (depth < moment->cursor->depth)
        message = MSG_REPORT_WAITING;

    const Level *level = &moment->cursor->levels[depth];
    return SAY(moment_pool(moment), message, NUMBER("depth", depth), COUNT("number", level->call),
               TEXT("call", phrase_call(&moment->narrator, level_frame(level), CALL_NAMED)),
               cite_line(moment_pool(moment), "line", level_line(level)));
}

static void report_stack(const StepperView *view)
{
    const Moment *moment = &view->moment;
    TextPool *pool = moment_pool(moment);
    if (moment->cursor->depth == 0)
        lines_add(view->report, SAY(pool, MSG_STACK_EMPTY));
    for (int depth = 1; depth <= moment->cursor->depth; depth++)
        lines_add(view->report, frame_sentence(moment, depth));

    if (view->is_asking)
        return;
    for (int i = 0; cursor_waiting_task(moment->cursor, i) != NULL; i++) {
        const Frame *task = cursor_waiting_task(moment->cursor, i);
        const char *call = phrase_call(&moment->narrator, task, CALL_NAMED);
        lines_add(view->report, SAY(pool, MSG_REPORT_WAITING_TASK, TEXT("call", call)));
    }
}

static void report_pegs(const StepperView *view)
{
    const Moment *moment = &view->moment;
    const Narrator *narrator = &moment->narrator;
    for (HanoiPeg peg = 0; peg < moment_puzzle(moment)->pegs; peg++) {
        const char *name = phrase_peg(narrator, peg);
        const char *role = moment_role_name(moment, peg);
        if (*role != '\0')
            name = SAY(narrator->pool, MSG_PEG_IN_ROLE, TEXT("peg", name), TEXT("role", role));
        lines_add(view->report, phrase_peg_holds(narrator, name, moment_board(moment)->on[peg]));
    }
}

static void report_code(const StepperView *view)
{
    const Moment *moment = &view->moment;
    const Trace *trace = moment_trace(moment);
    for (int line = trace->first_line; line <= trace->last_line; line++)
        lines_add(view->report,
                  pool_printf(moment_pool(moment), "%2d  %s", line, trace->listing[line - 1]));

    if (moment->selected > 0)
        lines_add(view->report, frame_sentence(moment, moment->selected));
}

static void report_moment(const StepperView *view)
{
    const Moment *moment = &view->moment;
    if (view->reply.showing == SHOW_MOMENT)
        lines_add(view->report,
                  SAY(moment_pool(moment), MSG_SENTENCE, TEXT("text", moment_heading(moment))));
    if (moment->selected > 0 && !view->is_asking)
        lines_add(view->report, frame_sentence(moment, moment->selected));
    if (*view->sentence != '\0')
        lines_add(view->report, view->sentence);
}

/* "step [K]". */
static const char *usage_of(TextPool *pool, const StepperCommand *command)
{
    if (command->argument == NULL)
        return command->name;
    return CONCAT(pool, command->name, " ", command->argument);
}

static bool applies_to(const StepperCommand *command, const Trace *trace)
{
    return !command->needs_pegs || trace_has_pegs(trace);
}

static void report_help_for_keys(const Trace *trace, Lines *report)
{
    enum { NAME_COLUMN = 6, HELP_COLUMN = 23 };
    TextPool *pool = report->pool;
    lines_add(report, SAY(pool, MSG_HELP_SCREEN_TITLE));

    for (const StepperCommand *command = stepper_commands; command->name != NULL; command++) {
        if (!applies_to(command, trace))
            continue;
        StyledText *line = lines_add(report, key_label(pool, command->key));
        styled_add_at(line, NAME_COLUMN, usage_of(pool, command));
        styled_add_at(line, HELP_COLUMN, SAY(pool, command->help));
    }

    lines_add(report, SAY(pool, MSG_HELP_SCREEN_FOOT));
    lines_add(report, SAY(pool, MSG_HELP_SCREEN_MARKS, TEXT("here", pool_sign(pool, SIGN_HERE)),
                          TEXT("waiting", pool_sign(pool, SIGN_WAITING))));
}

static void report_help_for_lines(const Narrator *narrator, Lines *report)
{
    TextPool *pool = report->pool;
    for (const StepperCommand *command = stepper_commands; command->name != NULL; command++) {
        if (command->needs_keys || !applies_to(command, narrator->trace))
            continue;
        Message message = command->short_name != NULL ? MSG_HELP_WITH_SHORT_NAME : MSG_HELP_LINE;
        lines_add(report, SAY(pool, message, TEXT("typed", usage_of(pool, command)),
                              TEXT("short", command->short_name), PHRASE("does", command->help)));
    }

    lines_add(report, SAY(pool, MSG_PROMPT_GOTO));
    lines_add(report, breakpoint_help(narrator));
}

static void write_report(const Stepper *stepper, const StepperView *view)
{
    switch (view->reply.showing) {
    case SHOW_NOTHING:
        break;
    case SHOW_MOMENT:
    case SHOW_FRAME:
        report_moment(view);
        break;
    case SHOW_STACK:
        report_stack(view);
        break;
    case SHOW_PEGS:
        report_pegs(view);
        break;
    case SHOW_CODE:
        report_code(view);
        break;
    case SHOW_WHY:
        lines_add(view->report, view->sentence);
        break;
    case SHOW_HELP:
        if (stepper->options.has_keys)
            report_help_for_keys(stepper->narrator.trace, view->report);
        else
            report_help_for_lines(&view->moment.narrator, view->report);
        break;
    }
}

static void add_quotes(Lines *report, const Trace *trace, const char *text)
{
    lines_add_wrapped(report, quote_cited_lines(report->pool, trace, text), 0, INT_MAX);
}

/* In line mode no code is on view. The notice is printed just above the report. */
static void write_report_with_quotes(const Stepper *stepper, const StepperView *view)
{
    TextPool *pool = view->report->pool;
    add_quotes(view->report, stepper->narrator.trace, view->reply.notice);
    write_report(stepper, view);

    StyledText *whole = styled_new(pool, "");
    for (int i = 0; i < lines_count(view->report); i++)
        styled_append(whole, lines_at(view->report, i));
    add_quotes(view->report, stepper->narrator.trace, styled_string(whole));
}

static int line_of_step(Step step)
{
    return step.kind == STEP_RETURN ? step.event->callee->return_line : step.event->line;
}

StepperView stepper_view(const Stepper *stepper, TextPool *pool)
{
    StepperView view = {.moment = moment_at(pool, stepper->cursor),
                        .reply = stepper->reply,
                        .report = lines_new(pool),
                        .is_asking = stepper->is_asking,
                        .is_playing = stepper->is_playing,
                        .speed = stepper->speed,
                        .asked = stepper->asked,
                        .right = stepper->right};

    view.moment.selected = stepper->selected;
    if (stepper->is_asking)
        view.moment.next_line = line_of_step(stepper_hidden_step(stepper));

    view.reply.notice = pool_copy(pool, stepper->narrator.pool, stepper->reply.notice);
    view.sentence = sentence_of(stepper, &view.moment.narrator);
    if (stepper->options.has_keys || view.reply.showing == SHOW_CODE)
        write_report(stepper, &view);
    else
        write_report_with_quotes(stepper, &view);
    return view;
}

const char *stepper_prompt(const Stepper *stepper, TextPool *pool, const StepperCommand *command)
{
    if (command == NULL)
        return SAY(pool, MSG_PROMPT_COMMAND);
    if (command->prompt == MSG_PROMPT_GOTO)
        return SAY(pool, MSG_PROMPT_GOTO);

    /* The other two are about breakpoints. */
    Narrator narrator = {.pool = pool, .trace = stepper->narrator.trace};
    const char *help = SAY(pool, command->prompt);
    if (command->prompt == MSG_BREAK_HELP)
        help = breakpoint_help(&narrator);
    return pool_then(pool, help, breakpoints_sentences(&narrator, stepper->breakpoints));
}
