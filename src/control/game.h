/* The puzzle by hand. Like the stepper, it knows no screen. */
#ifndef CONTROL_GAME_H
#define CONTROL_GAME_H

#include "base/sink.h"
#include "view/panes.h"

typedef struct {
    Narrator narrator; /* its trace is the best run, and its pool forgets at each command */
    Cursor *cursor;    /* stays at the start; panes need one */
    Board board;
    GArray *moves; /* those made, then those that were undone */
    guint made;
    HanoiPeg held; /* whose top disk is lifted; or HANOI_NO_PEG */
    char *notice;
    bool has_quit;
} Game;

typedef struct {
    const char *name, *key;
    Message help;
    void (*run)(Game *game);
} GameCommand;

/* It ends with a NULL name. */
extern const GameCommand game_commands[];

Game *game_new(const Trace *best, TextOptions text_options);
void game_free(Game *game);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Game, game_free)

/* A command, or a move such as "A C". */
void game_obey(Game *game, const char *line);

/* Lifts the peg's top disk, or sets the lifted one down on it. */
void game_pick(Game *game, HanoiPeg peg);

bool game_is_solved(const Game *game);

/* "3 moves made; the fewest possible is 7." */
const char *game_score(const Game *game);

void game_write_moves(const Game *game, Sink *sink);

/* The two front ends. The second is false, having done nothing, if the terminal will not do. */
void game_run_in_lines(Game *game, FILE *input, Sink *sink, bool is_interactive);
bool game_run_on_screen(Game *game, bool use_colour);

#endif
