#include "hanoi/homework/document.h"

#include <libxml/HTMLparser.h>
#include <libxml/parser.h>
#include <string.h>

enum { TWIPS_IN_A_SPACE = 100, MOST_SPACES = 80 };

void documents_prepare(void)
{
    xmlInitParser();
}

/* names has a space after every name. */
static bool is_element(const xmlNode *node, const char *names)
{
    if (node->type != XML_ELEMENT_NODE)
        return false;

    size_t length = strlen((const char *)node->name);
    for (const char *name = names; *name != '\0'; name = strchr(name, ' ') + 1)
        if (strncmp(name, (const char *)node->name, length) == 0 && name[length] == ' ')
            return true;
    return false;
}

/* For the caller to g_free. Empty if there is none. */
static char *attribute_of(const xmlNode *node, const char *name)
{
    xmlChar *value = xmlGetProp(node, (const xmlChar *)name);
    char *copy = g_strdup(value != NULL ? (const char *)value : "");
    xmlFree(value);
    return copy;
}

static const char *content_of(const xmlNode *node)
{
    bool is_text = node->type == XML_TEXT_NODE || node->type == XML_CDATA_SECTION_NODE;
    return is_text && node->content != NULL ? (const char *)node->content : "";
}

static bool is_at_line_start(const GString *text)
{
    return text->len == 0 || text->str[text->len - 1] == '\n';
}

static void end_line(GString *text)
{
    if (!is_at_line_start(text))
        g_string_append_c(text, '\n');
}

/* Cells of one line stand side by side. A longer one, such as a listing, keeps its own lines. */
static void end_cell(GString *text, size_t start)
{
    while (text->len > start && text->str[text->len - 1] == '\n')
        g_string_truncate(text, text->len - 1);
    if (text->str[start] == '\n')
        g_string_erase(text, (gssize)start, 1);

    if (strchr(text->str + start, '\n') == NULL) {
        g_string_append_c(text, '\t');
        return;
    }
    g_string_insert_c(text, (gssize)start, '\n');
    g_string_append_c(text, '\n');
}

static void end_row(GString *text)
{
    if (text->len > 0 && text->str[text->len - 1] == '\t')
        g_string_truncate(text, text->len - 1);
    end_line(text);
}

/* Editors keep a listing's indentation with no-break spaces. */
static char *finish(GString *text)
{
    g_auto(GStrv) pieces = g_strsplit(text->str, "\u00A0", -1);
    g_string_free(text, TRUE);
    return g_strjoinv(" ", pieces);
}

/* ---- Word */

/* Word turns a tab that is typed at the start of a line into an indent, and Python needs it back.
 */
static void add_indent(GString *text, const xmlNode *properties)
{
    for (const xmlNode *node = properties->children; node != NULL; node = node->next) {
        if (!is_element(node, "ind "))
            continue;

        g_autofree char *left = attribute_of(node, "left");
        g_autofree char *first = attribute_of(node, "firstLine");
        g_autofree char *hanging = attribute_of(node, "hanging");
        double twips = g_ascii_strtod(left, NULL) + g_ascii_strtod(first, NULL) -
                       g_ascii_strtod(hanging, NULL);
        if (twips > 0)
            g_string_append_printf(
                text, "%*s", (int)MIN(twips / (double)TWIPS_IN_A_SPACE, (double)MOST_SPACES), "");
    }
}

static void add_word_node(GString *text, const xmlNode *node)
{
    /* Text that was struck out or moved away, and the second copy of a text box. */
    if (is_element(node, "del moveFrom Fallback "))
        return;
    if (is_element(node, "pPr ")) {
        add_indent(text, node);
        return;
    }

    size_t start = text->len;
    for (const xmlNode *child = node->children; child != NULL; child = child->next) {
        if (child->type == XML_ELEMENT_NODE)
            add_word_node(text, child);
        else if (is_element(node, "t "))
            g_string_append(text, content_of(child));
    }

    if (is_element(node, "p br cr "))
        g_string_append_c(text, '\n');
    else if (is_element(node, "tab "))
        g_string_append_c(text, '\t');
    else if (is_element(node, "noBreakHyphen "))
        g_string_append_c(text, '-');
    else if (is_element(node, "sym ")) /* what Word makes of --> */
        g_string_append(text, "→");
    else if (is_element(node, "tc "))
        end_cell(text, start);
    else if (is_element(node, "tr "))
        end_row(text);
}

