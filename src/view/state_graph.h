/* Every position of a three-peg puzzle, as the Sierpinski triangle, with the run's path on it. */
#ifndef VIEW_STATE_GRAPH_H
#define VIEW_STATE_GRAPH_H

#include "hanoi/puzzle/solution.h"
#include "messages/text_pool.h"
#include "view/scene/diagram.h"

/* The graph on a slide, in the measure's language. The caller frees it.
 * NULL if the puzzle has too many pegs or disks. */
Diagram *state_graph_diagram(const Trace *trace, TextMeasure *measure, HanoiError *error);

/* The same within a room, with the path as far as a cursor has come. The puzzle must be one that
 * can be drawn. Returns a note that explains the marks. */
const char *draw_state_graph(TextPool *pool, const Cursor *cursor, Rect room, Scene *scene);

#endif
