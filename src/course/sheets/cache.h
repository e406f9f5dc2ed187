/* Makes each different run and question of a sheet once, and counts the memory that they take. */
#ifndef COURSE_SHEETS_CACHE_H
#define COURSE_SHEETS_CACHE_H

#include "course/sheets/sheet.h"

typedef struct {
    Sheet *sheet;          /* owns the traces and the strings */
    GArray *runs;          /* the Run of each of the sheet's traces */
    GHashTable *questions; /* those posed so far, by their run, kind, position and support */
    size_t bytes;          /* an estimate */
} SheetCache;

SheetCache sheet_cache_start(Sheet *sheet);
void sheet_cache_end(SheetCache *cache);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SheetCache, sheet_cache_end)

const Trace *sheet_cache_trace(SheetCache *cache, const Run *run);

/* The caller frees it, and may change its words. Only an authored one has lines of its own. */
Question *sheet_cache_question(SheetCache *cache, const QuestionKind *kind, const Trace *trace,
                               Count position, Support support);

#endif
