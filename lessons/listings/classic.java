static void hanoi(int n, char from, char to, char aux) {  // @hanoi
    if (n == 1) {
        moveDisk(1, from, to);                            // @base_move
        return;                                           // @base_end
    }
    hanoi(n - 1, from, aux, to);                          // @park
    moveDisk(n, from, to);                                // @move
    hanoi(n - 1, aux, to, from);                          // @rejoin
}                                                         // @end
