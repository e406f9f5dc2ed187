/* A function for each kind of fact about a run, and the table that names them. */
#include "course/placeholders/run_facts.h"

#include "course/placeholders/shape.h"
#include "hanoi/explain/amounts.h"
#include "hanoi/explain/explain.h"

static const Trace *trace_of(const Subject *subject)
{
    return subject->cursor->trace;
}

static const Function *function_of(const Subject *subject)
{
    return trace_of(subject)->root->frame->function;
}

/* ---- Figures ---- */

static Value total(const Subject *subject, int unit)
{
    return value_of_number(subject->pool, trace_of(subject)->root->total[unit]);
}

enum { DISKS, PEGS, DEPTH, DISTINCT };

static Value figure(const Subject *subject, int which)
{
    const Trace *trace = trace_of(subject);
    int number = 0;
    if (which == DISKS)
        number = trace_puzzle(trace)->disks;
    else if (which == PEGS)
        number = trace_puzzle(trace)->pegs;
    else if (which == DEPTH)
        number = trace->root->depth;
    else
        number = trace_distinct_calls(trace);
    return value_of_number(subject->pool, (Count)number);
}

/* Without pegs, the work that takes time is the calls. */
static Value duration(const Subject *subject, int each_second)
{
    const Trace *trace = trace_of(subject);
    Count work = trace->root->total[trace_has_pegs(trace) ? UNIT_MOVES : UNIT_CALLS];
    return value_of_text(phrase_duration(subject->pool, (double)work / each_second));
}

static Value peg_in_place(const Subject *subject, int peg)
{
    return peg < trace_puzzle(trace_of(subject))->pegs ? value_of_peg(subject, peg) : NO_VALUE;
}

/* ---- What kind of run it is ---- */

static Value is_in_language(const Subject *subject, int dialect)
{
    return value_of_truth(subject->run->code_language == (Dialect)dialect);
}

enum { LANGUAGE, SOLVER, IS_BUILT_IN, IS_USUAL };

static Value kind_of_run(const Subject *subject, int which)
{
    const Run *run = subject->run;
    if (which == LANGUAGE)
        return value_of_text(language_title(run->code_language));
    if (which == IS_BUILT_IN)
        return value_of_truth(run->code == NULL);
    if (which == IS_USUAL)
        return value_of_truth(trace_is_usual(trace_of(subject)));

    bool has_our_solver = run_has_pegs(run) && !run_has_own_solver(run);
    return has_our_solver ? value_of_text(run->solver->name) : NO_VALUE;
}

/* ---- Names in the code ---- */

static Value parameter_name(const Subject *subject, int role)
{
    const Function *function = function_of(subject);
    if (!function_has_role(function, (HanoiRole)role))
        return NO_VALUE;
    return value_of_text(function_role_name(function, (HanoiRole)role));
}

static Value is_last_peg(const Subject *subject, int role)
{
    return value_of_truth(function_role_at(function_of(subject), PEG_ROLES - 1) == (HanoiRole)role);
}

enum { FUNCTION, SIGNATURE, ORDER };

static Value heading(const Subject *subject, int which)
{
    TextPool *pool = subject->pool;
    const Function *function = function_of(subject);
    if (which == FUNCTION)
        return value_of_text(function->name);

    g_autoptr(GPtrArray) words = g_ptr_array_new();
    for (int i = 0; i < function->parameter_count; i++) {
        if (which == SIGNATURE)
            strings_add(words, function->parameters[i]);
        else if (function_parameter_role(function, i) <= HANOI_AUX)
            strings_add(words, SAY(pool, role_meaning(function_parameter_role(function, i))));
    }

    if (which == ORDER)
        return value_of_text(pool_join(pool, SAY(pool, MSG_BETWEEN_ROLES), words));
    return value_of_text(CONCAT(pool, function->name, "(", pool_join(pool, ", ", words), ")"));
}

/* ---- Lines of the code ---- */

static Value line_of_call(const Subject *subject, int earlier)
{
    const Node *root = trace_of(subject)->root;
    return value_of_line(subject->pool, node_event_line(root, STEP_CALL, earlier));
}

enum { HEADER, MOVE, END, BASE_TEST };

