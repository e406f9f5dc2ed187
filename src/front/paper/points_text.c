/* Says what a question or a sheet is worth. */
#include "front/paper/points_text.h"

#include "front/paper/sheet_parts.h"

const char *decimal_text(TextPool *pool, double number)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    return pool_printf(pool, "%s", g_ascii_formatd(text, sizeof text, "%.10g", number));
}

static const char *say_points(TextPool *pool, Message message, const char *label, double points)
{
    /* Only exactly 1 takes the singular. */
    return SAY(pool, message, TEXT("label", label), TEXT("points", decimal_text(pool, points)),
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
