/* The puzzle by hand. It knows no screen: a front hands it a line, a key or a peg, and shows the
 * view that comes back. */
#ifndef CONTROL_GAME_GAME_H
#define CONTROL_GAME_GAME_H

#include "base/sink.h"
#include "view/moment.h"

typedef struct Game Game;

/* best is a run that solves the puzzle in the fewest moves. It must outlive the game. */
Game *game_new(const Trace *best, HanoiLanguage language);
void game_free(Game *game);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Game, game_free)

/* In another language than before, it puts down any lifted disk and states the task again. */
void game_set_language(Game *game, HanoiLanguage language);

/* A command, or a move such as "A C". */
void game_obey(Game *game, const char *line);

/* A command's key, a peg's place from the left, a peg's name, or Escape to put a disk back. */
void game_press(Game *game, const char *key);

/* Lifts the peg's top disk, or sets the lifted one down on it. */
void game_pick(Game *game, HanoiPeg peg);

typedef struct {
    Moment moment;      /* for the pegs pane */
    const char *pegs;   /* the same in sentences */
    const char *notice; /* the answer to the last command */
    const char *score;  /* "3 moves made; the fewest possible is 7." */
    bool is_solved, has_quit;
} GameView;

/* Its strings belong to the pool. */
GameView game_view(const Game *game, TextPool *pool);

int game_moves_made(const Game *game);
Move game_move(const Game *game, int index); /* from 0 */
void game_write_moves(const Game *game, Sink *sink);

#endif
