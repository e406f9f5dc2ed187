/*
 * Moodle XML. A question is a cloze: HTML with fields such as {1:SHORTANSWER:=7~%0%8#remark}.
 * Numbers are short answers, since Moodle's numerical type would take 2^50 for 2^50 - 1.
 */
#include "course/questions/choice.h"
#include "course/questions/spellings.h"
#include "front/paper/worksheet.h"

typedef struct {
    const Sheet *sheet;
    TextPool *pool;
    Sink *sink;
} Writer;

/* Besides HTML's own signs, those of a cloze, and those that would set off Moodle's filters.
 * Each of its emoticons, such as (n) and 8-o, has a parenthesis or a hyphen. */
static const char *html(const Writer *writer, const char *text)
{
    GString *escaped = g_string_new(NULL);
    for (; *text != '\0'; text++) {
        if (*text == '\n')
            g_string_append(escaped, "<br>");
        else if (strchr("&<>\"{}~#\\$@[()-", *text) != NULL)
            g_string_append_printf(escaped, "&#%d;", *text);
        else
            g_string_append_c(escaped, *text);
    }
    return pool_keep(writer->pool, g_string_free(escaped, FALSE));
}

/* The importer decodes a choice or a remark once, and later shows the result as HTML. In a
 * choice, a bare # would start the remark. */
static const char *html_twice(const Writer *writer, const char *text)
{
    GString *escaped = g_string_new(html(writer, text));
    g_string_replace(escaped, "&", "&amp;", 0);
    g_string_replace(escaped, "#", "\\#", 0);
    return pool_keep(writer->pool, g_string_free(escaped, FALSE));
}

static void write_element(const Writer *writer, const char *name, const char *attributes,
                          const char *text, const char *files)
{
    g_autofree char *escaped = g_markup_escape_text(text, -1);
    sink_text(writer->sink, pool_printf(writer->pool, "    <%s%s><text>%s</text>%s</%s>\n", name,
                                        attributes, escaped, files, name));
}

static const char *slip_remark(const Field *field, const char *answer)
{
    for (int i = 0; i < field->wrong_count; i++)
        if (strcmp(field->wrong[i].answer, answer) == 0)
            return field->wrong[i].remark;
    return "";
}

static const char *remark_on(const Writer *writer, const Field *field, const char *answer)
{
    const char *remark = slip_remark(field, answer);
    return *remark != '\0' ? pool_printf(writer->pool, "#%s", html_twice(writer, remark)) : "";
}

static void append_menu(const Writer *writer, const Puzzle *puzzle, const Field *field,
                        GString *text)
{
    g_string_append(text, "{1:MULTICHOICE:");
    for (HanoiPeg peg = 0; peg < puzzle->pegs; peg++) {
        const char *name = puzzle->names[peg];
        bool is_right = strcmp(name, field->accepted[0]) == 0;
        g_string_append_printf(text, "%s%s%s%s", peg > 0 ? "~" : "", is_right ? "=" : "%0%",
                               html_twice(writer, name), remark_on(writer, field, name));
    }
    g_string_append_c(text, '}');
}

/* In a short answer, a bare * would match anything. */
static const char *literally(const Writer *writer, const char *answer)
{
    GString *escaped = g_string_new(answer);
    g_string_replace(escaped, "*", "\\*", 0);
    return pool_keep(writer->pool, g_string_free(escaped, FALSE));
}

static void append_box(const Writer *writer, const Question *question, const Field *field,
                       GString *text)
{
    g_autoptr(GPtrArray) spellings = g_ptr_array_new();
    for (int i = 0; i < field->accepted_count; i++)
        spellings_add(writer->pool, question, field, field->accepted[i], spellings);

    g_string_append(text, "{1:SHORTANSWER:");
    for (guint i = 0; i < spellings->len; i++)
        g_string_append_printf(text, "%s=%s", i > 0 ? "~" : "",
                               literally(writer, spellings->pdata[i]));

    for (int i = 0; i < field->wrong_count; i++) {
        const char *slip = field->wrong[i].answer;
        guint next = spellings->len;
        spellings_add(writer->pool, question, field, slip, spellings);
        for (; next < spellings->len; next++)
            g_string_append_printf(text, "~%%0%%%s%s", literally(writer, spellings->pdata[next]),
                                   remark_on(writer, field, slip));
    }
    g_string_append_c(text, '}');
}

