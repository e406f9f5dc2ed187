/* Shows a failed check happening: a program in the stepper, and a list of moves on the game's pegs.
 */
#ifndef FRONT_WEB_ENGINE_PLAYBACK_H
#define FRONT_WEB_ENGINE_PLAYBACK_H

#include "front/web/engine/html.h"
#include "front/web/engine/site.h"
#include "hanoi/check/pasted.h"

typedef struct Playback Playback;

/* It starts to play a little before the fault. The check must outlive it. NULL on failure. */
Playback *playback_new(const PastedCheck *check, const Site *site, HanoiError *error);
void playback_free(Playback *playback);

/* Goes to what the address names, from its third part on. */
bool playback_open(Playback *playback, Site *site, const Address *address, HanoiError *error);

void playback_act(Playback *playback, Site *site, const char *action, const char *value);
void playback_press(Playback *playback, Site *site, const char *key);
void playback_show(Playback *playback, Site *site, Html *html, Address *address);

#endif
