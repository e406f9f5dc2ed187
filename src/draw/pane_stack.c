/* The stack as a table, so that a swap is seen as two pegs trading columns. */
#include "base/palette.h"
#include "base/text.h"
#include "draw/panes.h"

enum { CALL, DISKS, FIRST_PEG, LINE = FIRST_PEG + PEG_ROLES, SWAP, COLUMNS };

typedef struct {
    const char *cells[COLUMNS];
    HanoiPeg pegs[COLUMNS];
} StackRow;

static StackRow heading_row(const Scene *scene, const HanoiFunction *function)
{
    Voice *voice = scene->narrator->voice;
    StackRow row = {.cells = {[CALL] = SAY(voice, MSG_COLUMN_CALL),
                              [DISKS] = function_role_name(function, HANOI_DISKS),
                              [LINE] = SAY(voice, MSG_COLUMN_LINE),
                              [SWAP] = ""}};
    for (int place = 0; place < PEG_ROLES; place++) {
        row.cells[FIRST_PEG + place] =
            function_role_name(function, function_role_at(function, place));
        row.pegs[FIRST_PEG + place] = HANOI_NO_PEG;
    }
    return row;
}

static StackRow frame_row(const Scene *scene, const HanoiFunction *heading, int depth)
{
    Voice *voice = scene->narrator->voice;
    const Level *level = &scene->cursor->levels[depth];
    const Frame *frame = level_frame(level);
    bool is_blank = scene_is_blank(scene, depth);
    StackRow row = {
        .cells = {
            [CALL] = voice_brief_count(voice, level->call),
            [DISKS] = is_blank ? BLANK : voice_printf(voice, "%d", frame->roles.disks),
            [LINE] = is_blank ? BLANK : voice_printf(voice, "%d", level_line(level)),
            [SWAP] = is_blank ? "" : phrase_swap(scene->narrator, level_frame(level - 1), frame),
        }};
    for (int place = 0; place < PEG_ROLES; place++) {
        HanoiPeg peg = frame->roles.peg[function_role_at(heading, place)];
        const char *name = peg == HANOI_NO_PEG ? "-" : scene->cursor->trace->puzzle.names[peg];
        row.cells[FIRST_PEG + place] = is_blank ? BLANK : name;
        row.pegs[FIRST_PEG + place] = is_blank ? HANOI_NO_PEG : peg;
    }
    return row;
}

static bool is_peg_column(int column)
{
    return column >= FIRST_PEG && column < LINE;
}

/* Where the table is too wide, the widest of the call numbers and peg names gives way. */
static void measure_columns(const StackRow *rows, int count, int room, int widths[COLUMNS])
{
    enum { NARROWEST = 4 };
    int total = 1;
    for (int column = 0; column < COLUMNS; column++) {
        widths[column] = 0;
        for (int i = 0; i < count; i++)
            widths[column] = MAX(widths[column], text_width(rows[i].cells[column]));
        total += 1 + widths[column];
    }
    for (; total > room; total--) {
        int widest = CALL;
        for (int column = FIRST_PEG; column < LINE; column++)
            widest = widths[column] > widths[widest] ? column : widest;
        if (widths[widest] <= NARROWEST)
            break;
        widths[widest]--;
    }
}

static const char *format_row(Voice *voice, const StackRow *row, const int *widths,
                              const char *mark)
{
    GString *line = g_string_new(mark);
    for (int column = 0; column < COLUMNS; column++) {
        g_autofree char *text =
            text_clip(row->cells[column], widths[column], voice_sign(voice, SIGN_ELLIPSIS));
        g_autoptr(GString) cell = g_string_new(NULL);
        if (is_peg_column(column))
            text_append_centred(cell, text, widths[column]);
        else if (column != SWAP)
            text_append_padded(cell, "", widths[column] - text_width(text));
        g_string_append_printf(
            line, " %s%s",
            is_peg_column(column) ? paint_peg(voice, row->pegs[column], cell->str) : cell->str,
            is_peg_column(column) ? "" : text);
    }
    return voice_keep(voice, g_strchomp(g_string_free(line, FALSE)));
}

void pane_stack(const Scene *scene, Room room, GPtrArray *lines)
{
    Voice *voice = scene->narrator->voice;
    int depth = scene->cursor->depth;
    if (depth == 0) {
        g_ptr_array_add(lines, (void *)voice_printf(voice, "  %s", SAY(voice, MSG_STACK_EMPTY)));
        return;
    }
    int count = MIN(depth, room.rows - 1);
    int first = window_start(depth, count, scene->selected - 1) + 1;
    const HanoiFunction *function = scene->cursor->levels[scene->selected].node->frame->function;
    StackRow *rows = g_new(StackRow, (size_t)count + 1);
    rows[0] = heading_row(scene, function);
    for (int i = 0; i < count; i++)
        rows[i + 1] = frame_row(scene, function, first + i);

    int widths[COLUMNS];
    measure_columns(rows, count + 1, room.columns, widths);
    g_ptr_array_add(lines, (void *)format_row(voice, &rows[0], widths, " "));
    for (int i = 0; i < count; i++) {
        const char *mark = first + i == scene->selected ? voice_sign(voice, SIGN_HERE) : " ";
        g_ptr_array_add(lines, (void *)format_row(voice, &rows[i + 1], widths, mark));
    }
    g_free(rows);
}
