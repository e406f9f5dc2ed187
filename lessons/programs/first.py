def hanoi(n, src, dst, aux):
    hanoi(n - 1, src, aux, dst)
    print(f"{n}: {src} -> {dst}")
    hanoi(n - 1, aux, dst, src)

hanoi(2, "A", "C", "B")
