/* Puts the style, the engine with its cargo, and the scripts into one file. */
#include "front/web/page.h"

#include "files/embedded.h"
#include "front/web/module.h"
#include "messages/error.h"
#include "view/palette.h"

/* page.css comes first, so that a screen's own rules win. */
static void write_style(TextPool *pool, Sink *sink)
{
    const char *shared = "src/front/web/page.css";
    sink_text(sink, embedded_text(shared));
    for (const Embedded *file = embedded_files; file->path != NULL; file++)
        if (g_str_has_suffix(file->path, ".css") && !g_str_equal(file->path, shared))
            sink_text(sink, file->text);

    /* A peg's name keeps its ink in either theme. In a scene it follows the box that it is on. */
    for (HanoiPeg peg = 0; peg < HANOI_MAX_PEGS; peg++) {
        const Colour *colour = peg_colour(peg);
        sink_line(sink, pool_printf(pool, ".peg-%d { --fill: %s; --on-fill: %s; }", peg,
                                    colour->fill, colour->ink));
        sink_line(sink, pool_printf(pool, ".scene rect[fill=\"%s\"] + text { fill: %s; }",
                                    colour->fill, colour->ink));
        sink_line(sink, pool_printf(pool, ".scene rect[fill=\"%s\"] + text { fill: #000; }",
                                    colour->pale));
    }
}

static void write_scripts(Sink *sink)
{
    sink_text(sink, embedded_text("src/front/web/patch.js"));
    sink_text(sink, embedded_text("src/front/web/shell.js"));
}

static void fill_placeholder(const PageOptions *page, TextPool *pool, const char *cargo,
                             const char *name, Sink *sink)
{
    const char *title = page->title != NULL ? page->title : "hanoi";
    if (strcmp(name, "language") == 0)
        sink_text(sink, page->language == HANOI_CHINESE ? "zh-Hans" : "en");
    else if (strcmp(name, "title") == 0)
        sink_text(sink, pool_keep(pool, g_markup_escape_text(title, -1)));
    else if (strcmp(name, "needs") == 0)
        sink_text(sink, SAY(pool, MSG_WEB_NEEDS_SCRIPT));
    else if (strcmp(name, "notices") == 0)
        sink_text(sink, pool_keep(pool, g_markup_escape_text(module_notices(), -1)));
    else if (strcmp(name, "style") == 0)
        write_style(pool, sink);
    else if (strcmp(name, "engine") == 0)
        module_write(cargo, sink);
    else if (strcmp(name, "scripts") == 0)
        write_scripts(sink);
}

bool page_export(const PageOptions *page, Sink *sink, HanoiError *error)
{
    g_autofree char *cargo = pack_cargo(page, error);
    if (cargo == NULL || !module_check(error))
        return false;

    g_autoptr(TextPool) pool = pool_new((TextOptions){.language = page->language});

    /* In page.html, a name between two @ signs is a placeholder, so every other piece is one. */
    g_auto(GStrv) pieces = g_strsplit(embedded_text("src/front/web/page.html"), "@", -1);
    for (int i = 0; pieces[i] != NULL; i++) {
        if (i % 2 == 0)
            sink_text(sink, pieces[i]);
        else
            fill_placeholder(page, pool, cargo, pieces[i], sink);
    }
    return true;
}
