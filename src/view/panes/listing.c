/* The listing pane: lines that a teacher wrote into a lesson's step, shown as they are. */
#include "view/coloured_code.h"
#include "view/panes/card_picture.h"
#include "view/panes/panel.h"

static const char *without_tabs(TextPool *pool, const char *text)
{
    enum { TAB = 4 };
    StyledText *line = styled_new(pool, "");
    g_auto(GStrv) parts = g_strsplit(text, "\t", -1);
    for (char **part = parts; *part != NULL; part++) {
        if (part != parts)
            styled_add_spaces(line, TAB - styled_width(line) % TAB);
        styled_add(line, *part);
    }
    return styled_plain(line);
}

static void write_listing(const Moment *moment, Room room, Lines *lines)
{
    TextPool *pool = moment_pool(moment);
    g_autofree char *text = g_strchomp(g_strdup(moment->listing));
    g_auto(GStrv) parts = g_strsplit(text, "\n", -1);

    g_autoptr(GPtrArray) spaced = g_ptr_array_new();
    for (char **part = parts; *part != NULL; part++)
        strings_add(spaced, without_tabs(pool, *part));
    const ColouredCode *code = colour_if_code(pool, pool_join(pool, "\n", spaced));

    Lines *all = lines_new(pool);
    for (int line = 1; line <= (int)spaced->len; line++)
        lines_add(all, marked_if(pool, false, coloured_line(code, line)));
    lines_add_window(lines, all, 0, room.rows);
}

static const char *draw_listing(const Moment *moment, Rect room, Scene *scene)
{
    return draw_card(write_listing, moment, room, scene);
}

static double wanted_height(const Moment *moment, double width, TextMeasure *measure)
{
    (void)measure;
    return card_height(write_listing, moment, width);
}

static const PanePicture picture = {
    .draw = draw_listing,
    .wanted_height = wanted_height,
    .is_wide = true,
};

const Pane listing_pane = {
    .name = "listing", .title = MSG_EXHIBIT_LISTING, .write = write_listing, .picture = &picture};
