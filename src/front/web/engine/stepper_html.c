/* The panes above, and under them the desk: what is said, and the controls. See stepper.css. */
#include "front/web/engine/stepper_html.h"

#include "control/keys.h"
#include "front/web/engine/html_panes.h"
#include "front/web/engine/kept_predictions.h"

bool stepper_html_offers(const Stepper *stepper, const StepperCommand *command)
{
    if (g_str_equal(command->name, "quit"))
        return false;
    return !command->needs_pegs || trace_has_pegs(stepper->narrator.trace);
}

Count slider_notches(const Trace *trace)
{
    const Count most = 1000;
    return MIN(trace->root->total[UNIT_STEPS], most);
}

static const StepperCommand *command_named(const char *name)
{
    const StepperCommand *command = stepper_commands;
    while (!g_str_equal(command->name, name))
        command++;
    return command;
}

/* Its hint is the command's help and key. */
static Button button_for(TextPool *pool, const char *name, const char *label)
{
    const StepperCommand *command = command_named(name);
    const char *hint = SAY(pool, MSG_WEB_DOES_WITH_KEY, PHRASE("does", command->help),
                           TEXT("key", key_label(pool, command->key)));
    return (Button){label, "command", name, .hint = hint, .repeats = true};
}

static void add_button(Html *html, const char *name, Message label, const char *class)
{
    Button button = button_for(html->pool, name, SAY(html->pool, label));
    button.class = class;
    html_button(html, button);
}

static void add_sign(Html *html, const char *name, const char *sign, const char *class)
{
    Button button = button_for(html->pool, name, sign);
    button.class = class;
    button.is_sign = true;
    html_button(html, button);
}

/* A form of one field, which is left open for any further buttons. */
static void open_form(Html *html, const char *id, const char *label, const char *example,
                      Message submit)
{
    html_add(html,
             "<form id=\"%s-form\" data-act=\"command-in\" data-value=\"%s\"><input id=\"%s\" "
             "name=\"%s\" aria-label=\"%s\" placeholder=\"%s\" autocomplete=\"off\" "
             "autocapitalize=\"off\" spellcheck=\"false\"><button id=\"%s-submit\">%s</button>",
             id, id, id, id, label, example, id, SAY(html->pool, submit));
}

/* ---- Above ---- */

static void add_breakpoints(const Stepper *stepper, const Narrator *narrator, Html *html)
{
    TextPool *pool = html->pool;
    html_add(html, "<div id=\"breakpoints\" class=\"buttons\">");
    for (guint i = 0; i < stepper->breakpoints->len; i++) {
        const Breakpoint *breakpoint = &g_array_index(stepper->breakpoints, Breakpoint, i);
        const char *label = pool_printf(pool, "%d: %s ✕", breakpoint->number,
                                        breakpoint_text(narrator, breakpoint));
        const char *hint =
            SAY(pool, MSG_WEB_DELETE_BREAKPOINT, NUMBER("number", breakpoint->number),
                TEXT("condition", breakpoint_text(narrator, breakpoint)));
        html_button(html,
                    (Button){label, "command", pool_printf(pool, "delete %d", breakpoint->number),
                             .hint = hint, .is_sign = true});
    }
    html_add(html, "</div>");
}

static void add_tools(const Stepper *stepper, const Moment *moment, Html *html)
{
    TextPool *pool = html->pool;
    html_add(html, "<section id=\"tools\" class=\"pane\"><h2>%s</h2>", SAY(pool, MSG_WEB_TOOLS));
    add_breakpoints(stepper, &moment->narrator, html);

    open_form(html, "condition", SAY(pool, MSG_WEB_CONDITION),
              moment_has_pegs(moment) ? "disk=2" : "depth=2", MSG_HINT_BREAK);
    add_button(html, "continue", MSG_WEB_CONTINUE, NULL);
    html_add(html, "</form>");

    open_form(html, "line", SAY(pool, MSG_WEB_LINE), moment_has_pegs(moment) ? "move:4" : "call:4",
              MSG_HINT_GOTO);
    add_button(html, "help", MSG_WEB_KEYS, NULL);
    html_add(html, "</form></section>");
}

/* What stepper.css leaves for the picture in one pane. It shrinks one that is a little too large.
 */
