bool binary_search(const vector<int>& list, int x)        // @function
{
    if (list.empty())
        return false;                                     // @absent
    auto middle = list.begin() + list.size() / 2;
    if (x == *middle)
        return true;                                      // @found
    if (x < *middle)
        return binary_search({list.begin(), middle}, x);  // @left
    return binary_search({middle + 1, list.end()}, x);    // @right
}
