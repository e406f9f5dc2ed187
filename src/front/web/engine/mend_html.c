/* Lines have the numbers of the text beside them, which is not yet mended. A new line has none. */
#include "front/web/engine/mend_html.h"

#include <stdlib.h>

static bool is_change(const char *line)
{
    return line != NULL && (*line == '-' || *line == '+');
}

static bool is_code(const char *line)
{
    return is_change(line) || *line == ' ';
}

/* The indent that all the lines share, which would only take up room. */
static size_t shared_indent(char **lines)
{
    size_t least = SIZE_MAX;
    for (char **line = lines; *line != NULL; line++) {
        if (!is_code(*line))
            continue;

        const char *code = *line + 1;
        size_t indent = strspn(code, " \t");
        if (code[indent] != '\0')
            least = MIN(least, indent);
    }
    return least;
}

static void add_line(const char *line, int number, size_t indent, Html *html)
{
    const char *code = line + 1;
    code += MIN(indent, strlen(code));

    if (*line == '+')
        html_add(html, "<ins class=\"is-right\"><span>+ </span>%s</ins>", code);
    else if (*line == '-')
        html_add(html, "<del class=\"is-wrong\"><span>%d - </span>%s</del>", number, code);
    else
        html_add(html, "<div><span>%d   </span>%s</div>", number, code);
}

void mend_html(const char *diff, Html *html)
{
    static const char HUNK_START[] = "\n@@ -";
    const char *hunk = strstr(diff, HUNK_START) + strlen(HUNK_START);
    int number = (int)strtol(hunk, NULL, 10);

    /* The first is the rest of the hunk's heading. */
    g_auto(GStrv) lines = g_strsplit(hunk, "\n", -1);
    size_t indent = shared_indent(lines);

    html_element(html, "p", NULL, SAY(html->pool, MSG_WEB_MEND));
    html_add(html, "<div id=\"mend\">");
    for (int i = 1; lines[i] != NULL; i++) {
        if (!is_code(lines[i]))
            continue;

        if (is_change(lines[i - 1]) || is_change(lines[i]) || is_change(lines[i + 1]))
            add_line(lines[i], number, indent, html);
        if (*lines[i] != '+')
            number++;
    }
    html_add(html, "</div>");
}
