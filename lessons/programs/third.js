function hanoi(n, from, to, aux) {
    if (n === 0) return;
    hanoi(n - 1, from, to, aux);
    console.log(`${n}: ${from} -> ${to}`);
    hanoi(n - 1, aux, to, from);
}
hanoi(2, "A", "C", "B");
