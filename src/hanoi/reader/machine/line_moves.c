/* Picks the two pegs of a move out of a line of output. */
#include "hanoi/reader/machine/line_moves.h"

#include <string.h>

#include "hanoi/reader/machine/actions.h"
#include "hanoi/reader/machine/branches.h"
#include "hanoi/reader/machine/pegs.h"
#include "hanoi/reader/machine/wording.h"

/* ---- Pegs that are written out, as in "A -> C", where the parameters belong ---- */

/* A stack has no text, but may be known by the letter of its variable. */
static const char *spelling_of(Machine *machine, HanoiPeg peg)
{
    Value value = machine->pegs.values[peg];
    if (value.kind != VALUE_OBJECT)
        return printed_text(machine, value);

    const UserSolver *solver = machine->solvers.main;
    for (int i = 1; i < solver->parameter_count; i++) {
        const Syntax *given = machine->setup.first_arguments[i];
        if (find_peg(machine, solver->parameters[i].first) == peg && given->kind == SYNTAX_NAME)
            return g_ascii_isupper(given->text[0]) ? given->text : NULL;
    }
    return NULL;
}

static HanoiPeg peg_spelled_at(Machine *machine, const OutputLine *line, const char *at,
                               size_t *length)
{
    if (at > line->text && g_ascii_isalnum(at[-1]))
        return HANOI_NO_PEG;

    for (HanoiPeg peg = 0; peg < machine->pegs.count; peg++) {
        const char *name = spelling_of(machine, peg);
        if (name == NULL || *name == '\0' || g_ascii_isdigit(*name))
            continue;

        *length = strlen(name);
        if (strncmp(at, name, *length) == 0 && !g_ascii_isalnum(at[*length]))
            return peg;
    }
    return HANOI_NO_PEG;
}

/* Turns them into mentions, if that makes the line a move. */
static void find_spelled_pegs(Machine *machine, OutputLine *line)
{
    OutputLine found = *line;
    found.length = 0;
    found.mention_count = 0;

    const Value *old_mention = line->mentions;
    for (const char *at = line->text; *at != '\0' && found.mention_count <= 2; at++) {
        size_t length = 0;
        HanoiPeg peg = peg_spelled_at(machine, line, at, &length);
        char byte = *at;
        if (peg != HANOI_NO_PEG) {
            found.mentions[found.mention_count] = with_peg((Value){.flags = FLAG_PEG}, peg);
            byte = PEG_PLACEHOLDER;
            at += length - 1;
        } else if (byte == PEG_PLACEHOLDER) {
            found.mentions[found.mention_count] = *old_mention;
            old_mention++;
        }

        if (byte == PEG_PLACEHOLDER)
            found.mention_count++;
        found.text[found.length] = byte;
        found.length++;
    }
    found.text[found.length] = '\0';

    if (found.condition == NULL)
        found.condition = unknown_condition(machine);
    if (found.mention_count == 2 && has_arrow_before(&found, 1))
        *line = found;
}

/* ---- Which mentions are the move's ---- */

typedef struct {
    int mentions[MAX_MENTIONS];
    int count;
    bool is_guess;
} Picked;

static void pick(Picked *picked, int mention)
{
    picked->mentions[picked->count] = mention;
    picked->count++;
}

/* A name that we cannot work out might as well be a stack, a height or a disk. */
static bool is_plain_name(Value value)
{
    if (!has_peg(value) || value.kind == VALUE_OBJECT || value.kind == VALUE_POINTER)
        return false;
    return value.kind != VALUE_UNKNOWN || has_flag(value, FLAG_PEG);
}

