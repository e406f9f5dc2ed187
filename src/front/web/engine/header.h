/* The header of every screen, and the settings that it offers: language, code and theme. */
#ifndef FRONT_WEB_ENGINE_HEADER_H
#define FRONT_WEB_ENGINE_HEADER_H

#include "front/web/engine/screen.h"

void header_show(Site *site, Html *html, const WebScreen *current);

/* False if the action is none of the header's. */
bool header_act(Site *site, const char *action, const char *value);

/* When the page loads: as the reader left them, or else as the teacher set them. */
void settings_restore(Site *site);

/* Takes those that the address names. False if it names one that does not exist. */
bool settings_read(Site *site, const Address *address, HanoiError *error);

/* Adds those that differ from the teacher's. */
void settings_write(const Site *site, Address *address);

#endif
