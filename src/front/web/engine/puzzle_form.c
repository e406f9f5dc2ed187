/* A rule is named by the solver that is best under it, as on the command line. */
#include "front/web/engine/puzzle_form.h"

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

const OptionList puzzle_options = {about_puzzle, G_N_ELEMENTS(about_puzzle)};

static const char FORM[] = "puzzle";

static void add_rules(Html *html, const Solver *chosen)
{
    html_add(html, "<select id=\"puzzle-rule\" data-act=\"rule\" aria-label=\"%s\">",
             SAY(html->pool, MSG_WEB_RULE));
    for (size_t i = 0; i < G_N_ELEMENTS(rules); i++)
        html_option(html, rules[i].solver, SAY(html->pool, rules[i].label),
                    g_str_equal(rules[i].solver, chosen->name));
    html_add(html, "</select>");
}

void puzzle_form_show(Html *html, const RunOptions *options, const char *when_no_size)
{
    /* Other options, such as four pegs, may choose the solver. */
    Run run = {0};
    const Solver *solver = run_resolve_any_size(options, &run, NULL) ? run.solver : &classic_solver;
    add_rules(html, solver);

    if (solver != &shortest_solver)
        option_field(html, FORM, RUN_DISKS, MSG_WEB_FIELD_DISKS, options->value[RUN_DISKS],
                     when_no_size);
    option_fields_of_solver(html, FORM, solver, options);
}

void puzzle_form_show_goal(Html *html, const RunOptions *options, const char *when_none)
{
    if (!run_options_have_position(options))
        option_field(html, FORM, RUN_TO, MSG_WEB_FIELD_TO, options->value[RUN_TO], when_none);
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
    RunOptions options = options_of_form(puzzle_options, before, site);

    /* A position says where every disk is, and so how many there are. */
    if (run_options_have_position(&options))
        options.value[RUN_DISKS] = NULL;
    return options;
}
