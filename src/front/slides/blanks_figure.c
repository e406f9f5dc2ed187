/* Turns a question's lines into one of the drawings that view/ has. */
#include "front/slides/blanks_figure.h"

#include <math.h>
#include <string.h>

#include "course/questions/swaps.h"
#include "course/questions/typed_values.h"
#include "front/slides/slide.h"
#include "view/panes/pegs_picture.h"
#include "view/panes/swap_picture.h"
#include "view/scene/labels.h"
#include "view/scene/rows.h"

enum { MOST_SWAPS_STACKED = 2, MOST_SWAPS = 3, MOST_LINES_UNDER_A_PROMPT = 8, MOST_COLUMNS = 3 };

static const double LARGEST_FONT = 22;

typedef struct {
    const Question *question;
    TextPool *pool;
    TextMeasure *measure;
    bool is_filled;
} Blanks;

/* ---- Fields as boxes ---- */

static bool is_one_field(const Question *question)
{
    return question_line_count(question) == 1 && question_line(question, 0)->field_count == 1;
}

/* All fields of a kind are alike, so that the size of a box gives nothing away. */
static double box_ems(const Blanks *blanks, FieldKind kind)
{
    const double padding = 0.6;
    const Question *question = blanks->question;
    if (kind == FIELD_PEG)
        return padding +
               fmax(0.9, widest_peg_name(blanks->measure, trace_puzzle(question->narrator.trace)));

    Font font = {ROWS_FONT, .bold = true};
    double widest = is_one_field(question) ? 3 : 0.9;
    if (kind == FIELD_NEXT)
        widest = measure_width(blanks->measure, RETURN_WORD, font) / font.size;

    for (int i = 0; i < question_line_count(question); i++) {
        const Line *line = question_line(question, i);
        for (const Field *field = line->fields; field < line->fields + line->field_count; field++)
            if (field->kind == kind)
                widest = fmax(widest,
                              measure_width(blanks->measure, field->accepted[0], font) / font.size);
    }
    return widest + padding;
}

static void add_field(const Blanks *blanks, ChipLine *chips, const Line *line, int index)
{
    const Field *field = &line->fields[index];
    const char *text = blanks->is_filled || line->is_given ? field->accepted[0] : "";
    chip_line_add_box(chips, text, box_ems(blanks, field->kind));
}

static ChipLine *whole_line(const Blanks *blanks, const Line *line)
{
    ChipLine *chips = chip_line_new(blanks->pool, line->texts[0]);
    chips->indent = line->indent;
    chips->is_code = line->is_code;
    for (int i = 0; i < line->field_count; i++) {
        add_field(blanks, chips, line, i);
        chip_line_add(chips, line->texts[i + 1]);
    }
    return chips;
}

/* For a tree whose first call shows what the boxes stand for. */
static ChipLine *boxes_alone(const Blanks *blanks, const Line *line)
{
    if (line->field_count == 0)
        return whole_line(blanks, line);

    ChipLine *chips = chip_line_new(blanks->pool, "");
    chips->indent = line->indent;
    for (int i = 0; i < line->field_count; i++) {
        if (line->fields[i].parameter == RESULT_OF_CALL)
            chip_line_add(chips, "→");
        add_field(blanks, chips, line, i);
    }
    return chips;
}

static IndentedLines outline_of(const GPtrArray *lines)
{
    return (IndentedLines){(ChipLine **)lines->pdata, (int)lines->len, .marked_row = NO_ROW};
}

static double font_in(const Scene *drawing, Rect room)
{
    return ROWS_FONT * rows_scale(drawing->size, rect_size(room), LARGEST_FONT);
}

/* ---- Swaps and pegs ---- */

static bool has_swaps(const Question *question)
{
    return question_has_swaps(question) && question_line_count(question) <= MOST_SWAPS;
}

/* False, with nothing drawn, if they would be too small to read. */
static bool draw_swaps(Scene *slide, const Blanks *blanks, Rect room)
{
    const double gap = 10;
    const Question *question = blanks->question;
    int count = question_line_count(question);
    bool is_row = room.width > slide->size.width / 2;
    Size each = rect_size(room);
    if (is_row)
        each.width = (room.width + gap) / count - gap;
    else
        each.height = (room.height + gap) / count - gap;

    for (int i = 0; i < count; i++) {
        Swap swap = question_swap(question, i, blanks->is_filled);

        /* In a room that is too low for it, the whole picture shrinks. */
        double scale = fmin(1, each.height / swap_figure_size(&swap, blanks->measure).height);
        if (i == 0 && scale * SMALLEST_PANE_FONT < SMALLEST_LABEL_FONT)
            return false;

        Size size = {each.width / scale, each.height / scale};
        g_autoptr(Scene) drawing = scene_new(blanks->measure, size);
        scene_swap(drawing, &swap, (Rect){0, 0, size.width, size.height});

        Point corner = {room.x, room.y};
        if (is_row)
            corner.x += i * (each.width + gap);
        else
            corner.y += i * (each.height + gap);
        scene_place(slide, drawing, corner, scale);
    }
    return true;
}

