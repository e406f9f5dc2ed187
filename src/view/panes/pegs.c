/* The pegs pane: the disks on their poles, and under each pole its name and its role. */
#include <math.h>

#include "base/text.h"
#include "view/palette.h"
#include "view/panes/pane.h"
#include "view/short_names.h"

typedef struct {
    const Moment *moment;
    const Puzzle *puzzle;
    TextPool *pool;
    Board board; /* without a disk that is in flight */
    Room pole;   /* the room that each peg has */
} Drawing;

/* Where a disk in flight is: over a peg or between two, and how high. */
typedef struct {
    double peg;
    int height;
} Place;

enum { NOT_FLYING = -1 };

/* How far a disk reaches on each side of its pole, in half cells. Each is wider than the last where
 * there is room, and never narrower. */
static int reach_of(const Drawing *drawing, int disk)
{
    int disks = drawing->puzzle->disks;
    int most_cells = MAX(1, (drawing->pole.columns - 2) / 2);
    if (disks <= most_cells)
        return 2 * disk;
    return 2 + 2 * (disk - 1) * (most_cells - 1) / MAX(1, disks - 1);
}

/* A bar as wide as the disk, with the text in its middle. */
static const char *bar_with(const Drawing *drawing, int disk, const char *text)
{
    TextPool *pool = drawing->pool;
    bool is_light = drawing->puzzle->alternates && !disk_is_dark(disk);
    const char *sign = pool_sign(pool, is_light ? SIGN_LIGHT_DISK : SIGN_DISK);
    const char *bar = is_light ? text : as_meaning(pool, MEANS_DISK_NUMBER, text);

    int cells_of_text_each_side = (text_width(text) - 1) / 2;
    int half_cells = reach_of(drawing, disk) - 2 * cells_of_text_each_side;
    for (; half_cells >= 2; half_cells -= 2)
        bar = CONCAT(pool, sign, bar, sign);

    if (half_cells < 1)
        return bar;
    if (pool->text_options.ascii)
        return CONCAT(pool, "-", bar, "-");
    return CONCAT(pool, "▐", bar, "▌");
}

static const char *disk_bar(const Drawing *drawing, int disk)
{
    return bar_with(drawing, disk, pool_printf(drawing->pool, "%d", disk));
}

/* What stands at this height. A pile too tall for the pane has its lower disks in one bar. */
static const char *piece_at(const Drawing *drawing, DiskSet pile, int height)
{
    int in_bottom_bar = MAX(1, disk_count(pile) - drawing->pole.rows + 1);
    int disks_below = height == 0 ? 0 : in_bottom_bar + height - 1;
    for (int i = 0; i < disks_below; i++)
        pile ^= disk_bit(largest_disk(pile));

    int disk = largest_disk(pile);
    if (disk == 0)
        return pool_sign(drawing->pool, SIGN_POLE);
    if (height > 0 || in_bottom_bar == 1)
        return disk_bar(drawing, disk);

    const char *more = SAY(drawing->pool, MSG_MORE_DISKS, NUMBER("count", in_bottom_bar));
    if (text_width(more) >= drawing->pole.columns)
        more = pool_printf(drawing->pool, "+%d", in_bottom_bar);
    return bar_with(drawing, disk, more);
}

/* A flight is in three parts: up for a quarter of the time, across for half, and down. */
static Place place_in_flight(const Drawing *drawing)
{
    Move move = drawing->moment->flying;
    double flown = drawing->moment->flown;
    if (move.disk == 0)
        return (Place){.height = NOT_FLYING};

    int top = drawing->pole.rows - 1;
    HanoiPeg nearer = flown < 0.5 ? move.from : move.to;
    int resting = MIN(top, disk_count(drawing->board.on[nearer]));

    double lift = fmin(1, 4 * fmin(flown, 1 - flown));
    double across = CLAMP(2 * flown - 0.5, 0, 1);
    return (Place){move.from + (move.to - move.from) * across,
                   resting + (int)lround((top - resting) * lift)};
}

static void add_disks(const Drawing *drawing, int height, StyledText *line)
{
    int columns = drawing->pole.columns;
    int flying_disk = drawing->moment->flying.disk;
    Place place = place_in_flight(drawing);

    bool is_between_pegs = place.peg != floor(place.peg);
    if (place.height == height && is_between_pegs) {
        styled_add_spaces(line, (int)(place.peg * columns));
        styled_add_centred(line, disk_bar(drawing, flying_disk), columns);
        return;
    }

    for (HanoiPeg peg = 0; peg < drawing->puzzle->pegs; peg++) {
        if (place.height == height && (int)place.peg == peg)
            styled_add_centred(line, disk_bar(drawing, flying_disk), columns);
        else
            styled_add_centred(line, piece_at(drawing, drawing->board.on[peg], height), columns);
    }
}

