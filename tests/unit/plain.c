#include "plain.h"

#include "check.h"

static PlainStep *add_step(GArray *run, HanoiStepKind kind)
{
    PlainStep next = *plain_step(run, (int)run->len - 1);
    next.kind = kind;
    next.starts_base_case = false;
    g_array_append_val(run, next);
    return &g_array_index(run, PlainStep, run->len - 1);
}

/* Returns the number of its step, for leave. */
static int enter(GArray *run, int n, int from, int to, int aux)
{
    PlainStep *step = add_step(run, HANOI_CALL);
    step->stack[step->depth++] = (PlainFrame){++step->calls, n, from, to, aux};
    return (int)run->len - 1;
}

static void leave(GArray *run, int entered)
{
    PlainStep *step = add_step(run, HANOI_RETURN);
    step->depth--;
    PlainStep *call = &g_array_index(run, PlainStep, entered);
    call->starts_base_case = call->calls == step->calls;
}

static void move(GArray *run, int from, int to)
{
    PlainStep *step = add_step(run, HANOI_MOVE);
    uint64_t top = step->pegs[from] & -step->pegs[from];
    assert_true(top != 0 && (step->pegs[to] & (top - 1)) == 0);
    step->pegs[from] -= top;
    step->pegs[to] += top;
    step->moves++;
    step->disk = (int)g_bit_storage(top);
    step->from = from;
    step->to = to;
}

static void classic(GArray *run, int n, int from, int to, int aux)
{
    int entered = enter(run, n, from, to, aux);
    if (n > 1)
        classic(run, n - 1, from, aux, to);
    move(run, from, to);
    if (n > 1)
        classic(run, n - 1, aux, to, from);
    leave(run, entered);
}

static void three_calls(GArray *run, int n, int from, int to, int aux)
{
    int entered = enter(run, n, from, to, aux);
    if (n == 1) {
        move(run, from, to);
    } else {
        three_calls(run, n - 1, from, aux, to);
        three_calls(run, 1, from, to, aux);
        three_calls(run, n - 1, aux, to, from);
    }
    leave(run, entered);
}

static void base_zero(GArray *run, int n, int from, int to, int aux)
{
    int entered = enter(run, n, from, to, aux);
    if (n > 0) {
        base_zero(run, n - 1, from, aux, to);
        move(run, from, to);
        base_zero(run, n - 1, aux, to, from);
    }
    leave(run, entered);
}

GArray *plain_run(const char *solver, int disks)
{
    static const struct {
        const char *name;
        void (*solve)(GArray *run, int n, int from, int to, int aux);
    } plain_solvers[] = {
        {"classic", classic},
        {"abc", classic},
        {"three-calls", three_calls},
        {"base-zero", base_zero},
    };
    GArray *run = g_array_new(FALSE, FALSE, sizeof(PlainStep));
    PlainStep start = {.kind = HANOI_START, .pegs = {(1U << disks) - 1}};
    g_array_append_val(run, start);
    for (size_t i = 0; i < G_N_ELEMENTS(plain_solvers); i++)
        if (strcmp(plain_solvers[i].name, solver) == 0)
            plain_solvers[i].solve(run, disks, 0, 2, 1);
    assert_true(run->len > 1);
    return run;
}

static void assert_stack(const HanoiCursor *cursor, const PlainStep *expected)
{
    HanoiFrame frame;
    for (int depth = 1; depth <= expected->depth; depth++) {
        assert_true(hanoi_cursor_frame(cursor, depth, &frame));
        PlainFrame found = {(int)frame.call.low, frame.disks, frame.from, frame.to, frame.aux};
        assert_memory_equal(&found, &expected->stack[depth - 1], sizeof found);
    }
    assert_false(hanoi_cursor_frame(cursor, expected->depth + 1, &frame));
}

void assert_cursor_at(const HanoiCursor *cursor, const GArray *run, int step)
{
    const PlainStep *expected = plain_step(run, step);
    HanoiStep found = hanoi_cursor_step(cursor);
    assert_int_equal(found.steps.low, step);
    assert_int_equal(found.kind, expected->kind);
    assert_int_equal(found.moves.low, expected->moves);
    assert_int_equal(found.calls.low, expected->calls);
    assert_int_equal(found.depth, expected->depth);
    if (found.kind == HANOI_MOVE) {
        assert_int_equal(found.disk, expected->disk);
        assert_int_equal(found.from, expected->from);
        assert_int_equal(found.to, expected->to);
    }
    for (HanoiPeg peg = 0; peg < HANOI_MAX_PEGS; peg++)
        assert_int_equal(hanoi_cursor_disks(cursor, peg), expected->pegs[peg]);
    assert_stack(cursor, expected);
}
