def merge_sort(items):                  # @function
    if len(items) <= 1:
        return items                    # @base
    middle = len(items) // 2
    left = merge_sort(items[:middle])   # @left
    right = merge_sort(items[middle:])  # @right
    return merge(left, right)           # @merge
