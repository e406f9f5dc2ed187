/* A .docx is a zip, and its text is in the XML of word/document.xml. */
#include "hanoi/homework/word.h"

#include <libxml/parser.h>

#include "hanoi/homework/markup.h"

static const double TWIPS_IN_A_SPACE = 100; /* a twip is a twentieth of a point */
static const double MOST_SPACES = 80;

static double number_attribute(const xmlNode *node, const char *name)
{
    g_autofree char *value = node_attribute(node, name);
    return g_ascii_strtod(value, NULL);
}

/* Word turns a tab at the start of a line into an indent, and Python needs it back. */
static void add_indent(GString *text, const xmlNode *properties)
{
    for (const xmlNode *node = properties->children; node != NULL; node = node->next) {
        if (!node_is_element(node, "ind "))
            continue;

        double twips = number_attribute(node, "left") + number_attribute(node, "firstLine") -
                       number_attribute(node, "hanging");
        if (twips > 0) {
            int spaces = (int)MIN(twips / TWIPS_IN_A_SPACE, MOST_SPACES);
            g_string_append_printf(text, "%*s", spaces, "");
        }
    }
}

static void add_word_node(GString *text, const xmlNode *node)
{
    /* Text that was struck out or moved away, and the second copy of a text box. */
    if (node_is_element(node, "del moveFrom Fallback "))
        return;
    if (node_is_element(node, "pPr ")) {
        add_indent(text, node);
        return;
    }

    size_t start = text->len;
    for (const xmlNode *child = node->children; child != NULL; child = child->next) {
        if (child->type == XML_ELEMENT_NODE)
            add_word_node(text, child);
        else if (node_is_element(node, "t "))
            g_string_append(text, node_content(child));
    }

    if (node_is_element(node, "p br cr "))
        g_string_append_c(text, '\n');
    else if (node_is_element(node, "tab "))
        g_string_append_c(text, '\t');
    else if (node_is_element(node, "noBreakHyphen "))
        g_string_append_c(text, '-');
    else if (node_is_element(node, "sym ")) /* what Word makes of --> */
        g_string_append(text, "→");
    else if (node_is_element(node, "tc "))
        plain_text_end_cell(text, start);
    else if (node_is_element(node, "tr "))
        plain_text_end_row(text);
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

/* NULL if the file is damaged. */
static xmlDoc *parse_body(GBytes *docx, Allowance *allowance)
{
    g_autoptr(GBytes) body = unpack_body(docx, allowance);
    if (body == NULL)
        return NULL;

    gsize size = 0;
    const char *xml = g_bytes_get_data(body, &size);
    int options = XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING;
    return xmlReadMemory(xml, (int)size, NULL, NULL, options);
}

char *word_text(GBytes *docx, Allowance *allowance, HanoiError *error)
{
    xmlDoc *document = parse_body(docx, allowance);
    if (document == NULL) {
        FAIL(error, MSG_WORD_DAMAGED);
        return NULL;
    }

    GString *text = g_string_new(NULL);
    add_word_node(text, xmlDocGetRootElement(document));
    xmlFreeDoc(document);
    return plain_text_finish(text);
}