static void draw_pegs(Scene *slide, const Blanks *blanks, Rect room)
{
    PegsFigure figure = {.pool = blanks->pool,
                         .puzzle = trace_puzzle(blanks->question->narrator.trace)};
    if (blanks->is_filled)
        figure.board = blanks->question->figure.board;
    scene_pegs(slide, &figure, room);
}

/* ---- A tree ---- */

static Scene *tree_scene(const Blanks *blanks, bool has_words)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new();
    for (int i = 0; i < question_line_count(blanks->question); i++) {
        const Line *line = question_line(blanks->question, i);
        bool is_whole = has_words || i == 0;
        g_ptr_array_add(lines, is_whole ? whole_line(blanks, line) : boxes_alone(blanks, line));
    }

    IndentedLines outline = outline_of(lines);
    return outline_tree_scene(&outline, blanks->measure);
}

static void draw_tree(Scene *slide, const Blanks *blanks, Rect room)
{
    g_autoptr(Scene) worded = tree_scene(blanks, true);
    g_autoptr(Scene) bare = tree_scene(blanks, false);
    const Scene *tree = font_in(worded, room) >= SMALLEST_PANE_FONT ? worded : bare;

    double width = tree->size.width * font_in(tree, room) / ROWS_FONT;
    scene_place_rows(slide, tree, rect_inset(room, (room.width - width) / 2, 0), LARGEST_FONT);
}

/* ---- A table of frames ---- */

/* Frames of one function have the same words between their fields. */
static bool is_table(const Question *question)
{
    bool has_pegs = trace_has_pegs(question->narrator.trace);
    if (question->kind != &stack_at_kind && !(question->kind == &after_return_kind && has_pegs))
        return false;

    const Line *first = question_line(question, 0);
    for (int i = 0; i < question_line_count(question); i++) {
        const Line *line = question_line(question, i);
        if (line->field_count == 0 || line->field_count != first->field_count)
            return false;
        for (int k = 0; k <= line->field_count; k++)
            if (strcmp(line->texts[k], first->texts[k]) != 0)
                return false;
    }
    return true;
}

static bool are_calls_of_one_function(const Question *question)
{
    const Frame *first = question_line(question, 0)->frame;
    for (int i = 0; i < question_line_count(question); i++) {
        const Line *line = question_line(question, i);
        if (line->frame == NULL || line->frame->function != first->function || line->indent > 0)
            return false;
        if (line->field_count == 0 || line->field_count != first->function->parameter_count)
            return false;
    }
    return question->kind == &call_order_kind || question->kind == &child_roles_kind;
}

static const char *heading_of(TextPool *pool, const Field *field)
{
    return field->name != NULL ? field->name : SAY(pool, MSG_COLUMN_NEXT_LINE);
}

static void draw_table(Scene *slide, const Blanks *blanks, Rect room)
{
    const Line *first = question_line(blanks->question, 0);
    g_autoptr(GPtrArray) cells = g_ptr_array_new();
    for (int i = 0; i < first->field_count; i++)
        g_ptr_array_add(cells,
                        chip_line_new(blanks->pool, heading_of(blanks->pool, &first->fields[i])));

    for (int row = 0; row < question_line_count(blanks->question); row++) {
        for (int i = 0; i < first->field_count; i++) {
            ChipLine *cell = chip_line_new(blanks->pool, "");
            add_field(blanks, cell, question_line(blanks->question, row), i);
            g_ptr_array_add(cells, cell);
        }
    }

    g_autofree char *alignment = g_strnfill((gsize)first->field_count, 'c');
    Table table = {cells, alignment, .marked_row = NO_ROW};
    g_autoptr(Scene) drawing = table_scene(&table, blanks->measure);
    scene_place_rows(slide, drawing, room, LARGEST_FONT);
}

/* ---- Lines ---- */

static void add_beside(Scene *whole, const Scene *part, double padding)
{
    double x = whole->size.width > 0 ? whole->size.width + ROWS_FONT : 0;
    Rect card = {x, 0, part->size.width + 2 * padding, part->size.height + padding};
    if (padding > 0)
        scene_box(whole, card, (Paint){COLOUR_CARD, .radius = 6});

    scene_place(whole, part, (Point){x + padding, padding / 2}, 1);
    whole->size = (Size){rect_right(card), fmax(whole->size.height, card.height)};
}

