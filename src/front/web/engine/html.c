/* Escaped text, styles as classes, buttons, and scenes as inline SVG. */
#include "front/web/engine/html.h"

#include <math.h>

#include "base/text.h"
#include "front/text/marked.h"
#include "view/palette.h"
#include "view/scene/svg.h"

void html_add(Html *html, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *markup = g_markup_vprintf_escaped(format, arguments);
    va_end(arguments);
    g_string_append(html->text, markup);
}

/* NULL for plain text. */
static const char *class_of(TextPool *pool, Span span)
{
    static const char *const code_classes[CODE_MEANINGS] = {
        [CODE_KEYWORD] = "keyword", [CODE_NUMBER] = "number",   [CODE_STRING] = "string",
        [CODE_COMMENT] = "comment", [CODE_FUNCTION] = "strong",
    };

    if (span.peg != HANOI_NO_PEG)
        return pool_printf(pool, "peg peg-%d", span.peg);
    if (span.code != CODE_PLAIN)
        return code_classes[span.code];
    if (span.meaning == MEANS_KEY)
        return "key";
    if (emphasis_of(span) == EMPHASIS_REVERSE)
        return "reverse";
    return emphasis_of(span) == EMPHASIS_BOLD ? "strong" : NULL;
}

static const char *escape(TextPool *pool, const char *text)
{
    return pool_keep(pool, g_markup_escape_text(text, -1));
}

/* Its text, escaped, with any emphasis, code or power as tags. */
static const char *span_html(const StyledText *line, Span span)
{
    if (span.marks == 0)
        return pool_keep(line->pool, g_markup_escape_text(span.text, (gssize)span.length));

    StyledText *part = styled_slice(line, (size_t)(span.text - line->text->str), span.length);
    return marked_as_html(line->pool, styled_string(part), escape);
}

static void html_styled(Html *html, const StyledText *line)
{
    for (Span span = {0}; styled_next_span(line, &span);) {
        if ((span.marks & MARKED_SIGN) != 0)
            continue;

        const char *text = span_html(line, span);
        const char *class = class_of(html->pool, span);
        if (class == NULL)
            g_string_append(html->text, text);
        else
            g_string_append_printf(html->text, "<span class=\"%s\">%s</span>", class, text);
    }
}

void html_text(Html *html, const char *text)
{
    html_styled(html, styled_new(html->pool, text));
}

static void add_attribute(Html *html, const char *name, const char *value)
{
    if (value != NULL)
        html_add(html, " %s=\"%s\"", name, value);
}

void html_element(Html *html, const char *tag, const char *class, const char *text)
{
    if (*text == '\0')
        return;

    html_add(html, "<%s", tag);
    add_attribute(html, "class", class);
    html_add(html, ">");
    html_text(html, text);
    html_add(html, "</%s>", tag);
}

void html_lines(Html *html, const char *id, const char *label, const Lines *lines)
{
    html_add(html,
             "<pre id=\"%s\" class=\"scrolls\" tabindex=\"0\" role=\"group\" aria-label=\"%s\">\n",
             id, label);
    for (int i = 0; i < lines_count(lines); i++) {
        html_styled(html, lines_at(lines, i));
        html_add(html, "\n");
    }
    html_add(html, "</pre>");
}

void html_button(Html *html, Button button)
{
    if (button.id == NULL) {
        const char *value = button.value != NULL ? button.value : "";
        const char *dash = *value != '\0' ? "-" : "";
        char *id = g_strconcat("do-", button.action, dash, value, NULL);
        button.id = pool_keep(html->pool, g_strdelimit(id, " ", '-'));
    }

    html_add(html, "<button type=\"button\" id=\"%s\" data-act=\"%s\"", button.id, button.action);
    add_attribute(html, "data-value", button.value);
    add_attribute(html, "class", button.class);
    add_attribute(html, "title", button.hint);
    add_attribute(html, "aria-label", button.is_sign ? button.hint : NULL);
    add_attribute(html, "data-repeats", button.repeats ? "" : NULL);
    add_attribute(html, "aria-disabled", button.is_disabled ? "true" : NULL);
    html_add(html, ">");
    html_text(html, button.label);
    html_add(html, "</button>");
}

void html_file_button(Html *html, const char *label, const char *action)
{
    html_add(html,
             "<label id=\"opening-file\" class=\"button\">%s<input id=\"file\" type=\"file\" "
             "class=\"unseen\" data-act=\"%s\"></label>",
             label, action);
}

void html_option(Html *html, const char *value, const char *label, bool is_chosen)
{
    html_add(html, "<option value=\"%s\"%s>%s</option>", value, is_chosen ? " selected" : "",
             label);
}

void html_link(Html *html, const char *id, const char *class, const char *address,
               const char *label)
{
    html_add(html, "<a id=\"%s\" href=\"%s\"", id, address);
    add_attribute(html, "class", class);
    html_add(html, ">%s</a>", label);
}

void html_bar(Html *html, int done, int whole)
{
    int percent = whole > 0 ? 100 * done / whole : 0;
    html_add(html, "<span class=\"bar\"><span style=\"width:%d%%\"></span></span>", percent);
}

void html_aside_top(Html *html, const char *title, const char *way_back)
{
    html_add(html, "<div id=\"aside-top\">");
    html_button(html, (Button){way_back, "leave", .hint = "q"});
    html_element(html, "h1", NULL, title);
    html_add(html, "</div>");
}

/* ---- Scenes ---- */

/* As a share of the font's size. These are near to DejaVu Sans, which is wider than most. */
static double character_width(gunichar character, Font font)
{
    if (g_unichar_iswide(character))
        return 1;
    if (font.mono)
        return MONO_CELL_WIDTH;

    double width = 0.62;
    if (character < 0x80 && strchr(" .,:;!'|()[]fijlrtI-", (int)character) != NULL)
        width = 0.36;
    else if (character >= 0x80 || strchr("mwMW=+", (int)character) != NULL)
        width = 0.88;
    else if (g_unichar_isupper(character))
        width = 0.7;
    return font.bold ? 1.12 * width : width;
}

static double estimate_width(TextMeasure *measure, const char *line, Font font)
{
    (void)measure;
    double width = 0;
    for (const char *at = line; *at != '\0'; at = g_utf8_next_char(at))
        width += character_width(g_utf8_get_char(at), font);
    return width * font.size;
}

static GStrv estimate_wrap(TextMeasure *measure, const char *paragraph, Font font, double width)
{
    (void)measure;
    return text_wrap(paragraph, MAX(1, (int)(width / (MONO_CELL_WIDTH * font.size))));
}

TextMeasure *html_measure(TextPool *pool)
{
    TextMeasure *measure = pool_adopt(pool, g_new(TextMeasure, 1), g_free);
    *measure = (TextMeasure){pool->text_options.language, estimate_width, estimate_wrap, pool};
    return measure;
}

void html_scene(Html *html, const char *id, const char *label, const Scene *scene)
{
    int width = (int)ceil(scene->size.width);
    int height = (int)ceil(scene->size.height);
    html_add(html,
             "<svg id=\"%s\" class=\"scene\" role=\"img\" aria-label=\"%s\" viewBox=\"0 0 %d %d\" "
             "style=\"width:calc(%drem/16*var(--zoom,1))\">",
             id, label, width, height, width);

    g_autofree Sink *sink = sink_new_gathering(html->text);
    svg_write_shapes(scene, sink);
    sink_flush(sink);
    html_add(html, "</svg>");
}
