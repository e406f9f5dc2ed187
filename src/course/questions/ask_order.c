/* The call-order question: the calls below one call, in the order that they start. */
#include "course/questions/compose.h"
#include "course/questions/compose_values.h"
#include "course/questions/facts.h"
#include "trace/walk.h"

enum { FEWEST_CALLS = 3, MOST_CALLS = 8 };

/* The next call that the owner makes after this event; or NULL. */
static const Event *next_call(const Node *owner, const Event *event)
{
    for (event++; event < owner->events + owner->event_count; event++)
        if (event->kind == STEP_CALL)
            return event;
    return NULL;
}

/* The likeliest mistake is to go along a level of the tree, instead of down. */
static void add_level_mistake(TextPool *pool, Line *line, Step before)
{
    const Event *sibling = next_call(before.owner, before.event);
    if (sibling == NULL)
        return;

    Arg call = TYPED("call", call_text(pool, before.event->callee->frame));
    line_add_wrong_call(line, sibling->callee->frame, SAY(pool, MSG_REMARK_DEPTH_FIRST, call));
}

static void add_numbered_call(Question *question, Step step, Step before)
{
    TextPool *pool = question->narrator.pool;
    int number = question_line_count(question) + 1;
    const char *caption = SAY(pool, MSG_LINE_CALL_NUMBER, NUMBER("number", number));

    Line *line = NULL;
    if (trace_has_pegs(question->narrator.trace)) {
        line = add_call_line(question, caption, step.owner, step.event);
    } else {
        line = add_arguments_line(question, caption, step.owner, step.event);
        if (number > 2 && before.event != NULL && step.depth > before.depth)
            add_level_mistake(pool, line, before);
    }

    /* The first line only repeats the call in the prompt. */
    if (number == 1) {
        line->is_given = true;
        line->fact = NULL;
    }
}

static bool pose_call_order(Question *question, Cursor *cursor)
{
    TextPool *pool = question->narrator.pool;
    const Level *level = cursor_level(cursor);
    Count calls = level->node->total[UNIT_CALLS];
    if (calls < FEWEST_CALLS)
        return false;

    Step before = {0};
    Walk walk;
    walk_start(&walk, cursor->trace, (Selection){.root = question->position});
    while (question_line_count(question) < MOST_CALLS && walk_next(&walk)) {
        if (walk.step.kind == STEP_CALL) {
            add_numbered_call(question, walk.step, before);
            before = walk.step;
        }
    }
    walk_end(&walk);

    Message request = calls > MOST_CALLS ? MSG_ASK_FIRST_CALLS : MSG_ASK_CALL_ORDER;
    question->prompt = pool_then(pool, describe_call(question, level_event(level - 1)),
                                 SAY(pool, request, NUMBER("count", MOST_CALLS)));
    question->reason = SAY(pool, MSG_REASON_CALL_ORDER);
    question->difficulty = question_line_count(question);
    if (calls <= MOST_CALLS)
        question->fact = fact_of_totals(&question->narrator, level->node);
    return true;
}

const QuestionKind call_order_kind = {
    .name = "call-order",
    .unit = UNIT_CALLS,
    .reveals_totals = true,
    .pose = pose_call_order,
    .pose_without_pegs = pose_call_order,
};
