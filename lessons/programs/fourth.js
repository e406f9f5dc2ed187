function hanoi(n, from, to, aux) {
    if (n === 0) return;
    hanoi(n - 1, from, aux, to);
    console.log(`${n}: ${from} -> ${to}`);
    hanoi(n - 1, aux, from, to);
}
hanoi(2, "A", "C", "B");
