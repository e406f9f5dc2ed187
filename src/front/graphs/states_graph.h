/* Every position of a three-peg puzzle, as the Sierpinski triangle, with the run's path on it. */
#ifndef FRONT_GRAPHS_STATES_GRAPH_H
#define FRONT_GRAPHS_STATES_GRAPH_H

#include "front/graphs/press.h"
#include "hanoi/puzzle/solution.h"

bool states_export(const Trace *trace, HanoiLanguage language, GraphFormat format, Sink *sink,
                   HanoiError *error);

#endif
