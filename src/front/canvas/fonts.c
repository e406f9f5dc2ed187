/* Measures and wraps text with Pango. */
#include "front/canvas/fonts.h"

#include <assert.h>

#include "view/palette.h"

enum { NO_WRAPPING = -1, MOST_LINES_KEPT = 2000 };

static const double SCREEN_PIXELS_PER_POINT = 96.0 / 72;

typedef struct {
    TextMeasure measure; /* first, so that a pointer to it is a pointer to the whole */
    PangoLayout *layout;
    double scale;       /* text is set this much larger than asked, and measured there */
    GHashTable *widths; /* pictures say the same few things thousands of times */

    /* For drawing. Without hinting, text has the same width in every format and at every scale. */
    PangoLayout *unhinted;
    GHashTable *shaped; /* a copy of that layout for each line */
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

static void add_attribute(PangoAttrList *list, PangoAttribute *attribute, guint start, guint end)
{
    attribute->start_index = start;
    attribute->end_index = end;
    pango_attr_list_insert(list, attribute);
}

static PangoAttrList *attributes_of(const char *line, const Style *styles, Font font)
{
    PangoAttrList *list = pango_attr_list_new();
    guint end = 0;
    for (guint start = 0; line[start] != '\0'; start = end) {
        unsigned marks = styles[start].marks;
        while (line[end] != '\0' && styles[end].marks == marks)
            end++;

        if ((marks & MARKED_ITALIC) != 0)
            add_attribute(list, pango_attr_style_new(PANGO_STYLE_ITALIC), start, end);
        if (marks_are_bold(marks))
            add_attribute(list, pango_attr_weight_new(PANGO_WEIGHT_BOLD), start, end);
        if ((marks & MARKED_CODE) != 0) {
            PangoColor ink = {0};
            pango_color_parse(&ink, code_ink(CODE_IN_SENTENCE)->on_white);
            add_attribute(list, pango_attr_foreground_new(ink.red, ink.green, ink.blue), start,
                          end);
            add_attribute(list, pango_attr_family_new(MONO_FAMILIES), start, end);
        }
        if ((marks & MARKED_RAISED) != 0) {
            int rise = pango_units_from_double(EXPONENT_RISE * font.size);
            add_attribute(list, pango_attr_rise_new(rise), start, end);
            add_attribute(list, pango_attr_scale_new(EXPONENT_SIZE), start, end);
            add_attribute(list, pango_attr_allow_breaks_new(FALSE), start, end);
        }
    }
    return list;
}

/* NULL for text that has no marks to show. */
static const Style *marks_of(const TextMeasure *measure, const char *text)
{
    if (!has_marks(measure->pool, text))
        return NULL;
    return pool_styles_of(measure->pool, text);
}

static void set_line(PangoLayout *layout, const char *line, const Style *styles, Font font)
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

    g_autoptr(PangoAttrList) attributes = styles != NULL ? attributes_of(line, styles, font) : NULL;
    pango_layout_set_attributes(layout, attributes);
}

static char *key_of(const char *line, const Style *styles, Font font)
{
    GString *key = g_string_new(NULL);
    for (size_t i = 0; styles != NULL && line[i] != '\0'; i++)
        g_string_append_c(key, (char)('A' + styles[i].marks));

    int size = pango_units_from_double(font.size);
    g_string_append_printf(key, " %d %d %d %s", size, font.bold, font.mono, line);
    return g_string_free(key, FALSE);
}

static double line_width(TextMeasure *measure, const char *line, Font font)
{
    line = without_signs(measure->pool, line, ALL_MARKS);
    const Style *styles = marks_of(measure, line);

    FontMeasure *fonts = (FontMeasure *)measure;
    g_autofree char *key = key_of(line, styles, font);
    const double *known = g_hash_table_lookup(fonts->widths, key);
    if (known != NULL)
        return *known;

    int units = 0;
    font.size *= fonts->scale;
    set_line(fonts->layout, line, styles, font);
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
    set_line(layout, trimmed, marks_of(measure, paragraph), font);
    pango_layout_set_width(layout, pango_units_from_double(width * fonts->scale));

    GPtrArray *lines = g_ptr_array_new();
    for (GSList *each = pango_layout_get_lines_readonly(layout); each != NULL; each = each->next) {
        const PangoLayoutLine *line = each->data;
        g_ptr_array_add(lines, g_strndup(trimmed + line->start_index, (gsize)line->length));
    }
    g_ptr_array_add(lines, NULL);
    return (GStrv)g_ptr_array_free(lines, FALSE);
}

PangoLayoutLine *font_measure_shape(TextMeasure *measure, const char *line, const Style *styles,
                                    Font font)
{
    assert(measure->width == line_width);
    FontMeasure *fonts = (FontMeasure *)measure;
    g_autofree char *key = key_of(line, styles, font);

    PangoLayout *layout = g_hash_table_lookup(fonts->shaped, key);
    if (layout == NULL) {
        if (g_hash_table_size(fonts->shaped) >= MOST_LINES_KEPT)
            g_hash_table_remove_all(fonts->shaped);

        layout = pango_layout_copy(fonts->unhinted);
        set_line(layout, line, styles, font);
        g_hash_table_insert(fonts->shaped, g_steal_pointer(&key), layout);
    }
    return pango_layout_get_line_readonly(layout, 0);
}

static TextMeasure *measure_new(HanoiLanguage language, bool is_hinted)
{
    FontMeasure *fonts = g_new(FontMeasure, 1);
    fonts->measure = (TextMeasure){language, line_width, wrap_paragraph, .pool = NULL};
    fonts->layout = layout_new(language, is_hinted);
    fonts->scale = is_hinted ? SCREEN_PIXELS_PER_POINT : 1;
    fonts->widths = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    fonts->unhinted = layout_new(language, false);
    fonts->shaped = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref);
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
    g_object_unref(fonts->unhinted);
    g_hash_table_unref(fonts->shaped);
    g_free(fonts);
}
