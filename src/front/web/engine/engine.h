/*
 * All that the browser calls. It sends a request, and shows the reply. Both are JSON objects.
 *
 * A request says what happened. Any key but "event" may be left out.
 *
 *   event      "open": the page has loaded, or its address has changed
 *              "act": a button, a form, a field or the clock
 *              "key": a key, outside any field
 *              "show": nothing but the room or the storage has changed
 *              "overflow": more text was pasted than a field could show, and was turned away
 *   address    with "open": from the # on
 *   revisits   with "open": true if Back or Forward led there
 *   restarted  with "open": true if the last engine was stopped in the midst of a request
 *   action     with "act": the element's data-act
 *   value      with "act": its data-value, a field's text, or a file's
 *   file       with "act": the name of that file
 *   encoding   with "act": the one that it was read in, if that came from data-encoding
 *   key        with "key": its name, as in control/keys.h
 *   fields     the text of each field on the screen, by its name
 *   stored     all that the browser keeps for us, by key. Left out while it has not changed
 *   can_store  false once the browser has refused to keep something
 *   is_dark    whether the system's theme is
 *   width      the room for a screen, in sixteenths of the page's font size
 *   height     the same, from under the header to the foot of the window
 *
 * A reply is the whole page.
 *
 *   html       what the body holds. html.h lists the attributes that make an element do something
 *   address    that names it
 *   is_new     whether Back should return to the address before
 *   page       changes when the reader has turned a page, which then starts at its top
 *   title, language, theme
 *   keys       those that do something here. The browser keeps the others
 *   focus      the id of the element that should have it; or empty
 *   fill       text to put in fields, by id, whatever has been typed there
 *   store      text to keep, by key. An empty one is removed
 *   save       a file for the reader: its name and text. Left out if there is none
 *   tick       the milliseconds after which to send the action "tick"; or 0
 *
 * A request that cannot be read changes nothing, and its reply says so on the page.
 */
#ifndef FRONT_WEB_ENGINE_ENGINE_H
#define FRONT_WEB_ENGINE_ENGINE_H

typedef struct WebEngine WebEngine;

/* The cargo is the JSON that `hanoi page` put in the file: see cargo.h. */
WebEngine *web_engine_new(const char *cargo);

/* The caller g_frees the reply. */
char *web_engine_answer(WebEngine *engine, const char *request);

void web_engine_free(WebEngine *engine);

#endif
