/* What every screen is handed: the cargo, the reader's settings, the request, and the reply. */
#ifndef FRONT_WEB_ENGINE_SITE_H
#define FRONT_WEB_ENGINE_SITE_H

#include "front/web/engine/address.h"
#include "front/web/engine/cargo.h"
#include "view/scene/geometry.h"

/* What a screen asks of the browser, besides showing its HTML. Strings are the site's pool's. */
typedef struct {
    const char *title;   /* of the window */
    const char *page;    /* any text that changes when a page is turned within the screen */
    const char *focus;   /* an element's id */
    const char *warning; /* shown above the screen */
    const char *go_to;   /* an address to open instead, after an action or a key */
    bool is_new;         /* Back should return to the place before. A change of screen always is */
    int tick;            /* the milliseconds after which to send the action "tick" */

    const char *code_language; /* of the code on the screen, if there is any */

    const char *file_name, *file_text; /* to save */

    GString *keys, *fill, *store; /* JSON, which the functions below add to */
} SiteReply;

typedef struct KeptProgress KeptProgress;

typedef struct {
    Cargo *cargo;
    KeptProgress *progress;
    TextPool *pool; /* in the reader's language. It lasts for one request */

    HanoiLanguage language;
    const char *code_language; /* as --code-lang names it. NULL if nobody has chosen */
    const char *theme;         /* "light" or "dark"; NULL to follow the system */
    bool system_is_dark;
    Size room; /* in units of which the page's font has 16 */

    GHashTable *fields;        /* of this request */
    const char *file_name;     /* if the action's value is a file's text; otherwise NULL */
    const char *file_encoding; /* if the reader picked one for that; otherwise NULL */

    GHashTable *stored;
    bool can_store;

    SiteReply reply;
} Site;

/* Below this width, page.css has one column. */
static inline bool site_is_narrow(const Site *site)
{
    return site->room.width < 720;
}

static inline TextOptions site_text_options(const Site *site)
{
    return (TextOptions){.language = site->language};
}

/* What a field with this name holds. NULL if there is none, or it is a box that is not ticked. */
const char *site_field(const Site *site, const char *name);

/* Puts text in the field with this id, in place of what was typed. */
void site_fill(Site *site, const char *id, const char *text);

/* What is kept under a key, with any changes from other tabs; or NULL. Other teachers' pages may
 * share the storage. */
const char *site_stored(const Site *site, const char *key);

/* The same, read as JSON into a tree that the caller clears. NULL if it is none. */
const YamlNode *site_stored_json(const Site *site, const char *key, YamlTree *tree);

/* An empty text removes it. If the browser refuses, it lasts until the page is closed. */
void site_store(Site *site, const char *key, const char *text);

/* Removes all that is kept, for the next student. Every tab then forgets what it has in memory. */
void site_clear_storage(Site *site);
bool site_keeps_anything(const Site *site);

/* How often that has been done. It is all that stays in the storage. */
int site_times_cleared(const Site *site);

/* Shows the error above the screen. */
void site_warn(Site *site, const HanoiError *error);

/* While showing a screen: asks for a key to be sent to it. */
void site_take_key(Site *site, const char *key);

#endif
