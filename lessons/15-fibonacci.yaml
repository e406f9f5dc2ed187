format: 2
title:
  en: Repeated work
  zh: 重复计算
summary:
  en: "Fibonacci: why keeping results saves it, and cannot save Hanoi."
  zh: 记住结果能让斐波那契数算得快，对汉诺塔却没有用。
run: {call: 'fib(5)'}
steps:
  - at: start
    show: code
    listing: |
      n        0  1  2  3  4  5  6
      fib(n)   0  1  1  2  3  5  8
    say:
      en: The Fibonacci numbers begin with 0 and 1, and each one after those is the sum of the two before it. The code says just that. Like factorial, it returns a result; like hanoi, it calls itself twice.
      zh: 斐波那契数列从 0 和 1 开始，以后每个数都是前两个数之和。代码写的正是这句话。它像 factorial 一样有返回值，又像 hanoi 一样两次调用自己。

  - at: call:3
    show: code
    ask: call-order
    say:
      en: Line 5 holds two calls, but only one call can run at a time. C may take them in either order; here the left one always goes first.
      zh: 第 5 行有两个调用，但同一时刻只能执行一个。C 语言没有规定谁先谁后，这里总是先执行左边的。

  - at: step:9
    show: [code, stack]
    say:
      en: fib(2) has just returned 1 to fib(3). That is only half of the sum. So the frame of fib(3) holds on to the 1, and the same line calls fib(1) next.
      zh: fib(2) 刚把 1 返回给 fib(3)，但这只是两个加数中的一个。所以 fib(3) 把 1 存在自己的栈帧里，接着在同一行调用 fib(1)。

  - run: {call: 'fib(7)'}
    at: call:1
    show: code
    ask: return-value
    say:
      en: Trust the two smaller calls. fib(5) returns 5, and fib(6) returns 8.
      zh: 相信两个较小的调用：fib(5) 返回 5，fib(6) 返回 8。

  - at: end
    show: tree
    ask: number
    say:
      en: Here is the whole run of {call}, with its {calls} calls. How many of them are fib(2)?
      zh: 这是 {call} 的完整过程，共 {calls} 次调用。其中 fib(2) 出现了几次？
    answer: 3
    why:
      en: Each time it makes the same two calls, and returns the same 1. Of the {calls} calls, only {distinct} are different.
      zh: 它每次都发起同样的两个调用，返回同样的 1。{calls} 次调用中，互不相同的只有 {distinct} 个。

  - at: call:11
    show: [code, stack]
    ask: choice
    say:
      en: fib(4) has returned, and on its way it worked out fib(3). Now fib(5) calls fib(3) too. What does this call do?
      zh: fib(4) 已经返回，它在途中算过 fib(3)。现在 fib(5) 也调用了 fib(3)。这次调用会怎样做？
    choices:
      - say: {en: "It returns 2 at once, since that is known", zh: 结果已经知道了，直接返回 2}
        why:
          en: You know it, but the program does not. No line stores a result, and the frames that held it are gone.
          zh: 你知道，程序却不知道。没有哪一行保存结果，存过它的栈帧也已经消失了。
      - say: {en: It does all the work again, zh: 从头再算一遍}
        right: true
    why:
      en: The stack is not a history. Each call starts afresh, with nothing but its arguments.
      zh: 调用栈不是历史记录。每次调用都从头开始，手里只有自己的参数。

  - run: {call: 'fib(6)'}
    at: start
    show: code
    ask: number
    say:
      en: Count calls as you counted Hanoi's moves, from the smaller cases. fib(5) takes 15 calls in all, and fib(4) takes 9. How many does {call} take, its own included?
      zh: 像数汉诺塔的移动次数那样，由小推大。fib(5) 一共调用 15 次，fib(4) 一共调用 9 次。算上它自己，{call} 一共调用多少次？
    answer: "{calls}"
    why:
      en: 1 + 15 + 9 = {calls}. Each extra disk doubled Hanoi's calls. Here each step up in n multiplies them by about 1.6.
      zh: 1 + 15 + 9 = {calls}。汉诺塔每多一个盘子，调用次数就翻倍；这里 n 每加 1，调用次数大约变成 1.6 倍。

  - run: {call: 'fib(90)'}
    at: start
    show: none
    say:
      en: "That growth is exponential too. {call} makes {calls} calls, which would take {time_at_a_billion} at a billion a second. Yet only {distinct} of them are different, and the stack is never more than {depth} frames deep."
      zh: 这同样是指数增长。{call} 要调用 {calls} 次，即使每秒十亿次，也需要{time_at_a_billion}。可是其中互不相同的调用只有 {distinct} 个，递归深度也只有 {depth}。

  - at: start
    show: none
    listing: |
      long kept[93];

      long fib(int n)
      {
          if (n < 2)
              return n;
          if (kept[n] == 0)
              kept[n] = fib(n - 1) + fib(n - 2);
          return kept[n];
      }
    say:
      en: The cure is to keep each result in a table that outlives the frames. The table starts full of zeros, which here mean "not known yet". A call that finds its result there makes no further calls. This is called memoization.
      zh: 解决办法是把结果记在一张表里，栈帧消失了，表还在。表中起初全是 0，表示“还没算过”。如果在表里查到了结果，就不必再往下调用。这种做法叫作记忆化。

  - run: {memo: true}
    at: end
    show: tree
    say:
      en: With results kept, {call} takes {calls} calls instead of 15. The calls down the left side do the work. By the time that fib(5) asks for fib(3), that is only looked up.
      zh: 记住结果以后，{call} 只需调用 {calls} 次，而不是 15 次。真正做计算的是最先深入的那一串调用；等到 fib(5) 需要 fib(3) 时，查表就行了。

  - run: {call: 'fib(10)', memo: true}
    at: start
    show: none
    ask: number
    say:
      en: Plain fib(10) takes 177 calls. With results kept, each of fib(10) down to fib(2) is worked out once, and makes two calls. How many calls is that in all, with the first?
      zh: 不记结果时，fib(10) 要调用 177 次。记住结果后，从 fib(10) 到 fib(2) 各算一遍，每个发起两次调用。连同最外层的那次，一共调用多少次？
    answer: "{calls}"
    why:
      en: Nine calls make two each, so there are 1 + 9 × 2 = {calls}. Each step up in n now adds just two calls.
      zh: 九个调用各发起两次，共 1 + 9 × 2 = {calls} 次。现在 n 每加 1，只多两次调用。

  - run: {disks: 3}
    at: start
    show: tree
    ask: choice
    say:
      en: "Hanoi repeats calls too: hanoi(1, A, C, B) is here twice. Could we skip the second one, as we did for fib?"
      zh: 汉诺塔也有重复的调用：hanoi(1, A, C, B) 在这里出现了两次。能不能像 fib 那样，把第二次省掉？
    choices:
      - say: {en: "Yes: equal arguments give equal results", zh: 能，参数相同，结果就相同}
        why:
          en: hanoi has no result to look up. Skip that call, and disk 1 never reaches C at the end.
          zh: hanoi 没有返回值可查。省掉这次调用，1 号盘最后就到不了 C。
      - say: {en: "No: its move must be made again", zh: 不能，那次移动必须再做一遍}
        right: true
      - say: {en: "No: the table would be too large", zh: 不能，那张表会太大}
        why:
          en: The table would be small, with at most six different calls for each n. But a table cannot move a disk.
          zh: 表并不大，每个 n 最多只有六种不同的调用。但是查表移动不了盘子。
    why:
      en: We call fib for its result, and hanoi for what it does. Knowing a move is not making it, so Hanoi still takes 2^n - 1 moves.
      zh: 调用 fib 是为了得到结果，调用 hanoi 是为了让它做事。知道怎么移不等于已经移了，所以汉诺塔仍然要移 2^n - 1 次。

  - at: start
    show: code
    say:
      en: "To recap: the two calls of fib overlap, so it works out the same results again and again. Keeping them turns exponential work into about 2n calls. That is safe when equal arguments give equal results, and a call does nothing else."
      zh: 小结：fib 的两个递归调用互相重叠，同样的结果被反复计算。记住结果，就能把指数级的调用次数降到大约 2n 次。前提是参数相同则结果相同，而且调用不做别的事。
