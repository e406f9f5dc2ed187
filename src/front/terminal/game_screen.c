/* The game on the stepper's board. */
#include "base/text.h"
#include "control/game.h"
#include "front/terminal/stepper_layout.h"
#include "front/terminal/terminal.h"

static void draw(const Game *game)
{
    TextPool *pool = game->narrator.pool;
    View view = {
        .moment = {.narrator = &game->narrator, .cursor = game->cursor, .board = &game->board},
        .title = pool_printf(pool, " %s", game_score(game)),
        .notice = game->notice,
        .sentence = SAY(pool, game_is_solved(game) ? MSG_GAME_OVER : MSG_GAME_HOW_ON_SCREEN),
        .foot = SAY(pool, MSG_GAME_KEYS, NUMBER("pegs", trace_puzzle(game->narrator.trace)->pegs)),
    };
    if (game->held != HANOI_NO_PEG) { /* halfway on a flight to its own peg, it hovers */
        view.moment.flying =
            (Move){smallest_disk(game->board.on[game->held]), game->held, game->held};
        view.moment.flown = 0.5;
    }
    g_autoptr(GPtrArray) lines = g_ptr_array_new();
    view_compose(&view, terminal_size(), lines);
    terminal_show(lines, false);
    pool_clear(pool);
}

/* A digit is always a place from the left, and a command's key always the command. */
static void press(Game *game, const char *typed)
{
    const Puzzle *puzzle = trace_puzzle(game->narrator.trace);
    g_autofree char *key = text_fold(typed);
    for (const GameCommand *command = game_commands; command->name != NULL; command++) {
        if (strcmp(command->key, key) == 0) {
            game_obey(game, command->name);
            return;
        }
    }
    HanoiPeg peg = g_ascii_isdigit(*key) ? *key - '1' : puzzle_find_peg(puzzle, typed);
    if (strcmp(typed, "Escape") == 0)
        peg = game->held;
    if (peg >= 0 && peg < puzzle->pegs)
        game_pick(game, peg);
}

bool game_run_on_screen(Game *game, bool use_colour)
{
    if (!terminal_open(use_colour))
        return false;
    terminal_want_clicks();
    int pegs = trace_puzzle(game->narrator.trace)->pegs;
    while (!game->has_quit) {
        draw(game);
        Input event = terminal_wait(WAIT_FOREVER);
        if (event.kind == INPUT_KEY)
            press(game, event.key);
        else if (event.kind == INPUT_CLICK)
            game_pick(game, MIN(pegs - 1, event.column / MAX(1, terminal_size().columns / pegs)));
        game->has_quit |= event.kind == INPUT_HANG_UP;
    }
    terminal_close();
    return true;
}
