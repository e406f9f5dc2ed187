/* Chooses how a pane is shown on the page. */
#include "front/web/engine/html_panes.h"

#include <math.h>

#include "view/coloured_code.h"
#include "view/panes/panel_scene.h"
#include "view/scene/cell_text.h"

enum { TEXT_FONT = 14, MOST_TEXT_ROWS = 200, FEWEST_TEXT_COLUMNS = 60 };

void html_code_line(Html *html, int number, const char *mark, bool is_running, const char *text)
{
    html_add(html, "<div data-mark=\"%s\" data-line=\"%d\"", mark, number);
    if (is_running)
        html_add(html, " class=\"running\" aria-current=\"step\" data-in-view");

    /* A line that is too long goes on further in than it began. */
    enum { FURTHER_IN = 4, DEEPEST = 16 };
    int hang = MIN((int)strspn(text, " ") + FURTHER_IN, DEEPEST);
    html_add(html, "><code style=\"--hang:%dch\">", hang);
    html_text(html, text);
    html_add(html, "\n</code></div>");
}

static void add_code(Html *html, const char *id, const Panel *panel)
{
    const Moment *moment = &panel->moment;
    const Trace *trace = moment_trace(moment);
    const ColouredCode *code = colour_listing(html->pool, trace);
    html_add(html,
             "<div id=\"%s\" class=\"code scrolls\" tabindex=\"0\" role=\"group\" "
             "aria-label=\"%s\">",
             id, panel_title(panel));

    for (int line = 1; line <= trace->listing_lines; line++) {
        /* Lines that the page does not carry are empty, and of those it shows one in a row. */
        bool is_empty = *trace->listing[line - 1] == '\0';
        if (is_empty && (line == 1 || *trace->listing[line - 2] == '\0'))
            continue;
        html_code_line(html, line, moment_line_mark(moment, line), line == moment_line(moment),
                       coloured_line(code, line));
    }
    html_add(html, "</div>");
}

/* The pane's text, for those who cannot see its picture. */
static const char *describe(TextPool *pool, const Panel *panel)
{
    Lines *lines = panel_lines(panel, (Room){FEWEST_TEXT_COLUMNS, 20});
    const char *text = panel_title(panel);
    for (int i = 0; i < lines_count(lines); i++)
        text = CONCAT(pool, text, "\n", styled_plain(lines_at(lines, i)));
    return text;
}

static void add_picture(Html *html, const char *id, const Panel *panel, Size room)
{
    g_autoptr(Scene) scene = scene_new(html_measure(html->pool), room);
    Rect whole = {0, 0, room.width, room.height};
    const char *note = panel->pane->picture->draw(&panel->moment, whole, scene);
    html_scene(html, id, describe(html->pool, panel), scene);
    html_element(html, "p", "note", note);
}

static bool shows_picture(const Panel *panel)
{
    /* A teacher's lines stay text, which can be copied. */
    if (panel->pane == &listing_pane)
        return false;
    return panel_has_picture(panel) && pane_suits(panel->pane, moment_trace(&panel->moment));
}

void html_panel_filling(Html *html, const char *id, const Panel *panel, Size room)
{
    const char *inner = CONCAT(html->pool, id, "-body");
    bool has_picture = shows_picture(panel);
    html_add(html, "<section id=\"%s\" class=\"pane pane-%s\">", id, panel->pane->name);
    html_element(html, "h2", NULL, has_picture ? panel_picture_title(panel) : panel_title(panel));

    if (panel->pane == &code_pane) {
        add_code(html, inner, panel);
    } else if (has_picture) {
        add_picture(html, inner, panel, room);
    } else {
        int columns = MAX(FEWEST_TEXT_COLUMNS, cells_within(room, TEXT_FONT).columns);
        Lines *lines = panel_lines(panel, (Room){columns, MOST_TEXT_ROWS});
        html_lines(html, inner, panel_title(panel), lines);
    }
    html_add(html, "</section>");
}

void html_panel(Html *html, const char *id, const Panel *panel, Size room)
{
    if (shows_picture(panel) && panel->pane != &pegs_pane && panel->pane != &code_pane) {
        double wanted = panel_wanted_height(panel, room.width, html_measure(html->pool));
        room.height = fmin(room.height, wanted);
    }
    html_panel_filling(html, id, panel, room);
}
