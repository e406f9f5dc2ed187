#include "hanoi/movelist/list.h"

#include <errno.h>

#include "messages/error.h"

enum { BLOCK_MOVES = 1 << 14 };

MoveList *list_new_like(const MoveList *model)
{
    MoveList *list = g_new0(MoveList, 1);
    list->block = g_new(Written, BLOCK_MOVES);

    list->pattern = model->pattern;
    list->second_pattern = model->second_pattern;
    list->spelling = model->spelling;
    list->joining = model->joining;
    list->layout = model->layout;
    list->shows_states = model->shows_states;
    list->ignores_padded = model->ignores_padded;
    list->unfilled = model->unfilled;
    return list;
}

static void spool_block(MoveList *list)
{
    size_t count = (size_t)(list->count - list->block_start);
    if (list->spool == NULL && list->spool_failure == 0)
        list->spool = tmpfile();
    if (list->spool == NULL || fwrite(list->block, sizeof(Written), count, list->spool) < count ||
        fflush(list->spool) != 0)
        list->spool_failure = list->spool_failure != 0 ? list->spool_failure : errno;
}

void list_add_move(MoveList *list, Written move)
{
    if (list->count - list->block_start == BLOCK_MOVES) {
        spool_block(list);
        list->block_start = list->count;
    }
    list->block[list->count++ - list->block_start] = move;
}

void list_finish(MoveList *list)
{
    if (list->block_start > 0)
        spool_block(list);
}

Written list_move(MoveList *list, uint64_t index)
{
    if (index - list->block_start >= BLOCK_MOVES) {
        list->block_start = index - index % BLOCK_MOVES;
        if (fseeko(list->spool, (off_t)(list->block_start * sizeof(Written)), SEEK_SET) != 0 ||
            fread(list->block, sizeof(Written), BLOCK_MOVES, list->spool) == 0)
            list->spool_failure = EIO;
    }
    Written move = list->block[index - list->block_start];
    if (list->is_reversed && move.from >= 0) {
        int8_t source = move.to;
        move.to = move.from;
        move.from = source;
    }
    return move;
}

const char *list_peg_name(const MoveList *list, int peg)
{
    if (list->spelling.wording != NULL)
        return list->spelling.names[peg];
    return list->pattern.pegs[peg].text;
}

bool list_is_whole(const MoveList *list, HanoiError *error)
{
    return list->spool_failure == 0 ||
           FAIL(error, MSG_LIST_CANNOT_SPOOL, error_cause(list->spool_failure));
}

void list_free(MoveList *list)
{
    if (list->spool != NULL)
        fclose(list->spool);
    g_free(list->block);
    g_free(list);
}
