/*
 * The swap as a picture: a card for each of the two calls, and wires from peg to peg. A wire has a
 * dark edge, so that even a photocopy shows which passes over which.
 */
#include "view/panes/swap_picture.h"

#include <math.h>

#include "view/palette.h"
#include "view/scene/labels.h"

/* Lengths are in ems, that is, in shares of the font's size. */
static const double CARD_PADDING = 0.45;
static const double NAME_HEIGHT = 1.35;
static const double CHIP_HEIGHT = 1.9;
static const double CHIP_FONT = 1.15;
static const double COLUMN_GAP = 0.6;
static const double WIRE_WIDTH = 0.3;
static const double WIRE_EDGE = 0.07;
static const double SHORTEST_WIRES = 2.2;
static const double LONGEST_WIRES = 5;
static const double NARROWEST_MARGIN = 6;

typedef struct {
    Scene *scene;
    const Swap *swap;
    double em;
    Rect upper, lower; /* the cards */
    double margin;     /* at the left of each card, for its caption */
    double column_width, chip_width;
} SwapLayout;

/* ---- Measuring ---- */

static double card_height(void)
{
    return 2 * CARD_PADDING + NAME_HEIGHT + CHIP_HEIGHT;
}

static double code_ems(TextMeasure *measure, const char *text)
{
    Font font = {SMALLEST_PANE_FONT, .mono = true};
    return measure_width(measure, text, font) / font.size;
}

static double chip_ems(const Swap *swap, TextMeasure *measure)
{
    return fmax(CHIP_HEIGHT, CHIP_FONT * widest_peg_name(measure, swap->puzzle) + COLUMN_GAP);
}

static double column_ems(const Swap *swap, TextMeasure *measure)
{
    double widest = chip_ems(swap, measure);
    const SwapRow *rows[] = {&swap->upper, &swap->lower};
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++)
        for (int place = 0; place < rows[i]->count; place++)
            widest = fmax(widest, code_ems(measure, rows[i]->places[place].name));
    return widest + COLUMN_GAP;
}

static double margin_ems(const Swap *swap, TextMeasure *measure)
{
    double disks = fmax(code_ems(measure, swap->upper.disks), code_ems(measure, swap->lower.disks));
    return fmax(NARROWEST_MARGIN, disks + 2 * CARD_PADDING + COLUMN_GAP);
}

Size swap_figure_size(const Swap *swap, TextMeasure *measure)
{
    double width = margin_ems(swap, measure) + swap->columns * column_ems(swap, measure);
    double height = 2 * card_height() + SHORTEST_WIRES;
    return (Size){(width + CARD_PADDING) * SMALLEST_PANE_FONT, height * SMALLEST_PANE_FONT};
}

static SwapLayout lay_out(Scene *scene, const Swap *swap, Rect room)
{
    const double comfortable_column = 5.5;
    const double for_outlines = 2;
    TextMeasure *measure = scene->measure;
    room = rect_inset(room, for_outlines, for_outlines);

    Size least = swap_figure_size(swap, measure);
    double scale = fmin(room.width / least.width, room.height / least.height);
    double em = CLAMP(floor(scale * SMALLEST_PANE_FONT), SMALLEST_LABEL_FONT, LARGEST_PANE_FONT);
    SwapLayout layout = {scene, swap, .em = em};

    layout.margin = fmin(margin_ems(swap, measure) * em, room.width / 3);
    double beside_columns = layout.margin + CARD_PADDING * em;
    double wanted_column = fmax(comfortable_column, column_ems(swap, measure)) * em;
    layout.column_width = fmin(wanted_column, (room.width - beside_columns) / swap->columns);
    layout.chip_width = fmin(chip_ems(swap, measure) * em, layout.column_width - for_outlines);

    Size size = {beside_columns + swap->columns * layout.column_width,
                 fmin(room.height, (2 * card_height() + LONGEST_WIRES) * em)};
    Rect whole = rect_around(rect_middle(room), size);
    layout.upper = rect_take_top(&whole, card_height() * em);
    layout.lower = rect_take_bottom(&whole, card_height() * em);
    return layout;
}

