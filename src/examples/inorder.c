/*
 * The in-order walk of a binary search tree.
 *
 * A tree is held, and shown, as the list whose insertion builds it. The first item is the root. The
 * smaller items build its left subtree, and the others its right one. So every call in the trace
 * is one that a user could type.
 */
#include "examples/support.h"

static const char listing[] = /* 1 */ "void inorder(Tree *tree)\n"
                                      /* 2 */ "{\n"
                                      /* 3 */ "    if (tree == NULL)\n"
                                      /* 4 */ "        return;\n"
                                      /* 5 */ "    inorder(tree->left);\n"
                                      /* 6 */ "    printf(\"%d\\n\", tree->key);\n"
                                      /* 7 */ "    inorder(tree->right);\n"
                                      /* 8 */ "}\n";

static const Function function = {"inorder", {"tree"}, .parameter_count = 1, .line = 1};

static void inorder(Recorder *recorder, int line, const List *tree)
{
    g_autofree char *tree_text = example_show_list(tree);
    if (!recorder_enter(recorder, line, &(Frame){&function, .arguments = {tree_text}}))
        return; /* recorded before: the recorder links to it */

    if (tree->length == 0) {
        recorder_leave(recorder, 4, NULL);
        return;
    }

    int key = tree->items[0];
    List left = {0};
    List right = {0};
    for (int i = 1; i < tree->length; i++)
        example_append(tree->items[i] < key ? &left : &right, tree->items[i]);

    g_autofree char *key_text = example_show_number(key);
    inorder(recorder, 5, &left);
    recorder_print(recorder, 6, key_text);
    inorder(recorder, 7, &right);
    recorder_leave(recorder, 8, NULL);
}

static bool run(Recorder *recorder, const ExampleCall *call, HanoiError *error)
{
    List tree = {0};
    if (!example_read_list(call, 0, &tree, error))
        return false;

    inorder(recorder, 0, &tree);
    return true;
}

static char *vary(const ExampleCall *call, Random *random)
{
    List tree = example_draw_list(random, example_list(call, 0).length);
    g_autofree char *tree_text = example_show_list(&tree);
    return g_strdup_printf("inorder(%s)", tree_text);
}

const Example inorder_example = {
    .name = "inorder",
    .usual_call = "inorder([4, 2, 5, 1, 3])",
    .summary = MSG_EXAMPLE_INORDER,
    .notation = MSG_EXAMPLE_INORDER_NOTATION,
    .listing = listing,
    .function = &function,
    .run = run,
    .vary = vary,
};
