/* Makes each different run and question of a sheet once, and counts the memory that they take. */
#ifndef SHEET_STORE_H
#define SHEET_STORE_H

#include "sheet/sheet.h"

typedef struct {
    Sheet *sheet;          /* owns the traces and the strings */
    GArray *runs;          /* the Run of each of the sheet's traces */
    GHashTable *questions; /* those posed so far, by their run, kind, position and support */
    size_t bytes;          /* an estimate */
} Store;

Store store_start(Sheet *sheet);
void store_end(Store *store);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Store, store_end)

const HanoiTrace *store_trace(Store *store, const Run *run);

/* The caller frees it, and may change its words. Only an authored one has lines of its own. */
Question *store_question(Store *store, const QuestionKind *kind, const HanoiTrace *trace,
                         Count position, Support support);

#endif
