/*
 * The fewest moves between any two positions on three pegs. The largest disk that is out of place
 * moves once or twice, whichever is shorter in all. A call's n is the largest disk that it moves.
 */
#include "hanoi/solvers/solver.h"

static const SolverFunction gather_function = {
    .header = "gather", .roles = {HANOI_DISKS, HANOI_TO}, .has_local_pegs = true};
static const SolverFunction scatter_function = {
    .header = "scatter", .roles = {HANOI_DISKS, HANOI_FROM}, .has_local_pegs = true};
static const SolverFunction solve_function = {
    .header = "solve", .roles = {HANOI_DISKS}, .has_local_pegs = true};

/* The largest of disks 1 to n that is not on this peg; 0 if they all are. */
static int largest_off(HanoiPeg peg, const Board *board, int n)
{
    return largest_disk(tower_of(n) & ~board->on[peg]);
}

/* The moves between a board's disks 1 to n and a pile of them on this peg, either way. */
static Count distance_to_pile(HanoiPeg peg, const Board *board, int n)
{
    int k = largest_off(peg, board, n);
    if (k == 0)
        return 0;

    HanoiPeg aux = third_peg(peg, board_peg_of(board, disk_bit(k)));
    return distance_to_pile(aux, board, k - 1) + 1 + classic_moves(k - 1);
}

static bool twice_is_shorter(const Puzzle *puzzle, int n, HanoiPeg from, HanoiPeg to)
{
    HanoiPeg aux = third_peg(from, to);
    Count once = distance_to_pile(aux, &puzzle->start, n - 1) + 1 +
                 distance_to_pile(aux, &puzzle->goal, n - 1);
    Count twice = distance_to_pile(to, &puzzle->start, n - 1) + 2 + classic_moves(n - 1) +
                  distance_to_pile(from, &puzzle->goal, n - 1);
    return twice < once;
}

/* Each of these three does nothing for no disks, where the listing tests before it calls. */
static void hanoi(const Task *task, const char *mark, int n, HanoiPeg from, HanoiPeg to,
                  HanoiPeg aux)
{
    if (n == 0 || !task_enter(task, &usual_function, mark, by_role(n, from, to, aux)))
        return;

    hanoi(task, "park", n - 1, from, aux, to);
    task_move(task, "move", n, from, to);
    hanoi(task, "rejoin", n - 1, aux, to, from);
    task_leave(task, "end");
}

static void gather(const Task *task, const char *mark, int n, HanoiPeg to)
{
    const Board *start = &task->puzzle->start;
    HanoiPeg from = board_peg_of(start, disk_bit(n));
    HanoiPeg aux = third_peg(from, to);
    if (n == 0 || !task_enter(task, &gather_function, mark, by_role(n, from, to, aux)))
        return;

    gather(task, "gather_park", largest_off(aux, start, n - 1), aux);
    task_move(task, "gather_move", n, from, to);
    hanoi(task, "gather_rejoin", n - 1, aux, to, from);
    task_leave(task, "gather_end");
}

static void scatter(const Task *task, const char *mark, int n, HanoiPeg from)
{
    const Board *goal = &task->puzzle->goal;
    HanoiPeg to = board_peg_of(goal, disk_bit(n));
    HanoiPeg aux = third_peg(from, to);
    if (n == 0 || !task_enter(task, &scatter_function, mark, by_role(n, from, to, aux)))
        return;

    hanoi(task, "scatter_park", n - 1, from, aux, to);
    task_move(task, "scatter_move", n, from, to);
    scatter(task, "scatter_rest", largest_off(aux, goal, n - 1), aux);
    task_leave(task, "scatter_end");
}

static void solve(const Task *task)
{
    const Puzzle *puzzle = task->puzzle;
    int n = largest_disk(board_difference(&puzzle->start, &puzzle->goal));
    if (n == 0) {
        /* With no disk to move, any pegs will do for the roles. */
        task_enter(task, &solve_function, FROM_OUTSIDE, by_role(0, 0, 2, 1));
        task_leave(task, "solved");
        return;
    }

    HanoiPeg from = board_peg_of(&puzzle->start, disk_bit(n));
    HanoiPeg to = board_peg_of(&puzzle->goal, disk_bit(n));
    HanoiPeg aux = third_peg(from, to);
    bool twice = twice_is_shorter(puzzle, n, from, to);
    HanoiPeg first = twice ? to : aux;
    HanoiPeg last = twice ? from : aux;

    task_enter(task, &solve_function, FROM_OUTSIDE, by_role(n, from, to, aux));
    gather(task, "solve_gather", largest_off(first, &puzzle->start, n - 1), first);
    task_move(task, "solve_move", n, from, twice ? aux : to);
    if (twice) {
        hanoi(task, "solve_back", n - 1, to, from, aux);
        task_move(task, "solve_move_on", n, aux, to);
    }
    scatter(task, "solve_scatter", largest_off(last, &puzzle->goal, n - 1), last);
    task_leave(task, "solve_end");
}

const Solver shortest_solver = {
    .name = "shortest",
    .summary = MSG_SOLVER_SHORTEST,
    .listing = "shortest",
    .recurrence = MSG_RECURRENCE_SHORTEST,
    .code_note = MSG_CODE_NOTE_SHORTEST,
    .solve = solve,
};
