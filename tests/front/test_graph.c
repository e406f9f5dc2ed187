/* Placing trees, drawing scenes as SVG, and laying diagrams out with Graphviz. */
#include <cgraph.h>

#include "../unit/check.h"
#include "front/canvas/fonts.h"
#include "front/graphs/graphviz.h"
#include "view/scene/svg.h"
#include "view/tree/placement.h"

static void assert_places(const TreeBox *boxes, const double *places, int count)
{
    for (int i = 0; i < count; i++)
        assert_true(boxes[i + 1].x == places[i]);
}

/* A root, with a leaf and a narrow call whose only child is wide. */
TEST(a_subtree_reaches_under_its_neighbour_unless_each_has_a_column)
{
    TreeBox boxes[] = {{0}, {0, 0, 2}, {1, 1, 4}, {1, 1, 2}, {3, 2, 10}};

    assert_true(place_tree(boxes, G_N_ELEMENTS(boxes), PACK_TIGHTLY) == 10);
    assert_places(boxes, (double[]){3.5, 2, 5, 5}, 4);

    assert_true(place_tree(boxes, G_N_ELEMENTS(boxes), PACK_IN_COLUMNS) == 14);
    assert_places(boxes, (double[]){7, 2, 9, 9}, 4);
}

TEST(a_call_stands_over_its_move_whose_line_parts_its_callees)
{
    TreeBox move = {1, 2, .width = 2, .line_width = 2, .holds_parent = true};
    TreeBox boxes[] = {{0}, {0, 0, 2}, {1, 1, 4}, move, {1, 1, 8}};

    assert_true(place_tree(boxes, G_N_ELEMENTS(boxes), PACK_TIGHTLY) == 14);
    assert_places(boxes, (double[]){5, 2, 5, 10}, 4);
}

TEST(a_placed_scene_is_moved_and_scaled_and_its_text_stays_text)
{
    g_autoptr(TextMeasure) measure = font_measure_new(HANOI_ENGLISH);
    g_autoptr(Scene) part = scene_new(measure, (Size){20, 20});
    scene_box(part, (Rect){1, 2, 10, 5}, (Paint){.fill = COLOUR_SHADE});
    scene_text(part, "<a & b>", (Font){.size = 10}, (Point){0, 0}, ANCHOR_LEFT);

    g_autoptr(Scene) page = scene_new(measure, (Size){100, 50});
    scene_place(page, part, (Point){-10, 10}, 0.25);

    g_autoptr(GString) svg = g_string_new(NULL);
    g_autofree Sink *sink = sink_new_gathering(svg);
    svg_write(page, sink);
    sink_flush(sink);
    assert_non_null(strstr(svg->str, "<rect x=\"-9.75\" y=\"10.5\" width=\"2.5\" height=\"1.25\""));
    assert_non_null(strstr(svg->str, "font-size=\"2.5\" fill=\"#000000\">&lt;a &amp; b&gt;<"));
}

/* Whether a diagram of one box, with text in this colour, is laid out. */
static bool lays_out(const char *colour)
{
    g_autoptr(TextMeasure) measure = font_measure_new_hinted(HANOI_ENGLISH);
    Grid *grid = grid_new(measure, 12);
    grid_add_line(grid, (GridCell){"A", .colour = colour});

    g_autoptr(Diagram) diagram = diagram_new(measure, (Size){0, 0});
    diagram_add_node(diagram, "box", grid, (Point){0, 0});
    return graphviz_lay_out(diagram);
}

/* Graphviz reports the error, uses the node's name instead, and returns success. */
TEST(a_label_that_graphviz_cannot_read_is_an_error)
{
    agseterr(AGMAX); /* keeps its report off the terminal */
    assert_false(lays_out("\"unclosed"));
    assert_true(lays_out(COLOUR_BLACK));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_subtree_reaches_under_its_neighbour_unless_each_has_a_column),
        cmocka_unit_test(a_call_stands_over_its_move_whose_line_parts_its_callees),
        cmocka_unit_test(a_placed_scene_is_moved_and_scaled_and_its_text_stays_text),
        cmocka_unit_test(a_label_that_graphviz_cannot_read_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
