/*
 * How a shim, which runs as part of the user's program, tells hanoi what happened. The program
 * could write the same, so a note only ever explains a failure: none makes a pass.
 *
 * A note is a line on stderr: NOTE_MARK, then a word, a place and a message, with a tab before
 * each. The words are in the table in lang/run/diagnose.c. The place is FILE:LINE, or empty.
 */
#ifndef LANG_RUN_GUEST_NOTES_H
#define LANG_RUN_GUEST_NOTES_H

#define NOTE_MARK "\036hanoi"

/* Goes into stdout where a person at a keyboard would have been kept waiting. */
#define NO_INPUT_MARK "\036no input\036"

#endif
