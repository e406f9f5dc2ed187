void hanoi(int n, char from, char to, char aux)          // @hanoi
{
    stack<Task> tasks;
    tasks.push({n, from, to, aux});                      // @start
    while (!tasks.empty()) {                             // @end
        Task t = tasks.top();                            // @pop
        tasks.pop();
        if (t.n == 1) {
            move_top_disk(t.from, t.to);                 // @base_move
        } else { // last in, first out
            tasks.push({t.n - 1, t.aux, t.to, t.from});  // @rejoin
            tasks.push({1, t.from, t.to, t.aux});        // @move
            tasks.push({t.n - 1, t.from, t.aux, t.to});  // @park
        }
    }
}
