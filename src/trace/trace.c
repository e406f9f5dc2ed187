#include "trace/trace.h"

#include "trace/storage.h"

bool entry_transfer(const Entry *entry, Transfer *transfer)
{
    if (entry->kind == HANOI_MOVE) {
        *transfer = (Transfer){disk_bit(entry->move.disk), entry->move.from, entry->move.to};
        return !entry->is_illegal;
    }
    if (entry->kind != HANOI_CALL || entry->callee->is_cut)
        return false;

    const Node *node = entry->callee;
    DiskSet disks = 0;
    for (HanoiPeg peg = 0; peg < HANOI_MAX_PEGS; peg++)
        disks |= node->change.on[peg];
    Board after = node->before;
    board_toggle(&after, &node->change);
    *transfer = (Transfer){disks, board_peg_of(&node->before, disks), board_peg_of(&after, disks)};
    return transfer->from != HANOI_NO_PEG && transfer->to != HANOI_NO_PEG;
}

int node_line_after(const Node *node, const Entry *entry)
{
    return entry + 1 < node->entries + node->entry_count ? entry[1].line : node->return_line;
}

Board trace_final_board(const HanoiTrace *trace)
{
    Board board = trace->puzzle.start;
    board_toggle(&board, &trace->root->change);
    return board;
}

Count *trace_node_runs(const HanoiTrace *trace)
{
    Count *runs = g_new0(Count, (size_t)trace->node_count);
    runs[trace->root->id] = 1;
    for (int id = trace->root->id; id >= 0; id--) {
        const Node *node = trace->nodes[id];
        for (int i = 0; i < node->entry_count; i++)
            if (node->entries[i].kind == HANOI_CALL)
                runs[node->entries[i].callee->id] += runs[id];
    }
    return runs;
}

int trace_distinct_calls(const HanoiTrace *trace)
{
    g_autoptr(GHashTable) frames = g_hash_table_new(NULL, NULL);
    for (int id = 0; id < trace->node_count; id++)
        g_hash_table_add(frames, (void *)trace->nodes[id]->frame);
    return (int)g_hash_table_size(frames);
}

void trace_moves_by_disk(const HanoiTrace *trace, Count moves[HANOI_MAX_DISKS])
{
    Count *runs = trace_node_runs(trace);
    for (int disk = 1; disk <= HANOI_MAX_DISKS; disk++)
        moves[disk - 1] = 0;
    for (int id = 0; id < trace->node_count; id++) {
        const Node *node = trace->nodes[id];
        for (int i = 0; i < node->entry_count; i++)
            if (node->entries[i].kind == HANOI_MOVE && !node->entries[i].is_illegal)
                moves[node->entries[i].move.disk - 1] += runs[id];
    }
    g_free(runs);
}

HanoiOutcome hanoi_trace_outcome(const HanoiTrace *trace)
{
    if (trace->is_endless)
        return HANOI_ENDLESS;
    if (trace->fault != FAULT_NONE)
        return HANOI_ILLEGAL;
    Board board = trace_final_board(trace);
    return board_equal(&board, &trace->puzzle.goal) ? HANOI_SOLVED : HANOI_UNSOLVED;
}

HanoiCount hanoi_trace_total(const HanoiTrace *trace, HanoiUnit unit)
{
    return count_to_public((unsigned)unit < UNIT_COUNT ? trace->root->total[unit] : 0);
}

void hanoi_trace_free(HanoiTrace *trace)
{
    if (trace == NULL)
        return;
    storage_free(trace->storage);
    g_strfreev(trace->listing);
    g_free(trace->nodes);
    g_free(trace);
}
