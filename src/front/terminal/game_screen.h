/* The game on the whole screen, with keys and the mouse. */
#ifndef FRONT_TERMINAL_GAME_SCREEN_H
#define FRONT_TERMINAL_GAME_SCREEN_H

#include "control/game/game.h"

/* The terminal must be open. Runs until the user quits. */
void game_run_on_screen(Game *game, TextOptions text_options);

#endif
