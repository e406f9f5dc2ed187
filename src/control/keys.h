/* Keys, as every front names them: a character, or Right, Left, Up, Down, Home, End, Enter, Tab,
 * Escape, Backspace or Ctrl-U. */
#ifndef CONTROL_KEYS_H
#define CONTROL_KEYS_H

#include <string.h>

#include "messages/text_pool.h"

static inline bool key_is(const char *key, const char *name)
{
    return strcmp(key, name) == 0;
}

/* For a reader: "Right" as an arrow, a space as a word. */
const char *key_label(TextPool *pool, const char *key);

#endif
