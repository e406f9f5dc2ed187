/* The results.json that a Gradescope autograder leaves. */
#include "base/json_writer.h"
#include "front/text/verdicts.h"

/* The text report, for the caller to g_free. */
static char *report_of(TextPool *pool, const GArray *rows)
{
    GString *text = g_string_new(NULL);
    g_autofree Sink *sink = sink_new_gathering(text);
    verdicts_write_text(pool, rows, sink);
    sink_flush(sink);
    return g_string_free(text, FALSE);
}

/* Gradescope requires a score. So work that got no verdict has 0, and says in the test's name and
 * above all else that this is no mark. */
void verdicts_write_gradescope(TextPool *pool, const GArray *rows, Sink *sink)
{
    const Row *row = &g_array_index(rows, Row, 0);
    bool passes = verdict_passes(row->kind);
    bool is_marked = passes || verdict_fails(row->kind);
    int score = passes ? 1 : 0;
    g_autofree char *report = report_of(pool, rows);

    g_autoptr(GString) json = g_string_new(NULL);
    json_open(json, NULL, '{');
    json_put_number(json, "score", score);
    if (!is_marked)
        json_put_text(json, "output", SAY(pool, MSG_GRADESCOPE_NO_MARK));
    json_put_text(json, "output_format", "text");

    json_open(json, "tests", '[');
    json_open(json, NULL, '{');
    json_put_text(json, "name",
                  SAY(pool, is_marked ? MSG_GRADESCOPE_TEST : MSG_GRADESCOPE_NOT_MARKED));
    json_put_number(json, "score", score);
    json_put_number(json, "max_score", 1);
    json_put_text(json, "status", passes ? "passed" : "failed");
    json_put_text(json, "output", report);
    json_put_text(json, "output_format", "text"); /* a student's words are never taken for HTML */
    json_close(json, '}');
    json_close(json, ']');

    json_open(json, "extra_data", '{');
    json_put_text(json, "verdict", verdict_keyword(row->kind));
    json_put_flag(json, "needs_review", !is_marked || row->is_flagged);
    json_close(json, '}');
    json_close(json, '}');
    sink_line(sink, json->str);
}
