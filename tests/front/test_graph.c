#include "../unit/check.h"
#include "front/graphs/press.h"

/* Whether a graph of one box, with text in this ink, is printed. */
static bool prints(const char *ink, GraphFormat format, GString *file)
{
    Label label = {.ruler = ruler_new(), .size = 12};
    label_add_line(&label, (Cell){.text = "A", .ink = ink});
    Agraph_t *graph = graph_new("dot");
    graph_set_label(agnode(graph, (char *)"box", TRUE), &label);

    HanoiError error;
    g_autofree Sink *sink = sink_new_gathering(file);
    Press *press = press_new();
    bool printed = press_print(press, graph, (GraphSize){100, 100}, format, sink, &error);
    press_free(press);

    sink_flush(sink);
    agclose(graph);
    ruler_free(label.ruler);
    return printed;
}

/* Graphviz reports the error, draws the node's name instead, and returns success. */
TEST(a_label_that_graphviz_cannot_read_is_an_error)
{
    agseterr(AGMAX); /* keeps its report off the terminal */
    for (GraphFormat format = GRAPH_SVG; format <= GRAPH_PDF; format++) {
        g_autoptr(GString) file = g_string_new(NULL);
        assert_false(prints("\"unclosed", format, file));
        if (format != GRAPH_PDF)
            assert_int_equal(file->len, 0);
        assert_true(prints("#000000", format, file));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_label_that_graphviz_cannot_read_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
