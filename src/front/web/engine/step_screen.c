/* The stepper's own screen, on which the reader chooses the run. */
#include "examples/example.h"
#include "front/web/engine/puzzle_form.h"
#include "front/web/engine/screen.h"
#include "front/web/engine/stepper_part.h"
#include "listings/language.h"
#include "messages/error.h"

typedef struct {
    TextPool *pool;     /* owns the options */
    RunOptions options; /* with no language for the code, which is the site's to say */
    const char *code_language;
    bool is_first_run; /* the one that the page was made for, which an address need not name */
    Run run;           /* all zeros for the teacher's own program */
    Trace *trace;
    Stepper *stepper;
    char *address; /* as it was last shown; or NULL */
} StepScreen;

/* Those that an address may give. */
static const RunOption choices[] = {RUN_SOLVER, RUN_CALL, RUN_MEMO,   RUN_DISKS, RUN_PEGS,
                                    RUN_FROM,   RUN_TO,   RUN_FORBID, RUN_START, RUN_GOAL};
static const OptionList run_options = {choices, G_N_ELEMENTS(choices)};

static const char FORM[] = "run";

#define OWN_PROGRAM "own"

static void clear(void *state)
{
    StepScreen *screen = state;
    g_clear_pointer(&screen->stepper, stepper_free);
    g_clear_pointer(&screen->trace, trace_free);
    g_clear_pointer(&screen->pool, pool_free);
    g_clear_pointer(&screen->address, g_free);
}

static bool is_own_program(const StepScreen *screen, const Site *site)
{
    return screen->is_first_run && site->cargo->trace != NULL;
}

/* Until the reader chooses, the built-in code is in the language of the teacher's own. */
static const char *code_language_of(const Site *site)
{
    if (site->code_language == NULL && site->cargo->trace != NULL)
        return site->cargo->trace->language;
    return site->code_language;
}

/* No options at all stand for the first run. On failure, nothing changes. */
static bool load(StepScreen *screen, const Site *site, const RunOptions *options, HanoiError *error)
{
    StepScreen next = {.code_language = code_language_of(site)};
    next.is_first_run = options_equal(run_options, options, &(RunOptions){0});
    if (next.is_first_run)
        options = &site->cargo->first_run;

    bool is_same_run = screen->stepper != NULL && next.is_first_run == screen->is_first_run &&
                       options_equal(run_options, options, &screen->options);
    if (is_same_run && next.code_language == screen->code_language)
        return true;

    next.pool = pool_new(site_text_options(site));
    next.options = options_copy(run_options, next.pool, options);

    RunOptions in_language = next.options;
    in_language.value[RUN_CODE_LANG] = next.code_language;
    if (is_own_program(&next, site))
        next.trace = trace_share(site->cargo->trace);
    else if (run_resolve_any_size(&in_language, &next.run, error))
        next.trace = run_record(&next.run, error);
    if (next.trace == NULL) {
        clear(&next);
        return false;
    }

    StepperOptions setup = {.text_options = site_text_options(site), .has_keys = true};
    if (is_own_program(&next, site))
        setup.blame = site->cargo->blame;
    next.stepper = stepper_new(next.trace, setup);
    if (is_same_run)
        stepper_go_to(next.stepper, screen->stepper->cursor->done[UNIT_STEPS]);
    clear(screen);
    *screen = next;
    return true;
}

static bool open_run(void *state, Site *site, const Address *address, HanoiError *error)
{
    StepScreen *screen = state;

    /* The header's link returns to where the reader was. */
    bool names_nothing = address_part(address, 1) == NULL && address->names->len == 0;
    if (names_nothing && screen->address != NULL)
        address = address_parse(site->pool, screen->address);

    RunOptions options = options_of_address(run_options, address);
    if (!load(screen, site, &options, error)) {
        if (screen->stepper == NULL && !load(screen, site, &(RunOptions){0}, NULL))
            load(screen, site, &(RunOptions){.value[RUN_DISKS] = USUAL_DISKS}, NULL);
        return false;
    }
    return stepper_part_open(screen->stepper, site, address_part(address, 1), address, error) &&
           address_check(address, 2, NAMES(PUZZLE_NAMES, STEPPER_NAMES, "call", "memo"), error);
}

/* ---- Choosing a run ---- */

static const char *disks_now(const StepScreen *screen, TextPool *pool)
{
    if (!trace_has_pegs(screen->trace))
        return USUAL_DISKS;
    return pool_printf(pool, "%d", trace_puzzle(screen->trace)->disks);
}

/* A solver keeps the size and the pegs' names of the one before. */
static RunOptions options_for(const StepScreen *screen, TextPool *pool, const char *name)
{
    if (g_str_equal(name, OWN_PROGRAM))
        return (RunOptions){0};
    for (const Example *const *example = examples; *example != NULL; example++)
        if (g_str_equal((*example)->name, name))
            return (RunOptions){.value[RUN_CALL] = (*example)->usual_call};

    RunOptions changes = {.value = {[RUN_SOLVER] = name, [RUN_DISKS] = disks_now(screen, pool)}};
    return run_options_overlay(pool, screen->options, &changes);
}

