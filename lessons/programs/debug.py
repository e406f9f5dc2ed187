def hanoi(n, src, dst, aux):
    if n == 1:
        print(f"disk 1: {src} -> {dst}")
        return
    hanoi(n - 1, src, aux, dst)
    print(f"disk {n}: {src} -> {dst}")
    hanoi(n - 1, aux, dst, src)

hanoi(3, "A", "C", "B")
