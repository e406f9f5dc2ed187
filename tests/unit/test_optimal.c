/* Every solver's moves, replayed on an array of pegs and measured against breadth-first search. */
#include "check.h"
#include "hanoi/check/hint.h"

/* A state has a digit for each disk, in base pegs: the peg that it is on. */
typedef struct {
    int disks, pegs, states;
    unsigned forbidden; /* bit 3 * from + to */
    bool alternates;
} StateSpace;

static int weight(const StateSpace *world, int disk)
{
    return disk == 1 ? 1 : world->pegs * weight(world, disk - 1);
}

static int peg_of(const StateSpace *world, int state, int disk)
{
    return state / weight(world, disk) % world->pegs;
}

static int top_of(const StateSpace *world, int state, int peg)
{
    for (int disk = 1; disk <= world->disks; disk++)
        if (peg_of(world, state, disk) == peg)
            return disk;
    return 0;
}

/* -1 if the move is illegal. */
static int after_move(const StateSpace *world, int state, int from, int to)
{
    int disk = top_of(world, state, from);
    int beneath = top_of(world, state, to);
    bool may_land =
        beneath == 0 || (beneath > disk && !(world->alternates && (beneath - disk) % 2 == 0));
    if (disk == 0 || !may_land || (world->forbidden >> (3 * from + to) & 1U))
        return -1;
    return state + (to - from) * weight(world, disk);
}

static StateSpace world_of(int disks, int pegs)
{
    StateSpace world = {.disks = disks, .pegs = pegs};
    world.states = weight(&world, disks + 1);
    return world;
}

/* -1 if there is no way. */
static int fewest_moves(const StateSpace *world, int start, int goal)
{
    int *reached = g_new0(int, world->states); /* the distance plus one */
    int *queue = g_new0(int, world->states);
    queue[0] = start;
    reached[start] = 1;
    for (int next = 0, queued = 1; next < queued; next++) {
        for (int pair = 0; pair < world->pegs * world->pegs; pair++) {
            int state = after_move(world, queue[next], pair / world->pegs, pair % world->pegs);
            if (state >= 0 && reached[state] == 0) {
                reached[state] = reached[queue[next]] + 1;
                queue[queued++] = state;
            }
        }
    }
    int fewest = reached[goal] - 1;
    g_free(reached);
    g_free(queue);
    return fewest;
}

static Board board_of(const StateSpace *world, int state)
{
    Board board = {{0}};
    for (int disk = 1; disk <= world->disks; disk++)
        board.on[peg_of(world, state, disk)] |= 1U << (disk - 1);
    return board;
}

static int tower_on(const StateSpace *world, int peg)
{
    return (world->states - 1) / (world->pegs - 1) * peg;
}

static void assert_optimal(const StateSpace *world, const Run *run, int start, int goal)
{
    g_autoptr(Trace) trace = run_record(run, NULL);
    g_autoptr(Cursor) cursor = cursor_new(trace);
    int state = start;
    for (Count move = 1; cursor_seek(cursor, UNIT_MOVES, move); move++) {
        HanoiStep step = hanoi_cursor_step(cursor);
        assert_int_equal(step.disk, top_of(world, state, step.from));
        state = after_move(world, state, step.from, step.to);
        assert_true(state >= 0);
    }
    assert_int_equal(state, goal);
    assert_count_equal(trace->root->total[UNIT_MOVES], fewest_moves(world, start, goal));
    assert_int_equal(trace_outcome(trace), HANOI_SOLVED);
}

static bool resolve(const StateSpace *world, RunOptions options, Run *run)
{
    g_autofree char *disks = g_strdup_printf("%d", world->disks);
    options.value[RUN_DISKS] = disks;
    return run_resolve(&options, run, NULL);
}

static void assert_optimal_between_towers(const StateSpace *world, Run run)
{
    for (int pair = 0; pair < 9; pair++)
        if (run_set_ends(&run, pair / 3, pair % 3))
            assert_optimal(world, &run, tower_on(world, pair / 3), tower_on(world, pair % 3));
}

enum { ADJACENT = 1 << 2 | 1 << 6, CYCLIC = 1 << 2 | 1 << 3 | 1 << 7 };

TEST(every_named_solver_is_optimal)
{
    for (const Solver *const *solver = solvers; *solver != NULL; solver++) {
        for (int disks = 1; disks <= 5; disks++) {
            StateSpace world = world_of(disks, *solver == &frame_stewart_solver ? 4 : 3);
            world.forbidden = *solver == solver_find("adjacent", NULL) ? ADJACENT
                              : *solver == solver_find("cyclic", NULL) ? CYCLIC
                                                                       : 0;
            world.alternates = *solver == solver_find("alternating", NULL);
            Run run;
            assert_true(resolve(&world, (RunOptions){.value[RUN_SOLVER] = (*solver)->name}, &run));
            assert_optimal_between_towers(&world, run);
        }
    }
}

