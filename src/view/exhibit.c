/* Lays a step's exhibits out in bands: side by side where they fit, and otherwise stacked. */
#include "base/text.h"
#include "view/exhibit_parts.h"

/* A step's listing is a panel too, though it is no Exhibit. */
enum { LISTING = EXHIBIT_COUNT, MOST_PANELS = 2 * DRAWABLE_EXHIBITS + 1 };

typedef struct {
    Message title;
    void (*pane)(const Moment *moment, Room room, GPtrArray *lines);
    void (*draw)(const Subject *subject, Room room, GPtrArray *lines);
    int narrowest; /* that it can adapt to; 0 if it needs all that it takes */
} Kind;

static const Kind kinds[] = {
    [EXHIBIT_CODE] = {MSG_PANE_CODE, pane_code, NULL, 52},
    [EXHIBIT_STACK] = {MSG_PANE_STACK, pane_stack, NULL, 25},
    [EXHIBIT_PEGS] = {MSG_PANE_PEGS, pane_pegs, NULL, 25},
    [EXHIBIT_CALLS] = {MSG_PANE_CALLS, pane_calls, NULL, 36},
    [EXHIBIT_TRACE] = {MSG_EXHIBIT_TRACE, NULL, exhibit_trace, 48},
    [EXHIBIT_TREE] = {MSG_EXHIBIT_TREE, NULL, exhibit_tree, 0},
    [EXHIBIT_MOVES] = {MSG_EXHIBIT_MOVES, NULL, exhibit_moves, 26},
    [EXHIBIT_COUNTS] = {MSG_EXHIBIT_COUNTS, NULL, exhibit_counts, 0},
    [EXHIBIT_SPLITS] = {MSG_EXHIBIT_SPLITS, NULL, exhibit_splits, 0},
    [EXHIBIT_STATES] = {MSG_EXHIBIT_STATES, NULL, exhibit_states, 0},
    [EXHIBIT_BACKTRACE] = {MSG_EXHIBIT_BACKTRACE, NULL, exhibit_backtrace, 0},
    [LISTING] = {MSG_EXHIBIT_LISTING, NULL, exhibit_listing, 0},
};

typedef struct {
    const Subject *subject;
    int kind;
    const char *title;
    Room wanted; /* with its rule */
    int columns;
} Panel;

typedef struct {
    Panel *panels;
    int count;
    int rows;
} Band;

typedef struct {
    TextPool *pool;
    Room room;
    Panel panels[MOST_PANELS];
    Band bands[MOST_PANELS];
    int panel_count, band_count;
} Wall;

LessonStep exhibit_restrict(const LessonStep *step, unsigned exhibits)
{
    LessonStep restricted = *step;
    /* A step that names nothing shows the usual panes. */
    restricted.show = exhibits != 0 ? exhibits : 1U << EXHIBIT_NONE;
    return restricted;
}

bool exhibit_is_pane(Exhibit exhibit)
{
    return kinds[exhibit].pane != NULL;
}

Numbering exhibit_numbering(const LessonStep *step)
{
    static const Numbering numberings[] = {[UNNUMBERED] = NUMBER_NOTHING,
                                           [BY_CALLS] = NUMBER_CALLS,
                                           [BY_MOVES] = NUMBER_MOVES,
                                           [BY_RETURNS] = NUMBER_RETURNS};
    return numberings[step->numbering];
}

/* Marks in the code would answer a question about the stack. Roles under the pegs mean nothing in
 * a step that shows no call. */
bool exhibit_shows_frame(const LessonStep *step, Exhibit kind)
{
    if (kind == EXHIBIT_CODE)
        return step->ask == NULL || step->ask->is_authored;
    return kind != EXHIBIT_PEGS || step_has_frame(step) || step_shows(step, EXHIBIT_CODE) ||
           step_shows(step, EXHIBIT_STACK) || step_shows(step, EXHIBIT_CALLS);
}

static GPtrArray *draw_panel(const Panel *panel, Room room)
{
    const Subject *subject = panel->subject;
    const Kind *kind = &kinds[panel->kind];
    Moment moment = {&subject->narrator, subject->cursor, .selected = subject->cursor->depth};
    if (kind->pane != NULL && !exhibit_shows_frame(subject->step, (Exhibit)panel->kind))
        moment.selected = 0;
    GPtrArray *lines = g_ptr_array_new();
    room.rows = MAX(1, room.rows - 1);
    if (kind->pane != NULL)
        kind->pane(&moment, room, lines);
    else
        kind->draw(subject, room, lines);
    g_ptr_array_insert(lines, 0, (void *)pane_rule(subject->pool, panel->title, room.columns));
    return lines;
}

/* The pegs would spread over any width, so theirs is worked out instead. */
static Room wanted_room(const Panel *panel, Room room)
{
    const Puzzle *puzzle = trace_puzzle(panel->subject->narrator.trace);
    g_autoptr(GPtrArray) lines = draw_panel(panel, room);
    g_ptr_array_remove_index(lines, 0);
    int columns = panel->kind == EXHIBIT_PEGS ? puzzle->pegs * MAX(13, 2 * puzzle->disks + 3)
                                              : widest_line(lines);
    return (Room){MIN(room.columns, MAX(columns, text_width(panel->title) + 4)),
                  (int)lines->len + 1};
}