static GBytes *unpack_body(GBytes *docx, Allowance *allowance)
{
    g_autoptr(Archive) archive = archive_open(NULL, docx, allowance, NULL);
    if (archive == NULL)
        return NULL;

    const GPtrArray *members = archive_members(archive);
    for (guint i = 0; i < members->len; i++) {
        Member *member = members->pdata[i];
        if (g_pattern_match_simple("word/document*.xml", member->path))
            return archive_unpack(archive, member, NULL);
    }
    return NULL;
}

char *word_text(GBytes *docx, Allowance *allowance, HanoiError *error)
{
    g_autoptr(GBytes) body = unpack_body(docx, allowance);
    xmlDoc *document = NULL;
    if (body != NULL)
        document = xmlReadMemory(g_bytes_get_data(body, NULL), (int)g_bytes_get_size(body), NULL,
                                 NULL, XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING);
    if (document == NULL) {
        FAIL(error, MSG_WORD_DAMAGED);
        return NULL;
    }

    GString *text = g_string_new(NULL);
    add_word_node(text, xmlDocGetRootElement(document));
    xmlFreeDoc(document);
    return finish(text);
}

/* ---- HTML */

typedef struct {
    GString *text, *script;
    long script_line; /* the one that is being written, from 1 */
} Page;

static void add_script(Page *page, const xmlNode *node)
{
    g_autofree char *type = attribute_of(node, "type");
    bool is_code = *type == '\0' || strcmp(type, "module") == 0 || strcasestr(type, "javascript");
    if (!is_code || node->children == NULL)
        return;

    for (; page->script_line < xmlGetLineNo(node); page->script_line++)
        g_string_append_c(page->script, '\n');

    size_t start = page->script->len;
    for (const xmlNode *child = node->children; child != NULL; child = child->next)
        g_string_append(page->script, content_of(child));
    g_string_append_c(page->script, '\n');

    for (const char *at = page->script->str + start; *at != '\0'; at++)
        page->script_line += *at == '\n';
}

/* As a browser shows it: any white space is one space, and none starts a line. */
static void add_flowing_text(GString *text, const char *content)
{
    for (const char *at = content; *at != '\0'; at++) {
        if (!g_ascii_isspace(*at))
            g_string_append_c(text, *at);
        else if (text->len > 0 && !g_ascii_isspace(text->str[text->len - 1]))
            g_string_append_c(text, ' ');
    }
}

static void add_html_node(Page *page, const xmlNode *node, bool keeps_spaces)
{
    if (is_element(node, "script "))
        add_script(page, node);
    if (is_element(node, "script style title template "))
        return;
    if (node->type != XML_ELEMENT_NODE) {
        if (keeps_spaces)
            g_string_append(page->text, content_of(node));
        else
            add_flowing_text(page->text, content_of(node));
        return;
    }

    g_autofree char *style = attribute_of(node, "style");
    if (is_element(node, "pre code textarea xmp ") || strstr(style, "white-space: pre") != NULL ||
        strstr(style, "white-space:pre") != NULL)
        keeps_spaces = true;

    bool is_block =
        is_element(node, "p div pre li dt dd h1 h2 h3 h4 h5 h6 hr table caption section "
                         "article header footer blockquote textarea xmp ");
    bool opens_cell = page->text->len > 0 && page->text->str[page->text->len - 1] == '\t';
    if (is_block && !opens_cell)
        end_line(page->text);

    size_t start = page->text->len;
    for (const xmlNode *child = node->children; child != NULL; child = child->next)
        add_html_node(page, child, keeps_spaces);

    if (is_element(node, "br "))
        g_string_append_c(page->text, '\n');
    else if (is_element(node, "td th "))
        end_cell(page->text, start);
    else if (is_element(node, "tr "))
        end_row(page->text);
    else if (is_block)
        end_line(page->text);
}

char *html_text(const char *html, GString *script)
{
    int options = HTML_PARSE_RECOVER | HTML_PARSE_NONET | HTML_PARSE_NOERROR |
                  HTML_PARSE_NOWARNING | HTML_PARSE_IGNORE_ENC;
    xmlDoc *document = htmlReadMemory(html, (int)strlen(html), NULL, "UTF-8", options);

    Page page = {.text = g_string_new(NULL), .script = script, .script_line = 1};
    if (document != NULL)
        for (const xmlNode *node = document->children; node != NULL; node = node->next)
            add_html_node(&page, node, false);

    xmlFreeDoc(document);
    return finish(page.text);
}
