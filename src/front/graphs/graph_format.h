/* The formats in which a tree or a state graph is drawn. */
#ifndef FRONT_GRAPHS_GRAPH_FORMAT_H
#define FRONT_GRAPHS_GRAPH_FORMAT_H

typedef enum { GRAPH_DOT, GRAPH_SVG, GRAPH_PNG, GRAPH_PDF } GraphFormat;

#endif
