function hanoi(n, from, to, aux) {               // @hanoi
    const stack = [[n, from, to, aux]];          // @start
    while (stack.length > 0) {                   // @end
        [n, from, to, aux] = stack.pop();        // @pop
        if (n === 1) {
            moveTopDisk(from, to);               // @base_move
        } else { // last in, first out
            stack.push([n - 1, aux, to, from]);  // @rejoin
            stack.push([1, from, to, aux]);      // @move
            stack.push([n - 1, from, aux, to]);  // @park
        }
    }
}
