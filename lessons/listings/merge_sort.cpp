vector<int> merge_sort(const vector<int>& list)      // @function
{
    if (list.size() <= 1)
        return list;                                 // @base
    auto middle = list.begin() + list.size() / 2;
    auto left = merge_sort({list.begin(), middle});  // @left
    auto right = merge_sort({middle, list.end()});   // @right
    return merge(left, right);                       // @merge
}
