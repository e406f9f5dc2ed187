/* Questions on the calls that one call makes: child-roles, fill-tree and fill-trace. */
#include "course/questions/compose.h"
#include "course/questions/compose_values.h"
#include "course/questions/excerpts.h"
#include "course/questions/facts.h"
#include "hanoi/puzzle/solution.h"
#include "trace/walk.h"

enum {
    FEWEST_LEVELS = 2, /* a call, and those that it makes */
    MOST_TREE_LEVELS = 3,
    MOST_TRACE_LEVELS = 4,
    MOST_TREE_CALLS = 13,
    MOST_TRACE_LINES = 17,
    MOST_CHILDREN = 6,
};

static Line *add_any_call_line(Question *question, const char *before, const Node *owner,
                               const Event *call)
{
    if (trace_has_pegs(question->narrator.trace))
        return add_call_line(question, before, owner, call);
    return add_arguments_line(question, before, owner, call);
}

static const char *reason_for_any_calls(const Question *question, const Node *node)
{
    if (trace_has_pegs(question->narrator.trace))
        return reason_for_calls(question, node);
    return reason_for_arguments(question, node);
}

static bool pose_child_roles(Question *question, Cursor *cursor)
{
    TextPool *pool = question->narrator.pool;
    const Level *level = cursor_level(cursor);
    const Node *node = level->node;
    if (node_is_base(node))
        return false;

    for (int i = 0; i < node->event_count && question_line_count(question) <= MOST_CHILDREN; i++) {
        const Event *event = &node->events[i];
        if (event->kind != STEP_CALL)
            continue;

        const char *caption = "";
        if (event->line > 0)
            caption = SAY(pool, MSG_LINE_OF_CODE, NUMBER("line", event->line));
        add_any_call_line(question, caption, node, event);
    }
    int children = question_line_count(question);
    if (children > MOST_CHILDREN)
        return false;

    give_lines(question);
    question->prompt = pool_then(pool, describe_call(question, level_event(level - 1)),
                                 SAY(pool, MSG_ASK_CHILD_ROLES));
    question->reason = reason_for_any_calls(question, node);

    /* A second call adds more than calls that have disks to move. */
    question->difficulty = 2 * MIN(children, 2);
    bool has_pegs = trace_has_pegs(cursor->trace);
    if (has_pegs ? frame_roles(node->frame)->disks > 1 : node->depth > FEWEST_LEVELS)
        question->difficulty++;
    return true;
}

/* The call itself, and those below it down to so many levels. */
static int calls_within(const Node *node, int levels)
{
    int calls = 1;
    if (levels == 1)
        return calls;

    for (int i = 0; i < node->event_count; i++)
        if (node->events[i].kind == STEP_CALL)
            calls += calls_within(node->events[i].callee, levels - 1);
    return calls;
}

static bool pose_fill_tree(Question *question, Cursor *cursor)
{
    TextPool *pool = question->narrator.pool;
    const Node *node = cursor_level(cursor)->node;

    int levels = MIN(MOST_TREE_LEVELS, node->depth);
    if (calls_within(node, levels) > MOST_TREE_CALLS)
        levels = FEWEST_LEVELS;
    if (levels < FEWEST_LEVELS || calls_within(node, levels) > MOST_TREE_CALLS)
        return false;

    /* The root is always given. With support, so is all but the last level. */
    int blank_from = question->support == SUPPORT_HALF ? levels : 2;
    question->figure = (Illustration){
        .kind = FIGURE_TREE, .root = question->position, .depth = levels, .blank_from = blank_from};

    bool asks_results = node->result != NULL && !trace_has_pegs(cursor->trace);
    Walk walk;
    walk_start(&walk, cursor->trace, (Selection){.root = question->position, .depth = levels});
    while (walk_next(&walk)) {
        if (walk.step.kind != STEP_CALL)
            continue;

        Line *line = add_any_call_line(question, "", walk.step.owner, walk.step.event);
        line->indent = walk.step.depth - walk.root_depth;
        line->is_given = line->indent + 1 < blank_from;
        if (line->indent == 0)
            line->fact = NULL; /* the root is shown without its caller */
        if (asks_results && walk.step.event->callee->result != NULL)
            add_result_to_line(question, walk.step.event->callee);
    }
    walk_end(&walk);

    Message request = node->depth > levels ? MSG_ASK_FILL_TREE_TOP : MSG_ASK_FILL_TREE;
    const char *call = phrase_call(&question->narrator, node->frame, CALL_NAMED);
    question->prompt = SAY(pool, request, TEXT("call", call), NUMBER("levels", levels));
    if (asks_results)
        question->prompt = pool_then(pool, question->prompt, SAY(pool, MSG_ASK_RESULTS_TOO));

    question->reason = reason_for_any_calls(question, node);
    if (levels > FEWEST_LEVELS)
        question->reason = pool_then(pool, question->reason, SAY(pool, MSG_REASON_EACH_LEVEL));
    question->difficulty = question_line_count(question);
    if (node->depth <= levels)
        question->fact = fact_of_totals(&question->narrator, node);
    return true;
}

