/*
 * The fewest moves between any two positions on three pegs. The largest disk that is out of place
 * moves once or twice, whichever is shorter in all. A call's n is the largest disk that it moves.
 */
#include "hanoi/solvers/solver.h"

static const char listing[] =
    /*  1 */ "void hanoi(int n, char from, char to, char aux)\n"
             /*  2 */ "{\n"
             /*  3 */ "    if (n > 1) hanoi(n - 1, from, aux, to);\n"
             /*  4 */ "    move_disk(n, from, to);\n"
             /*  5 */ "    if (n > 1) hanoi(n - 1, aux, to, from);\n"
             /*  6 */ "}\n"
             /*  7 */ "/* From start[] into one pile. */\n"
             /*  8 */ "void gather(int n, char to)\n"
             /*  9 */ "{\n"
             /* 10 */ "    char from = start[n], aux = third(from, to);\n"
             /* 11 */ "    int k = largest_off(aux, start, n - 1);\n"
             /* 12 */ "    if (k > 0) gather(k, aux);\n"
             /* 13 */ "    move_disk(n, from, to);\n"
             /* 14 */ "    if (n > 1) hanoi(n - 1, aux, to, from);\n"
             /* 15 */ "}\n"
             /* 16 */ "/* From one pile out to goal[]. */\n"
             /* 17 */ "void scatter(int n, char from)\n"
             /* 18 */ "{\n"
             /* 19 */ "    char to = goal[n], aux = third(from, to);\n"
             /* 20 */ "    int k = largest_off(aux, goal, n - 1);\n"
             /* 21 */ "    if (n > 1) hanoi(n - 1, from, aux, to);\n"
             /* 22 */ "    move_disk(n, from, to);\n"
             /* 23 */ "    if (k > 0) scatter(k, aux);\n"
             /* 24 */ "}\n"
             /* 25 */ "/* n is the largest disk out of place. */\n"
             /* 26 */ "void solve(int n)\n"
             /* 27 */ "{\n"
             /* 28 */ "    if (n == 0) return;\n"
             /* 29 */ "    char from = start[n], to = goal[n];\n"
             /* 30 */ "    char aux = third(from, to);\n"
             /* 31 */ "    bool twice = twice_is_shorter(n);\n"
             /* 32 */ "    char first = twice ? to : aux;\n"
             /* 33 */ "    char last = twice ? from : aux;\n"
             /* 34 */ "    int j = largest_off(first, start, n - 1);\n"
             /* 35 */ "    int k = largest_off(last, goal, n - 1);\n"
             /* 36 */ "    if (j > 0) gather(j, first);\n"
             /* 37 */ "    move_disk(n, from, twice ? aux : to);\n"
             /* 38 */ "    if (twice) hanoi(n - 1, to, from, aux);\n"
             /* 39 */ "    if (twice) move_disk(n, aux, to);\n"
             /* 40 */ "    if (k > 0) scatter(k, last);\n"
             /* 41 */ "}\n";

static const HanoiFunction gather_function = {
    .name = "gather", .parameters = {{"n", HANOI_DISKS}, {"to", HANOI_TO}}, .line = 8};
static const HanoiFunction scatter_function = {
    .name = "scatter", .parameters = {{"n", HANOI_DISKS}, {"from", HANOI_FROM}}, .line = 17};
static const HanoiFunction solve_function = {
    .name = "solve", .parameters = {{"n", HANOI_DISKS}}, .line = 26};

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
static void hanoi(HanoiRecorder *recorder, int line, int n, HanoiPeg from, HanoiPeg to,
                  HanoiPeg aux)
{
    if (n == 0 || !hanoi_enter(recorder, &usual_function, line, n, from, to, aux))
        return;

    hanoi(recorder, 3, n - 1, from, aux, to);
    hanoi_move(recorder, 4, n, from, to);
    hanoi(recorder, 5, n - 1, aux, to, from);
    hanoi_leave(recorder, 6);
}

static void gather(HanoiRecorder *recorder, const Board *start, int line, int n, HanoiPeg to)
{
    HanoiPeg from = board_peg_of(start, disk_bit(n));
    HanoiPeg aux = third_peg(from, to);
    if (n == 0 || !hanoi_enter(recorder, &gather_function, line, n, from, to, aux))
        return;

    gather(recorder, start, 12, largest_off(aux, start, n - 1), aux);
    hanoi_move(recorder, 13, n, from, to);
    hanoi(recorder, 14, n - 1, aux, to, from);
    hanoi_leave(recorder, 15);
}

static void scatter(HanoiRecorder *recorder, const Board *goal, int line, int n, HanoiPeg from)
{
    HanoiPeg to = board_peg_of(goal, disk_bit(n));
    HanoiPeg aux = third_peg(from, to);
    if (n == 0 || !hanoi_enter(recorder, &scatter_function, line, n, from, to, aux))
        return;

    hanoi(recorder, 21, n - 1, from, aux, to);
    hanoi_move(recorder, 22, n, from, to);
    scatter(recorder, goal, 23, largest_off(aux, goal, n - 1), aux);
    hanoi_leave(recorder, 24);
}

static void solve(HanoiRecorder *recorder, const Task *task)
{
    const Puzzle *puzzle = task->puzzle;
    int n = largest_disk(board_difference(&puzzle->start, &puzzle->goal));
    if (n == 0) {
        /* With no disk to move, any pegs will do for the roles. */
        hanoi_enter(recorder, &solve_function, NO_LINE, 0, 0, 2, 1);
        hanoi_leave(recorder, 28);
        return;
    }

    HanoiPeg from = board_peg_of(&puzzle->start, disk_bit(n));
    HanoiPeg to = board_peg_of(&puzzle->goal, disk_bit(n));
    HanoiPeg aux = third_peg(from, to);
    bool twice = twice_is_shorter(puzzle, n, from, to);
    HanoiPeg first = twice ? to : aux;
    HanoiPeg last = twice ? from : aux;

    hanoi_enter(recorder, &solve_function, NO_LINE, n, from, to, aux);
    gather(recorder, &puzzle->start, 36, largest_off(first, &puzzle->start, n - 1), first);
    hanoi_move(recorder, 37, n, from, twice ? aux : to);
    if (twice) {
        hanoi(recorder, 38, n - 1, to, from, aux);
        hanoi_move(recorder, 39, n, aux, to);
    }
    scatter(recorder, &puzzle->goal, 40, largest_off(last, &puzzle->goal, n - 1), last);
    hanoi_leave(recorder, 41);
}

const Solver shortest_solver = {
    .name = "shortest",
    .summary = MSG_SOLVER_SHORTEST,
    .listing = listing,
    .recurrence = MSG_RECURRENCE_SHORTEST,
    .code_note = MSG_CODE_NOTE_SHORTEST,
    .solve = solve,
};
