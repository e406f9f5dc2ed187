function hanoi(n, from, to, aux) {           // @hanoi
    if (n > 1) hanoi(n - 1, from, aux, to);  // @park
    moveDisk(n, from, to);                   // @move
    if (n > 1) hanoi(n - 1, aux, to, from);  // @rejoin
}                                            // @end
// From start[] into one pile.
function gather(n, to) {                     // @gather
    const from = start[n], aux = third(from, to);
    const k = largestOff(aux, start, n - 1);
    if (k > 0) gather(k, aux);               // @gather_park
    moveDisk(n, from, to);                   // @gather_move
    if (n > 1) hanoi(n - 1, aux, to, from);  // @gather_rejoin
}                                            // @gather_end
// From one pile out to goal[].
function scatter(n, from) {                  // @scatter
    const to = goal[n], aux = third(from, to);
    const k = largestOff(aux, goal, n - 1);
    if (n > 1) hanoi(n - 1, from, aux, to);  // @scatter_park
    moveDisk(n, from, to);                   // @scatter_move
    if (k > 0) scatter(k, aux);              // @scatter_rest
}                                            // @scatter_end
// n is the largest disk out of place.
function solve(n) {                          // @solve
    if (n === 0) return;                     // @solved
    const from = start[n], to = goal[n];
    const aux = third(from, to);
    const twice = twiceIsShorter(n);
    const first = twice ? to : aux;
    const last = twice ? from : aux;
    const j = largestOff(first, start, n - 1);
    const k = largestOff(last, goal, n - 1);
    if (j > 0) gather(j, first);             // @solve_gather
    moveDisk(n, from, twice ? aux : to);     // @solve_move
    if (twice) hanoi(n - 1, to, from, aux);  // @solve_back
    if (twice) moveDisk(n, aux, to);         // @solve_move_on
    if (k > 0) scatter(k, last);             // @solve_scatter
}                                            // @solve_end
