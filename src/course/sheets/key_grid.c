/* Gathers the answers of all versions, and packs them into as few tables as will fit a page. */
#include "course/sheets/key_grid.h"

#include <string.h>

#include "base/text.h"
#include "course/sheets/slot.h"

/* Widths are in terminal cells. */
enum { PAGE_WIDTH = 124, COLUMN_GAP = 2, WIDEST_NAME = 16, FEWEST_LINES = 4, MOST_LINES = 7 };

/* ---- Gathering ---- */

/* "2 A C B". A value may have spaces of its own, and a pile needs the name of its peg. */
static const char *blanks_of(TextPool *pool, const Line *line)
{
    g_autoptr(GPtrArray) blanks = g_ptr_array_new();
    for (int i = 0; i < line->field_count; i++)
        strings_add(blanks, line->fields[i].accepted[0]);

    FieldKind kind = line->fields[0].kind;
    if (kind == FIELD_PILE)
        return line_text(pool, line, true);

    bool has_spaces = kind == FIELD_VALUE || strchr(pool_join(pool, "", blanks), ' ') != NULL;
    return pool_join(pool, has_spaces ? ", " : " ", blanks);
}

/* A line of text for each line that has blanks. */
static const char *answer_of(TextPool *pool, const Question *question)
{
    if (question->kind == &open_kind)
        return SAY(pool, MSG_GRID_SEE_BELOW);

    g_autoptr(GPtrArray) lines = g_ptr_array_new();
    for (int i = 0; i < question_line_count(question); i++) {
        const Line *line = question_line(question, i);
        if (line->field_count > 0 && !line->is_given)
            strings_add(lines, blanks_of(pool, line));
    }
    return pool_join(pool, GRID_SEPARATOR "\n", lines);
}

static const char *owner_of(TextPool *pool, const Sheet *sheet)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new();
    strings_add(lines, pool_count(pool, (Count)sheet->version));
    if (sheet->student != NULL)
        strings_add(lines, sheet->student);
    if (sheet->student_id != NULL && sheet->student_id != sheet->student)
        strings_add(lines, sheet->student_id);
    return pool_join(pool, "\n", lines);
}

static void free_column(void *data)
{
    GridColumn *column = data;
    g_ptr_array_unref(column->cells);
    g_free(column);
}

static void add_column(KeyGrid *grid, const char *heading)
{
    GridColumn *column = g_new0(GridColumn, 1);
    column->cells = g_ptr_array_new();
    strings_add(column->cells, heading);
    g_ptr_array_add(grid->columns, column);
}

static void add_columns(KeyGrid *grid)
{
    TextPool *pool = grid->first->pool;
    add_column(grid, SAY(pool, MSG_GRID_VERSION));
    for (int i = 0; i < sheet_length(grid->first); i++) {
        const Block *block = sheet_block(grid->first, i);
        if (block->kind == BLOCK_QUESTION)
            add_column(grid, SAY(pool, MSG_GRID_QUESTION, NUMBER("number", block->number)));
    }
}

static void add_cell(KeyGrid *grid, int index, const char *text)
{
    GridColumn *column = grid->columns->pdata[index];
    strings_add(column->cells, pool_printf(grid->first->pool, "%s", text));
}

static void add_row(KeyGrid *grid, const Sheet *sheet)
{
    add_cell(grid, 0, owner_of(sheet->pool, sheet));
    for (int i = 0; i < sheet_length(sheet); i++) {
        const Block *block = sheet_block(sheet, i);
        if (block->kind == BLOCK_QUESTION)
            add_cell(grid, block->number, answer_of(sheet->pool, block->question));
    }
}

/* ---- Packing ---- */

/* The same text in at most so many lines, for g_free. */
static char *pack(const char *text, int most_lines)
{
    int lines = 1;
    for (const char *at = text; *at != '\0'; at++)
        if (*at == '\n')
            lines++;
    int side_by_side = (lines + most_lines - 1) / most_lines;

    char *packed = g_strdup(text);
    int breaks = 0;
    for (char *at = strchr(packed, '\n'); at != NULL; at = strchr(at + 1, '\n')) {
        breaks++;
        if (breaks % side_by_side != 0)
            *at = ' ';
    }
    return packed;
}

static void measure_column(GridColumn *column, int most_lines, int widest)
{
    column->width = 1;
    for (guint row = 0; row < column->cells->len; row++) {
        g_autofree char *packed = pack(column->cells->pdata[row], most_lines);
        g_auto(GStrv) lines = g_strsplit(packed, "\n", -1);
        for (char **line = lines; *line != NULL; line++)
            column->width = MAX(column->width, text_width(*line));
    }
    column->width = MIN(column->width, widest);
}

/* Each table starts with the column of versions. */
static void make_tables(KeyGrid *grid, int most_lines)
{
    GridColumn *owners = grid->columns->pdata[0];
    measure_column(owners, most_lines, WIDEST_NAME);
    int room = PAGE_WIDTH - owners->width;

    g_ptr_array_set_size(grid->tables, 0);
    GPtrArray *table = NULL;
    int used = 0;
    for (guint i = 1; i < grid->columns->len; i++) {
        GridColumn *column = grid->columns->pdata[i];
        measure_column(column, most_lines, room - COLUMN_GAP);

        if (table == NULL || used + COLUMN_GAP + column->width > room) {
            table = g_ptr_array_new();
            g_ptr_array_add(table, owners);
            g_ptr_array_add(grid->tables, table);
            used = 0;
        }
        g_ptr_array_add(table, column);
        used += COLUMN_GAP + column->width;
    }
}

/* Taller cells are narrower. We take the height that makes the tables shortest in all. */
static void pack_columns(KeyGrid *grid)
{
    int best = FEWEST_LINES;
    guint shortest = G_MAXUINT;
    for (int lines = FEWEST_LINES; lines <= MOST_LINES; lines++) {
        make_tables(grid, lines);
        if (grid->tables->len * (guint)lines < shortest) {
            shortest = grid->tables->len * (guint)lines;
            best = lines;
        }
    }
    make_tables(grid, best);

    for (guint i = 0; i < grid->columns->len; i++) {
        GPtrArray *cells = ((GridColumn *)grid->columns->pdata[i])->cells;
        for (guint row = 0; row < cells->len; row++)
            cells->pdata[row] = (void *)pool_keep(grid->first->pool, pack(cells->pdata[row], best));
    }
}

static void free_table(void *table)
{
    g_ptr_array_unref(table);
}

KeyGrid *key_grid_new(const SheetPlan *plan)
{
    KeyGrid *grid = g_new0(KeyGrid, 1);
    grid->first = plan_sheet(plan, 1);
    grid->versions = plan->options.versions;
    grid->heading = SAY(grid->first->pool, MSG_GRID_HEADING, NUMBER("count", grid->versions));
    grid->legend = SAY(grid->first->pool, MSG_GRID_LEGEND);
    grid->columns = g_ptr_array_new_with_free_func(free_column);
    grid->tables = g_ptr_array_new_with_free_func(free_table);

    add_columns(grid);
    for (int version = 1; version <= grid->versions; version++) {
        g_autoptr(Sheet) sheet = plan_sheet(plan, version);
        add_row(grid, sheet);
    }
    pack_columns(grid);
    return grid;
}

void key_grid_free(KeyGrid *grid)
{
    g_ptr_array_unref(grid->tables);
    g_ptr_array_unref(grid->columns);
    sheet_free(grid->first);
    g_free(grid);
}
