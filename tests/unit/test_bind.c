/* Random programs, most of them wrong, recorded with sharing and compared with plain replay. */
#include "check.h"

enum { LONGEST_BODY = 5, CALL = 0, MOVE = 1 };

typedef struct {
    int kind;
    int pegs[3];    /* which of the caller's from, to and aux go where */
    bool is_single; /* a call for one disk, not n - 1 */
} Statement;

typedef struct {
    Statement body[LONGEST_BODY];
    int length;
    HanoiRecorder *recorder; /* NULL for plain replay */
    uint64_t board[3];
    GByteArray *disks_moved;
    bool has_failed;
} RandomSolver;

static const HanoiFunction function = {.name = "f", .parameters = {{"n", HANOI_DISKS}}};

static void move(RandomSolver *program, int from, int to)
{
    if (program->recorder != NULL) {
        hanoi_move(program->recorder, 0, HANOI_TOP_DISK, from, to);
        return;
    }
    uint64_t top = program->board[from] & -program->board[from];
    if (program->has_failed || top == 0 || (program->board[to] & (top - 1)) != 0) {
        program->has_failed = true;
        return;
    }
    program->board[from] -= top;
    program->board[to] += top;
    g_byte_array_append(program->disks_moved, &(guint8){(guint8)g_bit_storage(top)}, 1);
}

static void execute(RandomSolver *program, int n, const int pegs[3])
{
    HanoiRecorder *rec = program->recorder;
    if (program->has_failed ||
        (rec && !hanoi_enter(rec, &function, 0, n, pegs[0], pegs[1], pegs[2])))
        return;
    if (n == 1)
        move(program, pegs[0], pegs[1]);
    for (const Statement *s = program->body; n > 1 && s < program->body + program->length; s++) {
        int passed[3] = {pegs[s->pegs[0]], pegs[s->pegs[1]], pegs[s->pegs[2]]};
        if (s->kind == MOVE)
            move(program, passed[0], passed[1]);
        else
            execute(program, s->is_single ? 1 : n - 1, passed);
    }
    if (rec != NULL)
        hanoi_leave(rec, 0);
}

static Statement random_statement(GRand *random)
{
    int first = g_rand_int_range(random, 0, 3);
    int second = (first + g_rand_int_range(random, 1, 3)) % 3;
    return (Statement){g_rand_boolean(random),
                       {first, second, 3 - first - second},
                       g_rand_int_range(random, 0, 4) == 0};
}

/* Wholly random programs fail at once, so half start from a right one and change it a little. */
static RandomSolver random_program(GRand *random)
{
    RandomSolver program = {
        .body = {{CALL, {0, 2, 1}, false}, {MOVE, {0, 1, 2}, false}, {CALL, {2, 1, 0}, false}},
        .length = g_rand_int_range(random, 2, LONGEST_BODY + 1)};
    int kept = g_rand_boolean(random) ? g_rand_int_range(random, 2, 4) : 0;
    for (int i = kept; i < program.length; i++)
        program.body[i] = random_statement(random);
    return program;
}

static Trace *record(RandomSolver program, int disks, int n)
{
    program.recorder = hanoi_recorder_new(&(HanoiSetup){.disks = disks, .share_calls = true}, NULL);
    execute(&program, n, (int[]){0, 2, 1});
    return hanoi_recorder_finish(program.recorder, NULL);
}

static bool agrees_with_replay(RandomSolver program, int disks, int n)
{
    g_autoptr(Trace) trace = record(program, disks, n);
    g_autoptr(Cursor) cursor = cursor_new(trace);
    g_autoptr(GByteArray) moved = program.disks_moved = g_byte_array_new();
    program.board[0] = (1U << disks) - 1;
    execute(&program, n, (int[]){0, 2, 1});

    assert_int_equal(trace_outcome(trace) == HANOI_ILLEGAL, program.has_failed);
    assert_count_equal(trace->root->total[UNIT_MOVES], moved->len + program.has_failed);
    for (guint i = 0; i < moved->len; i++) {
        cursor_seek(cursor, UNIT_MOVES, i + 1);
        assert_int_equal(hanoi_cursor_step(cursor).disk, moved->data[i]);
    }
    assert_true(cursor_seek(cursor, UNIT_STEPS, trace->root->total[UNIT_STEPS]));
    assert_int_equal(cursor_step(cursor).kind, program.has_failed ? STEP_MOVE : STEP_RETURN);
    assert_memory_equal(cursor_board(cursor)->on, program.board, sizeof program.board);
    assert_false(cursor_forward(cursor));
    while (cursor_back(cursor))
        continue;
    assert_true(board_equal(cursor_board(cursor), &trace_puzzle(trace)->start));
    return program.has_failed;
}

TEST(random_programs_match_plain_replay)
{
    enum { PROGRAMS = 5000 };
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    int failed = 0;
    for (int i = 0; i < PROGRAMS; i++) {
        int n = g_rand_int_range(random, 1, 7);
        int disks = g_rand_int_range(random, MAX(1, n - 1), n + 3);
        failed += agrees_with_replay(random_program(random), disks, n);
    }
    assert_true(failed >= PROGRAMS / 10 && failed <= PROGRAMS * 9 / 10); /* both were tried */
}

TEST(a_fault_late_in_64_disks_is_found)
{
    /* Right, but asked for 64 disks when there are 63: move 2^63 finds its peg empty. */
    RandomSolver program = {
        .body = {{CALL, {0, 2, 1}, false}, {MOVE, {0, 1, 2}, false}, {CALL, {2, 1, 0}, false}},
        .length = 3};
    g_autoptr(Trace) trace = record(program, 63, 64);
    assert_int_equal(trace_fault(trace), FAULT_EMPTY_PEG);
    assert_count_equal(trace->root->total[UNIT_MOVES], (Count)1 << 63);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_programs_match_plain_replay),
        cmocka_unit_test(a_fault_late_in_64_disks_is_found),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
