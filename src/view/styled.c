/* Building, cutting and reading styled text. */
#include "view/styled.h"

#include <string.h>

#include "base/text.h"

static void free_styled(void *data)
{
    StyledText *line = data;
    g_string_free(line->text, TRUE);
    g_array_unref(line->styles);
    g_free(line);
}

static Style *style_at(const StyledText *line, size_t offset)
{
    return &g_array_index(line->styles, Style, offset);
}

/* With no styles, the bytes are plain. */
static void add_bytes(StyledText *line, const char *bytes, const Style *styles, size_t length)
{
    g_string_append_len(line->text, bytes, (gssize)length);
    if (styles != NULL)
        g_array_append_vals(line->styles, styles, (guint)length);
    else
        g_array_set_size(line->styles, (guint)line->text->len);
}

static void cut_at(StyledText *line, size_t length)
{
    g_string_truncate(line->text, length);
    g_array_set_size(line->styles, (guint)length);
}

StyledText *styled_new(TextPool *pool, const char *text)
{
    StyledText *line = pool_adopt(pool, g_new(StyledText, 1), free_styled);
    line->pool = pool;
    line->text = g_string_new(NULL);
    line->styles = g_array_sized_new(FALSE, TRUE, sizeof(Style), 1);

    styled_add(line, text);
    return line;
}

const char *styled_string(const StyledText *line)
{
    return pool_styled(line->pool, line->text->str, style_at(line, 0));
}

const char *as_meaning(TextPool *pool, Meaning meaning, const char *text)
{
    StyledText *line = styled_new(pool, text);
    styled_set_meaning(line, meaning);
    return styled_string(line);
}

const char *as_peg(TextPool *pool, HanoiPeg peg, const char *text)
{
    if (peg == HANOI_NO_PEG)
        return text;
    return pool_in_style(pool, text, (Style){.is_peg = true, .peg = (guint8)peg});
}

bool has_marks(const TextPool *pool, const char *text)
{
    if (pool == NULL)
        return false;

    const Style *styles = pool_styles_of(pool, text);
    for (size_t i = 0; styles != NULL && text[i] != '\0'; i++)
        if (styles[i].marks != 0)
            return true;
    return false;
}

const char *without_signs(TextPool *pool, const char *text, unsigned marks)
{
    if (!has_marks(pool, text))
        return text;

    const Style *styles = pool_styles_of(pool, text);
    StyledText *kept = styled_new(pool, "");
    for (size_t i = 0; text[i] != '\0'; i++) {
        bool is_needless = (styles[i].marks & MARKED_SIGN) != 0 && (styles[i].marks & marks) != 0;
        if (!is_needless)
            add_bytes(kept, &text[i], &styles[i], 1);
    }
    return styled_string(kept);
}

void styled_add(StyledText *line, const char *text)
{
    add_bytes(line, text, pool_styles_of(line->pool, text), strlen(text));
}

void styled_append(StyledText *line, const StyledText *more)
{
    add_bytes(line, more->text->str, style_at(more, 0), more->text->len);
}

void styled_add_spaces(StyledText *line, int count)
{
    for (int i = 0; i < count; i++)
        g_string_append_c(line->text, ' ');
    g_array_set_size(line->styles, (guint)line->text->len);
}

void styled_add_centred(StyledText *line, const char *text, int width)
{
    int spare = MAX(0, width - text_width(text));
    styled_add_spaces(line, spare / 2);
    styled_add(line, text);
    styled_add_spaces(line, spare - spare / 2);
}

void styled_pad_to(StyledText *line, int column)
{
    styled_add_spaces(line, column - styled_width(line));
}

void styled_add_at(StyledText *line, int column, const char *text)
{
    styled_pad_to(line, column);
    styled_add(line, text);
}

void styled_set_meaning(StyledText *line, Meaning meaning)
{
    for (size_t i = 0; i < line->text->len; i++)
        style_at(line, i)->meaning = (guint8)meaning;
}

void styled_clip(StyledText *line, int width, const char *ellipsis)
{
    if (styled_width(line) <= width)
        return;

    /* The ellipsis takes the style of the first thing that it hides. */
    size_t kept = text_clipped_length(line->text->str, width, &ellipsis);
    Style style = *style_at(line, kept);
    cut_at(line, kept);
    styled_add(line, pool_in_style(line->pool, ellipsis, style));
}

void styled_fit(StyledText *line, int width)
{
    styled_clip(line, width, pool_sign(line->pool, SIGN_ELLIPSIS));
    styled_pad_to(line, width);
}

void styled_trim(StyledText *line)
{
    size_t length = line->text->len;
    while (length > 0 && line->text->str[length - 1] == ' ' && !style_at(line, length - 1)->is_peg)
        length--;
    cut_at(line, length);
}

int styled_width(const StyledText *line)
{
    return text_width(line->text->str);
}

const char *styled_plain(const StyledText *line)
{
    char *text = g_strdup(line->text->str);
    if (line->text->len > 0 && style_at(line, line->text->len - 1)->is_peg)
        g_strchomp(text);
    return pool_keep(line->pool, text);
}

static bool styles_equal(const Style *a, const Style *b)
{
    return a->meaning == b->meaning && a->code == b->code && a->is_peg == b->is_peg &&
           a->peg == b->peg && a->marks == b->marks;
}

bool styled_next_span(const StyledText *line, Span *span)
{
    size_t start = 0;
    if (span->text != NULL)
        start = (size_t)(span->text - line->text->str) + span->length;
    if (start == line->text->len)
        return false;

    const Style *style = style_at(line, start);
    size_t end = start + 1;
    while (end < line->text->len && styles_equal(style_at(line, end), style))
        end++;

    *span = (Span){.text = line->text->str + start,
                   .length = end - start,
                   .meaning = (Meaning)style->meaning,
                   .code = (CodeMeaning)style->code,
                   .peg = style->is_peg ? style->peg : HANOI_NO_PEG,
                   .marks = style->marks};
    return true;
}

StyledText *styled_slice(const StyledText *line, size_t start, size_t length)
{
    StyledText *slice = styled_new(line->pool, "");
    add_bytes(slice, line->text->str + start, style_at(line, start), length);
    return slice;
}
