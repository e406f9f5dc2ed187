/* Decides where pages end. */
#include "front/paper/pages.h"

static const double MARGIN = 48;

static void free_page(void *page)
{
    scene_free(page);
}

static void start_page(Pages *pages)
{
    g_ptr_array_add(pages->scenes, scene_new(pages->measure, pages->size));
    pages->y = pages->body.y;
}

Pages *pages_new(TextMeasure *measure, Paper paper)
{
    Size lying = page_of(paper).size;
    Rect upright = {.width = lying.height, .height = lying.width};

    Pages *pages = g_new(Pages, 1);
    *pages = (Pages){.measure = measure,
                     .size = rect_size(upright),
                     .body = rect_inset(upright, MARGIN, MARGIN),
                     .scenes = g_ptr_array_new_with_free_func(free_page)};
    start_page(pages);
    return pages;
}

void pages_free(Pages *pages)
{
    g_ptr_array_unref(pages->scenes);
    g_free(pages);
}

bool pages_make_room(Pages *pages, double height)
{
    bool is_page_empty = pages->y <= pages->body.y;
    if (is_page_empty || pages->y + height <= rect_bottom(pages->body))
        return false;

    start_page(pages);
    return true;
}

void pages_add(Pages *pages, const Column *column)
{
    pages_make_room(pages, column_height(column));
    for (guint i = 0; i < column->strips->len; i++) {
        const Scene *strip = column->strips->pdata[i];
        pages_make_room(pages, strip->size.height);

        Scene *page = pages->scenes->pdata[pages->scenes->len - 1];
        scene_place(page, strip, (Point){pages->body.x, pages->y}, 1);
        pages->y += strip->size.height;
    }
}

void pages_skip(Pages *pages, double height)
{
    pages->y += height;
}
