/*
 * Writes a question in QTI: what is shown, the rules that score a response, and the feedback.
 * Canvas takes either menus or typed blanks in one question, never both. It counts every answer
 * that is listed for a typed blank as right, so only menus and choices can list wrong ones.
 */
#include "front/paper/qti_item.h"

#include <string.h>

#include "course/questions/choice.h"
#include "course/questions/platform_blanks.h"
#include "front/paper/points_text.h"

/* Canvas knows these by their names. */
#define ONLY_RESPONSE "response1"
#define REASON_FEEDBACK "general_fb"
#define MISTAKES_FEEDBACK "general_incorrect_fb"

#define FULL_SCORE "<setvar varname=\"SCORE\" action=\"Set\">100</setvar>"

/* The parts of an item, which grow side by side. */
typedef struct {
    const HtmlWriter *writer;
    const Question *question;
    GString *responses;
    GString *remark_rules; /* which show feedback */
    GString *score_rules;
    GString *feedback;
    int label_count;
} ItemParts;

const char *qti_escape(TextPool *pool, const char *text)
{
    /* These begin [blank], {{answer}}, \(formula\) and $$formula$$. Canvas decodes &#91; before it
     * looks for them, but it keeps a tag, which parts the sign from what follows. */
    static const char openers[] = "[{\\$";

    GString *escaped = g_string_new(NULL);
    for (; *text != '\0'; text++) {
        if (*text == '\n')
            g_string_append(escaped, "<br>");
        else if (strchr("&<>", *text) != NULL)
            g_string_append_printf(escaped, "&#%d;", *text);
        else if (strchr(openers, *text) != NULL)
            g_string_append_printf(escaped, "<span>%c</span>", *text);
        else
            g_string_append_c(escaped, *text);
    }
    return pool_keep(pool, g_string_free(escaped, FALSE));
}

/* ---- Elements ---- */

/* type is "plain" or "html". */
static const char *material(TextPool *pool, const char *type, const char *text)
{
    static const char form[] = "<material><mattext texttype=\"text/%s\">%s</mattext></material>";
    return pool_keep(pool, g_markup_printf_escaped(form, type, text));
}

static const char *metadata(TextPool *pool, const char *type, double points)
{
    static const char form[] = "<itemmetadata><qtimetadata>\n"
                               "<qtimetadatafield><fieldlabel>question_type</fieldlabel>"
                               "<fieldentry>%s</fieldentry></qtimetadatafield>\n"
                               "<qtimetadatafield><fieldlabel>points_possible</fieldlabel>"
                               "<fieldentry>%s</fieldentry></qtimetadatafield>\n"
                               "</qtimetadata></itemmetadata>\n";
    return pool_printf(pool, form, type, decimal_text(pool, points));
}

static const char *presentation(TextPool *pool, const char *html, const char *responses)
{
    const char *text = material(pool, "html", CONCAT(pool, "<div>", html, "</div>"));
    return CONCAT(pool, "<presentation>\n", text, "\n", responses, "</presentation>\n");
}

/* The condition that a response is this label or this text. */
static const char *equals(TextPool *pool, const char *response, const char *value)
{
    return pool_keep(
        pool, g_markup_printf_escaped("<varequal respident=\"%s\">%s</varequal>", response, value));
}

static void add_rule(GString *rules, const char *condition, const char *action, bool is_last)
{
    g_string_append_printf(
        rules, "<respcondition continue=\"%s\"><conditionvar>%s</conditionvar>%s</respcondition>\n",
        is_last ? "No" : "Yes", condition, action);
}

/* Returns the action that shows it. */
static const char *add_feedback(ItemParts *item, const char *name, const char *html)
{
    TextPool *pool = item->writer->pool;
    g_string_append_printf(item->feedback,
                           "<itemfeedback ident=\"%s\"><flow_mat>%s</flow_mat></itemfeedback>\n",
                           name, material(pool, "html", html));
    return pool_printf(pool, "<displayfeedback feedbacktype=\"Response\" linkrefid=\"%s\"/>", name);
}

/* Lists one answer to a response, with a remark unless that is empty. Returns the condition that
 * it was picked. Canvas finds the remark by the number of the label. */
static const char *add_label(ItemParts *item, const char *response, const char *shown,
                             const char *remark)
{
    TextPool *pool = item->writer->pool;
    item->label_count++;
    const char *label = pool_printf(pool, "%d", item->label_count);
    g_string_append_printf(item->responses, "<response_label ident=\"%s\">%s</response_label>\n",
                           label, shown);

    const char *is_picked = equals(pool, response, label);
    if (*remark != '\0') {
        const char *html = CONCAT(pool, "<p>", html_of_text(item->writer, remark), "</p>");
        const char *show = add_feedback(item, CONCAT(pool, label, "_fb"), html);
        add_rule(item->remark_rules, is_picked, show, false);
    }
    return is_picked;
}

/* ---- A choice, an essay, and one typed answer ---- */

