static void hanoi(int n, char from, char to, Pegs spares) {  // @hanoi
    if (n == 1) {
        moveTopDisk(from, to);                               // @base_move
        return;                                              // @base_end
    }
    int k = bestSplit(n, spares);
    char aux = leftmost(spares);
    Pegs rest = spares.without(aux);
    hanoi(k, from, aux, rest.with(to));                      // @park
    hanoi(n - k, from, to, rest);                            // @move
    hanoi(k, aux, to, rest.with(from));                      // @rejoin
}                                                            // @end
