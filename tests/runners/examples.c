/*
 * Runs the listings of the built-in examples, which listings.h holds, and prints what they do.
 *
 * It supplies the helpers that the listings take for granted. The test renames each function's
 * definition to NAME_body, and writes each return as RETURN, so that the macros here see every
 * call and return, and __LINE__ tells where it is. calls.h holds the calls to make.
 */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    int items[64];
    int length;
} List;

typedef struct {
    char letters[16];
    int length;
} Text;

typedef struct Tree {
    int key;
    int inserted; /* how many keys came before it */
    struct Tree *left, *right;
} Tree;

/* ---- The listings' helpers ---- */

static List first(List list, int count)
{
    list.length = count;
    return list;
}

static List rest(List list, int count)
{
    list.length -= count;
    memmove(list.items, list.items + count, (size_t)list.length * sizeof(int));
    return list;
}

static List before(List list, int index)
{
    return first(list, index);
}

static List after(List list, int index)
{
    return rest(list, index + 1);
}

static List merge(List left, List right)
{
    List merged = {.length = left.length + right.length};
    for (int i = 0; i < merged.length; i++) {
        bool takes_left = right.length == 0 || (left.length > 0 && left.items[0] <= right.items[0]);
        List *source = takes_left ? &left : &right;
        merged.items[i] = source->items[0];
        *source = rest(*source, 1);
    }
    return merged;
}

static Text append(Text text, char letter)
{
    text.letters[text.length] = letter;
    text.length++;
    return text;
}

static Text without(Text text, int index)
{
    Text others = {0};
    for (int i = 0; i < text.length; i++)
        if (i != index)
            others = append(others, text.letters[i]);
    return others;
}

static Tree *insert(Tree *tree, Tree *node)
{
    if (tree == NULL)
        return node;
    if (node->key < tree->key)
        tree->left = insert(tree->left, node);
    else
        tree->right = insert(tree->right, node);
    return tree;
}

static Tree *tree_of(List list)
{
    static Tree nodes[64];
    Tree *tree = NULL;
    for (int i = 0; i < list.length; i++) {
        nodes[i] = (Tree){.key = list.items[i], .inserted = i};
        tree = insert(tree, &nodes[i]);
    }
    return tree;
}

/* ---- Showing values, each after a tab ---- */

static void show_number(long number)
{
    printf("\t%ld", number);
}

static void show_bool(bool truth)
{
    printf("\t%s", truth ? "true" : "false");
}

static void show_text(Text text)
{
    printf("\t\"%s\"", text.letters);
}

static void show_list(List list)
{
    printf("\t[");
    for (int i = 0; i < list.length; i++)
        printf(i > 0 ? ", %d" : "%d", list.items[i]);
    printf("]");
}

static void add_if_inserted_at(const Tree *tree, int turn, List *list)
{
    if (tree == NULL)
        return;
    if (tree->inserted == turn) {
        list->items[list->length] = tree->key;
        list->length++;
    }
    add_if_inserted_at(tree->left, turn, list);
    add_if_inserted_at(tree->right, turn, list);
}

static void show_tree(Tree *tree)
{
    List list = {0};
    for (int turn = 0; turn < 64; turn++)
        add_if_inserted_at(tree, turn, &list);
    show_list(list);
}

/* ---- Tracing ---- */

static int return_line;

// clang-format off
#define SHOW(value) _Generic(value, bool: show_bool, Text: show_text, List: show_list, \
                             Tree *: show_tree, default: show_number)(value)
#define ENTER(a) (printf("call\t%d", __LINE__), SHOW(a), puts(""))
#define ENTER_2(a, b) (printf("call\t%d", __LINE__), SHOW(a), SHOW(b), puts(""))
#define LEAVE(call) ({ __auto_type value = call; printf("return\t%d", return_line); SHOW(value); \
                       puts(""); value; })
#define LEAVE_VOID(call) (call, fprintf(stdout, "return\t%d\n", return_line))
#define RETURN(value) ({ __auto_type result = value; return_line = __LINE__; return result; })
#define RETURN_VOID ({ return_line = __LINE__; return; })

#define factorial(n) (ENTER(n), LEAVE(factorial_body(n)))
/* In braces, since the two calls of one sum could otherwise both enter before either runs. */
#define fib(n) ({ ENTER(n); LEAVE(fib_body(n)); })
#define gcd(a, b) (ENTER_2(a, b), LEAVE(gcd_body(a, b)))
#define power(x, n) (ENTER_2(x, n), LEAVE(power_body(x, n)))
#define binary_search(list, x) (ENTER_2(list, x), LEAVE(binary_search_body(list, x)))
#define merge_sort(list) (ENTER(list), LEAVE(merge_sort_body(list)))
#define permutations(a, b) (ENTER_2(a, b), LEAVE_VOID(permutations_body(a, b)))
#define inorder(tree) (ENTER(tree), LEAVE_VOID(inorder_body(tree)))
// clang-format on

#define print(text) printf("%s\n", (text).letters)

/* What a listing prints is told apart from what the tracing prints by its lack of a tab. */
#include "listings.h"

int main(void)
{
#include "calls.h"
}
