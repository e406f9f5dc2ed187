format: 2
title:
  en: Results coming back
  zh: 返回值
summary:
  en: "Factorial: the calls go down, and their results come back up."
  zh: 以阶乘为例：调用逐层深入，结果逐层返回。
run: {call: 'factorial(4)'}
steps:
  - at: start
    show: none
    listing: |
      4! = 4 × 3 × 2 × 1
      3! =     3 × 2 × 1
    say:
      en: "A call of hanoi moves disks, and gives nothing back. Many functions work out a value instead. Take the factorial of n, written n!, which multiplies the numbers from n down to 1. Like a tower, it has a smaller one inside it: 4! is 4 × 3!."
      zh: hanoi 只移动盘子，不交回任何结果。而许多函数的任务是算出一个值，比如 n 的阶乘 n!，也就是从 n 一直乘到 1。大塔里藏着小塔，阶乘也一样：4! 就是 4 × 3!。

  - at: start
    show: code
    say:
      en: "Lines 3 and 4 are the base case: 1! is 1, and so is 0!. Line 5 leaves the smaller problem to another call. The value after the word return is the call's result, and it goes to whoever made the call."
      zh: 第 3、4 行是递归出口：1! 是 1，0! 也是 1。第 5 行把较小的问题交给另一次调用。return 后面的值叫作返回值，谁发起这次调用，它就交给谁。

  - run: {call: 'factorial(6)'}
    at: start
    show: code
    ask: number
    say:
      en: Trust the smaller call, as you did with the smaller tower. Given that factorial(5) returns 120, what does factorial(6) return?
      zh: 像相信小塔能搬好一样，相信较小的调用。已知 factorial(5) 返回 120，那么 factorial(6) 返回多少？
    answer: "{result}"
    why:
      en: Line 5 gives 6 × 120 = {result}. You had no need to look inside factorial(5).
      zh: 第 5 行算出 6 × 120 = {result}。完全不必去看 factorial(5) 的内部。

  - at: call:2
    show: [code, stack]
    say:
      en: Now watch how the computer does it. factorial(4) has reached line 5, but cannot multiply yet, since one of its two numbers is missing. So it calls factorial(3), and waits in the middle of that line.
      zh: 再来看计算机是怎样做的。factorial(4) 执行到第 5 行，却还不能相乘，因为还缺一个乘数。于是它调用 factorial(3)，自己停在这一行的中途等待。

  # exposes: Code after the call never runs, or runs first
  - at: call:4
    show: [code, stack]
    ask: choice
    say:
      en: The calls have reached the base case. How many multiplications have been done so far?
      zh: 调用已经到达递归出口。到现在为止，做了几次乘法？
    choices:
      - say: {en: "Three, one in each waiting call", zh: 三次，每个等待中的调用各一次}
        why:
          en: The * stands before the call on line 5, but it needs that call's result. No call has returned yet.
          zh: 第 5 行的 * 虽然写在调用前面，却要用到调用的结果。现在还没有任何调用返回。
      - say: {en: None, zh: 一次也没有}
        right: true
      - say: {en: "One, 4 × 3", zh: 一次，4 × 3}
        why:
          en: factorial(4) multiplies 4 by the result of factorial(3), not by 3. That result is not known yet.
          zh: factorial(4) 是用 4 去乘 factorial(3) 的结果，不是去乘 3。这个结果现在还不知道。
    why:
      en: On the way down, n only shrinks. All the multiplying is done on the way back.
      zh: 逐层深入时，只是 n 在变小。乘法全都在返回的途中完成。

  # exposes: One return ends everything
  - at: call:4
    show: [code, stack]
    ask: choice
    say:
      en: factorial(1) is about to return 1. Where does that 1 go?
      zh: factorial(1) 马上要返回 1。这个 1 交给谁？
    choices:
      - say: {en: "Out of the whole recursion, as its answer", zh: 作为整个递归的最终答案}
        why:
          en: Then every factorial would be 1. A return ends only one call, and three more are waiting.
          zh: 那样的话，任何数的阶乘都是 1 了。return 只结束一次调用，还有三次调用在等着。
      - say: {en: "To factorial(4), which began it all", zh: 交给最外层的 factorial(4)}
        why:
          en: factorial(4) is waiting for factorial(3). A result goes back just one frame.
          zh: factorial(4) 等的是 factorial(3)。返回值只往回传一层。
      - say: {en: "To line 5 of factorial(2)", zh: 交给 factorial(2) 的第 5 行}
        right: true
    why:
      en: The result takes the place of the call. There, n * factorial(n - 1) becomes 2 * 1.
      zh: 返回值会取代那个调用：n * factorial(n - 1) 在那里变成了 2 * 1。

  - at: step:5
    show: [code, stack]
    say:
      en: The frame of factorial(1) is gone, and factorial(2) has got its result. It resumes, as hanoi did after a call, and its own n is still 2. So it returns 2 × 1 = 2.
      zh: factorial(1) 的栈帧消失了，factorial(2) 得到了它的返回值。和 hanoi 一样，它从调用处继续执行，自己的 n 仍然是 2。所以它返回 2 × 1 = 2。

  - at: call:2
    show: code
    ask: return-value
    say:
      en: Carry the result back one more frame.
      zh: 把结果再往回传一层。

  - at: end
    show: trace
    say:
      en: Here is the whole run. Read downward for the calls, and upward for their results. Each hanoi call that was no base case made two calls, but here it makes one. So the call tree is a single chain.
      zh: 这是完整的执行过程：从上往下是调用，从下往上是返回。hanoi 每次发起两个递归调用，这里却只有一个，所以调用树成了一条链。

  # exposes: The stack is the history of calls
  - run: {call: 'factorial(10)'}
    at: start
    show: code
    ask: number
    say:
      en: How many frames of factorial, at the most, are on the stack at once during {call}?
      zh: 计算 {call} 时，调用栈里最多同时有几个 factorial 的栈帧？
    answer: "{depth}"
    why:
      en: One for each n from 10 down to 1. Hanoi is just as deep for 10 disks, but makes 1,023 calls where this makes {calls}.
      zh: n 从 10 到 1，各占一个。搬 10 个盘子的递归深度与此相同，却要调用 1023 次，而这里只调用 {calls} 次。

  - at: start
    show: none
    listing: |
      def factorial(n):
          if n <= 1:
              return 1
          n * factorial(n - 1)
    ask: choice
    say:
      en: A student writes it in Python, and factorial(2) does not give 2. What is wrong?
      zh: 有同学用 Python 写了这个函数，可 factorial(2) 得不到 2。错在哪里？
    choices:
      - say: {en: The base case is never reached, zh: 到不了递归出口}
        why:
          en: n goes from 2 to 1, so it is reached, and returns 1. See what becomes of that 1.
          zh: n 从 2 变成 1，能到达出口并返回 1。看看这个 1 后来怎样了。
      - say: {en: The last line needs a return, zh: 最后一行少了 return}
        right: true
      - say: {en: The inner call changes n to 1, zh: 内层调用把 n 改成了 1}
        why:
          en: The inner call has an n of its own. The caller's n is still 2.
          zh: 内层调用有自己的 n，调用者的 n 仍然是 2。
    why:
      en: The product is worked out and then thrown away. A result does not travel back by itself; each call must return its own.
      zh: 乘积算出来，又被丢掉了。结果不会自己往回传，每一层都必须用 return 交回。

  - run: {call: 'power(2, 5)'}
    at: call:1
    show: code
    ask: fill-trace
    say:
      en: Now try a new function. power(x, n) is x to the power n. In C, n / 2 rounds down, and n % 2 is 0 when n is even. Follow the calls down, and then bring the results back.
      zh: 换一个函数试试。power(x, n) 求 x 的 n 次方。在 C 语言中，n / 2 只取整数部分；n 是偶数时，n % 2 等于 0。先顺着调用往下走，再把结果逐层带回来。

  - at: end
    show: [code, trace]
    say:
      en: "To recap: a call waits in the middle of a line until the smaller call returns. The result takes the place of that call, and the line goes on. So the base case gives the first result, and the first call gives the last."
      zh: 小结：调用停在一行的中途，等较小的调用返回；返回值取代那个调用，这一行再继续算下去。所以递归出口最先得出结果，最外层的调用最后得出结果。
