/* The game's pegs, words and buttons, for any screen that has a puzzle to offer. */
#ifndef FRONT_WEB_ENGINE_GAME_PART_H
#define FRONT_WEB_ENGINE_GAME_PART_H

#include "control/game/game.h"
#include "front/web/engine/html.h"
#include "front/web/engine/site.h"

/* The names of the values that it keeps in an address. */
#define GAME_NAMES "moves"

/* Brings the game to the moves that the address lists. It changes nothing if they are its own. */
bool game_part_open(Game *game, Site *site, const Address *address, HanoiError *error);

/* False if the action is none of the game's. */
bool game_part_act(Game *game, const char *action, const char *value);

void game_part_press(Game *game, const char *key);

/* It has no <h1>, and leaves the room for one line above it. Its id is "game", and it can take the
 * focus. It follows the site's language. Adds the moves so far to the address, as "moves". Words
 * that are not NULL take the place of the game's own. */
void game_part_show(Game *game, const char *words, Site *site, Html *html, Address *address);

#endif
