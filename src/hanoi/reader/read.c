/* Reading a program, step by step. */
#include <assert.h>

#include "base/nearest.h"
#include "hanoi/reader/find_solvers.h"
#include "hanoi/reader/outline.h"
#include "hanoi/reader/program.h"
#include "hanoi/reader/settle.h"
#include "hanoi/reader/setup.h"
#include "hanoi/reader/slips.h"
#include "messages/error.h"

static bool choose_function(Machine *machine, const char *name, ReaderError *error)
{
    Solvers *solvers = &machine->solvers;
    Nearest nearest = {.typed = name};
    for (int i = 0; i < solvers->count; i++) {
        const char *own_name = solvers->all[i].function->text;
        if (g_strcmp0(own_name, name) == 0) {
            solvers->wanted = &solvers->all[i];
            return true;
        }
        nearest_offer(&nearest, own_name);
    }

    if (error == NULL)
        return false;
    return FAIL(&error->error, MSG_CODE_NO_SUCH_FUNCTION, TYPED("typed", name),
                TYPED("nearest", nearest.best));
}

static Machine *start_afresh(Program *program)
{
    g_clear_pointer(&program->machine, machine_free);
    SyntaxTree *tree = program->tree;
    *program = (Program){.tree = tree, .machine = machine_new(tree), .shares_soundly = MAYBE};
    return program->machine;
}

/* The first recursion that a file calls may only count. Then we start again without it. */
static bool read_solver(Program *program, const char *function, ReaderError *error)
{
    bool is_rejected[MAX_SOLVERS] = {false};
    Problem first_problem = NO_PROBLEM;

    for (int attempts = 1;; attempts++) {
        Machine *machine = start_afresh(program);
        Solvers *solvers = &machine->solvers;
        Problem problem = find_solvers(machine);
        if (is_problem(problem))
            return report_problem(program->tree, problem, error);
        if (function != NULL && !choose_function(machine, function, error))
            return false;
        for (int i = 0; i < solvers->count; i++)
            if (is_rejected[i])
                solvers->all[i].function = NULL;

        problem = run_setup(machine);
        if (!is_problem(problem))
            problem = settle_reading(program);
        if (!is_problem(problem))
            return true;

        if (problem.message != MSG_CODE_NO_PEGS && problem.message != MSG_CODE_ONLY_COUNTS)
            return report_problem(program->tree, problem, error);
        if (!is_problem(first_problem))
            first_problem = problem;
        if (function != NULL || attempts == solvers->count)
            return report_problem(program->tree, first_problem, error);

        assert(solvers->main != NULL);
        is_rejected[solvers->main - solvers->all] = true;
    }
}

static bool is_within_limits(const SyntaxTree *tree, ReaderError *error)
{
    if (tree->is_too_large)
        return report_problem(tree, (Problem){MSG_CODE_TOO_MUCH, NULL}, error);
    if (tree->too_deep != NULL)
        return report_problem(tree, (Problem){MSG_CODE_TOO_DEEP, tree->too_deep}, error);
    return true;
}

Program *program_read(const char *text, const char *function, ReaderError *error)
{
    Dialect dialect = dialect_of(text);
    if (dialect == DIALECT_NONE) {
        report_problem(NULL, (Problem){MSG_CODE_NOT_A_PROGRAM, NULL}, error);
        return NULL;
    }

    Program *program = g_new0(Program, 1);
    program->tree = syntax_parse(text, dialect);
    bool is_read = is_within_limits(program->tree, error);
    if (is_read)
        is_read = check_calls_are_spelt(program->tree, error);
    if (is_read)
        is_read = read_solver(program, function, error);
    if (!is_read) {
        program_free(program);
        return NULL;
    }

    fill_outline(program);
    return program;
}

bool program_has_slip(const char *text, ReaderError *error)
{
    Dialect dialect = dialect_of(text);
    if (dialect == DIALECT_NONE)
        return false;

    SyntaxTree *tree = syntax_parse(text, dialect);
    bool is_sound = !is_within_limits(tree, NULL) ||
                    (check_punctuation(tree, error) && check_names_are_spelt(tree, error) &&
                     check_java(tree, error));
    syntax_free(tree);
    return !is_sound;
}

void program_free(Program *program)
{
    if (program == NULL)
        return;

    g_clear_pointer(&program->kept_recording, recording_free);
    g_clear_pointer(&program->machine, machine_free);
    syntax_free(program->tree);
    g_free(program);
}

const Outline *program_outline(const Program *program)
{
    return &program->outline;
}