static Panel *add_panel(Wall *wall, const Subject *subject, int kind, const char *run)
{
    Panel *panel = &wall->panels[wall->panel_count++];
    *panel = (Panel){subject, kind, .title = pane_title(&subject->narrator, kinds[kind].title)};
    if (run != NULL)
        panel->title =
            SAY(wall->pool, MSG_EXHIBIT_OF, TEXT("title", panel->title), TEXT("run", run));
    panel->wanted = wanted_room(panel, wall->room);
    int narrowest = kinds[kind].narrowest;
    panel->columns = narrowest > 0 ? MIN(narrowest, panel->wanted.columns) : panel->wanted.columns;
    return panel;
}

static int band_columns(const Band *band)
{
    int columns = band->count - 1;
    for (int i = 0; i < band->count; i++)
        columns += band->panels[i].columns;
    return columns;
}

static int band_wanted_rows(const Band *band)
{
    int rows = 0;
    for (int i = 0; i < band->count; i++)
        rows = MAX(rows, band->panels[i].wanted.rows);
    return rows;
}

static void hang(Wall *wall, Panel *panel)
{
    Band *last = wall->band_count > 0 ? &wall->bands[wall->band_count - 1] : NULL;
    if (last != NULL && band_columns(last) + 1 + panel->columns <= wall->room.columns)
        last->count++;
    else
        wall->bands[wall->band_count++] = (Band){panel, 1, 0};
}

/* A run is known by its first call, and by its solver if the other run has the same call. */
static const char *run_title(const Subject *subject, const Subject *other)
{
    const Narrator plain = {subject->pool, subject->narrator.trace, NULL};
    const Run *run = subject->run;
    const char *call = phrase_call(&plain, plain.trace->root->frame, CALL_PLAIN);
    if (strcmp(call,
               phrase_call(&other->narrator, other->narrator.trace->root->frame, CALL_PLAIN)) != 0)
        return call;
    g_autofree char *name = g_path_get_basename(run->code != NULL ? run->code : run->solver->name);
    return pool_printf(subject->pool, "%s %s", name, call);
}

/* Two columns, unless those would cut lines that there are rows enough to show whole. */
static void hang_pair(Wall *wall, const Subject *left, const Subject *right, int kind)
{
    Panel *one = add_panel(wall, left, kind, run_title(left, right));
    Panel *other = add_panel(wall, right, kind, run_title(right, left));
    int rows = one->wanted.rows + other->wanted.rows;
    for (int i = 0; i < wall->band_count; i++)
        rows += band_wanted_rows(&wall->bands[i]);
    if (one->columns + 1 + other->columns > wall->room.columns && rows <= wall->room.rows) {
        wall->bands[wall->band_count++] = (Band){one, 1, 0};
        wall->bands[wall->band_count++] = (Band){other, 1, 0};
        return;
    }
    if (one->columns + 1 + other->columns > wall->room.columns ||
        2 * MAX(one->wanted.columns, other->wanted.columns) < wall->room.columns)
        one->columns = other->columns = MAX(1, (wall->room.columns - 1) / 2);
    one->wanted.rows = wanted_room(one, (Room){one->columns, wall->room.rows}).rows;
    other->wanted.rows = wanted_room(other, (Room){other->columns, wall->room.rows}).rows;
    wall->bands[wall->band_count++] = (Band){one, 2, 0};
}

/* Spare columns go first to the panels that want them, and then to all alike. */
static void share_columns(Band *band, int columns)
{
    int spare = columns - band_columns(band);
    for (int i = 0; i < band->count; i++) {
        Panel *panel = &band->panels[i];
        int more = CLAMP(panel->wanted.columns - panel->columns, 0, MAX(0, spare));
        panel->columns += more;
        spare -= more;
    }
    for (int i = 0; spare > 0; spare--, i++)
        band->panels[i % band->count].columns++;
}

/* Code and long lists bear a window; a picture does not, so it is served first. */
static bool bears_a_window(const Band *band)
{
    int kind = band->panels->kind;
    return kind == EXHIBIT_CODE || kind == EXHIBIT_TRACE || kind == EXHIBIT_MOVES;
}

static void grow_bands(Wall *wall, int *rows, int most, bool only_pictures)
{
    for (int height = 1; height <= most; height++)
        for (Band *band = wall->bands; band < wall->bands + wall->band_count; band++)
            if (*rows > 0 && band->rows < MIN(height, band_wanted_rows(band)) &&
                !(only_pictures && bears_a_window(band))) {
                band->rows++;
                --*rows;
            }
}

