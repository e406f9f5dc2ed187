/* Marks one list or one program, and leaves the rows in the entry that they are about. */
#ifndef HANOI_HOMEWORK_MARKER_H
#define HANOI_HOMEWORK_MARKER_H

#include "hanoi/check/check.h"
#include "hanoi/check/text_file.h"
#include "hanoi/homework/entry.h"

/* Whether a file that starts with these lines is a report that we wrote. */
typedef bool ReportTest(const GPtrArray *sample);

/* All that one thread marks with. */
typedef struct {
    TextPool *pool;
    Requirement requirement;
    Allowance allowance; /* of the submission in hand */
    ReportTest *is_our_report;
} Marker;

/* An error in the marker's language, for a function to fill in. */
static inline HanoiError marker_new_error(const Marker *marker)
{
    return (HanoiError){.language = marker->pool->text_options.language};
}

/* False, with the reason, and with no row, if the text is no list of moves. */
bool mark_list(Marker *marker, DirEntry *entry, TextFile *file, HanoiError *error);

/* guess is the encoding, if one was detected. Returns the last row. */
Row *mark_program(Marker *marker, DirEntry *entry, const Sources *sources, Work work,
                  const char *guess);

/* A row that says only why there is no verdict. */
void mark_unreadable(Marker *marker, DirEntry *entry, Work work, const char *why);
void mark_skipped(Marker *marker, DirEntry *entry, const char *why);

/* For a failure that may be our doing and not the student's. */
void row_withdraw_verdict(TextPool *pool, Row *row, const char *why);

/* All of a notebook or a web page as UTF-8, for the caller to g_free. */
char *read_markup(Marker *marker, const DirEntry *entry, const char **guess, HanoiError *error);

#endif
