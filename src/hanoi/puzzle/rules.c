/* Reads and writes the text of --forbid, --start and --goal. */
#include "hanoi/puzzle/rules.h"

#include "base/text.h"
#include "hanoi/puzzle/typed.h"
#include "messages/error.h"

/* Each forbidden move must have a way round, by the third peg. */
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

static bool typed_arrow(const char **at)
{
    return typed_word(at, ">") || typed_word(at, "->") || typed_word(at, "→");
}

static bool typed_move(const char **at, const Puzzle *puzzle, Move *move)
{
    if (!typed_peg(at, puzzle, &move->from))
        return false;
    if (!typed_arrow(at))
        return false;
    if (!typed_peg(at, puzzle, &move->to))
        return false;
    return move->from != move->to;
}

bool forbidden_parse(const char *text, Puzzle *puzzle, HanoiError *error)
{
    g_autofree char *plain = text_narrow(text);
    const char *at = plain;
    while (!typed_end(&at)) {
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
    const char *option; /* its name, for errors */
    Board board;
    DiskSet placed;
    HanoiError *error;
} BoardParser;

static bool place_disk(BoardParser *parser, HanoiPeg peg, int disk)
{
    DiskSet *pile = &parser->board.on[peg];

    Message problem = MSG_NONE;
    if (disk < 1 || disk > parser->puzzle->disks)
        problem = MSG_POSITION_NO_SUCH_DISK;
    else if ((parser->placed & disk_bit(disk)) != 0)
        problem = MSG_POSITION_DOUBLED;
    else if (*pile != 0 && disk > smallest_disk(*pile))
        problem = MSG_POSITION_UPSIDE_DOWN;
    if (problem != MSG_NONE)
        return FAIL(parser->error, problem, TEXT("option", parser->option), NUMBER("disk", disk),
                    NUMBER("disks", parser->puzzle->disks),
                    NUMBER("beneath", smallest_disk(*pile)));

    *pile |= disk_bit(disk);
    parser->placed |= disk_bit(disk);
    return true;
}

static bool place_range(BoardParser *parser, HanoiPeg peg, int bottom, int top)
{
    /* A range may be written upside down, and then fails at its second disk. */
    int direction = top > bottom ? 1 : -1;
    for (int disk = bottom; disk != top; disk += direction)
        if (!place_disk(parser, peg, disk))
            return false;
    return place_disk(parser, peg, top);
}

/* "5..3", or one disk alone. */
static bool typed_range(const char **at, int *bottom, int *top)
{
    if (!typed_number(at, bottom))
        return false;
    if (typed_word(at, ".."))
        return typed_number(at, top);

    *top = *bottom;
    return true;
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
static bool read_piles(BoardParser *parser, const char *text)
{
    const Puzzle *puzzle = parser->puzzle;
    g_autofree char *plain = text_narrow(text);
    const char *at = plain;
    HanoiPeg peg = HANOI_NO_PEG;

    while (!typed_end(&at)) {
        if (typed_peg_and_colon(&at, puzzle, &peg))
            continue;

        int bottom = 0;
        int top = 0;
        if (peg == HANOI_NO_PEG || !typed_range(&at, &bottom, &top))
            return FAIL(parser->error, MSG_NOT_A_BOARD, TEXT("option", parser->option),
                        TYPED("typed", at), TEXT("first", puzzle->names[0]),
                        TEXT("last", puzzle->names[2]));
        if (!place_range(parser, peg, bottom, top))
            return false;
    }
    return true;
}

bool board_find_disks(const char *text, const char *option, const Puzzle *puzzle, DiskSet *disks,
                      HanoiError *error)
{
    BoardParser parser = {.puzzle = puzzle, .option = option, .error = error};
    bool is_read = read_piles(&parser, text);
    *disks |= parser.placed;
    return is_read;
}

bool board_parse(const char *text, const char *option, const Puzzle *puzzle, Board *board,
                 HanoiError *error)
{
    BoardParser parser = {.puzzle = puzzle, .option = option, .error = error};
    if (!read_piles(&parser, text))
        return false;

    DiskSet missing = tower_of(puzzle->disks) & ~parser.placed;
    if (missing != 0)
        return FAIL(error, MSG_POSITION_MISSING, TEXT("option", option),
                    NUMBER("disk", largest_disk(missing)));

    *board = parser.board;
    return true;
}

const char *forbidden_text(TextPool *pool, const Puzzle *puzzle)
{
    g_autoptr(GPtrArray) moves = g_ptr_array_new();
    for (HanoiPeg from = 0; from < puzzle->pegs; from++)
        for (HanoiPeg to = 0; to < puzzle->pegs; to++)
            if (puzzle->forbids[from][to])
                strings_add(moves,
                            pool_printf(pool, "%s>%s", puzzle->names[from], puzzle->names[to]));

    if (moves->len == 0)
        return NULL;
    return pool_join(pool, ",", moves);
}

const char *board_text(TextPool *pool, const Puzzle *puzzle, const Board *board)
{
    GString *text = g_string_new(NULL);
    for (HanoiPeg peg = 0; peg < puzzle->pegs; peg++) {
        DiskSet pile = board->on[peg];
        if (pile == 0)
            continue;

        if (text->len > 0)
            g_string_append_c(text, ' ');
        g_string_append_printf(text, "%s:", puzzle->names[peg]);

        while (pile != 0) {
            int disk = largest_disk(pile);
            pile &= ~disk_bit(disk);
            g_string_append_printf(text, "%d", disk);
            if (pile != 0)
                g_string_append_c(text, ',');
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
