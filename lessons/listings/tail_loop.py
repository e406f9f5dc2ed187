def hanoi(n, src, dst, aux):           # @hanoi
    while n > 0:                       # @end
        hanoi(n - 1, src, aux, dst)    # @park
        move_disk(n, src, dst)         # @move
        n, src, aux = n - 1, aux, src  # @rebind
