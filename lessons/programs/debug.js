function hanoi(n, from, to, aux) {
    if (n === 1) {
        console.log(`disk 1: ${from} -> ${to}`);
        return;
    }
    hanoi(n - 1, from, aux, to);
    console.log(`disk ${n}: ${from} -> ${to}`);
    hanoi(n - 1, aux, to, from);
}

hanoi(3, "A", "C", "B");
