/*
 * The call tree as the picture of a pane: as many levels as fit, in type for the back row.
 * Each function draws in a room of a scene, and returns a note of what it left out, or an empty
 * one.
 */
#ifndef VIEW_TREE_TREE_PICTURE_H
#define VIEW_TREE_TREE_PICTURE_H

#include "view/moment.h"
#include "view/scene/scene.h"

/* The levels around the running call. Calls still to come are empty outlines. */
const char *draw_tree_so_far(const Moment *moment, Rect room, Scene *scene);

/* From the first call down, with every call's arguments, folded and numbered as the moment asks. */
const char *draw_whole_tree(const Moment *moment, Rect room, Scene *scene);

#endif
