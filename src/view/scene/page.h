/* The pages that a picture is fitted to. All of them lie on their long side. */
#ifndef VIEW_SCENE_PAGE_H
#define VIEW_SCENE_PAGE_H

#include "view/scene/geometry.h"

typedef enum { PAPER_SLIDE, PAPER_A4, PAPER_LETTER, PAPER_INSET /* part of a worksheet */ } Paper;

typedef struct {
    Size size;
    double margin;
    int smallest_font; /* that can be read on it */
} Page;

Page page_of(Paper paper);

/* What is left within the margins. */
Size page_room(Paper paper);

/* The paper's size if a drawing fits on it, and otherwise the drawing's own with margins. */
Size page_around(Size drawing, Paper paper);

#endif
