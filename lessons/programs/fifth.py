def hanoi(n, src, dst, aux):
    if n == 0:
        return
    print(f"{n}: {src} -> {dst}")
    hanoi(n - 1, src, aux, dst)
    hanoi(n - 1, aux, dst, src)

hanoi(2, "A", "C", "B")
