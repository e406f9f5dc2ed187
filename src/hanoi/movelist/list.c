/* Keeps a list's moves: one block of them in memory, and the rest in a temporary file. */
#include "hanoi/movelist/list.h"

#include <assert.h>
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

void list_free(MoveList *list)
{
    if (list->spool != NULL)
        fclose(list->spool);
    g_free(list->block);
    g_free(list);
}

static bool write_block(MoveList *list)
{
    if (list->spool == NULL && list->spool_failure == 0)
        list->spool = tmpfile();
    if (list->spool == NULL)
        return false;

    size_t count = (size_t)(list->count - list->block_start);
    if (fwrite(list->block, sizeof(Written), count, list->spool) < count)
        return false;
    return fflush(list->spool) == 0;
}

static void spool_block(MoveList *list)
{
    bool is_written = write_block(list);
    if (!is_written && list->spool_failure == 0)
        list->spool_failure = errno;
}

void list_add_move(MoveList *list, Written move)
{
    if (list->count - list->block_start == BLOCK_MOVES) {
        spool_block(list);
        list->block_start = list->count;
    }

    list->block[list->count - list->block_start] = move;
    list->count++;
}

void list_finish(MoveList *list)
{
    /* A list of one block never needs the file. */
    if (list->block_start > 0)
        spool_block(list);
}

static bool read_block(MoveList *list)
{
    off_t offset = (off_t)(list->block_start * sizeof(Written));
    if (fseeko(list->spool, offset, SEEK_SET) != 0)
        return false;
    return fread(list->block, sizeof(Written), BLOCK_MOVES, list->spool) > 0;
}

Written list_move(MoveList *list, uint64_t index)
{
    bool is_in_block = index >= list->block_start && index < list->block_start + BLOCK_MOVES;
    if (!is_in_block) {
        assert(index < list->count);
        list->block_start = index - index % BLOCK_MOVES;
        if (!read_block(list))
            list->spool_failure = EIO;
    }

    Written move = list->block[index - list->block_start];
    if (list->is_reversed && move.from != NO_NUMBER) {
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
    if (list->spool_failure != 0)
        return FAIL(error, MSG_LIST_CANNOT_SPOOL, error_cause(list->spool_failure));
    return true;
}
