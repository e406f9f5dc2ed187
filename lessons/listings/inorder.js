function inorder(tree) {    // @function
    if (tree === null)
        return;             // @base
    inorder(tree.left);     // @left
    console.log(tree.key);  // @print
    inorder(tree.right);    // @right
}                           // @end
