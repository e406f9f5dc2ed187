/* Lines of styled text, one under another. Like its lines, the list belongs to a pool. */
#ifndef VIEW_LINES_H
#define VIEW_LINES_H

#include "view/styled.h"

typedef struct {
    TextPool *pool;
    GPtrArray *rows;
} Lines;

/* In character cells. */
typedef struct {
    int columns, rows;
} Room;

Lines *lines_new(TextPool *pool);

static inline int lines_count(const Lines *lines)
{
    return (int)lines->rows->len;
}

static inline StyledText *lines_at(const Lines *lines, int index)
{
    return lines->rows->pdata[index];
}

/* The width of the widest. */
int lines_width(const Lines *lines);

/* Starts a new line with this text, and returns it so that more can be added. */
StyledText *lines_add(Lines *lines, const char *text);

void lines_append(Lines *lines, StyledText *line);
void lines_append_all(Lines *lines, const Lines *more);

/* Adds empty lines, or drops the last ones. */
void lines_set_count(Lines *lines, int count);

/* Running text in lines of at most width cells, each after indent spaces. */
void lines_add_wrapped(Lines *lines, const char *text, int indent, int width);

/* The same with a margin of two, unless the lines would then outgrow the room. */
void lines_add_remark(Lines *lines, const char *text, Room room);

/* "  … 3 more frames". */
void lines_add_omission(Lines *lines, const char *text);

/* At most rows of all, around the one at focus, with a note of how many are left out. */
void lines_add_window(Lines *lines, const Lines *all, int focus, int rows);

/* cells holds strings, row by row. alignment has an l (left) or an r (right) for each column. */
void lines_add_table(Lines *lines, const GPtrArray *cells, const char *alignment, int indent);

/* The first of rows lines to show, out of count, to have the line at focus near the middle. */
static inline int window_start(int count, int rows, int focus)
{
    return MAX(0, MIN(focus - rows / 2, count - rows));
}

#endif
