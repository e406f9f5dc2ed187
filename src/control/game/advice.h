/* A hint in the game: the next move of the shortest way on, and the reason for it. */
#ifndef CONTROL_GAME_ADVICE_H
#define CONTROL_GAME_ADVICE_H

#include "hanoi/explain/phrases.h"

const char *advise_next_move(const Narrator *narrator, const Board *board);

/* A message that names a move's disk and pegs. */
const char *say_move(const Narrator *narrator, Message message, Move move);

#endif
