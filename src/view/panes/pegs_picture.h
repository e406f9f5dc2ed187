/* The drawing of the pegs, for figures that are not of a moment, such as one to fill in. */
#ifndef VIEW_PANES_PEGS_PICTURE_H
#define VIEW_PANES_PEGS_PICTURE_H

#include "view/panes/picture.h"

/* The disks that a whole call takes from one peg to another, seen as one piece. */
typedef struct {
    DiskSet disks; /* none if there is no such call */
    HanoiPeg from, to;
} Tower;

/* Only the pool and the puzzle are needed. */
typedef struct {
    TextPool *pool;
    const Puzzle *puzzle;
    Board board;
    const char *roles[HANOI_MAX_PEGS]; /* each may be NULL */
    bool marks_empty_pegs;             /* with a dash, as a student is asked to */
    int lifted;                        /* a disk that is held above its pole; or 0 */

    bool has_arrow;
    Move move; /* that the arrow shows */
    bool is_illegal;

    Tower tower; /* with a dashed outline where it is going, unless it is there already */
} PegsFigure;

void scene_pegs(Scene *scene, const PegsFigure *figure, Rect room);

/* The height at which the smallest font is used, and there is room for every disk. */
double pegs_figure_height(const Puzzle *puzzle);

#endif
