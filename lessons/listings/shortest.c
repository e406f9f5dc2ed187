void hanoi(int n, char from, char to, char aux)  // @hanoi
{
    if (n > 1) hanoi(n - 1, from, aux, to);      // @park
    move_disk(n, from, to);                      // @move
    if (n > 1) hanoi(n - 1, aux, to, from);      // @rejoin
}                                                // @end
/* From start[] into one pile. */
void gather(int n, char to)                      // @gather
{
    char from = start[n], aux = third(from, to);
    int k = largest_off(aux, start, n - 1);
    if (k > 0) gather(k, aux);                   // @gather_park
    move_disk(n, from, to);                      // @gather_move
    if (n > 1) hanoi(n - 1, aux, to, from);      // @gather_rejoin
}                                                // @gather_end
/* From one pile out to goal[]. */
void scatter(int n, char from)                   // @scatter
{
    char to = goal[n], aux = third(from, to);
    int k = largest_off(aux, goal, n - 1);
    if (n > 1) hanoi(n - 1, from, aux, to);      // @scatter_park
    move_disk(n, from, to);                      // @scatter_move
    if (k > 0) scatter(k, aux);                  // @scatter_rest
}                                                // @scatter_end
/* n is the largest disk out of place. */
void solve(int n)                                // @solve
{
    if (n == 0) return;                          // @solved
    char from = start[n], to = goal[n];
    char aux = third(from, to);
    bool twice = twice_is_shorter(n);
    char first = twice ? to : aux;
    char last = twice ? from : aux;
    int j = largest_off(first, start, n - 1);
    int k = largest_off(last, goal, n - 1);
    if (j > 0) gather(j, first);                 // @solve_gather
    move_disk(n, from, twice ? aux : to);        // @solve_move
    if (twice) hanoi(n - 1, to, from, aux);      // @solve_back
    if (twice) move_disk(n, aux, to);            // @solve_move_on
    if (k > 0) scatter(k, last);                 // @solve_scatter
}                                                // @solve_end