static void add_choices(ItemParts *item)
{
    TextPool *pool = item->writer->pool;
    const Question *question = item->question;

    g_string_append(item->responses, "<response_lid ident=\"" ONLY_RESPONSE
                                     "\" rcardinality=\"Single\"><render_choice>\n");
    for (int number = 1; number <= question->choice_count; number++) {
        const char *html = html_of_text(item->writer, choice_text(question, number));
        const char *is_picked = add_label(item, ONLY_RESPONSE, material(pool, "html", html),
                                          remark_on_choice(question, number));
        if (choice_is_right(question, number - 1))
            add_rule(item->score_rules, is_picked, FULL_SCORE, true);
    }
    g_string_append(item->responses, "</render_choice></response_lid>\n");
}

static void add_text_box(ItemParts *item)
{
    g_string_append(item->responses,
                    "<response_str ident=\"" ONLY_RESPONSE "\" rcardinality=\"Single\">"
                    "<render_fib><response_label ident=\"answer1\" rshuffle=\"No\"/></render_fib>"
                    "</response_str>\n");
}

static void add_essay(ItemParts *item)
{
    add_text_box(item);
    add_rule(item->score_rules, "<other/>", "", true);
}

/* A number is compared as text too. Canvas's numerical type would take 2^64 for 2^64 - 1. */
static void add_short_answer(ItemParts *item, const Field *field)
{
    TextPool *pool = item->writer->pool;
    add_text_box(item);

    g_autoptr(GPtrArray) spellings = right_spellings(pool, item->question, field);
    for (guint i = 0; i < spellings->len; i++) {
        const char *is_typed = equals(pool, ONLY_RESPONSE, spellings->pdata[i]);
        add_rule(item->score_rules, is_typed, FULL_SCORE, true);
    }
}

/* ---- Several blanks ---- */

/* Whether a line asks only for pegs and a number of disks, as a call or a move does. */
static bool suits_menus(const Question *question, const Line *line)
{
    int pegs = 0;
    for (int i = 0; i < line->field_count; i++)
        if (line->fields[i].kind == FIELD_PEG)
            pegs++;
    if (pegs == 0 || line->field_count > pegs + 1)
        return false;

    /* A wrong solver may ask for more disks than there are. */
    Count disks = (Count)trace_puzzle(question->narrator.trace)->disks;
    for (int i = 0; i < line->field_count; i++) {
        const Field *field = &line->fields[i];
        Count number = 0;
        if (field->kind != FIELD_PEG &&
            (!count_parse(field->accepted[0], &number) || number > disks))
            return false;
    }
    return true;
}

static bool can_be_menus(const Question *question, const GArray *blanks)
{
    for (guint i = 0; i < blanks->len; i++)
        if (!suits_menus(question, blank_at(blanks, i).line))
            return false;
    return true;
}

static GPtrArray *menu_entries(TextPool *pool, const Question *question, const Field *field)
{
    const Puzzle *puzzle = trace_puzzle(question->narrator.trace);
    GPtrArray *entries = g_ptr_array_new();
    if (field->kind == FIELD_PEG) {
        for (HanoiPeg peg = 0; peg < puzzle->pegs; peg++)
            strings_add(entries, puzzle->names[peg]);
    } else {
        for (int disks = 0; disks <= puzzle->disks; disks++)
            strings_add(entries, pool_printf(pool, "%d", disks));
    }
    return entries;
}

static void add_menu(ItemParts *item, const char *response, const Field *field, const char *score)
{
    TextPool *pool = item->writer->pool;
    g_autoptr(GPtrArray) entries = menu_entries(pool, item->question, field);
    for (guint i = 0; i < entries->len; i++) {
        const char *entry = entries->pdata[i];
        const char *is_picked = add_label(item, response, material(pool, "plain", entry),
                                          remark_on_answer(field, entry));
        if (strcmp(entry, field->accepted[0]) == 0)
            add_rule(item->score_rules, is_picked, score, false);
    }
}

static void add_spellings(ItemParts *item, const char *response, const Field *field,
                          const char *score)
{
    TextPool *pool = item->writer->pool;
    g_autoptr(GPtrArray) spellings = right_spellings(pool, item->question, field);
    for (guint i = 0; i < spellings->len; i++) {
        const char *shown = material(pool, "plain", spellings->pdata[i]);
        add_rule(item->score_rules, add_label(item, response, shown, ""), score, false);
    }
}

/* markup receives what stands for each blank in the text. */
static void add_blanks(ItemParts *item, const GArray *blanks, bool are_menus, GPtrArray *markup)
{
    TextPool *pool = item->writer->pool;
    const char *score = pool_printf(pool, "<setvar varname=\"SCORE\" action=\"Add\">%s</setvar>",
                                    decimal_text(pool, 100.0 / blanks->len));

    for (guint i = 0; i < blanks->len; i++) {
        const char *name = pool_printf(pool, "blank%02u", i + 1);
        const char *response = CONCAT(pool, "response_", name);
        strings_add(markup, CONCAT(pool, "[", name, "]"));

        g_string_append_printf(item->responses, "<response_lid ident=\"%s\">%s<render_choice>\n",
                               response, material(pool, "plain", name));
        if (are_menus)
            add_menu(item, response, blank_at(blanks, i).field, score);
        else
            add_spellings(item, response, blank_at(blanks, i).field, score);
        g_string_append(item->responses, "</render_choice></response_lid>\n");
    }
}

