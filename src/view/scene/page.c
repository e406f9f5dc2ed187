/* The sizes of pages, in points. */
#include "view/scene/page.h"

Page page_of(Paper paper)
{
    static const Page pages[] = {
        [PAPER_SLIDE] = {{960, 540}, .margin = 10, .smallest_font = 12},
        [PAPER_A4] = {{842, 595}, .margin = 16, .smallest_font = 10},
        [PAPER_LETTER] = {{792, 612}, .margin = 16, .smallest_font = 10},
        [PAPER_INSET] = {{498, 228}, .margin = 3, .smallest_font = 9},
    };
    return pages[paper];
}

Size page_room(Paper paper)
{
    Page page = page_of(paper);
    return (Size){page.size.width - 2 * page.margin, page.size.height - 2 * page.margin};
}

Size page_around(Size drawing, Paper paper)
{
    Page page = page_of(paper);
    if (size_fits(drawing, page_room(paper)))
        return page.size;
    return (Size){drawing.width + 2 * page.margin, drawing.height + 2 * page.margin};
}
