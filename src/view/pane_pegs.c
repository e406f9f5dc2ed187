#include <math.h>

#include "base/text.h"
#include "messages/palette.h"
#include "view/panes.h"
#include "view/short_names.h"

typedef struct {
    const Moment *moment;
    TextPool *pool;
    Board board; /* without a disk that is in flight */
    Room pole;   /* the room that each peg has */
} Drawing;

/* Where a disk in flight is: over a peg or between two, and how high. */
typedef struct {
    double peg;
    int height;
} Place;

const char *moment_role_name(const Moment *moment, HanoiPeg peg)
{
    if (moment->board != NULL)
        return pool_printf(moment->narrator->pool, "[%d]", peg + 1);
    if (moment->selected == 0 || moment_is_blank(moment, moment->selected))
        return "";
    const Frame *frame = level_frame(&moment->cursor->levels[moment->selected]);
    HanoiRole role = frame_role_of(frame, peg);
    return role == HANOI_OTHER ? "" : function_role_name(frame->function, role);
}

/* How far a disk reaches on each side of its pole, in half cells. Each is wider than the last where
 * there is room, and never narrower. */
static int reach_of(const Drawing *drawing, int disk)
{
    int disks = trace_puzzle(drawing->moment->cursor->trace)->disks;
    int most = MAX(1, (drawing->pole.columns - 2) / 2);
    return disks <= most ? 2 * disk : 2 + 2 * (disk - 1) * (most - 1) / MAX(1, disks - 1);
}

/* A bar with the text in its middle. */
static const char *slab(const Drawing *drawing, int disk, const char *text)
{
    TextPool *pool = drawing->pool;
    int reach = reach_of(drawing, disk) - (text_width(text) - 1) / 2 * 2;
    bool is_light = trace_puzzle(drawing->moment->cursor->trace)->alternates && !disk_is_dark(disk);
    const char *sign = pool_sign(pool, is_light ? SIGN_LIGHT_DISK : SIGN_DISK);
    const char *bar = is_light ? text : paint_style(pool, STYLE_REVERSE, text);
    for (; reach >= 2; reach -= 2)
        bar = pool_printf(pool, "%s%s%s", sign, bar, sign);
    if (reach < 1)
        return bar;
    return pool->text_options.ascii ? pool_printf(pool, "-%s-", bar)
                                    : pool_printf(pool, "▐%s▌", bar);
}

static const char *disk_slab(const Drawing *drawing, int disk)
{
    return slab(drawing, disk, pool_printf(drawing->pool, "%d", disk));
}

/* What stands at this height. A pile too tall for the pane has its lower disks in one slab. */
static const char *piece_at(const Drawing *drawing, DiskSet pile, int height)
{
    int in_bottom_slab = MAX(1, disk_count(pile) - drawing->pole.rows + 1);
    for (int passed = height == 0 ? 0 : in_bottom_slab + height - 1; passed > 0; passed--)
        pile ^= disk_bit(largest_disk(pile));
    int disk = largest_disk(pile);
    if (disk == 0)
        return pool_sign(drawing->pool, SIGN_POLE);
    if (height > 0 || in_bottom_slab == 1)
        return disk_slab(drawing, disk);
    const char *more = SAY(drawing->pool, MSG_MORE_DISKS, NUMBER("count", in_bottom_slab));
    if (text_width(more) >= drawing->pole.columns)
        more = pool_printf(drawing->pool, "+%d", in_bottom_slab);
    return slab(drawing, disk, more);
}

/* A flight is in three parts: up, across, and down. */
static Place place_in_flight(const Drawing *drawing, Move move, double share)
{
    int top = drawing->pole.rows - 1;
    HanoiPeg nearer = share < 0.5 ? move.from : move.to;
    int rest = MIN(top, disk_count(drawing->board.on[nearer]));
    double lift = fmin(1, 4 * fmin(share, 1 - share));
    double across = CLAMP(2 * share - 0.5, 0, 1);
    return (Place){move.from + (move.to - move.from) * across,
                   rest + (int)lround((top - rest) * lift)};
}

