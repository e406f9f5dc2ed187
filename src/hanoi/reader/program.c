#include "hanoi/reader/program.h"

#include "base/nearest.h"
#include "messages/error.h"

/* A program that asks about its piles is followed call by call up to this size. */
enum { UNSHARED_DISKS = 7 };

enum { SPARE_STEPS = MAX_RUN_STEPS / 4 };

static bool choose_function(Machine *m, const char *name, ReaderError *obstacle)
{
    Nearest nearest = {.typed = name};
    for (Shape *shape = m->shapes; shape < m->shapes + m->shape_count && m->wanted == NULL;
         shape++) {
        nearest_offer(&nearest, shape->function->text);
        m->wanted = g_strcmp0(shape->function->text, name) == 0 ? shape : NULL;
    }
    return m->wanted != NULL ||
           FAIL(obstacle != NULL ? &obstacle->error : NULL, MSG_CODE_NO_SUCH_FUNCTION,
                TYPED("typed", name), TYPED("nearest", nearest.best));
}

static bool is_no_solver(Snag snag)
{
    return snag.problem == MSG_CODE_NO_PEGS || snag.problem == MSG_CODE_ONLY_COUNTS;
}

/* The first recursion that a file calls may only count. Then we start again without it. */
static bool read_solver(Program *program, const char *function, ReaderError *obstacle)
{
    Snag first = {0};
    for (unsigned rejected = 0;;) {
        g_clear_pointer(&program->machine, machine_free);
        *program = (Program){
            .tree = program->tree, .machine = machine_new(program->tree), .shares_soundly = MAYBE};
        Machine *m = program->machine;
        Snag snag = find_shapes(m);
        if (snag.problem == MSG_NONE && function != NULL && !choose_function(m, function, obstacle))
            return false;
        for (int i = 0; i < m->shape_count; i++)
            m->shapes[i].function = (rejected >> i & 1U) != 0 ? NULL : m->shapes[i].function;
        snag = snag.problem != MSG_NONE ? snag : run_setup(m);
        snag = snag.problem != MSG_NONE ? snag : settle_reading(program);
        if (snag.problem == MSG_NONE)
            return true;
        first = first.problem == MSG_NONE || !is_no_solver(snag) ? snag : first;
        rejected |= m->solver != NULL ? 1U << (m->solver - m->shapes) : 0;
        if (!is_no_solver(snag) || function != NULL ||
            __builtin_popcount(rejected) == m->shape_count)
            return obstruct(program->tree, first, obstacle);
    }
}

static bool is_within_limits(const SyntaxTree *tree, ReaderError *obstacle)
{
    if (tree->is_too_large)
        return obstruct(tree, (Snag){MSG_CODE_TOO_MUCH, NULL}, obstacle);
    return tree->too_deep == NULL ||
           obstruct(tree, (Snag){MSG_CODE_TOO_DEEP, tree->too_deep}, obstacle);
}

Program *program_read(const char *text, const char *function, ReaderError *obstacle)
{
    Dialect dialect = dialect_of(text);
    if (dialect == DIALECT_NONE) {
        obstruct(NULL, (Snag){MSG_CODE_NOT_A_PROGRAM, NULL}, obstacle);
        return NULL;
    }
    Program *program = g_new0(Program, 1);
    program->tree = syntax_parse(text, dialect);
    if (!is_within_limits(program->tree, obstacle) || !read_solver(program, function, obstacle)) {
        program_free(program);
        return NULL;
    }
    draw_outline(program);
    return program;
}

void program_free(Program *program)
{
    if (program == NULL)
        return;
    g_clear_pointer(&program->survey, recording_free);
    g_clear_pointer(&program->machine, machine_free);
    syntax_free(program->tree);
    g_free(program);
}

const Outline *program_outline(const Program *program)
{
    return &program->outline;
}

static bool ends_as_a_tower(const Ending *ending, const Puzzle *puzzle)
{
    return ending->fault == FAULT_NONE && !board_equal(&ending->board, &puzzle->start) &&
           board_peg_of(&ending->board, tower_of(puzzle->disks)) != HANOI_NO_PEG;
}

/* Plays and judges one run. A run is called wrong only if it cannot be read as right. */
static Snag attempt(Program *program, HanoiRecorder *recorder, const Puzzle *puzzle, Ending *ending)
{
    const Syntax *odd = NULL;
    Snag snag = play_program(program, recorder, puzzle, &odd);
    if (snag.problem == MSG_NONE && !recording_find_ending(recorder, puzzle, ending))
        snag = (Snag){MSG_CODE_OVER_BUDGET, program->root.shape->function};
    if (snag.problem != MSG_NONE || ending->is_endless || ends_as_a_tower(ending, puzzle))
        return snag;
    const Syntax *rival = odd != NULL ? NULL : rival_reading(program);
    return odd != NULL ? (Snag){MSG_CODE_UNCLEAR_MOVE, odd}
                       : (Snag){rival ? MSG_CODE_TWO_READINGS : MSG_NONE, rival};
}

