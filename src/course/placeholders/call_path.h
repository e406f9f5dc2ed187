/*
 * Names a call by its place in the tree: first.second is the second call that the first call makes.
 * Unlike call:5, that means the same in a run of any size, and with any base case.
 */
#ifndef COURSE_PLACEHOLDERS_CALL_PATH_H
#define COURSE_PLACEHOLDERS_CALL_PATH_H

#include "trace/cursor.h"

bool is_path_word(const char *word);

/* Moves the cursor from its innermost call to the call that the word names. False if there is no
 * such call. */
bool path_follow(Cursor *cursor, const char *word);

/* Moves it to the first move of its innermost call's own. False if that makes none. */
bool path_go_to_move(Cursor *cursor);

/* Whether a lesson's `at` is a path from the root, which may end in .move or .return. */
bool position_is_path(const char *position);

/* Goes to such a position. False if the run has none. */
bool path_seek(Cursor *cursor, const char *position);

/* The path from the root to the innermost call, for g_free. NULL if our words do not reach it. */
char *path_to(const Cursor *cursor);

#endif
