format: 2
title:
  en: The base case
  zh: 递归出口
summary:
  en: What stops a recursion, and what really overflows the stack.
  zh: 递归靠什么停下来，栈溢出的真正原因是什么。
run: {solver: classic, disks: 3}
when: usual and disks >= 2
steps:
  - at: bottom
    show: [stack, code]
    title: {en: "The base case makes no call", zh: "到了递归出口，就不再调用"}
    say:
      en: "`{name.n}` has gone from {disks} down to {base}. This call makes no further call. It {base = 1 ? moves one disk and returns | has no disks to move, and just returns}. A case that a function solves without calling itself is its *base case*."
      zh: "`{name.n}` 从{disks}一路减到了{base}。这次调用不再发起新的调用，{base = 1 ? 只移动一个盘子就返回 | 也没有盘子要移动，直接返回}。函数不必调用自己就能解决的情况，叫作*递归出口*。"

  # exposes: The base case is optional, or always reached
  - run: {code: programs/first.c, disks: 2}
    at: start
    show: code
    title: {en: "What if there is no base case?", zh: "没有递归出口会怎样？"}
    ask: choice
    say:
      en: "Here is another program, with no base case. Line {line.first + 1} prints a move. What happens when it starts with {disks} disks?"
      zh: "换一个程序，它没有递归出口。第{line.first + 1}行打印一次移动。用{disks}个盘子运行它，结果会怎样？"
    choices:
      - say:
          en: It stops by itself when `n` reaches 0
          zh: "`n` 减到 0 时，它自己停下来"
        why:
          en: To the computer, 0 is a number like any other. No line tests for it, so the next call has `n` = -1.
          zh: 对计算机来说，0 只是一个普通的数。没有哪一行检查它，所以下一次调用的 `n` 是 -1。
      - say:
          en: It prints moves for ever
          zh: 它不停地打印移动
        why:
          en: "Line {line.first + 1} runs only after the call above it returns. That call never does."
          zh: "上一行的调用返回之后才轮到第{line.first + 1}行，而那次调用永远不会返回。"
      - say:
          en: It keeps calling itself, and prints no move
          zh: 它不停地调用自己，一次移动也不打印
        right: true
    why:
      en: "Every call begins by making another call. None returns, so none reaches line {line.first + 1}."
      zh: "每次调用做的第一件事都是再发起一次调用。没有一次能返回，也就没有一次能执行到第{line.first + 1}行。"

  - run: {code: programs/first.c, disks: 2}
    at: call:8
    show: stack
    title: {en: "The frames only pile up", zh: "栈帧越堆越多"}
    say:
      en: "`n` has passed 0, and no disk has moved. Every call is still waiting for the next."
      zh: "`n` 已经越过 0，盘子却一个也没动。每次调用都还在等下一次调用。"

  # source: Python's sys.getrecursionlimit(), which is 1000 by default
  - at: start
    show: none
    title: {en: "In the end, the stack overflows", zh: "最终导致栈溢出"}
    say:
      en: "Each frame takes memory, and the stack has only so much room. When that runs out, the program crashes. This is a *stack overflow*. {c or cpp ? On Linux, you see `Segmentation fault`.}{python ? Python stops at about 1000 frames, with a `RecursionError`.}{java ? Java throws a `StackOverflowError`.}{js ? Node.js says `RangeError: Maximum call stack size exceeded`.}"
      zh: "每个栈帧都要占用内存，而调用栈的空间有限。空间一旦用完，程序就会崩溃，这叫*栈溢出*。{c or cpp ? 在 Linux 上，你会看到 `Segmentation fault`（段错误）。}{python ? Python 在大约 1000 个栈帧时就会停下，抛出 `RecursionError`。}{java ? 这时 Java 会抛出 `StackOverflowError`。}{js ? 这时 Node.js 会报告 `RangeError: Maximum call stack size exceeded`。}"

  # exposes: The base case is optional, or always reached
  - run: {code: programs/second.c, disks: 2}
    at: start
    show: code
    title: {en: "Is this base case ever reached?", zh: "这个出口到得了吗？"}
    ask: choice
    say:
      en: "This program does have a base case, on line {line_with('if', 1)}. With no disks, it returns at once. Read each call with care. Starting with {disks} disks, does it ever get there?"
      zh: "这个程序在第{line_with('if', 1)}行有递归出口：没有盘子就直接返回。请仔细读每一个调用。从{disks}个盘子开始，它能到达出口吗？"
    choices:
      - say:
          en: "Yes: a base case is always reached in the end"
          zh: 能，只要有出口，最终总会到达
        why:
          en: "Only if the calls get closer to it. See what line {line.first} passes as `n`."
          zh: "只有调用逐渐接近出口才行。看看第{line.first}行传入的 `n` 是多少。"
      - say:
          en: "No: `n` stays {disks} in every call"
          zh: "不能，每次调用的 `n` 都是{disks}"
        right: true
      - say:
          en: "Yes: line {line.first + 2} takes 1 from `n`"
          zh: "能，第{line.first + 2}行会把 `n` 减 1"
        why:
          en: "Line {line.first + 2} runs only after the call on line {line.first} returns. That call gets the same `n`."
          zh: "第{line.first}行的调用返回之后才轮到第{line.first + 2}行，而那次调用拿到的 `n` 没有变。"
    why:
      en: "Line {line.first} passes `n` where it should pass `n - 1`."
      zh: "第{line.first}行应该传 `n - 1`，却传了 `n`。"

  - run: {code: programs/second.c, disks: 2}
    at: first.first
    show: stack
    title: {en: "Every call must get closer to the base case", zh: "每次调用都要更接近出口"}
    say:
      en: "The pegs trade roles, but `n` never shrinks. So this stack overflows too. A recursion needs two things: a base case, and calls that each get closer to it."
      zh: "柱子的角色在互换，`n` 却从不变小，所以调用栈同样会溢出。递归需要两个条件：有出口，并且每次调用都更接近出口。"

  # The next five steps need a solver that stops at 0. That is the lesson's own, if it does.
  - &stops_at_zero
    when: lesson.base = 1
    run: {solver: base-zero, disks: 2}
    at: start
    show: code
    title: {en: "A solver may stop at no disks", zh: "出口也可以是没有盘子"}
    say:
      en: "A *solver* is a function that solves the puzzle. Ours stops at one disk. Here is another, which is just as right. It acts only if `n > 0`, so it stops at 0, with nothing to do. Line {line.move} now makes every move, even those of disk 1."
      zh: "我们的解法在只剩一个盘子时停下。这是另一种写法，同样正确。它只在 `n > 0` 时做事，减到 0 就停下，什么也不做。这样，所有移动都由第{line.move}行完成，1 号盘也不例外。"
  - <<: *stops_at_zero
    when: lesson.base = 0
    run: {disks: 2}
    say:
      en: "A *solver* is a function that solves the puzzle. Back to ours, which stops when `{name.n}` is 0, with nothing to do. Line {line.move} makes every move, even those of disk 1. Many books stop sooner, at 1, and move that disk in the base case. Both ways are right."
      zh: "回到我们的解法。它在 `{name.n}` 为 0 时停下，什么也不做。所有移动都由第{line.move}行完成，1 号盘也不例外。不少教材减到 1 就停下，在出口处移动那个盘子。两种写法都正确。"

  - &count_calls
    when: lesson.base = 1
    run: {solver: base-zero, disks: 2}
    at: start
    show: code
    title: {en: "Count the calls", zh: "数一数调用次数"}
    ask: number
    say:
      en: "Start it with {disks} disks. How many calls of `{function}` are there in all? Count the outermost call, which starts the run, and those with `{name.n}` = 0."
      zh: "用{disks}个盘子运行它，`{function}` 一共被调用几次？最外层的调用和 `{name.n}` 为 0 的调用都要算上。"
    answer: "{calls}"
    why:
      en: "One call has two disks, and two calls have one. Each of those makes two calls with none: 1 + 2 + 4 = {calls}."
      zh: "两个盘子的调用有一次，一个盘子的有两次，这两次又各发起两次没有盘子的调用：1 + 2 + 4 = {calls}。"
  - <<: *count_calls
    when: lesson.base = 0
    run: {disks: 2}

  - &empty_calls
    when: lesson.base = 1
    run: {solver: base-zero, disks: 2}
    at: end
    show: trace
    title: {en: "A call with no disks moves nothing", zh: "没有盘子的调用什么也不移动"}
    say:
      en: "Here are all {calls} calls. Those with `{name.n}` = 0 return at once, without a move."
      zh: "这就是全部{calls}次调用。`{name.n}` 为 0 的调用不移动盘子，直接返回。"
  - <<: *empty_calls
    when: lesson.base = 0
    run: {disks: 2}

  - &what_changes
    when: lesson.base = 1
    run: {solver: base-zero, disks: 5}
    at: start
    show: code
    title: {en: "Stop at 0, or stop at 1?", zh: "停在 0 还是停在 1？"}
    ask: choice
    say:
      en: "Now take {disks} disks. This solver stops at 0. How does its run differ from that of a solver that stops at 1?"
      zh: "现在换成{disks}个盘子。这个解法减到 0 才停下。与减到 1 就停下的解法相比，它有什么不同？"
    choices:
      - say:
          en: More calls, and the same moves
          zh: 调用变多，移动不变
        right: true
      - say:
          en: More calls, and so more moves
          zh: 调用变多，移动也跟着变多
        why:
          en: A call with no disks moves nothing. Counting calls is not counting moves.
          zh: 没有盘子的调用不做移动。调用次数不等于移动次数。
      - say:
          en: Fewer calls, since its base case does less
          zh: 出口处做的事更少，所以调用变少
        why:
          en: In the other solver, a call with one disk makes no calls. Here it makes two.
          zh: 在另一种解法里，一个盘子的调用不再发起调用；在这里却要发起两次。
  - <<: *what_changes
    when: lesson.base = 0
    run: {disks: 5}

  - &both_tables
    when: lesson.base = 1
    run: {solver: base-zero, disks: 5}
    at: start
    show: counts
    beside: {solver: classic, disks: 5}
    title: {en: "The same moves, twice the calls", zh: "移动相同，调用翻倍"}
    say:
      en: The first table is for stopping at 0, and the second for stopping at 1. The moves agree. But the first has about twice the calls, and its stack is one frame deeper.
      zh: 第一张表的出口是 0，第二张是 1。两者的移动次数相同，但前者的调用次数约为两倍，调用栈也要深一层。
  - <<: *both_tables
    when: lesson.base = 0
    run: {disks: 5}

  - run: {disks: 10}
    at: start
    show: code
    title: {en: "How deep do ten disks go?", zh: "十个盘子的递归有多深？"}
    ask: number
    say:
      en: "Our own solver stops at {base}. With {disks} disks it makes {calls} calls. What is its depth? That is, how many frames of `{function}` are on the stack at its tallest?"
      zh: "我们自己的解法减到{base}就停下。{disks}个盘子时，它要调用{calls}次。它的递归深度是多少？也就是说，栈中最多同时有几个 `{function}` 的栈帧？"
    answer: "{depth}"
    why:
      en: "There is one frame for each value of `{name.n}`, from {disks} down to {base}. A call's frame is gone once it returns."
      zh: "`{name.n}` 从{disks}到{base}，每个值一个栈帧。调用一旦返回，它的栈帧就不在了。"

  - run: {disks: 10}
    at: start
    show: counts
    title: {en: "A tall tower does not overflow the stack", zh: "盘子多不会导致栈溢出"}
    say:
      en: "Each extra disk about doubles the calls, but adds just one frame. So a tall tower makes a run slow, yet even 64 disks need only {65 - base} frames. What overflows the stack here is a base case that is missing or never reached."
      zh: "每多一个盘子，调用次数大约翻倍，栈帧却只多一个。所以盘子多只会让程序变慢，64 个盘子也只要{65 - base}个栈帧。在汉诺塔里，栈溢出的真正原因是没有出口，或者到不了出口。"

  # exposes: The base case is optional, or always reached
  - run: {solver: classic}
    at: start
    show: code
    title: {en: "What if a user asks for no disks?", zh: "用户输入 0 会怎样？"}
    ask: choice
    say:
      en: "{lesson.solver = 'classic' ? This solver | Here is another solver, as many books write it. It} is right for 1 disk or more. A user types 0, so it is called with `n` = 0. What happens?"
      zh: "{not lesson.solver = 'classic' ? 再看另一种常见的写法。}盘子不少于 1 个时，这个解法是正确的。现在用户输入了 0，于是调用时 `n` 为 0。结果会怎样？"
    choices:
      - say:
          en: "Nothing: there are no disks to move"
          zh: 没有盘子要移动，所以什么也不做
        why:
          en: "That would be sensible, but no line says so. 0 is not 1, so line {line.first} runs."
          zh: "这样当然合理，可是代码里没有这么写。0 不等于 1，所以会执行第{line.first}行。"
      - say:
          en: The base case runs, and moves one disk
          zh: 进入递归出口，移动一个盘子
        why:
          en: "The test is `{statement(line.base)}`. That fails for 0, and for every number below it."
          zh: "判断语句是 `{statement(line.base)}`，对 0 和更小的数都不成立。"
      - say:
          en: "`n` goes to -1, -2 and on, until the stack overflows"
          zh: "`n` 变成 -1、-2……直到栈溢出"
        right: true
    why:
      en: It starts past its base case, and every call takes it further away.
      zh: 它一开始就越过了出口，之后每次调用都离出口更远。

  - at: start
    show: none
    title: {en: "Write a test that always stops", zh: "写一个总能停下的判断"}
    ask: choice
    listing: |
      ____________________
      {code(line.first)}
      {code(line.move)}
      {code(line.second)}
    say:
      en: "A user could type -3 as well. Here are the three parts of `{function}`, with no test. Which first line stops it for 0 and for every negative number, and still solves 1 disk or more?"
      zh: "用户还可能输入 -3。这是 `{function}` 的那三段，还没有加判断。开头一行怎样写，才能让 0 和所有负数都停下，又不影响 1 个及更多盘子的结果？"
    choices:
      - say: "`{python ? if {name.n} == 0: return | if ({name.n} {js ? === | ==} 0) return;}`"
        why:
          en: "-3 is already past 0, and goes on to -4."
          zh: "-3 已经越过了 0，接下来是 -4。"
      - say: "`{python ? if {name.n} <= 0: return | if ({name.n} <= 0) return;}`"
        right: true
      - say: "`{python ? if {name.n} <= 1: return | if ({name.n} <= 1) return;}`"
        why:
          en: This stops. But a call with one disk returns without a move, so disk 1 never moves.
          zh: 这样确实能停下，但一个盘子的调用没有移动就返回了，1 号盘永远不会动。
    why:
      en: A run can miss a single value. It cannot miss the whole range from 0 down.
      zh: 只判断一个值，可能被越过；判断一个范围就不会。

  # Each language has its own way to read a number.
  - &check_input
    when: c
    run: {disks: 20}
    at: start
    show: none
    title: {en: "Check the input before the recursion starts", zh: "先检查输入，再开始递归"}
    listing: |
      int {name.n};
      if (scanf("%d", &{name.n}) != 1 || {name.n} < 1 || {name.n} > 20) {
          puts("{name.n} must be 1 to 20");
          return 1;
      }
      {signature};
    say:
      en: "Better still, check the input once, before the outermost call, and say what is wrong. {c ? `scanf` returns 1 only if it has read a number.}{cpp ? Reading from `cin` fails if the text is not a number.}{python ? `isdecimal` is true only if the text is all digits.}{java ? `hasNextInt` is true only if a whole number comes next.}{js ? `Number.isInteger` is true only of a whole number.} The upper limit keeps the output short: {disks} disks already print {moves} lines."
      zh: "更好的做法是在最外层调用之前检查输入，并告诉用户错在哪里。{c ? `scanf` 读到了数字才会返回 1。}{cpp ? 输入的不是数字时，从 `cin` 读取就会失败。}{python ? 文本全由数字组成时，`isdecimal` 才为真。}{java ? 接下来的输入是整数时，`hasNextInt` 才为真。}{js ? `Number.isInteger` 只对整数为真。}设上限是为了控制时间和输出：{disks}个盘子就要打印{moves}行。"
  - <<: *check_input
    when: cpp
    listing: |
      int {name.n};
      if (!(std::cin >> {name.n}) || {name.n} < 1 || {name.n} > 20) {
          std::cout << "{name.n} must be 1 to 20\n";
          return 1;
      }
      {signature};
  - <<: *check_input
    when: python
    listing: |
      text = input().strip()
      {name.n} = int(text) if text.isdecimal() else 0
      if {name.n} < 1 or {name.n} > 20:
          print("{name.n} must be 1 to 20")
      else:
          {signature}
  - <<: *check_input
    when: java
    listing: |
      Scanner input = new Scanner(System.in);
      int {name.n} = input.hasNextInt() ? input.nextInt() : 0;
      if ({name.n} < 1 || {name.n} > 20) {
          System.out.println("{name.n} must be 1 to 20");
          return;
      }
      {signature};
  - <<: *check_input
    when: js
    listing: |
      const {name.n} = Number(process.argv[2]);
      if (!Number.isInteger({name.n}) || {name.n} < 1 || {name.n} > 20) {
          console.log("{name.n} must be 1 to 20");
      } else {
          {signature};
      }

  - at: start
    show: none
    title: {en: "Help a classmate", zh: "帮同学找原因"}
    ask: open
    say:
      en: A classmate's solver overflows the stack, and they plan to try fewer disks. What would you tell them to check?
      zh: 同学的程序栈溢出了，打算减少盘子再试。你会建议先检查什么？
    answer:
      en: Fewer disks will hardly help, since a right solver needs only about one frame a disk. Is there a base case? Does every call have fewer disks than its caller? Does the outermost call start past the base case?
      zh: 减少盘子多半没用，因为正确的解法所需的栈帧数与盘子数相当。应该检查：有没有出口，每次调用是否都让盘子数变小，最初的盘子数是否已经越过出口。

  - at: start
    show: code
    title: {en: "Have a base case, and head for it", zh: "要有出口，还要走向出口"}
    say:
      en: "A recursion needs a base case, and every call must get closer to it. Otherwise the stack overflows. Stopping at 1 or at 0 gives the same moves, with about one frame a disk. Check the input, so that the outermost call does not start past the base case."
      zh: "递归必须有出口，而且每次调用都要更接近出口，否则就会栈溢出。出口选 1 还是 0，移动都相同，栈帧数也都与盘子数相当。还要检查输入，别让最外层调用一开始就越过出口。"