static void append_line(const Writer *writer, const Question *question, const Line *line,
                        GString *text)
{
    g_string_append_printf(text, "<div style=\"margin-left: %dem; white-space: pre-wrap%s\">",
                           2 * line->indent,
                           line->is_code ? "; font-family: monospace; min-height: 1em" : "");
    for (int i = 0; i < line->field_count; i++) {
        g_string_append(text, html(writer, line->texts[i]));
        if (line->is_given)
            g_string_append(text, html(writer, line->fields[i].accepted[0]));
        else if (line->fields[i].kind == FIELD_PEG)
            append_menu(writer, trace_puzzle(question->narrator.trace), &line->fields[i], text);
        else
            append_box(writer, question, &line->fields[i], text);
    }
    g_string_append_printf(text, "%s</div>", html(writer, line->texts[line->field_count]));
}

static void append_paragraph(const Writer *writer, const char *words, GString *text)
{
    if (*words != '\0')
        g_string_append_printf(text, "<p>%s</p>", html(writer, words));
}

static void append_code(const Writer *writer, const Block *block, GString *text)
{
    append_paragraph(writer, code_caption(writer->pool, block), text);
    g_string_append(text, "<pre>");
    g_autoptr(GPtrArray) lines = code_lines(writer->pool, block);
    for (guint i = 0; i < lines->len; i++)
        g_string_append_printf(text, "%s\n", html(writer, lines->pdata[i]));
    g_string_append(text, "</pre>");
}

static void append_exhibit(const Writer *writer, const Block *block, GString *text)
{
    g_autoptr(GPtrArray) lines = block_exhibit(writer->sheet, block);
    for (guint i = 0; i < lines->len; i++)
        g_string_append_printf(text, "%s%s\n%s", i == 0 ? "<pre>" : "",
                               html(writer, lines->pdata[i]), i + 1 == lines->len ? "</pre>" : "");
}

static void append_note(const Writer *writer, const Block *note, GString *text)
{
    if (note->heading != NULL)
        g_string_append_printf(text, "<p><b>%s</b></p>", html(writer, note->heading));
    append_exhibit(writer, note, text);
    append_paragraph(writer, note->text, text);
}

/* The reason, and the note that reveals the answer, if one follows. */
static const char *feedback_on(const Writer *writer, const Block *block)
{
    GString *text = g_string_new(NULL);
    append_paragraph(writer, block->question->reason, text);
    if (block != sheet_block(writer->sheet, sheet_length(writer->sheet) - 1) &&
        block[1].is_key_only)
        append_note(writer, block + 1, text);
    return pool_keep(writer->pool, g_string_free(text, FALSE));
}

/* Moodle numbers the choices itself. */
static void write_choices(const Writer *writer, const Question *question)
{
    const Field *field = choice_field(question);
    sink_line(writer->sink,
              "    <single>true</single>\n    <shuffleanswers>false</shuffleanswers>\n"
              "    <answernumbering>123</answernumbering>");
    for (int i = 0; i < question->choice_count; i++) {
        const char *number = pool_printf(writer->pool, "%d", i + 1);
        const char *choice = strchr(question_line(question, i)->texts[0], ' ') + 1;
        bool is_right = choice_is_right(question, i);
        g_autofree char *remark =
            g_markup_escape_text(html(writer, slip_remark(field, number)), -1);
        write_element(
            writer, "answer",
            pool_printf(writer->pool, " fraction=\"%d\" format=\"html\"", is_right ? 100 : 0),
            html(writer, choice),
            pool_printf(writer->pool, "<feedback format=\"html\"><text>%s</text></feedback>",
                        remark));
    }
}

