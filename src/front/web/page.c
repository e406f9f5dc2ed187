/* Puts the data, the style and the scripts into one file. */
#include "front/web/page.h"

#include <gio/gio.h>

#include "control/stepper/commands.h"
#include "files/embedded.h"
#include "front/web/data.h"
#include "hanoi/explain/phrases.h"
#include "messages/error.h"
#include "view/palette.h"

/* Beyond this the data is packed, which needs a browser of 2023 or later. */
enum { MOST_PLAIN_BYTES = 120000 };

static const struct {
    const char *key;
    Message message;
} words[] = {
    {"code", MSG_PANE_CODE},
    {"stack", MSG_PANE_STACK},
    {"pegs", MSG_PANE_PEGS},
    {"calls", MSG_PANE_CALLS},
    {"tasks", MSG_PANE_TASKS},
    {"taskTree", MSG_PANE_TASK_TREE},
    {"call", MSG_COLUMN_CALL},
    {"task", MSG_COLUMN_TASK},
    {"line", MSG_COLUMN_LINE},
    {"swap", MSG_WEB_SWAP},
    {"waiting", MSG_ROW_WAITING},
    {"noCall", MSG_STACK_EMPTY},
    {"heading", MSG_MOMENT_HEADING},
    {"empty", MSG_EMPTY_PILE},
    {"atEnd", MSG_AT_THE_END},
    {"atStart", MSG_AT_THE_START},
    {"start", MSG_WEB_START},
    {"end", MSG_WEB_END},
    {"step", MSG_HINT_STEP},
    {"back", MSG_HINT_BACK},
    {"play", MSG_HINT_PLAY},
    {"pause", MSG_WEB_PAUSE},
    {"predict", MSG_HINT_PREDICT},
    {"move", MSG_WEB_NEXT_MOVE},
    {"next", MSG_HINT_NEXT},
    {"finish", MSG_HINT_FINISH},
    {"continue", MSG_WEB_CONTINUE},
    {"goto", MSG_HINT_GOTO},
    {"break", MSG_HINT_BREAK},
    {"delete", MSG_WEB_DELETE},
    {"speed", MSG_WEB_SPEED},
    {"position", MSG_WEB_POSITION},
    {"controls", MSG_WEB_CONTROLS},
    {"more", MSG_WEB_MORE},
    {"space", MSG_KEY_SPACE},
    {"theme", MSG_WEB_THEME},
    {"howToGo", MSG_PROMPT_GOTO},
    {"howToBreak", MSG_PROMPT_BREAK},
    {"breakHit", MSG_BREAK_HIT},
    {"breakNotHit", MSG_BREAK_NOT_HIT},
    {"breakSet", MSG_WEB_BREAK_SET},
    {"breakNone", MSG_BREAK_NONE},
    {"noPrediction", MSG_PREDICT_NO_CALL},
    {"predicted", MSG_PREDICT_RIGHT},
    {"mispredicted", MSG_PREDICT_WRONG},
    {"tally", MSG_SCORE},
    {"check", MSG_WEB_CHECK},
    {"skip", MSG_WEB_SKIP},
    {"reveal", MSG_WEB_REVEAL},
    {"blank", MSG_WEB_BLANK},
    {"right", MSG_LEARN_RIGHT},
    {"wrong", MSG_LEARN_WRONG},
    {"wrongChoice", MSG_LEARN_WRONG_CHOICE},
    {"markRight", MSG_LEARN_MARK_RIGHT},
    {"markWrong", MSG_LEARN_MARK_WRONG},
    {"stepOf", MSG_LEARN_STEP_OF},
    {"score", MSG_WEB_SCORE},
    {"lessonOver", MSG_LEARN_NO_SCORE},
    {"onward", MSG_WEB_ONWARD},
    {"previous", MSG_WEB_PREVIOUS},
    {"explore", MSG_WEB_EXPLORE},
    {"resume", MSG_WEB_RESUME},
    {"lesson", MSG_WEB_LESSON},
    {"exhibit", MSG_WEB_EXHIBIT},
    {"finished", MSG_WEB_FINISHED},
    {"live", MSG_WEB_LIVE},
    {"future", MSG_WEB_FUTURE},
    {"treeAbove", MSG_WEB_TREE_ABOVE},
    {"pileHint", MSG_LEARN_HINT_PILE},
};

