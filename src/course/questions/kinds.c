/* The table of all kinds of question. */
#include <string.h>

#include "base/nearest.h"
#include "base/text.h"
#include "course/questions/question.h"
#include "messages/error.h"

extern const QuestionKind move_at_kind, find_bug_kind;

static const QuestionKind *const kinds[] = {
    &child_roles_kind, &fill_tree_kind,   &fill_trace_kind, &list_moves_kind,
    &move_at_kind,     &pegs_at_kind,     &stack_at_kind,   &after_return_kind,
    &count_kind,       &order_lines_kind, &find_bug_kind,   &return_value_kind,
    &call_order_kind,  &choice_kind,      &number_kind,     &open_kind,
};

char *question_kind_names(bool with_authored)
{
    GString *names = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        if (kinds[i]->is_authored && !with_authored)
            continue;

        if (names->len > 0)
            g_string_append(names, ", ");
        g_string_append(names, kinds[i]->name);
    }
    return g_string_free(names, FALSE);
}

bool question_kind_suits(const QuestionKind *kind, bool has_pegs, HanoiError *error)
{
    if (has_pegs && kind->pose == NULL)
        return FAIL(error, MSG_KIND_NEEDS_RESULTS, TEXT("kind", kind->name));
    if (has_pegs || kind->pose_without_pegs != NULL)
        return true;

    g_autoptr(GString) names = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++)
        if (kinds[i]->pose_without_pegs != NULL && !kinds[i]->is_authored)
            g_string_append_printf(names, "%s%s", names->len > 0 ? ", " : "", kinds[i]->name);
    return FAIL(error, MSG_KIND_NEEDS_PEGS, TEXT("kind", kind->name), TEXT("names", names->str));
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
