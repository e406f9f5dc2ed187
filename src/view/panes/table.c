/* Every pane, in the order in which they are laid out. */
#include <assert.h>

#include "view/panes/pane.h"

/* To add a pane, write its file and give it a row here. */
#define EACH_PANE(ROW)                                                                             \
    ROW(code_pane)                                                                                 \
    ROW(stack_pane)                                                                                \
    ROW(pegs_pane)                                                                                 \
    ROW(calls_pane)                                                                                \
    ROW(swap_pane)                                                                                 \
    ROW(trace_pane)                                                                                \
    ROW(tree_pane)                                                                                 \
    ROW(moves_pane)                                                                                \
    ROW(counts_pane)                                                                               \
    ROW(splits_pane)                                                                               \
    ROW(states_pane)                                                                               \
    ROW(backtrace_pane)

/* The rows are used twice: to declare each pane, and to list it. */
#define DECLARE(pane) extern const Pane pane;
#define LIST(pane) &(pane),

EACH_PANE(DECLARE) /* NOLINT(readability-redundant-declaration): pane.h declares only some */
static const Pane *const panes[] = {EACH_PANE(LIST)};

static_assert(G_N_ELEMENTS(panes) <= MAX_PANES, "a PaneSet has a bit for each pane");

int pane_count(void)
{
    return G_N_ELEMENTS(panes);
}

const Pane *pane_at(int index)
{
    return panes[index];
}

PaneSet pane_bit(const Pane *pane)
{
    for (int i = 0; i < pane_count(); i++)
        if (panes[i] == pane)
            return 1U << i;
    return 0;
}

PaneSet usual_panes(void)
{
    PaneSet usual = 0;
    for (int i = 0; i < pane_count(); i++)
        if (panes[i]->is_usual)
            usual |= pane_bit(panes[i]);
    return usual;
}
