/*
 * Writes HTML, in which text can only ever be text.
 *
 * The shell changes the page in place. An element that keeps its id keeps its focus, its scroll and
 * what was typed in it; one with a new id starts afresh. These attributes make elements act:
 *
 *   data-act      the action to send: on a click; for a form, on submitting; for a select or a
 *                 ticked box, on a change; for a text field or a slider, on each input; for a file
 *                 field, once it is read
 *   data-value    sent with a click
 *   data-encoding a click sends the last file once more, read in this encoding
 *   data-picks    the action for a click on a group of a scene inside it. The value is its name
 *   data-repeats  a double click counts twice. On anything else, its second half is dropped
 *   data-in-view  it is scrolled into view within the nearest element of class "scrolls"
 *   href="#..."   opens that address
 *
 * A field's text changes when the text that is written for it changes, or by site_fill.
 */
#ifndef FRONT_WEB_ENGINE_HTML_H
#define FRONT_WEB_ENGINE_HTML_H

#include "view/lines.h"
#include "view/scene/scene.h"

typedef struct {
    TextPool *pool; /* knows the styles of the strings that are written */
    GString *text;
} Html;

/* The format is markup, and every argument is escaped. */
void html_add(Html *html, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Text with its pegs' colours and its other styles. */
void html_text(Html *html, const char *text);

/* <tag class="class">text</tag>, styled. The class may be NULL. Nothing for an empty text. */
void html_element(Html *html, const char *tag, const char *class, const char *text);

/* Lines whose columns matter. The label is for those who cannot see it. */
void html_lines(Html *html, const char *id, const char *label, const Lines *lines);

/* Only the label and the action are needed. */
typedef struct {
    const char *label, *action, *value;
    const char *id;    /* by default, made of the action and the value */
    const char *class; /* "chief" for the one that leads on, "quiet" for one with no frame */
    const char *hint;  /* shown on pointing at it, and read in place of a label that is a sign */
    bool is_sign;
    bool repeats;
    bool is_disabled; /* it keeps the focus, but does nothing */
} Button;

void html_button(Html *html, Button button);

/* Lets the reader choose a file, whose text is then sent with the action. One to a screen. */
void html_file_button(Html *html, const char *label, const char *action);

/* One entry of a <select>. */
void html_option(Html *html, const char *value, const char *label, bool is_chosen);

/* The class may be NULL. */
void html_link(Html *html, const char *id, const char *class, const char *address,
               const char *label);

/* How much is done. It only repeats what some text beside it says. */
void html_bar(Html *html, int done, int whole);

/* The <h1> of a stepper or a game that was opened from a screen, and a button that sends "leave".
 */
void html_aside_top(Html *html, const char *title, const char *way_back);

/* Measures text without a font, closely enough to lay out a scene. It belongs to the pool. */
TextMeasure *html_measure(TextPool *pool);

/* As SVG, which shrinks to fit and follows the theme. The label says what it shows. */
void html_scene(Html *html, const char *id, const char *label, const Scene *scene);

#endif
