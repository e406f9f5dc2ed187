/* Finds the best move: under the usual rules from our solver, and under others by a search. */
#include "hanoi/check/hint.h"

#include "hanoi/puzzle/states.h"
#include "hanoi/setup/run.h"

enum { UNREACHED = -1 };

static Hint ask_solver(const Puzzle *puzzle, const Board *board)
{
    Run run = {.solver = &shortest_solver, .code_language = DIALECT_C, .puzzle = *puzzle, .to = 1};
    run.puzzle.start = *board;
    g_autoptr(Trace) trace = run_record(&run, NULL);

    /* The first call itself moves the largest disk that is out of place. */
    const Event *aim = trace->root->events;
    while (aim->kind != STEP_MOVE)
        aim++;

    g_autoptr(Cursor) cursor = cursor_new(trace);
    cursor_seek(cursor, UNIT_MOVES, 1);
    return (Hint){.move = event_move(cursor_event(cursor)),
                  .aim = event_move(aim),
                  .moves_left = trace->root->total[UNIT_MOVES]};
}

/* Takes back a move between these pegs. False if no legal one can have led to this board. */
static bool take_back_move(const Puzzle *puzzle, Board *board, HanoiPeg from, HanoiPeg to)
{
    Move move = {smallest_disk(board->on[to]), from, to};
    if (!puzzle_may_land(puzzle, disk_bit(move.disk), board->on[from]))
        return false;

    board_toggle_move(board, move);
    return puzzle_judge_move(puzzle, board, move) == FAULT_NONE;
}

/* For each state, for the caller to g_free. The search is breadth first, backward from the goal. */
static int *distances_to_goal(const Puzzle *puzzle)
{
    int states = state_count(puzzle);
    int *distance = g_new(int, (size_t)states);
    for (int state = 0; state < states; state++)
        distance[state] = UNREACHED;

    g_autofree int *queue = g_new(int, (size_t)states);
    queue[0] = state_of(puzzle, &puzzle->goal);
    distance[queue[0]] = 0;
    int queued = 1;

    for (int next = 0; next < queued; next++) {
        const Board board = state_board(puzzle, queue[next]);
        for (HanoiPeg from = 0; from < MIN_PEGS; from++) {
            for (HanoiPeg to = 0; to < MIN_PEGS; to++) {
                Board before = board;
                if (!take_back_move(puzzle, &before, from, to))
                    continue;

                int state = state_of(puzzle, &before);
                if (distance[state] == UNREACHED) {
                    distance[state] = distance[queue[next]] + 1;
                    queue[queued] = state;
                    queued++;
                }
            }
        }
    }
    return distance;
}

/* Makes a move that brings the board one nearer to the goal. */
static Move step_nearer(const Puzzle *puzzle, const int *distance, Board *board)
{
    int here = distance[state_of(puzzle, board)];
    for (HanoiPeg from = 0; from < MIN_PEGS; from++) {
        for (HanoiPeg to = 0; to < MIN_PEGS; to++) {
            Move move = {smallest_disk(board->on[from]), from, to};
            if (puzzle_judge_move(puzzle, board, move) != FAULT_NONE)
                continue;

            board_toggle_move(board, move);
            if (distance[state_of(puzzle, board)] == here - 1)
                return move;
            board_toggle_move(board, move);
        }
    }
    return (Move){0};
}

static bool search(const Puzzle *puzzle, Board board, Hint *hint)
{
    g_autofree int *distance = distances_to_goal(puzzle);
    int moves_left = distance[state_of(puzzle, &board)];
    if (moves_left == UNREACHED || moves_left == 0)
        return false;

    int largest_out_of_place = largest_disk(board_difference(&board, &puzzle->goal));
    hint->moves_left = (Count)moves_left;
    hint->move = step_nearer(puzzle, distance, &board);

    hint->aim = hint->move;
    while (hint->aim.disk != largest_out_of_place)
        hint->aim = step_nearer(puzzle, distance, &board);
    return true;
}

bool hint_find(const Puzzle *puzzle, const Board *board, Hint *hint)
{
    if (puzzle->pegs > MIN_PEGS)
        return false;

    if (!puzzle_has_special_rules(puzzle)) {
        *hint = ask_solver(puzzle, board);
        return true;
    }

    if (puzzle->disks > MOST_DISKS_SEARCHED)
        return false;
    return search(puzzle, *board, hint);
}
