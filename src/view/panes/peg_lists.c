/* The pegs with a line for each: its name, its role and its disks. It suits any number of disks. */
#include "view/panes/pane.h"

static void write_peg_lists(const Moment *moment, Room room, Lines *lines)
{
    const Narrator *narrator = &moment->narrator;
    for (HanoiPeg peg = 0; peg < MIN(moment_puzzle(moment)->pegs, room.rows); peg++) {
        const char *role = moment_role_name(moment, peg);
        Message message = *role != '\0' ? MSG_PILE_WITH_ROLE : MSG_PILE;
        const char *disks = phrase_pile(narrator, moment_board(moment)->on[peg]);
        lines_add(lines, SAY(narrator->pool, message, TEXT("name", phrase_peg_name(narrator, peg)),
                             TEXT("role", role), TEXT("disks", disks)));
    }
}

const Pane peg_lists_pane = {.title = MSG_PANE_PEG_LISTS, .write = write_peg_lists};
