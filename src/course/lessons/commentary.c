/* Writes our own texts for a lesson, and tells them from a teacher's. */
#include "course/lessons/commentary.h"

#include <assert.h>

#include "hanoi/explain/explain.h"

static const char *text_without_pegs(const Narrator *narrator, Commentary commentary)
{
    TextPool *pool = narrator->pool;
    const Node *root = narrator->trace->root;
    if (commentary == COMMENTARY_ON_ROLES)
        return SAY(pool, MSG_LESSON_ANY_FRAMES, TEXT("function", root->frame->function->name));

    bool has_moral = !root->is_cut && !root->throws && !node_is_base(root);
    return pool_then(pool, explain_outcome(narrator),
                     has_moral ? SAY(pool, MSG_LESSON_ANY_MORAL) : "");
}

const char *commentary_text(TextPool *pool, const Cursor *cursor, Commentary commentary)
{
    Narrator narrator = {.pool = pool, .trace = cursor->trace};
    if (commentary == COMMENTARY_ON_STEP)
        return explain_step(&narrator, cursor_step(cursor));
    if (!trace_has_pegs(cursor->trace))
        return text_without_pegs(&narrator, commentary);
    if (commentary == COMMENTARY_AT_END)
        return pool_then(pool, explain_outcome(&narrator), SAY(pool, MSG_LESSON_MORAL));

    assert(commentary == COMMENTARY_ON_ROLES);
    const Function *function = cursor->trace->root->frame->function;
    return SAY(pool, MSG_LESSON_ROLES, TEXT("function", function->name),
               TEXT("from", function_role_name(function, HANOI_FROM)),
               TEXT("to", function_role_name(function, HANOI_TO)),
               TEXT("aux", function_role_name(function, HANOI_AUX)));
}

Commentary commentary_recognise(const Cursor *cursor, const char *text)
{
    for (HanoiLanguage language = HANOI_ENGLISH; language <= HANOI_CHINESE; language++) {
        g_autoptr(TextPool) pool = pool_new((TextOptions){.language = language});
        for (Commentary commentary = 0; commentary < NO_COMMENTARY; commentary++)
            if (g_strcmp0(text, commentary_text(pool, cursor, commentary)) == 0)
                return commentary;
    }
    return NO_COMMENTARY;
}
