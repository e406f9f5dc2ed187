/* Where a run has been among the positions that hanoi/puzzle/states.h numbers. */
#ifndef VIEW_TRAIL_H
#define VIEW_TRAIL_H

#include <glib.h>

#include "hanoi/puzzle/solution.h"

typedef struct Trail Trail;

/* Follows the run for this many moves, or to its end. */
Trail *trail_new(const Trace *trace, Count moves);
void trail_free(Trail *trail);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Trail, trail_free)

bool trail_visits(const Trail *trail, int state);

/* Whether one of its moves leads from the one position to the other. */
bool trail_goes(const Trail *trail, int from, int to);

#endif
