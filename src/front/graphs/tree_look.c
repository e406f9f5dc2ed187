#include "front/graphs/tree_look.h"

#include <string.h>

#include "base/text.h"
#include "hanoi/explain/explain.h"
#include "view/palette.h"

#define WHITE "#FFFFFF"
#define BLACK "#000000"
#define PANEL "#EEEEEE"
#define FAINT "#555555"
#define ALARM "#B00020"

enum { LONGEST_HEADING = 16, LONGEST_FAILURE = 46 };

static Label new_label(const Look *look)
{
    return (Label){.ruler = look->ruler, .size = look->size};
}

/* All pegs get the same width, so that a blank cell's size gives nothing away. */
static Cell peg_cell(const Look *look, const Label *label, const Item *item, HanoiPeg peg)
{
    bool is_large = item_is_frame(item) && look->detail < DETAIL_COMPACT && !look->tree->links;
    Cell cell = {.size = is_large ? look->size * 4 / 3 : look->size,
                 .least_width = look->detail >= DETAIL_COMPACT ? 0 : look->size * 3 / 2,
                 .bold = true,
                 .boxed = true};
    for (HanoiPeg each = 0; each < trace_puzzle(look->narrator.trace)->pegs; each++) {
        cell.text = phrase_peg_name(&look->narrator, each);
        cell.least_width = label_cell_width(label, cell);
    }
    cell.text = item->is_blank ? "" : phrase_peg_name(&look->narrator, peg);
    cell.fill = WHITE;
    if (item->is_blank || peg == HANOI_NO_PEG)
        return cell;
    bool is_future = item_state(item, look->moment) == STATE_FUTURE;
    cell.fill = is_future ? peg_colour(peg)->pale : peg_colour(peg)->fill;
    cell.ink = is_future ? FAINT : peg_colour(peg)->ink;
    return cell;
}

/* The line that heads a frame or a move. That of a live one is white on black. */
static Cell heading(const Look *look, const Item *item, const char *text)
{
    State state = item_state(item, look->moment);
    if (state == STATE_LIVE)
        return (Cell){.text = text, .ink = WHITE, .fill = BLACK};
    return (Cell){.text = text, .ink = state == STATE_FUTURE ? FAINT : BLACK};
}

const char *item_number_text(const Narrator *narrator, const Item *item, Numbering numbering)
{
    static const Message messages[] = {[NUMBER_CALLS] = MSG_TREE_CALL_NUMBER,
                                       [NUMBER_MOVES] = MSG_TREE_MOVE_NUMBER,
                                       [NUMBER_RETURNS] = MSG_TREE_RETURN_NUMBER};
    if (item->number == 0)
        return "";
    return SAY(narrator->pool, messages[numbering],
               TEXT("number", pool_brief_count(narrator->pool, item->number)));
}

const char *gap_text(const Narrator *narrator, const Tree *tree)
{
    return SAY(narrator->pool, MSG_TREE_GAP, NUMBER("calls", tree->hidden_calls));
}

const char *failure_text(const Narrator *narrator)
{
    const Trace *trace = narrator->trace;
    if (trace_fault(trace) != FAULT_NONE)
        return SAY(narrator->pool, MSG_PICTURE_FAULT,
                   TEXT("step", pool_brief_count(narrator->pool, trace->root->total[UNIT_STEPS])));
    return trace_outcome(trace) == HANOI_SOLVED ? "" : explain_outcome(narrator);
}

static const char *title_of(const Look *look, const Item *item)
{
    TextPool *pool = look->narrator.pool;
    const char *disks = function_role_name(item->frame->function, HANOI_DISKS);
    if (item->is_blank)
        return pool_printf(pool, "%s = " BLANK, disks);
    if (look->detail == DETAIL_FULL)
        return phrase_call(&look->narrator, item->frame, CALL_PLAIN);
    return pool_printf(pool, "%s = %d", disks, frame_roles(item->frame)->disks);
}

