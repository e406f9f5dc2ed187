/* The fields, lines and sentences that the kinds of question are made from. */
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

Field number_field(const Question *question, Count number);
void field_accept(Field *field, const char *answer);

/* Does nothing if the answer is in fact right. */
void field_add_wrong(Field *field, const char *answer, const char *remark);

/* The Line that an add_ function returns is valid until the next is added. For a text with no
 * marks in it, fields may be NULL. */
Line *add_line(Question *question, const char *text, const Field *fields);

/* A line whose spaces matter. */
void add_code_line(Question *question, const char *text, const Field *fields);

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
const char *describe_call(const Question *question, const Event *call);

/* The same for the run's first call, followed by a request. */
const char *prompt_about_run(const Question *question, const char *request);

/* Whether the run's function takes its goal peg last, as in hanoi(n, a, b, c). */
bool takes_goal_last(const Trace *trace);

/* A line on why the calls of this node have the arguments that they do. */
const char *reason_for_calls(const Question *question, const Node *node);

/* How to find the move that an excerpt starts from, without making the moves before it. */
const char *reason_for_excerpt(const Question *question);

#endif
