/*
 * The in-order walk of a binary search tree.
 *
 * A tree is held, and shown, as the list whose insertion builds it. The first item is the root. The
 * smaller items build its left subtree, and the others its right one. So every call in the trace
 * is one that a user could type.
 */
#include "examples/support.h"

static char *show_tree(Dialect language, const List *tree)
{
    if (tree->length == 0)
        return g_strdup(notation_of(language)->no_tree);
    return example_show_list(language, tree);
}

static void inorder(const Tracing *tracing, const char *mark, const List *tree)
{
    g_autofree char *tree_text = show_tree(tracing->language, tree);
    if (!tracing_enter(tracing, mark, tree_text, NULL))
        return; /* recorded before: the recorder links to it */

    if (tree->length == 0) {
        tracing_leave(tracing, "base", NULL);
        return;
    }

    int key = tree->items[0];
    List left = {0};
    List right = {0};
    for (int i = 1; i < tree->length; i++)
        example_append(tree->items[i] < key ? &left : &right, tree->items[i]);

    g_autofree char *key_text = example_show_number(key);
    inorder(tracing, "left", &left);
    tracing_print(tracing, "print", key_text);
    inorder(tracing, "right", &right);
    tracing_leave(tracing, "end", NULL);
}

static bool run(const Tracing *tracing, const ExampleCall *call, HanoiError *error)
{
    List tree = {0};
    bool is_empty = call->values[0]->kind == LITERAL_NULL;
    if (!is_empty && !example_read_list(call, 0, &tree, error))
        return false;

    inorder(tracing, FROM_OUTSIDE, &tree);
    return true;
}

static char *vary(const ExampleCall *call, Random *random)
{
    if (call->values[0]->kind == LITERAL_NULL)
        return g_strdup("inorder([])");

    List tree = example_draw_list(random, example_list(call, 0).length);
    g_autofree char *tree_text = example_show_list(call->language, &tree);
    return g_strdup_printf("inorder(%s)", tree_text);
}

const Example inorder_example = {
    .name = "inorder",
    .usual_call = "inorder([4, 2, 5, 1, 3])",
    .summary = MSG_EXAMPLE_INORDER,
    .notation = MSG_EXAMPLE_INORDER_NOTATION,
    .run = run,
    .vary = vary,
};
