/* Adds strips to a column. */
#include "front/paper/column.h"

#include "base/text.h"
#include "view/scene/cell_text.h"
#include "view/scene/labels.h"

/* As a share of the font's size. */
static const double PARAGRAPH_PITCH = 1.4;

static void free_strip(void *strip)
{
    scene_free(strip);
}

Column *column_new(TextMeasure *measure, double width)
{
    Column *column = g_new(Column, 1);
    *column = (Column){measure, width, g_ptr_array_new_with_free_func(free_strip)};
    return column;
}

void column_free(Column *column)
{
    g_ptr_array_unref(column->strips);
    g_free(column);
}

double column_height(const Column *column)
{
    double height = 0;
    for (guint i = 0; i < column->strips->len; i++) {
        const Scene *strip = column->strips->pdata[i];
        height += strip->size.height;
    }
    return height;
}

Scene *column_add_strip(Column *column, double height)
{
    Scene *strip = scene_new(column->measure, (Size){column->width, height});
    g_ptr_array_add(column->strips, strip);
    return strip;
}

void column_add_space(Column *column, double height)
{
    column_add_strip(column, height);
}

void column_add_paragraph(Column *column, const char *text, Font font, double indent)
{
    double height = PARAGRAPH_PITCH * font.size;
    g_autoptr(GPtrArray) lines =
        paragraph_lines(column->measure, text, font, column->width - indent);
    for (guint i = 0; i < lines->len; i++) {
        Scene *strip = column_add_strip(column, height);
        scene_text(strip, lines->pdata[i], font, (Point){indent, height / 2}, ANCHOR_LEFT);
    }
}

void column_add_code(Column *column, const StyledText *code, Font font, double indent)
{
    double height = PARAGRAPH_PITCH * font.size;
    int cells = cells_within((Size){.width = column->width - indent}, font.size).columns;

    const char *next = code->text->str;
    while (*next != '\0') {
        size_t start = (size_t)(next - code->text->str);
        size_t length = text_take_line(&next, cells);

        Scene *strip = column_add_strip(column, height);
        scene_cell_line(strip, styled_slice(code, start, length), font,
                        (Point){indent, height / 2});
    }
}

void column_leave_room_for(Column *column, const char *text, Font font, double indent)
{
    g_autoptr(GPtrArray) lines =
        paragraph_lines(column->measure, text, font, column->width - indent);
    for (guint i = 0; i < lines->len; i++)
        column_add_space(column, PARAGRAPH_PITCH * font.size);
}