static char *forbid_option(unsigned forbidden)
{
    GString *text = g_string_new(NULL);
    for (int pair = 0; pair < 9; pair++)
        if (forbidden >> pair & 1U)
            g_string_append_printf(text, "%c>%c,", 'A' + pair / 3, 'A' + pair % 3);
    return g_string_free(text, FALSE);
}

TEST(the_18_connected_sets_of_forbidden_moves_are_solved_and_the_rest_refused)
{
    enum { STAYING_PUT = 1 << 0 | 1 << 4 | 1 << 8 };
    int connected = 0;
    for (unsigned forbidden = 0; forbidden < 512; forbidden++) {
        g_autofree char *option = forbid_option(forbidden);
        StateSpace one_disk = world_of(1, 3);
        one_disk.forbidden = forbidden;
        bool is_connected = (forbidden & STAYING_PUT) == 0;
        for (int pair = 0; pair < 9; pair++)
            is_connected = is_connected && fewest_moves(&one_disk, pair / 3, pair % 3) >= 0;
        connected += is_connected;
        for (int disks = 1; disks <= 5; disks++) {
            StateSpace world = world_of(disks, 3);
            Run run;
            world.forbidden = forbidden;
            assert_int_equal(resolve(&world, (RunOptions){.value[RUN_FORBID] = option}, &run),
                             is_connected);
            if (is_connected)
                assert_optimal_between_towers(&world, run);
        }
    }
    assert_int_equal(connected, 18);
}

TEST(shortest_is_optimal_between_every_pair_of_positions)
{
    for (int disks = 1; disks <= 4; disks++) {
        StateSpace world = world_of(disks, 3);
        Run run;
        assert_true(resolve(&world, (RunOptions){.value[RUN_SOLVER] = "shortest"}, &run));
        for (int pair = 0; pair < world.states * world.states; pair++) {
            run.puzzle.start = board_of(&world, pair / world.states);
            run.puzzle.goal = board_of(&world, pair % world.states);
            assert_optimal(&world, &run, pair / world.states, pair % world.states);
        }
    }
}

TEST(frame_stewart_is_optimal_on_more_pegs)
{
    const char *lists[] = {
        [4] = "A,B,C,D", "A,B,C,D,E", "A,B,C,D,E,F", "A,B,C,D,E,F,G", "A,B,C,D,E,F,G,H"};
    for (int pegs = 4; pegs <= 8; pegs++) {
        for (int disks = 1; disks <= 11 - pegs; disks++) {
            StateSpace world = world_of(disks, pegs);
            Run run;
            assert_true(resolve(&world, (RunOptions){.value[RUN_PEGS] = lists[pegs]}, &run));
            assert_optimal(&world, &run, 0, tower_on(&world, pegs - 1));
        }
    }
}

static void assert_best_hint(const StateSpace *world, const Puzzle *puzzle, int state)
{
    int goal = tower_on(world, 2);
    int fewest = fewest_moves(world, state, goal);
    Board board = board_of(world, state);
    Hint hint;
    if (fewest <= 0 || !puzzle_allows_board(puzzle, &board))
        return;
    assert_true(hint_find(puzzle, &board, &hint));
    assert_count_equal(hint.moves_left, fewest);
    int next = after_move(world, state, hint.move.from, hint.move.to);
    assert_true(next >= 0);
    assert_int_equal(fewest_moves(world, next, goal), fewest - 1);
}

TEST(a_hint_is_a_best_move_from_anywhere)
{
    const char *names[] = {"classic", "adjacent", "cyclic", "alternating"};
    const unsigned forbidden[] = {0, ADJACENT, CYCLIC, 0};
    for (int rule = 0; rule < 4; rule++) {
        StateSpace world = world_of(4, 3);
        Run run;
        world.forbidden = forbidden[rule];
        world.alternates = rule == 3;
        assert_true(resolve(&world, (RunOptions){.value[RUN_SOLVER] = names[rule]}, &run));
        for (int state = 0; state < world.states; state++)
            assert_best_hint(&world, &run.puzzle, state);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_named_solver_is_optimal),
        cmocka_unit_test(the_18_connected_sets_of_forbidden_moves_are_solved_and_the_rest_refused),
        cmocka_unit_test(shortest_is_optimal_between_every_pair_of_positions),
        cmocka_unit_test(frame_stewart_is_optimal_on_more_pegs),
        cmocka_unit_test(a_hint_is_a_best_move_from_anywhere),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
