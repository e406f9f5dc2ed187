bool binary_search(List list, int x)                    // @function
{
    if (list.length == 0)
        return false;                                   // @absent
    int middle = list.length / 2;
    if (x == list.items[middle])
        return true;                                    // @found
    if (x < list.items[middle])
        return binary_search(before(list, middle), x);  // @left
    return binary_search(after(list, middle), x);       // @right
}
