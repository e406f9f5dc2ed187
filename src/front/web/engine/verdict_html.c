/* A page cannot run a program, so it never calls one right: only its recursion. */
#include "front/web/engine/verdict_html.h"

#include "base/text.h"
#include "front/web/engine/html_panes.h"
#include "front/web/engine/mend_html.h"
#include "view/coloured_code.h"

bool verdict_can_be_watched(const PastedCheck *check)
{
    if (check->is_program)
        return verdict_fails(pasted_check_row(check)->kind);
    return check->run.puzzle.disks > 0;
}

/* ---- The text ---- */

static int blamed_line(const Row *row)
{
    return row->mistake_line > 0 ? row->mistake_line : (int)row->line;
}

void checked_text_html(const PastedCheck *check, const char *text, Html *html)
{
    enum { MOST_LINES = 400 };
    TextPool *pool = html->pool;
    g_autofree char *trimmed = g_strchomp(g_strdup(text));
    g_auto(GStrv) lines = g_strsplit(trimmed, "\n", -1);
    const ColouredCode *code = check->is_program ? colour_if_code(pool, trimmed) : NULL;

    int count = (int)g_strv_length(lines);
    int blamed = blamed_line(pasted_check_row(check));
    int first = MAX(1, MIN(blamed - MOST_LINES / 2, count - MOST_LINES + 1));
    int last = MIN(count, first + MOST_LINES - 1);

    html_add(html, "<div id=\"checked\" class=\"code scrolls card\" tabindex=\"0\" role=\"group\" "
                   "aria-labelledby=\"paste-label\">");
    for (int line = first; line <= last; line++) {
        const char *mark = line == blamed ? pool_sign(pool, SIGN_HERE) : "";
        const char *shown = code != NULL ? coloured_line(code, line) : lines[line - 1];
        html_code_line(html, line, mark, line == blamed, shown);
    }
    html_add(html, "</div>");

    if (last - first + 1 < count)
        html_element(html, "p", "note",
                     SAY(pool, MSG_WEB_SOME_LINES, NUMBER("first", first), NUMBER("last", last),
                         NUMBER("count", count)));
}

/* ---- The verdict ---- */

/* With no goal required, that passes. But it is seldom what the student meant. */
static bool ends_elsewhere(const PastedCheck *check, const Row *row)
{
    return verdict_passes(row->kind) && check->reading.simulation.strays_at > 0;
}

static Message heading_of(const PastedCheck *check, const Row *row)
{
    if (check->has_slip)
        return MSG_WEB_SLIP;
    if (check->crash.line > 0)
        return MSG_WEB_OUTPUT_HAS_ERROR;
    if (ends_elsewhere(check, row))
        return MSG_WEB_ENDS_ELSEWHERE;
    if (row->kind == VERDICT_OPTIMAL)
        return check->is_program ? MSG_WEB_RECURSION_RIGHT : MSG_WEB_MOVES_RIGHT;
    if (row->kind == VERDICT_SOLVED)
        return check->is_program ? MSG_WEB_RECURSION_WASTES : MSG_WEB_MOVES_WASTE;
    if (!verdict_fails(row->kind))
        return MSG_WEB_NO_VERDICT;

    if (!check->is_program)
        return MSG_WEB_MOVES_WRONG;
    bool has_size = row->assumes_disks && row->kind != VERDICT_NO_MOVES;
    return has_size ? MSG_WEB_WRONG_FROM : MSG_WEB_RECURSION_WRONG;
}

static void add_heading(const PastedCheck *check, const Row *row, Html *html)
{
    TextPool *pool = html->pool;
    const char *text = SAY(pool, heading_of(check, row), NUMBER("disks", row->disks),
                           NUMBER("line", blamed_line(row)));

    if (verdict_fails(row->kind) || check->has_slip || check->crash.line > 0)
        html_add(html, "<h2 class=\"bad\">✗ %s</h2>", text);
    else if (!verdict_passes(row->kind) || ends_elsewhere(check, row))
        html_add(html, "<h2>%s</h2>", text);
    else if (check->is_program)
        html_add(html, "<h2 class=\"good\">✓ %s <small>%s</small></h2>", text,
                 SAY(pool, MSG_WEB_ONLY_RECURSION));
    else
        html_add(html, "<h2 class=\"good\">✓ %s</h2>", text);
}

/* Notes such as that a counter overflows at 32 disks would only cloud a beginner's success. */
static bool has_plain_success(const PastedCheck *check, const Row *row)
{
    return row->kind == VERDICT_OPTIMAL && check->reading.simulation.overflows_at > 0;
}

