/* Questions on the moves and the pegs: list-moves, move-at and pegs-at. */
#include "course/questions/compose.h"

enum { GOOD_LIST = 9, LONGEST_LIST = 15, MOST_DISKS_DRAWN = 8 };

static bool pose_list_moves(Question *question, Cursor *cursor)
{
    const Level *level = cursor_level(cursor);
    Count before = cursor->done[UNIT_MOVES];
    Count moves = level->node->total[UNIT_MOVES];
    question->prompt =
        pool_then(question->narrator.pool, setting_of(question, level_event(level - 1)),
                  ASK(question, moves > LONGEST_LIST ? MSG_ASK_FIRST_MOVES : MSG_ASK_LIST_MOVES,
                      NUMBER("count", LONGEST_LIST)));
    question->reason = reason_for_calls(question, level->node);
    question->difficulty = moves <= GOOD_LIST ? (int)moves : -(int)MIN(moves, INT_MAX);
    for (Count move = 1; move <= MIN(moves, LONGEST_LIST); move++) {
        cursor_seek(cursor, UNIT_MOVES, before + move);
        add_move_line(question, cursor, move);
    }
    give_lines(question);
    return moves > 0;
}

/* The first move, the last, and those of the first call itself are easier than the rest. */
static int difficulty_of_move(const Cursor *cursor)
{
    Count move = cursor->done[UNIT_MOVES];
    const Event *event = cursor_event(cursor);
    return move > 1 && move < cursor->trace->root->total[UNIT_MOVES] &&
           event_move(event).disk < trace_puzzle(cursor->trace)->disks;
}

static const char *after_setting(const Question *question, const char *request)
{
    return pool_then(question->narrator.pool,
                     setting_of(question, question->narrator.trace->outside.events), request);
}

static const char *reason_for_move(const Question *question, const Cursor *cursor)
{
    const Narrator *narrator = &question->narrator;
    const Frame *frame = cursor_frame(cursor);
    return pool_then(narrator->pool,
                     ASK(question, MSG_REASON_MOVE_MADE_BY, COUNT("move", question->position),
                         TEXT("call", phrase_call(narrator, frame, CALL_PLAIN))),
                     explain_step(narrator, cursor_step(cursor)));
}

static bool pose_move_at(Question *question, Cursor *cursor)
{
    add_move_line(question, cursor, question->position);
    question->prompt =
        after_setting(question, ASK(question, MSG_ASK_MOVE_AT, COUNT("move", question->position)));
    question->reason = reason_for_move(question, cursor);
    question->difficulty = difficulty_of_move(cursor);
    return true;
}

static const char *listed(TextPool *pool, DiskSet pile, const char *separator, bool is_top_first)
{
    g_autoptr(GPtrArray) disks = g_ptr_array_new();
    while (pile != 0) {
        int disk = is_top_first ? smallest_disk(pile) : largest_disk(pile);
        strings_add(disks, pool_count(pool, (Count)disk));
        pile ^= disk_bit(disk);
    }
    return disks->len > 0 ? pool_join(pool, separator, disks) : "-";
}

static Field pile_field(const Question *question, DiskSet pile)
{
    TextPool *pool = question->narrator.pool;
    const char *brief = phrase_pile(&question->narrator, pile);
    bool is_tall = disk_count(pile) > MOST_DISKS_DRAWN;
    Field field = {.kind = FIELD_PILE};
    field_accept(&field, is_tall ? brief : listed(pool, pile, " ", false));
    field_accept(&field, brief);
    field_accept(&field, listed(pool, pile, " ", false));
    field_accept(&field, listed(pool, pile, ",", false));
    field_accept(&field, listed(pool, pile, ", ", false));
    if (largest_disk(pile) < 10)
        field_accept(&field, listed(pool, pile, "", false));
    field_add_wrong(&field, listed(pool, pile, " ", true), ASK(question, MSG_SLIP_TOP_FIRST));
    return field;
}

static bool pose_pegs_at(Question *question, Cursor *cursor)
{
    const Narrator *narrator = &question->narrator;
    const Puzzle *puzzle = trace_puzzle(narrator->trace);
    for (HanoiPeg peg = 0; peg < puzzle->pegs; peg++) {
        Field field = pile_field(question, cursor_board(cursor)->on[peg]);
        add_line(question,
                 ASK(question, MSG_LINE_PILE, TEXT("peg", phrase_peg(narrator, peg)),
                     TEXT("disks", FIELD_1)),
                 &field)
            ->fact = fact_of_move(narrator, question->position);
    }
    if (puzzle->disks <= MOST_DISKS_DRAWN)
        question->figure = (Illustration){.kind = FIGURE_PEGS, .board = *cursor_board(cursor)};
    question->prompt =
        after_setting(question, ASK(question, MSG_ASK_PEGS_AT, COUNT("move", question->position)));
    question->reason = reason_for_move(question, cursor);
    question->difficulty = difficulty_of_move(cursor);
    return true;
}

const QuestionKind list_moves_kind = {.name = "list-moves",
                                      .unit = UNIT_CALLS,
                                      .can_fade = true,
                                      .reveals_totals = true,
                                      .pose = pose_list_moves};

const QuestionKind move_at_kind = {.name = "move-at", .unit = UNIT_MOVES, .pose = pose_move_at};

const QuestionKind pegs_at_kind = {.name = "pegs-at", .unit = UNIT_MOVES, .pose = pose_pegs_at};
