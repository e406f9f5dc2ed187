/* Says what a question or a sheet is worth. */
#include "front/paper/points_text.h"

#include "front/paper/worksheet.h"

static const char *say_points(TextPool *pool, Message message, const char *label, double points)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    g_ascii_formatd(digits, sizeof digits, "%.10g", points);

    /* Only exactly 1 takes the singular. */
    return SAY(pool, message, TEXT("label", label), TEXT("points", digits),
               NUMBER("count", points == 1 ? 1 : 2));
}

const char *label_with_points(const Sheet *sheet, const Block *block)
{
    const char *label = block_titled_label(sheet, block);
    if (!sheet->shows_points || block->kind != BLOCK_QUESTION)
        return label;
    return say_points(sheet->pool, MSG_EXAM_QUESTION_POINTS, label, block->points);
}

const char *total_points_text(const Sheet *sheet)
{
    if (!sheet->shows_points)
        return "";
    return say_points(sheet->pool, MSG_EXAM_TOTAL, "", sheet_points(sheet));
}
