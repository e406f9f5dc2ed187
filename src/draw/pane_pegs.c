#include <math.h>

#include "base/palette.h"
#include "base/text.h"
#include "draw/panes.h"
#include "draw/short_names.h"

typedef struct {
    const Scene *scene;
    Voice *voice;
    Board board; /* without a disk that is in flight */
    Room pole;   /* the room that each peg has */
} Drawing;

/* Where a disk in flight is: over a peg or between two, and how high. */
typedef struct {
    double peg;
    int height;
} Place;

const char *scene_role_name(const Scene *scene, HanoiPeg peg)
{
    if (scene->board != NULL)
        return voice_printf(scene->narrator->voice, "[%d]", peg + 1);
    if (scene->selected == 0 || scene_is_blank(scene, scene->selected))
        return "";
    const Frame *frame = level_frame(&scene->cursor->levels[scene->selected]);
    HanoiRole role = frame_role_of(frame, peg);
    return role == HANOI_OTHER ? "" : function_role_name(frame->function, role);
}

/* How far a disk reaches on each side of its pole, in half cells. Each is wider than the last where
 * there is room, and never narrower. */
static int reach_of(const Drawing *drawing, int disk)
{
    int disks = drawing->scene->cursor->trace->puzzle.disks;
    int most = MAX(1, (drawing->pole.columns - 2) / 2);
    return disks <= most ? 2 * disk : 2 + 2 * (disk - 1) * (most - 1) / MAX(1, disks - 1);
}

/* A bar with the text in its middle. */
static const char *slab(const Drawing *drawing, int disk, const char *text)
{
    Voice *voice = drawing->voice;
    int reach = reach_of(drawing, disk) - (text_width(text) - 1) / 2 * 2;
    bool is_light = drawing->scene->cursor->trace->puzzle.alternates && !disk_is_dark(disk);
    const char *sign = voice_sign(voice, is_light ? SIGN_LIGHT_DISK : SIGN_DISK);
    const char *bar = is_light ? text : paint_style(voice, STYLE_REVERSE, text);
    for (; reach >= 2; reach -= 2)
        bar = voice_printf(voice, "%s%s%s", sign, bar, sign);
    if (reach < 1)
        return bar;
    return voice->manner.ascii ? voice_printf(voice, "-%s-", bar)
                               : voice_printf(voice, "▐%s▌", bar);
}

static const char *disk_slab(const Drawing *drawing, int disk)
{
    return slab(drawing, disk, voice_printf(drawing->voice, "%d", disk));
}

/* What stands at this height. A pile too tall for the pane has its lower disks in one slab. */
static const char *piece_at(const Drawing *drawing, DiskSet pile, int height)
{
    int in_bottom_slab = MAX(1, disk_count(pile) - drawing->pole.rows + 1);
    for (int passed = height == 0 ? 0 : in_bottom_slab + height - 1; passed > 0; passed--)
        pile ^= disk_bit(largest_disk(pile));
    int disk = largest_disk(pile);
    if (disk == 0)
        return voice_sign(drawing->voice, SIGN_POLE);
    if (height > 0 || in_bottom_slab == 1)
        return disk_slab(drawing, disk);
    const char *more = SAY(drawing->voice, MSG_MORE_DISKS, NUMBER("count", in_bottom_slab));
    if (text_width(more) >= drawing->pole.columns)
        more = voice_printf(drawing->voice, "+%d", in_bottom_slab);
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
    const Scene *scene = drawing->scene;
    int columns = drawing->pole.columns;
    Move flying = scene->flying;
    Place place =
        flying.disk != 0 ? place_in_flight(drawing, flying, scene->flown) : (Place){0, -1};
    if (place.height == height && place.peg != floor(place.peg)) {
        text_append_padded(line, "", (int)(place.peg * columns));
        text_append_centred(line, disk_slab(drawing, flying.disk), columns);
        return;
    }
    for (HanoiPeg peg = 0; peg < scene->cursor->trace->puzzle.pegs; peg++) {
        bool holds_flier = place.height == height && (int)place.peg == peg;
        text_append_centred(line,
                            holds_flier ? disk_slab(drawing, flying.disk)
                                        : piece_at(drawing, drawing->board.on[peg], height),
                            columns);
    }
}

/* Whether a parameter could be taken for a peg's name, as in "A c". */
static bool has_peg_like_role(const Scene *scene)
{
    for (HanoiRole role = HANOI_FROM; role <= HANOI_AUX; role++) {
        const char *name = function_role_name(scene_function(scene), role);
        if (g_utf8_strlen(name, -1) == 1 ||
            puzzle_find_peg(&scene->cursor->trace->puzzle, name) != HANOI_NO_PEG)
            return true;
    }
    return false;
}

static const char *role_label(const Scene *scene, HanoiPeg peg)
{
    const char *role = scene_role_name(scene, peg);
    bool needs_brackets = *role != '\0' && scene->board == NULL && has_peg_like_role(scene);
    return needs_brackets ? voice_printf(scene->narrator->voice, "(%s)", role) : role;
}

/* The name stays centred under its pole, with the role beside it. A long name gives way. */
static void append_base(const Drawing *drawing, HanoiPeg peg, GString *line)
{
    Voice *voice = drawing->voice;
    int columns = drawing->pole.columns;
    const char *role = role_label(drawing->scene, peg);
    int role_width = text_width(role);
    g_autofree char *name =
        short_name_within(&drawing->scene->cursor->trace->puzzle, peg,
                          MAX(2, columns - 2 - role_width), voice_sign(voice, SIGN_ELLIPSIS));
    int width = text_width(name) + 2;
    int before = MAX(0, MIN((columns - width) / 2, columns - width - role_width));
    const char *base = voice_printf(voice, "%*s%s%s", before, "",
                                    paint_peg(voice, peg, voice_printf(voice, " %s ", name)), role);
    g_autofree char *clipped = text_clip(base, columns, "");
    text_append_padded(line, clipped, columns);
}

void pane_pegs(const Scene *scene, Room room, GPtrArray *lines)
{
    const Puzzle *puzzle = &scene->cursor->trace->puzzle;
    Drawing drawing = {scene,
                       scene->narrator->voice,
                       scene->board != NULL ? *scene->board : scene->cursor->board,
                       {room.columns / puzzle->pegs, MIN(room.rows - 1, puzzle->disks + 1)}};
    drawing.board.on[scene->flying.to] &= ~disk_bit(scene->flying.disk);
    for (int height = drawing.pole.rows - 1; height >= -1; height--) {
        GString *line = g_string_new(NULL);
        if (height >= 0)
            append_row(&drawing, height, line);
        for (HanoiPeg peg = 0; height < 0 && peg < puzzle->pegs; peg++)
            append_base(&drawing, peg, line);
        strings_add(lines, voice_keep(drawing.voice, g_strchomp(g_string_free(line, FALSE))));
    }
}

void pane_peg_lists(const Scene *scene, GPtrArray *lines)
{
    const Narrator *narrator = scene->narrator;
    for (HanoiPeg peg = 0; peg < narrator->trace->puzzle.pegs; peg++) {
        const char *role = scene_role_name(scene, peg);
        strings_add(lines, SAY(narrator->voice, *role != '\0' ? MSG_PILE_WITH_ROLE : MSG_PILE,
                               TEXT("name", phrase_peg_name(narrator, peg)), TEXT("role", role),
                               TEXT("disks", phrase_pile(narrator, scene->cursor->board.on[peg]))));
    }
}
