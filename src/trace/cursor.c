/* Moving a cursor through a trace, and reading the stack that it stands on. */
#include "trace/cursor.h"

#include <string.h>

static void rewind_to_start(Cursor *cursor)
{
    const Trace *trace = cursor->trace;
    for (Unit unit = UNIT_STEPS; unit <= UNIT_CALLS; unit++)
        cursor->done[unit] = 0;
    if (cursor->world != NULL)
        memcpy(cursor->world, trace->world.start, trace->world.size);

    cursor->depth = 0;
    cursor->levels[0] = (Level){.node = &trace->outside};
}

Cursor *cursor_new(const Trace *trace)
{
    size_t levels = (size_t)trace->root->depth + 1;
    Cursor *cursor = g_malloc(sizeof *cursor + levels * sizeof(Level));
    cursor->trace = trace;
    cursor->world = g_malloc(trace->world.size); /* NULL if the size is 0 */

    rewind_to_start(cursor);
    return cursor;
}

void cursor_free(Cursor *cursor)
{
    if (cursor == NULL)
        return;

    g_free(cursor->world);
    g_free(cursor);
}

static inline void apply_to_world(Cursor *cursor, const Event *event)
{
    if (cursor->world != NULL)
        cursor->trace->world.apply(cursor->world, event);
}

static inline void push_level(Cursor *cursor, Level level)
{
    cursor->depth++;
    cursor->levels[cursor->depth] = level;
}

/* Takes the first step of the innermost call's next event. */
static inline void begin_event(Cursor *cursor)
{
    Level *level = &cursor->levels[cursor->depth];
    const Event *event = &level->node->events[level->begun];
    level->begun++;
    cursor->done[UNIT_STEPS]++;

    if (event->kind == STEP_CALL) {
        cursor->done[UNIT_CALLS]++;
        push_level(cursor, (Level){.node = event->callee, .call = cursor->done[UNIT_CALLS]});
    } else if (event->kind == STEP_MOVE) {
        cursor->done[UNIT_MOVES]++;
        apply_to_world(cursor, event);
    }
}

/* Takes all the steps of that event at once. It must not be a call that never returns. */
static inline void pass_event(Cursor *cursor)
{
    Level *level = &cursor->levels[cursor->depth];
    const Event *event = &level->node->events[level->begun];
    if (event->kind != STEP_CALL) {
        begin_event(cursor);
        return;
    }

    level->begun++;
    for (Unit unit = UNIT_STEPS; unit <= UNIT_CALLS; unit++)
        cursor->done[unit] += event->callee->total[unit];
    apply_to_world(cursor, event);
}

bool cursor_forward(Cursor *cursor)
{
    const Level *level = cursor_level(cursor);
    if (level->begun < level->node->event_count) {
        begin_event(cursor);
        return true;
    }
    if (level->node->is_cut)
        return false;

    /* The call has nothing left to do but return. */
    cursor->depth--;
    cursor->done[UNIT_STEPS]++;
    return true;
}

bool cursor_back(Cursor *cursor)
{
    Step step = cursor_step(cursor);
    if (step.kind == STEP_START)
        return false;

    cursor->done[UNIT_STEPS]--;
    if (step.kind == STEP_RETURN) {
        const Node *callee = step.event->callee;
        push_level(cursor, (Level){callee, callee->event_count, step.call});
        return true;
    }

    if (step.kind == STEP_CALL) {
        cursor->depth--;
        cursor->done[UNIT_CALLS]--;
    } else if (step.kind == STEP_MOVE) {
        cursor->done[UNIT_MOVES]--;
        if (cursor->world != NULL)
            cursor->trace->world.undo(cursor->world, step.event);
    }
    cursor->levels[cursor->depth].begun--;
    return true;
}

/* Whether the event is over no later than the wanted place, which is this many units ahead. */
static bool is_over_within(const Event *event, Unit unit, Count ahead)
{
    Count total = event_total(event, unit);
    if (total != ahead)
        return total < ahead;
    if (event->kind != STEP_CALL)
        return true;

    /* A call's last step is its return, but its last move or call comes before that. */
    return unit == UNIT_STEPS && !event->callee->is_cut;
}

bool cursor_seek(Cursor *cursor, Unit unit, Count number)
{
    if (number > cursor->trace->root->total[unit])
        return false;

    rewind_to_start(cursor);
    while (cursor->done[unit] < number) {
        const Level *level = cursor_level(cursor);
        const Event *next = &level->node->events[level->begun];
        if (is_over_within(next, unit, number - cursor->done[unit]))
            pass_event(cursor);
        else
            begin_event(cursor);
    }
    return true;
}

void cursor_finish_call(Cursor *cursor)
{
    const Level *level = cursor_level(cursor);
    if (level->node->is_cut) {
        cursor_seek(cursor, UNIT_STEPS, cursor->trace->root->total[UNIT_STEPS]);
        return;
    }

    while (level->begun < level->node->event_count)
        pass_event(cursor);
    cursor_forward(cursor);
}

const Frame *level_frame(const Level *level)
{
    const Event *event = level_event(level);
    return event != NULL ? event->frame : level->node->frame;
}

/* The arguments that a call had just before one of its events. */
static const Frame *frame_before(const Node *node, const Event *event)
{
    if (event == node->events)
        return node->frame;
    return event[-1].frame;
}

const Frame *level_frame_before(const Level *level)
{
    const Node *node = level->node;
    for (int i = level->begun - 1; i >= 0; i--)
        if (node->events[i].kind == STEP_REBIND)
            return frame_before(node, &node->events[i]);

    return level_frame(level - 1);
}

int level_line(const Level *level)
{
    const Event *event = level_event(level);
    const Function *function = level->node->frame->function;
    if (event == NULL)
        return function->line;

    /* A task does not wait at the line that pushed its subtasks: the loop has gone on. */
    if (function->is_task && event->kind == STEP_CALL)
        return level->node->return_line;
    return event->line;
}

const Frame *step_frame_before(Step step)
{
    return frame_before(step.owner, step.event);
}

const Frame *step_frame_after(Step step)
{
    if (step.event->kind == STEP_CALL)
        return step.event->callee->frame;
    return step.event->frame;
}

Count cursor_first_step_of(const Cursor *cursor, int depth)
{
    /* Each caller has finished some events, and taken the first step of one more. */
    Count step = 0;
    for (const Level *caller = cursor->levels; caller < cursor->levels + depth; caller++) {
        for (int i = 0; i < caller->begun - 1; i++)
            step += event_total(&caller->node->events[i], UNIT_STEPS);
        step++;
    }
    return step;
}

Count cursor_last_step_of(const Cursor *cursor, int depth)
{
    Count steps = cursor->levels[depth].node->total[UNIT_STEPS];
    return cursor_first_step_of(cursor, depth) + steps - 1;
}

bool cursor_at_end(const Cursor *cursor)
{
    return cursor->done[UNIT_STEPS] == cursor->trace->root->total[UNIT_STEPS];
}

const Frame *cursor_waiting_task(const Cursor *cursor, int index)
{
    /* The tasks that wait are the calls that the running tasks have yet to make. */
    int passed = 0;
    for (const Level *level = cursor_level(cursor); level > cursor->levels; level--) {
        const Node *node = level->node;
        if (!node->frame->function->is_task)
            continue;

        for (int i = level->begun; i < node->event_count; i++) {
            if (node->events[i].kind != STEP_CALL)
                continue;
            if (passed == index)
                return node->events[i].callee->frame;
            passed++;
        }
    }
    return NULL;
}
