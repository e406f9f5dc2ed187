void hanoi(int n, char from, char to, char aux)  // @hanoi
{
    push(n, from, to, aux);                      // @start
    while (!stack_is_empty()) {                  // @end
        pop(&n, &from, &to, &aux);               // @pop
        if (n == 1) {
            move_top_disk(from, to);             // @base_move
        } else { /* last in, first out */
            push(n - 1, aux, to, from);          // @rejoin
            push(1, from, to, aux);              // @move
            push(n - 1, from, aux, to);          // @park
        }
    }
}
