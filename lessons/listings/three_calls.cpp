void hanoi(int n, char a, char b, char c)  // @hanoi
{
    if (n == 1) {
        move_top_disk(a, c);               // @base_move
    } else {
        hanoi(n - 1, a, c, b);             // @park
        hanoi(1, a, b, c);                 // @move
        hanoi(n - 1, b, a, c);             // @rejoin
    }
}                                          // @base_end @end