static RunOptions options_in_form(const StepScreen *screen, const Site *site)
{
    RunOptions before = screen->options;
    before.value[RUN_MEMO] = NULL; /* a box that is not ticked is not sent */
    RunOptions options = options_of_form(run_options, &before, site);

    /* Without this one, some other run would be shown. An empty one is refused instead. */
    RunOption needed = screen->run.solver != NULL ? RUN_DISKS : RUN_CALL;
    if (options.value[needed] == NULL)
        options.value[needed] = "";
    return options;
}

static void choose(StepScreen *screen, Site *site, RunOptions options)
{
    HanoiError error = {.language = site->language};
    if (load(screen, site, &options, &error))
        site->reply.is_new = true;
    else
        site_warn(site, &error);
}

static void act(void *state, Site *site, const char *action, const char *value)
{
    StepScreen *screen = state;
    if (g_str_equal(action, "recursion")) {
        choose(screen, site, options_for(screen, site->pool, value));
    } else if (g_str_equal(action, "run")) {
        choose(screen, site, options_in_form(screen, site));
        if (site->reply.is_new && *value == '\0')
            site->reply.focus = "stepper";
    } else {
        stepper_part_act(screen->stepper, site, action, value);
    }

    if (screen->stepper->has_quit)
        site->reply.go_to = web_screens[0]->name;
    screen->stepper->has_quit = false;
}

static void press(void *state, Site *site, const char *key)
{
    StepScreen *screen = state;
    stepper_part_press(screen->stepper, site, key);
}

/* ---- Showing ---- */

/* NULL for a run of any other kind. */
static const Example *example_now(const StepScreen *screen, TextPool *pool)
{
    if (screen->run.call == NULL)
        return NULL;

    const Trace *trace = screen->trace;
    for (const Example *const *example = examples; *example != NULL; example++)
        if (g_str_equal(code_language_spell(pool, trace_language(trace), (*example)->name),
                        trace->root->frame->function->name))
            return *example;
    return NULL;
}

static void add_recursions(const StepScreen *screen, const Site *site, Html *html)
{
    TextPool *pool = site->pool;
    html_add(html, "<select id=\"recursion\" data-act=\"recursion\" aria-label=\"%s\">",
             SAY(pool, MSG_WEB_RECURSION));
    if (site->cargo->trace != NULL)
        html_option(html, OWN_PROGRAM, SAY(pool, MSG_WEB_OWN_PROGRAM),
                    is_own_program(screen, site));

    html_add(html, "<optgroup label=\"%s\">", SAY(pool, MSG_WEB_SOLVERS));
    for (const Solver *const *solver = solvers; *solver != NULL; solver++)
        html_option(html, (*solver)->name, (*solver)->name, *solver == screen->run.solver);

    html_add(html, "</optgroup><optgroup label=\"%s\">", SAY(pool, MSG_WEB_OTHER_RECURSIONS));
    const Example *chosen = example_now(screen, pool);
    for (const Example *const *example = examples; *example != NULL; example++)
        html_option(html, (*example)->name, (*example)->name, *example == chosen);
    html_add(html, "</optgroup></select>");
}

static void add_fields(const StepScreen *screen, Html *html)
{
    const Solver *solver = screen->run.solver;
    if (solver == NULL) {
        option_field(html, FORM, RUN_CALL, MSG_WEB_FIELD_CALL, screen->run.call, "");
        html_add(html,
                 "<label id=\"label-memo\"><input type=\"checkbox\" id=\"run-memo\" name=\"memo\" "
                 "value=\"true\" data-act=\"run\"%s> %s</label>",
                 screen->run.keeps_results ? " checked" : "", SAY(html->pool, MSG_WEB_FIELD_MEMO));
        return;
    }

    option_field(html, FORM, RUN_DISKS, MSG_WEB_FIELD_DISKS, disks_now(screen, html->pool), "");
    option_fields_of_solver(html, FORM, solver, &screen->options);
}

static void add_chooser(const StepScreen *screen, const Site *site, Html *html)
{
    TextPool *pool = site->pool;
    const char *title = site->cargo->title;
    html_add(html, "<form id=\"chooser\" data-act=\"run\">");
    html_element(html, "h1", title != NULL ? NULL : "unseen",
                 title != NULL ? title : SAY(pool, MSG_WEB_STEP));
    add_recursions(screen, site, html);

    if (!is_own_program(screen, site)) {
        add_fields(screen, html);
        html_add(html, "<button id=\"run-submit\">%s</button>", SAY(pool, MSG_WEB_APPLY));
    }

    const Example *example = example_now(screen, pool);
    if (example != NULL)
        html_element(html, "span", "note", SAY(pool, example->summary));
    else if (screen->run.solver != NULL)
        html_element(html, "span", "note", SAY(pool, screen->run.solver->summary));
    html_add(html, "</form>");
}

static void show(void *state, Site *site, Html *html, Address *address)
{
    StepScreen *screen = state;
    if (!screen->is_first_run)
        options_add_to_address(run_options, &screen->options, address);

    site->reply.title = SAY(site->pool, MSG_WEB_STEP);
    site->reply.page = address_text(address);
    site->reply.code_language = code_language_name(trace_language(screen->trace));
    add_chooser(screen, site, html);
    stepper_part_show(screen->stepper, site, html, address);

    g_free(screen->address);
    screen->address = g_strdup(address_text(address));
}

const WebScreen step_screen = {
    .name = "step",
    .label = MSG_WEB_STEP,
    .state_size = sizeof(StepScreen),
    .clear = clear,
    .open = open_run,
    .act = act,
    .press = press,
    .show = show,
};
