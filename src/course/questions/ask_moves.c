/* Questions on the moves and the pegs: list-moves, move-at and pegs-at. */
#include "course/questions/compose.h"
#include "course/questions/excerpts.h"
#include "course/questions/facts.h"

enum { GOOD_LIST = 9, LONGEST_LIST = 15, MOST_DISKS_DRAWN = 8, LARGEST_DIGIT = 9 };

static bool pose_list_moves(Question *question, Cursor *cursor)
{
    TextPool *pool = question->narrator.pool;
    const Level *level = cursor_level(cursor);
    Count moves = level->node->total[UNIT_MOVES];
    if (moves == 0)
        return false;

    Message request = moves > LONGEST_LIST ? MSG_ASK_FIRST_MOVES : MSG_ASK_LIST_MOVES;
    question->prompt = pool_then(pool, describe_call(question, level_event(level - 1)),
                                 SAY(pool, request, NUMBER("count", LONGEST_LIST)));
    question->reason = reason_for_calls(question, level->node);

    /* Sheets prefer the hardest question. Past a good length, a list is only more tedious. */
    if (moves <= GOOD_LIST)
        question->difficulty = (int)moves;
    else
        question->difficulty = -(int)MIN(moves, INT_MAX);

    Count moves_before = cursor->done[UNIT_MOVES];
    for (Count move = 1; move <= MIN(moves, LONGEST_LIST); move++) {
        cursor_seek(cursor, UNIT_MOVES, moves_before + move);
        add_move_line(question, cursor, move);
    }
    give_lines(question);
    return true;
}

static bool pose_moves_excerpt(Question *question, Cursor *cursor)
{
    enum { MOVES = 7 }; /* as many as three disks take */
    TextPool *pool = question->narrator.pool;
    const Node *root = cursor->trace->root;
    Count first = question->position;
    Count last = first + MOVES - 1;

    /* A run's opening is easier than any other part. */
    if (first == 1 || last > root->total[UNIT_MOVES] || root->is_cut)
        return false;

    for (Count move = first; move <= last; move++) {
        cursor_seek(cursor, UNIT_MOVES, move);
        add_move_line(question, cursor, move);
    }
    give_lines(question);

    question->prompt = prompt_about_run(
        question, SAY(pool, MSG_ASK_MOVES_EXCERPT, COUNT("first", first), COUNT("last", last)));
    question->reason = reason_for_excerpt(question);
    return true;
}

/* The first move, the last, and those of the largest disk are easier than the rest. */
static int difficulty_of_move(const Cursor *cursor)
{
    Count move = cursor->done[UNIT_MOVES];
    if (move == 1 || move == cursor->trace->root->total[UNIT_MOVES])
        return 0;
    if (event_move(cursor_event(cursor)).disk == trace_puzzle(cursor->trace)->disks)
        return 0;
    return 1;
}

/* Sets the prompt, reason and difficulty of a question on the move that has just been made. */
static void ask_about_move(Question *question, const Cursor *cursor, Message request)
{
    const Narrator *narrator = &question->narrator;
    TextPool *pool = narrator->pool;
    Count move = question->position;
    question->prompt = prompt_about_run(question, SAY(pool, request, COUNT("move", move)));

    const char *call = phrase_call(narrator, cursor_frame(cursor), CALL_PLAIN);
    const char *made_by =
        SAY(pool, MSG_REASON_MOVE_MADE_BY, COUNT("move", move), TEXT("call", call));
    question->reason = pool_then(pool, made_by, explain_step(narrator, cursor_step(cursor)));

    question->difficulty = difficulty_of_move(cursor);
}

static bool pose_move_at(Question *question, Cursor *cursor)
{
    add_move_line(question, cursor, question->position);
    ask_about_move(question, cursor, MSG_ASK_MOVE_AT);
    return true;
}

typedef enum { BOTTOM_FIRST, TOP_FIRST } PileOrder;

static const char *list_pile(TextPool *pool, DiskSet pile, const char *separator, PileOrder order)
{
    if (pile == 0)
        return "-";

    g_autoptr(GPtrArray) disks = g_ptr_array_new();
    while (pile != 0) {
        int disk = order == TOP_FIRST ? smallest_disk(pile) : largest_disk(pile);
        strings_add(disks, pool_count(pool, (Count)disk));
        pile &= ~disk_bit(disk);
    }
    return pool_join(pool, separator, disks);
}

static Field pile_field(const Question *question, DiskSet pile)
{
    TextPool *pool = question->narrator.pool;
    const char *brief = phrase_pile(&question->narrator, pile);
    const char *full = list_pile(pool, pile, " ", BOTTOM_FIRST);
    bool is_tall = disk_count(pile) > MOST_DISKS_DRAWN;

    /* The key prints whichever is accepted first. */
    Field field = {.kind = FIELD_PILE};
    field_accept(&field, is_tall ? brief : full);
    field_accept(&field, is_tall ? full : brief);
    field_accept(&field, list_pile(pool, pile, ",", BOTTOM_FIRST));
    field_accept(&field, list_pile(pool, pile, ", ", BOTTOM_FIRST));
    if (largest_disk(pile) <= LARGEST_DIGIT)
        field_accept(&field, list_pile(pool, pile, "", BOTTOM_FIRST));

    field_add_wrong(&field, list_pile(pool, pile, " ", TOP_FIRST), SAY(pool, MSG_REMARK_TOP_FIRST));
    return field;
}

static bool pose_pegs_at(Question *question, Cursor *cursor)
{
    const Narrator *narrator = &question->narrator;
    const Puzzle *puzzle = trace_puzzle(narrator->trace);
    const Board *board = cursor_board(cursor);

    for (HanoiPeg peg = 0; peg < puzzle->pegs; peg++) {
        Field field = pile_field(question, board->on[peg]);
        const char *text = SAY(narrator->pool, MSG_LINE_PILE,
                               TEXT("peg", phrase_peg(narrator, peg)), TEXT("disks", FIELD_1));
        Line *line = add_line(question, text, &field);
        line->fact = fact_of_move(narrator, question->position);
    }

    if (puzzle->disks <= MOST_DISKS_DRAWN)
        question->figure = (Illustration){.kind = FIGURE_PEGS, .board = *board};
    ask_about_move(question, cursor, MSG_ASK_PEGS_AT);
    return true;
}

const QuestionKind list_moves_kind = {
    .name = "list-moves",
    .unit = UNIT_CALLS,
    .can_be_half_given = true,
    .reveals_totals = true,
    .pose = pose_list_moves,
};

const QuestionKind moves_excerpt_kind = {
    .name = "list-moves",
    .unit = UNIT_MOVES,
    .can_be_half_given = true,
    .reveals_totals = true,
    .pose = pose_moves_excerpt,
};

const QuestionKind move_at_kind = {.name = "move-at", .unit = UNIT_MOVES, .pose = pose_move_at};

const QuestionKind pegs_at_kind = {.name = "pegs-at", .unit = UNIT_MOVES, .pose = pose_pegs_at};
