#include "hanoi/check/attempt.h"

#include <string.h>

#include "hanoi/check/stated_size.h"
#include "hanoi/movelist/cells.h"

typedef enum { UNLIKE, SHARES_A_WORD, SAME_BUT_FOR_CASE, SAME } Likeness;

static bool has_word(const char *name, const Token *word)
{
    Record words = record_of(name, false);
    for (int i = 0; i < words.count; i++)
        if (token_equal(word, &words.tokens[i]))
            return true;
    return false;
}

/* Of a name such as T1 or "rod A", the list's pattern or the marker may give only one word. */
static Likeness likeness(const MoveList *list, int peg, const char *name)
{
    const Token *listed = &list->pattern.pegs[peg];
    if (strcmp(list_peg_name(list, peg), name) == 0)
        return SAME;

    Token whole = cell_token(name);
    if (token_equal(listed, &whole))
        return SAME_BUT_FOR_CASE;
    if (has_word(name, listed) || has_word(list_peg_name(list, peg), &whole))
        return SHARES_A_WORD;
    return UNLIKE;
}

/* The puzzle's peg that is most like this one of the list's. */
static HanoiPeg peg_called(const Puzzle *puzzle, const MoveList *list, int listed)
{
    HanoiPeg best = HANOI_NO_PEG;
    Likeness most = UNLIKE;
    for (HanoiPeg peg = 0; peg < puzzle->pegs && most != SAME; peg++) {
        Likeness found = likeness(list, listed, puzzle->names[peg]);
        if (found > most) {
            best = peg;
            most = found;
        }
    }
    return best;
}

/* By name if the puzzle has all of the list's names, and otherwise in sorted order. */
static void map_pegs(Attempt *attempt)
{
    const Pattern *pattern = &attempt->list->pattern;
    Puzzle *puzzle = &attempt->run.puzzle;
    unsigned named = 0;
    for (int i = 0; i < pattern->peg_count; i++) {
        attempt->pegs[i] = peg_called(puzzle, attempt->list, i);
        named |= attempt->pegs[i] != HANOI_NO_PEG ? 1U << attempt->pegs[i] : 0;
    }
    if (__builtin_popcount(named) == pattern->peg_count)
        return;
    for (HanoiPeg peg = 0; peg < puzzle->pegs; peg++) {
        attempt->pegs[peg] = peg;
        g_strlcpy(puzzle->names[peg],
                  peg < pattern->peg_count ? list_peg_name(attempt->list, peg) : "?",
                  PEG_NAME_SIZE);
    }
}

static HanoiPeg required_peg(const Attempt *attempt, const char *name)
{
    if (name == NULL)
        return HANOI_NO_PEG;

    HanoiPeg best = puzzle_find_peg(&attempt->run.puzzle, name);
    Likeness most = best != HANOI_NO_PEG ? SAME_BUT_FOR_CASE : UNLIKE;
    for (int i = 0; i < attempt->list->pattern.peg_count; i++) {
        Likeness found = likeness(attempt->list, i, name);
        if (found > most) {
            best = attempt->pegs[i];
            most = found;
        }
    }
    return best;
}

Replay attempt_replay(const Attempt *attempt, uint64_t most, bool checks_labels)
{
    const Puzzle *puzzle = &attempt->run.puzzle;
    Replay replay = {.board = puzzle->start};
    for (; replay.moves < MIN(most, attempt->count); replay.moves++) {
        Written written = list_move(attempt->list, attempt->first + replay.moves);
        HanoiPeg from =
            written.from >= 0
                ? attempt->pegs[written.from]
                : board_peg_of(&replay.board,
                               disk_bit(written.disk <= HANOI_MAX_DISKS ? written.disk : 0));
        from = from != HANOI_NO_PEG ? from : attempt->run.from;
        replay.move = (Move){smallest_disk(replay.board.on[from]), from, attempt->pegs[written.to]};
        replay.fault = puzzle_judge_move(puzzle, &replay.board, replay.move);
        bool is_mislabelled = written.disk != NO_NUMBER && written.disk != replay.move.disk;
        if (is_mislabelled && (written.from < 0 || (checks_labels && replay.fault == FAULT_NONE)))
            replay.fault = FAULT_NOT_ON_TOP;
        if (replay.fault != FAULT_NONE)
            break;
        board_toggle_move(&replay.board, replay.move);
        replay.largest = MAX(replay.largest, replay.move.disk);
    }
    return replay;
}

