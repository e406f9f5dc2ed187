/* What the pictures of several panes share. */
#include "view/panes/picture.h"

#include "view/scene/labels.h"

const char *draw_remark(const char *text, Rect room, Scene *scene)
{
    scene_paragraph(scene, text, (Font){SMALLEST_PANE_FONT, .colour = COLOUR_DARK}, room);
    return "";
}
