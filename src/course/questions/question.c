#include "course/questions/question.h"

#include <string.h>

#include "base/text.h"
#include "hanoi/setup/run.h"
#include "messages/error.h"

/* The lesson fills it in. */
static bool pose_authored(Question *question, Cursor *cursor)
{
    (void)cursor;
    question->prompt = question->reason = "";
    return true;
}

const QuestionKind open_kind = {
    .name = "open", .variants = 1, .is_authored = true, .pose = pose_authored};
const QuestionKind choice_kind = {
    .name = "choice", .variants = 1, .is_authored = true, .pose = pose_authored};
const QuestionKind number_kind = {
    .name = "number", .variants = 1, .is_authored = true, .pose = pose_authored};

extern const QuestionKind move_at_kind, find_bug_kind;

static const QuestionKind *const kinds[] = {
    &child_roles_kind, &fill_tree_kind, &fill_trace_kind,   &list_moves_kind, &move_at_kind,
    &pegs_at_kind,     &stack_at_kind,  &after_return_kind, &count_kind,      &order_lines_kind,
    &find_bug_kind,    &choice_kind,    &number_kind,       &open_kind,
};

char *question_kind_names(bool with_authored)
{
    const char *names[G_N_ELEMENTS(kinds) + 1] = {0};
    for (size_t i = 0, count = 0; i < G_N_ELEMENTS(kinds); i++)
        if (with_authored || !kinds[i]->is_authored)
            names[count++] = kinds[i]->name;
    return g_strjoinv(", ", (char **)names);
}

const QuestionKind *question_kind_find(const char *name, HanoiError *error)
{
    g_autofree char *folded = text_fold(name);
    Nearest nearest = {.typed = name};
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        if (strcmp(kinds[i]->name, folded) == 0)
            return kinds[i];
        nearest_offer(&nearest, kinds[i]->name);
    }
    g_autofree char *names = question_kind_names(true);
    FAIL(error, MSG_UNKNOWN_KIND, TYPED("typed", name), TEXT("nearest", nearest.best),
         TEXT("names", names));
    return NULL;
}

Count question_position_at(const QuestionKind *kind, const Trace *trace, Count step)
{
    g_autoptr(Cursor) cursor = cursor_new(trace);
    cursor_seek(cursor, UNIT_STEPS, step);
    if (kind == &find_bug_kind) /* so that a lesson can ask it twice */
        return 1 + step % kind->variants;
    if (kind->variants > 0)
        return kind->variants;
    return MAX(1, kind->unit == UNIT_CALLS ? cursor_step(cursor).call : cursor->done[kind->unit]);
}

/* A run is recorded only up to an illegal move, or until it is seen to be endless. So of a call
 * that it stops in, we do not know all that the code would do. */
static bool is_sound(const QuestionKind *kind, const Cursor *cursor)
{
    return kind->unit == UNIT_CALLS ? !cursor_level(cursor)->node->is_cut
                                    : !event_is_illegal(cursor_event(cursor));
}

Question *question_new(const QuestionKind *kind, Narrator narrator, Count position, Support support)
{
    g_autoptr(Cursor) cursor = cursor_new(narrator.trace);
    if (kind->variants == 0 &&
        !(cursor_seek(cursor, kind->unit, position) && is_sound(kind, cursor)))
        return NULL;
    Question *question = g_new(Question, 1);
    *question = (Question){.kind = kind,
                           .narrator = narrator,
                           .support = support,
                           .position = position,
                           .lines = g_array_new(FALSE, FALSE, sizeof(Line))};
    if (!kind->pose(question, cursor)) {
        question_free(question);
        return NULL;
    }
    if (kind->variants == 0)
        question->prompt = pool_then(narrator.pool, phrase_conditions(&narrator), question->prompt);
    return question;
}

void question_free(Question *question)
{
    g_array_unref(question->lines);
    g_free(question);
}

const char *line_text(TextPool *pool, const Line *line, bool is_filled)
{
    GString *text = g_string_new(line->texts[0]);
    for (int i = 0; i < line->field_count; i++)
        g_string_append_printf(text, "%s%s", is_filled ? line->fields[i].accepted[0] : BLANK BLANK,
                               line->texts[i + 1]);
    return pool_keep(pool, g_string_free(text, FALSE));
}

const char *question_signature(const Question *question)
{
    GString *signature = g_string_new(NULL);
    for (int i = 0; i < question_line_count(question); i++) {
        const Line *line = question_line(question, i);
        if (question->kind == &find_bug_kind) /* many programs share a few line numbers */
            g_string_append(signature, line->texts[0]);
        for (int field = 0; field < line->field_count && !line->is_given; field++)
            g_string_append_printf(signature, "%s\n", line->fields[field].accepted[0]);
    }
    return pool_keep(question->narrator.pool, g_string_free(signature, FALSE));
}

const char *fact_of_call(const Narrator *narrator, const Event *call)
{
    if (call->frame == NULL)
        return NULL; /* the first call is in every prompt */
    const Frame *caller = call->frame;
    g_autoptr(GPtrArray) pegs = g_ptr_array_new();
    for (int role = 0; role < PEG_ROLES; role++)
        if (frame_roles(caller)->peg[role] != HANOI_NO_PEG)
            strings_add(pegs, phrase_peg_name(narrator, frame_roles(caller)->peg[role]));
    return pool_printf(narrator->pool, "%s(%s) line %d", caller->function->name,
                       pool_join(narrator->pool, ",", pegs), call->line);
}

const char *fact_of_move(const Narrator *narrator, Count move)
{
    return pool_printf(narrator->pool, "%s move %s",
                       phrase_call(narrator, narrator->trace->root->frame, CALL_NAMED),
                       pool_count(narrator->pool, move));
}

const char *reason_text(const Question *question)
{
    if (*question->reason == '\0')
        return "";
    return SAY(question->narrator.pool,
               question->kind == &open_kind ? MSG_MODEL_ANSWER : MSG_REASON,
               TEXT("text", question->reason));
}
