def hanoi(n, src, dst, spares):       # @hanoi
    if n == 1:
        move_top_disk(src, dst)       # @base_move
        return                        # @base_end
    k = best_split(n, spares)
    aux = leftmost(spares)
    rest = spares - {aux}
    hanoi(k, src, aux, rest | {dst})  # @park
    hanoi(n - k, src, dst, rest)      # @move
    hanoi(k, aux, dst, rest | {src})  # @rejoin @end
