static void inorder(Tree tree) {   // @function
    if (tree == null)
        return;                    // @base
    inorder(tree.left);            // @left
    System.out.println(tree.key);  // @print
    inorder(tree.right);           // @right
}                                  // @end
