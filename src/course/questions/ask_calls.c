/* Questions on the calls that one call makes: child-roles, fill-tree and fill-trace. */
#include "course/questions/compose.h"
#include "hanoi/explain/correction.h"
#include "hanoi/puzzle/solution.h"
#include "trace/walk.h"

enum { LEVELS_SHOWN = 3, MOST_CALLS_SHOWN = 13, MOST_TRACE_LINES = 17, MOST_CHILDREN = 6 };

static bool pose_child_roles(Question *question, Cursor *cursor)
{
    const Node *node = cursor_level(cursor)->node;
    for (const Event *event = node->events; event < node->events + node->event_count; event++)
        if (event->kind == STEP_CALL)
            add_call_line(question, ASK(question, MSG_LINE_OF_CODE, NUMBER("line", event->line)),
                          node, event);
    give_lines(question);
    question->prompt =
        pool_then(question->narrator.pool,
                  setting_of(question, level_event(&cursor->levels[cursor->depth - 1])),
                  ASK(question, MSG_ASK_CHILD_ROLES));
    question->reason = reason_for_calls(question, node);
    question->difficulty =
        2 * MIN(question_line_count(question), 2) + (frame_roles(node->frame)->disks > 1);
    return !node_is_base(node) && question_line_count(question) <= MOST_CHILDREN;
}

Question *question_of_call(Narrator narrator, const Node *owner, const Event *call)
{
    Question *question = g_new(Question, 1);
    *question = (Question){.kind = &child_roles_kind,
                           .narrator = narrator,
                           .prompt = ask_for_arguments(&narrator, call),
                           .lines = g_array_new(FALSE, FALSE, sizeof(Line)),
                           .reason = ""};
    add_call_line(question, "", owner, call);
    return question;
}

/* As many levels as fit in so many lines, but at least the call and those that it makes. */
static Selection levels_that_fit(const Question *question, Count most_lines)
{
    Selection selection = {.root = question->position, .depth = LEVELS_SHOWN + 1};
    while (selection.depth > 2 &&
           walk_length(question->narrator.trace, selection, false) > most_lines)
        selection.depth--;
    return selection;
}

static int calls_within(const Node *node, int levels)
{
    int calls = 1;
    for (int i = 0; levels > 1 && i < node->event_count; i++)
        if (node->events[i].kind == STEP_CALL)
            calls += calls_within(node->events[i].callee, levels - 1);
    return calls;
}

static bool pose_fill_tree(Question *question, Cursor *cursor)
{
    const Node *node = cursor_level(cursor)->node;
    int levels = calls_within(node, LEVELS_SHOWN) <= MOST_CALLS_SHOWN ? LEVELS_SHOWN : 2;
    levels = MIN(levels, node->depth);
    int blank_from = question->support == SUPPORT_HALF ? levels : 2;
    question->figure = (Illustration){
        .kind = FIGURE_TREE, .root = question->position, .depth = levels, .blank_from = blank_from};

    Walk walk;
    walk_start(&walk, cursor->trace, (Selection){.root = question->position, .depth = levels});
    while (walk_next(&walk)) {
        if (walk.step.kind != STEP_CALL)
            continue;
        Line *line = add_call_line(question, "", walk.step.owner, walk.step.event);
        line->indent = walk.step.depth - walk.root_depth;
        line->is_given = line->indent + 1 < blank_from;
        line->fact = line->indent > 0 ? line->fact : NULL;
    }
    walk_end(&walk);
    question->prompt =
        ASK(question, node->depth > levels ? MSG_ASK_FILL_TREE_TOP : MSG_ASK_FILL_TREE,
            TEXT("call", phrase_call(&question->narrator, node->frame, CALL_NAMED)),
            NUMBER("levels", levels));
    question->reason = pool_then(question->narrator.pool, reason_for_calls(question, node),
                                 levels > 2 ? ASK(question, MSG_REASON_EACH_LEVEL) : "");
    question->difficulty = question_line_count(question);
    return levels > 1 && question_line_count(question) <= MOST_CALLS_SHOWN;
}

static void add_trace_line(Question *question, const Walk *walk, Count moves_before)
{
    Step step = walk->step;
    Line *line = NULL;
    if (step.kind == STEP_MOVE)
        line = add_move_line(question, walk->cursor, walk->cursor->done[UNIT_MOVES] - moves_before);
    else if (step.kind == STEP_REBIND)
        line = add_frame_line(question, ASK(question, MSG_LINE_NEXT_ROUND), step.event->frame, "",
                              NULL);
    else
        line = add_call_line(question, "", step.owner, step.event);
    line->indent = step.depth - walk->root_depth + (step.kind != STEP_CALL);
    if (walk->is_folded)
        line->texts[line->field_count] =
            pool_printf(question->narrator.pool, "%s …", line->texts[line->field_count]);
}

static bool pose_fill_trace(Question *question, Cursor *cursor)
{
    const Level *level = cursor_level(cursor);
    bool has_folds = false;
    Walk walk;
    walk_start(&walk, cursor->trace, levels_that_fit(question, MOST_TRACE_LINES));
    while (walk_next(&walk)) {
        if (walk.step.kind != STEP_RETURN)
            add_trace_line(question, &walk, cursor->done[UNIT_MOVES]);
        has_folds = has_folds || walk.is_folded;
    }
    walk_end(&walk);
    give_lines(question);
    question_line(question, 0)->is_given = true;
    question_line(question, 0)->fact = NULL;

    TextPool *pool = question->narrator.pool;
    question->prompt = pool_then(pool, setting_of(question, level_event(level - 1)),
                                 ASK(question, MSG_ASK_FILL_TRACE));
    question->prompt =
        pool_then(pool, question->prompt, has_folds ? ASK(question, MSG_ASK_FOLDED_NOTE) : "");
    question->reason = reason_for_calls(question, level->node);
    /* A whole trace teaches more than one with gaps. */
    question->difficulty = question_line_count(question) + (has_folds ? 0 : MOST_TRACE_LINES / 2);
    return question_line_count(question) > 1 && question_line_count(question) <= MOST_TRACE_LINES;
}

const QuestionKind child_roles_kind = {
    .name = "child-roles", .unit = UNIT_CALLS, .can_fade = true, .pose = pose_child_roles};

const QuestionKind fill_tree_kind = {.name = "fill-tree",
                                     .unit = UNIT_CALLS,
                                     .can_fade = true,
                                     .reveals_totals = true,
                                     .pose = pose_fill_tree};

const QuestionKind fill_trace_kind = {.name = "fill-trace",
                                      .unit = UNIT_CALLS,
                                      .can_fade = true,
                                      .reveals_totals = true,
                                      .pose = pose_fill_trace};
