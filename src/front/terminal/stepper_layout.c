/*
 * The panes stand in bands of one or two. Their sizes come from the whole run and the room, never
 * from the moment, so that nothing jumps from step to step.
 */
#include "front/terminal/stepper_layout.h"

#include "base/text.h"
#include "front/terminal/screen.h"
#include "view/panes/panel.h"
#include "view/panes/stack_table.h"

typedef struct {
    const Pane *left, *right; /* the right one may be NULL */
    int left_columns;
    int least, wanted; /* rows, the rule included */
    int rows;

    /* A third pane may have the rows that the right one never uses. */
    const Pane *under_right;
    int right_rows;
} Band;

typedef struct {
    Band bands[MAX_PANES];
    int count;
} Bands;

enum { WIDE = 76, NARROW = 50, STACK_COLUMNS = 28, PEG_COLUMNS = 7 };
enum { LEAST_ROWS = 3, COMFORTABLE_ROWS = 6 };

static void add_band(Bands *bands, Band band)
{
    bands->bands[bands->count] = band;
    bands->count++;
}

/* What the stack needs to show the names of parameters whole, and those of pegs within reason. */
static int stack_columns(const Trace *trace)
{
    enum { MOST = 48, BESIDE_ARGUMENTS = 15, LONGEST_PEG_NAME = 7 };
    const Function *function = trace->root->frame->function;
    const Puzzle *puzzle = trace_puzzle(trace);

    int peg_name = 0;
    for (HanoiPeg peg = 0; peg < puzzle->pegs; peg++)
        peg_name = MAX(peg_name, MIN(text_width(puzzle->names[peg]), LONGEST_PEG_NAME));

    int columns = BESIDE_ARGUMENTS + text_width(function_role_name(function, HANOI_DISKS));
    for (HanoiRole role = HANOI_FROM; role <= HANOI_AUX; role++)
        columns += MAX(peg_name, text_width(function_role_name(function, role)));
    return CLAMP(columns, STACK_COLUMNS - 1, MOST);
}

static int code_columns(const Trace *trace)
{
    enum { GUTTER = 5 };
    int widest = 0;
    for (int line = trace->first_line; line <= trace->last_line; line++)
        widest = MAX(widest, text_width(trace->listing[line - 1]));
    return widest + GUTTER;
}

/* The pegs have half, or what they need if the swap can spare it. It is measured at the start of
 * the run, so that it stays as it is. */
static int pegs_columns_beside_swap(const Moment *moment, int columns)
{
    g_autoptr(Cursor) start = cursor_new(moment_trace(moment));
    Moment first = moment_at(moment_pool(moment), start);

    int least = moment_puzzle(moment)->pegs * PEG_COLUMNS;
    int wanted = MAX(columns / 2, pegs_pane.wanted_columns(&first));
    int left_by_swap = columns - 1 - swap_pane.wanted_columns(&first);
    return MIN(MAX(least, MIN(wanted, left_by_swap)), columns * 3 / 5);
}

/* The rows that each usual pane could use, its rule included. */
typedef struct {
    int code, stack, pegs, calls, swap;
} Heights;

static Heights heights_for(const Trace *trace)
{
    enum { MOST_CALLS = 16, SWAP_WITHOUT_WIRES = 5 };
    return (Heights){.code = trace->listing_lines + 1,
                     .stack = stack_most_rows(trace) + 2,
                     .pegs = trace_puzzle(trace)->disks + 3,
                     .calls = MIN(MOST_CALLS, 2 * trace->root->depth + 1),
                     .swap = SWAP_WITHOUT_WIRES + trace_puzzle(trace)->pegs};
}

/* The code beside the stack and the calls, and below them the pegs beside the swap. */
static void add_two_bands(const Moment *moment, Room room, Bands *bands)
{
    const Trace *trace = moment_trace(moment);
    Heights wanted = heights_for(trace);
    int for_code = MAX(code_columns(trace), room.columns * 2 / 5);
    int below = CLAMP(room.rows / 2, COMFORTABLE_ROWS, wanted.swap);

    add_band(bands,
             (Band){&code_pane, &stack_pane, MIN(for_code, room.columns - 1 - stack_columns(trace)),
                    .least = MIN(wanted.code, room.rows - below),
                    .wanted = MAX(wanted.code, wanted.stack + wanted.calls),
                    .under_right = &calls_pane, .right_rows = wanted.stack});
    add_band(bands, (Band){&pegs_pane, &swap_pane, pegs_columns_beside_swap(moment, room.columns),
                           .least = below, .wanted = MAX(wanted.pegs, wanted.swap)});
}

/* Long names widen both the code and the stack. So the code has the whole width, and below it the
 * swap stands beside the stack and the pegs. */
