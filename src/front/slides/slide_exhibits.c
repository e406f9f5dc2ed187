/* What a lesson's step shows: the panes and the tree as drawings, and the rest as text. */
#include <math.h>

#include "base/text.h"
#include "front/slides/slide_step.h"
#include "view/exhibit.h"

#define PITCH 1.17 /* at which box characters join up */

static const Pane panes[] = {[EXHIBIT_CODE] = PANE_CODE,
                             [EXHIBIT_STACK] = PANE_STACK,
                             [EXHIBIT_PEGS] = PANE_PEGS,
                             [EXHIBIT_CALLS] = PANE_TREE,
                             [EXHIBIT_TREE] = PANE_TREE};

static bool has_drawing(Exhibit exhibit)
{
    return exhibit_is_pane(exhibit) || exhibit == EXHIBIT_TREE;
}

/* Two runs' usual panes would be eight, so those have only the stack and the pegs. */
static bool is_drawn(const Stop *stop, Exhibit exhibit)
{
    const LessonStep *step = stop->step;
    if (step->has_beside && step->show == 0 && step->ask == NULL &&
        (exhibit == EXHIBIT_CODE || exhibit == EXHIBIT_CALLS))
        return false;
    return has_drawing(exhibit) && step_shows(step, exhibit) &&
           slide_has(stop->options, panes[exhibit]);
}

static bool fills_in_blanks(Exhibit exhibit)
{
    return exhibit == EXHIBIT_TRACE || exhibit == EXHIBIT_MOVES || exhibit == EXHIBIT_BACKTRACE;
}

static unsigned text_exhibits(const Stop *stop)
{
    unsigned exhibits = 0;
    for (Exhibit exhibit = 0; exhibit < DRAWABLE_EXHIBITS; exhibit++)
        if (step_shows(stop->step, exhibit) && !has_drawing(exhibit) &&
            !(stop->options->blank_from > 0 && fills_in_blanks(exhibit)))
            exhibits |= 1U << exhibit;
    return exhibits;
}

static bool has_text(const Stop *stop)
{
    return text_exhibits(stop) != 0 ||
           words_in(stop->step->listing, stop->options->language) != NULL;
}

int stop_exhibit_count(const Stop *stop)
{
    int count = has_text(stop) ? 2 : 0;
    for (Exhibit exhibit = 0; exhibit < DRAWABLE_EXHIBITS; exhibit++)
        count += is_drawn(stop, exhibit) * (1 + stop->step->has_beside);
    return count;
}

static GPtrArray *compose(const Stop *stop, TextPool *pool, double size, Rect room, GArray *titles)
{
    LessonStep step = exhibit_restrict(stop->step, text_exhibits(stop));
    GPtrArray *lines = g_ptr_array_new();
    Room cells = {(int)(room.width / (MONO_WIDTH * size)),
                  (int)((room.height - 8) / (PITCH * size))};
    exhibit_compose_titled(stop->lesson_cursor, &step, pool, cells, lines, titles);
    return lines;
}

/* Everything but spaces and rules, which stretch with the room. */
static size_t ink_of(const GPtrArray *lines)
{
    size_t ink = 0;
    for (guint i = 0; i < lines->len; i++) {
        g_autoptr(GString) line = g_string_new(lines->pdata[i]);
        g_string_replace(line, " ", "", 0);
        g_string_replace(line, "─", "", 0);
        ink += (size_t)text_width(line->str);
    }
    return ink;
}

/* The largest type that loses nothing of what the smallest would show. */
static double size_of_text(const Stop *stop, TextPool *pool, Rect room)
{
    g_autoptr(GPtrArray) least = compose(stop, pool, LEAST_PANE_TYPE, room, NULL);
    for (int size = (int)LARGEST_PANE_TYPE; size > LEAST_PANE_TYPE; size--) {
        g_autoptr(GPtrArray) lines = compose(stop, pool, size, room, NULL);
        if (lines->len == least->len && ink_of(lines) == ink_of(least))
            return size;
    }
    return LEAST_PANE_TYPE;
}

/* The titles in the first line are set like those of drawings. */
static void draw_text(const Stop *stop, Brush *brush, Rect room)
{
    g_autoptr(TextPool) plain = pool_new(stop->pool->text_options);
    g_autoptr(TextPool) pool = pool_new((TextOptions){stop->options->language, .colour = true});
    double size = size_of_text(stop, plain, room);
    double cell = MONO_WIDTH * size;
    g_autoptr(GArray) titles = g_array_new(FALSE, FALSE, sizeof(ExhibitTitle));
    g_ptr_array_unref(compose(stop, plain, size, room, titles)); /* a title takes no colours */
    g_autoptr(GPtrArray) lines = compose(stop, pool, size, room, NULL);
    Rect strip = rect_take_top(&room, RULE_HEIGHT);
    for (guint i = 0; i < titles->len; i++) {
        ExhibitTitle title = g_array_index(titles, ExhibitTitle, i);
        slide_rule(
            brush, title.text, "",
            (Rect){strip.x + title.column * cell, strip.y, title.width * cell, strip.height});
    }
    for (guint i = 1; i < lines->len; i++) {
        Rect row = rect_take_top(&room, PITCH * size);
        brush_cells(brush, lines->pdata[i], (Type){.size = size},
                    (Point){row.x, rect_middle(row).y});
    }
}

static SlidePanel panel_of(const Stop *stop, Exhibit exhibit, const Narrator *narrator,
                           const LessonCursor *lesson_cursor)
{
    const LessonStep *step = stop->step;
    int selected = exhibit_shows_frame(step, exhibit) ? lesson_cursor->cursor->depth : 0;
    SlideView view = {.moment = {narrator, lesson_cursor->cursor, selected,
                                 .blank_from = stop->options->blank_from}};
    view.hides_move = step->ask != NULL;
    if (exhibit == EXHIBIT_TREE)
        view = (SlideView){view.moment, true, step->depth, .numbering = exhibit_numbering(step)};
    return (SlidePanel){panes[exhibit], view, NULL};
}

void stop_draw_exhibits(const Stop *stop, Brush *brush, Rect room)
{
    g_auto(LessonCursor) beside = {.lesson = stop->lesson_cursor->lesson};
    int runs =
        stop->step->has_beside && exhibit_visit_beside(&beside, stop->lesson_cursor, stop->step)
            ? 2
            : 1;
    const LessonCursor *tours[] = {stop->lesson_cursor, &beside};
    const Narrator narrators[] = {{stop->pool, stop->lesson_cursor->trace, NULL},
                                  {stop->pool, beside.trace, NULL}};
    SlidePanel panels[2 * DRAWABLE_EXHIBITS];
    int count = 0;
    for (Exhibit exhibit = 0; exhibit < DRAWABLE_EXHIBITS; exhibit++)
        for (int run = 0; run < runs && is_drawn(stop, exhibit); run++) {
            panels[count] = panel_of(stop, exhibit, &narrators[run], tours[run]);
            panels[count++].run =
                runs > 1 ? exhibit_run_title(tours[run], tours[1 - run], stop->pool) : NULL;
        }
    Rect drawings = room;
    if (has_text(stop) && count > 0) {
        drawings = count == 1 ? rect_take_left(&room, room.width / 2)
                              : rect_take_top(&room, 0.6 * room.height);
        rect_take_left(&room, count == 1 ? SLIDE_GUTTER : 0);
    }
    slide_panels(brush, panels, count, drawings);
    if (has_text(stop))
        draw_text(stop, brush, room);
}
