/* The game in whole sentences: a move or a command a line. */
#ifndef FRONT_TERMINAL_GAME_LINES_H
#define FRONT_TERMINAL_GAME_LINES_H

#include "control/game/game.h"
#include "front/terminal/line_mode.h"

void game_run_in_lines(Game *game, TextOptions text_options, LineMode mode);

#endif
