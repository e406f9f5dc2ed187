/* The wires of the swap picture, in character cells. */
#ifndef VIEW_PANES_SWAP_WIRES_H
#define VIEW_PANES_SWAP_WIRES_H

#include "view/lines.h"
#include "view/panes/swap_rows.h"

/* The fewest rows that they can be drawn in. */
int swap_wire_rows(const Swap *swap);

/* Adds that many rows or more. middles has the cell at the middle of each column of pegs, and these
 * are at least three cells apart. */
void lines_add_swap_wires(Lines *lines, const Swap *swap, const int *middles, int rows);

#endif
