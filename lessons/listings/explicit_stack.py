def hanoi(n, src, dst, aux):                      # @hanoi
    stack = [(n, src, dst, aux)]                  # @start
    while stack:                                  # @end
        n, src, dst, aux = stack.pop()            # @pop
        if n == 1:
            move_top_disk(src, dst)               # @base_move
        else:  # last in, first out
            stack.append((n - 1, aux, dst, src))  # @rejoin
            stack.append((1, src, dst, aux))      # @move
            stack.append((n - 1, src, aux, dst))  # @park
