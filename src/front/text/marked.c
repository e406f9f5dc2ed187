/* Marks nest in one order: emphasis holds powers, and both hold code. Each is a level here. */
#include "front/text/marked.h"

#include <string.h>

#include "view/styled.h"

typedef struct {
    TextMark mark;
    const char *markdown, *tag;
} Level;

static const Level levels[] = {
    {MARKED_BOLD, "**", "strong"},
    {MARKED_ITALIC, "*", "em"},
    {MARKED_RAISED, "^", "sup"},
    {MARKED_CODE, "`", "code"},
};

typedef struct {
    TextPool *pool;
    Escape *escape;
    bool is_html;
} Format;

/* Nothing can be escaped in it, so its fence must be longer than any that it holds. */
static const char *markdown_code(TextPool *pool, const char *code)
{
    const char *fence = "`";
    while (strstr(code, fence) != NULL)
        fence = CONCAT(pool, fence, "`");

    const char *padding = strchr(code, '`') != NULL ? " " : "";
    return CONCAT(pool, fence, padding, code, padding, fence);
}

static const char *enclose(const Format *format, const Level *level, const char *inside)
{
    if (format->is_html)
        return pool_printf(format->pool, "<%s>%s</%s>", level->tag, inside, level->tag);

    g_autoptr(GString) text = g_string_new(inside);
    if (level->mark == MARKED_RAISED)
        g_string_replace(text, " ", "\\ ", 0); /* a bare space would end it */
    return CONCAT(format->pool, level->markdown, text->str, level->markdown);
}

static bool has_mark(const StyledText *text, size_t at, TextMark mark)
{
    return (g_array_index(text->styles, Style, at).marks & mark) != 0;
}

/* Cuts the text where this level's mark starts or ends, and leaves each part to the next level. */
static const char *write_from(const Format *format, const StyledText *text, size_t depth)
{
    if (depth == G_N_ELEMENTS(levels))
        return format->escape(format->pool, text->text->str);

    const Level *level = &levels[depth];
    GString *out = g_string_new(NULL);
    size_t end = 0;
    for (size_t start = 0; start < text->text->len; start = end) {
        bool is_marked = has_mark(text, start, level->mark);
        while (end < text->text->len && has_mark(text, end, level->mark) == is_marked)
            end++;

        const StyledText *part = styled_slice(text, start, end - start);
        if (!is_marked)
            g_string_append(out, write_from(format, part, depth + 1));
        else if (level->mark == MARKED_CODE && !format->is_html)
            g_string_append(out, markdown_code(format->pool, part->text->str));
        else
            g_string_append(out, enclose(format, level, write_from(format, part, depth + 1)));
    }
    return pool_keep(format->pool, g_string_free(out, FALSE));
}

static const char *write_marked(const Format *format, const char *text)
{
    TextPool *pool = format->pool;
    if (!has_marks(pool, text))
        return format->escape(pool, text);
    return write_from(format, styled_new(pool, without_signs(pool, text, ALL_MARKS)), 0);
}

const char *marked_as_markdown(TextPool *pool, const char *text, Escape *escape)
{
    return write_marked(&(Format){pool, escape, .is_html = false}, text);
}

const char *marked_as_html(TextPool *pool, const char *text, Escape *escape)
{
    return write_marked(&(Format){pool, escape, .is_html = true}, text);
}
