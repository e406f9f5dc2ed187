/*
 * The search asks each node once whether there is a hit anywhere inside it, and never enters a call
 * that has none. So its time depends on the number of nodes, not on the number of steps.
 */
#include "trace/search.h"

enum { NOT_KNOWN, HOLDS_NONE, HOLDS_HIT };

typedef struct {
    Condition condition;
    Count origin;
    Direction direction;
    guint8 *known; /* by node, and by depth too if the condition asks about that */
    size_t depths;
} Search;

/* The depth is that of the event's owner. */
static bool is_hit(const Search *search, const Node *owner, const Event *event, int depth)
{
    Condition condition = search->condition;
    if (event->kind == STEP_CALL)
        depth++;
    if (condition.depth != AT_ANY_DEPTH && condition.depth != depth)
        return false;

    return condition.test(condition.context, owner, event);
}

static bool holds_hit(Search *search, const Node *node, int depth);

static bool any_event_holds_hit(Search *search, const Node *node, int depth)
{
    for (int i = 0; i < node->event_count; i++) {
        const Event *event = &node->events[i];
        if (is_hit(search, node, event, depth))
            return true;
        if (event->kind == STEP_CALL && holds_hit(search, event->callee, depth + 1))
            return true;
    }
    return false;
}

/* Whether there is a hit inside a call that runs at this depth. The answer is remembered. */
static bool holds_hit(Search *search, const Node *node, int depth)
{
    size_t index = (size_t)node->id * search->depths;
    int wanted = search->condition.depth;
    if (wanted != AT_ANY_DEPTH) {
        if (wanted < depth || wanted - depth >= node->depth)
            return false;
        index += (size_t)depth;
    }

    if (search->known[index] == NOT_KNOWN)
        search->known[index] = any_event_holds_hit(search, node, depth) ? HOLDS_HIT : HOLDS_NONE;
    return search->known[index] == HOLDS_HIT;
}

static bool is_ahead(const Search *search, Count step)
{
    if (search->direction == FORWARD)
        return step > search->origin;
    return step < search->origin;
}

static Count search_body(Search *search, const Node *node, int depth, Count first, Count count);

/* The event's steps are numbered from first. */
static Count search_event(Search *search, const Node *owner, const Event *event, int depth,
                          Count first)
{
    Count steps = event_total(event, UNIT_STEPS);
    if (!is_ahead(search, first) && !is_ahead(search, first + steps - 1))
        return NO_HIT;

    /* Going forward we meet its first step before those inside it; going backward, after. */
    bool starts_with_hit = is_ahead(search, first) && is_hit(search, owner, event, depth);
    if (starts_with_hit && search->direction == FORWARD)
        return first;

    const Node *callee = event->callee;
    if (event->kind == STEP_CALL && holds_hit(search, callee, depth + 1)) {
        Count own_steps = callee->is_cut ? 1 : 2;
        Count inside = search_body(search, callee, depth + 1, first + 1, steps - own_steps);
        if (inside != NO_HIT)
            return inside;
    }

    return starts_with_hit ? first : NO_HIT;
}

/* The node's events take count steps, numbered from first. */
static Count search_body(Search *search, const Node *node, int depth, Count first, Count count)
{
    Count passed = 0;
    for (int i = 0; i < node->event_count; i++) {
        const Event *event = &node->events[i];
        Count start = first + passed;
        if (search->direction == BACKWARD) {
            event = &node->events[node->event_count - 1 - i];
            start = first + count - passed - event_total(event, UNIT_STEPS);
        }

        Count hit = search_event(search, node, event, depth, start);
        if (hit != NO_HIT)
            return hit;
        passed += event_total(event, UNIT_STEPS);
    }
    return NO_HIT;
}

Count trace_search(const Trace *trace, Condition condition, Count step, Direction direction)
{
    size_t depths = 1;
    if (condition.depth != AT_ANY_DEPTH)
        depths = (size_t)trace->root->depth + 1;

    g_autofree guint8 *known = g_malloc0_n(trace->nodes->len, depths);
    Search search = {condition, step, direction, known, depths};
    return search_body(&search, &trace->outside, 0, 1, trace->root->total[UNIT_STEPS]);
}
