/* The only place where colour codes are written. */
#include "front/text/print.h"

#include "view/palette.h"

/* A peg's colour sets both ink and fill, so it reads on a light terminal and on a dark one. */
static void append_span(GString *out, Span span)
{
    Emphasis emphasis = emphasis_of(span);
    const Ink *ink = code_ink(terminal_ink_of(span));
    if (emphasis != EMPHASIS_NONE)
        g_string_append(out, emphasis == EMPHASIS_BOLD ? "\033[1m" : "\033[7m");
    if ((span.marks & MARKED_ITALIC) != 0)
        g_string_append(out, "\033[3m");
    if (span.peg != HANOI_NO_PEG) {
        const Colour *colour = peg_colour(span.peg);
        g_string_append_printf(out, "\033[38;5;%d;48;5;%dm", colour->terminal_ink,
                               colour->terminal_fill);
    } else if (ink != NULL) {
        g_string_append_printf(out, "\033[38;5;%dm", ink->terminal);
    }

    g_string_append_len(out, span.text, (gssize)span.length);

    if (span.peg != HANOI_NO_PEG || ink != NULL)
        g_string_append(out, "\033[39;49m");
    if (emphasis != EMPHASIS_NONE)
        g_string_append(out, "\033[0m");
}

static const char *bytes_of(const StyledText *line)
{
    if (!line->pool->text_options.colour)
        return styled_plain(line);

    GString *out = g_string_new(NULL);
    for (Span span = {0}; styled_next_span(line, &span);)
        append_span(out, span);
    return pool_keep(line->pool, g_string_free(out, FALSE));
}

const char *printed_form(TextPool *pool, const char *text)
{
    if (!pool->text_options.colour)
        return text;
    return bytes_of(styled_new(pool, text));
}

const char *for_terminal(TextPool *pool, const char *text)
{
    return pool->text_options.colour ? without_signs(pool, text, MARKED_CODE) : text;
}

void print_lines(const Lines *lines, Sink *sink)
{
    for (int i = 0; i < lines_count(lines); i++)
        sink_line(sink, bytes_of(lines_at(lines, i)));
}

void print_line(TextPool *pool, const char *text, Sink *sink)
{
    sink_line(sink, printed_form(pool, text));
}

void print_indented(TextPool *pool, const char *text, int indent, Sink *sink)
{
    Lines *lines = lines_new(pool);
    lines_add_wrapped(lines, text, 0, TEXT_COLUMNS - indent);

    for (int i = 0; i < lines_count(lines); i++) {
        const char *line = bytes_of(lines_at(lines, i));
        int spaces = *line != '\0' ? indent : 0;
        sink_line(sink, pool_printf(pool, "%*s%s", spaces, "", line));
    }
}

void print_paragraph(TextPool *pool, const char *text, Sink *sink)
{
    print_indented(pool, text, 0, sink);
}

void print_table(const GPtrArray *cells, const char *alignment, int indent, Sink *sink)
{
    g_autoptr(TextPool) pool = pool_new((TextOptions){0});
    Lines *lines = lines_new(pool);
    lines_add_table(lines, cells, alignment, indent);
    print_lines(lines, sink);
}