/* As many levels as fit on the lines of a trace, but at least the call and those that it makes. */
static Selection levels_that_fit(const Question *question)
{
    const Trace *trace = question->narrator.trace;
    bool shows_results = trace->root->result != NULL && !trace_has_pegs(trace);
    Selection selection = {.root = question->position, .depth = MOST_TRACE_LEVELS};
    while (selection.depth > FEWEST_LEVELS &&
           walk_length(trace, selection, shows_results) > MOST_TRACE_LINES)
        selection.depth--;
    return selection;
}

/* A base case may be folded too, but one that only returns has no inside to hide. */
static bool hides_steps(const Walk *walk)
{
    if (!walk->is_folded)
        return false;
    return trace_has_pegs(walk->cursor->trace) || walk->step.event->callee->event_count > 0;
}

static void add_trace_line(Question *question, const Walk *walk, Count moves_before)
{
    TextPool *pool = question->narrator.pool;
    Step step = walk->step;

    Line *line = NULL;
    if (step.kind == STEP_MOVE)
        line = add_move_line(question, walk->cursor, walk->cursor->done[UNIT_MOVES] - moves_before);
    else if (step.kind == STEP_REBIND)
        line =
            add_frame_line(question, SAY(pool, MSG_LINE_NEXT_ROUND), step.event->frame, "", NULL);
    else
        line = add_call_line(question, "", step.owner, step.event);

    /* What a call does stands one level in from the call. */
    line->indent = step.depth - walk->root_depth;
    if (step.kind != STEP_CALL)
        line->indent++;

    if (walk->is_folded) {
        const char **ending = &line->texts[line->field_count];
        *ending = pool_printf(pool, "%s …", *ending);
    }
}

/* Without pegs, what a call prints and what it returns have lines too. */
static void add_value_lines(Question *question, const Walk *walk)
{
    Step step = walk->step;
    int indent = step.depth - walk->root_depth;
    if (step.kind == STEP_PRINT) {
        if (*step.event->text != '\0')
            add_print_line(question, step.event)->indent = indent + 1;
        return;
    }

    if (step.kind == STEP_CALL) {
        Line *line = add_arguments_line(question, "", step.owner, step.event);
        line->indent = indent;
        const char **ending = &line->texts[line->field_count];
        if (hides_steps(walk))
            *ending = CONCAT(question->narrator.pool, *ending, " …");
    }

    bool has_ended = step.kind == STEP_RETURN || walk->is_folded;
    if (has_ended && step.event->callee->result != NULL)
        add_result_line(question, "", step.event->callee)->indent = indent + 1;
}

