/* The game's state, its commands, and its view. */
#include "control/game/game.h"

#include "base/text.h"
#include "control/game/advice.h"
#include "control/keys.h"
#include "hanoi/explain/explain.h"
#include "hanoi/puzzle/typed.h"

struct Game {
    Narrator narrator; /* its trace is the best run */
    Cursor *cursor;    /* stays at the start; panes need one */
    Board board;
    GArray *moves; /* those made, then those that were undone */
    guint made;
    HanoiPeg held; /* whose top disk is lifted; or HANOI_NO_PEG */
    char *notice;
    bool has_quit;
};

static const Puzzle *puzzle_of(const Game *game)
{
    return trace_puzzle(game->narrator.trace);
}

static Count fewest_moves(const Game *game)
{
    return game->narrator.trace->root->total[UNIT_MOVES];
}

static bool is_solved(const Game *game)
{
    return board_equal(&game->board, &puzzle_of(game)->goal);
}

/* Every command ends with this, so it is also where the pool is emptied. */
static void tell(Game *game, const char *text)
{
    g_free(game->notice);
    game->notice = g_strdup(text);
    pool_clear(game->narrator.pool);
}

/* ---- Moving disks ---- */

static void make_next_move(Game *game)
{
    Move move = g_array_index(game->moves, Move, game->made);
    game->made++;
    board_toggle_move(&game->board, move);

    TextPool *pool = game->narrator.pool;
    const char *text = say_move(&game->narrator, MSG_GAME_MOVED, move);
    if (is_solved(game)) {
        Message praise = game->made > fewest_moves(game) ? MSG_GAME_SOLVED_LONG : MSG_GAME_SOLVED;
        Count extra = game->made - fewest_moves(game);
        text = pool_then(pool, text, SAY(pool, praise, COUNT("extra", extra)));
    }
    tell(game, text);
}

static void try_move(Game *game, HanoiPeg from, HanoiPeg to)
{
    Move move = {smallest_disk(game->board.on[from]), from, to};
    Fault fault = puzzle_judge_move(puzzle_of(game), &game->board, move);
    if (fault != FAULT_NONE) {
        tell(game, explain_illegal_move(&game->narrator, fault, &game->board, move, move.disk));
        return;
    }

    g_array_set_size(game->moves, game->made); /* what was undone can no longer be redone */
    g_array_append_val(game->moves, move);
    make_next_move(game);
}

void game_pick(Game *game, HanoiPeg peg)
{
    HanoiPeg from = game->held;
    game->held = HANOI_NO_PEG;
    if (from != HANOI_NO_PEG && from != peg) {
        try_move(game, from, peg);
        return;
    }

    Move top = {smallest_disk(game->board.on[peg]), peg, peg};
    if (from == peg) {
        tell(game, say_move(&game->narrator, MSG_GAME_PUT_BACK, top));
    } else if (top.disk == 0) {
        tell(game, say_move(&game->narrator, MSG_GAME_NOTHING_TO_LIFT, top));
    } else {
        game->held = peg;
        tell(game, say_move(&game->narrator, MSG_GAME_LIFTED, top));
    }
}

/* ---- Commands ---- */

static void undo(Game *game)
{
    if (game->made == 0) {
        tell(game, SAY(game->narrator.pool, MSG_GAME_NOTHING_TO_UNDO));
        return;
    }

    game->made--;
    Move move = g_array_index(game->moves, Move, game->made);
    board_toggle_move(&game->board, move);
    tell(game, say_move(&game->narrator, MSG_GAME_UNDONE, move));
}

static void redo(Game *game)
{
    if (game->made < game->moves->len)
        make_next_move(game);
    else
        tell(game, SAY(game->narrator.pool, MSG_GAME_NOTHING_TO_REDO));
}

static void give_hint(Game *game)
{
    tell(game, advise_next_move(&game->narrator, &game->board));
}

static void state_task(Game *game)
{
    TextPool *pool = game->narrator.pool;
    tell(game, pool_then(pool, phrase_task(&game->narrator), SAY(pool, MSG_RULES)));
}

static void restart(Game *game)
{
    game->board = puzzle_of(game)->start;
    game->made = 0; /* so the moves can all be redone */
    state_task(game);
}

static void quit(Game *game)
{
    game->has_quit = true;
}

static void give_help(Game *game);

static const struct {
    const char *name, *key;
    Message help;
    void (*run)(Game *game);
} commands[] = {
    {"undo", "u", MSG_GAME_UNDO, undo},          {"redo", "r", MSG_GAME_REDO, redo},
    {"hint", "h", MSG_GAME_HINT, give_hint},     {"task", "t", MSG_GAME_TASK, state_task},
    {"restart", "s", MSG_GAME_RESTART, restart}, {"help", "?", MSG_DO_HELP, give_help},
    {"quit", "q", MSG_GAME_QUIT, quit},
};

static void give_help(Game *game)
{
    TextPool *pool = game->narrator.pool;
    const char *help = "";
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        const char *line = SAY(pool, MSG_HELP_WITH_SHORT_NAME, TEXT("typed", commands[i].name),
                               TEXT("short", commands[i].key), PHRASE("does", commands[i].help));
        help = pool_then(pool, help, line);
    }
    tell(game, help);
}

