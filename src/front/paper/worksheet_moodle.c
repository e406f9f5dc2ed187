/* Worksheets as Moodle XML: a bank of questions, whose text is HTML. */
#include "course/questions/choice.h"
#include "course/questions/spellings.h"
#include "front/paper/moodle_cloze.h"
#include "front/paper/worksheet.h"
#include "front/text/marked.h"

#define AS_HTML " format=\"html\""

typedef struct {
    const Sheet *sheet;
    TextPool *pool;
    Sink *sink;
} Writer;

/* ---- The HTML of a question ---- */

/* The sheet's pool knows the marks of its words. */
static const char *html_of(const Writer *writer, const char *text)
{
    return marked_as_html(writer->sheet->pool, text, moodle_escape);
}

static void append_paragraph(const Writer *writer, const char *text, GString *html)
{
    if (*text != '\0')
        g_string_append_printf(html, "<p>%s</p>", html_of(writer, text));
}

static void append_preformatted(const Writer *writer, const GPtrArray *lines, GString *html)
{
    g_string_append(html, "<pre>");
    for (guint i = 0; i < lines->len; i++)
        g_string_append_printf(html, "%s\n", moodle_escape(writer->pool, lines->pdata[i]));
    g_string_append(html, "</pre>");
}

static void append_code(const Writer *writer, const Block *block, GString *html)
{
    append_paragraph(writer, code_caption(writer->pool, block), html);

    g_autoptr(GPtrArray) lines = code_lines(writer->pool, block);
    append_preformatted(writer, lines, html);
}

static void append_exhibit(const Writer *writer, const Block *block, GString *html)
{
    g_autoptr(GPtrArray) lines = block_exhibit(writer->sheet, block);
    if (lines->len > 0)
        append_preformatted(writer, lines, html);
}

static void append_note(const Writer *writer, const Block *note, GString *html)
{
    if (note->title != NULL)
        g_string_append_printf(html, "<h4>%s</h4>", html_of(writer, note->title));
    if (note->heading != NULL)
        g_string_append_printf(html, "<p><b>%s</b></p>",
                               moodle_escape(writer->pool, note->heading));
    append_exhibit(writer, note, html);
    append_paragraph(writer, note->text, html);
}

/* Appends the picture's tag, and returns the XML element that holds its file. NULL on failure. */
static const char *append_tree(const Writer *writer, const Question *question, GString *html,
                               HanoiError *error)
{
    g_autoptr(GString) png = question_tree_file(question, false, PICTURE_PNG, error);
    if (png == NULL)
        return NULL;

    g_string_append_printf(html,
                           "<p><img src=\"@@PLUGINFILE@@/tree.png\" alt=\"%s\" width=\"660\"></p>",
                           SAY(writer->pool, MSG_SHEET_TREE));

    g_autofree char *base64 = g_base64_encode((const guchar *)png->str, png->len);
    return pool_printf(writer->pool,
                       "<file name=\"tree.png\" path=\"/\" encoding=\"base64\">%s</file>", base64);
}

/* The reason, and the note that reveals the answer, if one follows the block at this index. */
static const char *feedback_html(const Writer *writer, int index)
{
    const Sheet *sheet = writer->sheet;
    GString *html = g_string_new(NULL);
    append_paragraph(writer, sheet_block(sheet, index)->question->reason, html);

    if (index + 1 < sheet_length(sheet)) {
        const Block *next = sheet_block(sheet, index + 1);
        if (next->is_key_only)
            append_note(writer, next, html);
    }
    return pool_keep(writer->pool, g_string_free(html, FALSE));
}

/* ---- XML ---- */

/* An element that holds a text, and after it any more XML. */
static void write_element(const Writer *writer, const char *name, const char *attributes,
                          const char *text, const char *more)
{
    g_autofree char *escaped = g_markup_escape_text(text, -1);
    sink_line(writer->sink, pool_printf(writer->pool, "    <%s%s><text>%s</text>%s</%s>", name,
                                        attributes, escaped, more, name));
}

/* The title as part of a name. Moodle stops importing at a category whose name passes 255
 * characters, so a long one is cut. A checksum then keeps two that begin alike apart. */
static const char *short_title(const Writer *writer)
{
    enum { MOST_CHARACTERS = 180 };
    g_autofree char *title = g_strdelimit(g_strdup(writer->sheet->title), "\n", ' ');

    GString *name = g_string_new(NULL);
    const char *at = title;
    while (*at != '\0' && g_utf8_strlen(name->str, -1) < MOST_CHARACTERS) {
        /* Once more than XML needs: the importer reads names as PARAM_TEXT, which strips tags. */
        const char *next = g_utf8_next_char(at);
        g_autofree char *escaped = g_markup_escape_text(at, next - at);
        g_string_append(name, escaped);
        at = next;
    }

    if (*at != '\0')
        g_string_append_printf(name, "… %08x", g_str_hash(title));
    return pool_keep(writer->pool, g_string_free(name, FALSE));
}

static void close_question(const Writer *writer)
{
    sink_line(writer->sink, "  </question>");
}

