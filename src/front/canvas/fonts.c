/* Measures and wraps text with Pango. */
#include "front/canvas/fonts.h"

enum { NO_WRAPPING = -1 };

static const double SCREEN_PIXELS_PER_POINT = 96.0 / 72;

typedef struct {
    TextMeasure measure; /* first, so that a pointer to it is a pointer to the whole */
    PangoLayout *layout;
    double scale;       /* text is set this much larger than asked, and measured there */
    GHashTable *widths; /* pictures say the same few things thousands of times */
} FontMeasure;

static PangoLayout *layout_new(HanoiLanguage language, bool is_hinted)
{
    PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    const char *tag = language == HANOI_CHINESE ? "zh-cn" : "en";
    pango_context_set_language(context, pango_language_from_string(tag));

    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_style(options,
                                      is_hinted ? CAIRO_HINT_STYLE_FULL : CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options,
                                        is_hinted ? CAIRO_HINT_METRICS_ON : CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(context, is_hinted);

    PangoLayout *layout = pango_layout_new(context);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    g_object_unref(context);
    return layout;
}

/* Without hinting or rounding, text has the same width in every format and at every scale. */
PangoLayout *font_layout_new(HanoiLanguage language)
{
    return layout_new(language, false);
}

void font_layout_set_line(PangoLayout *layout, const char *line, Font font)
{
    g_autoptr(PangoFontDescription) description = pango_font_description_new();
    pango_font_description_set_family_static(description,
                                             font.mono ? MONO_FAMILIES : SANS_FAMILIES);
    pango_font_description_set_absolute_size(description, font.size * PANGO_SCALE);
    if (font.bold)
        pango_font_description_set_weight(description, PANGO_WEIGHT_BOLD);

    pango_layout_set_font_description(layout, description);
    pango_layout_set_width(layout, NO_WRAPPING);
    pango_layout_set_text(layout, line, -1);
}

static double line_width(TextMeasure *measure, const char *line, Font font)
{
    FontMeasure *fonts = (FontMeasure *)measure;
    int size = pango_units_from_double(font.size);
    g_autofree char *key = g_strdup_printf("%d %d %d %s", size, font.bold, font.mono, line);
    const double *known = g_hash_table_lookup(fonts->widths, key);
    if (known != NULL)
        return *known;

    int units = 0;
    font.size *= fonts->scale;
    font_layout_set_line(fonts->layout, line, font);
    pango_layout_get_size(fonts->layout, &units, NULL);

    double width = pango_units_to_double(units) / fonts->scale;
    g_hash_table_insert(fonts->widths, g_steal_pointer(&key), g_memdup2(&width, sizeof width));
    return width;
}

static GStrv wrap_paragraph(TextMeasure *measure, const char *paragraph, Font font, double width)
{
    g_autofree char *trimmed = g_strchomp(g_strdup(paragraph));
    if (*trimmed == '\0')
        return g_new0(char *, 1);

    FontMeasure *fonts = (FontMeasure *)measure;
    PangoLayout *layout = fonts->layout;
    font.size *= fonts->scale;
    font_layout_set_line(layout, trimmed, font);
    pango_layout_set_width(layout, pango_units_from_double(width * fonts->scale));

    GPtrArray *lines = g_ptr_array_new();
    for (GSList *each = pango_layout_get_lines_readonly(layout); each != NULL; each = each->next) {
        const PangoLayoutLine *line = each->data;
        g_ptr_array_add(lines, g_strndup(trimmed + line->start_index, (gsize)line->length));
    }
    g_ptr_array_add(lines, NULL);
    return (GStrv)g_ptr_array_free(lines, FALSE);
}

static TextMeasure *measure_new(HanoiLanguage language, bool is_hinted)
{
    FontMeasure *fonts = g_new(FontMeasure, 1);
    fonts->measure = (TextMeasure){language, line_width, wrap_paragraph};
    fonts->layout = layout_new(language, is_hinted);
    fonts->scale = is_hinted ? SCREEN_PIXELS_PER_POINT : 1;
    fonts->widths = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    return &fonts->measure;
}

TextMeasure *font_measure_new(HanoiLanguage language)
{
    return measure_new(language, false);
}

TextMeasure *font_measure_new_hinted(HanoiLanguage language)
{
    return measure_new(language, true);
}

void font_measure_free(TextMeasure *measure)
{
    FontMeasure *fonts = (FontMeasure *)measure;
    g_object_unref(fonts->layout);
    g_hash_table_unref(fonts->widths);
    g_free(fonts);
}
