/* A drawing with nothing around it, for a teacher's own slides and notes. */
#ifndef VIEW_SCENE_CROP_H
#define VIEW_SCENE_CROP_H

#include "view/scene/scene.h"

/* The same shapes, in a clear scene that is just large enough. The caller frees it. */
Scene *scene_cropped(const Scene *scene);

#endif
