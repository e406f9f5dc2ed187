function hanoi(n, from, to, aux) {            // @hanoi
    while (n > 0) {
        hanoi(n - 1, from, aux, to);          // @park
        moveDisk(n, from, to);                // @move
        [n, from, aux] = [n - 1, aux, from];  // @rebind
    }
}                                             // @end
