#include "control/game.h"

#include "base/text.h"
#include "hanoi/check/hint.h"
#include "hanoi/explain/explain.h"
#include "hanoi/puzzle/typed.h"

static const Puzzle *puzzle_of(const Game *game)
{
    return trace_puzzle(game->narrator.trace);
}

static void tell(Game *game, const char *text)
{
    g_free(game->notice);
    game->notice = g_strdup(text);
    pool_clear(game->narrator.pool);
}

static const char *say_move(const Game *game, Message message, Move move)
{
    return SAY(game->narrator.pool, message, NUMBER("disk", move.disk),
               TEXT("from", phrase_peg(&game->narrator, move.from)),
               TEXT("to", phrase_peg(&game->narrator, move.to)));
}

bool game_is_solved(const Game *game)
{
    return board_equal(&game->board, &puzzle_of(game)->goal);
}

static void advance(Game *game)
{
    TextPool *pool = game->narrator.pool;
    Move move = g_array_index(game->moves, Move, game->made++);
    board_toggle_move(&game->board, move);
    Count best = game->narrator.trace->root->total[UNIT_MOVES];
    const char *verdict = SAY(pool, game->made > best ? MSG_GAME_SOLVED_LONG : MSG_GAME_SOLVED,
                              COUNT("extra", game->made - best));
    tell(game, pool_then(pool, say_move(game, MSG_GAME_MOVED, move),
                         game_is_solved(game) ? verdict : ""));
}

static void try_move(Game *game, HanoiPeg from, HanoiPeg to)
{
    Move move = {smallest_disk(game->board.on[from]), from, to};
    Fault fault = puzzle_judge_move(puzzle_of(game), &game->board, move);
    if (fault != FAULT_NONE) {
        tell(game, explain_illegal_move(&game->narrator, fault, &game->board, move, move.disk));
        return;
    }
    g_array_set_size(game->moves, game->made);
    g_array_append_val(game->moves, move);
    advance(game);
}

void game_pick(Game *game, HanoiPeg peg)
{
    HanoiPeg from = game->held;
    int disk = smallest_disk(game->board.on[peg]);
    game->held = from == HANOI_NO_PEG && disk != 0 ? peg : HANOI_NO_PEG;
    if (from == peg)
        tell(game, say_move(game, MSG_GAME_PUT_BACK, (Move){disk, peg, peg}));
    else if (from != HANOI_NO_PEG)
        try_move(game, from, peg);
    else
        tell(game, say_move(game, disk != 0 ? MSG_GAME_LIFTED : MSG_GAME_NOTHING_TO_LIFT,
                            (Move){disk, peg, peg}));
}

static void undo(Game *game)
{
    if (game->made == 0) {
        tell(game, SAY(game->narrator.pool, MSG_GAME_NOTHING_TO_UNDO));
        return;
    }
    Move move = g_array_index(game->moves, Move, --game->made);
    board_toggle_move(&game->board, move);
    tell(game, say_move(game, MSG_GAME_UNDONE, move));
}

static void redo(Game *game)
{
    if (game->made < game->moves->len)
        advance(game);
    else
        tell(game, SAY(game->narrator.pool, MSG_GAME_NOTHING_TO_REDO));
}

static const char *say_hint(const Game *game, Hint hint)
{
    const Narrator *narrator = &game->narrator;
    Move aim = hint.aim;
    const char *why =
        SAY(narrator->pool, aim.disk == hint.move.disk ? MSG_HINT_IS_AIM : MSG_HINT_SERVES_AIM,
            NUMBER("disk", aim.disk), TEXT("from", phrase_peg(narrator, aim.from)),
            TEXT("to", phrase_peg(narrator, aim.to)),
            TEXT("aux", phrase_peg(narrator, third_peg(aim.from, aim.to))));
    HanoiPeg home = board_peg_of(&puzzle_of(game)->goal, disk_bit(aim.disk));
    if (aim.to != home)
        why = pool_then(narrator->pool, why,
                        phrase_detour(narrator, (Move){aim.disk, aim.from, home}));
    return pool_then(narrator->pool,
                     pool_then(narrator->pool, say_move(game, MSG_HINT_MOVE_NOW, hint.move), why),
                     SAY(narrator->pool, MSG_HINT_MOVES_LEFT, COUNT("moves", hint.moves_left)));
}

