def hanoi(n, src, dst, aux):
    if n == 0:
        return
    hanoi(n - 1, src, aux, dst)
    print(f"{n}: {src} -> {aux}")
    hanoi(n - 1, aux, dst, src)

hanoi(2, "A", "C", "B")
