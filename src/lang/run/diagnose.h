/* Works out an End from what a tool or a program left behind. */
#ifndef LANG_RUN_DIAGNOSE_H
#define LANG_RUN_DIAGNOSE_H

#include "lang/run/toolchain.h"

/* The last of a shim's notes, which guest/notes.h describes. All are NULL if there is none. */
typedef struct {
    char *word, *place, *message;
} ShimNote;

ShimNote shim_note_read(const Outcome *outcome);
void shim_note_clear(ShimNote *note);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ShimNote, shim_note_clear)

/* Takes the file and line from the first FILE:LINE in the text that names one of the sources.
 * False if none does. */
bool end_locate(const Build *build, End *end, const char *text);

/* The user's line at fault, or "". */
const char *end_line_text(const Build *build, const End *end);

/* For a tool that failed with no complaint about the program. */
End end_of_failed_tool(const Build *build, const Outcome *outcome);

End end_of_run(const Build *build, const Outcome *outcome);

#endif
