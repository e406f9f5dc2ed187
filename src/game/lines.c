/* The game in whole sentences: a move or a command a line. */
#include "game/game.h"
#include "stepper/line_mode.h"

static void answer(const Game *game, Sink *sink)
{
    const char *pegs = "";
    for (HanoiPeg peg = 0; peg < game->narrator.trace->puzzle.pegs; peg++)
        pegs = voice_then(game->narrator.voice, pegs,
                          phrase_peg_holds(&game->narrator, phrase_peg(&game->narrator, peg),
                                           game->board.on[peg]));
    sink_line(sink, game->notice);
    sink_line(sink, voice_then(game->narrator.voice, pegs, game_score(game)));
}

void game_run_in_lines(Game *game, FILE *input, Sink *sink, bool is_interactive)
{
    const Puzzle *puzzle = &game->narrator.trace->puzzle;
    answer(game, sink);
    sink_line(sink, SAY(game->narrator.voice, MSG_GAME_HOW_IN_LINES, TEXT("from", puzzle->names[0]),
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