static Size room_in_pane(const Site *site, const Pane *pane, bool has_pegs)
{
    const Size frame = {26, 38};
    const double gap = 8;
    const double for_title_and_desk = 184;
    if (site_is_narrow(site))
        return (Size){site->room.width - frame.width, pane == &pegs_pane ? 130 : 230};

    double width = (site->room.width - 2 * gap) / 3;
    double height = (site->room.height - for_title_and_desk - gap) / 2;
    if (!has_pegs)
        width = 2 * width + gap;
    return (Size){width - frame.width, MAX(140, height - frame.height)};
}

static void add_panes(const Stepper *stepper, const Site *site, Html *html, const Moment *moment)
{
    static const Pane *const panes[] = {&pegs_pane, &code_pane, &swap_pane, &stack_pane,
                                        &calls_pane};
    bool has_pegs = moment_has_pegs(moment);
    html_add(html, "<div id=\"panes\" class=\"%s\" data-picks=\"pick\">",
             has_pegs ? "with-pegs" : "without-pegs");

    for (size_t i = 0; i < G_N_ELEMENTS(panes); i++) {
        bool is_code = panes[i] == &code_pane;
        if (!pane_suits(panes[i], moment_trace(moment)))
            continue;

        if (is_code)
            html_add(html, "<div id=\"code-and-tools\">");
        Panel panel = {panes[i], *moment, NULL};
        Size room = room_in_pane(site, panes[i], has_pegs);
        if (site_is_narrow(site))
            html_panel(html, panes[i]->name, &panel, room);
        else
            html_panel_filling(html, panes[i]->name, &panel, room);
        if (is_code) {
            add_tools(stepper, moment, html);
            html_add(html, "</div>");
        }
    }
    html_add(html, "</div>");
}

/* Each command is a button too, for those who have no keys. */
static void add_help(const Stepper *stepper, const Moment *moment, Html *html)
{
    TextPool *pool = html->pool;
    html_add(html, "<ul id=\"commands\">");
    for (const StepperCommand *command = stepper_commands; command->name != NULL; command++) {
        if (!stepper_html_offers(stepper, command))
            continue;

        html_add(html, "<li><kbd class=\"key\">%s</kbd>", key_label(pool, command->key));
        if (command->prompt != MSG_NONE)
            html_add(html, "<code>%s %s</code>", command->name, command->argument);
        else
            html_button(html, (Button){command->name, "command", command->name,
                                       .id = CONCAT(pool, "help-", command->name)});
        html_add(html, "<span>%s</span></li>", SAY(pool, command->help));
    }
    html_add(html, "</ul>");

    html_element(html, "p", NULL, SAY(pool, MSG_HELP_SCREEN_FOOT));
    html_element(html, "p", NULL, SAY(pool, MSG_PROMPT_GOTO));
    html_element(html, "p", NULL, breakpoint_help(&moment->narrator));
    html_element(html, "p", NULL,
                 SAY(pool, MSG_HELP_SCREEN_MARKS, TEXT("here", pool_sign(pool, SIGN_HERE)),
                     TEXT("waiting", pool_sign(pool, SIGN_WAITING))));
}

static void add_report(const Stepper *stepper, const StepperView *view, Html *html,
                       const StepperCommand *command)
{
    TextPool *pool = html->pool;
    html_add(html,
             "<section id=\"report\" class=\"card scrolls\" tabindex=\"0\" aria-label=\"%s\">",
             SAY(pool, command->help));
    html_button(html, (Button){SAY(pool, MSG_WEB_CLOSE), "dismiss", .id = "close-report"});

    if (command->shows == SHOW_HELP) {
        add_help(stepper, &view->moment, html);
    } else if (command->shows == SHOW_CODE) {
        html_panel(html, "code", &(Panel){&code_pane, view->moment, NULL}, (Size){0, 0});
    } else {
        for (int i = 0; i < lines_count(view->report); i++)
            html_element(html, "p", NULL, styled_string(lines_at(view->report, i)));
    }
    html_add(html, "</section>");
}

/* ---- The desk ---- */

static void add_words(const StepperView *view, Html *html)
{
    const char *class = "strong";
    if (view->reply.mark == MARK_RIGHT)
        class = "strong good";
    else if (view->reply.is_error || view->reply.mark == MARK_WRONG)
        class = "bad";

    html_add(html, "<p id=\"words\" aria-live=\"%s\" aria-atomic=\"true\">",
             view->is_playing ? "off" : "polite");
    html_element(html, "span", class, view->reply.notice);
    html_add(html, " <span id=\"sentence\">");
    if (view->reply.mark != MARK_WRONG) /* or else the correction has said why */
        html_text(html, view->sentence);
    html_add(html, "</span></p>");
}

