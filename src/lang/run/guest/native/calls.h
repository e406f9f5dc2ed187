/* What the rest of the probe tells the part that follows calls. */
#ifndef LANG_RUN_GUEST_NATIVE_CALLS_H
#define LANG_RUN_GUEST_NATIVE_CALLS_H

void calls_note_printing(void);

/* The text must last until the exception is caught. */
void calls_note_throw(const char *text);

#endif
