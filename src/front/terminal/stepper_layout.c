#include "front/terminal/stepper_layout.h"

#include "base/text.h"
#include "control/stepper/report.h"
#include "messages/palette.h"
#include "view/stack_table.h"

typedef struct {
    Message title;
    void (*draw)(const Moment *moment, Room room, GPtrArray *lines);
} Pane;

static const Pane code = {MSG_PANE_CODE, pane_code};
static const Pane stack = {MSG_PANE_STACK, pane_stack};
static const Pane pegs = {MSG_PANE_PEGS, pane_pegs};
static const Pane calls = {MSG_PANE_CALLS, pane_calls};

/* One pane, or two side by side, under a rule. */
typedef struct {
    const Pane *left, *right;
    int left_columns;
    int least, wanted; /* rows, the rule included */
    int rows;
} Band;

enum { MOST_BANDS = 4, WIDE = 76, NARROW = 50, STACK_COLUMNS = 28, PEG_COLUMNS = 7 };

static GPtrArray *draw_pane(const Moment *moment, const Pane *pane, Room room)
{
    GPtrArray *lines = g_ptr_array_new();
    if (pane != NULL) {
        TextPool *pool = moment->narrator->pool;
        strings_add(lines,
                    pane_rule(pool, pane_title(moment->narrator, pane->title), room.columns));
        pane->draw(moment, (Room){room.columns, room.rows - 1}, lines);
    }
    while ((int)lines->len < room.rows)
        strings_add(lines, "");
    return lines;
}

static void draw_band(const Moment *moment, Band band, int columns, GPtrArray *lines)
{
    TextPool *pool = moment->narrator->pool;
    int left_columns = band.right != NULL ? band.left_columns : columns;
    int right_columns = MAX(0, columns - left_columns - 1);
    g_autoptr(GPtrArray) left = draw_pane(moment, band.left, (Room){left_columns, band.rows});
    g_autoptr(GPtrArray) right = draw_pane(moment, band.right, (Room){right_columns, band.rows});
    for (int row = 0; row < band.rows; row++)
        strings_add(lines,
                    pool_printf(pool, "%s%s%s", pane_fit(pool, left->pdata[row], left_columns),
                                band.right != NULL ? " " : "",
                                pane_fit(pool, right->pdata[row], right_columns)));
}

/* The code has the room that it needs, unless that would squeeze the stack's columns. */
static int code_columns(const Trace *trace, int columns)
{
    enum { GUTTER = 5, MORE_FOR_LONG_NAMES = 10, USUAL_HEADINGS = 10 /* n, from, to, aux */ };
    int widest = 0;
    for (int line = 0; line < trace->listing_lines; line++)
        widest = MAX(widest, text_width(trace->listing[line]));
    int names = 0;
    for (HanoiPeg peg = 0; peg < trace_puzzle(trace)->pegs; peg++)
        names = MAX(names, text_width(trace_puzzle(trace)->names[peg]));
    int headings = 0;
    for (HanoiRole role = HANOI_FROM; role <= HANOI_DISKS; role++)
        headings += text_width(function_role_name(trace->root->frame->function, role));
    int more =
        names > 2 ? MORE_FOR_LONG_NAMES : MIN(headings - USUAL_HEADINGS, MORE_FOR_LONG_NAMES);
    int for_stack = STACK_COLUMNS + MAX(more, 0);
    return MIN(MAX(widest + GUTTER, columns * 2 / 5), columns - for_stack);
}

/* The bands that a room of this shape should have, the most needed first. */
static int choose_bands(const Trace *trace, Room room, Band bands[MOST_BANDS])
{
    enum { LEAST = 3, COMFORTABLE = 6, ROWS_FOR_TWO_BANDS = 11, MOST_CALLS = 16 };
    int for_code = trace->listing_lines + 1;
    int for_stack = stack_most_rows(trace) + 2;
    int for_pegs = trace_puzzle(trace)->disks + 3;
    int for_calls = MIN(MOST_CALLS, 2 * trace->root->depth + 1);
    int pegs_columns = MAX(room.columns / 2, trace_puzzle(trace)->pegs * PEG_COLUMNS);
    if (room.columns >= WIDE && room.rows >= ROWS_FOR_TWO_BANDS) {
        bands[0] = (Band){&code,
                          &stack,
                          code_columns(trace, room.columns),
                          MIN(for_code, room.rows - COMFORTABLE),
                          MAX(for_code, for_stack),
                          0};
        bands[1] = (Band){&pegs, &calls, pegs_columns, COMFORTABLE, MAX(for_pegs, for_calls), 0};
        return 2;
    }
    int count = 0;
    if (room.columns >= NARROW) {
        bands[count++] = (Band){&pegs,
                                &stack,
                                MIN(pegs_columns, room.columns - STACK_COLUMNS + 2),
                                CLAMP(room.rows, LEAST, COMFORTABLE),
                                MAX(for_pegs, for_stack),
                                0};
    } else {
        bands[count++] = (Band){&pegs, NULL, 0, LEAST, for_pegs, 0};
        bands[count++] = (Band){&stack, NULL, 0, LEAST, for_stack, 0};
    }
    bands[count++] = (Band){&code, NULL, 0, COMFORTABLE, for_code, 0};
    bands[count++] = (Band){&calls, NULL, 0, 2 * COMFORTABLE, for_calls, 0};
    return count;
}

