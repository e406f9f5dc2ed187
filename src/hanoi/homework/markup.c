/* Helpers for turning a tree of XML into lines of plain text. */
#include "hanoi/homework/markup.h"

#include <string.h>

bool node_is_element(const xmlNode *node, const char *names)
{
    if (node->type != XML_ELEMENT_NODE)
        return false;

    size_t length = strlen((const char *)node->name);
    for (const char *name = names; *name != '\0'; name = strchr(name, ' ') + 1)
        if (strncmp(name, (const char *)node->name, length) == 0 && name[length] == ' ')
            return true;
    return false;
}

char *node_attribute(const xmlNode *node, const char *name)
{
    xmlChar *value = xmlGetProp(node, (const xmlChar *)name);
    char *copy = g_strdup(value != NULL ? (const char *)value : "");
    xmlFree(value);
    return copy;
}

const char *node_content(const xmlNode *node)
{
    bool is_text = node->type == XML_TEXT_NODE || node->type == XML_CDATA_SECTION_NODE;
    if (!is_text || node->content == NULL)
        return "";
    return (const char *)node->content;
}

bool plain_text_ends_with(const GString *text, char character)
{
    return text->len > 0 && text->str[text->len - 1] == character;
}

void plain_text_end_line(GString *text)
{
    if (text->len > 0 && !plain_text_ends_with(text, '\n'))
        g_string_append_c(text, '\n');
}

/* Cells of one line stand side by side. A longer one, such as a listing, keeps its own lines. */
void plain_text_end_cell(GString *text, size_t start)
{
    while (text->len > start && plain_text_ends_with(text, '\n'))
        g_string_truncate(text, text->len - 1);
    if (text->str[start] == '\n')
        g_string_erase(text, (gssize)start, 1);

    bool is_one_line = strchr(text->str + start, '\n') == NULL;
    if (is_one_line) {
        g_string_append_c(text, '\t');
    } else {
        g_string_insert_c(text, (gssize)start, '\n');
        g_string_append_c(text, '\n');
    }
}

void plain_text_end_row(GString *text)
{
    if (plain_text_ends_with(text, '\t'))
        g_string_truncate(text, text->len - 1);
    plain_text_end_line(text);
}

/* Editors keep a listing's indentation with no-break spaces. */
char *plain_text_finish(GString *text)
{
    g_auto(GStrv) pieces = g_strsplit(text->str, "\u00A0", -1);
    g_string_free(text, TRUE);
    return g_strjoinv(" ", pieces);
}