static void add_number(const Look *look, Label *label, const Item *item)
{
    Numbering numbering = look->options->numbering;
    const char *text = item_number_text(&look->narrator, item, numbering);
    if (look->detail >= DETAIL_COMPACT && item->number != 0)
        text = pool_brief_count(look->narrator.pool, item->number);
    if (numbering != NUMBER_NOTHING)
        label_add_line(label,
                       (Cell){.text = text, .bold = true, .fill = *text != '\0' ? WHITE : NULL});
}

/* A row of pegs, and under it the parameters that hold them. Changed ones are bold. */
static void add_roles(const Look *look, Label *label, const Item *item)
{
    const Function *function = item->frame->function;
    RoleSet changed = item->is_blank ? 0 : frame_changed_roles(item->before, item->frame);
    bool has_captions =
        item->row == 0 || look->detail < (item->has_callees ? DETAIL_BARE : DETAIL_COMPACT);
    Cell pegs[PEG_ROLES];
    Cell captions[PEG_ROLES];
    int width = 0;
    for (int place = 0; place < PEG_ROLES; place++) {
        HanoiRole role = function_role_at(function, place);
        pegs[place] = peg_cell(look, label, item, frame_roles(item->frame)->peg[role]);
        captions[place] = (Cell){.text = function_role_name(function, role), .bold = true};
        width = MAX(width, label_cell_width(label, has_captions ? captions[place] : pegs[place]));
        captions[place].bold = role_set_has(changed, role);
        captions[place].ink = captions[place].bold ? BLACK : FAINT;
    }
    for (int place = 0; place < PEG_ROLES; place++)
        pegs[place].least_width = MAX(pegs[place].least_width, width);
    label_add_row(label, pegs, PEG_ROLES);
    if (has_captions)
        label_add_row(label, captions, PEG_ROLES);
}

static Label frame_outline(const Look *look, const Item *item)
{
    Label label = new_label(look);
    State state = item_state(item, look->moment);
    label.fill = state == STATE_FUTURE || item->is_blank ? WHITE : PANEL;
    label.border = state == STATE_LIVE ? 2 : 1;
    label.border_ink = state == STATE_FUTURE ? "#888888" : NULL;
    label.dashed = state == STATE_FUTURE;
    return label;
}

static Label look_of_frame(const Look *look, const Item *item)
{
    Label label = frame_outline(look, item);
    add_number(look, &label, item);
    label_add_line(&label, heading(look, item, title_of(look, item)));
    add_roles(look, &label, item);
    return label;
}

/* One line, since a merged tree is tall and narrow: the call, its pegs, and how often it runs. */
static Label look_of_merged_frame(const Look *look, const Item *item)
{
    TextPool *pool = look->narrator.pool;
    Label label = frame_outline(look, item);
    Cell cells[PEG_ROLES + 2] = {
        heading(look, item, pool_printf(pool, " %s ", title_of(look, item)))};
    for (int place = 0; place < PEG_ROLES; place++) {
        HanoiRole role = function_role_at(item->frame->function, place);
        cells[place + 1] = peg_cell(look, &label, item, frame_roles(item->frame)->peg[role]);
    }
    cells[PEG_ROLES + 1] =
        (Cell){.text = pool_printf(pool, " × %s ", pool_count(pool, item->runs))};
    label_add_row(&label, cells, PEG_ROLES + 2);
    return label;
}

static const char *disks_caption(const Look *look, DiskSet disks)
{
    const char *caption = phrase_disks(&look->narrator, disks);
    if (!trace_puzzle(look->narrator.trace)->alternates || disk_count(disks) > 1)
        return caption;
    return pool_printf(look->narrator.pool, "%s %s", disk_is_dark(smallest_disk(disks)) ? "●" : "○",
                       caption);
}