static void add_bands_for_long_names(const Trace *trace, Room room, Bands *bands)
{
    enum { LEAST_FOR_EACH = 5 };
    Heights wanted = heights_for(trace);
    int for_code = trace->last_line - trace->first_line + 2;
    int for_stack = MIN(wanted.stack, MAX(LEAST_FOR_EACH, (room.rows - for_code) / 2));
    int below = for_stack + LEAST_FOR_EACH;

    add_band(bands,
             (Band){&code_pane, .least = MIN(for_code, room.rows - below), .wanted = for_code});
    add_band(bands, (Band){&swap_pane, &stack_pane, room.columns - 1 - stack_columns(trace),
                           .least = below, .wanted = MAX(wanted.swap, for_stack + wanted.pegs),
                           .under_right = &pegs_pane, .right_rows = for_stack});
    add_band(bands, (Band){&calls_pane, .least = COMFORTABLE_ROWS, .wanted = wanted.calls});
}

/* The usual panes, as a room of this shape should have them. */
static void add_main_bands(const Moment *moment, Room room, Bands *bands)
{
    enum { ROWS_FOR_TWO_BANDS = 11, ROWS_FOR_LONG_NAMES = 15, WIDE_STACK = 36 };
    const Trace *trace = moment_trace(moment);

    if (room.columns >= WIDE && room.rows >= ROWS_FOR_TWO_BANDS) {
        bool has_long_names = stack_columns(trace) >= WIDE_STACK &&
                              code_columns(trace) + stack_columns(trace) >= room.columns;
        if (has_long_names && room.rows >= ROWS_FOR_LONG_NAMES &&
            trace_puzzle(trace)->pegs == MIN_PEGS)
            add_bands_for_long_names(trace, room, bands);
        else
            add_two_bands(moment, room, bands);
        return;
    }

    Heights wanted = heights_for(trace);
    int pegs_columns = MAX(room.columns / 2, trace_puzzle(trace)->pegs * PEG_COLUMNS);
    if (room.columns >= NARROW) {
        pegs_columns = MIN(pegs_columns, room.columns - STACK_COLUMNS + 2);
        add_band(bands, (Band){&pegs_pane, &stack_pane, pegs_columns,
                               .least = CLAMP(room.rows, LEAST_ROWS, COMFORTABLE_ROWS),
                               .wanted = MAX(wanted.pegs, wanted.stack)});
    } else {
        add_band(bands, (Band){&pegs_pane, .least = LEAST_ROWS, .wanted = wanted.pegs});
        add_band(bands, (Band){&stack_pane, .least = LEAST_ROWS, .wanted = wanted.stack});
    }
    add_band(bands, (Band){&code_pane, .least = COMFORTABLE_ROWS, .wanted = wanted.code});
    add_band(bands, (Band){&swap_pane, .least = wanted.swap - 1, .wanted = wanted.swap});
    add_band(bands, (Band){&calls_pane, .least = 2 * COMFORTABLE_ROWS, .wanted = wanted.calls});
}

/* Without pegs the calls are longer, so the stack and the calls stand side by side under the code.
 */
static void add_bands_without_pegs(const Trace *trace, Room room, Bands *bands)
{
    enum { MOST_CALLS = 24 };
    int for_code = trace->last_line - trace->first_line + 2;
    int for_stack = stack_most_rows(trace) + 2;
    int for_calls = MIN(MOST_CALLS, 2 * trace->root->depth + 1);

    int least_code = CLAMP(room.rows - COMFORTABLE_ROWS, LEAST_ROWS, COMFORTABLE_ROWS);
    add_band(bands, (Band){&code_pane, .least = MIN(for_code, least_code), .wanted = for_code});
    if (room.columns >= WIDE) {
        add_band(bands, (Band){&stack_pane, &calls_pane, room.columns / 2, .least = LEAST_ROWS,
                               .wanted = MAX(for_stack, for_calls)});
    } else {
        add_band(bands, (Band){&stack_pane, .least = LEAST_ROWS, .wanted = for_stack});
        add_band(bands, (Band){&calls_pane, .least = COMFORTABLE_ROWS, .wanted = for_calls});
    }
}

static bool has_pane(const Bands *bands, const Pane *pane)
{
    for (int i = 0; i < bands->count; i++)
        if (bands->bands[i].left == pane || bands->bands[i].right == pane ||
            bands->bands[i].under_right == pane)
            return true;
    return false;
}

