/* Hands a diagram to Graphviz's dot engine, and copies the places that it finds back. */
#include "front/graphs/graphviz.h"

#include <gvc.h>
#include <math.h>

#include "front/graphs/dot.h"

/* Made on first use and never freed. Graphviz's text plug-in keeps a pointer into the first
 * context that it meets, so with a second one it would read freed memory. */
static GVC_t *shared_context(void)
{
    static GVC_t *context;
    if (context == NULL)
        context = gvContext();
    return context;
}

/* NULL on failure. Going through text spares us the functions that differ between versions. */
static Agraph_t *graph_of(const Diagram *diagram)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_autofree Sink *sink = sink_new_gathering(text);
    dot_write_unplaced(diagram, sink);
    sink_flush(sink);
    return agmemread(text->str);
}

/* Graphviz counts y upwards from the foot of the drawing. */
static Point point_in(Agraph_t *graph, pointf point)
{
    return (Point){point.x - GD_bb(graph).LL.x, GD_bb(graph).UR.y - point.y};
}

static bool copy_route(Diagram *diagram, Agraph_t *graph, Agedge_t *routed)
{
    if (ED_spl(routed) == NULL)
        return false;

    guint64 index = g_ascii_strtoull(agget(routed, (char *)DOT_EDGE_INDEX), NULL, 10);
    DiagramEdge *edge = g_ptr_array_index(diagram->edges, index);
    const bezier *curve = &ED_spl(routed)->list[0];
    for (size_t i = 0; i < (size_t)curve->size; i++) {
        Point point = point_in(graph, curve->list[i]);
        g_array_append_val(edge->route, point);
    }

    edge->has_head = curve->eflag != 0;
    edge->head_tip = point_in(graph, curve->ep);
    edge->has_tail = curve->sflag != 0;
    edge->tail_tip = point_in(graph, curve->sp);
    if (ED_label(routed) != NULL)
        edge->label_middle = point_in(graph, ED_label(routed)->pos);
    return true;
}

static bool copy_layout(Diagram *diagram, Agraph_t *graph)
{
    boxf bounds = GD_bb(graph);
    diagram->size = (Size){ceil(bounds.UR.x - bounds.LL.x), ceil(bounds.UR.y - bounds.LL.y)};

    for (guint i = 0; i < diagram->nodes->len; i++) {
        DiagramNode *node = diagram_node(diagram, (int)i);
        Agnode_t *placed = agnode(graph, node->name, FALSE);
        node->middle = point_in(graph, ND_coord(placed));

        for (Agedge_t *edge = agfstout(graph, placed); edge != NULL; edge = agnxtout(graph, edge))
            if (!copy_route(diagram, graph, edge))
                return false;
    }
    return true;
}

bool graphviz_lay_out(Diagram *diagram)
{
    GVC_t *context = shared_context();
    agreseterrors();
    Agraph_t *graph = graph_of(diagram);
    if (graph == NULL)
        return false;

    /* Graphviz goes on after some errors, such as a label that it cannot read, and returns 0. */
    int status = gvLayout(context, graph, "dot");
    int worst_report = agreseterrors();
    bool is_laid_out = status == 0 && worst_report < AGERR;
    if (is_laid_out)
        is_laid_out = copy_layout(diagram, graph);

    gvFreeLayout(context, graph);
    agclose(graph);
    return is_laid_out;
}
