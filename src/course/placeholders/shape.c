/* Reads the shape of a function off its recorded calls. */
#include "course/placeholders/shape.h"

#include "hanoi/puzzle/solution.h"

static bool calls_for_one_fewer(const Node *node, const Event *event)
{
    if (event->kind != STEP_CALL)
        return false;
    return frame_roles(event->callee->frame)->disks == frame_roles(node->frame)->disks - 1;
}

/* A call, a move and a call, on the same lines as in the root. */
static bool has_three_parts(const Node *node, const Node *root)
{
    if (node->event_count != 3 || root->event_count != 3)
        return false;

    const Event *part = node->events;
    for (int i = 0; i < 3; i++)
        if (part[i].line != root->events[i].line)
            return false;

    bool is_in_order = part[0].line < part[1].line && part[1].line < part[2].line;
    return is_in_order && calls_for_one_fewer(node, &part[0]) && part[1].kind == STEP_MOVE &&
           calls_for_one_fewer(node, &part[2]);
}

/* It makes one move for one disk, or none for none. */
static bool is_plain_base_case(const Node *node)
{
    int disks = frame_roles(node->frame)->disks;
    return node_is_base(node) && disks <= 1 && node->event_count == disks;
}

/* Its arguments say truly what it does. Some programs keep the spare in the place of the goal. */
static bool does_as_asked(const Event *call)
{
    const Roles *roles = frame_roles(call->callee->frame);
    if (roles->disks == 0)
        return true;

    Transfer done = {0};
    return event_transfer(call, &done) && done.disks == tower_of(roles->disks) &&
           done.from == roles->peg[HANOI_FROM] && done.to == roles->peg[HANOI_TO];
}

static bool is_usual_call(const Node *node, const Node *root)
{
    if (node->frame->function != root->frame->function)
        return false;
    if (is_plain_base_case(node))
        return true;
    return has_three_parts(node, root) && does_as_asked(&node->events[0]) &&
           does_as_asked(&node->events[2]);
}

bool trace_is_usual(const Trace *trace)
{
    if (!trace_has_pegs(trace) || trace_has_tasks(trace) || trace_outcome(trace) != HANOI_SOLVED)
        return false;

    const Puzzle *puzzle = trace_puzzle(trace);
    if (!puzzle_is_classic(puzzle))
        return false;

    for (HanoiRole role = HANOI_FROM; role <= HANOI_DISKS; role++)
        if (!function_has_role(trace->root->frame->function, role))
            return false;

    for (int id = 0; id < trace_node_count(trace); id++)
        if (!is_usual_call(trace_node(trace, id), trace->root))
            return false;
    return true;
}

/* A callee comes before its callers, so the first node to have finished is the first in the list.
 */
const Node *trace_first_base_case(const Trace *trace)
{
    const Node *first = trace_node(trace, 0);
    return node_is_base(first) ? first : NULL;
}

int node_event_line(const Node *node, StepKind kind, int earlier)
{
    for (int i = 0; i < node->event_count; i++) {
        if (node->events[i].kind != kind)
            continue;
        if (earlier == 0)
            return node->events[i].line;
        earlier--;
    }
    return 0;
}

/* A trace does not record tests, so we look back from the first thing that the base case does. */
int trace_base_test_line(const Trace *trace)
{
    const Node *base = trace_first_base_case(trace);
    if (base == NULL)
        return 0;

    int line = base->event_count > 0 ? base->events[0].line : base->return_line;
    for (line = MIN(line, trace->listing_lines); line >= MAX(1, base->frame->function->line);
         line--)
        if (g_regex_match_simple("^[^#/\"']*\\b(if|elif|while)\\b", trace->listing[line - 1], 0, 0))
            return line;
    return 0;
}
