#include "check.h"
#include "hanoi/puzzle/solution.h"
#include "plain.h"
#include "trace/walk.h"

static void for_each_small_run(void (*check)(Cursor *cursor, const GArray *run))
{
    for (const Solver *const *solver = solvers; *solver != NULL; solver++) {
        for (int disks = 1; disks <= 6; disks++) {
            g_autoptr(Trace) trace = record_solver((*solver)->name, disks);
            g_autoptr(Cursor) cursor = cursor_new(trace);
            g_autoptr(GArray) run = plain_run((*solver)->name, disks);
            assert_int_equal(trace_outcome(trace), HANOI_SOLVED);
            check(cursor, run);
        }
    }
}

static void check_both_ways(Cursor *cursor, const GArray *run)
{
    int last = (int)run->len - 1;
    for (int step = 0; step <= last; step++) {
        assert_cursor_at(cursor, run, step);
        assert_int_equal(cursor_forward(cursor), step < last);
    }
    for (int step = last; step >= 0; step--) {
        assert_cursor_at(cursor, run, step);
        assert_int_equal(cursor_back(cursor), step > 0);
    }
}

TEST(every_step_matches_plain_recursion_forward_and_back)
{
    for_each_small_run(check_both_ways);
}

static void check_seeks(Cursor *cursor, const GArray *run)
{
    for (int step = 0; step < (int)run->len; step++) {
        const PlainStep *plain = plain_step(run, step);
        assert_true(cursor_seek(cursor, UNIT_STEPS, step));
        assert_cursor_at(cursor, run, step);
        if (plain->kind == HANOI_MOVE)
            assert_true(cursor_seek(cursor, UNIT_MOVES, plain->moves));
        if (plain->kind == HANOI_CALL)
            assert_true(cursor_seek(cursor, UNIT_CALLS, plain->calls));
        assert_false(cursor_seek(cursor, UNIT_STEPS, run->len));
        assert_cursor_at(cursor, run, step);
    }
}

TEST(seeking_equals_stepping)
{
    for_each_small_run(check_seeks);
}

static void check_random_motion(Cursor *cursor, const GArray *run)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(run->len);
    int step = 0;
    for (int i = 0; i < 300; i++) {
        int choice = g_rand_int_range(random, 0, 9);
        if (choice == 0) {
            step = g_rand_int_range(random, 0, (int)run->len);
            cursor_seek(cursor, UNIT_STEPS, step);
        } else {
            step += choice % 2 ? cursor_forward(cursor) : -cursor_back(cursor);
        }
        assert_cursor_at(cursor, run, step);
    }
}

TEST(seeks_and_steps_mix_freely)
{
    for_each_small_run(check_random_motion);
}

static void check_walk_lengths(Cursor *cursor, const GArray *run)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(run->len);
    for (int i = 0; i < 50; i++) {
        Selection selection = {
            .root = random_count(random, i % 2 ? cursor->trace->root->total[UNIT_CALLS] : 0),
            .depth = g_rand_int_range(random, 0, 6),
            .first_step = random_count(random, run->len - 1),
            .after_last_step = random_count(random, run->len),
        };
        int steps = 0;
        int returns = 0;
        Walk walk;
        for (walk_start(&walk, cursor->trace, selection); walk_next(&walk); steps++)
            returns += walk.step.kind == STEP_RETURN;
        walk_end(&walk);
        assert_count_equal(walk_length(cursor->trace, selection, true), steps);
        assert_count_equal(walk_length(cursor->trace, selection, false), steps - returns);
    }
}

TEST(a_walk_is_as_long_as_predicted)
{
    for_each_small_run(check_walk_lengths);
}

/* Disk d has moved (m + 2^(d-1)) / 2^d times after m moves, always in the same direction. */
static HanoiPeg closed_form_peg(int disk, Count moves)
{
    int times = (int)(((moves + ((Count)1 << (disk - 1))) >> disk) % 3);
    return (64 - disk) % 2 == 0 ? 2 * times % 3 : times;
}

static void check_closed_form(Cursor *cursor, Count move)
{
    assert_true(cursor_seek(cursor, UNIT_MOVES, move));
    HanoiStep step = hanoi_cursor_step(cursor);
    assert_int_equal(step.disk, __builtin_ctzll((uint64_t)move) + 1);
    assert_int_equal(step.from, closed_form_peg(step.disk, move - 1));
    assert_int_equal(step.to, closed_form_peg(step.disk, move));
    for (int disk = 1; disk <= 64; disk++)
        assert_true(hanoi_cursor_disks(cursor, closed_form_peg(disk, move)) >> (disk - 1) & 1);
}

TEST(seeks_at_64_disks_agree_with_the_closed_form)
{
    const char *names[] = {"classic", "abc", "three-calls", "base-zero"};
    g_autoptr(GRand) random = g_rand_new_with_seed(64);
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autoptr(Trace) trace = record_solver(names[i], 64);
        g_autoptr(Cursor) cursor = cursor_new(trace);
        check_closed_form(cursor, UINT64_MAX);
        for (int bit = 0; bit < 64; bit++)
            check_closed_form(cursor, (Count)1 << bit);
        for (int trial = 0; trial < 500; trial++)
            check_closed_form(cursor, 1 + random_count(random, UINT64_MAX - 1));
    }
}

static void assert_same_place(const Cursor *a, const Cursor *b)
{
    assert_memory_equal(a->done, b->done, sizeof a->done);
    assert_true(board_equal(cursor_board(a), cursor_board(b)));
    assert_int_equal(a->depth, b->depth);
    assert_count_equal(cursor_step(a).call, cursor_step(b).call);
}

TEST(stepping_at_64_disks_agrees_with_seeking)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    for (const Solver *const *solver = solvers; *solver != NULL; solver++) {
        g_autoptr(Trace) trace = record_solver((*solver)->name, 64);
        g_autoptr(Cursor) walker = cursor_new(trace);
        g_autoptr(Cursor) seeker = cursor_new(trace);
        for (int trial = 0; trial < 100; trial++) {
            Count step = random_count(random, trace->root->total[UNIT_STEPS] - 50);
            cursor_seek(walker, UNIT_STEPS, step);
            for (int i = 0; i < 50; i++)
                cursor_forward(walker);
            cursor_seek(seeker, UNIT_STEPS, step + 50);
            assert_same_place(walker, seeker);
            for (int i = 0; i < 50; i++)
                cursor_back(walker);
            cursor_seek(seeker, UNIT_STEPS, step);
            assert_same_place(walker, seeker);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_step_matches_plain_recursion_forward_and_back),
        cmocka_unit_test(seeking_equals_stepping),
        cmocka_unit_test(seeks_and_steps_mix_freely),
        cmocka_unit_test(a_walk_is_as_long_as_predicted),
        cmocka_unit_test(seeks_at_64_disks_agree_with_the_closed_form),
        cmocka_unit_test(stepping_at_64_disks_agrees_with_seeking),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
