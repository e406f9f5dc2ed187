/* Writes our own texts for a lesson, and tells them from a teacher's. */
#include "course/lessons/commentary.h"

#include <assert.h>

#include "hanoi/explain/explain.h"

const char *commentary_text(TextPool *pool, const Cursor *cursor, Commentary commentary)
{
    Narrator narrator = {.pool = pool, .trace = cursor->trace};
    if (commentary == COMMENTARY_ON_STEP)
        return explain_step(&narrator, cursor_step(cursor));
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