static void add_journey(const Look *look, Label *label, const Item *item, Transfer transfer)
{
    bool is_bundle = item->kind == ITEM_BUNDLE;
    Cell cells[] = {peg_cell(look, label, item, transfer.from),
                    {.text = is_bundle ? "⇒" : "→"},
                    peg_cell(look, label, item, transfer.to)};
    if (look->detail >= DETAIL_COMPACT && !is_bundle) {
        cells[1].text = "↓";
        for (size_t i = 0; i < G_N_ELEMENTS(cells); i++)
            label_add_line(label, cells[i]);
        return;
    }
    label_add_row(label, cells, G_N_ELEMENTS(cells));
    if (item->is_blank)
        label_add_line(label, (Cell){.text = SAY(look->narrator.pool,
                                                 is_bundle ? MSG_BLANK_DISKS : MSG_ONE_DISK,
                                                 TEXT("disk", BLANK))});
    else if (transfer.disks != 0)
        label_add_line(label, (Cell){.text = disks_caption(look, transfer.disks)});
}

static Label look_of_moves(const Look *look, const Item *item)
{
    TextPool *pool = look->narrator.pool;
    Label label = new_label(look);
    const char *text = pool_brief_count(pool, item->number);
    if (item->is_blank && look->detail < DETAIL_COMPACT)
        text = item_number_text(&look->narrator, item, NUMBER_MOVES);
    if (item->kind == ITEM_BUNDLE) {
        text = SAY(pool, MSG_MOVE_COUNT,
                   TEXT("moves", pool_brief_count(pool, event_total(item->event, UNIT_MOVES))));
        label = frame_outline(look, item);
    }
    /* A number of 30 digits on one line would leave no room for the tree. */
    g_auto(GStrv) lines = text_wrap(text, LONGEST_HEADING);
    for (char **line = lines; *line != NULL; line++) {
        Cell head = heading(look, item, pool_printf(pool, "%s", *line));
        head.bold = item->kind == ITEM_MOVE;
        label_add_line(&label, head);
    }

    Transfer transfer;
    if (event_transfer(item->event, &transfer) || item->kind == ITEM_MOVE)
        add_journey(look, &label, item, transfer);
    if (event_is_illegal(item->event) || (item->kind == ITEM_BUNDLE && item->event->callee->is_cut))
        label_add_line(&label,
                       (Cell){.text = SAY(pool, MSG_TREE_FAULT), .ink = ALARM, .bold = true});
    return label;
}

Label look_of_item(const Look *look, const Item *item)
{
    if (item_is_frame(item))
        return look->tree->links ? look_of_merged_frame(look, item) : look_of_frame(look, item);
    if (item->kind != ITEM_GAP)
        return look_of_moves(look, item);
    Label label = new_label(look);
    label.border = 1;
    label.dashed = true;
    label_add_line(&label, (Cell){.text = gap_text(&look->narrator, look->tree),
                                  .least_width = 40 * look->size});
    return label;
}

Label look_of_swap(const Look *look, const Item *item)
{
    Label label = new_label(look);
    label.fill = WHITE;
    if (item->is_blank || item->before == NULL)
        return label;
    const char *text = phrase_swap(&look->narrator, item->before, item->frame);
    const char *ink = item_state(item, look->moment) == STATE_FUTURE ? FAINT : BLACK;

    /* Leaves stand close together, so theirs takes two lines where room is short. */
    const char *space = strchr(text, ' ');
    if (look->detail >= DETAIL_COMPACT && !item->has_callees && space != NULL) {
        const char *start = pool_printf(look->narrator.pool, "%.*s", (int)(space - text), text);
        label_add_line(&label, (Cell){.text = start, .ink = ink});
        text = space + 1;
    }
    label_add_line(&label, (Cell){.text = text, .ink = ink});
    return label;
}

static void add_note(Label *legend, const char *text)
{
    label_add_line(legend, (Cell){.text = text, .flush_left = true});
}

const char *look_of_link(const Item *callee)
{
    RoleSet changed = callee->is_blank ? 0 : frame_changed_roles(callee->before, callee->frame);
    if (changed == (1U << HANOI_TO | 1U << HANOI_AUX))
        return "solid";
    return changed == (1U << HANOI_FROM | 1U << HANOI_AUX) ? "dashed" : "dotted";
}