/* False if the word is no command's name or key. */
static bool run_command(Game *game, const char *word)
{
    g_autofree char *folded = text_fold(word);
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        if (strcmp(folded, commands[i].name) == 0 || strcmp(folded, commands[i].key) == 0) {
            game->held = HANOI_NO_PEG;
            commands[i].run(game);
            return true;
        }
    }
    return false;
}

/* ---- What the player types ---- */

/* By its name, or else by its place from the left. */
static bool typed_peg_or_place(const char **at, const Puzzle *puzzle, HanoiPeg *peg)
{
    if (typed_peg(at, puzzle, peg))
        return true;

    int place = 0;
    if (!typed_number(at, &place) || place < 1 || place > puzzle->pegs)
        return false;
    *peg = place - 1;
    return true;
}

static bool typed_last_peg(const char *at, const Puzzle *puzzle, HanoiPeg *peg)
{
    return typed_peg_or_place(&at, puzzle, peg) && typed_end(&at);
}

static bool typed_move(const char *at, const Puzzle *puzzle, Move *move)
{
    static const char *const links[] = {"->", ">", "→", "-", "to", "到"};
    typed_word(&at, "move");
    if (!typed_peg_or_place(&at, puzzle, &move->from))
        return false;

    /* First with no link, since a peg may be called "to". */
    if (typed_last_peg(at, puzzle, &move->to))
        return true;
    for (size_t i = 0; i < G_N_ELEMENTS(links); i++) {
        const char *rest = at;
        if (typed_word(&rest, links[i]) && typed_last_peg(rest, puzzle, &move->to))
            return true;
    }
    return false;
}

void game_obey(Game *game, const char *line)
{
    if (run_command(game, line))
        return;

    g_autofree char *typed = text_narrow(line);
    Move move = {0};
    game->held = HANOI_NO_PEG;
    if (typed_move(typed, puzzle_of(game), &move))
        try_move(game, move.from, move.to);
    else
        tell(game, SAY(game->narrator.pool, MSG_GAME_NOT_UNDERSTOOD, TYPED("typed", typed)));
}

/* A digit is always a place from the left, and a command's key always the command. */
void game_press(Game *game, const char *key)
{
    if (run_command(game, key))
        return;

    g_autofree char *narrow = text_narrow(key);
    HanoiPeg peg = HANOI_NO_PEG;
    if (key_is(key, "Escape"))
        peg = game->held;
    else if (g_ascii_isdigit(*narrow))
        peg = *narrow - '1';
    else
        peg = puzzle_find_peg(puzzle_of(game), key);

    if (peg >= 0 && peg < puzzle_of(game)->pegs)
        game_pick(game, peg);
}

/* ---- What comes back ---- */

GameView game_view(const Game *game, TextPool *pool)
{
    const Puzzle *puzzle = puzzle_of(game);
    GameView view = {.moment = moment_at(pool, game->cursor),
                     .pegs = "",
                     .notice = pool_printf(pool, "%s", game->notice),
                     .is_solved = is_solved(game),
                     .has_quit = game->has_quit};

    /* A lifted disk hovers: it is halfway on a flight to its own peg. */
    view.moment.board = &game->board;
    if (game->held != HANOI_NO_PEG) {
        int disk = smallest_disk(game->board.on[game->held]);
        view.moment.flying = (Move){disk, game->held, game->held};
        view.moment.flown = 0.5;
    }

    const Narrator *narrator = &view.moment.narrator;
    for (HanoiPeg peg = 0; peg < puzzle->pegs; peg++) {
        const char *name = phrase_peg(narrator, peg);
        view.pegs =
            pool_then(pool, view.pegs, phrase_peg_holds(narrator, name, game->board.on[peg]));
    }

    Message score = puzzle->pegs <= MOST_PEGS_PROVED ? MSG_GAME_SCORE : MSG_GAME_SCORE_UNPROVED;
    view.score = SAY(pool, score, COUNT("made", game->made), COUNT("best", fewest_moves(game)));
    return view;
}

int game_moves_made(const Game *game)
{
    return (int)game->made;
}

Move game_move(const Game *game, int index)
{
    return g_array_index(game->moves, Move, index);
}

void game_write_moves(const Game *game, Sink *sink)
{
    for (guint i = 0; i < game->made; i++) {
        Move move = g_array_index(game->moves, Move, i);
        sink_line(sink, SAY(game->narrator.pool, MSG_MOVE_LINE, NUMBER("disk", move.disk),
                            TEXT("from", puzzle_of(game)->names[move.from]),
                            TEXT("to", puzzle_of(game)->names[move.to])));
    }
}

Game *game_new(const Trace *best, HanoiLanguage language)
{
    Game *game = g_new(Game, 1);
    *game =
        (Game){.narrator = {.pool = pool_new((TextOptions){.language = language}), .trace = best},
               .cursor = cursor_new(best),
               .moves = g_array_new(FALSE, FALSE, sizeof(Move)),
               .held = HANOI_NO_PEG};
    restart(game);
    return game;
}

void game_set_language(Game *game, HanoiLanguage language)
{
    if (game->narrator.pool->text_options.language == language)
        return;

    pool_free(game->narrator.pool);
    game->narrator.pool = pool_new((TextOptions){.language = language});
    game->held = HANOI_NO_PEG;
    state_task(game);
}

void game_free(Game *game)
{
    pool_free(game->narrator.pool);
    cursor_free(game->cursor);
    g_array_unref(game->moves);
    g_free(game->notice);
    g_free(game);
}