/* While the size is unknown we play with the tallest tower, whose lower disks are never reached. */
static void set_towers(Attempt *attempt, int disks, HanoiPeg from, HanoiPeg to)
{
    Run *run = &attempt->run;
    run->puzzle.disks = disks;
    run->from = from;
    run->to =
        to != HANOI_NO_PEG && to != from ? to : (from + run->puzzle.pegs - 1) % run->puzzle.pegs;
    puzzle_set_towers(&run->puzzle, run->from, run->to, NULL);
}

/* The first move tells, unless it gives only a target: then it is the peg that plays furthest. */
static HanoiPeg infer_start(Attempt attempt, int disks)
{
    Written first = list_move(attempt.list, attempt.first);
    HanoiPeg best = first.from >= 0 ? attempt.pegs[first.from] : 0;
    uint64_t furthest = 0;
    for (HanoiPeg peg = 0; first.from < 0 && peg < attempt.run.puzzle.pegs; peg++) {
        set_towers(&attempt, disks, peg, HANOI_NO_PEG);
        uint64_t moves = attempt_replay(&attempt, UINT64_MAX, false).moves;
        best = moves > furthest ? peg : best;
        furthest = MAX(furthest, moves);
    }
    return best;
}

/* A wrong recursion still prints 2^n - 1 moves, so where play stops early the length tells more. */
static int infer_size(const Attempt *attempt, Replay replay)
{
    if (replay.fault == FAULT_NONE)
        return replay.largest;
    if (is_usual_length(attempt->count) && attempt->run.puzzle.pegs == MIN_PEGS)
        return largest_disk(attempt->count);
    int size = MAX(replay.largest, replay.move.disk);
    for (uint64_t i = 0; i < attempt->count; i++)
        size = MAX(size, MIN(list_move(attempt->list, attempt->first + i).disk, HANOI_MAX_DISKS));
    return MAX(size, 1);
}

/* size is 0 if the moves are to tell it. */
static Attempt attempt_of_size(const Requirement *requirement, MoveList *list, uint64_t first,
                               uint64_t count, int size)
{
    Attempt attempt = {.list = list, .first = first, .count = count, .run = requirement->run};
    map_pegs(&attempt);
    if (run_options_have_position(&requirement->options))
        return attempt;
    HanoiPeg from = required_peg(&attempt, requirement->options.value[RUN_FROM]);
    HanoiPeg to = required_peg(&attempt, requirement->options.value[RUN_TO]);
    int disks = size != 0 ? size : HANOI_MAX_DISKS;
    attempt.assumes_disks = !requirement->knows_size;
    attempt.assumes_from = from == HANOI_NO_PEG;
    from = attempt.assumes_from ? infer_start(attempt, disks) : from;
    attempt.assumes_to = to == HANOI_NO_PEG || to == from;

    set_towers(&attempt, disks, from, to);
    Replay replay = attempt_replay(&attempt, UINT64_MAX, false);
    disks = size == 0 ? infer_size(&attempt, replay) : disks;
    HanoiPeg largest_is_on = board_peg_of(&replay.board, disk_bit(disks));
    set_towers(&attempt, disks, from, attempt.assumes_to ? largest_is_on : to);
    return attempt;
}

Attempt attempt_as_played(const Requirement *requirement, MoveList *list, uint64_t first,
                          uint64_t count)
{
    int size = requirement->knows_size ? requirement->run.puzzle.disks : 0;
    return attempt_of_size(requirement, list, first, count, size);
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
