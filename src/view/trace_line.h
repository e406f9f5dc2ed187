/* One line of the indented trace, for `hanoi trace` and for the trace pane. */
#ifndef VIEW_TRACE_LINE_H
#define VIEW_TRACE_LINE_H

#include "hanoi/explain/phrases.h"
#include "trace/walk.h"

/* What stands between a call and the notes on it, its swap and what it achieves. */
typedef enum { NOTES_FAR_APART, NOTES_CLOSE, NOTES_LEFT_OUT } NoteSpacing;

typedef struct {
    bool shows_returns;
    NoteSpacing spacing;
    int root_depth; /* of the call that the trace starts with */
} TraceLayout;

/* What a call adds to the margin of the lines inside it: a trunk, or spaces. */
const char *trace_indent(const TextPool *pool, const TraceLayout *layout, Step call);

/* The margin before the line of the step that a cursor has just taken. */
const char *trace_margin(TextPool *pool, const TraceLayout *layout, const Cursor *cursor);

/* What a line says, without its branch. */
const char *trace_words(const Narrator *narrator, const TraceLayout *layout, Step step,
                        bool is_folded, const char *move_number);

/* All that follows the margin. A folded call stands for all its steps. */
const char *trace_line(const Narrator *narrator, const TraceLayout *layout, Step step,
                       bool is_folded, const char *move_number);

#endif
