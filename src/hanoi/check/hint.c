#include "hanoi/check/hint.h"

#include "hanoi/puzzle/states.h"
#include "hanoi/setup/run.h"

static Hint ask_solver(const Puzzle *puzzle, const Board *board)
{
    Run run = {.solver = &shortest_solver, .puzzle = *puzzle, .to = 1};
    run.puzzle.start = *board;
    g_autoptr(Trace) trace = run_record(&run, NULL);
    g_autoptr(Cursor) cursor = cursor_new(trace);
    const Event *aim = trace->root->events;
    while (aim->kind != STEP_MOVE)
        aim++;
    cursor_seek(cursor, UNIT_MOVES, 1);
    return (Hint){event_move(cursor_event(cursor)), event_move(aim),
                  trace->root->total[UNIT_MOVES]};
}

/* Breadth first, backward from the goal. Each state gets its distance plus one; 0 is unreached. */
static int *distances_to_goal(const Puzzle *puzzle)
{
    int *distance = g_new0(int, (size_t)state_count(puzzle));
    int *queue = g_new(int, (size_t)state_count(puzzle));
    int queued = 1;
    queue[0] = state_of(puzzle, &puzzle->goal);
    distance[queue[0]] = 1;
    for (int next = 0; next < queued; next++) {
        for (int pair = 0; pair < MIN_PEGS * MIN_PEGS; pair++) {
            Board before = state_board(puzzle, queue[next]);
            Move move = {smallest_disk(before.on[pair % MIN_PEGS]), pair / MIN_PEGS,
                         pair % MIN_PEGS};
            if (!puzzle_may_land(puzzle, disk_bit(move.disk), before.on[move.from]))
                continue;
            board_toggle_move(&before, move);
            int state = state_of(puzzle, &before);
            if (distance[state] == 0 && puzzle_judge_move(puzzle, &before, move) == FAULT_NONE) {
                distance[state] = distance[queue[next]] + 1;
                queue[queued++] = state;
            }
        }
    }
    g_free(queue);
    return distance;
}

/* Makes a move that brings the board one nearer. */
static Move step_nearer(const Puzzle *puzzle, const int *distance, Board *board)
{
    int here = distance[state_of(puzzle, board)];
    for (int pair = 0; pair < MIN_PEGS * MIN_PEGS; pair++) {
        Move move = {smallest_disk(board->on[pair / MIN_PEGS]), pair / MIN_PEGS, pair % MIN_PEGS};
        if (puzzle_judge_move(puzzle, board, move) != FAULT_NONE)
            continue;
        board_toggle_move(board, move);
        if (distance[state_of(puzzle, board)] == here - 1)
            return move;
        board_toggle_move(board, move);
    }
    return (Move){0};
}

static bool search(const Puzzle *puzzle, Board board, Hint *hint)
{
    int *distance = distances_to_goal(puzzle);
    int left = distance[state_of(puzzle, &board)] - 1;
    int largest = largest_disk(board_difference(&board, &puzzle->goal));
    if (left > 0) {
        hint->moves_left = (Count)left;
        hint->aim = hint->move = step_nearer(puzzle, distance, &board);
        while (hint->aim.disk != largest)
            hint->aim = step_nearer(puzzle, distance, &board);
    }
    g_free(distance);
    return left > 0;
}

bool hint_find(const Puzzle *puzzle, const Board *board, Hint *hint)
{
    if (puzzle->pegs > MIN_PEGS)
        return false;
    if (puzzle_has_special_rules(puzzle))
        return puzzle->disks <= MOST_DISKS_SEARCHED && search(puzzle, *board, hint);
    *hint = ask_solver(puzzle, board);
    return true;
}