static Scene *columns_scene(const IndentedLines *outline, int columns, TextMeasure *measure)
{
    Scene *whole = scene_new(measure, (Size){0, 0});
    int rows = (outline->count + columns - 1) / columns;
    for (int first = 0; first < outline->count; first += rows) {
        int count = MIN(rows, outline->count - first);
        g_autoptr(Scene) column = outline_scene(outline, first, count, measure);
        add_beside(whole, column, 0);
    }
    return whole;
}

static void add_below(Scene *whole, const Scene *part, double padding)
{
    double y = whole->size.height > 0 ? whole->size.height + padding / 2 : 0;
    Rect card = {0, y, part->size.width + 2 * padding, part->size.height + padding};
    scene_box(whole, card, (Paint){COLOUR_CARD, .radius = 6});

    scene_place(whole, part, (Point){padding, y + padding / 2}, 1);
    whole->size = (Size){fmax(whole->size.width, card.width), rect_bottom(card)};
}

/* An empty line ends a card of code. */
static Scene *cards_scene(const IndentedLines *outline, bool is_row, TextMeasure *measure)
{
    const double padding = 8;
    Scene *whole = scene_new(measure, (Size){0, 0});
    int first = 0;
    for (int row = 0; row <= outline->count; row++) {
        if (row < outline->count && outline->lines[row]->pieces->len > 0)
            continue;

        IndentedLines part = {outline->lines + first, row - first, .marked_row = NO_ROW};
        g_autoptr(Scene) card = outline_scene(&part, 0, part.count, measure);
        if (part.count > 0 && is_row)
            add_beside(whole, card, padding);
        else if (part.count > 0)
            add_below(whole, card, padding);
        first = row + 1;
    }
    return whole;
}

static void draw_lines(Scene *slide, const Blanks *blanks, Rect room)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new();
    for (int i = 0; i < question_line_count(blanks->question); i++)
        g_ptr_array_add(lines, whole_line(blanks, question_line(blanks->question, i)));
    IndentedLines outline = outline_of(lines);

    if (question_line(blanks->question, 0)->is_code) {
        g_autoptr(Scene) row = cards_scene(&outline, true, blanks->measure);
        g_autoptr(Scene) pile = cards_scene(&outline, false, blanks->measure);
        scene_place_rows(slide, font_in(row, room) >= font_in(pile, room) ? row : pile, room,
                         LARGEST_FONT);
        return;
    }

    /* One column is easiest to read, so long as its font is large enough. */
    g_autoptr(Scene) best = columns_scene(&outline, 1, blanks->measure);
    for (int columns = 2; columns <= MOST_COLUMNS && font_in(best, room) < SENTENCE_FONT;
         columns++) {
        g_autoptr(Scene) other = columns_scene(&outline, columns, blanks->measure);
        if (font_in(other, room) > font_in(best, room)) {
            scene_free(best);
            best = g_steal_pointer(&other);
        }
    }

    /* A table names the function and its parameters only once. */
    if (font_in(best, room) < SMALLEST_PANE_FONT && are_calls_of_one_function(blanks->question))
        draw_table(slide, blanks, room);
    else
        scene_place_rows(slide, best, room, LARGEST_FONT);
}

/* ---- Any question ---- */

FigureShape blanks_figure_shape(const Question *question)
{
    int lines = question_line_count(question);
    if (question->figure.kind == FIGURE_TREE)
        return FIGURE_IS_WIDE;
    if (has_swaps(question))
        return lines > MOST_SWAPS_STACKED ? FIGURE_IS_WIDE : FIGURE_IS_TALL;
    if (question->choice_count > 0)
        return FIGURE_IS_SMALL;
    if (question->figure.kind == FIGURE_PEGS || is_table(question))
        return FIGURE_IS_TALL;
    return lines > MOST_LINES_UNDER_A_PROMPT ? FIGURE_IS_TALL : FIGURE_IS_SMALL;
}

void slide_add_blanks_figure(Scene *slide, const Question *question, bool is_filled, Rect room)
{
    if (question_line_count(question) == 0)
        return;

    Blanks blanks = {question, question->narrator.pool, slide->measure, is_filled};
    if (has_swaps(question) && draw_swaps(slide, &blanks, room))
        return;

    if (question->figure.kind == FIGURE_PEGS)
        draw_pegs(slide, &blanks, room);
    else if (question->figure.kind == FIGURE_TREE)
        draw_tree(slide, &blanks, room);
    else if (is_table(question))
        draw_table(slide, &blanks, room);
    else
        draw_lines(slide, &blanks, room);
}
