void hanoi(int n, char from, char to, char aux)  // @hanoi
{
    if (n == 0)
        return;                                  // @base_end
    if (allowed(from, to)) {
        hanoi(n - 1, from, aux, to);             // @park
        move_disk(n, from, to);                  // @move
        hanoi(n - 1, aux, to, from);             // @rejoin
    } else {
        hanoi(n - 1, from, to, aux);             // @clear
        move_disk(n, from, aux);                 // @move_half
        hanoi(n - 1, to, from, aux);             // @back
        move_disk(n, aux, to);                   // @move_on
        hanoi(n - 1, from, to, aux);             // @follow
    }
}                                                // @end @detour_end
