/* Makes each different run and question of a sheet once, and counts the memory that they take. */
#ifndef COURSE_SHEETS_STORE_H
#define COURSE_SHEETS_STORE_H

#include "course/sheets/sheet.h"

typedef struct {
    Sheet *sheet;          /* owns the traces and the strings */
    GArray *runs;          /* the Run of each of the sheet's traces */
    GHashTable *questions; /* those posed so far, by their run, kind, position and support */
    size_t bytes;          /* an estimate */
} Store;

Store store_start(Sheet *sheet);
void store_end(Store *store);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Store, store_end)

const Trace *store_trace(Store *store, const Run *run);

/* The caller frees it, and may change its words. Only an authored one has lines of its own. */
Question *store_question(Store *store, const QuestionKind *kind, const Trace *trace, Count position,
                         Support support);

#endif
