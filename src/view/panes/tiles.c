/*
 * Panels go into bands, each as wide as the room. First the panels are dealt out to bands by the
 * least width that they need. Then the bands share the rows, and each band its spare columns.
 */
#include "view/panes/tiles.h"

#include "base/text.h"

enum { TITLE_ROWS = 1 };

typedef struct {
    Tile *tiles;
    int count;
    int rows;
} Band;

typedef struct {
    Room room;
    Band bands[MAX_PANELS];
    int band_count;
} Layout;

static Lines *lines_below_title(const Panel *panel, Room room)
{
    room.rows = MAX(1, room.rows - TITLE_ROWS);
    return panel_lines(panel, room);
}

static Room wanted_room(const Panel *panel, Room room)
{
    enum { RULE_AROUND_TITLE = 4 };
    Lines *lines = lines_below_title(panel, room);

    int columns = lines_width(lines);
    if (panel->pane->wanted_columns != NULL)
        columns = panel->pane->wanted_columns(&panel->moment);
    columns = MAX(columns, text_width(panel_title(panel)) + RULE_AROUND_TITLE);

    return (Room){MIN(columns, room.columns), lines_count(lines) + TITLE_ROWS};
}

/* It starts with the least width that it can make do with. */
static Tile new_tile(const Panel *panel, Room room)
{
    Tile tile = {.panel = panel, .wanted = wanted_room(panel, room)};
    tile.room.columns = tile.wanted.columns;
    if (panel->pane->narrowest > 0)
        tile.room.columns = MIN(tile.room.columns, panel->pane->narrowest);
    return tile;
}

static int band_columns(const Band *band)
{
    int columns = (band->count - 1) * TILE_GAP_COLUMNS;
    for (int i = 0; i < band->count; i++)
        columns += band->tiles[i].room.columns;
    return columns;
}

static int band_wanted_rows(const Band *band)
{
    int rows = 0;
    for (int i = 0; i < band->count; i++)
        rows = MAX(rows, band->tiles[i].wanted.rows);
    return rows;
}

/* ---- Dealing the tiles out to bands ---- */

static void add_band(Layout *layout, Tile *first, int count)
{
    layout->bands[layout->band_count] = (Band){.tiles = first, .count = count};
    layout->band_count++;
}

static void place_single(Layout *layout, Tile *tile)
{
    if (layout->band_count > 0) {
        Band *last = &layout->bands[layout->band_count - 1];
        if (band_columns(last) + TILE_GAP_COLUMNS + tile->room.columns <= layout->room.columns) {
            last->count++;
            return;
        }
    }
    add_band(layout, tile, 1);
}

/* The same pane of two runs: in two columns, unless that cuts lines which could be shown whole. */
static void place_pair(Layout *layout, Tile *left, Tile *right)
{
    Room room = layout->room;
    bool fit_across = left->room.columns + TILE_GAP_COLUMNS + right->room.columns <= room.columns;

    int stacked_rows = left->wanted.rows + right->wanted.rows;
    for (int i = 0; i < layout->band_count; i++)
        stacked_rows += band_wanted_rows(&layout->bands[i]);
    if (!fit_across && stacked_rows <= room.rows) {
        add_band(layout, left, 1);
        add_band(layout, right, 1);
        return;
    }

    bool each_fits_half = 2 * MAX(left->wanted.columns, right->wanted.columns) < room.columns;
    for (Tile *tile = left; tile <= right; tile++) {
        if (!fit_across || each_fits_half)
            tile->room.columns = MAX(1, (room.columns - TILE_GAP_COLUMNS) / 2);
        tile->wanted.rows = wanted_room(tile->panel, (Room){tile->room.columns, room.rows}).rows;
    }
    add_band(layout, left, 2);
}

/* ---- Sharing the room ---- */

typedef enum { ALL_BANDS, BANDS_THAT_CANNOT_SCROLL } Recipients;

