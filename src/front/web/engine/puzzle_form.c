/* A rule is named by the solver that is best under it, as on the command line. */
#include "front/web/engine/puzzle_form.h"

#include "base/text.h"
#include "messages/error.h"

static const RunOption about_puzzle[] = {RUN_SOLVER, RUN_DISKS,  RUN_PEGS,  RUN_FROM,
                                         RUN_TO,     RUN_FORBID, RUN_START, RUN_GOAL};

static const struct {
    const char *solver;
    Message label;
} rules[] = {
    {"classic", MSG_WEB_RULE_USUAL},           {"adjacent", MSG_WEB_RULE_ADJACENT},
    {"cyclic", MSG_WEB_RULE_CYCLIC},           {"alternating", MSG_WEB_RULE_ALTERNATING},
    {"frame-stewart", MSG_WEB_RULE_MORE_PEGS}, {"restricted", MSG_WEB_RULE_RESTRICTED},
    {"shortest", MSG_WEB_RULE_POSITIONS},
};

RunOptions puzzle_options_copy(TextPool *pool, const RunOptions *options)
{
    RunOptions copy = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(about_puzzle); i++) {
        const char *value = options->value[about_puzzle[i]];
        if (value != NULL)
            copy.value[about_puzzle[i]] = pool_printf(pool, "%s", value);
    }
    return copy;
}

bool puzzle_options_equal(const RunOptions *a, const RunOptions *b)
{
    for (size_t i = 0; i < G_N_ELEMENTS(about_puzzle); i++)
        if (g_strcmp0(a->value[about_puzzle[i]], b->value[about_puzzle[i]]) != 0)
            return false;
    return true;
}

/* ---- Addresses ---- */

RunOptions puzzle_options_of_address(const Address *address)
{
    RunOptions options = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(about_puzzle); i++)
        options.value[about_puzzle[i]] = address_value(address, run_option_name(about_puzzle[i]));
    return options;
}

void puzzle_options_add_to_address(const RunOptions *options, Address *address)
{
    for (size_t i = 0; i < G_N_ELEMENTS(about_puzzle); i++)
        address_add_value(address, run_option_name(about_puzzle[i]),
                          options->value[about_puzzle[i]]);
}

/* ---- The form ---- */

static void add_field(Html *html, const RunOptions *options, RunOption option, Message label,
                      const char *example)
{
    const char *name = run_option_name(option);
    const char *text = options->value[option];
    html_add(html,
             "<label id=\"puzzle-label-%s\">%s <input id=\"puzzle-%s\" name=\"%s\" value=\"%s\" "
             "placeholder=\"%s\" inputmode=\"%s\" autocomplete=\"off\" autocapitalize=\"off\" "
             "spellcheck=\"false\"></label>",
             name, SAY(html->pool, label), name, name, text != NULL ? text : "", example,
             option == RUN_DISKS ? "numeric" : "text");
}

static void add_rules(Html *html, const Solver *chosen)
{
    html_add(html, "<select id=\"puzzle-rule\" data-act=\"rule\" aria-label=\"%s\">",
             SAY(html->pool, MSG_WEB_RULE));
    for (size_t i = 0; i < G_N_ELEMENTS(rules); i++)
        html_add(html, "<option value=\"%s\"%s>%s</option>", rules[i].solver,
                 g_str_equal(rules[i].solver, chosen->name) ? " selected" : "",
                 SAY(html->pool, rules[i].label));
    html_add(html, "</select>");
}

void puzzle_form_show(Html *html, const RunOptions *options, const char *when_no_size)
{
    /* Other options, such as four pegs, may choose the solver. */
    Run run = {0};
    const Solver *solver = run_resolve_any_size(options, &run, NULL) ? run.solver : &classic_solver;
    add_rules(html, solver);

    if (solver == &shortest_solver) {
        add_field(html, options, RUN_START, MSG_WEB_FIELD_START, "A:3 B:2,1");
        add_field(html, options, RUN_GOAL, MSG_WEB_FIELD_GOAL, "C:3,2,1");
    } else {
        add_field(html, options, RUN_DISKS, MSG_WEB_FIELD_DISKS, when_no_size);
    }

    if (solver == &frame_stewart_solver)
        add_field(html, options, RUN_PEGS, MSG_WEB_FIELD_PEGS, "A,B,C,D");
    if (solver == &restricted_solver)
        add_field(html, options, RUN_FORBID, MSG_WEB_FIELD_FORBID, "A>C");
}

void puzzle_form_show_goal(Html *html, const RunOptions *options, const char *when_none)
{
    if (!run_options_have_position(options))
        add_field(html, options, RUN_TO, MSG_WEB_FIELD_TO, when_none);
}

/* A rule that needs more said starts with an example of that. */
RunOptions puzzle_form_with_rule(const RunOptions *before, const char *rule)
{
    RunOptions options = {.value = {[RUN_SOLVER] = rule, [RUN_DISKS] = before->value[RUN_DISKS]}};
    if (g_str_equal(rule, classic_solver.name))
        options.value[RUN_SOLVER] = NULL;
    if (g_str_equal(rule, restricted_solver.name))
        options.value[RUN_FORBID] = "A>C";
    if (g_str_equal(rule, shortest_solver.name)) {
        options.value[RUN_DISKS] = NULL;
        options.value[RUN_START] = "A:3 B:2,1";
    }
    return options;
}

RunOptions puzzle_form_read(const RunOptions *before, const Site *site)
{
    RunOptions options = *before;
    for (size_t i = 0; i < G_N_ELEMENTS(about_puzzle); i++) {
        const char *typed = site_field(site, run_option_name(about_puzzle[i]));
        if (typed == NULL)
            continue;

        typed = pool_keep(site->pool, g_strstrip(text_narrow(typed)));
        options.value[about_puzzle[i]] = *typed != '\0' ? typed : NULL;
    }

    /* A position says where every disk is, and so how many there are. */
    if (run_options_have_position(&options))
        options.value[RUN_DISKS] = NULL;
    if (options.value[RUN_START] != NULL)
        options.value[RUN_FROM] = NULL;
    if (options.value[RUN_GOAL] != NULL)
        options.value[RUN_TO] = NULL;
    return options;
}
