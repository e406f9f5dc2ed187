void inorder(const Tree* tree)  // @function
{
    if (tree == nullptr)
        return;                 // @base
    inorder(tree->left);        // @left
    cout << tree->key << endl;  // @print
    inorder(tree->right);       // @right
}                               // @end
