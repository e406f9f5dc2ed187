static List<Integer> mergeSort(List<Integer> list) {  // @function
    if (list.size() <= 1)
        return list;                                  // @base
    int n = list.size(), middle = n / 2;
    var left = mergeSort(list.subList(0, middle));    // @left
    var right = mergeSort(list.subList(middle, n));   // @right
    return merge(left, right);                        // @merge
}
