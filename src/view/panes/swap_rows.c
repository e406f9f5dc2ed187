/* Chooses the two calls that the swap picture shows, and lists their pegs in the code's order. */
#include "view/panes/swap_rows.h"

/* ---- One row ---- */

static int place_of_peg(const SwapRow *row, HanoiPeg peg)
{
    for (int place = 0; place < row->count && peg != HANOI_NO_PEG; place++)
        if (row->places[place].peg == peg)
            return place;
    return NO_PLACE;
}

static void add_place(SwapRow *row, const char *name, HanoiPeg peg)
{
    if (row->count == HANOI_MAX_PEGS)
        return;
    row->places[row->count] = (SwapPlace){name, peg, .span = 1};
    row->count++;
}

/* A set of pegs has one name, and a place for each peg. */
static void add_set(SwapRow *row, const char *name, unsigned pegs)
{
    int first = row->count;
    for (HanoiPeg peg = 0; peg < HANOI_MAX_PEGS; peg++)
        if ((pegs >> peg & 1U) != 0)
            add_place(row, name, peg);

    for (int place = first; place < row->count; place++)
        row->places[place].span = place == first ? row->count - first : 0;
}

static void add_spares(SwapRow *row, const char *name, const Frame *frame)
{
    const Roles *roles = frame_roles(frame);
    unsigned pegs = roles->spare;
    if (roles->peg[HANOI_AUX] != HANOI_NO_PEG && !function_has_role(frame->function, HANOI_AUX))
        pegs |= 1U << roles->peg[HANOI_AUX];
    add_set(row, name, pegs);
}

/* With four pegs or more, a parameter that has none of the three roles may still hold a peg. */
static HanoiPeg further_peg(const Puzzle *puzzle, const Frame *frame, int parameter)
{
    if (frame->arguments[parameter] == NULL || puzzle->pegs == MIN_PEGS)
        return HANOI_NO_PEG;

    HanoiPeg peg = puzzle_find_peg(puzzle, frame->arguments[parameter]);
    if (peg == HANOI_NO_PEG || frame_role_of(frame, peg) != HANOI_OTHER)
        return HANOI_NO_PEG;
    return peg;
}

static void add_parameters(SwapRow *row, const Puzzle *puzzle, const Frame *frame)
{
    const Function *function = frame->function;
    for (int i = 0; i < function->parameter_count; i++) {
        const char *name = function->parameters[i];
        HanoiRole role = function_parameter_role(function, i);

        HanoiPeg peg = HANOI_NO_PEG;
        if (role <= HANOI_AUX)
            peg = frame_roles(frame)->peg[role];
        else if (role == HANOI_OTHER)
            peg = further_peg(puzzle, frame, i);
        else if (role == HANOI_SPARES)
            add_spares(row, name, frame);

        if (peg != HANOI_NO_PEG)
            add_place(row, name, peg);
    }
}

/* The roles that have no place yet, as where the code says aux = 6 - from - to. */
static void add_other_roles(SwapRow *row, TextPool *pool, const Frame *frame)
{
    for (HanoiRole role = HANOI_FROM; role <= HANOI_AUX; role++) {
        HanoiPeg peg = frame_roles(frame)->peg[role];
        const char *name = function_role_name(frame->function, role);
        if (!function_has_role(frame->function, role))
            name = CONCAT(pool, "(", name, ")");

        if (peg != HANOI_NO_PEG && place_of_peg(row, peg) == NO_PLACE)
            add_place(row, name, peg);
    }
}

/* A set keeps only one blank, since its size is part of the answer. */
static void leave_blank(SwapRow *row)
{
    SwapRow whole = *row;
    row->count = 0;
    for (int place = 0; place < whole.count; place++)
        if (whole.places[place].span > 0)
            add_place(row, whole.places[place].name, HANOI_NO_PEG);
}

static SwapRow row_of(const Narrator *narrator, const Frame *frame, bool is_blank)
{
    TextPool *pool = narrator->pool;
    SwapRow row = {.state = ROW_WAITS, .caption = ""};

    /* Code such as gather(n, to) has no order to follow, and wires must not cross for nothing. */
    const Function *function = frame->function;
    if (function_has_role(function, HANOI_FROM) && function_has_role(function, HANOI_TO))
        add_parameters(&row, trace_puzzle(narrator->trace), frame);
    add_other_roles(&row, pool, frame);

    const char *disks = pool_printf(pool, "%d", frame_roles(frame)->disks);
    if (is_blank) {
        leave_blank(&row);
        disks = "__";
    }
    row.disks = CONCAT(pool, function_role_name(function, HANOI_DISKS), " = ", disks);
    return row;
}

/* ---- The two rows ---- */

static const char *caption_for(const Narrator *narrator, Message of_call, Message of_task)
{
    return SAY(narrator->pool, trace_has_tasks(narrator->trace) ? of_task : of_call);
}

static SwapRow empty_row(const char *why)
{
    return (SwapRow){ROW_IS_ABSENT, .caption = why, .disks = ""};
}