static void add_vocabulary(GString *json, TextPool *pool)
{
    json_open(json, "words", '{');
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++)
        json_put_text(json, words[i].key, SAY(pool, words[i].message));
    json_close(json, '}');
    json_open(json, "keys", '[');
    for (const StepperCommand *command = stepper_commands; command->name != NULL; command++) {
        json_open(json, NULL, '{');
        json_put_text(json, "command", command->name);
        json_put_text(json, "key", command->key);
        json_put_text(json, "help", SAY(pool, command->help));
        json_close(json, '}');
    }
    json_close(json, ']');
}

static GString *data_of(const PageOptions *page, TextPool *pool)
{
    GString *json = g_string_new("{");
    add_vocabulary(json, pool);
    json_put_count(json, "step", page->step);
    bool has_steps = page->lesson != NULL && lesson_length(page->lesson) > 0;
    json_key(json, has_steps ? "lesson" : "run");
    if (has_steps)
        data_add_lesson(json, page->language, page->lesson);
    else
        data_add_run(json, page->language, page->trace);
    return g_string_append_c(json, '}');
}

/* Deflated, in base 64. The caller g_frees it. */
static char *packed(const GString *json)
{
    enum { BEST = 9 };
    g_autoptr(GOutputStream) memory = g_memory_output_stream_new_resizable();
    g_autoptr(GZlibCompressor) deflater =
        g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_ZLIB, BEST);
    g_autoptr(GOutputStream) stream = g_converter_output_stream_new(memory, G_CONVERTER(deflater));
    g_output_stream_write_all(stream, json->str, json->len, NULL, NULL, NULL);
    g_output_stream_close(stream, NULL, NULL);
    GMemoryOutputStream *bytes = G_MEMORY_OUTPUT_STREAM(memory);
    return g_base64_encode(g_memory_output_stream_get_data(bytes),
                           g_memory_output_stream_get_data_size(bytes));
}

static void write_data(GString *json, Sink *sink)
{
    if (json->len > MOST_PLAIN_BYTES) {
        g_autofree char *text = packed(json);
        sink_text(sink, text);
        return;
    }
    g_string_replace(json, "<", "\\u003c", 0); /* so that no text can end the script */
    sink_text(sink, json->str);
}

static void write_style(TextPool *pool, Sink *sink)
{
    sink_text(sink, embedded_text("src/front/web/page.css"));
    for (HanoiPeg peg = 0; peg < HANOI_MAX_PEGS; peg++)
        sink_line(sink, pool_printf(pool, ".peg-%d { --fill: %s; --on-fill: %s; }", peg,
                                    peg_colour(peg)->fill, peg_colour(peg)->ink));
}

static void write_scripts(Sink *sink)
{
    for (const Embedded *file = embedded_files; file->path != NULL; file++)
        if (g_pattern_match_simple("src/front/web/*.js", file->path))
            sink_text(sink, file->text);
}

static const char *title_of(const PageOptions *page, TextPool *pool)
{
    const char *title = page->lesson != NULL ? words_in(page->lesson->title, page->language) : NULL;
    if (title == NULL)
        title = phrase_call(&(Narrator){.pool = pool, .trace = page->trace},
                            page->trace->root->frame, CALL_PLAIN);
    return pool_keep(pool, g_markup_escape_text(title, -1));
}

static void write_part(const PageOptions *page, TextPool *pool, GString *json, const char *name,
                       Sink *sink)
{
    if (strcmp(name, "language") == 0)
        sink_text(sink, page->language == HANOI_CHINESE ? "zh-Hans" : "en");
    else if (strcmp(name, "title") == 0)
        sink_text(sink, title_of(page, pool));
    else if (strcmp(name, "needs") == 0)
        sink_text(sink, SAY(pool, MSG_WEB_NEEDS_SCRIPT));
    else if (strcmp(name, "style") == 0)
        write_style(pool, sink);
    else if (strcmp(name, "data") == 0)
        write_data(json, sink);
    else
        write_scripts(sink);
}

/* In page.html, a name between two @ signs stands for a part. */
bool page_export(const PageOptions *page, Sink *sink, HanoiError *error)
{
    g_autoptr(TextPool) pool = pool_new((TextOptions){.language = page->language});
    g_autoptr(GString) json = data_of(page, pool);
    if (data_is_too_large(json))
        return FAIL(error, MSG_WEB_TOO_LARGE, NUMBER("limit", MAX_PAGE_DATA_BYTES >> 20));

    g_auto(GStrv) pieces = g_strsplit(embedded_text("src/front/web/page.html"), "@", -1);
    for (int i = 0; pieces[i] != NULL; i++) {
        if (i % 2 == 0)
            sink_text(sink, pieces[i]);
        else
            write_part(page, pool, json, pieces[i], sink);
    }
    return true;
}
