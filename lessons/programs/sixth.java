class Hanoi {
    static void hanoi(int n, char from, char to, char aux) {
        if (n == 1) return;
        hanoi(n - 1, from, aux, to);
        System.out.println(n + ": " + from + " -> " + to);
        hanoi(n - 1, aux, to, from);
    }
    public static void main(String[] args) {
        hanoi(2, 'A', 'C', 'B');
    }
}
