/* The course at a glance: each lesson's title, and how far the student has got. */
#ifndef FRONT_WEB_ENGINE_OVERVIEW_H
#define FRONT_WEB_ENGINE_OVERVIEW_H

#include "course/progress/record.h"
#include "front/web/engine/site.h"

typedef struct {
    int step; /* from 1 */
    const char *title;
} MissedStep;

typedef struct {
    const char *name, *title, *summary;
    const char *status; /* empty if it is not begun */
    int steps_done, steps;
    bool is_done, has_answers;
    GArray *missed;             /* of MissedStep */
    const LessonRecord *record; /* NULL if it has not been opened */
} LessonCard;

/* It starts as zeros. */
typedef struct {
    TextPool *pool; /* owns all the rest */
    const char *made_from;
    LessonCard *cards; /* one for each of the cargo's lessons */
    int count;
    int next; /* the index of the one to go on with */
} Overview;

/* Opening every lesson takes a while, so it is done again only if something has changed. */
void overview_refresh(Overview *overview, Site *site);
void overview_clear(Overview *overview);

/* Whether a record is of one of this page's lessons, in any programming language. */
bool overview_has(const Overview *overview, const LessonRecord *record);

/* The address of a lesson, or with a part such as "3" or "retry" of a place in it. */
const char *lesson_link(TextPool *pool, const char *name, const char *part);

#endif
