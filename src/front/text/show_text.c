/* A moment as text: its panes one under another, each with all the room that it wants. */
#include "front/text/print.h"
#include "front/text/show.h"
#include "hanoi/explain/explain.h"
#include "view/panes/panel.h"

static void print_pane(const Pane *pane, const Moment *moment, int columns, Sink *sink)
{
    TextPool *pool = moment_pool(moment);
    Panel panel = {pane, *moment, NULL};

    sink_text(sink, "\n");
    print_line(pool, as_meaning(pool, MEANS_HEADING, panel_title(&panel)), sink);
    print_lines(panel_lines(&panel, (Room){columns, INT_MAX}), sink);
}

static void print_pegs(const Moment *moment, Sink *sink)
{
    enum { MOST_DISKS_DRAWN = 10, NARROWEST_PEG = 14 };
    const Puzzle *puzzle = moment_puzzle(moment);
    if (puzzle->disks > MOST_DISKS_DRAWN) {
        print_pane(&peg_lists_pane, moment, INT_MAX, sink);
        return;
    }

    int peg_columns = MAX(2 * puzzle->disks + 4, NARROWEST_PEG);
    int columns = MAX(puzzle->pegs * peg_columns, pegs_pane.wanted_columns(moment));
    print_pane(&pegs_pane, moment, columns, sink);
}

void moment_export_text(const Moment *moment, Sink *sink)
{
    TextPool *pool = moment_pool(moment);
    print_line(pool, as_meaning(pool, MEANS_HEADING, moment_heading(moment)), sink);
    if (moment->blank_from == 0)
        print_paragraph(pool, explain_step(&moment->narrator, cursor_step(moment->cursor)), sink);

    if (trace_has_pegs(moment_trace(moment))) {
        print_pegs(moment, sink);
        print_pane(&swap_pane, moment, INT_MAX, sink);
    }
    print_pane(&stack_pane, moment, INT_MAX, sink);
    print_pane(&code_pane, moment, INT_MAX, sink);
}
