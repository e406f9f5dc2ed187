def hanoi(n, src, dst, aux):         # @hanoi
    if n > 0:                        # @base_end
        hanoi(n - 1, src, aux, dst)  # @park
        move_disk(n, src, dst)       # @move
        hanoi(n - 1, aux, dst, src)  # @rejoin @end
