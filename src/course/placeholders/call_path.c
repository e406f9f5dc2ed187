/* Walks a cursor along a path of calls. */
#include "course/placeholders/call_path.h"

#include <string.h>

#include "hanoi/puzzle/solution.h"

static const char *const ordinals[] = {"first", "second", "third", "fourth", NULL};
static const char *const other_words[] = {"root",     "this", "caller", "bottom",
                                          "smallest", "last", NULL};

bool is_path_word(const char *word)
{
    return g_strv_contains(ordinals, word) || g_strv_contains(other_words, word);
}

/* Goes to the innermost call's own event of this kind that has so many like it before it. */
static bool go_to_event(Cursor *cursor, StepKind kind, int earlier)
{
    const Node *node = cursor_level(cursor)->node;
    Count step = cursor_first_step_of(cursor, cursor->depth) + 1;

    for (int i = 0; i < node->event_count; i++) {
        const Event *event = &node->events[i];
        if (event->kind == kind) {
            if (earlier == 0)
                return cursor_seek(cursor, UNIT_STEPS, step);
            earlier--;
        }
        step += event_total(event, UNIT_STEPS);
    }
    return false;
}

bool path_go_to_move(Cursor *cursor)
{
    return go_to_event(cursor, STEP_MOVE, 0);
}

/* The step just before a call begins is one of its caller's. */
static bool go_to_caller(Cursor *cursor)
{
    if (cursor->depth <= 1)
        return false;
    return cursor_seek(cursor, UNIT_STEPS, cursor_first_step_of(cursor, cursor->depth) - 1);
}

/* Down the first calls, to the one with a single disk. */
static bool go_to_smallest(Cursor *cursor)
{
    if (!trace_has_pegs(cursor->trace))
        return false;

    while (frame_roles(cursor_frame(cursor))->disks != 1)
        if (!go_to_event(cursor, STEP_CALL, 0))
            return false;
    return true;
}

/* Down the first calls, to the base case. */
static bool go_to_bottom(Cursor *cursor)
{
    while (!node_is_base(cursor_level(cursor)->node))
        if (!go_to_event(cursor, STEP_CALL, 0))
            return false;
    return true;
}

static bool go_to_last(Cursor *cursor)
{
    const Level *level = cursor_level(cursor);
    return cursor_seek(cursor, UNIT_CALLS, level->call + level->node->total[UNIT_CALLS] - 1);
}

bool path_follow(Cursor *cursor, const char *word)
{
    /* Before the run and after it, the call in question is the root. */
    if (cursor->depth == 0 || strcmp(word, "root") == 0)
        cursor_seek(cursor, UNIT_CALLS, 1);

    for (int i = 0; ordinals[i] != NULL; i++)
        if (strcmp(word, ordinals[i]) == 0)
            return go_to_event(cursor, STEP_CALL, i);

    if (strcmp(word, "caller") == 0)
        return go_to_caller(cursor);
    if (strcmp(word, "smallest") == 0)
        return go_to_smallest(cursor);
    if (strcmp(word, "bottom") == 0)
        return go_to_bottom(cursor);
    if (strcmp(word, "last") == 0)
        return go_to_last(cursor);
    return is_path_word(word);
}

bool position_is_path(const char *position)
{
    g_autofree char *word = g_strndup(position, strcspn(position, "."));
    return is_path_word(word);
}

bool path_seek(Cursor *cursor, const char *position)
{
    g_auto(GStrv) words = g_strsplit(position, ".", -1);
    path_follow(cursor, "root");

    for (char **word = words; *word != NULL; word++) {
        bool is_last = word[1] == NULL;
        if (is_last && strcmp(*word, "move") == 0)
            return path_go_to_move(cursor);

        if (is_last && strcmp(*word, "return") == 0) {
            bool returns = !cursor_level(cursor)->node->is_cut;
            cursor_finish_call(cursor);
            return returns;
        }

        if (!path_follow(cursor, *word))
            return false;
    }
    return true;
}

char *path_to(const Cursor *cursor)
{
    if (cursor->depth == 1)
        return g_strdup("root");

    g_autoptr(GString) path = g_string_new(NULL);
    for (int depth = 1; depth < cursor->depth; depth++) {
        const Level *caller = &cursor->levels[depth];
        guint earlier = 0;
        for (int i = 0; i < caller->begun - 1; i++)
            if (caller->node->events[i].kind == STEP_CALL)
                earlier++;

        if (earlier >= G_N_ELEMENTS(ordinals) - 1)
            return NULL;
        g_string_append_printf(path, "%s%s", depth > 1 ? "." : "", ordinals[earlier]);
    }
    return g_strdup(path->str);
}
