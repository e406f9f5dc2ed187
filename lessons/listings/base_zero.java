static void hanoi(int n, char from, char to, char aux) {  // @hanoi
    if (n > 0) {
        hanoi(n - 1, from, aux, to);                      // @park
        moveDisk(n, from, to);                            // @move
        hanoi(n - 1, aux, to, from);                      // @rejoin
    }
}                                                         // @base_end @end
