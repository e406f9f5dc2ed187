void hanoi(int n, char from, char to, Pegs spares)  // @hanoi
{
    if (n == 1) {
        move_top_disk(from, to);                    // @base_move
        return;                                     // @base_end
    }
    int k = best_split(n, spares);
    char aux = leftmost(spares);
    Pegs rest = without(spares, aux);
    hanoi(k, from, aux, with(rest, to));            // @park
    hanoi(n - k, from, to, rest);                   // @move
    hanoi(k, aux, to, with(rest, from));            // @rejoin
}                                                   // @end
