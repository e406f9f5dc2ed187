/* The order-lines question. Only statements are shuffled, so that just one order is right. */
#include <string.h>

#include "course/questions/compose.h"
#include "hanoi/solvers/solver.h"
#include "listings/language.h"

enum { MOST_STATEMENTS = 8, ORDERS_OF_FOUR = 24 };

static int indent_of(const char *line)
{
    return (int)strspn(line, " ");
}

static bool is_statement(const char *line)
{
    if (indent_of(line) == 0)
        return false;

    /* Python's statements have no semicolon, but here they are all calls. */
    return g_str_has_suffix(line, ";") || g_str_has_suffix(line, ")") ||
           g_str_has_prefix(line + indent_of(line), "if ");
}

/* Puts 0 to count - 1 in an order of its own for each number; 0 is the plain order. */
static void permute(unsigned number, int count, int *order)
{
    for (int i = 0; i < count; i++)
        order[i] = i;

    for (int i = 0; i < count; i++) {
        unsigned choices = (unsigned)(count - i);
        int other = i + (int)(number % choices);
        number /= choices;

        int kept = order[i];
        order[i] = order[other];
        order[other] = kept;
    }
}

/* Lists the shuffled statements, and gives the number that each has in the list. */
static void add_shuffled_statements(Question *question, char **listing, int *numbers)
{
    const char *statements[MOST_STATEMENTS];
    int count = 0;
    for (char **line = listing; *line != NULL && count < MOST_STATEMENTS; line++) {
        if (is_statement(*line)) {
            statements[count] = *line + indent_of(*line);
            count++;
        }
    }

    int order[MOST_STATEMENTS];
    permute((unsigned)question->position, count, order);
    for (int i = 0; i < count; i++) {
        const char *text =
            pool_printf(question->narrator.pool, "(%d) %s", i + 1, statements[order[i]]);
        add_code_line(question, text, NULL);
        numbers[order[i]] = i + 1;
    }
}

/* The listing, with a field in place of each statement. */
static void add_skeleton(Question *question, char **listing, const int *numbers)
{
    int statement = 0;
    for (char **line = listing; *line != NULL && **line != '\0'; line++) {
        if (!is_statement(*line)) {
            add_code_line(question, *line, NULL);
            continue;
        }

        Field field = number_field(question, (Count)numbers[statement]);
        const char *text =
            pool_printf(question->narrator.pool, "%*s" FIELD_1, indent_of(*line), "");
        add_code_line(question, text, &field);
        statement++;
    }
}

static bool pose_order_lines(Question *question, Cursor *cursor)
{
    TextPool *pool = question->narrator.pool;

    /* The sheet prints the run's own code, so we take a solver that shares no call with it. */
    const Solver *solver = &three_calls_solver;
    Message task = MSG_TASK_A_B_C;
    if (takes_goal_last(cursor->trace)) {
        solver = &base_zero_solver;
        task = MSG_TASK_FROM_TO_AUX;
    }

    g_autoptr(MarkedListing) code =
        marked_listing_new(solver->listing, trace_language(cursor->trace));
    g_auto(GStrv) listing = g_strsplit(listing_text(code), "\n", -1);
    int numbers[MOST_STATEMENTS] = {0};
    add_shuffled_statements(question, listing, numbers);
    add_code_line(question, "", NULL);
    add_skeleton(question, listing, numbers);

    const char *const *names = listing_function(code, usual_function.header)->parameters;
    const char *task_text =
        SAY(pool, task, TEXT("first", names[1]), TEXT("second", names[2]), TEXT("third", names[3]));
    question->prompt = SAY(pool, MSG_ASK_ORDER_LINES, TEXT("task", task_text));
    question->reason = SAY(pool, MSG_REASON_ORDER_LINES);
    return true;
}

const QuestionKind order_lines_kind = {
    .name = "order-lines",
    .variants = ORDERS_OF_FOUR - 1,
    .has_own_code = true,
    .pose = pose_order_lines,
};
