def hanoi(n, src, dst, aux):
    if n == 0:
        return
    hanoi(n - 1, src, aux, dst)
    print(f"{n}: {src} -> {dst}")
    hanoi(n - 1, aux, src, dst)

hanoi(2, "A", "C", "B")
