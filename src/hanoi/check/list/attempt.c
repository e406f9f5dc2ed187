/* Plays an attempt, and infers from its moves the puzzle that it was meant for. */
#include "hanoi/check/list/attempt.h"

#include "hanoi/check/list/peg_names.h"
#include "hanoi/check/list/stated_size.h"

/* ---- Playing ---- */

/* A list that gives only the disk and its target means the peg where that disk is. */
static HanoiPeg source_of(const Attempt *attempt, const Board *board, Written written)
{
    if (written.from != NO_NUMBER)
        return attempt->pegs[written.from];

    DiskSet disk = written.disk <= HANOI_MAX_DISKS ? disk_bit(written.disk) : 0;
    HanoiPeg peg = board_peg_of(board, disk);
    return peg != HANOI_NO_PEG ? peg : attempt->run.from;
}

/* It carries the disk that is really on top, whichever the line names. */
static Move move_meant(const Attempt *attempt, const Board *board, Written written)
{
    HanoiPeg from = source_of(attempt, board, written);
    return (Move){smallest_disk(board->on[from]), from, attempt->pegs[written.to]};
}

static Fault fault_of(const Puzzle *puzzle, const Board *board, Move move, Written written,
                      Labels labels)
{
    Fault fault = puzzle_judge_move(puzzle, board, move);
    bool is_mislabelled = written.disk != NO_NUMBER && written.disk != move.disk;
    if (!is_mislabelled)
        return fault;

    /* Where the label is all that tells the source, it cannot be ignored. */
    if (written.from == NO_NUMBER)
        return FAULT_NOT_ON_TOP;
    if (labels == CHECK_LABELS && fault == FAULT_NONE)
        return FAULT_NOT_ON_TOP;
    return fault;
}

Replay attempt_replay(const Attempt *attempt, Labels labels)
{
    const Puzzle *puzzle = &attempt->run.puzzle;
    Replay replay = {.board = puzzle->start};

    while (replay.moves < attempt->count) {
        Written written = attempt_move(attempt, replay.moves);
        replay.move = move_meant(attempt, &replay.board, written);
        replay.fault = fault_of(puzzle, &replay.board, replay.move, written, labels);
        if (replay.fault != FAULT_NONE)
            break;

        board_toggle_move(&replay.board, replay.move);
        replay.largest = MAX(replay.largest, replay.move.disk);
        replay.moves++;
    }
    return replay;
}

bool attempt_solves(const Attempt *attempt, Labels labels)
{
    Replay replay = attempt_replay(attempt, labels);
    return replay.fault == FAULT_NONE && board_equal(&replay.board, &attempt->run.puzzle.goal);
}

void attempt_legal_moves(const Attempt *attempt, GArray *moves)
{
    Board board = attempt->run.puzzle.start;
    uint64_t count = attempt_replay(attempt, CHECK_LABELS).moves;
    for (uint64_t i = 0; i < count; i++) {
        Move move = move_meant(attempt, &board, attempt_move(attempt, i));
        board_toggle_move(&board, move);
        g_array_append_val(moves, move);
    }
}

/* ---- Inferring the puzzle ---- */

/* Where to is no possible goal, the peg before the start stands in. */
static void set_towers(Run *run, int disks, HanoiPeg from, HanoiPeg to)
{
    int pegs = run->puzzle.pegs;
    if (to == HANOI_NO_PEG || to == from)
        to = (from + pegs - 1) % pegs;

    run->puzzle.disks = disks;
    run->from = from;
    run->to = to;
    puzzle_set_towers(&run->puzzle, from, to, NULL);
}

/* The first move tells, unless it gives only a target: then it is the peg that plays furthest. */
static HanoiPeg infer_start(Attempt attempt, int disks)
{
    Written first = attempt_move(&attempt, 0);
    if (first.from != NO_NUMBER)
        return attempt.pegs[first.from];

    HanoiPeg best = 0;
    uint64_t furthest = 0;
    for (HanoiPeg peg = 0; peg < attempt.run.puzzle.pegs; peg++) {
        set_towers(&attempt.run, disks, peg, HANOI_NO_PEG);
        Replay replay = attempt_replay(&attempt, IGNORE_LABELS);
        if (replay.moves > furthest) {
            best = peg;
            furthest = replay.moves;
        }
    }
    return best;
}

static int infer_size(const Attempt *attempt, const Replay *replay)
{
    if (replay->fault == FAULT_NONE)
        return replay->largest;

    /* A wrong recursion still prints 2^n - 1 moves, a number whose highest bit tells n. */
    if (is_usual_length(attempt->count) && attempt->run.puzzle.pegs == MIN_PEGS)
        return largest_disk(attempt->count);

    /* Otherwise it is the largest disk that is moved or named. */
    int size = MAX(replay->largest, replay->move.disk);
    for (uint64_t i = 0; i < attempt->count; i++) {
        int label = attempt_move(attempt, i).disk;
        size = MAX(size, label);
    }
    return CLAMP(size, 1, HANOI_MAX_DISKS);
}

/* size is 0 if the moves are to tell it. */
static Attempt attempt_of_size(const Requirement *requirement, MoveList *list, uint64_t first,
                               uint64_t count, int size)
{
    Attempt attempt = {.list = list, .first = first, .count = count, .run = requirement->run};
    Puzzle *puzzle = &attempt.run.puzzle;
    match_peg_names(list, puzzle, attempt.pegs);
    if (run_options_have_position(&requirement->options))
        return attempt;

    /* While the size is unknown we play with the tallest tower, whose lower disks stay put. */
    attempt.assumes_disks = !requirement->knows_size;
    int disks = size != 0 ? size : HANOI_MAX_DISKS;

    const char *const *given = requirement->options.value;
    HanoiPeg from = find_typed_peg(list, puzzle, attempt.pegs, given[RUN_FROM]);
    attempt.assumes_from = from == HANOI_NO_PEG;
    if (attempt.assumes_from)
        from = infer_start(attempt, disks);

    HanoiPeg to = find_typed_peg(list, puzzle, attempt.pegs, given[RUN_TO]);
    attempt.assumes_to = to == HANOI_NO_PEG || to == from;

    /* Playing tells the size, and the goal is where the largest disk ends. */
    set_towers(&attempt.run, disks, from, to);
    Replay replay = attempt_replay(&attempt, IGNORE_LABELS);
    if (size == 0)
        disks = infer_size(&attempt, &replay);
    if (attempt.assumes_to)
        to = board_peg_of(&replay.board, disk_bit(disks));

    set_towers(&attempt.run, disks, from, to);
    return attempt;
}

Attempt attempt_as_played(const Requirement *requirement, MoveList *list, uint64_t first,
                          uint64_t count)
{
    return attempt_of_size(requirement, list, first, count, requirement_size(requirement));
}

Attempt attempt_new(const Requirement *requirement, MoveList *list, uint64_t first, uint64_t count)
{
    Attempt attempt = attempt_as_played(requirement, list, first, count);
    if (requirement->knows_size)
        return attempt;

    int stated = stated_size(list, first, count, attempt.run.puzzle.disks);
    if (stated != 0 && stated <= HANOI_MAX_DISKS)
        attempt = attempt_of_size(requirement, list, first, count, stated);
    attempt.stated_disks = stated;
    return attempt;
}
