/* One step of a lesson, or its score, as HTML. See course.css. */
#ifndef FRONT_WEB_ENGINE_LESSON_HTML_H
#define FRONT_WEB_ENGINE_LESSON_HTML_H

#include "control/lesson/view.h"
#include "front/web/engine/html.h"
#include "front/web/engine/site.h"

/* Each button sends its action with the step's index, so that one that comes late can be told. */
typedef struct {
    const LessonPlay *play;
    int number;          /* the lesson's place in the course, from 1 */
    bool was_unreadable; /* the last answer, which is then asked for again */
} LessonPage;

void lesson_html(LessonPage page, Site *site, Html *html);

#endif