static void append_row(const Drawing *drawing, int height, GString *line)
{
    const Moment *moment = drawing->moment;
    int columns = drawing->pole.columns;
    Move flying = moment->flying;
    Place place =
        flying.disk != 0 ? place_in_flight(drawing, flying, moment->flown) : (Place){0, -1};
    if (place.height == height && place.peg != floor(place.peg)) {
        text_append_padded(line, "", (int)(place.peg * columns));
        text_append_centred(line, disk_slab(drawing, flying.disk), columns);
        return;
    }
    for (HanoiPeg peg = 0; peg < trace_puzzle(moment->cursor->trace)->pegs; peg++) {
        bool holds_flier = place.height == height && (int)place.peg == peg;
        text_append_centred(line,
                            holds_flier ? disk_slab(drawing, flying.disk)
                                        : piece_at(drawing, drawing->board.on[peg], height),
                            columns);
    }
}

/* Whether a parameter could be taken for a peg's name, as in "A c". */
static bool has_peg_like_role(const Moment *moment)
{
    for (HanoiRole role = HANOI_FROM; role <= HANOI_AUX; role++) {
        const char *name = function_role_name(moment_function(moment), role);
        if (g_utf8_strlen(name, -1) == 1 ||
            puzzle_find_peg(trace_puzzle(moment->cursor->trace), name) != HANOI_NO_PEG)
            return true;
    }
    return false;
}

static const char *role_label(const Moment *moment, HanoiPeg peg)
{
    const char *role = moment_role_name(moment, peg);
    bool needs_brackets = *role != '\0' && moment->board == NULL && has_peg_like_role(moment);
    return needs_brackets ? pool_printf(moment->narrator->pool, "(%s)", role) : role;
}

/* The name stays centred under its pole, with the role beside it. A long name gives way. */
static void append_base(const Drawing *drawing, HanoiPeg peg, GString *line)
{
    TextPool *pool = drawing->pool;
    int columns = drawing->pole.columns;
    const char *role = role_label(drawing->moment, peg);
    int role_width = text_width(role);
    g_autofree char *name =
        short_name_within(trace_puzzle(drawing->moment->cursor->trace), peg,
                          MAX(2, columns - 2 - role_width), pool_sign(pool, SIGN_ELLIPSIS));
    int width = text_width(name) + 2;
    int before = MAX(0, MIN((columns - width) / 2, columns - width - role_width));
    const char *base = pool_printf(pool, "%*s%s%s", before, "",
                                   paint_peg(pool, peg, pool_printf(pool, " %s ", name)), role);
    g_autofree char *clipped = text_clip(base, columns, "");
    text_append_padded(line, clipped, columns);
}

void pane_pegs(const Moment *moment, Room room, GPtrArray *lines)
{
    const Puzzle *puzzle = trace_puzzle(moment->cursor->trace);
    Drawing drawing = {moment,
                       moment->narrator->pool,
                       moment->board != NULL ? *moment->board : *cursor_board(moment->cursor),
                       {room.columns / puzzle->pegs, MIN(room.rows - 1, puzzle->disks + 1)}};
    drawing.board.on[moment->flying.to] &= ~disk_bit(moment->flying.disk);
    for (int height = drawing.pole.rows - 1; height >= -1; height--) {
        GString *line = g_string_new(NULL);
        if (height >= 0)
            append_row(&drawing, height, line);
        for (HanoiPeg peg = 0; height < 0 && peg < puzzle->pegs; peg++)
            append_base(&drawing, peg, line);
        strings_add(lines, pool_keep(drawing.pool, g_strchomp(g_string_free(line, FALSE))));
    }
}

void pane_peg_lists(const Moment *moment, GPtrArray *lines)
{
    const Narrator *narrator = moment->narrator;
    for (HanoiPeg peg = 0; peg < trace_puzzle(narrator->trace)->pegs; peg++) {
        const char *role = moment_role_name(moment, peg);
        strings_add(lines, SAY(narrator->pool, *role != '\0' ? MSG_PILE_WITH_ROLE : MSG_PILE,
                               TEXT("name", phrase_peg_name(narrator, peg)), TEXT("role", role),
                               TEXT("disks",
                                    phrase_pile(narrator, cursor_board(moment->cursor)->on[peg]))));
    }
}
