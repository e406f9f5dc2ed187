format: 2
title:
  en: Repeated work
  zh: 重复计算
summary:
  en: "Fibonacci: why keeping results saves it, and cannot save Hanoi."
  zh: 记住结果能让斐波那契数算得快，对汉诺塔却没有用。
run: {call: 'fib(5)'}
when: built_in and call = 'fib(5)' and calls = 15
steps:
  - at: start
    show: code
    listing: |
      n        0  1  2  3  4  5  6
      fib(n)   0  1  1  2  3  5  8
    title: {en: "Each number is the sum of the two before", zh: "每个数都是前两个数之和"}
    say:
      en: The *Fibonacci numbers* begin with 0 and 1. Each later one is the sum of the two before it, and the code says just that. Like a factorial, it returns a result. Like Hanoi, it calls itself twice.
      zh: "*斐波那契数列*从 0 和 1 开始，以后每个数都是前两个数之和。代码写的正是这句话。它像阶乘一样有返回值，又像汉诺塔一样两次调用自己。"

  - at: first.first
    show: code
    title: {en: "In what order do the calls start?", zh: "调用按什么顺序开始？"}
    ask: call-order
    say:
      en: "Line {line.first} holds two calls, but only one can run at a time. {c or cpp ? {language} may take them in either order. Here the left one always goes first | {language} always takes the left one first}."
      zh: "第{line.first}行有两个调用，但同一时刻只能执行一个。{c or cpp ? {language}语言没有规定谁先谁后，这里总是先执行左边的 | {language}总是先执行左边的}。"

  - at: first.first.first.return
    show: [code, stack]
    title: {en: "A frame holds on to half of the sum", zh: "栈帧先存下一个加数"}
    say:
      en: "{first} has just returned {first.result} to {this}. That is only one of the two numbers to add. So {this} keeps it in its frame, and the same line calls {second} next."
      zh: "{first}刚把{first.result}返回给{this}，但这只是两个加数中的一个。所以{this}把它存在自己的栈帧里，接着在同一行调用{second}。"

  - run: {call: 'fib(7)'}
    at: root
    show: code
    title: {en: "Trust both calls", zh: "相信这两个调用"}
    ask: return-value
    say:
      en: "Trust the two smaller calls: {first} returns {first.result}, and {second} returns {second.result}."
      zh: "相信两个较小的调用：{first}返回{first.result}，{second}返回{second.result}。"

  - at: end
    show: tree
    title: {en: "How often does one call come up?", zh: "同一个调用出现几次？"}
    ask: number
    say:
      en: Here is the whole run of {call}, with its {calls} calls. How many of them are fib(2)?
      zh: 这是{call}的完整过程，共{calls}次调用。其中 fib(2) 出现了几次？
    answer: 3
    why:
      en: Each time, it makes the same two calls and returns the same 1. Of the {calls} calls, only {distinct} are different.
      zh: 它每次都发起同样的两个调用，返回同样的 1。{calls}次调用中，互不相同的只有{distinct}个。

  - at: second
    show: [code, stack]
    title: {en: "Does the program remember?", zh: "程序记得算过的结果吗？"}
    ask: choice
    say:
      en: "{root.first} has returned, and on its way it worked out {this}. Now {root} calls {this} too. What does this call do?"
      zh: "{root.first}已经返回，它在途中算过{this}。现在{root}也调用了{this}。这次调用会怎样做？"
    choices:
      - say: {en: "It returns {this.result} at once, since that is known", zh: "结果已经知道了，直接返回{this.result}"}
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
    title: {en: "Count the calls from the smaller cases", zh: "由小推大，数一数调用"}
    ask: number
    say:
      en: Count calls as you counted Hanoi's moves. {first} takes {first.calls} calls in all, and {second} takes {second.calls}. How many does {call} take, its own included?
      zh: 像数汉诺塔的移动次数那样来数。{first}一共调用{first.calls}次，{second}一共调用{second.calls}次。算上它自己，{call}一共调用多少次？
    answer: "{calls}"
    why:
      en: 1 + {first.calls} + {second.calls} = {calls}. Each extra disk doubled Hanoi's calls. Here, adding 1 to `n` multiplies them by about 1.6.
      zh: 1 + {first.calls} + {second.calls} = {calls}。汉诺塔每多一个盘子，调用次数就翻倍；这里 `n` 每加 1，调用次数大约变成 1.6 倍。

  # The largest whose result JavaScript can hold exactly.
  - run: {call: 'fib(78)'}
    at: start
    show: none
    title: {en: "Nearly all of the work is repeated", zh: "几乎全是重复计算"}
    say:
      en: "That growth is exponential too. {call} makes {calls} calls. At a billion a second, they would take {time_at_a_billion}. Yet only {distinct} of them are different, and the stack is never more than {depth} frames deep."
      zh: 这同样是指数增长。{call}要调用{calls}次，即使每秒十亿次，也需要{time_at_a_billion}。可是其中互不相同的调用只有{distinct}个，递归深度也只有{depth}。

  - &memo
    when: python
    at: start
    show: none
    listing: |
      kept = {}

      def fib(n):
          if n < 2:
              return n
          if n not in kept:
              kept[n] = fib(n - 1) + fib(n - 2)
          return kept[n]
    title: {en: "Keep each result in a table", zh: "把结果记在表里"}
    say:
      en: "The cure is to keep each result in a table that outlives the frames. `kept` starts {python or js ? empty | full of zeros, which mean \"not known yet\"}. A call that finds its result there makes no further calls. This is called *memoization*."
      zh: "解决办法是把结果记在一张表里，栈帧消失了，表还在。`kept` 起初{python or js ? 是空的 | 全是 0，表示“还没算过”}。如果在表里查到了结果，就不必再往下调用。这种做法叫作*记忆化*。"
  - <<: *memo
    when: c or cpp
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
  - <<: *memo
    when: java
    listing: |
      static long[] kept = new long[93];

      static long fib(int n) {
          if (n < 2)
              return n;
          if (kept[n] == 0)
              kept[n] = fib(n - 1) + fib(n - 2);
          return kept[n];
      }
  - <<: *memo
    when: js
    listing: |
      const kept = new Map();

      function fib(n) {
          if (n < 2)
              return n;
          if (!kept.has(n))
              kept.set(n, fib(n - 1) + fib(n - 2));
          return kept.get(n);
      }

  - run: {memo: true}
    at: end
    show: tree
    title: {en: "A repeated call is only looked up", zh: "重复的调用只需查表"}
    say:
      en: With results kept, {call} takes {calls} calls instead of {lesson.calls}. The chain of first calls does the work. When {call} asks for {second}, the result is already in the table.
      zh: 记住结果以后，{call}只需调用{calls}次，而不是{lesson.calls}次。真正做计算的是最先深入的那一串调用；等到{call}需要{second}时，查表就行了。

  - run: {call: 'fib(10)', memo: true}
    at: start
    show: none
    title: {en: "How many calls are left?", zh: "还剩多少次调用？"}
    ask: number
    say:
      en: Plain fib(10) takes 177 calls. With results kept, we work out each of fib(10) down to fib(2) once, and each makes two calls. How many calls is that in all, counting the outermost?
      zh: 不记结果时，fib(10) 要调用 177 次。记住结果后，从 fib(10) 到 fib(2) 各算一遍，每个发起两次调用。连同最外层的那次，一共调用多少次？
    answer: "{calls}"
    why:
      en: Nine calls make two each, so there are 1 + 9 × 2 = {calls}. Adding 1 to `n` now adds just two calls.
      zh: 九个调用各发起两次，共 1 + 9 × 2 = {calls}次。现在 `n` 每加 1，只多两次调用。

  - run: {disks: 3}
    at: start
    show: tree
    title: {en: "Can Hanoi skip a repeated call?", zh: "汉诺塔能省掉重复的调用吗？"}
    ask: choice
    say:
      en: "Hanoi repeats calls too. In this solver's tree, {smallest} appears twice. Could we skip the second one, as we did for `fib`?"
      zh: "汉诺塔也有重复的调用：在这个解法的调用树里，{smallest}出现了两次。能不能像 `fib` 那样，把第二次省掉？"
    choices:
      - say: {en: "Yes: equal arguments give equal results", zh: 能，参数相同，结果就相同}
        why:
          en: "`{function}` has no result to look up. Skip that call, and disk 1 does not end on {peg(to)}."
          zh: "`{function}` 没有返回值可查。省掉这次调用，1 号盘最后就到不了{peg(to)}。"
      - say: {en: "No: its move must be made again", zh: 不能，那次移动必须再做一遍}
        right: true
      - say: {en: "No: the table would be too large", zh: 不能，那张表会太大}
        why:
          en: The table would be small, with at most six different calls for each `n`. But a table cannot move a disk.
          zh: 表并不大，每个 `n` 最多只有六种不同的调用。但是查表移动不了盘子。
    why:
      en: We call `fib` for its result, and `{function}` for what it does. Knowing a move is not making it, so Hanoi still takes 2^n - 1 moves.
      zh: 调用 `fib` 是为了得到结果，调用 `{function}` 是为了让它做事。知道怎么移不等于已经移了，所以汉诺塔仍然要移 2^n - 1 次。

  - at: start
    show: code
    title: {en: "Keep results when calls overlap", zh: "调用有重叠，就记住结果"}
    say:
      en: The two calls of `fib` overlap, so it works out the same results again and again. Keeping them cuts exponential work to about 2n calls. That is safe when equal arguments give equal results, and a call does nothing else.
      zh: "`fib` 的两个递归调用互相重叠，同样的结果被反复计算。记住结果，就能把指数级的调用次数降到大约 2n 次。前提是参数相同则结果相同，而且调用不做别的事。"
