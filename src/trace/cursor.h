/*
 * A place in a trace: the moment just after one step.
 *
 * The cursor reaches any step by walking down from the first call and passing over whole calls
 * by their totals. The path that it takes is the call stack.
 */
#ifndef TRACE_CURSOR_H
#define TRACE_CURSOR_H

#include "trace/trace.h"

/* One call on the stack. */
typedef struct {
    const Node *node;
    int begun;  /* how many of its events are done or under way */
    Count call; /* its number */
} Level;

/* hanoi.h gives users this struct under its tag, and hides what is in it. */
typedef struct HanoiCursor {
    const Trace *trace;
    Count done[UNIT_COUNT]; /* steps, moves and calls so far */
    void *world;            /* as those moves have left it; NULL if the trace has none */
    int depth;
    Level levels[]; /* levels[0] is the trace's outside, levels[depth] the innermost call */
} Cursor;

/* The step that a cursor has just taken. A return has the same event as its call. */
typedef struct {
    StepKind kind;
    const Node *owner;  /* whose event it is: for a call or a return, the caller */
    const Event *event; /* NULL at the start */
    int depth;          /* of the call that starts, moves, rebinds or returns */
    Count call;         /* and that call's number */
} Step;

/* A new cursor is at step 0. The trace must outlive it. */
Cursor *cursor_new(const Trace *trace);
void cursor_free(Cursor *cursor);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Cursor, cursor_free)

/* ---- Moving. The first three are false, and stay put, if the run has no such place. ---- */

bool cursor_forward(Cursor *cursor);
bool cursor_back(Cursor *cursor);

/* Number 0 is the start. */
bool cursor_seek(Cursor *cursor, Unit unit, Count number);

/* Runs the innermost call through its return, or to the end if it never returns. */
void cursor_finish_call(Cursor *cursor);

/* ---- One call on the stack ---- */

/* The event that it has just done, or is waiting in. NULL if it has only just started. */
static inline const Event *level_event(const Level *level)
{
    if (level->begun == 0)
        return NULL;
    return &level->node->events[level->begun - 1];
}

/* Its arguments now, after any rebinds. NULL for the outside. */
const Frame *level_frame(const Level *level);

/* What those arguments changed from: its last round's, or else its caller's. */
const Frame *level_frame_before(const Level *level);

int level_line(const Level *level);

/* ---- Where the cursor is ---- */

/* The innermost call, its arguments, and the event that it has just done. */
static inline const Level *cursor_level(const Cursor *cursor)
{
    return &cursor->levels[cursor->depth];
}

static inline const Frame *cursor_frame(const Cursor *cursor)
{
    return level_frame(cursor_level(cursor));
}

static inline const Event *cursor_event(const Cursor *cursor)
{
    return level_event(cursor_level(cursor));
}

static inline Step cursor_step(const Cursor *cursor)
{
    const Level *level = cursor_level(cursor);
    const Event *event = level_event(level);
    if (event == NULL && cursor->depth == 0)
        return (Step){.kind = STEP_START, .owner = level->node};

    /* A call that has done nothing yet has just been made. */
    if (event == NULL) {
        const Level *caller = level - 1;
        return (Step){STEP_CALL, caller->node, level_event(caller), cursor->depth, level->call};
    }

    /* If its last event is a call, and that call is not on the stack, it has just returned. */
    if (event->kind == STEP_CALL) {
        Count call = cursor->done[UNIT_CALLS] - event->callee->total[UNIT_CALLS] + 1;
        return (Step){STEP_RETURN, level->node, event, cursor->depth + 1, call};
    }

    return (Step){event->kind, level->node, event, cursor->depth, level->call};
}

/* The arguments that were in force before a call or a rebind; NULL for the first call. */
const Frame *step_frame_before(Step step);

/* The arguments that a call starts with, or that a rebind sets. */
const Frame *step_frame_after(Step step);

/* The number of the step at which the call at this depth began, and of its last step. */
Count cursor_first_step_of(const Cursor *cursor, int depth);
Count cursor_last_step_of(const Cursor *cursor, int depth);

bool cursor_at_end(const Cursor *cursor);

/* The tasks that are pushed and not yet popped, from 0 for the top one. NULL past the last. */
const Frame *cursor_waiting_task(const Cursor *cursor, int index);

#endif