/* Each question's versions share a category, from which a quiz can draw one at random. */
static void open_question(const Writer *writer, const char *type, const char *label)
{
    TextPool *pool = writer->pool;
    const char *title = short_title(writer);

    g_autoptr(GString) folder = g_string_new(title);
    g_string_replace(folder, "/", "//", 0); /* a single one would start a subcategory */
    const char *category = pool_printf(pool, "$course$/top/%s/%s", folder->str, label);
    sink_line(writer->sink, "  <question type=\"category\">");
    write_element(writer, "category", "", category, "");
    close_question(writer);

    const char *version = sheet_version_text(writer->sheet, false);
    sink_line(writer->sink, pool_printf(pool, "  <question type=\"%s\">", type));
    write_element(writer, "name", "", pool_printf(pool, "%s, %s (%s)", label, version, title), "");
}

static void write_choices(const Writer *writer, const Question *question)
{
    TextPool *pool = writer->pool;
    sink_line(writer->sink, "    <single>true</single>");
    sink_line(writer->sink, "    <shuffleanswers>false</shuffleanswers>");
    sink_line(writer->sink, "    <answernumbering>123</answernumbering>");

    for (int i = 0; i < question->choice_count; i++) {
        int number = i + 1;
        int percent = choice_is_right(question, i) ? 100 : 0;
        const char *attributes = pool_printf(pool, " fraction=\"%d\"" AS_HTML, percent);

        const char *remark =
            remark_on_answer(choice_field(question), pool_printf(pool, "%d", number));
        g_autofree char *escaped = g_markup_escape_text(html_of(writer, remark), -1);
        const char *feedback =
            pool_printf(pool, "<feedback" AS_HTML "><text>%s</text></feedback>", escaped);

        const char *choice = html_of(writer, choice_text(question, number));
        write_element(writer, "answer", attributes, choice, feedback);
    }
}

/* Moodle's name for the type of question. */
static const char *type_of(const Block *block)
{
    if (block->kind == BLOCK_EXAMPLE)
        return "description";
    if (block->question->choice_count > 0)
        return "multichoice";
    if (block->question->kind == &open_kind)
        return "essay";
    return "cloze";
}

static bool write_question(const Writer *writer, int index, HanoiError *error)
{
    const Block *block = sheet_block(writer->sheet, index);
    const Question *question = block->question;

    g_autoptr(GString) html = g_string_new(NULL);
    if (block->needs_code) /* a quiz may show its questions one at a time and in any order */
        append_code(writer, block, html);
    append_exhibit(writer, block, html);
    g_string_append_printf(html, "<p>%s</p>", html_of(writer, question->prompt));
    if (question_asks_for_totals(question)) /* Moodle cannot work out just any formula */
        append_paragraph(writer, SAY(writer->pool, MSG_MOODLE_IN_DIGITS), html);

    const char *files = "";
    if (question->figure.kind == FIGURE_TREE)
        files = append_tree(writer, question, html, error);
    if (files == NULL)
        return false;

    if (question->choice_count == 0)
        for (int i = 0; i < question_line_count(question); i++)
            cloze_append_line(html, writer->pool, question, question_line(question, i));

    const char *feedback = feedback_html(writer, index);
    if (block->kind == BLOCK_EXAMPLE)
        g_string_append(html, feedback);

    open_question(writer, type_of(block), block_label(writer->sheet, block));
    write_element(writer, "questiontext", AS_HTML, html->str, files);
    if (block->kind == BLOCK_QUESTION)
        write_element(writer, "generalfeedback", AS_HTML, feedback, "");
    if (question->choice_count > 0)
        write_choices(writer, question);
    if (question->kind == &open_kind)
        sink_line(writer->sink, "    <defaultgrade>0</defaultgrade>");
    close_question(writer);
    return true;
}

static bool have_same_code(const Trace *first, const Trace *second)
{
    return g_strv_equal((const char *const *)first->listing, (const char *const *)second->listing);
}

/* The lesson's text is the same in every version, so it is one description. */
static void write_notes(const Writer *writer)
{
    g_autoptr(GString) html = g_string_new(NULL);
    append_paragraph(writer, writer->sheet->summary, html);

    const Trace *last_listed = NULL;
    for (int i = 0; i < sheet_length(writer->sheet); i++) {
        const Block *block = sheet_block(writer->sheet, i);
        if (block->kind != BLOCK_NOTE || block->is_key_only)
            continue;

        if (block->needs_code) {
            if (last_listed == NULL || !have_same_code(last_listed, block->trace))
                append_code(writer, block, html);
            last_listed = block->trace;
        }
        append_note(writer, block, html);
    }
    if (html->len == 0)
        return;

    open_question(writer, "description", SAY(writer->pool, MSG_SHEET_READING));
    write_element(writer, "questiontext", AS_HTML, html->str, "");
    close_question(writer);
}

/* ---- The whole file ---- */

static void begin_quiz(SheetOutput *output)
{
    sink_line(output->sink, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>");
    sink_line(output->sink, "<quiz>");
}

static bool add_sheet(SheetOutput *output, const Sheet *sheet)
{
    g_autoptr(TextPool) pool = pool_new(sheet->pool->text_options);
    Writer writer = {sheet, pool, output->sink};
    if (sheet->version == 1)
        write_notes(&writer);

    for (int i = 0; i < sheet_length(sheet); i++) {
        if (sheet_block(sheet, i)->question == NULL)
            continue;

        if (!write_question(&writer, i, output->error))
            return false;
        pool_clear(pool);
    }
    return true;
}

static void end_quiz(SheetOutput *output)
{
    sink_line(output->sink, "</quiz>");
}

const SheetFormat sheet_as_moodle = {.begin = begin_quiz, .add = add_sheet, .end = end_quiz};
