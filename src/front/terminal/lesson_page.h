/* A lesson's screen, as lines. Nothing here touches a terminal. */
#ifndef FRONT_TERMINAL_LESSON_PAGE_H
#define FRONT_TERMINAL_LESSON_PAGE_H

#include "control/lesson/view.h"

/* What stands above the answer that is being typed. */
typedef enum { NOTICE_HINT, NOTICE_REFUSAL, NOTICE_HOW_TO_SKIP, NOTICE_ANSWER_FIRST } Notice;

/* What the screen knows and the lesson does not. */
typedef struct {
    bool is_at_title;
    GString *typed;
    Notice notice;
    int scrolled; /* rows, from where the text would be; mended if it is too far */
} LessonPage;

/* Exactly room.rows lines, which belong to the pool. */
Lines *lay_out_lesson_page(const LessonPlay *play, LessonPage *page, TextPool *pool, Room room);

#endif
