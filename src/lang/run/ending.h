/* Fills in an End from what a tool or a program left behind. */
#ifndef LANG_RUN_ENDING_H
#define LANG_RUN_ENDING_H

#include "lang/run/toolchain.h"

/* The last of a shim's notes, which guest/notes.h describes. All are NULL if there is none. */
typedef struct {
    char *word, *place, *message;
} Note;

Note note_read(const Outcome *outcome);
void note_clear(Note *note);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Note, note_clear)

End end_of_kind(EndKind kind);

/* Keeps its place and message. Returns false, for a caller that gives up. */
bool end_as_untested(End *end, const char *cause_and_cure);

/* Takes the file and line from the first FILE:LINE in the text that names one of the sources. */
bool end_locate(const Build *build, End *end, const char *text);

/* The first line of a tool's message, printable, and without this machine's paths. */
const char *message_for_user(TextPool *pool, const char *message);

/* The user's line at fault, or "". */
const char *end_line_text(const Build *build, const End *end);

/* For a tool that failed with no complaint about the program. Returns false. */
bool end_of_failed_tool(const Build *build, const Outcome *outcome, End *end);

End end_of_run(const Build *build, const Outcome *outcome);

#endif
