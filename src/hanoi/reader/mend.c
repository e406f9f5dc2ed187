/* Tries edits, singly and then in pairs, until the program that they give is right. */
#include "hanoi/reader/edits.h"
#include "hanoi/reader/program.h"

enum {
    /* A solver that is larger or slower than this is not tried at all. */
    MOST_SOLVER_BYTES = 8000,
    MOST_SOLVER_STEPS = MAX_RUN_STEPS / 100,

    /* For all the candidates together. */
    MOST_TRIES = 1500,
    MOST_BYTES = 8 << 20,
    MOST_STEPS = MAX_RUN_STEPS,
};

typedef struct {
    const Program *program;
    MendTest *passes;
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
static bool is_read_alike(const Program *old, const Program *new)
{
    const int *before = old->root.solver->role_index;
    const int *after = new->root.solver->role_index;
    return before[HANOI_FROM] == after[HANOI_FROM] && before[HANOI_TO] == after[HANOI_TO] &&
           old->form == new->form;
}

static bool is_mended(Search *search, const GString *text)
{
    search->tries++;
    search->bytes += (long)text->len;
    const char *function = search->program->outline.function->name;
    g_autoptr(Program) candidate = program_read(text->str, function, NULL);
    if (candidate == NULL) {
        search->steps += MOST_STEPS / MOST_TRIES;
        return false;
    }

    bool passes = false;
    if (candidate->looks_right && is_read_alike(search->program, candidate))
        passes = search->passes(candidate, search->context);
    search->steps += candidate->machine->budget.steps;
    return passes;
}

/* The mended text, or NULL. second may be NULL. */
static char *try_edits(Search *search, const Edit *first, const Edit *second)
{
    if (second != NULL && second->start < first->start)
        return try_edits(search, second, first);
    bool overlap = second != NULL && second->start < first->end;
    if (overlap || !has_budget(search))
        return NULL;

    /* The later goes first, so that the earlier keeps its place. */
    g_autoptr(GString) text = g_string_new(search->program->tree->text);
    if (second != NULL)
        apply(text, second);
    apply(text, first);

    if (!is_mended(search, text))
        return NULL;
    return g_strdup(text->str);
}

char *program_mend(const Program *program, MendTest *passes, void *context)
{
    const Syntax *solver = program->root.solver->function;
    if (solver->end - solver->start > MOST_SOLVER_BYTES ||
        program->machine->budget.steps > MOST_SOLVER_STEPS)
        return NULL;

    Arena arena = {0};
    g_autoptr(GArray) list = list_edits(program, &arena);
    const Edit *edits = &g_array_index(list, Edit, 0);
    Search search = {.program = program, .passes = passes, .context = context};

    char *mended = NULL;
    for (guint i = 0; i < list->len && mended == NULL; i++)
        mended = try_edits(&search, &edits[i], NULL);
    for (guint i = 1; i < list->len && mended == NULL && has_budget(&search); i++)
        for (guint j = 0; j < i && mended == NULL; j++)
            mended = try_edits(&search, &edits[j], &edits[i]);

    arena_free(&arena);
    return mended;
}