static void add_details(const PastedCheck *check, const TextPool *check_pool, Html *html)
{
    /* The reader's own row has neither the mend, which is shown above, nor a terminal's advice. */
    const Row *row = check->is_program ? &check->reading.row : pasted_check_row(check);
    TextPool *pool = html->pool;
    if (*row->details == '\0' && *row->reading == '\0')
        return;

    html_add(html, "<details id=\"details\"><summary>%s</summary>", SAY(pool, MSG_WEB_DETAILS));
    if (has_plain_success(check, row))
        html_element(html, "p", "note", pool_copy(pool, check_pool, row->message));
    html_element(html, "pre", NULL, pool_copy(pool, check_pool, row->details));
    html_element(html, "p", "note", pool_copy(pool, check_pool, row->reading));
    html_add(html, "</details>");
}

static const char *say_message(const PastedCheck *check, const Row *row, const TextPool *check_pool,
                               TextPool *pool)
{
    if (check->has_slip)
        return pool_then(pool, check->reading.why_not, SAY(pool, MSG_WEB_MEND_AND_CHECK));
    if (check->is_program && row->kind == VERDICT_UNREADABLE)
        return pool_then(pool, check->reading.why_not, SAY(pool, MSG_WEB_PASTE_OUTPUT));

    if (has_plain_success(check, row)) {
        Message success = row->assumes_disks ? MSG_PROGRAM_OPTIMAL : MSG_CHECK_OPTIMAL;
        return SAY(pool, success, NUMBER("disks", row->disks), COUNT("moves", row->moves));
    }
    return pool_copy(pool, check_pool, row->message);
}

static void add_message(const PastedCheck *check, const Row *row, const TextPool *check_pool,
                        Html *html)
{
    TextPool *pool = html->pool;
    const char *message = say_message(check, row, check_pool, pool);
    html_element(html, "p", NULL,
                 pool_then(pool, message, pool_copy(pool, check_pool, row->notes)));
}

static void add_advice(const PastedCheck *check, const Row *row, Html *html)
{
    TextPool *pool = html->pool;
    if (check->crash.line > 0)
        html_element(html, "p", "strong", SAY(pool, MSG_WEB_PASTE_PROGRAM));
    else if (row->puzzle != NULL)
        html_element(html, "p", "strong",
                     SAY(pool, MSG_WEB_TAKEN_TO_BE, TEXT("puzzle", row->puzzle)));

    /* The heading of a slip has its line already. */
    Message look = check->is_program ? MSG_LOOK_AT_LINE : MSG_WEB_LOOK_AT_OUTPUT;
    if (blamed_line(row) > 0 && !check->has_slip)
        html_element(html, "p", "strong", SAY(pool, look, NUMBER("line", blamed_line(row))));
}

void verdict_html(const PastedCheck *check, const TextPool *check_pool, Html *html)
{
    TextPool *pool = html->pool;
    const Row *row = pasted_check_row(check);
    add_heading(check, row, html);
    if (check->rows->len > 1)
        html_element(html, "p", "note",
                     SAY(pool, verdict_passes(row->kind) ? MSG_WEB_ALL_RUNS : MSG_WEB_ONE_RUN,
                         NUMBER("count", (int)check->rows->len), COUNT("line", row->first_line)));

    add_message(check, row, check_pool, html);
    add_advice(check, row, html);
    if (row->mend != NULL)
        mend_html(row->mend, html);
    if (check->is_program && row->kind != VERDICT_UNREADABLE)
        html_element(html, "p", "note", SAY(pool, MSG_WEB_READ_NOT_RUN));

    html_add(html, "<div class=\"buttons\">");
    if (verdict_can_be_watched(check))
        html_button(html, (Button){SAY(pool, MSG_WEB_WATCH), "watch", .class = "chief"});
    if (row->mend != NULL)
        html_button(html, (Button){SAY(pool, MSG_WEB_APPLY_MEND), "mend", .class = NULL});
    html_add(html, "</div>");

    add_details(check, check_pool, html);
}

void reminder_html(const PastedCheck *check, const TextPool *check_pool, const char *text,
                   Html *html)
{
    const Row *row = pasted_check_row(check);
    html_add(html, "<div id=\"reminder\" class=\"card\">");
    html_element(html, "p", "note", SAY(html->pool, MSG_WEB_LAST_CHECK));
    add_message(check, row, check_pool, html);

    /* The box has no line numbers, so the line is quoted. */
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    int line = blamed_line(row);
    if (line > 0 && line <= (int)g_strv_length(lines)) {
        html_add(html, "<div class=\"code\">");
        html_code_line(html, line, "", false, g_strstrip(lines[line - 1]));
        html_add(html, "</div>");
    }
    html_add(html, "</div>");
}
