/*
 * A build tool: compile_messages IDS.h CATALOGUE.c MESSAGES.yaml...
 *
 * Turning the messages into C means that a mistyped key does not compile, and that the program
 * parses nothing at start-up.
 */
#include <glib.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <yaml.h>

/* Places on the command line. */
enum { IDS_PATH = 1, CATALOGUE_PATH, FIRST_INPUT };

/* The text of the two files. */
typedef struct {
    GString *ids;
    GString *catalogue;
} Generated;

static const char *scalar_at(yaml_document_t *document, int index)
{
    const yaml_node_t *node = yaml_document_get_node(document, index);
    if (node->type != YAML_SCALAR_NODE)
        return "";
    return (const char *)node->data.scalar.value;
}

static const char *translation(yaml_document_t *document, int index, const char *language)
{
    const yaml_node_t *node = yaml_document_get_node(document, index);
    if (node->type != YAML_MAPPING_NODE)
        return "";

    const yaml_node_pair_t *end = node->data.mapping.pairs.top;
    for (const yaml_node_pair_t *pair = node->data.mapping.pairs.start; pair < end; pair++)
        if (strcmp(scalar_at(document, pair->key), language) == 0)
            return scalar_at(document, pair->value);
    return "";
}

static void add_message(Generated *out, yaml_document_t *document, const yaml_node_pair_t *pair)
{
    g_autofree char *id = g_ascii_strup(scalar_at(document, pair->key), -1);
    g_autofree char *english = g_strescape(translation(document, pair->value, "en"), NULL);
    g_autofree char *chinese = g_strescape(translation(document, pair->value, "zh"), NULL);

    g_string_append_printf(out->ids, "    MSG_%s,\n", id);
    g_string_append_printf(out->catalogue, "    {\"%s\", \"%s\"},\n", english, chinese);
}

static bool add_document(Generated *out, yaml_parser_t *parser)
{
    yaml_document_t document;
    if (!yaml_parser_load(parser, &document))
        return false;

    const yaml_node_t *root = yaml_document_get_root_node(&document);
    bool is_mapping = root != NULL && root->type == YAML_MAPPING_NODE;
    if (is_mapping) {
        const yaml_node_pair_t *end = root->data.mapping.pairs.top;
        for (const yaml_node_pair_t *pair = root->data.mapping.pairs.start; pair < end; pair++)
            add_message(out, &document, pair);
    }

    yaml_document_delete(&document);
    return is_mapping;
}

static bool add_file(Generated *out, const char *path)
{
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        perror(path);
        return false;
    }

    yaml_parser_t parser;
    yaml_parser_initialize(&parser);
    yaml_parser_set_input_file(&parser, file);

    bool is_added = add_document(out, &parser);
    if (!is_added) {
        const char *problem = parser.problem;
        if (problem == NULL)
            problem = "expected a mapping of messages";
        fprintf(stderr, "%s:%zu: %s\n", path, parser.problem_mark.line + 1, problem);
    }

    yaml_parser_delete(&parser);
    fclose(file);
    return is_added;
}

static bool save(const char *path, const GString *text)
{
    if (g_file_set_contents(path, text->str, (gssize)text->len, NULL))
        return true;

    perror(path);
    return false;
}

int main(int argc, char **argv)
{
    if (argc <= FIRST_INPUT) {
        fputs("usage: compile_messages IDS.h CATALOGUE.c MESSAGES.yaml...\n", stderr);
        return EXIT_FAILURE;
    }

    g_autoptr(GString) ids = g_string_new("typedef enum {\n    MSG_NONE,\n");
    g_autoptr(GString) catalogue =
        g_string_new("#include \"messages/message.h\"\n\n"
                     "const char *const message_catalogue[MESSAGE_COUNT][LANGUAGE_COUNT] = {\n"
                     "    {\"\", \"\"},\n");

    Generated out = {ids, catalogue};
    for (int i = FIRST_INPUT; i < argc; i++)
        if (!add_file(&out, argv[i]))
            return EXIT_FAILURE;

    g_string_append(ids, "    MESSAGE_COUNT\n} Message;\n");
    g_string_append(catalogue, "};\n");

    if (!save(argv[IDS_PATH], ids))
        return EXIT_FAILURE;
    if (!save(argv[CATALOGUE_PATH], catalogue))
        return EXIT_FAILURE;
    return EXIT_SUCCESS;
}