static void add_merged_notes(const Look *look, Label *legend, const Function *function)
{
    TextPool *pool = look->narrator.pool;
    add_note(legend, SAY(pool, MSG_LEGEND_RUNS));
    if (look->options->blank_from == 0 && look->tree->calls > 1)
        add_note(legend,
                 SAY(pool, MSG_LEGEND_LINKS, TEXT("from", function_role_name(function, HANOI_FROM)),
                     TEXT("to", function_role_name(function, HANOI_TO)),
                     TEXT("aux", function_role_name(function, HANOI_AUX))));
}

Label look_of_legend(const Look *look)
{
    TextPool *pool = look->narrator.pool;
    const Tree *tree = look->tree;
    const Frame *frame = tree_item(tree, tree->hidden_calls > 0 ? 2 : 1)->frame;
    bool is_blank = look->options->blank_from > 0;
    Label legend = new_label(look);
    if (look->options->calls_only)
        return legend;
    add_note(&legend, phrase_role_key(&look->narrator, frame->function));
    add_note(&legend, SAY(pool, is_blank ? MSG_LEGEND_BLANK : MSG_LEGEND_COLOURS));
    if (is_blank && tree->links == NULL)
        add_note(&legend, SAY(pool, MSG_LEGEND_MOVE_ROW));
    if (!is_blank && tree->calls > 1)
        add_note(&legend, SAY(pool, MSG_LEGEND_SWAP));
    if (tree->has_rounds)
        add_note(&legend, SAY(pool, MSG_LEGEND_ROUNDS));
    if (tree->links != NULL)
        add_merged_notes(look, &legend, frame->function);
    else if (tree->is_folded)
        add_note(&legend, SAY(pool, MSG_LEGEND_BUNDLE));
    return legend;
}

static void add_name_lines(TextPool *pool, Label *notes)
{
    static const Message headings[] = {MSG_SHEET_NAME, MSG_SHEET_STUDENT_NUMBER, MSG_SHEET_CLASS};
    for (size_t i = 0; i < G_N_ELEMENTS(headings); i++)
        add_note(notes, pool_printf(pool, "%s ______________", SAY(pool, headings[i])));
}

static void add_failure(const Narrator *narrator, Label *notes)
{
    g_auto(GStrv) lines = text_wrap(failure_text(narrator), LONGEST_FAILURE);
    for (char **line = lines; *line != NULL; line++)
        label_add_line(notes, (Cell){.text = pool_printf(narrator->pool, "%s", *line),
                                     .ink = ALARM,
                                     .bold = true,
                                     .flush_left = true});
}

Label look_of_notes(const Look *look)
{
    TextPool *pool = look->narrator.pool;
    const Puzzle *puzzle = trace_puzzle(look->narrator.trace);
    Label notes = new_label(look);
    Paper paper = look->options->paper;
    if (look->options->blank_from > 0 && (paper == PAPER_A4 || paper == PAPER_LETTER))
        add_name_lines(pool, &notes);
    if (!look->options->calls_only)
        add_failure(&look->narrator, &notes);
    if (puzzle_has_special_rules(puzzle) && !look->options->calls_only)
        add_note(&notes, puzzle->alternates ? SAY(pool, MSG_LEGEND_SHADES)
                                            : phrase_conditions(&look->narrator));
    if (look->moment != NULL) {
        const char *step = pool_brief_count(pool, look->moment->done[UNIT_STEPS]);
        add_note(&notes, SAY(pool, MSG_LEGEND_MOMENT, TEXT("step", step)));
        add_note(&notes, SAY(pool, MSG_LEGEND_STATES));
    }
    if (look->detail >= DETAIL_COMPACT && look->options->numbering != NUMBER_NOTHING)
        add_note(&notes, SAY(pool, MSG_LEGEND_NUMBERS));
    for (HanoiPeg peg = 0; look->narrator.peg_names != NULL && peg < puzzle->pegs; peg++)
        if (look->narrator.peg_names[peg] != puzzle->names[peg])
            add_note(&notes, pool_printf(pool, "%s = %s", look->narrator.peg_names[peg],
                                         puzzle->names[peg]));
    return notes;
}