/* Its questions have few possible answers, and a small run meets them all. So if that run is the
 * same shared and unshared, the answers do not change what a call does. */
static bool shares_soundly(Program *program)
{
    Puzzle puzzle = {.disks = UNSHARED_DISKS, .pegs = program->outline.pegs};
    Ending endings[2] = {0};
    puzzle.start.on[program->outline.from] = tower_of(UNSHARED_DISKS);
    for (int shares = 0; shares < 2 && program->shares_soundly == MAYBE; shares++) {
        HanoiRecorder *recorder = recording_new(&puzzle, NULL, shares);
        bool is_right = attempt(program, recorder, &puzzle, &endings[shares]).problem == MSG_NONE &&
                        ends_as_a_tower(&endings[shares], &puzzle);
        recording_free(recorder);
        if (!is_right || shares)
            program->shares_soundly = is_right && endings[0].moves == endings[1].moves;
    }
    return program->shares_soundly == YES;
}

static bool may_share(Program *program, const Puzzle *puzzle)
{
    return !program->machine->findings.asks_board ||
           (puzzle->disks > UNSHARED_DISKS && shares_soundly(program));
}

/* Long files are mostly about other things, so a sheet prints only the solver. */
static void choose_excerpt(const Program *program, Trace *trace)
{
    enum { SHORT_FILE = 30 };
    if (trace->listing_lines <= SHORT_FILE)
        return;
    trace->first_line = program->root.shape->function->line;
    trace->last_line = MIN(program->root.shape->last_line, trace->listing_lines);
}

/* A call that reads the whole size, or the piles, may be met only in a large run. */
static bool has_new_habit(Findings before, const Findings *after)
{
    return after->asks_board > before.asks_board || after->reads_size > before.reads_size;
}

Trace *program_record(Program *program, const Puzzle *puzzle, ReaderError *obstacle)
{
    Machine *m = program->machine;
    Findings before = m->findings;
    Ending ending = {0};
    m->steps_left = MAX_RUN_STEPS;
    HanoiRecorder *recorder =
        recording_new(puzzle, program->tree->text, may_share(program, puzzle));
    Snag snag = attempt(program, recorder, puzzle, &ending);
    if (snag.problem != MSG_NONE || has_new_habit(before, &m->findings)) {
        recording_free(recorder);
        if (snag.problem == MSG_NONE)
            return program_record(program, puzzle, obstacle);
        obstruct(program->tree, snag, obstacle);
        return NULL;
    }
    Trace *trace = hanoi_recorder_finish(recorder, obstacle != NULL ? &obstacle->error : NULL);
    if (trace != NULL)
        choose_excerpt(program, trace);
    return trace;
}

static Snag try_size(Program *program, const Puzzle *puzzle, Ending *ending)
{
    Machine *m = program->machine;
    Findings before = m->findings;
    /* All the sizes share one budget. */
    m->steps_left = MAX_RUN_STEPS + (m->hides_size ? SPARE_STEPS : 0) - m->steps;
    bool shares = may_share(program, puzzle);
    if (program->survey == NULL)
        program->survey = recording_new(puzzle, NULL, shares);
    Snag snag = attempt(program, program->survey, puzzle, ending);
    bool must_repeat = snag.problem == MSG_NONE && has_new_habit(before, &m->findings);
    if (!shares || m->findings.reads_size || must_repeat || snag.problem != MSG_NONE ||
        ending->fault != FAULT_NONE)
        g_clear_pointer(&program->survey, recording_free);
    return must_repeat ? try_size(program, puzzle, ending) : snag;
}

/* A picture of the pegs after each move is new work at every size, and can use up the budget. We
 * then go on with the whole size unknown, which can show that a run is right, but no more. */
bool program_try(Program *program, const Puzzle *puzzle, Ending *ending, ReaderError *obstacle)
{
    Machine *m = program->machine;
    Snag snag = try_size(program, puzzle, ending);
    if (snag.problem == MSG_CODE_OVER_BUDGET && m->findings.reads_size && !m->hides_size) {
        m->hides_size = true;
        m->findings.reads_size = false;
        snag = try_size(program, puzzle, ending);
    }
    if (m->hides_size && (snag.problem != MSG_NONE || !ends_as_a_tower(ending, puzzle)))
        snag = (Snag){MSG_CODE_OVER_BUDGET, program->root.shape->function};
    return snag.problem == MSG_NONE || obstruct(program->tree, snag, obstacle);
}
