void inorder(Tree *tree)        // @function
{
    if (tree == NULL)
        return;                 // @base
    inorder(tree->left);        // @left
    printf("%d\n", tree->key);  // @print
    inorder(tree->right);       // @right
}                               // @end
