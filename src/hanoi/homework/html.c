/* Walks a page's elements, and sets its text apart from its scripts. */
#include "hanoi/homework/html.h"

#include <libxml/HTMLparser.h>
#include <string.h>

#include "hanoi/homework/markup.h"

static const char BLOCK_ELEMENTS[] =
    "p div pre li dt dd h1 h2 h3 h4 h5 h6 hr table caption section "
    "article header footer blockquote textarea xmp ";

typedef struct {
    GString *text, *script;
    long script_line; /* the one that is being written, from 1 */
} Page;

/* A script may also hold data or a template. */
static bool is_javascript(const xmlNode *script)
{
    g_autofree char *type = node_attribute(script, "type");
    return *type == '\0' || strcmp(type, "module") == 0 || strcasestr(type, "javascript") != NULL;
}

static void add_script(Page *page, const xmlNode *node)
{
    if (!is_javascript(node) || node->children == NULL)
        return;

    for (; page->script_line < xmlGetLineNo(node); page->script_line++)
        g_string_append_c(page->script, '\n');

    size_t start = page->script->len;
    for (const xmlNode *child = node->children; child != NULL; child = child->next)
        g_string_append(page->script, node_content(child));
    g_string_append_c(page->script, '\n');

    for (const char *at = page->script->str + start; *at != '\0'; at++)
        if (*at == '\n')
            page->script_line++;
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

static bool is_preformatted(const xmlNode *element)
{
    if (node_is_element(element, "pre code textarea xmp "))
        return true;

    g_autofree char *style = node_attribute(element, "style");
    return strstr(style, "white-space: pre") != NULL || strstr(style, "white-space:pre") != NULL;
}

static void add_html_node(Page *page, const xmlNode *node, bool keeps_spaces)
{
    if (node_is_element(node, "script "))
        add_script(page, node);
    if (node_is_element(node, "script style title template "))
        return;

    if (node->type != XML_ELEMENT_NODE) {
        if (keeps_spaces)
            g_string_append(page->text, node_content(node));
        else
            add_flowing_text(page->text, node_content(node));
        return;
    }

    if (is_preformatted(node))
        keeps_spaces = true;

    bool is_block = node_is_element(node, BLOCK_ELEMENTS);
    bool opens_cell = plain_text_ends_with(page->text, '\t');
    if (is_block && !opens_cell)
        plain_text_end_line(page->text);

    size_t start = page->text->len;
    for (const xmlNode *child = node->children; child != NULL; child = child->next)
        add_html_node(page, child, keeps_spaces);

    if (node_is_element(node, "br "))
        g_string_append_c(page->text, '\n');
    else if (node_is_element(node, "td th "))
        plain_text_end_cell(page->text, start);
    else if (node_is_element(node, "tr "))
        plain_text_end_row(page->text);
    else if (is_block)
        plain_text_end_line(page->text);
}

char *text_of_html(const char *html, GString *script)
{
    int options = HTML_PARSE_RECOVER | HTML_PARSE_NONET | HTML_PARSE_NOERROR |
                  HTML_PARSE_NOWARNING | HTML_PARSE_IGNORE_ENC;
    xmlDoc *document = htmlReadMemory(html, (int)strlen(html), NULL, "UTF-8", options);

    Page page = {.text = g_string_new(NULL), .script = script, .script_line = 1};
    if (document != NULL)
        for (const xmlNode *node = document->children; node != NULL; node = node->next)
            add_html_node(&page, node, false);

    xmlFreeDoc(document);
    return plain_text_finish(page.text);
}
