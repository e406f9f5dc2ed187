/* The order-lines question. Only statements are shuffled, so that just one order is right. */
#include <string.h>

#include "course/questions/compose.h"
#include "hanoi/solvers/solver.h"

enum { MOST_STATEMENTS = 8, ORDERS_OF_FOUR = 24 };

/* The sheet prints the run's own code, so we take a solver that shares no call with it. */
static const Solver *solver_of_another_shape(const Trace *trace)
{
    bool goal_is_last = function_role_at(trace->root->frame->function, 2) == HANOI_TO;
    return goal_is_last ? &base_zero_solver : &three_calls_solver;
}

static bool is_statement(const char *line)
{
    return g_str_has_suffix(line, ";") || g_str_has_prefix(line + strspn(line, " "), "if ");
}

/* Deals 0 to count - 1 in an order of its own for each number; 0 is the plain order. */
static void deal(unsigned number, int count, int *order)
{
    for (int i = 0; i < count; i++)
        order[i] = i;
    for (int i = 0; i < count; number /= (unsigned)(count - i), i++) {
        int other = i + (int)(number % (unsigned)(count - i));
        int kept = order[i];
        order[i] = order[other];
        order[other] = kept;
    }
}

/* Lists the shuffled statements, and gives the number that each has in the list. */
static void add_choices(Question *question, char **listing, int *numbers)
{
    const char *statements[MOST_STATEMENTS];
    int order[MOST_STATEMENTS];
    int count = 0;
    for (char **line = listing; *line != NULL && count < MOST_STATEMENTS; line++)
        if (is_statement(*line))
            statements[count++] = *line + strspn(*line, " ");
    deal((unsigned)question->position, count, order);
    for (int i = 0; i < count; i++) {
        const char *text =
            pool_printf(question->narrator.pool, "(%d) %s", i + 1, statements[order[i]]);
        add_line(question, text, NULL)->is_code = true;
        numbers[order[i]] = i + 1;
    }
}

static bool pose_order_lines(Question *question, Cursor *cursor)
{
    const Solver *solver = solver_of_another_shape(cursor->trace);
    g_auto(GStrv) listing = g_strsplit(solver->listing, "\n", -1);
    int numbers[MOST_STATEMENTS] = {0};
    add_choices(question, listing, numbers);
    add_line(question, "", NULL)->is_code = true;

    const int *number = numbers;
    for (char **line = listing; *line != NULL && **line != '\0'; line++) {
        const char *text = *line;
        Field field = {0};
        if (is_statement(text)) {
            field = number_field(question, (Count)*number++);
            text = pool_printf(question->narrator.pool, "%*s" FIELD_1, (int)strspn(text, " "), "");
        }
        add_line(question, text, &field)->is_code = true;
    }
    question->prompt =
        ASK(question, MSG_ASK_ORDER_LINES,
            PHRASE("task", solver == &base_zero_solver ? MSG_TASK_FROM_TO_AUX : MSG_TASK_A_B_C));
    question->reason = ASK(question, MSG_REASON_ORDER_LINES);
    return true;
}

const QuestionKind order_lines_kind = {.name = "order-lines",
                                       .variants = ORDERS_OF_FOUR - 1,
                                       .has_own_code = true,
                                       .pose = pose_order_lines};
