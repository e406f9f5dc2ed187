/* Sets the swap pictures of a question side by side, as many to a row as fit. */
#include "front/paper/swap_figure.h"

#include <math.h>

#include "course/questions/swaps.h"
#include "view/panes/swap_picture.h"

static const double GAP = 12;

Scene *question_swaps(const Question *question, bool is_key, double width, TextMeasure *measure)
{
    const double room_to_draw = 14;
    int count = question_line_count(question);

    /* The sizes are the key's, so that the sheet and its key have one layout. */
    Size size = {0, 0};
    for (int i = 0; i < count; i++) {
        Swap swap = question_swap(question, i, true);
        Size needed = swap_figure_size(&swap, measure);
        size = (Size){fmax(size.width, needed.width), needed.height + room_to_draw};
    }

    int across = size.width * SMALLEST_LABEL_FONT / SMALLEST_PANE_FONT < width / 2 - GAP ? 2 : 1;
    int rows = (count + across - 1) / across;
    size.width = (width - (across - 1) * GAP) / across;

    Scene *figure = scene_new(measure, (Size){width, rows * (size.height + GAP) - GAP});
    for (int i = 0; i < count; i++) {
        int row = i / across;
        int column = i % across;
        Rect room = {column * (size.width + GAP), row * (size.height + GAP), size.width,
                     size.height};

        Swap swap = question_swap(question, i, is_key);
        scene_swap(figure, &swap, room);
    }
    return figure;
}
