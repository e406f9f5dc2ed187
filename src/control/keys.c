/* How keys are written in help. */
#include "control/keys.h"

const char *key_label(TextPool *pool, const char *key)
{
    static const struct {
        const char *key, *arrow;
    } arrows[] = {{"Right", "→"}, {"Left", "←"}, {"Up", "↑"}, {"Down", "↓"}};

    if (key_is(key, " "))
        return SAY(pool, MSG_KEY_SPACE);
    if (pool->text_options.ascii)
        return key;

    for (size_t i = 0; i < G_N_ELEMENTS(arrows); i++)
        if (key_is(key, arrows[i].key))
            return arrows[i].arrow;
    return key;
}
