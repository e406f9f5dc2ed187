/*
 * A pane shows the whole tree if it fits, and then nothing moves between slides. Otherwise it shows
 * a few levels around the running call.
 */
#include "view/tree/call_picture.h"

#include <math.h>

#include "view/tree/call_fit.h"
#include "view/tree/screenful.h"
#include "view/tree/tree_diagram.h"
#include "view/tree/wording.h"

enum { SMALLEST_FONT = 12, FEWEST_ROWS = 2, MOST_LEAVES = 16 };

static const double MARGIN = 3; /* for the outlines, which lie outside their boxes */

typedef struct {
    const Moment *moment;
    TreeOptions options;
    TreeStyle style;
    CallFit fit;
    int top_depth;     /* of the call in the first row */
    int hidden_leaves; /* for want of width */
} CallPicture;

static void picture_init(CallPicture *picture, const Moment *moment, Rect room, Scene *scene)
{
    *picture = (CallPicture){moment, .options = {.blank_from = moment->blank_from}, .top_depth = 1};
    picture->style = (TreeStyle){
        .narrator = moment->narrator,
        .options = &picture->options,
        .cursor = moment->cursor,
        .measure = scene->measure,
        .is_in_pane = true,
    };

    /* A layout's size is in whole points. */
    Size size = {floor(room.width - 2 * MARGIN), floor(room.height - 2 * MARGIN)};
    picture->fit = (CallFit){&picture->style, size, .smallest_font = SMALLEST_FONT};
}

/* ---- A tree that is too large ---- */

/* Windows share a row, so the call that has just begun or ended is always shown with its caller. */
static int top_depth_around(const Cursor *cursor, int rows)
{
    int below_second = MAX(0, cursor_step(cursor).depth - 2);
    return 1 + below_second / (rows - 1) * (rows - 1);
}

/* False if even its window has too many calls. */
static bool fit_window(CallPicture *picture)
{
    const Moment *moment = picture->moment;
    const Trace *trace = moment_trace(moment);
    CallFit *fit = &picture->fit;

    /* The first calls decide how many levels every window has. */
    int rows = FEWEST_ROWS;
    while (rows < trace->root->depth && call_fit_try_depth(fit, rows + 1))
        rows++;

    picture->top_depth = top_depth_around(moment->cursor, rows);
    if (picture->top_depth > 1)
        picture->options.root = moment->cursor->levels[picture->top_depth].call;
    if (moment->blank_from > 0)
        picture->options.blank_from = MAX(1, moment->blank_from - picture->top_depth + 1);
    if (call_fit_try_depth(fit, rows))
        return true;

    g_autoptr(Tree) tree = tree_new(trace, &picture->options, rows, MAX_PICTURE_CALLS);
    if (tree == NULL)
        return false;

    int leaves = tree_leaf_count(tree);
    for (int shown = MIN(leaves, MOST_LEAVES); shown > 0; shown--) {
        picture->hidden_leaves = leaves - shown;
        if (call_fit_try(fit, tree_screenful(tree, shown, moment->cursor)))
            break;
    }
    return true;
}

/* ---- Drawing ---- */

static const char *note_of(const CallPicture *picture)
{
    TextPool *pool = moment_pool(picture->moment);
    const Trace *trace = moment_trace(picture->moment);
    const Tree *tree = picture->fit.tree;
    g_autoptr(GPtrArray) parts = g_ptr_array_new();

    if (tree->rows < trace->root->depth && tree->hidden_calls == 0)
        strings_add(parts, SAY(pool, MSG_SLIDE_LEVELS, NUMBER("first", picture->top_depth),
                               NUMBER("last", picture->top_depth + tree->rows - 1),
                               NUMBER("count", trace->root->depth)));
    if (picture->hidden_leaves > 0)
        strings_add(parts,
                    SAY(pool, MSG_SLIDE_MORE_CALLS, NUMBER("count", picture->hidden_leaves)));
    if (tree->has_repeats)
        strings_add(parts, SAY(pool, MSG_SLIDE_DASHED, PHRASE("meaning", repeat_key(trace))));
    if (!picture->options.calls_only && node_prints(trace->root) > 0)
        strings_add(parts, SAY(pool, MSG_SLIDE_OUTPUT_ROW));
    if (picture->options.numbering != NUMBER_NOTHING)
        strings_add(parts, SAY(pool, numbering_key(picture->options.numbering)));
    return pool_join(pool, " · ", parts);
}

/* Frees what the picture holds, and returns its note. */
static const char *finish_picture(CallPicture *picture, Rect room, Scene *scene)
{
    g_auto(TreeLayout) layout = call_fit_lay_out(&picture->fit);
    g_autoptr(Diagram) diagram = tree_diagram(&picture->style, &layout);
    g_autoptr(Scene) drawing = diagram_scene(diagram);

    room = rect_inset(room, MARGIN, MARGIN);
    double scale = size_scale_to_fit(layout.size, rect_size(room));
    Point corner = {room.x + (room.width - scale * layout.size.width) / 2, room.y};
    scene_place(scene, drawing, corner, scale);

    const char *note = note_of(picture);
    call_fit_clear(&picture->fit);
    return note;
}

const char *draw_any_tree_so_far(const Moment *moment, Rect room, Scene *scene)
{
    CallPicture picture;
    picture_init(&picture, moment, room, scene);
    picture.style.hides_future = true;
    if (call_fit_try_depth(&picture.fit, NO_FOLDING))
        return finish_picture(&picture, room, scene);

    picture.options.calls_only = true;
    if (fit_window(&picture))
        return finish_picture(&picture, room, scene);

    call_fit_clear(&picture.fit);
    return SAY(moment_pool(moment), MSG_SLIDE_TREE_TOO_WIDE);
}

const char *draw_any_whole_tree(const Moment *moment, Rect room, Scene *scene)
{
    CallPicture picture;
    picture_init(&picture, moment, room, scene);
    if (moment->numbering != NUMBER_MOVES)
        picture.options.numbering = moment->numbering;

    /* Before the run starts, marking would only fade every call. */
    if (moment->cursor->done[UNIT_STEPS] == 0)
        picture.style.cursor = NULL;

    call_fit_fold(&picture.fit, moment->fold_depth);
    return finish_picture(&picture, room, scene);
}
