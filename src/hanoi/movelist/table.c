/* Makes a pattern from a heading row, and finds its pegs in the rows below. */
#include "hanoi/movelist/table.h"

#include <string.h>

#include "base/text.h"
#include "hanoi/movelist/cells.h"
#include "hanoi/movelist/infer.h"
#include "hanoi/movelist/match.h"
#include "hanoi/movelist/score.h"
#include "hanoi/movelist/tally.h"

enum { MOST_TITLE_LINES = 12, LONGEST_HEADING_ROW = 1000 };

static const char DELIMITERS[] = "\t;,| ";

/* "From peg", "disk_no" and "Step #" mean what their first word does. */
static const char HEADING_ENDINGS[] = "[ _-]*(peg|rod|pole|tower|number|no\\.?|#)$";

/* ---- The headings ---- */

static PartKind kind_of_column(const char *heading)
{
    static const struct {
        PartKind kind;
        const char *headings[12];
    } columns[] = {
        {PART_FROM, {"from", "source", "src", "start", "起始柱", "源柱", "起点", "从"}},
        {PART_TO, {"to", "target", "destination", "dest", "dst", "目标柱", "终点", "到"}},
        {PART_DISK, {"disk", "disc", "盘", "盘子", "盘号", "圆盘"}},
        {PART_STEP, {"move", "step", "no", "no.", "#", "步", "步骤", "步数", "序号"}},
    };

    g_autofree char *folded = text_fold(heading);
    g_auto(GStrv) stem = g_regex_split_simple(HEADING_ENDINGS, folded, 0, 0);
    if (stem[0] == NULL)
        return PART_IGNORED;

    for (size_t i = 0; i < G_N_ELEMENTS(columns); i++) {
        const char *const *headings = columns[i].headings;
        if (g_strv_contains(headings, folded) || g_strv_contains(headings, stem[0]))
            return columns[i].kind;
    }
    return PART_IGNORED;
}

static bool read_headings(const char *line, char delimiter, Pattern *pattern)
{
    g_autoptr(GString) cell = g_string_new(NULL);
    *pattern = (Pattern){0};

    const char *at = line;
    while (at != NULL && pattern->length < MAX_RECORD_TOKENS - 1) {
        row_next_cell(&at, delimiter, cell);
        PartKind kind = kind_of_column(cell->str);

        /* Words with only spaces between them are a sentence, unless each is a heading. */
        if (kind == PART_IGNORED && delimiter == ' ' && cell->len > 0)
            return false;

        bool is_repeated = pattern_has_part(pattern, kind);
        pattern_add_field(pattern, is_repeated ? PART_IGNORED : kind);
    }

    pattern->syntax = (Syntax){.delimiter = delimiter, .columns = pattern->length};
    return pattern_has_part(pattern, PART_DISK) || pattern_has_part(pattern, PART_FROM);
}

/* A pattern that reads a row cell by cell, and has no pegs yet. False if this is no heading row. */
static bool pattern_from_headings(const char *line, Pattern *pattern)
{
    if (strlen(line) > LONGEST_HEADING_ROW)
        return false;

    g_autofree char *plain = text_without_colour(line);
    for (const char *delimiter = DELIMITERS; *delimiter != '\0'; delimiter++)
        if (strchr(plain, *delimiter) != NULL && read_headings(plain, *delimiter, pattern))
            return true;
    return false;
}

/* The index of the first heading row that says what moves; or -1. */
static int find_heading_row(const GPtrArray *sample, Pattern *columns)
{
    for (guint i = 0; i < MIN(sample->len, MOST_TITLE_LINES); i++)
        if (pattern_from_headings(sample->pdata[i], columns) && pattern_says_what_moves(columns))
            return (int)i;
    return -1;
}

bool table_lacks_targets(const GPtrArray *sample, const Pattern *pattern)
{
    if (pattern_has_part(pattern, PART_FROM))
        return false;

    for (guint i = 0; i < MIN(sample->len, MOST_TITLE_LINES); i++) {
        Pattern columns;
        if (!pattern_from_headings(sample->pdata[i], &columns))
            continue;
        if (pattern_has_part(&columns, PART_DISK) && pattern_has_part(&columns, PART_FROM))
            return true;
    }
    return false;
}

/* ---- The rows ---- */

/* Gives the pattern its pegs. False if the rows are not moves in its cells. */
static bool fit_cells(const GPtrArray *rows, int pegs, Pattern *pattern)
{
    g_autoptr(GPtrArray) records = records_of_lines(rows, pattern->syntax);
    g_autoptr(GPtrArray) moves = g_ptr_array_new();
    for (guint i = 0; i < records->len; i++) {
        Record *record = records->pdata[i];
        if (record_has_wording(pattern, record) && !record_has_empty_peg(pattern, record))
            g_ptr_array_add(moves, record);
    }

    pattern_find_pegs(pattern, moves, pegs);
    if (pattern->peg_count < 2)
        return false;

    /* Spaces also part a name or set off an arrow, and then the cells are not the columns. */
    if (pattern->syntax.delimiter == ' ')
        return pattern_score(pattern, moves, records, true) > 0;
    return true;
}

/* Rows that are not in cells, such as "1 A -> C", still have their parts in the headings' order. */
static bool fit_in_order(const GPtrArray *rows, Expectation expectation, const Pattern *columns,
                         Pattern *pattern)
{
    Pattern order = {0};
    for (int i = 0; i < columns->length; i++)
        if (columns->parts[i].kind != PART_IGNORED)
            pattern_add_part(&order, columns->parts[i]);

    expectation.template = &order;
    return pattern_infer(rows, expectation, pattern);
}

bool table_find_pattern(const GPtrArray *sample, Expectation expectation, Pattern *pattern)
{
    Pattern columns;
    int heading_row = find_heading_row(sample, &columns);
    if (heading_row < 0)
        return false;

    g_autoptr(GPtrArray) rows = g_ptr_array_new();
    for (guint i = (guint)heading_row + 1; i < sample->len; i++)
        g_ptr_array_add(rows, sample->pdata[i]);

    *pattern = columns;
    bool fits = fit_cells(rows, expectation.pegs, pattern);
    if (!fits)
        fits = fit_in_order(rows, expectation, &columns, pattern);
    if (!fits)
        return false;

    /* "src to dst" is the first move, if the rows have pegs of those names. */
    Record words = record_of(sample->pdata[heading_row]);
    bool heading_is_a_move = columns.syntax.delimiter == ' ' && record_names_a_peg(pattern, &words);
    return !heading_is_a_move;
}
