def binary_search(items, x):                     # @function
    if len(items) == 0:
        return False                             # @absent
    middle = len(items) // 2
    if x == items[middle]:
        return True                              # @found
    if x < items[middle]:
        return binary_search(items[:middle], x)  # @left
    return binary_search(items[middle + 1:], x)  # @right