static Picked pick_mentions(const OutputLine *line)
{
    Picked picked = {0};
    for (int i = 0; i < line->mention_count; i++)
        if (is_plain_name(line->mentions[i]))
            pick(&picked, i);
    picked.is_guess = picked.count != 2;

    /* Failing plain names, take the last of each run of mentions of one peg. */
    if (picked.count < 2) {
        picked.count = 0;
        for (int i = 0; i < line->mention_count; i++) {
            bool is_repeated = i + 1 < line->mention_count &&
                               line->mentions[i].peg_id == line->mentions[i + 1].peg_id;
            if (!is_repeated || line->mention_count == 2)
                pick(&picked, i);
        }
    }

    if (picked.count != PEG_ROLES)
        return picked;
    if (is_called_spare(line, picked.mentions[1])) {
        picked.mentions[1] = picked.mentions[2];
        picked.count = 2;
    } else if (is_called_spare(line, picked.mentions[2])) {
        picked.count = 2;
    }
    return picked;
}

/* ---- The move ---- */

static int claimed_disk(Machine *machine, const OutputLine *line)
{
    const Call *call = &machine->current.call;
    if (call->solver->size_offset != 0)
        return HANOI_TOP_DISK;

    bool has_odd_number = false;
    int disk = disk_named(line, call->arguments[call->solver->size_index], &has_odd_number);
    if (disk == HANOI_TOP_DISK && has_odd_number)
        machine->findings.odd_number_line = line->line;
    return disk;
}

static void add_worded_move(Machine *machine, MoveForm form, const OutputLine *line, Move move,
                            Wording wording)
{
    Action *action = add_move(machine, form, line->where, move);
    action->line = line->line;
    action->condition = line->condition;
    action->wording = wording;
}

/* The source is taken to be the call's own. The run is right only if the disk is found there, and
 * the line also counts as unclear, so a run that goes wrong is never judged by this reading. */
static void add_move_to_target(Machine *machine, const OutputLine *line)
{
    if (!is_plain_name(line->mentions[0]) || !tells_only_the_target(line))
        return;

    Move move = {.disk = claimed_disk(machine, line),
                 .from = call_peg(&machine->current.call, HANOI_FROM),
                 .to = peg_shown_as(machine, FORM_TARGET_ONLY, line->mentions[0])};
    if (move.disk > 0 && move.to != HANOI_NO_PEG)
        add_worded_move(machine, FORM_TARGET_ONLY, line, move, (Wording){0});
}

void add_move_of_line(Machine *machine, MoveForm form, OutputLine *line)
{
    if (form != FORM_EXTERNAL_CALL && line->mention_count < 2 && line_has_arrow(line))
        find_spelled_pegs(machine, line);
    else if (line->mention_count == 0)
        return;
    if (form == FORM_PRINTED && tells_of_a_call(line))
        return;

    Picked picked = pick_mentions(line);
    HanoiPeg first = HANOI_NO_PEG;
    HanoiPeg second = HANOI_NO_PEG;
    if (picked.count == 2) {
        if (form == FORM_PRINTED && picked.is_guess)
            form = FORM_PRINTED_LOOSELY;
        first = peg_shown_as(machine, form, line->mentions[picked.mentions[0]]);
        second = peg_shown_as(machine, form, line->mentions[picked.mentions[1]]);
    }

    if (first == HANOI_NO_PEG || second == HANOI_NO_PEG) {
        /* All three pegs make a line that traces the calls, or a picture. */
        if (picked.count < PEG_ROLES)
            add_unclear(machine, form, line->where);
        else if (machine->findings.three_pegs == NULL)
            machine->findings.three_pegs = line->where;
        if (form == FORM_PRINTED && line->mention_count == 1)
            add_move_to_target(machine, line);
        return;
    }

    Move move = {HANOI_TOP_DISK, first, second};
    if (gives_target_first(line, picked.mentions[0], picked.mentions[1]))
        move = (Move){HANOI_TOP_DISK, second, first};
    if (form != FORM_EXTERNAL_CALL)
        move.disk = claimed_disk(machine, line);
    add_worded_move(machine, form, line, move,
                    wording_of(line, picked.mentions[0], picked.mentions[1]));
}
