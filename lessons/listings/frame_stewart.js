function hanoi(n, from, to, spares) {    // @hanoi
    if (n === 1) {
        moveTopDisk(from, to);           // @base_move
        return;                          // @base_end
    }
    const k = bestSplit(n, spares);
    const aux = leftmost(spares);
    const rest = spares.filter(peg => peg !== aux);
    hanoi(k, from, aux, [...rest, to]);  // @park
    hanoi(n - k, from, to, rest);        // @move
    hanoi(k, aux, to, [...rest, from]);  // @rejoin
}                                        // @end
