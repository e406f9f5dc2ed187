void hanoi(int n, char from, char to, char aux)  // @hanoi
{
    while (n > 0) {
        hanoi(n - 1, from, aux, to);             // @park
        move_disk(n, from, to);                  // @move
        n--; swap(from, aux);                    // @rebind
    }
}                                                // @end
