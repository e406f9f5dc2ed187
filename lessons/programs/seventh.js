function hanoi(n, from, to, aux) {
    if (n === 1) {
        console.log(`${n}: ${from} -> ${to}`);
    }
    hanoi(n - 1, from, aux, to);
    console.log(`${n}: ${from} -> ${to}`);
    hanoi(n - 1, aux, to, from);
}
hanoi(2, "A", "C", "B");