/* ---- Where things are. The names are on the outside, which leaves the inside to the wires. ----
 */

typedef struct {
    Rect names, chips;
} Strips;

static Strips strips_of(const SwapLayout *layout, const SwapRow *row)
{
    double em = layout->em;
    bool is_upper = row == &layout->swap->upper;
    Rect card = rect_inset(is_upper ? layout->upper : layout->lower, 0, CARD_PADDING * em);

    Rect names = is_upper ? rect_take_top(&card, NAME_HEIGHT * em)
                          : rect_take_bottom(&card, NAME_HEIGHT * em);
    return (Strips){names, card};
}

/* The part of a strip that so many columns take. */
static Rect columns_of(const SwapLayout *layout, Rect strip, int first, int count)
{
    rect_take_left(&strip, layout->margin + first * layout->column_width);
    strip.width = count * layout->column_width;
    return strip;
}

static Rect chip_rect(const SwapLayout *layout, const SwapRow *row, int place)
{
    Rect cell = columns_of(layout, strips_of(layout, row).chips, place, 1);
    return rect_around(rect_middle(cell), (Size){layout->chip_width, cell.height});
}

/* ---- Drawing ---- */

static void draw_card(const SwapLayout *layout, const SwapRow *row, Rect card)
{
    Paint paint = {.line = COLOUR_FAINT, .radius = layout->em / 2};
    if (row->state == ROW_RUNS) {
        paint.line = COLOUR_BLACK;
        paint.line_width = 2;
    } else if (row->state == ROW_IS_ABSENT) {
        paint.dash = 4;
    }
    scene_box(layout->scene, card, paint);
}

static void draw_captions(const SwapLayout *layout, const SwapRow *row)
{
    const double caption_share = 0.85;
    double em = layout->em;
    double indent = (CARD_PADDING + COLUMN_GAP / 2) * em;
    Font quiet = {fmax(SMALLEST_LABEL_FONT, floor(caption_share * em)), .colour = COLOUR_DARK};

    if (row->count == 0) {
        Rect inside = rect_inset(layout->upper, indent, CARD_PADDING * em);
        double height = paragraph_height(layout->scene->measure, row->caption, quiet, inside.width);
        rect_take_top(&inside, fmax(0, inside.height - height) / 2);
        scene_paragraph(layout->scene, row->caption, quiet, inside);
        return;
    }

    Strips strips = strips_of(layout, row);
    Rect caption = rect_take_left(&strips.names, layout->margin);
    Rect disks = rect_take_left(&strips.chips, layout->margin);
    rect_take_left(&caption, indent);
    rect_take_left(&disks, indent);
    scene_label(layout->scene, row->caption, quiet, caption, ANCHOR_LEFT);
    scene_label(layout->scene, row->disks, (Font){em, .mono = true}, disks, ANCHOR_LEFT);
}

static void draw_places(const SwapLayout *layout, const SwapRow *row)
{
    Scene *scene = layout->scene;
    double em = layout->em;

    for (int place = 0; place < row->count; place++) {
        SwapPlace held = row->places[place];
        Rect chip = chip_rect(layout, row, place);
        if (held.peg == HANOI_NO_PEG)
            scene_chip(scene, HANOI_NO_PEG, "", em, chip);
        else
            scene_peg_chip(scene, layout->swap->puzzle, held.peg, floor(CHIP_FONT * em), chip);

        if (held.span > 0) {
            Rect name = columns_of(layout, strips_of(layout, row).names, place, held.span);
            scene_label(scene, held.name, (Font){em, .mono = true}, name, ANCHOR_MIDDLE);
        }
    }
}

/* The pegs of a set lie on one tray, under their one name. */
static void draw_trays(const SwapLayout *layout, const SwapRow *row)
{
    double rim = layout->em / 6;
    for (int place = 0; place < row->count; place++) {
        int span = row->places[place].span;
        if (span <= 1)
            continue;

        Rect tray = chip_rect(layout, row, place);
        tray.width += (span - 1) * layout->column_width;
        scene_box(layout->scene, rect_inset(tray, -rim, -rim),
                  (Paint){.fill = COLOUR_SHADE, .radius = 2 * rim});
    }
}

