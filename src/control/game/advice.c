/* Puts a hint into words. */
#include "control/game/advice.h"

#include "hanoi/check/hint.h"

const char *say_move(const Narrator *narrator, Message message, Move move)
{
    return SAY(narrator->pool, message, NUMBER("disk", move.disk),
               TEXT("from", phrase_peg(narrator, move.from)),
               TEXT("to", phrase_peg(narrator, move.to)));
}

/* The move is the one that we are aiming at, or it clears the way for that one. */
static const char *reason_for(const Narrator *narrator, Hint hint)
{
    Move aim = hint.aim;
    Message message = aim.disk == hint.move.disk ? MSG_HINT_IS_AIM : MSG_HINT_SERVES_AIM;
    const char *why =
        SAY(narrator->pool, message, NUMBER("disk", aim.disk),
            TEXT("from", phrase_peg(narrator, aim.from)), TEXT("to", phrase_peg(narrator, aim.to)),
            TEXT("aux", phrase_peg(narrator, third_peg(aim.from, aim.to))));

    HanoiPeg home = board_peg_of(&trace_puzzle(narrator->trace)->goal, disk_bit(aim.disk));
    if (aim.to == home)
        return why;
    return pool_then(narrator->pool, why,
                     phrase_detour(narrator, (Move){aim.disk, aim.from, home}));
}

const char *advise_next_move(const Narrator *narrator, const Board *board)
{
    TextPool *pool = narrator->pool;
    const Puzzle *puzzle = trace_puzzle(narrator->trace);
    if (board_equal(board, &puzzle->goal))
        return SAY(pool, MSG_HINT_SOLVED);

    Hint hint = {0};
    if (!hint_find(puzzle, board, &hint)) {
        Message why_not = puzzle->pegs > MIN_PEGS ? MSG_HINT_UNKNOWN_PEGS : MSG_HINT_UNKNOWN_RULE;
        return SAY(pool, why_not, NUMBER("limit", MOST_DISKS_SEARCHED));
    }

    const char *advice = say_move(narrator, MSG_HINT_MOVE_NOW, hint.move);
    advice = pool_then(pool, advice, reason_for(narrator, hint));
    return pool_then(pool, advice, SAY(pool, MSG_HINT_MOVES_LEFT, COUNT("moves", hint.moves_left)));
}