static void add_answer_form(const Stepper *stepper, const Site *site, Html *html)
{
    TextPool *pool = html->pool;
    const char *draft = site_stored(site, prediction_draft_key(stepper, site));
    html_add(html,
             "<form id=\"answer-form\" data-act=\"command-in\" data-value=\"answer\"><input "
             "id=\"answer\" name=\"answer\" value=\"%s\" data-act=\"draft\" aria-label=\"%s\" "
             "autocomplete=\"off\" autocapitalize=\"off\" spellcheck=\"false\">"
             "<button id=\"answer-submit\">%s</button>",
             draft != NULL ? draft : "", SAY(pool, MSG_PROMPT_ANSWER),
             SAY(pool, MSG_WEB_CHECK_PREDICTION));

    html_button(html, (Button){SAY(pool, MSG_WEB_SKIP_PREDICTION), "dismiss", .id = "skip",
                               .class = "quiet"});
    if (g_hash_table_size(stepper->answered) > 0)
        html_button(html,
                    (Button){SAY(pool, MSG_WEB_RESET_SCORE), "reset-score", .class = "quiet"});
    html_add(html, "</form>");
}

static void add_slider(const Moment *moment, Html *html)
{
    const Trace *trace = moment_trace(moment);
    double share =
        (double)moment->cursor->done[UNIT_STEPS] / (double)trace->root->total[UNIT_STEPS];
    int notches = (int)slider_notches(trace);
    const char *heading = moment_heading(moment);

    html_add(html,
             "<div id=\"progress\"><input type=\"range\" id=\"slider\" name=\"slider\" "
             "data-act=\"slide\" min=\"0\" max=\"%d\" value=\"%d\" aria-label=\"%s\" "
             "aria-valuetext=\"%s\"><span id=\"heading\" class=\"note\">%s</span></div>",
             notches, (int)(share * notches + 0.5), SAY(html->pool, MSG_WEB_POSITION), heading,
             heading);
}

static void add_controls(const StepperView *view, Html *html)
{
    html_add(html, "<div id=\"controls\" role=\"group\" aria-label=\"%s\">",
             SAY(html->pool, MSG_WEB_CONTROLS));
    add_button(html, "start", MSG_WEB_START, NULL);
    add_button(html, "back", MSG_HINT_BACK, NULL);
    add_button(html, "step", MSG_HINT_STEP, "chief");
    add_button(html, "next", MSG_HINT_NEXT, NULL);
    add_button(html, "finish", MSG_HINT_FINISH, "lesser");
    if (moment_has_pegs(&view->moment))
        add_button(html, "move", MSG_HINT_MOVE, "lesser");
    add_button(html, "end", MSG_WEB_END, NULL);
    add_sign(html, "up", "↑", "apart");
    add_sign(html, "down", "↓", NULL);

    add_sign(html, "slower", "−", "apart lesser");
    add_button(html, "play", view->is_playing ? MSG_WEB_PAUSE : MSG_HINT_PLAY, NULL);
    add_sign(html, "faster", "+", "lesser");

    Button predict = button_for(html->pool, "predict", SAY(html->pool, MSG_HINT_PREDICT));
    predict.class = "apart";
    predict.repeats = false;
    html_button(html, predict);
    if (view->asked > 0)
        html_add(
            html, "<span id=\"score\" class=\"note lesser\">%s</span>",
            SAY(html->pool, MSG_SCORE, NUMBER("right", view->right), NUMBER("asked", view->asked)));
    html_add(html, "</div>");
}

void stepper_html(const Stepper *stepper, const Site *site, Html *html,
                  const StepperCommand *report)
{
    StepperView view = stepper_view(stepper, html->pool);
    html_add(html, "<div id=\"stepper\" class=\"%s\" tabindex=\"-1\">",
             site_is_narrow(site) ? "narrow" : "wide");
    if (report != NULL)
        add_report(stepper, &view, html, report);
    else
        add_panes(stepper, site, html, &view.moment);

    html_add(html, "<div id=\"desk\" class=\"card\"><div id=\"saying\">");
    add_words(&view, html);
    if (view.is_asking)
        add_answer_form(stepper, site, html);
    html_add(html, "</div>");

    add_slider(&view.moment, html);
    add_controls(&view, html);
    html_add(html, "</div></div>");
}
