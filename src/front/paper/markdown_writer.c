/* Escapes text, and writes paragraphs, fences and tables. */
#include "front/paper/markdown_writer.h"

#include "base/text.h"
#include "front/text/marked.h"

/* ---- Text ---- */

static bool is_markup(const char *at)
{
    if (strchr("\\`*_{}[]<>#|&~$@^", *at) != NULL)
        return true;

    bool would_make_link = g_str_has_prefix(at, "://");
    bool would_make_dash = g_str_has_prefix(at, "--");
    bool would_make_ellipsis = g_str_has_prefix(at, "..");
    return would_make_link || would_make_dash || would_make_ellipsis;
}

static const char *escape(TextPool *pool, const char *text)
{
    GString *escaped = g_string_new(NULL);
    for (; *text != '\0'; text++) {
        if (is_markup(text))
            g_string_append_c(escaped, '\\');
        g_string_append_c(escaped, *text);
    }
    return pool_keep(pool, g_string_free(escaped, FALSE));
}

const char *markdown_words(TextPool *pool, const char *text)
{
    char *words = g_strdup(marked_as_markdown(pool, text, escape));
    return pool_keep(pool, g_strdelimit(words, "\n", ' '));
}

const char *markdown_bold(TextPool *pool, const char *text)
{
    return pool_printf(pool, "**%s**", markdown_words(pool, text));
}

/* Pandoc numbers a list with digits, with letters, or with Roman numerals. */
static size_t length_of_list_number(const char *text)
{
    if (g_ascii_isdigit(*text))
        return strspn(text, "0123456789");

    size_t roman = strspn(text, "ivxlcdmIVXLCDM");
    if (roman > 0)
        return roman;
    return g_ascii_isalpha(*text) ? 1 : 0;
}

const char *markdown_line_start(TextPool *pool, const char *markdown)
{
    markdown += strspn(markdown, " \t");
    if (*markdown != '\0' && strchr("-+=:%(", *markdown) != NULL)
        return pool_printf(pool, "\\%s", markdown);

    int length = (int)length_of_list_number(markdown);
    bool is_numbered = length > 0 && (markdown[length] == '.' || markdown[length] == ')');
    if (is_numbered)
        return pool_printf(pool, "%.*s\\%s", length, markdown, markdown + length);
    return markdown;
}

/* ---- Blocks ---- */

void markdown_write_paragraph(const MarkdownWriter *writer, const char *markdown)
{
    if (*markdown == '\0')
        return;

    sink_text(writer->sink, markdown);
    sink_text(writer->sink, "\n\n");
}

void markdown_write_heading(const MarkdownWriter *writer, int level, const char *text)
{
    const char *words = markdown_words(writer->pool, text);
    markdown_write_paragraph(writer, pool_printf(writer->pool, "%.*s %s", level, "######", words));
}

void markdown_write_text(const MarkdownWriter *writer, const char *text)
{
    TextPool *pool = writer->pool;
    g_autoptr(GString) paragraph = g_string_new(NULL);
    g_auto(GStrv) lines = g_strsplit(marked_as_markdown(pool, text, escape), "\n", -1);
    for (char **line = lines; *line != NULL; line++) {
        g_string_append(paragraph, markdown_line_start(pool, g_strstrip(*line)));
        g_string_append(paragraph, "  \n"); /* two spaces keep the line break */
    }
    markdown_write_paragraph(writer, g_strchomp(paragraph->str));
}

const char *markdown_language_of(const Run *run)
{
    static const char *const names[] = {[DIALECT_C] = "c",
                                        [DIALECT_CPP] = "cpp",
                                        [DIALECT_JAVA] = "java",
                                        [DIALECT_PYTHON] = "python",
                                        [DIALECT_JAVASCRIPT] = "javascript"};
    return names[run->code_language];
}

/* LaTeX would let a long line of code run off the page. */
static void write_broken_line(Sink *sink, const char *line)
{
    enum { COLUMNS_ON_PAPER = 92 };
    do {
        const char *start = line;
        size_t length = text_take_line(&line, COLUMNS_ON_PAPER);
        sink_write(sink, start, length);
        sink_text(sink, "\n");
    } while (*line != '\0');
}

void markdown_write_code(const MarkdownWriter *writer, const char *language, const GPtrArray *lines)
{
    const char *fence = "```";
    for (guint i = 0; i < lines->len; i++) {
        while (strstr(lines->pdata[i], fence) != NULL)
            fence = pool_printf(writer->pool, "%s`", fence);

        /* Pandoc hands code of no language to LaTeX as it is, where this would end it. */
        if (*language == '\0' && strstr(lines->pdata[i], "\\end") != NULL)
            language = "default";
    }

    sink_text(writer->sink, fence);
    sink_line(writer->sink, language);
    for (guint i = 0; i < lines->len; i++) {
        if (is_for_conversion(writer))
            write_broken_line(writer->sink, lines->pdata[i]);
        else
            sink_line(writer->sink, lines->pdata[i]);
    }
    markdown_write_paragraph(writer, fence);
}

static void write_rule_under_headings(Sink *sink, const char *alignment)
{
    for (const char *side = alignment; *side != '\0'; side++) {
        sink_text(sink, *side == 'r' ? "|-" : "|:");
        sink_text(sink, *side == 'l' ? "--" : "-:");
    }
    sink_line(sink, "|");
}

void markdown_write_table(const MarkdownWriter *writer, const GPtrArray *cells,
                          const char *alignment)
{
    size_t columns = strlen(alignment);
    for (size_t first = 0; first < cells->len; first += columns) {
        for (size_t i = first; i < first + columns; i++)
            sink_text(writer->sink, CONCAT(writer->pool, "| ", cells->pdata[i], " "));
        sink_line(writer->sink, "|");

        if (first == 0)
            write_rule_under_headings(writer->sink, alignment);
    }
    sink_text(writer->sink, "\n");
}

void markdown_begin_part(const MarkdownWriter *writer, const char *name)
{
    if (is_for_conversion(writer))
        markdown_write_paragraph(writer, CONCAT(writer->pool, "::: ", name));
}

void markdown_end_part(const MarkdownWriter *writer)
{
    if (is_for_conversion(writer))
        markdown_write_paragraph(writer, ":::");
}