static Value line_of_part(const Subject *subject, int which)
{
    const Trace *trace = trace_of(subject);
    int line = 0;
    if (which == HEADER)
        line = function_of(subject)->line;
    else if (which == MOVE)
        line = node_event_line(trace->root, trace_has_pegs(trace) ? STEP_MOVE : STEP_PRINT, 0);
    else if (which == BASE_TEST)
        line = trace_base_test_line(trace);
    else if (!trace->root->is_cut)
        line = trace->root->return_line;
    return value_of_line(subject->pool, line);
}

enum { BASE_SIZE, BASE_MOVE, BASE_RETURN };

static Value base_case(const Subject *subject, int which)
{
    const Node *base = trace_first_base_case(trace_of(subject));
    if (base == NULL)
        return NO_VALUE;
    if (which == BASE_MOVE)
        return value_of_line(subject->pool, node_event_line(base, STEP_MOVE, 0));
    if (which == BASE_RETURN)
        return value_of_line(subject->pool, base->return_line);

    int disks = frame_roles(base->frame)->disks;
    return disks >= 0 ? value_of_number(subject->pool, (Count)disks) : NO_VALUE;
}

/* ---- Whole sentences ---- */

enum { EXPLANATION, OUTCOME };

static Value sentence(const Subject *subject, int which)
{
    Narrator narrator = subject_narrator(subject);
    if (which == OUTCOME)
        return value_of_text(explain_outcome(&narrator));

    Value explanation = value_of_text(explain_step(&narrator, cursor_step(subject->cursor)));
    explanation.is_of_call = true;
    return explanation;
}

enum { A_BILLION = 1000000000 };

const RunFact run_facts[] = {
    {"moves", total, UNIT_MOVES, .needs_pegs = true},
    {"calls", total, UNIT_CALLS, false},
    {"steps", total, UNIT_STEPS, false},
    {"disks", figure, DISKS, .needs_pegs = true},
    {"pegs", figure, PEGS, .needs_pegs = true},
    {"depth", figure, DEPTH, false},
    {"distinct", figure, DISTINCT, false},
    {"time", duration, 1, false},
    {"time_at_a_billion", duration, A_BILLION, false},
    {"peg1", peg_in_place, 0, .needs_pegs = true},
    {"peg2", peg_in_place, 1, .needs_pegs = true},
    {"peg3", peg_in_place, 2, .needs_pegs = true},
    {"peg4", peg_in_place, 3, .needs_pegs = true},
    {"peg5", peg_in_place, 4, .needs_pegs = true},

    {"c", is_in_language, DIALECT_C, false},
    {"cpp", is_in_language, DIALECT_CPP, false},
    {"java", is_in_language, DIALECT_JAVA, false},
    {"python", is_in_language, DIALECT_PYTHON, false},
    {"js", is_in_language, DIALECT_JAVASCRIPT, false},
    {"language", kind_of_run, LANGUAGE, false},
    {"solver", kind_of_run, SOLVER, false},
    {"built_in", kind_of_run, IS_BUILT_IN, false},
    {"usual", kind_of_run, IS_USUAL, false},
    {"base", base_case, BASE_SIZE, .needs_pegs = true},

    {"function", heading, FUNCTION, false},
    {"signature", heading, SIGNATURE, false},
    {"order", heading, ORDER, .needs_pegs = true},
    {"goal_is_last", is_last_peg, HANOI_TO, .needs_pegs = true},
    {"name.n", parameter_name, HANOI_DISKS, .needs_pegs = true},
    {"name.from", parameter_name, HANOI_FROM, .needs_pegs = true},
    {"name.to", parameter_name, HANOI_TO, .needs_pegs = true},
    {"name.aux", parameter_name, HANOI_AUX, .needs_pegs = true},

    {"line.header", line_of_part, HEADER, false},
    {"line.first", line_of_call, 0, false},
    {"line.second", line_of_call, 1, false},
    {"line.third", line_of_call, 2, false},
    {"line.move", line_of_part, MOVE, false},
    {"line.end", line_of_part, END, false},
    {"line.base", line_of_part, BASE_TEST, false},
    {"line.base_move", base_case, BASE_MOVE, .needs_pegs = true},
    {"line.base_return", base_case, BASE_RETURN, false},

    {"explanation", sentence, EXPLANATION, false},
    {"outcome", sentence, OUTCOME, false},
    {.name = NULL},
};
