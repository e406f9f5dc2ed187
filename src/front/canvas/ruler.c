#include "front/canvas/ruler.h"

#include <math.h>
#include <pango/pangocairo.h>

/* Graphviz measures hinted text at a screen's resolution. */
static const double SCREEN_DPI = 96;
static const double POINTS_PER_INCH = 72;

struct Ruler {
    PangoLayout *layout;
    PangoFontDescription *font;
    GHashTable *widths; /* a tree says the same few things thousands of times */
};

Ruler *ruler_new(void)
{
    PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_FULL);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_ON);
    pango_cairo_context_set_font_options(context, options);
    pango_cairo_context_set_resolution(context, SCREEN_DPI);
    cairo_font_options_destroy(options);

    Ruler *ruler = g_new(Ruler, 1);
    ruler->layout = pango_layout_new(context);
    ruler->font = pango_font_description_from_string(PICTURE_FONT);
    ruler->widths = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_object_unref(context);
    return ruler;
}

void ruler_free(Ruler *ruler)
{
    g_object_unref(ruler->layout);
    pango_font_description_free(ruler->font);
    g_hash_table_unref(ruler->widths);
    g_free(ruler);
}

static int measure(Ruler *ruler, const char *text, int size, bool bold)
{
    int pixels = 0;
    pango_font_description_set_size(ruler->font, size * PANGO_SCALE);
    pango_font_description_set_weight(ruler->font, bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_layout_set_font_description(ruler->layout, ruler->font);
    pango_layout_set_text(ruler->layout, text, -1);
    pango_layout_get_pixel_size(ruler->layout, &pixels, NULL);
    return (int)ceil((double)pixels * POINTS_PER_INCH / SCREEN_DPI);
}

int ruler_width(Ruler *ruler, const char *text, int size, bool bold)
{
    g_autofree char *key = g_strdup_printf("%d %d %s", size, bold, text);
    const int *known = g_hash_table_lookup(ruler->widths, key);
    if (known != NULL)
        return *known;
    int width = measure(ruler, text, size, bold);
    g_hash_table_insert(ruler->widths, g_steal_pointer(&key), g_memdup2(&width, sizeof width));
    return width;
}
