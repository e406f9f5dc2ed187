/* A lesson's screen as lines of text. Nothing here touches a terminal. */
#ifndef FRONT_TERMINAL_LEARN_PAGE_H
#define FRONT_TERMINAL_LEARN_PAGE_H

#include "control/student.h"
#include "view/panes.h"

/* What stands above the answer that is being typed. */
typedef enum { NOTICE_HINT, NOTICE_REFUSAL, NOTICE_HOW_TO_SKIP, NOTICE_ANSWER_FIRST } Notice;

typedef struct {
    const Student *student;
    bool is_at_title;
    const char *typed;
    Notice notice;
    int scrolled; /* rows, from where the text would be; mended if it is too far */
} LessonPage;

/* Appends exactly room.rows lines, which belong to the pool. */
void lesson_page_compose(LessonPage *page, TextPool *pool, Room room, GPtrArray *lines);

#endif