static Point foot_of_upper_chip(const SwapLayout *layout, int place)
{
    Rect chip = chip_rect(layout, &layout->swap->upper, place);
    return (Point){rect_middle(chip).x, rect_bottom(chip)};
}

/* It leaves and arrives upright. */
static void draw_wire(const SwapLayout *layout, HanoiPeg peg, Point from, Point to)
{
    const double stiffness = 0.6;
    double reach = stiffness * (to.y - from.y);
    PathPiece curve = {to, true, {{from.x, from.y + reach}, {to.x, to.y - reach}}};

    Paint edge = {.line = COLOUR_BLACK, .line_width = (WIRE_WIDTH + 2 * WIRE_EDGE) * layout->em};
    Paint core = {.line = peg_colour(peg)->fill, .line_width = WIRE_WIDTH * layout->em};

    /* By this name the web page knows a wire again, and swings it to its new place. */
    g_autofree char *name = g_strdup_printf("wire peg-%d", peg);
    scene_begin_group(layout->scene, name);
    scene_path(layout->scene, from, &curve, 1, edge);
    scene_path(layout->scene, from, &curve, 1, core);
    scene_end_group(layout->scene);
}

/* A peg that is not handed down has a short wire that ends at a bar. */
static void draw_dead_end(const SwapLayout *layout, int place)
{
    double em = layout->em;
    Point from = foot_of_upper_chip(layout, place);
    Point to = {from.x, from.y + em};
    draw_wire(layout, layout->swap->upper.places[place].peg, from, to);
    scene_box(layout->scene, rect_around(to, (Size){em, em / 5}), (Paint){.fill = COLOUR_BLACK});
}

/* Straight wires lie underneath, so that the eye can follow those that move. */
static void draw_wires(const SwapLayout *layout, bool wants_straight)
{
    const Swap *swap = layout->swap;
    for (int end = 0; end < swap->lower.count; end++) {
        int start = swap_wire_start(swap, end);
        if (start == NO_PLACE || (start == end) != wants_straight)
            continue;

        Rect chip = chip_rect(layout, &swap->lower, end);
        draw_wire(layout, swap->lower.places[end].peg, foot_of_upper_chip(layout, start),
                  (Point){rect_middle(chip).x, chip.y});
    }
}

void scene_swap(Scene *scene, const Swap *swap, Rect room)
{
    SwapLayout layout = lay_out(scene, swap, room);
    draw_card(&layout, &swap->upper, layout.upper);
    draw_card(&layout, &swap->lower, layout.lower);
    draw_trays(&layout, &swap->upper);
    draw_trays(&layout, &swap->lower);

    for (int place = 0; place < swap->upper.count; place++)
        if (swap_leaves_out(swap, place))
            draw_dead_end(&layout, place);
    draw_wires(&layout, true);
    draw_wires(&layout, false);

    draw_captions(&layout, &swap->upper);
    draw_captions(&layout, &swap->lower);
    draw_places(&layout, &swap->upper);
    draw_places(&layout, &swap->lower);
}

/* ---- The pane's picture ---- */

static const char *draw_swap(const Moment *moment, Rect room, Scene *scene)
{
    Swap swap = swap_at(moment);
    scene_swap(scene, &swap, room);
    return "";
}

static double wanted_width(const Moment *moment)
{
    const double for_three_pegs = 380;
    const double for_each_more = 40;
    return for_three_pegs + for_each_more * (moment_puzzle(moment)->pegs - MIN_PEGS);
}

static double wanted_height(const Moment *moment, double width, TextMeasure *measure)
{
    const double for_longer_wires = 1.15;
    (void)width;
    Swap swap = swap_at(moment);
    return for_longer_wires * swap_figure_size(&swap, measure).height;
}

const PanePicture swap_picture = {
    .draw = draw_swap,
    .wanted_width = wanted_width,
    .wanted_height = wanted_height,
    .explains_itself = true,
};
