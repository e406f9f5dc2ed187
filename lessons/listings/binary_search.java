static boolean binarySearch(List<Integer> list, int x) {  // @function
    if (list.isEmpty())
        return false;                                     // @absent
    int n = list.size(), middle = n / 2;
    if (x == list.get(middle))
        return true;                                      // @found
    if (x < list.get(middle))
        return binarySearch(list.subList(0, middle), x);  // @left
    return binarySearch(list.subList(middle + 1, n), x);  // @right
}
