/* The pieces that sentences about a run are made of. */
#include "hanoi/explain/phrases.h"

#include <string.h>

#include "base/text.h"
#include "hanoi/puzzle/rules.h"

const char *phrase_peg_name(const Narrator *narrator, HanoiPeg peg)
{
    if (peg == HANOI_NO_PEG)
        return "-";

    const char *name = trace_puzzle(narrator->trace)->names[peg];
    if (narrator->peg_names != NULL)
        name = narrator->peg_names[peg];
    return pool_in_style(narrator->pool, name, (Style){.is_peg = true, .peg = (guint8)peg});
}

static bool needs_no_quotes(const char *name)
{
    if (strlen(name) == 1)
        return g_ascii_isupper(*name) || g_ascii_isdigit(*name);
    for (; *name != '\0'; name = g_utf8_next_char(name))
        if (!text_is_han(g_utf8_get_char(name)))
            return false;
    return true;
}

const char *phrase_peg(const Narrator *narrator, HanoiPeg peg)
{
    const char *name = trace_puzzle(narrator->trace)->names[peg];
    Message message = needs_no_quotes(name) ? MSG_PEG : MSG_PEG_QUOTED;

    /* In Chinese a name such as 左柱 or A塔 already says what it is. */
    const char *last = g_utf8_prev_char(name + strlen(name));
    if (last > name && g_utf8_strchr("柱塔座杆针", -1, g_utf8_get_char(last)) != NULL)
        message = MSG_PEG_CALLED_PEG;
    return SAY(narrator->pool, message, TEXT("name", name));
}

/* Takes the largest run of consecutive disks out of the set. */
static DiskSet take_largest_run(DiskSet *disks)
{
    DiskSet gaps = ~*disks & tower_of(largest_disk(*disks));
    DiskSet run = *disks & ~tower_of(largest_disk(gaps));
    *disks ^= run;
    return run;
}

const char *phrase_numbers(TextPool *pool, const char *const *numbers, int count)
{
    const char *list = numbers[0];
    for (int i = 1; i < count; i++) {
        Message link = i + 1 < count ? MSG_LIST_COMMA : MSG_LIST_LAST_NUMBER;
        list = SAY(pool, link, TEXT("list", list), TEXT("item", numbers[i]));
    }
    return list;
}

const char *phrase_disks(const Narrator *narrator, DiskSet disks)
{
    TextPool *pool = narrator->pool;
    Arg first = NUMBER("first", smallest_disk(disks));
    Arg last = NUMBER("last", largest_disk(disks));
    if (disk_count(disks) == 1)
        return SAY(pool, MSG_ONE_DISK, NUMBER("disk", smallest_disk(disks)));
    if (disk_count(disks) == 2)
        return SAY(pool, MSG_TWO_DISKS, first, last);

    DiskSet rest = disks;
    take_largest_run(&rest);
    if (rest == 0)
        return SAY(pool, MSG_RUN_OF_DISKS, first, last);

    const char *numbers[HANOI_MAX_DISKS] = {""};
    int count = 0;
    for (int disk = 1; disk <= HANOI_MAX_DISKS; disk++)
        if ((disks & disk_bit(disk)) != 0)
            numbers[count++] = pool_printf(pool, "%d", disk);
    return SAY(pool, MSG_SOME_DISKS, TEXT("list", phrase_numbers(pool, numbers, count)));
}

const char *phrase_pile(const Narrator *narrator, DiskSet disks)
{
    enum { SHORTEST_RUN = 4 };
    if (disks == 0)
        return SAY(narrator->pool, MSG_EMPTY_PILE);

    GString *pile = g_string_new(NULL);
    while (disks != 0) {
        DiskSet run = take_largest_run(&disks);
        if (disk_count(run) >= SHORTEST_RUN)
            g_string_append_printf(pile, "%d..%d ", largest_disk(run), smallest_disk(run));
        else
            for (int disk = largest_disk(run); disk >= smallest_disk(run); disk--)
                g_string_append_printf(pile, "%d ", disk);
    }
    return pool_keep(narrator->pool, g_strchomp(g_string_free(pile, FALSE)));
}

static const char *free_pegs(const Narrator *narrator, const Roles *roles)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (HanoiPeg peg = 0; peg < HANOI_MAX_PEGS; peg++)
        if (peg == roles->peg[HANOI_AUX] || (roles->spare >> peg & 1U) != 0)
            strings_add(names, phrase_peg_name(narrator, peg));
    return CONCAT(narrator->pool, "{", pool_join(narrator->pool, ",", names), "}");
}

