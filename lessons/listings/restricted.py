def hanoi(n, src, dst, aux):         # @hanoi
    if n == 0:
        return                       # @base_end
    if allowed(src, dst):
        hanoi(n - 1, src, aux, dst)  # @park
        move_disk(n, src, dst)       # @move
        hanoi(n - 1, aux, dst, src)  # @rejoin @end
    else:
        hanoi(n - 1, src, dst, aux)  # @clear
        move_disk(n, src, aux)       # @move_half
        hanoi(n - 1, dst, src, aux)  # @back
        move_disk(n, aux, dst)       # @move_on
        hanoi(n - 1, src, dst, aux)  # @follow @detour_end
