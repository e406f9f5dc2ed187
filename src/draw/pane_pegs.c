#include "base/palette.h"
#include "base/text.h"
#include "draw/panes.h"

/* What the selected frame calls the peg; empty if nothing. */
static const char *role_name(const Scene *scene, HanoiPeg peg)
{
    if (scene->selected == 0 || scene_is_blank(scene, scene->selected))
        return "";
    const Frame *frame = level_frame(&scene->cursor->levels[scene->selected]);
    HanoiRole role = frame_role_of(frame, peg);
    return role == HANOI_OTHER ? "" : function_role_name(frame->function, role);
}

/* A bar of this many cells with the text in its middle. */
static const char *slab(Voice *voice, const char *text, int width)
{
    GString *bar = g_string_new(text);
    for (int i = text_width(text); i + 2 <= width; i += 2) {
        g_string_prepend(bar, voice_sign(voice, SIGN_DISK));
        g_string_append(bar, voice_sign(voice, SIGN_DISK));
    }
    return voice_keep(voice, g_string_free(bar, FALSE));
}

/* Each disk is wider than the last where there is room, and never narrower. */
static int disk_width(const Scene *scene, int disk, int column)
{
    int disks = scene->cursor->trace->puzzle.disks;
    int most = MAX(1, (column - 2) / 2);
    return 1 + 2 * (disks <= most ? disk : 1 + (disk - 1) * (most - 1) / MAX(1, disks - 1));
}

/* What stands at this height. A pile too tall for the pane has its lower disks in one slab. */
static const char *piece_at(const Scene *scene, DiskSet pile, int height, Room room)
{
    Voice *voice = scene->narrator->voice;
    int in_bottom_slab = MAX(1, disk_count(pile) - room.rows + 1);
    DiskSet above = pile;
    for (int passed = height == 0 ? 0 : in_bottom_slab + height - 1; passed > 0; passed--)
        above ^= disk_bit(largest_disk(above));
    int disk = largest_disk(above);
    if (disk == 0)
        return voice_sign(voice, SIGN_POLE);
    const char *text = height == 0 && in_bottom_slab > 1
                           ? voice_printf(voice, "+%d", in_bottom_slab)
                           : voice_printf(voice, "%d", disk);
    return slab(voice, text, disk_width(scene, disk, room.columns));
}

static const char *base_of(const Scene *scene, HanoiPeg peg, int column)
{
    Voice *voice = scene->narrator->voice;
    g_autofree char *name = text_clip(scene->cursor->trace->puzzle.names[peg], column - 3,
                                      voice_sign(voice, SIGN_ELLIPSIS));
    return paint_peg(voice, peg, voice_printf(voice, " %s ", name));
}

void pane_pegs(const Scene *scene, Room room, GPtrArray *lines)
{
    Voice *voice = scene->narrator->voice;
    const Puzzle *puzzle = &scene->cursor->trace->puzzle;
    Room pole = {room.columns / puzzle->pegs, MIN(room.rows - 2, puzzle->disks + 1)};
    for (int height = pole.rows - 1; height >= -2; height--) {
        GString *line = g_string_new(NULL);
        for (HanoiPeg peg = 0; peg < puzzle->pegs; peg++) {
            const char *piece = role_name(scene, peg);
            if (height >= 0)
                piece = piece_at(scene, scene->cursor->board.on[peg], height, pole);
            else if (height == -1)
                piece = base_of(scene, peg, pole.columns);
            text_append_centred(line, piece, pole.columns);
        }
        g_ptr_array_add(lines, (void *)voice_keep(voice, g_strchomp(g_string_free(line, FALSE))));
    }
}

void pane_peg_lists(const Scene *scene, GPtrArray *lines)
{
    const Narrator *narrator = scene->narrator;
    for (HanoiPeg peg = 0; peg < narrator->trace->puzzle.pegs; peg++) {
        const char *role = role_name(scene, peg);
        g_ptr_array_add(
            lines, (void *)SAY(narrator->voice, *role != '\0' ? MSG_PILE_WITH_ROLE : MSG_PILE,
                               TEXT("name", phrase_peg_name(narrator, peg)), TEXT("role", role),
                               TEXT("disks", phrase_pile(narrator, scene->cursor->board.on[peg]))));
    }
}
