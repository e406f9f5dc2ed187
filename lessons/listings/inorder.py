def inorder(tree):       # @function
    if tree is None:
        return           # @base
    inorder(tree.left)   # @left
    print(tree.key)      # @print
    inorder(tree.right)  # @right @end
