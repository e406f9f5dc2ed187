/* Worksheets as Moodle XML: a bank of questions, whose text is HTML. */
#include "course/questions/choice.h"
#include "course/questions/platform_blanks.h"
#include "front/paper/moodle_cloze.h"
#include "front/paper/moodle_marks.h"
#include "front/paper/points_text.h"

#define AS_HTML " format=\"html\""

typedef struct {
    const Sheet *sheet;
    TextPool *pool;
    Sink *sink;
    HtmlWriter html;
    int marks_for_a_point;
} Writer;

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
static void open_question(const Writer *writer, const char *type, const char *label,
                          const char *about_category)
{
    TextPool *pool = writer->pool;
    const char *title = short_title(writer);

    g_autoptr(GString) folder = g_string_new(title);
    g_string_replace(folder, "/", "//", 0); /* a single one would start a subcategory */
    const char *category = pool_printf(pool, "$course$/top/%s/%s", folder->str, label);
    sink_line(writer->sink, "  <question type=\"category\">");
    write_element(writer, "category", "", category, "");
    if (*about_category != '\0')
        write_element(writer, "info", AS_HTML, about_category, "");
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

        const char *remark = html_of_text(&writer->html, remark_on_choice(question, number));
        g_autofree char *escaped = g_markup_escape_text(remark, -1);
        const char *feedback =
            pool_printf(pool, "<feedback" AS_HTML "><text>%s</text></feedback>", escaped);

        const char *choice = html_of_text(&writer->html, choice_text(question, number));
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

/* The element that holds the question's picture; NULL on failure. */
static const char *tree_file(const Writer *writer, const Question *question, HanoiError *error)
{
    g_autoptr(GString) png = question_tree_file(question, false, PICTURE_PNG, error);
    if (png == NULL)
        return NULL;

    g_autofree char *base64 = g_base64_encode((const guchar *)png->str, png->len);
    return pool_printf(writer->pool,
                       "<file name=\"tree.png\" path=\"/\" encoding=\"base64\">%s</file>", base64);
}

/* A quiz gives 1 mark to any question that it draws at random, until the teacher types another. */
static const char *about_marks(const Writer *writer, const Block *block, const char *marks)
{
    if (block->kind == BLOCK_EXAMPLE)
        return "";

    TextPool *pool = writer->pool;
    return SAY(pool, MSG_MOODLE_MARKS, TEXT("points", decimal_text(pool, block->points)),
               TEXT("marks", marks));
}

static bool write_question(const Writer *writer, int index, HanoiError *error)
{
    TextPool *pool = writer->pool;
    const Block *block = sheet_block(writer->sheet, index);
    const Question *question = block->question;

    const char *files = "";
    const char *tree_address = NULL;
    if (question->figure.kind == FIGURE_TREE) {
        files = tree_file(writer, question, error);
        tree_address = "@@PLUGINFILE@@/tree.png";
    }
    if (files == NULL)
        return false;

    double marks = block->points * writer->marks_for_a_point;
    const char *grade = decimal_text(pool, marks);
    g_autoptr(GPtrArray) fields = cloze_fields(&writer->html, question, marks);
    const char *html = html_of_question(&writer->html, index, tree_address, fields);

    open_question(writer, type_of(block), block_label(writer->sheet, block),
                  about_marks(writer, block, grade));
    write_element(writer, "questiontext", AS_HTML, html, files);
    if (block->kind == BLOCK_QUESTION) {
        const char *feedback = html_of_feedback(&writer->html, index);
        write_element(writer, "generalfeedback", AS_HTML, feedback, "");
        sink_line(writer->sink, pool_printf(pool, "    <defaultgrade>%s</defaultgrade>", grade));
    }
    if (question->choice_count > 0)
        write_choices(writer, question);
    close_question(writer);
    return true;
}

/* The lesson's text is the same in every version, so it is one description. */
static void write_notes(const Writer *writer)
{
    const char *html = html_of_reading(&writer->html, 0, sheet_length(writer->sheet));
    if (*html == '\0')
        return;

    open_question(writer, "description", SAY(writer->pool, MSG_SHEET_READING), "");
    write_element(writer, "questiontext", AS_HTML, html, "");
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
    Writer writer = {
        .sheet = sheet,
        .pool = pool,
        .sink = output->sink,
        .html = {sheet, pool, moodle_escape},
        .marks_for_a_point = marks_for_a_point(sheet),
    };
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
