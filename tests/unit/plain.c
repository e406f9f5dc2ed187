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

static void tail_loop(GArray *run, int n, int from, int to, int aux)
{
    int entered = enter(run, n, from, to, aux);
    for (; n > 0; n--, aux = from, from = 3 - aux - to) {
        tail_loop(run, n - 1, from, aux, to);
        move(run, from, to);
        PlainStep *step = add_step(run, HANOI_REBIND);
        PlainFrame *frame = &step->stack[step->depth - 1];
        *frame = (PlainFrame){frame->call, n - 1, aux, to, from};
    }
    leave(run, entered);
}

/* forbidden lists moves, as in "02 20". With none, this is base-zero. */
static void restricted(GArray *run, const char *forbidden, int n, int from, int to)
{
    int aux = 3 - from - to;
    int entered = enter(run, n, from, to, aux);
    bool is_direct = strstr(forbidden, (char[]){(char)('0' + from), (char)('0' + to), 0}) == NULL;
    if (n > 0) {
        restricted(run, forbidden, n - 1, from, is_direct ? aux : to);
        move(run, from, is_direct ? to : aux);
        if (!is_direct) {
            restricted(run, forbidden, n - 1, to, from);
            move(run, aux, to);
        }
        restricted(run, forbidden, n - 1, is_direct ? aux : from, to);
    }
    leave(run, entered);
}

/* On four pegs. other is the second free peg, or -1. */
static void four_pegs(GArray *run, int n, int from, int to, int one, int other)
{
    static const int parked[] = {0, 0, 1, 1, 1, 2, 3}; /* the least k that gives 3, 5, 9, 13, 17 */
    int aux = other >= 0 ? MIN(one, other) : one;
    int rest = other >= 0 ? MAX(one, other) : -1;
    int entered = enter(run, n, from, to, aux);
    int k = rest >= 0 ? parked[n] : n - 1;
    if (n == 1) {
        move(run, from, to);
    } else {
        four_pegs(run, k, from, aux, to, rest);
        four_pegs(run, n - k, from, to, rest, -1);
        four_pegs(run, k, aux, to, from, rest);
    }
    leave(run, entered);
}

GArray *plain_run(const char *solver, int disks)
{
    /* Between two towers, shortest makes the calls of classic under other names. */
    static const struct {
        const char *name;
        void (*solve)(GArray *run, int n, int from, int to, int aux);
        const char *forbidden;
    } plain_solvers[] = {
        {"classic", classic, NULL},         {"abc", classic, NULL},
        {"alternating", classic, NULL},     {"shortest", classic, NULL},
        {"three-calls", three_calls, NULL}, {"explicit-stack", three_calls, NULL},
        {"tail-loop", tail_loop, NULL},     {"base-zero", NULL, ""},
        {"restricted", NULL, ""},           {"adjacent", NULL, "02 20"},
        {"cyclic", NULL, "02 10 21"},
    };
    GArray *run = g_array_new(FALSE, FALSE, sizeof(PlainStep));
    PlainStep start = {.kind = HANOI_START, .pegs = {(1U << disks) - 1}};
    g_array_append_val(run, start);
    for (size_t i = 0; i < G_N_ELEMENTS(plain_solvers); i++) {
        if (strcmp(plain_solvers[i].name, solver) != 0)
            continue;
        if (plain_solvers[i].solve != NULL)
            plain_solvers[i].solve(run, disks, 0, 2, 1);
        else
            restricted(run, plain_solvers[i].forbidden, disks, 0, 2);
    }
    if (strcmp(solver, "frame-stewart") == 0)
        four_pegs(run, disks, 0, 3, 1, 2);
    assert_true(run->len > 1);
    return run;
}

static void assert_stack(const Cursor *cursor, const PlainStep *expected)
{
    HanoiFrame frame;
    for (int depth = 1; depth <= expected->depth; depth++) {
        assert_true(hanoi_cursor_frame(cursor, depth, &frame));
        PlainFrame found = {(int)frame.call.low, frame.disks, frame.from, frame.to, frame.aux};
        assert_memory_equal(&found, &expected->stack[depth - 1], sizeof found);
    }
    assert_false(hanoi_cursor_frame(cursor, expected->depth + 1, &frame));
}

void assert_cursor_at(const Cursor *cursor, const GArray *run, int step)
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
