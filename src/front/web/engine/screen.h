/* A screen of the page. Each is one file in this folder, and one row of the table in screens.c. */
#ifndef FRONT_WEB_ENGINE_SCREEN_H
#define FRONT_WEB_ENGINE_SCREEN_H

#include "front/web/engine/html.h"
#include "front/web/engine/site.h"

typedef struct {
    const char *name;  /* the first part of its addresses */
    Message label;     /* in the header; MSG_NONE for one that is reached from another, */
    const char *under; /* whose name this then is, if it belongs under that */

    /* Its state starts as zeros, and lasts while other screens are shown. */
    size_t state_size;
    void (*clear)(void *state);

    /* Goes to an address. It is also called with the screen's own address when the reader changes
     * language, and should then lose nothing. If it fails, the error is shown above the screen,
     * which must still be fit to show. */
    bool (*open)(void *state, Site *site, const Address *address, HanoiError *error);

    /* The value is never NULL. An action may come late, from a page that has since changed.
     * May be NULL. */
    void (*act)(void *state, Site *site, const char *action, const char *value);

    /* Gets the keys that show has taken. May be NULL. */
    void (*press)(void *state, Site *site, const char *key);

    /* Writes what <main> holds, with one <h1>, and adds to the address, which has the screen's name
     * so far. It follows every request. */
    void (*show)(void *state, Site *site, Html *html, Address *address);
} WebScreen;

/* In the order of the header. The first is where the page opens. It ends with NULL. */
extern const WebScreen *const web_screens[];

#endif
