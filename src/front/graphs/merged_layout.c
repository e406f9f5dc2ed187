/* Tries a merged tree with shorter names and with larger text, laying it out each time. */
#include "front/graphs/merged_layout.h"

#include "front/graphs/graphviz.h"

enum { FONT_STEP = 2 };

/* NULL if Graphviz fails. */
static Diagram *lay_out(const TreeStyle *style)
{
    g_autoptr(Diagram) diagram = merged_tree_diagram(style);
    pool_clear(style->narrator.pool);
    if (!graphviz_lay_out(diagram))
        return NULL;
    return g_steal_pointer(&diagram);
}

Diagram *merged_figure_diagram(Figure *figure)
{
    TreeStyle *style = &figure->style;
    Size room = figure_room(figure);

    g_autoptr(Diagram) best = lay_out(style);
    if (best != NULL && best->size.width > room.width) {
        diagram_free(best);
        figure_shorten_names(figure);
        best = lay_out(style);
    }
    if (best == NULL)
        return NULL;

    while (size_fits(best->size, room) && style->font_size < LARGEST_TREE_FONT) {
        TreeStyle larger_style = *style;
        larger_style.font_size += FONT_STEP;
        g_autoptr(Diagram) larger = lay_out(&larger_style);
        if (larger == NULL)
            return NULL;
        if (!size_fits(larger->size, room))
            break;

        *style = larger_style;
        diagram_free(best);
        best = g_steal_pointer(&larger);
    }

    figure_put_on_page(figure, best);
    return g_steal_pointer(&best);
}
