static void hanoi(int n, char from, char to, char aux) {         // @hanoi
    Stack<Task> stack = new Stack<>();
    stack.push(new Task(n, from, to, aux));                      // @start
    while (!stack.isEmpty()) {                                   // @end
        Task t = stack.pop();                                    // @pop
        if (t.n == 1) {
            moveTopDisk(t.from, t.to);                           // @base_move
        } else { // last in, first out
            stack.push(new Task(t.n - 1, t.aux, t.to, t.from));  // @rejoin
            stack.push(new Task(1, t.from, t.to, t.aux));        // @move
            stack.push(new Task(t.n - 1, t.from, t.aux, t.to));  // @park
        }
    }
}