static void share_rows(Wall *wall)
{
    enum { LEAST = 2, FAIR = 6 };
    int rows = wall->room.rows;
    wall->band_count = MIN(wall->band_count, rows / LEAST);
    grow_bands(wall, &rows, FAIR, false);
    grow_bands(wall, &rows, wall->room.rows, true);
    grow_bands(wall, &rows, wall->room.rows, false);
}

static void draw_band(TextPool *pool, const Band *band, GPtrArray *lines)
{
    GPtrArray *drawn[MOST_PANELS];
    int rows = 0;
    for (int i = 0; i < band->count; i++) {
        drawn[i] = draw_panel(&band->panels[i], (Room){band->panels[i].columns, band->rows});
        rows = MAX(rows, MIN(band->rows, (int)drawn[i]->len));
    }
    for (int row = 0; row < rows; row++) {
        GString *line = g_string_new(NULL);
        for (int i = 0; i < band->count; i++)
            g_string_append_printf(line, "%s ",
                                   pane_fit(pool,
                                            row < (int)drawn[i]->len ? drawn[i]->pdata[row] : "",
                                            band->panels[i].columns));
        strings_add(lines, pool_keep(pool, g_strchomp(g_string_free(line, FALSE))));
    }
    for (int i = 0; i < band->count; i++)
        g_ptr_array_unref(drawn[i]);
}

/* Of the four panes that a step shows by default, a low room has only the stack and the pegs. */
static bool is_shown(const LessonStep *step, Exhibit exhibit, Room room)
{
    enum { ROWS_FOR_FOUR_PANES = 11 };
    bool is_cramped = room.rows < ROWS_FOR_FOUR_PANES * (step->has_beside ? 2 : 1);
    if (step->show == 0 && step->ask == NULL && is_cramped &&
        (exhibit == EXHIBIT_CODE || exhibit == EXHIBIT_CALLS))
        return false;
    return step_shows(step, exhibit);
}

/* The second run stands where the step says, or else after as many steps; failing that, at its end.
 */
bool exhibit_visit_beside(LessonCursor *beside, const LessonCursor *lesson_cursor,
                          const LessonStep *step)
{
    LessonStep other = step_beside(lesson_cursor->lesson, step);
    bool is_there = lesson_cursor_visit(beside, &other, NULL);
    if (beside->cursor == NULL)
        return false;
    Count last = beside->trace->root->total[UNIT_STEPS];
    if (step->at == NULL || !is_there)
        cursor_seek(beside->cursor, UNIT_STEPS,
                    is_there ? MIN(last, lesson_cursor->cursor->done[UNIT_STEPS]) : last);
    return true;
}

static Subject subject_of(const LessonCursor *lesson_cursor, const LessonStep *step, TextPool *pool)
{
    return (Subject){
        pool, {pool, lesson_cursor->trace, NULL}, &lesson_cursor->run, lesson_cursor->cursor, step};
}

const char *exhibit_run_title(const LessonCursor *lesson_cursor, const LessonCursor *other,
                              TextPool *pool)
{
    Subject first = subject_of(lesson_cursor, NULL, pool);
    Subject second = subject_of(other, NULL, pool);
    return run_title(&first, &second);
}

static void list_titles(const Band *band, GArray *titles)
{
    int column = 0;
    for (const Panel *panel = band->panels; panel < band->panels + band->count; panel++) {
        ExhibitTitle title = {panel->title, column, panel->columns};
        g_array_append_val(titles, title);
        column += panel->columns + 1;
    }
}

void exhibit_compose_titled(const LessonCursor *lesson_cursor, const LessonStep *step,
                            TextPool *pool, Room room, GPtrArray *lines, GArray *titles)
{
    if (room.rows < 2 || room.columns < 4)
        return;
    g_auto(LessonCursor) beside = {.lesson = lesson_cursor->lesson};
    bool has_beside = step->has_beside && exhibit_visit_beside(&beside, lesson_cursor, step);
    Subject first = subject_of(lesson_cursor, step, pool);
    Subject second = subject_of(&beside, step, pool);
    Wall wall = {.pool = pool, .room = room};
    if (words_in(step->listing, pool->text_options.language) != NULL)
        hang(&wall, add_panel(&wall, &first, LISTING, NULL));
    for (Exhibit exhibit = 0; exhibit < DRAWABLE_EXHIBITS; exhibit++) {
        if (is_shown(step, exhibit, room) && has_beside)
            hang_pair(&wall, &first, &second, (int)exhibit);
        else if (is_shown(step, exhibit, room))
            hang(&wall, add_panel(&wall, &first, (int)exhibit, NULL));
    }
    share_rows(&wall);
    for (Band *band = wall.bands; band < wall.bands + wall.band_count; band++) {
        share_columns(band, room.columns);
        draw_band(pool, band, lines);
    }
    if (titles != NULL && wall.band_count > 0)
        list_titles(wall.bands, titles);
}

void exhibit_compose(const LessonCursor *lesson_cursor, const LessonStep *step, TextPool *pool,
                     Room room, GPtrArray *lines)
{
    exhibit_compose_titled(lesson_cursor, step, pool, room, lines, NULL);
}
