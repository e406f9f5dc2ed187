function hanoi(n, from, to, aux) {
    if (n === 0) return;
    console.log(`${n}: ${from} -> ${to}`);
    hanoi(n - 1, from, aux, to);
    hanoi(n - 1, aux, to, from);
}
hanoi(2, "A", "C", "B");
