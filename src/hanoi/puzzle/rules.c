#include "hanoi/puzzle/rules.h"

#include "base/text.h"
#include "hanoi/puzzle/typed.h"
#include "messages/error.h"

static bool check_connected(const Puzzle *puzzle, HanoiError *error)
{
    for (HanoiPeg from = 0; from < MIN_PEGS; from++) {
        for (HanoiPeg to = 0; to < MIN_PEGS; to++) {
            if (!puzzle->forbids[from][to])
                continue;
            HanoiPeg via = third_peg(from, to);
            if (puzzle->forbids[from][via] || puzzle->forbids[via][to])
                return FAIL(error, MSG_NO_WAY, TEXT("from", puzzle->names[from]),
                            TEXT("to", puzzle->names[to]));
        }
    }
    return true;
}

static bool typed_move(const char **at, const Puzzle *puzzle, Move *move)
{
    return typed_peg(at, puzzle, &move->from) &&
           (typed_word(at, ">") || typed_word(at, "->") || typed_word(at, "→")) &&
           typed_peg(at, puzzle, &move->to) && move->from != move->to;
}

bool forbidden_parse(const char *text, Puzzle *puzzle, HanoiError *error)
{
    g_autofree char *plain = text_narrow(text);
    for (const char *at = plain; !typed_end(&at);) {
        const char *start = at;
        Move move = {0};
        if (!typed_move(&at, puzzle, &move))
            return FAIL(error, MSG_NOT_A_FORBIDDEN_MOVE, TYPED("typed", start),
                        TEXT("from", puzzle->names[0]), TEXT("to", puzzle->names[2]));
        puzzle->forbids[move.from][move.to] = true;
    }
    return check_connected(puzzle, error);
}

typedef struct {
    const Puzzle *puzzle;
    const char *option;
    Board *board;
    DiskSet placed;
    HanoiError *error;
} Piler;

static bool place(Piler *piler, HanoiPeg peg, int disk)
{
    DiskSet *pile = &piler->board->on[peg];
    Message problem = MSG_NONE;
    if (disk < 1 || disk > piler->puzzle->disks)
        problem = MSG_POSITION_NO_SUCH_DISK;
    else if ((piler->placed & disk_bit(disk)) != 0)
        problem = MSG_POSITION_DOUBLED;
    else if (*pile != 0 && disk > smallest_disk(*pile))
        problem = MSG_POSITION_UPSIDE_DOWN;
    if (problem != MSG_NONE)
        return FAIL(piler->error, problem, TEXT("option", piler->option), NUMBER("disk", disk),
                    NUMBER("disks", piler->puzzle->disks), NUMBER("beneath", smallest_disk(*pile)));
    *pile |= disk_bit(disk);
    piler->placed |= disk_bit(disk);
    return true;
}

static bool place_run(Piler *piler, HanoiPeg peg, int bottom, int top)
{
    for (int disk = bottom; place(piler, peg, disk); disk += top > bottom ? 1 : -1)
        if (disk == top)
            return true;
    return false;
}

/* A peg may be named 1, so only the colon tells it from a disk. */
static bool typed_peg_and_colon(const char **at, const Puzzle *puzzle, HanoiPeg *peg)
{
    const char *next = *at;
    HanoiPeg named = HANOI_NO_PEG;
    if (!typed_peg(&next, puzzle, &named) || !typed_word(&next, ":"))
        return false;
    *at = next;
    *peg = named;
    return true;
}

/* position = { peg ":" { disk [ ".." disk ] } } */
static bool read_piles(Piler *piler, const char *text)
{
    const Puzzle *puzzle = piler->puzzle;
    g_autofree char *plain = text_narrow(text);
    HanoiPeg peg = HANOI_NO_PEG;
    for (const char *at = plain; !typed_end(&at);) {
        int disk = 0;
        if (typed_peg_and_colon(&at, puzzle, &peg))
            continue;
        bool is_disk = peg != HANOI_NO_PEG && typed_number(&at, &disk);
        int top = disk;
        if (!is_disk || (typed_word(&at, "..") && !typed_number(&at, &top)))
            return FAIL(piler->error, MSG_NOT_A_BOARD, TEXT("option", piler->option),
                        TYPED("typed", at), TEXT("first", puzzle->names[0]),
                        TEXT("last", puzzle->names[2]));
        if (!place_run(piler, peg, disk, top))
            return false;
    }
    return true;
}

bool board_find_disks(const char *text, const char *option, const Puzzle *puzzle, DiskSet *disks,
                      HanoiError *error)
{
    Piler piler = {puzzle, option, &(Board){{0}}, 0, error};
    bool is_read = read_piles(&piler, text);
    *disks |= piler.placed;
    return is_read;
}

bool board_parse(const char *text, const char *option, const Puzzle *puzzle, Board *board,
                 HanoiError *error)
{
    Piler piler = {puzzle, option, board, 0, error};
    *board = (Board){{0}};
    if (!read_piles(&piler, text))
        return false;
    DiskSet missing = tower_of(puzzle->disks) & ~piler.placed;
    return missing == 0 || FAIL(error, MSG_POSITION_MISSING, TEXT("option", option),
                                NUMBER("disk", largest_disk(missing)));
}

const char *forbidden_text(TextPool *pool, const Puzzle *puzzle)
{
    g_autoptr(GPtrArray) moves = g_ptr_array_new();
    for (HanoiPeg from = 0; from < puzzle->pegs; from++)
        for (HanoiPeg to = 0; to < puzzle->pegs; to++)
            if (puzzle->forbids[from][to])
                strings_add(moves,
                            pool_printf(pool, "%s>%s", puzzle->names[from], puzzle->names[to]));
    return moves->len > 0 ? pool_join(pool, ",", moves) : NULL;
}

const char *board_text(TextPool *pool, const Puzzle *puzzle, const Board *board)
{
    GString *text = g_string_new(NULL);
    for (HanoiPeg peg = 0; peg < puzzle->pegs; peg++) {
        for (DiskSet pile = board->on[peg]; pile != 0; pile ^= disk_bit(largest_disk(pile))) {
            if (pile == board->on[peg])
                g_string_append_printf(text, "%s%s:", text->len > 0 ? " " : "", puzzle->names[peg]);
            g_string_append_printf(text, "%s%d", pile == board->on[peg] ? "" : ",",
                                   largest_disk(pile));
        }
    }
    return pool_keep(pool, g_string_free(text, FALSE));
}

char *pegs_text(const Puzzle *puzzle, const char *separator)
{
    const char *names[HANOI_MAX_PEGS + 1] = {0};
    for (HanoiPeg peg = 0; peg < puzzle->pegs; peg++)
        names[peg] = puzzle->names[peg];
    return g_strjoinv(separator, (char **)names);
}
