/* Chooses some of a tree's leaves, and keeps the calls above them. */
#include "view/tree/screenful.h"

#include <assert.h>

/* The indexes of a tree's leaves, as ints, from left to right. */
static GArray *leaves_of(const Tree *tree)
{
    GArray *leaves = g_array_new(FALSE, FALSE, sizeof(int));
    for (int i = 1; i < tree_size(tree); i++)
        if (!tree_item(tree, i)->has_callees)
            g_array_append_val(leaves, i);
    return leaves;
}

/* The leaves are shown a screenful at a time. Returns the first of the one with the latest leaf. */
static int first_leaf_shown(const Tree *tree, const GArray *leaves, int shown, const Cursor *cursor)
{
    assert(shown > 0);
    int latest = 0;
    for (guint i = 0; i < leaves->len; i++) {
        const Item *leaf = tree_item(tree, g_array_index(leaves, int, i));
        if (item_state(leaf, cursor) != STATE_FUTURE)
            latest = (int)i;
    }
    return MIN(latest / shown * shown, (int)leaves->len - shown);
}

/* A copy with only some leaves, and the calls above them. */
static Tree *tree_above(const Tree *tree, const int *leaves, int count)
{
    bool *is_kept = g_new0(bool, (size_t)tree_size(tree));
    for (int i = 0; i < count; i++)
        for (int index = leaves[i]; index > 0; index = tree_item(tree, index)->parent)
            is_kept[index] = true;

    Tree *copy = tree_new_empty();
    int *new_index = g_new0(int, (size_t)tree_size(tree));
    for (int i = 1; i < tree_size(tree); i++) {
        if (!is_kept[i])
            continue;

        Item item = *tree_item(tree, i);
        item.parent = new_index[item.parent];
        item.source = item.parent;
        new_index[i] = tree_add_item(copy, item);
        copy->rows = MAX(copy->rows, item.row + 1);
    }

    g_free(is_kept);
    g_free(new_index);
    return copy;
}

int tree_leaf_count(const Tree *tree)
{
    g_autoptr(GArray) leaves = leaves_of(tree);
    return (int)leaves->len;
}

Tree *tree_screenful(const Tree *tree, int shown, const Cursor *cursor)
{
    g_autoptr(GArray) leaves = leaves_of(tree);
    int first = first_leaf_shown(tree, leaves, shown, cursor);
    return tree_above(tree, &g_array_index(leaves, int, first), shown);
}