/* Hands out rows one at a time, the lowest bands first, up to a height. Returns those left. */
static int grow_bands(Layout *layout, int rows, int most, Recipients recipients)
{
    for (int height = 1; height <= most; height++) {
        for (int i = 0; i < layout->band_count && rows > 0; i++) {
            Band *band = &layout->bands[i];
            if (recipients == BANDS_THAT_CANNOT_SCROLL && band->tiles->panel->pane->can_scroll)
                continue;
            if (band->rows < MIN(height, band_wanted_rows(band))) {
                band->rows++;
                rows--;
            }
        }
    }
    return rows;
}

static void share_rows(Layout *layout)
{
    enum { LEAST = 2, FAIR = 6 };
    int all = layout->room.rows;
    layout->band_count = MIN(layout->band_count, all / LEAST);

    int left = grow_bands(layout, all, FAIR, ALL_BANDS);
    left = grow_bands(layout, left, all, BANDS_THAT_CANNOT_SCROLL);
    grow_bands(layout, left, all, ALL_BANDS);
}

/* Spare columns go first to the tiles that want them, and then to all alike. */
static void share_columns(Band *band, int columns)
{
    int spare = MAX(0, columns - band_columns(band));
    for (int i = 0; i < band->count; i++) {
        Tile *tile = &band->tiles[i];
        int more = CLAMP(tile->wanted.columns - tile->room.columns, 0, spare);
        tile->room.columns += more;
        spare -= more;
    }

    for (int i = 0; i < spare; i++)
        band->tiles[i % band->count].room.columns++;
}

/* Writes the band's panels, and returns how many of its rows they use. */
static int fill_band(Band *band, int row)
{
    int used = 0;
    int column = 0;
    for (int i = 0; i < band->count; i++) {
        Tile *tile = &band->tiles[i];
        tile->column = column;
        tile->row = row;
        tile->lines = lines_below_title(tile->panel, (Room){tile->room.columns, band->rows});

        used = MAX(used, MIN(band->rows, TITLE_ROWS + lines_count(tile->lines)));
        column += tile->room.columns + TILE_GAP_COLUMNS;
    }

    for (int i = 0; i < band->count; i++) {
        Tile *tile = &band->tiles[i];
        tile->room.rows = used;
        lines_set_count(tile->lines, used - TITLE_ROWS);
    }
    return used;
}

void tile_panels(const Panel *panels, int count, Room room, Tiling *tiling)
{
    enum { FEWEST_ROWS = 2, FEWEST_COLUMNS = 4 };
    tiling->count = 0;
    if (room.rows < FEWEST_ROWS || room.columns < FEWEST_COLUMNS)
        return;

    for (int i = 0; i < count; i++)
        tiling->tiles[i] = new_tile(&panels[i], room);

    Layout layout = {.room = room};
    for (int i = 0; i < count; i++) {
        bool starts_pair = panels[i].run_title != NULL && i + 1 < count;
        if (!starts_pair) {
            place_single(&layout, &tiling->tiles[i]);
        } else {
            place_pair(&layout, &tiling->tiles[i], &tiling->tiles[i + 1]);
            i++;
        }
    }

    share_rows(&layout);
    int row = 0;
    for (int i = 0; i < layout.band_count; i++) {
        Band *band = &layout.bands[i];
        share_columns(band, room.columns);
        row += fill_band(band, row);
        tiling->count += band->count;
    }
}

void tiling_write(const Tiling *tiling, Lines *lines)
{
    Lines *rows = lines_new(lines->pool);
    for (int i = 0; i < tiling->count; i++) {
        const Tile *tile = &tiling->tiles[i];
        lines_set_count(rows, tile->row + tile->room.rows);

        for (int row = 0; row < tile->room.rows; row++) {
            StyledText *part = row < TITLE_ROWS ? panel_rule(tile->panel, tile->room.columns)
                                                : lines_at(tile->lines, row - TITLE_ROWS);
            styled_fit(part, tile->room.columns);

            StyledText *line = lines_at(rows, tile->row + row);
            styled_pad_to(line, tile->column);
            styled_append(line, part);
        }
    }

    for (int row = 0; row < lines_count(rows); row++)
        styled_trim(lines_at(rows, row));
    lines_append_all(lines, rows);
}
