/* What the kinds of question are made from. Private to question/. */
#ifndef COURSE_QUESTIONS_COMPOSE_H
#define COURSE_QUESTIONS_COMPOSE_H

#include "course/questions/question.h"
#include "hanoi/explain/explain.h"

/* In the text of a line, these mark where its first field goes, its second, and so on. They are
 * numbered since a translation may put them in another order. */
#define FIELD_1 "\001"
#define FIELD_2 "\002"
#define FIELD_3 "\003"
#define FIELD_4 "\004"
#define FIELD_5 "\005" /* after the four of a call */

#define ASK(question, ...) SAY((question)->narrator.pool, __VA_ARGS__)

Field number_field(const Question *question, Count number);
void field_accept(Field *field, const char *answer);

/* Does nothing if the answer is in fact right. */
void field_add_wrong(Field *field, const char *answer, const char *remark);

Line *add_line(Question *question, const char *text, const Field *fields);

/* A call to fill in, between two texts. The text after may hold FIELD_5, for extra. */
Line *add_frame_line(Question *question, const char *before, const Frame *frame, const char *after,
                     const Field *extra);

/* The same for a call that an event makes, with remarks for wrong arguments. */
Line *add_call_line(Question *question, const char *before, const Node *owner, const Event *call);

/* The move that the cursor has just made, under the number that the question gives it. */
Line *add_move_line(Question *question, const Cursor *cursor, Count number);

/* As the question's support says, gives none of the lines, the first half, or all. */
void give_lines(Question *question);

/* "hanoi(3, from=A, to=C, aux=B) runs, with disks 1-3 on peg A." */
const char *setting_of(const Question *question, const Event *call);

/* A line on why the calls of this node have the arguments that they do. */
const char *reason_for_calls(const Question *question, const Node *node);

#endif
