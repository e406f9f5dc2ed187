/* The same as tree_picture.h, for a run without pegs. */
#ifndef VIEW_TREE_CALL_PICTURE_H
#define VIEW_TREE_CALL_PICTURE_H

#include "view/moment.h"
#include "view/scene/scene.h"

const char *draw_any_tree_so_far(const Moment *moment, Rect room, Scene *scene);
const char *draw_any_whole_tree(const Moment *moment, Rect room, Scene *scene);

#endif
