/* Reads a move or a command, hands it to the game, and prints the view that comes back. */
#include "front/terminal/game_lines.h"

static void print_view(const GameView *view, TextPool *pool, Sink *sink)
{
    sink_line(sink, view->notice);
    sink_line(sink, pool_then(pool, view->pegs, view->score));
}

void game_run_in_lines(Game *game, TextOptions text_options, LineMode mode)
{
    g_autoptr(TextPool) pool = pool_new(text_options);
    GameView view = game_view(game, pool);
    const Puzzle *puzzle = moment_puzzle(&view.moment);
    print_view(&view, pool, mode.sink);
    sink_line(mode.sink, SAY(pool, MSG_GAME_HOW_IN_LINES, TEXT("from", puzzle->names[0]),
                             TEXT("to", puzzle->names[1])));

    for (;;) {
        g_autofree char *line = line_mode_read(mode);
        if (line == NULL)
            return;
        if (*line == '\0')
            continue;

        game_obey(game, line);
        pool_clear(pool);
        view = game_view(game, pool);
        if (view.has_quit)
            return;
        print_view(&view, pool, mode.sink);
    }
}
