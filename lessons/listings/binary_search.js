function binarySearch(list, x) {                        // @function
    if (list.length === 0)
        return false;                                   // @absent
    const middle = Math.floor(list.length / 2);
    if (x === list[middle])
        return true;                                    // @found
    if (x < list[middle])
        return binarySearch(list.slice(0, middle), x);  // @left
    return binarySearch(list.slice(middle + 1), x);     // @right
}