const char *phrase_argument(const Narrator *narrator, const Frame *frame, int index)
{
    if (!trace_has_pegs(narrator->trace))
        return argument_text(narrator->pool, frame, index);

    HanoiRole role = function_parameter_role(frame->function, index);
    if (role <= HANOI_AUX)
        return phrase_peg_name(narrator, frame_roles(frame)->peg[role]);
    if (frame->arguments[index] != NULL)
        return frame->arguments[index];

    if (role == HANOI_DISKS)
        return pool_printf(narrator->pool, "%d", frame_roles(frame)->disks);
    if (role == HANOI_SPARES)
        return free_pegs(narrator, frame_roles(frame));
    return pool_sign(narrator->pool, SIGN_ELLIPSIS);
}

const char *phrase_arguments(const Narrator *narrator, const Frame *frame, CallSpelling spelling)
{
    if (!trace_has_pegs(narrator->trace))
        return arguments_text(narrator->pool, frame, spelling);

    const Function *function = frame->function;
    g_autoptr(GPtrArray) arguments = g_ptr_array_new();
    for (int i = 0; i < function->parameter_count; i++) {
        const char *value = spelling == CALL_BLANK ? BLANK : phrase_argument(narrator, frame, i);

        bool has_names = spelling == CALL_NAMED || spelling == CALL_BLANK;
        if (has_names && function_parameter_role(function, i) != HANOI_DISKS)
            value = CONCAT(narrator->pool, function->parameters[i], "=", value);
        strings_add(arguments, value);
    }
    return pool_join(narrator->pool, spelling == CALL_TIGHT ? "," : ", ", arguments);
}

const char *phrase_call(const Narrator *narrator, const Frame *frame, CallSpelling spelling)
{
    const char *arguments = phrase_arguments(narrator, frame, spelling);
    return CONCAT(narrator->pool, frame->function->name, "(", arguments, ")");
}

/* What the code calls these peg roles, in its own order. Returns how many there are. */
static int role_names(const Function *function, RoleSet roles, const char *names[PEG_ROLES])
{
    int count = 0;
    for (int place = 0; place < PEG_ROLES; place++)
        if (role_set_has(roles, function_role_at(function, place)))
            names[count++] = function_role_name(function, function_role_at(function, place));
    return count;
}

const char *phrase_swap(const Narrator *narrator, const Frame *before, const Frame *after)
{
    TextPool *pool = narrator->pool;
    HanoiRole pair[2];
    if (before == NULL || !trace_has_pegs(narrator->trace))
        return "";

    if (frame_is_swap(before, after, pair))
        return pool_printf(pool, "%s %s %s", function_role_name(after->function, pair[0]),
                           pool_sign(pool, SIGN_SWAP),
                           function_role_name(after->function, pair[1]));

    const char *names[PEG_ROLES];
    int count = role_names(after->function, frame_changed_roles(before, after), names);
    if (count == 0)
        return SAY(pool, MSG_SWAP_NONE);
    if (count == PEG_ROLES)
        return SAY(pool, MSG_SWAP_ALL);
    return SAY(pool, MSG_SWAP_SOME, TEXT("names", pool_list(pool, names, count)));
}

Message role_meaning(HanoiRole role)
{
    static const Message meanings[PEG_ROLES] = {MSG_ROLE_FROM, MSG_ROLE_TO, MSG_ROLE_AUX};
    return meanings[role];
}

const char *phrase_role_key(const Narrator *narrator, const Function *function)
{
    const char *keys[PEG_ROLES];
    for (int place = 0; place < PEG_ROLES; place++) {
        HanoiRole role = function_role_at(function, place);
        keys[place] =
            SAY(narrator->pool, MSG_ROLE_KEY, TEXT("name", function_role_name(function, role)),
                PHRASE("meaning", role_meaning(role)));
    }

    return SAY(narrator->pool, MSG_ROLE_KEYS, TEXT("first", keys[0]), TEXT("second", keys[1]),
               TEXT("third", keys[2]));
}

