/* The exhibits that are not panes of the stepper, and what they share. Private to exhibit*.c. */
#ifndef VIEW_EXHIBIT_PARTS_H
#define VIEW_EXHIBIT_PARTS_H

#include "view/exhibit.h"

/* A run at one moment, and the step that shows it. */
typedef struct {
    TextPool *pool;
    Narrator narrator;
    const Run *run;
    const Cursor *cursor;
    const LessonStep *step;
} Subject;

/* Each appends at most room.rows lines. Whoever shows them clips them to its width. */
void exhibit_listing(const Subject *subject, Room room, GPtrArray *lines);
void exhibit_trace(const Subject *subject, Room room, GPtrArray *lines);
void exhibit_moves(const Subject *subject, Room room, GPtrArray *lines);
void exhibit_backtrace(const Subject *subject, Room room, GPtrArray *lines);
void exhibit_counts(const Subject *subject, Room room, GPtrArray *lines);
void exhibit_splits(const Subject *subject, Room room, GPtrArray *lines);
void exhibit_tree(const Subject *subject, Room room, GPtrArray *lines);
void exhibit_states(const Subject *subject, Room room, GPtrArray *lines);

/* A sink that gathers text. captured_lines frees it, and appends the lines that it was given. */
Sink *capture_new(void);
void captured_lines(Sink *sink, TextPool *pool, GPtrArray *lines);

/* Appends at most rows of all, around the one at focus, and says how many are left out. */
void add_window(TextPool *pool, const GPtrArray *all, int focus, int rows, GPtrArray *lines);

/* Appends running text, unless lines would then outgrow the room. */
void add_remark(TextPool *pool, const char *text, Room room, GPtrArray *lines);

/* Appends text at a column, or straight away if the line is already past it. */
void put_at(GString *line, int column, const char *text);

int widest_line(const GPtrArray *lines);

#endif
