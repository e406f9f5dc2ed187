/* The JSON that a page walks. types.js describes it. Private to this folder. */
#ifndef FRONT_WEB_DATA_H
#define FRONT_WEB_DATA_H

#include "base/limits.h"
#include "course/lessons/lesson.h"
#include "front/text/json.h"

/* Once this is so, the functions below stop adding, and the page is refused. */
static inline bool data_is_too_large(const GString *json)
{
    return json->len > MAX_PAGE_DATA_BYTES;
}

/* Each of these appends one value to json. */
void data_add_run(GString *json, HanoiLanguage language, const Trace *trace);
void data_add_lines(GString *json, const Question *question);

/* An object with the lesson's steps, and the runs that they are about. A note is added for
 * each step that the page cannot show. */
void data_add_lesson(GString *json, HanoiLanguage language, const Lesson *lesson, GPtrArray *notes);

/* Adds the words and keys of the page itself to an object that is open. */
void data_put_words(GString *json, TextPool *pool);

/* Adds all but a question's lines to an object that is open. */
void data_put_question(GString *json, const Question *question);

#endif
