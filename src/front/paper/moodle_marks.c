/* Turns points into marks that Moodle can share out among blanks. */
#include "front/paper/moodle_marks.h"

#include <math.h>

#include "course/questions/platform_blanks.h"

enum { MOST_MARKS = 99999 }; /* that Moodle's database holds for a question */

/* The largest question can always have 10,000 marks, which leaves 100 for one a hundredth of it. */
bool points_are_too_unequal(const GArray *points)
{
    double most = 0;
    double least = INFINITY;
    for (guint i = 0; i < points->len; i++) {
        double value = g_array_index(points, double, i);
        most = MAX(most, value);
        if (value > 0)
            least = MIN(least, value);
    }
    return most > 100 * least;
}

static bool can_be_shared(double marks, const Question *question)
{
    g_autoptr(GArray) blanks = question_blanks(question);
    if (blanks->len == 0)
        return true; /* it is no cloze, and takes any mark */

    const double rounding_error = 1e-6;
    if (fabs(marks - round(marks)) > rounding_error)
        return false;

    /* Blanks may differ by a mark, if that is no more than a hundredth of the question. */
    long whole = lround(marks);
    long count = blanks->len;
    return whole % count == 0 || whole >= MAX(100, count);
}

static bool should_grow(const Sheet *sheet, int scale)
{
    bool is_too_small = false;
    for (int i = 0; i < sheet_length(sheet); i++) {
        const Block *block = sheet_block(sheet, i);
        if (block->kind != BLOCK_QUESTION)
            continue;

        double marks = block->points * scale;
        if (10 * marks > MOST_MARKS)
            return false;
        if (!can_be_shared(marks, block->question))
            is_too_small = true;
    }
    return is_too_small;
}

int marks_for_a_point(const Sheet *sheet)
{
    int scale = 1;
    while (scale < MOST_MARKS && should_grow(sheet, scale))
        scale *= 10;
    return scale;
}

int blank_weight(double marks, guint index, guint count)
{
    long whole = lround(marks);
    long up_to_this = whole * (index + 1) / count;
    long before_this = whole * index / count;
    return (int)(up_to_this - before_this);
}
