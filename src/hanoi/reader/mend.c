/* Tries edits, singly and then in pairs, until the program that they give is right. */
#include <string.h>

#include "hanoi/reader/program.h"

enum {
    MOST_SOLVER_BYTES = 8000,
    MOST_TRIES = 1500,
    MOST_BYTES = 8 << 20,
    MOST_STEPS = MAX_RUN_STEPS
};

typedef struct {
    const Program *program;
    Examiner *passes;
    void *context;
    long tries, bytes, steps;
} Search;

static bool has_budget(const Search *search)
{
    return search->tries < MOST_TRIES && search->bytes < MOST_BYTES && search->steps < MOST_STEPS;
}

static void apply(GString *text, const Edit *edit)
{
    g_string_erase(text, edit->start, edit->end - edit->start);
    g_string_insert(text, edit->start, edit->text);
}

/* A mend that gave the parameters other roles would be another program. */
static bool keeps_roles(const Program *old, const Program *new)
{
    const Shape *before = old->root.shape;
    const Shape *after = new->root.shape;
    return before->role_slot[HANOI_FROM] == after->role_slot[HANOI_FROM] &&
           before->role_slot[HANOI_TO] == after->role_slot[HANOI_TO] &&
           old->channel == new->channel;
}

/* second may be NULL. */
static char *try_edits(Search *search, const Edit *first, const Edit *second)
{
    if (second != NULL && second->start < first->start)
        return try_edits(search, second, first);
    if (!has_budget(search) || (second != NULL && second->start < first->end))
        return NULL;
    g_autoptr(GString) text = g_string_new(search->program->tree->text);
    if (second != NULL)
        apply(text, second);
    apply(text, first);
    search->tries++;
    search->bytes += (long)text->len;
    g_autoptr(Program) candidate =
        program_read(text->str, search->program->outline.function->name, NULL);
    bool is_mended = candidate != NULL && candidate->looks_right &&
                     keeps_roles(search->program, candidate) &&
                     search->passes(candidate, search->context);
    search->steps += candidate != NULL ? candidate->machine->steps : MOST_STEPS / MOST_TRIES;
    return is_mended ? g_strdup(text->str) : NULL;
}

char *program_mend(const Program *program, Examiner *passes, void *context)
{
    const Syntax *solver = program->root.shape->function;
    if (solver->end - solver->start > MOST_SOLVER_BYTES ||
        program->machine->steps > MOST_STEPS / 100)
        return NULL;
    Search search = {program, passes, context, 0, 0, 0};
    Arena arena = {0};
    g_autoptr(GArray) edits = list_edits(program, &arena);
    const Edit *edit = &g_array_index(edits, Edit, 0);
    char *mended = NULL;
    for (guint i = 0; i < edits->len && mended == NULL; i++)
        mended = try_edits(&search, &edit[i], NULL);
    for (guint i = 1; i < edits->len && mended == NULL && has_budget(&search); i++)
        for (guint j = 0; j < i && mended == NULL; j++)
            mended = try_edits(&search, &edit[j], &edit[i]);
    arena_free(&arena);
    return mended;
}
