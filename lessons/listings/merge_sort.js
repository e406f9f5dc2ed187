function mergeSort(list) {                          // @function
    if (list.length <= 1)
        return list;                                // @base
    const middle = Math.floor(list.length / 2);
    const left = mergeSort(list.slice(0, middle));  // @left
    const right = mergeSort(list.slice(middle));    // @right
    return merge(left, right);                      // @merge
}
