/* Makes a program runnable: it adds a caller to a bare function, and shrinks too large a tower. */
#include "hanoi/check/running/harness.h"

#include "hanoi/check/running/tester.h"
#include "lang/run/code_only.h"
#include "lang/run/regex.h"

enum { STAND_IN_SIZE = 5 };

static TestSetup setup_for(const Sources *sources, const Reading *reading)
{
    TestSetup setup = {0};
    setup.uses_clock = regex_is_in_sources("(?i)time|clock|date|performance", sources);
    if (reading->program != NULL)
        setup.own_size = program_outline(reading->program)->own_size;

    if (verdict_passes(reading->row.kind))
        setup.right_run = &reading->simulation.run;
    if (verdict_fails(reading->row.kind))
        setup.suspect_size = reading->row.disks;
    return setup;
}

/* ---- A bare function ---- */

static CallerOrder order_caller(const Requirement *requirement, const Reading *reading)
{
    CallerOrder order = {0};
    requirement_peg_names(requirement, order.pegs);
    if (reading->program == NULL)
        return order;

    const Outline *outline = program_outline(reading->program);
    order.solver = outline->function;
    order.moves_in_lists = outline->moves_in_lists;
    order.returns_moves = outline->returns_moves;

    /* A solver with numbered pegs may work out its spare, which only its own numbers allow. */
    if (g_ascii_isdigit(*outline->names[0])) {
        order.pegs[HANOI_FROM] = outline->names[outline->from];
        order.pegs[HANOI_TO] = outline->names[outline->to];
        order.pegs[HANOI_AUX] = outline->names[third_peg(outline->from, outline->to)];
    }
    return order;
}

/* A bare function may count on a caller that we cannot imitate, such as one that fills its pegs. */
static bool may_be_due_to_caller(const TestResult *result, const Caller *caller,
                                 const Program *program)
{
    if (!test_shows_fault(result))
        return false;
    if (result->outcome != TEST_BAD_END)
        return !caller->knows_roles && program != NULL;

    const End *end = &result->end;
    bool is_in_our_lines = end->line == caller->line || end->line <= caller->lines_before;

    /* It may want lists for pegs, where we gave it names. */
    bool lacks_a_method = regex_is_in("^(?:Type|Attribute)Error", end->message);
    if (end->is_about_a_name && lacks_a_method && !end->is_misspelt && !caller->passes_lists)
        return true;

    if (end->kind == ENDED_UNBUILT || end->is_about_a_name) {
        bool lacks_a_function = program != NULL && program_outline(program)->calls_outside;
        bool may_lack_a_global = program != NULL && end->is_about_a_name && !end->is_misspelt;
        return is_in_our_lines || lacks_a_function || may_lack_a_global;
    }
    if (end->kind == ENDED_CRASHED)
        return is_in_our_lines || !caller->passes_lists;
    return end->kind == ENDED_WANTING_INPUT;
}

static Test test_with_caller(TextPool *pool, const Requirement *requirement, const Sources *sources,
                             const Reading *reading, const Caller *caller)
{
    g_autoptr(Sources) whole = sources_with_text(sources, 0, caller->text);
    TestSetup setup = setup_for(whole, reading);
    setup.has_caller = true;
    setup.passes_lists = caller->passes_lists;

    Test test = {.is_bare = true};
    test.result = build_and_test(pool, requirement, whole, &setup);
    test.doubts_caller = may_be_due_to_caller(&test.result, caller, reading->program);
    if (caller->function != NULL)
        test.called = pool_printf(pool, "%s", caller->function);

    End *end = &test.result.end;
    if (end->file == 0)
        end->line = MAX(0, end->line - caller->lines_before);
    return test;
}

/* ---- A whole program ---- */

static Test test_whole_program(TextPool *pool, const Requirement *requirement,
                               const Sources *sources, const Reading *reading)
{
    TestSetup setup = setup_for(sources, reading);
    if (setup.own_size <= MOST_DISKS_RUN)
        return (Test){.result = build_and_test(pool, requirement, sources, &setup)};

    Test test = {.too_large_size = setup.own_size};
    setup.own_size = STAND_IN_SIZE;
    setup.was_resized = true;

    g_autofree char *text = program_resize(reading->program, STAND_IN_SIZE);
    g_autoptr(Sources) resized = sources_with_text(sources, reading->file, text);
    test.result = build_and_test(pool, requirement, resized, &setup);
    return test;
}

/* A script that asks a question outside its functions is meant as a whole program. */
static bool asks_at_top_level(const Sources *sources)
{
    static const char question[] = "^(?!.*(?:\\b(?:def|lambda|function)\\b|=>))\\w.*"
                                   "\\b(?:input|raw_input|prompt|readline|readFileSync)\\s*\\(";
    if (!language_is_script(sources->language))
        return false;

    g_autofree char *code = code_only(sources->language, sources_file(sources, 0)->text);
    return regex_is_in(question, code);
}

Test test_program(TextPool *pool, const Requirement *requirement, const Sources *sources,
                  const Reading *reading)
{
    if (asks_at_top_level(sources))
        return test_whole_program(pool, requirement, sources, reading);

    CallerOrder order = order_caller(requirement, reading);
    g_auto(Caller) caller = {0};
    bool is_bare = caller_add(sources_file(sources, 0)->text, sources->language, &order, &caller);

    if (is_bare)
        return test_with_caller(pool, requirement, sources, reading, &caller);
    return test_whole_program(pool, requirement, sources, reading);
}
