/* A lesson's last retry, kept in the browser's storage so that it outlasts a reload. */
#ifndef FRONT_WEB_ENGINE_KEPT_RETRY_H
#define FRONT_WEB_ENGINE_KEPT_RETRY_H

#include "control/lesson/play.h"
#include "front/web/engine/site.h"

void kept_retry_save(Site *site, const LessonPlay *play, const LessonPlay *retry);

/* It stands at its first open question, and the caller frees it. NULL if none is kept, or the
 * lesson has moved on since. */
LessonPlay *kept_retry_load(const Site *site, LessonPlay *play);

#endif