/* The most needed come first. */
static Bands choose_bands(const Moment *moment, Room room)
{
    Bands bands = {.count = 0};
    bool is_game = moment->board != NULL;
    if (is_game) {
        int wanted = moment_puzzle(moment)->disks + 4;
        add_band(&bands, (Band){&pegs_pane, .least = LEAST_ROWS, .wanted = wanted});
        return bands;
    }

    const Trace *trace = moment_trace(moment);
    if (trace_has_pegs(trace))
        add_main_bands(moment, room, &bands);
    else
        add_bands_without_pegs(trace, room, &bands);

    /* Any further pane that is usual gets a band of its own, where the screen is tall enough. */
    for (int i = 0; i < pane_count(); i++) {
        const Pane *pane = pane_at(i);
        if (pane->is_usual && pane_suits(pane, trace) && !has_pane(&bands, pane))
            add_band(&bands, (Band){pane, .least = LEAST_ROWS, .wanted = COMFORTABLE_ROWS});
    }
    return bands;
}

static Band *shortest_that_wants_more(Bands *bands)
{
    Band *shortest = NULL;
    for (int i = 0; i < bands->count; i++) {
        Band *band = &bands->bands[i];
        if (band->rows < band->wanted && (shortest == NULL || band->rows <= shortest->rows))
            shortest = band;
    }
    return shortest;
}

/* Each band that fits gets its least, and the others go. What is left goes a row at a time. */
static void share_rows(Bands *bands, int rows)
{
    int fitting = 0;
    for (; fitting < bands->count && bands->bands[fitting].least <= rows; fitting++) {
        Band *band = &bands->bands[fitting];
        band->rows = band->least;
        rows -= band->least;
    }
    bands->count = fitting;

    for (; rows > 0 && shortest_that_wants_more(bands) != NULL; rows--)
        shortest_that_wants_more(bands)->rows++;
}

/* Writes a pane into rows that are already there, starting at a column. */
static void put_pane(const Moment *moment, const Pane *pane, int column, int width, Lines *rows)
{
    Panel panel = {pane, *moment, NULL};
    Lines *text = lines_new(rows->pool);
    lines_append(text, panel_rule(&panel, width));
    lines_append_all(text, panel_lines(&panel, (Room){width, lines_count(rows) - 1}));
    lines_set_count(text, lines_count(rows));

    for (int row = 0; row < lines_count(rows); row++) {
        styled_fit(lines_at(text, row), width);
        styled_pad_to(lines_at(rows, row), column);
        styled_append(lines_at(rows, row), lines_at(text, row));
    }
}

static void put_right_panes(const Moment *moment, Band band, int columns, Lines *rows)
{
    enum { FEWEST_ROWS_UNDER = 4 };
    int column = band.left_columns + 1;
    int width = MAX(0, columns - column);
    bool has_two = band.under_right != NULL && band.rows - band.right_rows >= FEWEST_ROWS_UNDER;

    Lines *upper = lines_new(rows->pool);
    Lines *lower = lines_new(rows->pool);
    for (int row = 0; row < band.rows; row++)
        lines_append(has_two && row >= band.right_rows ? lower : upper, lines_at(rows, row));

    put_pane(moment, band.right, column, width, upper);
    if (has_two)
        put_pane(moment, band.under_right, column, width, lower);
}

static void add_band_lines(const Moment *moment, Band band, int columns, Lines *lines)
{
    Lines *rows = lines_new(lines->pool);
    lines_set_count(rows, band.rows);

    if (band.right == NULL) {
        put_pane(moment, band.left, 0, columns, rows);
    } else {
        put_pane(moment, band.left, 0, band.left_columns, rows);
        put_right_panes(moment, band, columns, rows);
    }
    lines_append_all(lines, rows);
}

Lines *lay_out_pane_screen(const PaneScreen *screen, Room room)
{
    enum { LONG_SENTENCE = 290, TITLE_AND_FOOT = 2 };
    TextPool *pool = moment_pool(&screen->moment);
    Lines *words = lines_new(pool);
    screen_add_text(words, screen->notice, MEANS_NOTICE, room.columns);
    screen_add_text(words, screen->sentence, MEANS_NOTHING_SPECIAL, room.columns);

    /* Room for a long sentence is always kept, so that the panes do not jump. */
    int for_long_sentence = MIN(LONG_SENTENCE / MAX(1, room.columns - 2) + 1, room.rows / 2);
    int for_words = MAX(for_long_sentence, lines_count(words));
    int for_panes = room.rows - TITLE_AND_FOOT - for_words;
    Bands bands = choose_bands(&screen->moment, (Room){room.columns, for_panes});
    share_rows(&bands, for_panes);

    Lines *lines = lines_new(pool);
    lines_add(lines, as_meaning(pool, MEANS_TITLE_BAR, screen->title));
    for (int i = 0; i < bands.count; i++)
        add_band_lines(&screen->moment, bands.bands[i], room.columns, lines);

    bool has_spare_row = lines_count(lines) + for_words < room.rows - 1;
    if (has_spare_row)
        lines_add(lines, "");
    lines_append_all(lines, words);
    screen_finish(lines, screen->foot, room);
    return lines;
}
