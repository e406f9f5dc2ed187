/* Finds the moves of a tree's calls, and spreads them evenly along a row. */
#include "view/tree/move_row.h"

#include <math.h>

#include "view/scene/chip_line.h"

/* One move, or all those of a folded call. */
typedef struct {
    int item; /* the call that makes it */
    const Event *event;
    Count number; /* of a single move */
    Count step;
} Entry;

/* Adds the moves of the call at an index and of those below it. Returns the index after them. */
static int gather(const Tree *tree, int index, GArray *entries)
{
    const Item *item = tree_item(tree, index);
    const Node *node = item->event->callee;
    if (!item->has_callees && node->depth > 1) {
        Entry folded = {index, item->event, .step = item->first_step};
        if (node->total[UNIT_MOVES] > 0)
            g_array_append_val(entries, folded);
        return index + 1;
    }

    int next = index + 1;
    Entry entry = {index, .number = item->moves_before, .step = item->first_step};
    for (int i = 0; i < node->event_count; i++) {
        entry.event = &node->events[i];
        entry.number = count_add(entry.number, event_total(entry.event, UNIT_MOVES));
        entry.step = count_add(entry.step, event_total(entry.event, UNIT_STEPS));

        if (entry.event->kind == STEP_MOVE)
            g_array_append_val(entries, entry);
        if (entry.event->kind == STEP_CALL)
            next = gather(tree, next, entries);
    }
    return next;
}

/* Above the pegs stands a move's number, or how many moves a folded call makes. */
static const char *caption_of(TextPool *pool, const Entry *entry)
{
    if (entry->event->kind == STEP_MOVE)
        return pool_brief_count(pool, entry->number);

    const char *moves = pool_brief_count(pool, event_total(entry->event, UNIT_MOVES));
    return SAY(pool, MSG_MOVE_COUNT, TEXT("moves", moves));
}

static ChipLine *way_of(const Narrator *narrator, const Entry *entry, bool has_chips)
{
    TextPool *pool = narrator->pool;
    Move move = entry->event->kind == STEP_MOVE ? event_move(entry->event) : (Move){0};
    Transfer transfer = {.from = move.from, .to = move.to};
    if (entry->event->kind == STEP_CALL && !event_transfer(entry->event, &transfer))
        return chip_line_new(pool, "…");

    const char *arrow = entry->event->kind == STEP_CALL ? "⇒" : "→";
    const char *way = CONCAT(pool, phrase_peg_name(narrator, transfer.from), arrow,
                             phrase_peg_name(narrator, transfer.to));
    return chip_line_new(pool, has_chips ? way : pool_printf(pool, "%s", way));
}

static void draw_entry(Scene *scene, const TreeStyle *style, const Entry *entry, Rect call,
                       Rect place)
{
    const double ems_with_chips = 4.8;
    const double smallest_font = 12;
    const double largest_font = 17;
    double x = rect_middle(place).x;
    Font font = {.size = CLAMP(floor(place.width / ems_with_chips), smallest_font, largest_font)};

    Rect way = rect_take_bottom(&place, 1.3 * font.size);
    Rect caption = rect_take_bottom(&place, 1.2 * font.size);
    scene_line(scene, (Point){rect_middle(call).x, rect_bottom(call) + 2}, (Point){x, caption.y},
               (Paint){.line = COLOUR_DARK, .dash = 1.5, .gap = 3.5});

    const char *text = caption_of(style->narrator.pool, entry);
    Font caption_font = font;
    while (caption_font.size > smallest_font &&
           measure_width(scene->measure, text, caption_font) > place.width)
        caption_font.size--;
    if (measure_width(scene->measure, text, caption_font) <= place.width * 1.4)
        scene_text(scene, text, caption_font, rect_middle(caption), ANCHOR_MIDDLE);

    ChipLine *line = way_of(&style->narrator, entry, place.width >= ems_with_chips * font.size);
    double width = chip_line_width(line, font, scene->measure);
    scene_chip_line(scene, line, font, (Point){x - width / 2, rect_middle(way).y});
}

void scene_move_row(Scene *scene, const TreeStyle *style, const TreeLayout *layout, Rect row)
{
    g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    gather(style->tree, 1, entries);

    /* With half a place spare at each end, a move of the usual solver is right under its call. */
    double width = row.width / (entries->len + 1);
    if (width < MOVE_WIDTH)
        return;
    rect_take_left(&row, width / 2);

    for (guint i = 0; i < entries->len; i++) {
        const Entry *entry = &g_array_index(entries, Entry, i);
        Rect place = rect_take_left(&row, width);
        bool is_hidden = style->hides_future && entry->step > style->cursor->done[UNIT_STEPS];
        if (!is_hidden)
            draw_entry(scene, style, entry, layout->places[entry->item].box, place);
    }
}