/* ---- Remarks on typed answers ---- */

/* The blank's line, with a wrong answer in that blank and nothing in the others. */
static const char *line_with_mistake(const HtmlWriter *writer, Blank blank, const char *answer)
{
    TextPool *pool = writer->pool;
    const Line *line = blank.line;

    GString *html = g_string_new(qti_escape(pool, line->texts[0]));
    for (int i = 0; i < line->field_count; i++) {
        if (&line->fields[i] == blank.field)
            g_string_append_printf(html, "<b>%s</b>", qti_escape(pool, answer));
        else
            g_string_append(html, "…");
        g_string_append(html, qti_escape(pool, line->texts[i + 1]));
    }
    return pool_keep(pool, g_string_free(html, FALSE));
}

/* Canvas cannot pick a remark by what was typed. So whoever goes wrong sees each of them once. */
static void add_likely_mistakes(ItemParts *item, const GArray *blanks)
{
    TextPool *pool = item->writer->pool;
    g_autoptr(GHashTable) said = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GString) list = g_string_new(NULL);

    for (guint i = 0; i < blanks->len; i++) {
        Blank blank = blank_at(blanks, i);
        const char *which = ""; /* what is wrong in one blank may be right in another */
        if (blanks->len > 1)
            which = SAY(pool, MSG_PLATFORM_BLANK, NUMBER("number", (int)i + 1));

        for (int j = 0; j < blank.field->wrong_count; j++) {
            WrongAnswer wrong = blank.field->wrong[j];
            if (g_hash_table_add(said, (void *)wrong.remark))
                g_string_append_printf(list, "<li>%s%s<br>%s</li>", which,
                                       line_with_mistake(item->writer, blank, wrong.answer),
                                       html_of_text(item->writer, wrong.remark));
        }
    }
    if (list->len == 0)
        return;

    const char *html =
        pool_printf(pool, "<p>%s</p><ul>%s</ul>", SAY(pool, MSG_PLATFORM_MISTAKES), list->str);
    const char *show = add_feedback(item, MISTAKES_FEEDBACK, html);

    /* A right short answer has ended the rules by now. With several blanks, Canvas needs no rule.
     */
    if (blanks->len == 1)
        add_rule(item->score_rules, "<other/>", show, false);
}

/* ---- The whole item ---- */

/* Returns Canvas's name for the type of question. */
static const char *add_responses(ItemParts *item, GPtrArray *markup)
{
    if (item->question->choice_count > 0) {
        add_choices(item);
        return "multiple_choice_question";
    }

    g_autoptr(GArray) blanks = question_blanks(item->question);
    if (blanks->len == 0) {
        add_essay(item);
        return "essay_question";
    }

    if (can_be_menus(item->question, blanks)) {
        add_blanks(item, blanks, true, markup);
        return "multiple_dropdowns_question";
    }

    if (blanks->len == 1) {
        strings_add(markup, "______");
        add_short_answer(item, blank_at(blanks, 0).field);
        add_likely_mistakes(item, blanks);
        return "short_answer_question";
    }

    add_blanks(item, blanks, false, markup);
    add_likely_mistakes(item, blanks);
    return "fill_in_multiple_blanks_question";
}

const char *qti_reading(const HtmlWriter *writer, const char *html)
{
    TextPool *pool = writer->pool;
    return CONCAT(pool, metadata(pool, "text_only_question", 0), presentation(pool, html, ""));
}

const char *qti_question(const HtmlWriter *writer, int index, const char *tree_address)
{
    TextPool *pool = writer->pool;
    const Block *block = sheet_block(writer->sheet, index);
    g_autoptr(GPtrArray) markup = g_ptr_array_new();
    if (block->kind == BLOCK_EXAMPLE)
        return qti_reading(writer, html_of_question(writer, index, tree_address, markup));

    g_autoptr(GString) responses = g_string_new(NULL);
    g_autoptr(GString) remark_rules = g_string_new(NULL);
    g_autoptr(GString) score_rules = g_string_new(NULL);
    g_autoptr(GString) feedback = g_string_new(NULL);
    ItemParts item = {writer, block->question, responses, remark_rules, score_rules, feedback, 0};

    const char *reason = html_of_feedback(writer, index);
    if (*reason != '\0')
        add_rule(remark_rules, "<other/>", add_feedback(&item, REASON_FEEDBACK, reason), false);

    const char *type = add_responses(&item, markup);
    const char *html = html_of_question(writer, index, tree_address, markup);

    /* The score is a percentage of the points. Its rules come last, since they may end the list. */
    const char *outcomes = "<outcomes><decvar varname=\"SCORE\" vartype=\"Decimal\" "
                           "minvalue=\"0\" maxvalue=\"100\"/></outcomes>\n";
    const char *processing = CONCAT(pool, "<resprocessing>\n", outcomes, remark_rules->str,
                                    score_rules->str, "</resprocessing>\n");
    return CONCAT(pool, metadata(pool, type, block->points),
                  presentation(pool, html, responses->str), processing, feedback->str);
}
