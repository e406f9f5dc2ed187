format: 2
title:
  en: Results coming back
  zh: 返回值
summary:
  en: "Factorial: the calls go down, and their results come back up."
  zh: 以阶乘为例：调用逐层深入，结果逐层返回。
run: {call: 'factorial(4)'}
when: built_in and call = 'factorial(4)'
steps:
  - at: start
    show: none
    listing: |
      4! = 4 × 3 × 2 × 1
      3! =     3 × 2 × 1
    title: {en: "A factorial holds a smaller factorial", zh: "阶乘里藏着更小的阶乘"}
    say:
      en: "A Hanoi solver moves disks, and gives nothing back. Many functions work out a value instead. The *factorial* of n, written n!, multiplies the numbers from n down to 1. Like a tower, it has a smaller one inside it: 4! is 4 × 3!."
      zh: 汉诺塔的函数只移动盘子，不交回任何结果。而许多函数的任务是算出一个值，比如 n 的*阶乘* n!，也就是从 n 一直乘到 1。大塔里藏着小塔，阶乘也一样：4! 就是 4 × 3!。

  - at: start
    show: code
    title: {en: "A call hands back a result", zh: "调用会交回一个结果"}
    say:
      en: "Lines {line.base} and {line.base_return} are the base case: 0! and 1! are both 1. Line {line.first} leaves the smaller problem to another call. The value after `return` is the call's *result*. It goes to whoever made the call."
      zh: "第{line.base}、{line.base_return}行是递归出口：0! 和 1! 都是 1。第{line.first}行把较小的问题交给另一次调用。`return` 后面的值叫作*返回值*，谁发起这次调用，它就交给谁。"

  - run: {call: 'factorial(6)'}
    at: start
    show: code
    title: {en: "Trust the smaller call", zh: "相信较小的调用"}
    ask: number
    say:
      en: "Trust the smaller call, as you trusted the smaller tower. {first} returns {first.result}. What does {call} return?"
      zh: "像相信小塔能搬好一样，相信较小的调用。已知{first}返回{first.result}，那么{call}返回多少？"
    answer: "{result}"
    why:
      en: "Line {line.first} gives 6 × {first.result} = {result}. You never had to look inside {first}."
      zh: "第{line.first}行算出 6 × {first.result} = {result}。完全不必去看{first}的内部。"

  - at: first
    show: [code, stack]
    title: {en: "A call waits in the middle of a line", zh: "调用停在一行的中途"}
    say:
      en: "Now watch how the computer does it. {caller} has reached line {line.first}. It cannot multiply yet, because one of its two numbers is missing. So it calls {this}, and waits in the middle of that line."
      zh: "再来看计算机是怎样做的。{caller}执行到第{line.first}行，却还不能相乘，因为还缺一个乘数。于是它调用{this}，自己停在这一行的中途等待。"

  # exposes: Code after the call never runs, or runs first
  - at: bottom
    show: [code, stack]
    title: {en: "How many multiplications so far?", zh: "到现在做了几次乘法？"}
    ask: choice
    say:
      en: The calls have reached the base case. How many multiplications have they done so far?
      zh: 调用已经到达递归出口。到现在为止，做了几次乘法？
    choices:
      - say: {en: "Three, one in each waiting call", zh: 三次，每个等待中的调用各一次}
        why:
          en: "On line {line.first}, the `*` stands before the call, but it needs that call's result. No call has returned yet."
          zh: "第{line.first}行的 `*` 虽然写在调用前面，却要用到调用的结果。现在还没有任何调用返回。"
      - say: {en: None, zh: 一次也没有}
        right: true
      - say: {en: "One, 4 × 3", zh: 一次，4 × 3}
        why:
          en: "{root} multiplies 4 by the result of {root.first}, not by 3. That result is not known yet."
          zh: "{root}是用 4 去乘{root.first}的结果，不是去乘 3。这个结果现在还不知道。"
    why:
      en: On the way down, `n` only shrinks. All the multiplying happens on the way back.
      zh: 逐层深入时，只是 `n` 在变小。乘法全都在返回的途中完成。

  # exposes: One return ends everything
  - at: bottom
    show: [code, stack]
    title: {en: "Where does the result go?", zh: "返回值交给谁？"}
    ask: choice
    say:
      en: "{this} is about to return 1. Where does that 1 go?"
      zh: "{this}马上要返回 1。这个 1 交给谁？"
    choices:
      - say: {en: "Out of the whole recursion, as its answer", zh: 作为整个递归的最终答案}
        why:
          en: Then every factorial would be 1. A `return` ends only one call, and three more are waiting.
          zh: 那样的话，任何数的阶乘都是 1 了。`return` 只结束一次调用，还有三次调用在等着。
      - say: {en: "To {root}, which began it all", zh: "交给最外层的{root}"}
        why:
          en: "{root} is waiting for {root.first}. A result goes back just one frame."
          zh: "{root}等的是{root.first}。返回值只往回传一层。"
      - say: {en: "To line {line.first} of {caller}", zh: "交给{caller}的第{line.first}行"}
        right: true
    why:
      en: The result takes the place of the call. There, `n * factorial(n - 1)` becomes `2 * 1`.
      zh: 返回值会取代那个调用：`n * factorial(n - 1)` 在那里变成了 `2 * 1`。

  - at: bottom.return
    show: [code, stack]
    title: {en: "The caller resumes with the result", zh: "调用者拿到结果，继续执行"}
    say:
      en: "The frame of {first} is gone, and {this} has its result. It resumes where it stopped, just as in Hanoi. Its own `n` is still 2, so it returns 2 × 1 = 2."
      zh: "{first}的栈帧消失了，{this}得到了它的返回值。和汉诺塔一样，它从停下的地方继续执行。它自己的 `n` 仍然是 2，所以返回 2 × 1 = 2。"

  - at: first
    show: code
    title: {en: "Carry the result back", zh: "把结果往回传"}
    ask: return-value
    say:
      en: Go back one more frame.
      zh: 再往回传一层。

  - at: end
    show: trace
    title: {en: "One call at a time makes a chain", zh: "每层一个调用，连成一条链"}
    say:
      en: Here is the whole run. Read downward for the calls, and upward for their results. A Hanoi call makes two smaller calls, but a factorial makes only one. So this call tree is a single chain.
      zh: 这是完整的执行过程：从上往下是调用，从下往上是返回。汉诺塔每次发起两个递归调用，这里却只有一个，所以调用树成了一条链。

  # exposes: The stack is the history of calls
  - run: {call: 'factorial(10)'}
    at: start
    show: code
    title: {en: "How deep does the stack get?", zh: "调用栈有多深？"}
    ask: number
    say:
      en: "During {call}, how many frames of `{function}` are on the stack at once, at most?"
      zh: "计算{call}时，调用栈里最多同时有几个 `{function}` 的栈帧？"
    answer: "{depth}"
    why:
      en: There is one for each `n` from 10 down to 1. Hanoi with 10 disks goes about as deep. But it makes over a thousand calls, and this makes only {calls}.
      zh: "`n` 从 10 到 1，各占一个。搬 10 个盘子的递归深度与此相仿，却要调用上千次，而这里只调用{calls}次。"

  - &lost_result
    when: python
    at: start
    show: none
    listing: |
      def factorial(n):
          if n <= 1:
              return 1
          n * factorial(n - 1)
    title: {en: "What is wrong with this factorial?", zh: "这个阶乘函数错在哪里？"}
    ask: choice
    say:
      en: "A student writes this, and expects factorial(2) to give 2. But {python ? it gives `None` | {js ? it gives `undefined` | {java ? it does not even compile | they cannot rely on that}}}. What is wrong?"
      zh: "有同学这样写，以为 factorial(2) 会得到 2，{python ? 得到的却是 `None` | {js ? 得到的却是 `undefined` | {java ? 却连编译都通不过 | 结果却并不可靠}}}。错在哪里？"
    choices:
      - say: {en: The base case is never reached, zh: 到不了递归出口}
        why:
          en: "`n` would go from 2 to 1, and that is the base case. Follow its result back to the caller."
          zh: "`n` 从 2 变成 1，正好是递归出口。看看它的返回值交给调用者之后怎样了。"
      - say: {en: "A `return` is missing", zh: "少了一个 `return`"}
        right: true
      - say: {en: "The inner call changes `n` to 1", zh: "内层调用把 `n` 改成了 1"}
        why:
          en: The inner call has an `n` of its own. The caller's `n` is still 2.
          zh: 内层调用有自己的 `n`，调用者的 `n` 仍然是 2。
    why:
      en: This code works out the product, and then throws it away. A result does not travel back by itself. Each call must return its own.
      zh: 这段代码算出乘积，又把它丢掉了。结果不会自己往回传，每一层都必须用 `return` 交回。
  - <<: *lost_result
    when: c or cpp
    listing: |
      long factorial(int n)
      {
          if (n <= 1)
              return 1;
          n * factorial(n - 1);
      }
  - <<: *lost_result
    when: java
    listing: |
      static long factorial(int n) {
          if (n <= 1)
              return 1;
          long product = n * factorial(n - 1);
      }
  - <<: *lost_result
    when: js
    listing: |
      function factorial(n) {
          if (n <= 1)
              return 1;
          n * factorial(n - 1);
      }

  - run: {call: 'power(2, 5)'}
    at: root
    show: code
    title: {en: "Trace a new function", zh: "追踪一个新函数"}
    ask: fill-trace
    say:
      en: "`power(x, n)` works out x^n. Here `{python ? n // 2 | {js ? Math.floor(n / 2) | n / 2}}` rounds down, and `n % 2` is 0 when `n` is even. Work down through the calls, and then bring the results back."
      zh: "`power(x, n)` 求 x^n。这里 `{python ? n // 2 | {js ? Math.floor(n / 2) | n / 2}}` 只取商的整数部分；`n` 是偶数时，`n % 2` 等于 0。先顺着调用往下走，再把结果逐层带回来。"

  - at: end
    show: [code, trace]
    title: {en: "Calls go down, and results come back", zh: "调用逐层深入，结果逐层返回"}
    say:
      en: A call waits in the middle of a line until the smaller call returns. The result takes the place of that call, and the line goes on. So the base case gives the first result, and the outermost call gives the last.
      zh: 调用停在一行的中途，等较小的调用返回；返回值取代那个调用，这一行再继续算下去。所以递归出口最先得出结果，最外层的调用最后得出结果。