const char *phrase_achievement(const Narrator *narrator, const Event *call)
{
    TextPool *pool = narrator->pool;
    if (!trace_has_pegs(narrator->trace))
        return SAY(pool, MSG_ACHIEVES_RESULT, TEXT("ending", ending_text(pool, call->callee)),
                   COUNT("calls", call->callee->total[UNIT_CALLS]));

    Count moves = call->callee->total[UNIT_MOVES];
    Transfer transfer;

    if (call->callee->is_cut)
        return SAY(pool, MSG_ACHIEVES_FAULT, COUNT("moves", moves));
    if (!event_transfer(call, &transfer))
        return SAY(pool, moves == 0 ? MSG_ACHIEVES_NOTHING : MSG_MOVE_COUNT, COUNT("moves", moves));

    return SAY(pool, MSG_ACHIEVES_TRANSFER, TEXT("disks", phrase_disks(narrator, transfer.disks)),
               TEXT("from", phrase_peg_name(narrator, transfer.from)),
               TEXT("arrow", pool_sign(pool, SIGN_ARROW)),
               TEXT("to", phrase_peg_name(narrator, transfer.to)), COUNT("moves", moves));
}

static const char *say_peg_order(const Narrator *narrator)
{
    const Puzzle *puzzle = trace_puzzle(narrator->trace);
    const char *names[HANOI_MAX_PEGS];
    for (HanoiPeg peg = 0; peg < puzzle->pegs; peg++)
        names[peg] = puzzle->names[peg];

    return SAY(narrator->pool, MSG_PEG_ORDER,
               TEXT("names", pool_list(narrator->pool, names, puzzle->pegs)));
}

const char *phrase_conditions(const Narrator *narrator)
{
    TextPool *pool = narrator->pool;
    const Puzzle *puzzle = trace_puzzle(narrator->trace);
    const char *forbidden = forbidden_text(pool, puzzle);
    if (forbidden != NULL)
        return SAY(pool, MSG_RULE_FORBIDDEN, TEXT("moves", forbidden));
    if (puzzle->pegs > MIN_PEGS)
        return say_peg_order(narrator);
    if (puzzle_is_towers(puzzle))
        return puzzle->alternates ? SAY(pool, MSG_RULE_ALTERNATING) : "";

    return pool_then(pool, say_peg_order(narrator),
                     SAY(pool, MSG_TASK_POSITIONS,
                         TEXT("start", board_text(pool, puzzle, &puzzle->start)),
                         TEXT("goal", board_text(pool, puzzle, &puzzle->goal))));
}

const char *phrase_task(const Narrator *narrator)
{
    const Puzzle *puzzle = trace_puzzle(narrator->trace);
    DiskSet all = tower_of(puzzle->disks);
    if (!puzzle_is_towers(puzzle))
        return phrase_conditions(narrator);

    const char *task = SAY(narrator->pool, MSG_TASK, TEXT("disks", phrase_disks(narrator, all)),
                           TEXT("from", phrase_peg(narrator, board_peg_of(&puzzle->start, all))),
                           TEXT("to", phrase_peg(narrator, board_peg_of(&puzzle->goal, all))));
    return pool_then(narrator->pool, task, phrase_conditions(narrator));
}

const char *phrase_peg_holds(const Narrator *narrator, const char *peg, DiskSet pile)
{
    return SAY(narrator->pool, pile == 0 ? MSG_REPORT_EMPTY_PEG : MSG_REPORT_PEG, TEXT("peg", peg),
               TEXT("disks", phrase_disks(narrator, pile)));
}

const char *phrase_sum(TextPool *pool, const Node *node, Unit unit)
{
    g_autoptr(GPtrArray) terms = g_ptr_array_new();
    if (unit == UNIT_CALLS)
        strings_add(terms, "1");
    for (const Event *event = node->events; event < node->events + node->event_count; event++)
        if (event->kind == STEP_CALL || event_total(event, unit) > 0)
            strings_add(terms, pool_count(pool, event_total(event, unit)));

    const char *total = pool_count(pool, node->total[unit]);
    if (terms->len <= 1)
        return total;
    return CONCAT(pool, pool_join(pool, " + ", terms), " = ", total);
}

const char *phrase_detour(const Narrator *narrator, Move journey)
{
    bool is_forced = trace_puzzle(narrator->trace)->forbids[journey.from][journey.to];
    return SAY(narrator->pool, is_forced ? MSG_WHY_DETOUR : MSG_WHY_TWICE,
               NUMBER("disk", journey.disk), TEXT("from", phrase_peg(narrator, journey.from)),
               TEXT("to", phrase_peg(narrator, journey.to)),
               TEXT("aux", phrase_peg(narrator, third_peg(journey.from, journey.to))));
}