static void give_hint(Game *game)
{
    Hint hint = {0};
    if (game_is_solved(game))
        tell(game, SAY(game->narrator.pool, MSG_HINT_SOLVED));
    else if (hint_find(puzzle_of(game), &game->board, &hint))
        tell(game, say_hint(game, hint));
    else
        tell(game,
             SAY(game->narrator.pool,
                 puzzle_of(game)->pegs > MIN_PEGS ? MSG_HINT_UNKNOWN_PEGS : MSG_HINT_UNKNOWN_RULE,
                 NUMBER("limit", MOST_DISKS_SEARCHED)));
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

static void give_help(Game *game)
{
    TextPool *pool = game->narrator.pool;
    const char *help = "";
    for (const GameCommand *command = game_commands; command->name != NULL; command++)
        help = pool_then(pool, help,
                         SAY(pool, MSG_HELP_WITH_SHORT_NAME, TEXT("typed", command->name),
                             TEXT("short", command->key), PHRASE("does", command->help)));
    tell(game, help);
}

static void quit(Game *game)
{
    game->has_quit = true;
}

const GameCommand game_commands[] = {
    {"undo", "u", MSG_GAME_UNDO, undo},          {"redo", "r", MSG_GAME_REDO, redo},
    {"hint", "h", MSG_GAME_HINT, give_hint},     {"task", "t", MSG_GAME_TASK, state_task},
    {"restart", "s", MSG_GAME_RESTART, restart}, {"help", "?", MSG_DO_HELP, give_help},
    {"quit", "q", MSG_GAME_QUIT, quit},          {0},
};

/* By its name, or else by its place from the left. */
static bool typed_peg_or_place(const char **at, const Puzzle *puzzle, HanoiPeg *peg)
{
    int place = 0;
    if (typed_peg(at, puzzle, peg))
        return true;
    *peg = typed_number(at, &place) ? place - 1 : HANOI_NO_PEG;
    return *peg >= 0 && *peg < puzzle->pegs;
}

static bool typed_move(const char *at, const Puzzle *puzzle, Move *move)
{
    static const char *const links[] = {"->", ">", "→", "-", "to", "到"};
    typed_word(&at, "move");
    if (!typed_peg_or_place(&at, puzzle, &move->from))
        return false;
    for (size_t i = 0; i <= G_N_ELEMENTS(links); i++) {
        const char *next = at;
        if ((i == 0 || typed_word(&next, links[i - 1])) &&
            typed_peg_or_place(&next, puzzle, &move->to) && typed_end(&next))
            return true;
    }
    return false;
}

void game_obey(Game *game, const char *line)
{
    g_autofree char *typed = text_narrow(line);
    Move move = {0};
    game->held = HANOI_NO_PEG;
    for (const GameCommand *command = game_commands; command->name != NULL; command++) {
        if (g_ascii_strcasecmp(typed, command->name) == 0 ||
            g_ascii_strcasecmp(typed, command->key) == 0) {
            command->run(game);
            return;
        }
    }
    if (typed_move(typed, puzzle_of(game), &move))
        try_move(game, move.from, move.to);
    else
        tell(game, SAY(game->narrator.pool, MSG_GAME_NOT_UNDERSTOOD, TYPED("typed", typed)));
}

const char *game_score(const Game *game)
{
    bool is_proved = puzzle_of(game)->pegs <= MOST_PEGS_PROVED;
    return SAY(game->narrator.pool, is_proved ? MSG_GAME_SCORE : MSG_GAME_SCORE_UNPROVED,
               COUNT("made", game->made),
               COUNT("best", game->narrator.trace->root->total[UNIT_MOVES]));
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

Game *game_new(const Trace *best, TextOptions text_options)
{
    Game *game = g_new(Game, 1);
    *game = (Game){.narrator = {.pool = pool_new(text_options), .trace = best},
                   .cursor = cursor_new(best),
                   .moves = g_array_new(FALSE, FALSE, sizeof(Move)),
                   .held = HANOI_NO_PEG};
    restart(game);
    return game;
}

void game_free(Game *game)
{
    pool_free(game->narrator.pool);
    cursor_free(game->cursor);
    g_array_unref(game->moves);
    g_free(game->notice);
    g_free(game);
}