static bool pose_fill_trace(Question *question, Cursor *cursor)
{
    TextPool *pool = question->narrator.pool;
    const Level *level = cursor_level(cursor);

    bool has_folds = false;
    Walk walk;
    walk_start(&walk, cursor->trace, levels_that_fit(question));
    while (question_line_count(question) <= MOST_TRACE_LINES && walk_next(&walk)) {
        if (!trace_has_pegs(cursor->trace))
            add_value_lines(question, &walk);
        else if (walk.step.kind != STEP_RETURN)
            add_trace_line(question, &walk, cursor->done[UNIT_MOVES]);
        if (hides_steps(&walk))
            has_folds = true;
    }
    walk_end(&walk);

    int lines = question_line_count(question);
    if (lines <= 1 || lines > MOST_TRACE_LINES)
        return false;

    /* The first line only repeats the call in the prompt. */
    give_lines(question);
    question_line(question, 0)->is_given = true;
    question_line(question, 0)->fact = NULL;

    question->prompt = pool_then(pool, describe_call(question, level_event(level - 1)),
                                 SAY(pool, MSG_ASK_FILL_TRACE));
    if (has_folds)
        question->prompt = pool_then(pool, question->prompt, SAY(pool, MSG_ASK_FOLDED_NOTE));
    question->reason = reason_for_any_calls(question, level->node);

    /* A whole trace teaches more than one with gaps. */
    question->difficulty = lines;
    if (!has_folds) {
        question->difficulty += MOST_TRACE_LINES / 2;
        question->fact = fact_of_totals(&question->narrator, level->node);
    }
    return true;
}

/* Moves all lines left, until the outermost stands at the margin. */
static void remove_common_indent(Question *question)
{
    int least = INT_MAX;
    for (int i = 0; i < question_line_count(question); i++)
        least = MIN(least, question_line(question, i)->indent);
    for (int i = 0; i < question_line_count(question); i++)
        question_line(question, i)->indent -= least;
}

static bool pose_trace_excerpt(Question *question, Cursor *cursor)
{
    enum { LINES = 13 }; /* a move that is given, and about as many more as three disks take */
    TextPool *pool = question->narrator.pool;
    if (question->position == 1 || cursor->trace->root->is_cut)
        return false;

    int moves = 0;
    Walk walk;
    walk_start(&walk, cursor->trace, (Selection){.first_step = cursor->done[UNIT_STEPS]});
    while (question_line_count(question) < LINES && walk_next(&walk)) {
        if (walk.step.kind != STEP_RETURN)
            add_trace_line(question, &walk, 0);
        if (walk.step.kind == STEP_MOVE)
            moves++;
    }
    walk_end(&walk);
    if (question_line_count(question) < LINES)
        return false;

    remove_common_indent(question);
    give_lines(question);
    question_line(question, 0)->is_given = true;

    question->prompt = prompt_about_run(
        question, SAY(pool, MSG_ASK_TRACE_EXCERPT, COUNT("move", question->position)));
    question->reason = reason_for_excerpt(question);

    /* The best excerpt asks for as many calls as moves. */
    question->difficulty = -abs(moves - 1 - LINES / 2);
    return true;
}

const QuestionKind child_roles_kind = {
    .name = "child-roles",
    .unit = UNIT_CALLS,
    .can_be_half_given = true,
    .pose = pose_child_roles,
    .pose_without_pegs = pose_child_roles,
};

const QuestionKind fill_tree_kind = {
    .name = "fill-tree",
    .unit = UNIT_CALLS,
    .can_be_half_given = true,
    .reveals_totals = true,
    .pose = pose_fill_tree,
    .pose_without_pegs = pose_fill_tree,
};

const QuestionKind fill_trace_kind = {
    .name = "fill-trace",
    .unit = UNIT_CALLS,
    .can_be_half_given = true,
    .reveals_totals = true,
    .pose = pose_fill_trace,
    .pose_without_pegs = pose_fill_trace,
};

const QuestionKind trace_excerpt_kind = {
    .name = "fill-trace",
    .unit = UNIT_MOVES,
    .can_be_half_given = true,
    .reveals_totals = true,
    .pose = pose_trace_excerpt,
};
