def hanoi(n, src, dst, aux):                  # @hanoi
    if n > 1: hanoi(n - 1, src, aux, dst)     # @park
    move_disk(n, src, dst)                    # @move
    if n > 1: hanoi(n - 1, aux, dst, src)     # @rejoin @end

# From start into one pile.
def gather(n, dst):                           # @gather
    src = start[n]
    aux = third(src, dst)
    k = largest_off(aux, start, n - 1)
    if k > 0: gather(k, aux)                  # @gather_park
    move_disk(n, src, dst)                    # @gather_move
    if n > 1: hanoi(n - 1, aux, dst, src)     # @gather_rejoin @gather_end

# From one pile out to goal.
def scatter(n, src):                          # @scatter
    dst = goal[n]
    aux = third(src, dst)
    k = largest_off(aux, goal, n - 1)
    if n > 1: hanoi(n - 1, src, aux, dst)     # @scatter_park
    move_disk(n, src, dst)                    # @scatter_move
    if k > 0: scatter(k, aux)                 # @scatter_rest @scatter_end

# n is the largest disk out of place.
def solve(n):                                 # @solve
    if n == 0: return                         # @solved
    src, dst = start[n], goal[n]
    aux = third(src, dst)
    twice = twice_is_shorter(n)
    first = dst if twice else aux
    last = src if twice else aux
    j = largest_off(first, start, n - 1)
    k = largest_off(last, goal, n - 1)
    if j > 0: gather(j, first)                # @solve_gather
    move_disk(n, src, aux if twice else dst)  # @solve_move
    if twice: hanoi(n - 1, dst, src, aux)     # @solve_back
    if twice: move_disk(n, aux, dst)          # @solve_move_on
    if k > 0: scatter(k, last)                # @solve_scatter @solve_end
