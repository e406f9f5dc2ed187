function hanoi(n, from, to, aux) {    // @hanoi
    if (n > 0) {
        hanoi(n - 1, from, aux, to);  // @park
        moveDisk(n, from, to);        // @move
        hanoi(n - 1, aux, to, from);  // @rejoin
    }
}                                     // @base_end @end