/* Appends the picture's tag, and returns its file element. NULL on failure. */
static const char *attach_figure(const Writer *writer, const Question *question, GString *text,
                                 HanoiError *error)
{
    if (question->figure.kind != FIGURE_TREE)
        return "";
    g_autoptr(GString) png = question_tree_file(question, false, GRAPH_PNG, error);
    if (png == NULL)
        return NULL;
    g_autofree char *base64 = g_base64_encode((const guchar *)png->str, png->len);
    g_string_append_printf(text,
                           "<p><img src=\"@@PLUGINFILE@@/tree.png\" alt=\"%s\" width=\"660\"></p>",
                           SAY(writer->pool, MSG_SHEET_TREE));
    return pool_printf(writer->pool,
                       "<file name=\"tree.png\" path=\"/\" encoding=\"base64\">%s</file>", base64);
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

/* Each question's versions share a category, from which a quiz can draw one at random. */
static void open_question(const Writer *writer, const char *type, const char *label)
{
    TextPool *pool = writer->pool;
    const char *title = short_title(writer);
    g_autoptr(GString) folder = g_string_new(title);
    g_string_replace(folder, "/", "//", 0);
    sink_line(writer->sink, "  <question type=\"category\">");
    write_element(writer, "category", "",
                  pool_printf(pool, "$course$/top/%s/%s", folder->str, label), "");
    sink_line(writer->sink, pool_printf(pool, "  </question>\n  <question type=\"%s\">", type));
    write_element(
        writer, "name", "",
        pool_printf(pool, "%s, %s (%s)", label, sheet_version_text(writer->sheet, false), title),
        "");
}

static bool write_question(const Writer *writer, const Block *block, HanoiError *error)
{
    const Question *question = block->question;
    g_autoptr(GString) text = g_string_new(NULL);
    if (block->needs_code) /* a quiz may show its questions one at a time and in any order */
        append_code(writer, block, text);
    append_exhibit(writer, block, text);
    g_string_append_printf(text, "<p>%s</p>", html(writer, question->prompt));
    if (question_asks_for_totals(question)) /* Moodle cannot work out just any formula */
        append_paragraph(writer, SAY(writer->pool, MSG_MOODLE_IN_DIGITS), text);
    const char *files = attach_figure(writer, question, text, error);
    if (files == NULL)
        return false;
    for (int i = 0; question->choice_count == 0 && i < question_line_count(question); i++)
        append_line(writer, question, question_line(question, i), text);
    const char *reason = feedback_on(writer, block);

    bool is_open = question->kind == &open_kind;
    const char *type = is_open ? "essay" : "cloze";
    if (question->choice_count > 0)
        type = "multichoice";
    if (block->kind == BLOCK_EXAMPLE) {
        g_string_append(text, reason);
        type = "description";
    }
    open_question(writer, type, block_label(writer->sheet, block));
    write_element(writer, "questiontext", " format=\"html\"", text->str, files);
    if (block->kind == BLOCK_QUESTION)
        write_element(writer, "generalfeedback", " format=\"html\"", reason, "");
    if (question->choice_count > 0)
        write_choices(writer, question);
    if (is_open)
        sink_line(writer->sink, "    <defaultgrade>0</defaultgrade>");
    sink_line(writer->sink, "  </question>");
    return true;
}

/* The lesson's text is the same in every version, so it is one description. */
static void write_notes(const Writer *writer)
{
    g_autoptr(GString) text = g_string_new(NULL);
    append_paragraph(writer, writer->sheet->summary, text);
    const Trace *listed = NULL;
    for (int i = 0; i < sheet_length(writer->sheet); i++) {
        const Block *block = sheet_block(writer->sheet, i);
        if (block->kind != BLOCK_NOTE || block->is_key_only)
            continue;
        if (block->needs_code &&
            (listed == NULL || !g_strv_equal((const char *const *)listed->listing,
                                             (const char *const *)block->trace->listing))) {
            append_code(writer, block, text);
            listed = block->trace;
        }
        append_note(writer, block, text);
    }
    if (text->len == 0)
        return;
    open_question(writer, "description", SAY(writer->pool, MSG_SHEET_READING));
    write_element(writer, "questiontext", " format=\"html\"", text->str, "");
    sink_line(writer->sink, "  </question>");
}

static void begin(SheetOutput *output)
{
    sink_line(output->sink, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<quiz>");
}

static bool add(SheetOutput *output, const Sheet *sheet)
{
    g_autoptr(TextPool) pool = pool_new(sheet->pool->text_options);
    Writer writer = {sheet, pool, output->sink};
    if (sheet->version == 1)
        write_notes(&writer);
    for (int i = 0; i < sheet_length(sheet); i++) {
        const Block *block = sheet_block(sheet, i);
        if (block->question != NULL && !write_question(&writer, block, output->error))
            return false;
        pool_clear(pool);
    }
    return true;
}

static void end(SheetOutput *output)
{
    sink_line(output->sink, "</quiz>");
}

const SheetFormat sheet_as_moodle = {.begin = begin, .add = add, .end = end};
