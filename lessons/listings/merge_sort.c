List merge_sort(List list)                        // @function
{
    if (list.length <= 1)
        return list;                              // @base
    int middle = list.length / 2;
    List left = merge_sort(first(list, middle));  // @left
    List right = merge_sort(rest(list, middle));  // @right
    return merge(left, right);                    // @merge
}
