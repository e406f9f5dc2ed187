/* UTF-8 text as people type and see it. Strings that are returned are the caller's to g_free. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <glib.h>
#include <stdbool.h>

/* For what users' programs print. at is the escape that starts a terminal's colour code. */
const char *text_after_colour_code(const char *at);
char *text_without_colour(const char *text);

/* Terminal cells: two for a Chinese character, none for an accent. */
int text_width(const char *text);

/* Appends text with spaces after it, to fill width cells. */
void text_append_padded(GString *line, const char *text, int width);

/* At most width cells of text, ending in ellipsis if it was cut. */
char *text_clip(const char *text, int width, const char *ellipsis);

/* How many bytes of a text that is too wide text_clip keeps. If even the ellipsis has no room, it
 * is set to an empty one. */
size_t text_clipped_length(const char *text, int width, const char **ellipsis);

/* The same as text_clip for a name, which is cut in the middle, since names often differ only at
 * the end. */
char *text_clip_name(const char *name, int width, const char *ellipsis);

/* Lines of at most width cells, broken where readers of either language expect. */
GStrv text_wrap(const char *text, int width);

/* The length in bytes of the first of those lines. Moves *text to the start of the second. */
size_t text_take_line(const char **text, int width);

/* What was typed, trimmed, with full-width signs and all kinds of space made plain. */
char *text_narrow(const char *text);
gunichar text_narrow_character(gunichar character);

/* The same in lower case, for comparing. */
char *text_fold(const char *text);

/* The names in "A,B,C" or "左、中、右", trimmed. */
GStrv text_split_list(const char *list);

/* Valid UTF-8, with nothing that would steer a terminal or break an XML file. */
bool text_is_printable(const char *text);

/* Text with each character that is not printable replaced by U+FFFD. */
char *text_make_printable(const char *text);

bool text_is_han(gunichar character);

/* Chinese typesetting puts a space between its characters and Latin ones. Appends one if that is
 * what would meet between the line and the text that comes next. */
void text_space_before(GString *line, const char *next);

#endif
