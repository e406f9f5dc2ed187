static void move(int n, char a, char b, char c) {  // @hanoi
    if (n == 1) {
        moveDisk(1, a, c);                         // @base_move
    } else {
        move(n - 1, a, c, b);                      // @park
        moveDisk(n, a, c);                         // @move
        move(n - 1, b, a, c);                      // @rejoin
    }
}                                                  // @base_end @end
