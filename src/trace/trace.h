/*
 * A recorded run of a recursive function.
 *
 * fib(90) makes about 10^19 calls, but only 91 different ones. So a trace is no list of steps. It
 * is a graph with one Node for each distinct call, in which a repeated call is a link to the same
 * Node. Each Node knows its totals, so a reader can pass over it without looking inside.
 */
#ifndef TRACE_TRACE_H
#define TRACE_TRACE_H

#include <glib.h>

#include "base/count.h"
#include "trace/frame.h"
#include "trace/store.h"

typedef enum {
    STEP_START,  /* step 0: nothing has happened yet */
    STEP_CALL,   /* a call begins */
    STEP_MOVE,   /* a call changes the world outside the stack; see World */
    STEP_RETURN, /* a call ends */
    STEP_REBIND, /* a loop gives a call's parameters new values */
    STEP_PRINT,  /* a call prints something */
} StepKind;

/* What can be counted. */
typedef enum { UNIT_STEPS, UNIT_MOVES, UNIT_CALLS } Unit;
enum { UNIT_COUNT = UNIT_CALLS + 1 };

typedef struct Node Node;

/* One thing that a call does. */
typedef struct {
    StepKind kind;      /* any but STEP_START and STEP_RETURN */
    int line;           /* 0 if it is not known */
    int id;             /* from 0, for tables that others keep beside the trace */
    const Frame *frame; /* the arguments of the call that does it; after a rebind, the new ones */
    const Node *callee; /* of a call */
    const void *detail; /* of a move */
    const char *text;   /* of a print: one line, without its line break */
} Event;

/* A call: its arguments, its body and its result. */
struct Node {
    const Frame *frame; /* as it was called */
    Event *events;
    int event_count;
    const char *result; /* as text; NULL if it returns nothing */
    bool throws;        /* it ends by an exception, which its result then names */
    bool is_remembered; /* its result is looked up, not worked out; see repeats.h */
    int return_line;
    bool is_cut; /* the run stops inside it, so it never returns */

    Count total[UNIT_COUNT]; /* its own call and return included */
    int depth;               /* frames at its deepest, its own included */
    int id;                  /* its index among the trace's nodes */
    const void *detail;
};

/* What a run's moves act on, such as a board. Each cursor keeps a copy of it up to date. */
typedef struct {
    const void *start;
    size_t size; /* 0 if the run has no world */

    /* Given a call, apply makes all of that call's moves at once. undo is given only moves. */
    void (*apply)(void *world, const Event *event);
    void (*undo)(void *world, const Event *event);
} World;

/* Why a run stops before its first call has returned. */
typedef enum {
    RUNAWAY_NONE,
    RUNAWAY_REPEATS_ITSELF, /* a call is made inside an equal call */
    RUNAWAY_TOO_DEEP,       /* it passed our limit, or the program's own stack overflowed */
    RUNAWAY_LOOP,
    RUNAWAY_TOO_LONG, /* it passed the limit on calls, on time or on output */
    RUNAWAY_CRASH,
    RUNAWAY_EXIT, /* the program chose to end there */
} Runaway;

/* hanoi.h gives users this struct under its tag, and hides what is in it. */
typedef struct HanoiTrace {
    char **listing; /* line 1 is listing[0]; ends with NULL */
    int listing_lines;
    int first_line, last_line; /* the part of it that is worth printing */
    const char *language;      /* that it is in, as --code-lang names it; or NULL */

    const Node *root;
    Node outside;     /* stands for main(): its one event calls the root */
    GPtrArray *nodes; /* a callee always comes before its callers */
    int event_count;

    Runaway runaway;
    int endless_loop_line; /* for RUNAWAY_LOOP; otherwise 0 */

    /* What the program or its toolchain said; or NULL. With RUNAWAY_NONE, it is about a crash that
     * came after the first call had ended. */
    const char *runaway_message;

    /* A program may call the function several times from outside. This is the one with the most
     * calls below it. Both are 0 for a run that is only one first call. */
    int first_call_number, first_call_count;

    Count calls_unless_kept; /* if results are kept, the calls that there would have been; or 0 */

    World world;
    const void *detail;

    int holders; /* those who have yet to free it */
    FrameStore *frames;
    GPtrArray *blocks; /* other memory that is freed with the trace */
    size_t block_bytes;
} Trace;

/* The same trace, for one more holder to free. */
Trace *trace_share(Trace *trace);

void trace_free(Trace *trace);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Trace, trace_free)

static inline int trace_node_count(const Trace *trace)
{
    return (int)trace->nodes->len;
}

static inline const Node *trace_node(const Trace *trace, int id)
{
    return trace->nodes->pdata[id];
}

static inline int trace_frame_count(const Trace *trace)
{
    return frame_store_count(trace->frames);
}

static inline bool trace_is_endless(const Trace *trace)
{
    return trace->runaway != RUNAWAY_NONE;
}

static inline bool trace_has_tasks(const Trace *trace)
{
    return trace->root->frame->function->is_task;
}

/* About how much memory it takes. */
size_t trace_bytes(const Trace *trace);

/* How often each node runs, by its id. The caller g_frees the array. */
Count *trace_node_runs(const Trace *trace);

/* Calls that differ in their function or arguments. */
int trace_distinct_calls(const Trace *trace);

/* How many steps, moves or calls the event stands for. */
static inline Count event_total(const Event *event, Unit unit)
{
    if (event->kind == STEP_CALL)
        return event->callee->total[unit];
    if (unit == UNIT_MOVES)
        return event->kind == STEP_MOVE;
    return unit == UNIT_STEPS;
}

/* The line at which a call goes on after one of its events. */
int node_line_after(const Node *node, const Event *event);

/* A base case: a call that returns without having made a call. */
static inline bool node_is_base(const Node *node)
{
    return node->total[UNIT_CALLS] == 1 && !node->is_cut;
}

#endif
