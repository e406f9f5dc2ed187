/* The game in whole sentences: a move or a command a line. */
#include "control/game.h"
#include "front/terminal/line_mode.h"

static void answer(const Game *game, Sink *sink)
{
    const char *pegs = "";
    for (HanoiPeg peg = 0; peg < trace_puzzle(game->narrator.trace)->pegs; peg++)
        pegs = pool_then(game->narrator.pool, pegs,
                         phrase_peg_holds(&game->narrator, phrase_peg(&game->narrator, peg),
                                          game->board.on[peg]));
    sink_line(sink, game->notice);
    sink_line(sink, pool_then(game->narrator.pool, pegs, game_score(game)));
}

void game_run_in_lines(Game *game, FILE *input, Sink *sink, bool is_interactive)
{
    const Puzzle *puzzle = trace_puzzle(game->narrator.trace);
    answer(game, sink);
    sink_line(sink, SAY(game->narrator.pool, MSG_GAME_HOW_IN_LINES, TEXT("from", puzzle->names[0]),
                        TEXT("to", puzzle->names[1])));
    while (!game->has_quit) {
        g_autofree char *line = line_mode_read((LineMode){input, sink, false, is_interactive});
        if (line == NULL)
            return;
        if (*line != '\0')
            game_obey(game, line);
        if (*line != '\0' && !game->has_quit)
            answer(game, sink);
    }
}