/* Whether a parameter could be taken for a peg's name, as in "A c". */
static bool has_peg_like_role(const Moment *moment)
{
    for (HanoiRole role = HANOI_FROM; role <= HANOI_AUX; role++) {
        const char *name = function_role_name(moment_function(moment), role);
        if (g_utf8_strlen(name, -1) == 1)
            return true;
        if (puzzle_find_peg(moment_puzzle(moment), name) != HANOI_NO_PEG)
            return true;
    }
    return false;
}

static const char *role_label(const Moment *moment, HanoiPeg peg)
{
    const char *role = moment_role_name(moment, peg);
    if (*role != '\0' && moment->board == NULL && has_peg_like_role(moment))
        return CONCAT(moment_pool(moment), "(", role, ")");
    return role;
}

/* A peg's name with its role beside it, and the column at which it starts. */
typedef struct {
    StyledText *text;
    int column;
} Base;

/* The name is centred under its pole, unless the role needs the room. A long name gives way. */
static Base base_of(const Drawing *drawing, HanoiPeg peg)
{
    enum { PADDING = 2, SHORTEST_NAME = 2 };
    TextPool *pool = drawing->pool;
    int columns = drawing->pole.columns;
    const char *role = role_label(drawing->moment, peg);

    int room_for_name = MAX(SHORTEST_NAME, columns - PADDING - text_width(role));
    g_autofree char *name =
        short_name_within(drawing->puzzle, peg, room_for_name, pool_sign(pool, SIGN_ELLIPSIS));
    int spare = columns - text_width(name) - PADDING;

    StyledText *text = styled_new(pool, as_peg(pool, peg, CONCAT(pool, " ", name, " ")));
    styled_add(text, role);
    return (Base){text, peg * columns + MAX(0, MIN(spare / 2, spare - text_width(role)))};
}

/* A long role takes room that its neighbours can spare. Only if they have none is it cut. */
static void add_bases(const Drawing *drawing, int room, StyledText *line)
{
    int pegs = drawing->puzzle->pegs;
    Base bases[HANOI_MAX_PEGS];
    int total = 0;
    for (HanoiPeg peg = 0; peg < pegs; peg++) {
        bases[peg] = base_of(drawing, peg);
        total += styled_width(bases[peg].text);
    }

    int to_come = total;
    for (HanoiPeg peg = 0; peg < pegs; peg++) {
        Base base = bases[peg];
        if (total > room)
            styled_clip(base.text, drawing->pole.columns, "");
        else
            base.column = MIN(base.column, room - to_come);

        styled_pad_to(line, base.column);
        styled_append(line, base.text);
        to_come -= styled_width(base.text);
    }
}

static void write_pegs(const Moment *moment, Room room, Lines *lines)
{
    const Puzzle *puzzle = moment_puzzle(moment);
    Room pole = {room.columns / puzzle->pegs, MIN(room.rows - 1, puzzle->disks + 1)};
    Drawing drawing = {moment, puzzle, moment_pool(moment), *moment_board(moment), pole};
    drawing.board.on[moment->flying.to] &= ~disk_bit(moment->flying.disk);

    for (int height = pole.rows - 1; height >= 0; height--) {
        StyledText *line = lines_add(lines, "");
        add_disks(&drawing, height, line);
        styled_trim(line);
    }

    StyledText *bases = lines_add(lines, "");
    add_bases(&drawing, room.columns, bases);
    styled_trim(bases);
}

static int wanted_columns(const Moment *moment)
{
    enum { FOR_NAME_AND_ROLE = 13, SHORT_BASE = 3 };
    const Puzzle *puzzle = moment_puzzle(moment);
    int columns = MAX(FOR_NAME_AND_ROLE, 2 * puzzle->disks + 3);

    /* Beside a long role there must still be room for a short name on its base. */
    for (HanoiRole role = HANOI_FROM; role <= HANOI_AUX; role++)
        columns = MAX(columns,
                      SHORT_BASE + text_width(function_role_name(moment_function(moment), role)));
    return puzzle->pegs * columns;
}

const Pane pegs_pane = {
    .name = "pegs",
    .title = MSG_PANE_PEGS,
    .is_usual = true,
    .needs_pegs = true,
    .write = write_pegs,
    .narrowest = 25,
    .wanted_columns = wanted_columns,
    .picture = &pegs_picture,
};
