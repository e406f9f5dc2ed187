static void hanoi(int n, char from, char to, char aux) {  // @hanoi
    while (n > 0) {
        hanoi(n - 1, from, aux, to);                      // @park
        moveDisk(n, from, to);                            // @move
        n--; char t = from; from = aux; aux = t;          // @rebind
    }
}                                                         // @end
