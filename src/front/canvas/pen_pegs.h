/* The pegs on paper. */
#ifndef FRONT_CANVAS_PEN_PEGS_H
#define FRONT_CANVAS_PEN_PEGS_H

#include "front/canvas/pen.h"
#include "hanoi/puzzle/puzzle.h"

typedef struct {
    const Puzzle *puzzle;
    Board board;                       /* empty, if a student is to draw the disks */
    const char *roles[HANOI_MAX_PEGS]; /* each may be NULL */
    const char *if_empty;              /* written beside a peg with no disks; or NULL */
} PegsFigure;

/* The pegs side by side. Moves down past them. */
void pen_pegs(Pen *pen, const PegsFigure *figure);

#endif
