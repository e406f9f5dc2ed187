def move(n, a, b, c):         # @hanoi
    if n == 1:
        move_disk(1, a, c)    # @base_move @base_end
    else:
        move(n - 1, a, c, b)  # @park
        move_disk(n, a, c)    # @move
        move(n - 1, b, a, c)  # @rejoin @end
