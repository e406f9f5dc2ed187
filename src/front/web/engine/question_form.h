/* A lesson's question as a form. What is half filled in is kept, until it has been answered. */
#ifndef FRONT_WEB_ENGINE_QUESTION_FORM_H
#define FRONT_WEB_ENGINE_QUESTION_FORM_H

#include "control/lesson/view.h"
#include "front/web/engine/html.h"
#include "front/web/engine/site.h"

/* The form's id is "question". Submitting it sends the action "answer", and a field sends "draft".
 */
void question_form_show(const LessonPlay *play, const LessonView *view, Site *site, Html *html);

/* The functions below are only for while the question is being asked. */

/* Whether the request's fields are those of the line that is open, and not of an earlier one. */
bool question_form_is_current(const LessonPlay *play, const Site *site);

/* What the fields hold, as the line that a student would have typed. */
const char *question_form_read(const LessonPlay *play, const Site *site);

/* Whether any of them is empty. */
bool question_form_has_gap(const LessonPlay *play, const Site *site);

void question_form_keep_draft(const LessonPlay *play, Site *site);
void question_form_choose(const LessonPlay *play, Site *site, const char *number);

/* The key in the storage of what is half filled in. */
const char *question_form_draft_key(const LessonPlay *play, const Site *site);

/* The id of the first field that takes text; NULL for a multiple choice. */
const char *question_form_first_field(const LessonPlay *play, TextPool *pool);

#endif