/* Each band that fits gets its least. What is left goes a row at a time to the shortest that
 * wants more. */
static void share_rows(Band *bands, int count, int rows)
{
    for (int i = 0; i < count && bands[i].least <= rows; i++)
        rows -= bands[i].rows = bands[i].least;
    for (; rows > 0; rows--) {
        Band *shortest = NULL;
        for (Band *band = bands; band < bands + count; band++)
            if (band->rows > 0 && band->rows < band->wanted &&
                (!shortest || band->rows <= shortest->rows))
                shortest = band;
        if (shortest == NULL)
            return;
        shortest->rows++;
    }
}

void view_add_wrapped(TextPool *pool, const char *text, int columns, bool bold, GPtrArray *lines)
{
    g_auto(GStrv) wrapped = text_wrap(text, MAX(2, columns - 2));
    for (char **line = wrapped; *line != NULL; line++)
        strings_add(lines,
                    pool_printf(pool, " %s", bold ? paint_style(pool, STYLE_BOLD, *line) : *line));
}

void view_finish_page(TextPool *pool, const char *foot, Room room, GPtrArray *lines)
{
    while ((int)lines->len < room.rows - 1)
        strings_add(lines, "");
    g_ptr_array_set_size(lines, MAX(0, room.rows - 1));
    strings_add(lines, foot);
    for (guint i = 0; i < lines->len; i++)
        lines->pdata[i] = (void *)pool_keep(
            pool, text_clip(lines->pdata[i], room.columns, pool_sign(pool, SIGN_ELLIPSIS)));
}

void view_compose(const View *view, Room room, GPtrArray *lines)
{
    /* Room for a long sentence is always kept, so that panes do not jump from step to step. */
    enum { LONG_SENTENCE = 290, TITLE_AND_FOOT = 2 };
    TextPool *pool = view->moment.narrator->pool;
    g_autoptr(GPtrArray) words = g_ptr_array_new();
    view_add_wrapped(pool, view->notice, room.columns, true, words);
    view_add_wrapped(pool, view->sentence, room.columns, false, words);
    int kept = MIN(LONG_SENTENCE / MAX(1, room.columns - 2) + 1, room.rows / 2);
    int for_panes = room.rows - TITLE_AND_FOOT - MAX(kept, (int)words->len);

    Band bands[MOST_BANDS];
    int count = choose_bands(view->moment.cursor->trace, (Room){room.columns, for_panes}, bands);
    if (view->moment.board != NULL) { /* a game has no calls */
        bands[0] =
            (Band){&pegs, NULL, 0, 3, trace_puzzle(view->moment.cursor->trace)->disks + 4, 0};
        count = 1;
    }
    share_rows(bands, count, for_panes);
    strings_add(lines, paint_style(pool, STYLE_REVERSE, pane_fit(pool, view->title, room.columns)));
    for (int i = 0; i < count && bands[i].rows > 0; i++)
        draw_band(&view->moment, bands[i], room.columns, lines);
    if ((int)(lines->len + words->len) < room.rows - 1 - MAX(0, kept - (int)words->len))
        strings_add(lines, "");
    g_ptr_array_extend(lines, words, NULL, NULL);
    view_finish_page(pool, view->foot, room, lines);
}

void view_compose_page(TextPool *pool, const GPtrArray *text, int *first, Room room,
                       GPtrArray *lines)
{
    g_autoptr(GPtrArray) wrapped = g_ptr_array_new();
    for (guint i = 0; i < text->len; i++)
        view_add_wrapped(pool, text->pdata[i], room.columns, false, wrapped);
    int last_first = MAX(0, (int)wrapped->len - (room.rows - 1));
    *first = CLAMP(*first, 0, last_first);
    for (guint i = (guint)*first; i < wrapped->len; i++)
        strings_add(lines, wrapped->pdata[i]);
    const char *foot = SAY(pool, *first < last_first ? MSG_PAGE_MORE : MSG_PAGE_END,
                           TEXT("down", report_key_name(pool, "Down")));
    view_finish_page(pool, paint_style(pool, STYLE_REVERSE, foot), room, lines);
}