/* The first call has no frame for a caller. */
static SwapRow caller_row(const Narrator *narrator, const Frame *frame, bool is_blank)
{
    if (frame == NULL)
        return empty_row(caption_for(narrator, MSG_SWAP_NO_CALLER, MSG_SWAP_NO_PARENT_TASK));

    SwapRow row = row_of(narrator, frame, is_blank);
    row.caption = caption_for(narrator, MSG_SWAP_CALLER, MSG_SWAP_PARENT_TASK);
    return row;
}

static Swap swap_of_rows(const Narrator *narrator, SwapRow upper, SwapRow lower)
{
    int of_first_call = row_of(narrator, narrator->trace->root->frame, false).count;
    int columns = MAX(of_first_call, MAX(upper.count, lower.count));
    return (Swap){trace_puzzle(narrator->trace), upper, lower, MAX(PEG_ROLES, columns)};
}

Swap swap_of_call(const Narrator *narrator, const Node *owner, const Event *call, bool is_blank)
{
    SwapRow lower = row_of(narrator, call->callee->frame, is_blank);
    lower.state = ROW_RUNS;
    lower.caption = caption_for(narrator, MSG_SWAP_NEW_CALL, MSG_SWAP_NEXT_TASK);
    return swap_of_rows(narrator, caller_row(narrator, owner->frame, false), lower);
}

/* The innermost call runs, and below it is a call of its own that is over or is still to come. */
static Swap swap_with_absent_call(const Moment *moment, const Event *call, bool is_to_come)
{
    const Narrator *narrator = &moment->narrator;
    int depth = moment->cursor->depth;

    SwapRow upper =
        caller_row(narrator, cursor_frame(moment->cursor), moment_is_blank(moment, depth));
    if (upper.count > 0) {
        upper.state = ROW_RUNS;
        upper.caption = caption_for(narrator, MSG_SWAP_THIS_CALL, MSG_SWAP_THIS_TASK);
    }

    bool is_blank = is_to_come || moment_is_blank(moment, depth + 1);
    SwapRow lower = row_of(narrator, call->callee->frame, is_blank);
    lower.state = ROW_IS_ABSENT;
    if (is_to_come)
        lower.caption = caption_for(narrator, MSG_SWAP_NEXT_CALL, MSG_SWAP_NEXT_TASK);
    else
        lower.caption = caption_for(narrator, MSG_SWAP_RETURNED, MSG_SWAP_TASK_DONE);
    return swap_of_rows(narrator, upper, lower);
}

static bool has_looped(const Level *level)
{
    for (int i = 0; i < level->begun; i++)
        if (level->node->events[i].kind == STEP_REBIND)
            return true;
    return false;
}

static Swap swap_of_selected_call(const Moment *moment)
{
    const Narrator *narrator = &moment->narrator;
    int depth = moment->selected;
    const Level *level = &moment->cursor->levels[depth];
    bool is_round = has_looped(level);

    bool is_upper_blank = moment_is_blank(moment, is_round ? depth : depth - 1);
    SwapRow upper = caller_row(narrator, level_frame_before(level), is_upper_blank);
    SwapRow lower = row_of(narrator, level_frame(level), moment_is_blank(moment, depth));
    lower.state = ROW_RUNS;

    if (is_round) {
        upper.caption = SAY(narrator->pool, MSG_SWAP_LAST_ROUND);
        lower.caption = SAY(narrator->pool, MSG_SWAP_THIS_ROUND);
    } else {
        Message of_call = level->begun == 0 ? MSG_SWAP_NEW_CALL : MSG_SWAP_THIS_CALL;
        lower.caption = caption_for(narrator, of_call, MSG_SWAP_THIS_TASK);
    }
    return swap_of_rows(narrator, upper, lower);
}

/* The call that a level makes as its very next step, or NULL. */
static const Event *next_call(const Level *level)
{
    if (level->begun == level->node->event_count)
        return NULL;

    const Event *event = &level->node->events[level->begun];
    return event->kind == STEP_CALL ? event : NULL;
}

Swap swap_at(const Moment *moment)
{
    const Cursor *cursor = moment->cursor;
    Step step = cursor_step(cursor);
    const Event *next = next_call(cursor_level(cursor));

    if (moment->selected > 0 && moment->selected < cursor->depth)
        return swap_of_selected_call(moment);
    if (next != NULL && (step.kind == STEP_START || moment->next_line > 0))
        return swap_with_absent_call(moment, next, true);
    if (step.kind == STEP_RETURN)
        return swap_with_absent_call(moment, step.event, false);

    Moment innermost = *moment;
    innermost.selected = cursor->depth;
    return swap_of_selected_call(&innermost);
}

/* ---- Wires ---- */

int swap_wire_start(const Swap *swap, int place)
{
    return place_of_peg(&swap->upper, swap->lower.places[place].peg);
}

bool swap_leaves_out(const Swap *swap, int place)
{
    bool is_blank = swap->lower.count > 0 && swap->lower.places[0].peg == HANOI_NO_PEG;
    return !is_blank && place_of_peg(&swap->lower, swap->upper.places[place].peg) == NO_PLACE;
}
