format: 2
title:
  en: Common mistakes
  zh: 常见错误
summary:
  en: Step through wrong programs, and find the line to blame.
  zh: 逐步执行有错的程序，找出出错的那一行。
run: {solver: classic, disks: 2}
when: usual and disks >= 2
steps:
  # A right sample, since it has the same pegs as the wrong ones.
  - run: {code: programs/debug.c, disks: 2}
    at: end
    show: moves
    title: {en: "Know the right moves first", zh: "先记住正确的移动"}
    say:
      en: "These {moves} moves take {disks} disks from {peg(from)} to {peg(to)}. The small disk steps aside, the large one crosses, and the small one follows. The programs that come next should all do this, but each has one mistake. Two disks are easy to follow by hand."
      zh: "这{moves}次移动把{disks}个盘子从{peg(from)}移到{peg(to)}：小盘让开，大盘过去，小盘跟上。接下来的几个程序本该都这样移动，但各有一处错误。只有两个盘子，手工就能跟踪。"

  - run: {code: programs/third.c, disks: 2}
    at: start
    show: code
    title: {en: "Follow the code as it is written", zh: "按代码实际写的来跟踪"}
    ask: choice
    say:
      en: "Read what the code says, not what it should say. Line {line.move} prints a disk and its two pegs. Which move does this program print first?"
      zh: "代码怎么写就怎么执行，不要想当然。第{line.move}行打印盘号和两根柱子。这个程序最先打印哪次移动？"
    choices:
      - say:
          en: "Disk 1 from {peg(from)} to {peg(aux)}"
          zh: "1 号盘从{peg(from)}到{peg(aux)}"
        why:
          en: "A right solver would. But line {line.first} does not swap `{name.to}` and `{name.aux}`, so the goal is still {peg(to)}."
          zh: "正确的解法才是这样。第{line.first}行没有互换 `{name.to}` 和 `{name.aux}`，所以目标柱仍是{peg(to)}。"
      - say:
          en: "Disk 1 from {peg(from)} to {peg(to)}"
          zh: "1 号盘从{peg(from)}到{peg(to)}"
        right: true
      - say:
          en: "Disk 2 from {peg(from)} to {peg(to)}"
          zh: "2 号盘从{peg(from)}到{peg(to)}"
        why:
          en: "The call on line {line.first} must finish first, and it prints a move of its own."
          zh: "第{line.first}行的调用结束后才会打印 2 号盘，而那次调用自己也要打印一次移动。"

  - run: {code: programs/third.c, disks: 2}
    at: first.move
    show: [pegs, stack, swap]
    title: {en: "Mistake: wrong pegs in the first call", zh: "错误：第一个递归调用的柱子不对"}
    say:
      en: "Disk 1 is on {peg(to)}, just where disk 2 must go. So the next move is illegal. The first call must send the smaller disks to the spare: `{call('n - 1', name.from, name.aux, name.to)}`."
      zh: "1 号盘占了{peg(to)}，而 2 号盘正要去那里，所以下一次移动不合规则。第一个递归调用应该把小盘送到辅助柱：`{call('n - 1', name.from, name.aux, name.to)}`。"

  - run: {code: programs/fourth.c, disks: 2}
    at: root.move
    show: code
    title: {en: "Where does the small disk end up?", zh: "小盘最后会在哪里？"}
    ask: choice
    say:
      en: "Here is a new program. Its first two moves are right: disk 1 is on {peg(aux)}, and disk 2 on {peg(to)}. Now {this} runs line {line.second}. Where does disk 1 end up?"
      zh: "换一个程序，它的前两次移动是对的：1 号盘在{peg(aux)}，2 号盘在{peg(to)}。现在{this}要执行第{line.second}行。1 号盘最后会在哪里？"
    choices:
      - say: {en: "On {peg(from)}", zh: "在{peg(from)}上"}
        right: true
      - say: {en: "On {peg(aux)}", zh: "在{peg(aux)}上"}
        why:
          en: "The call on line {line.second} does move disk 1. Its start is `{name.aux}`, so the disk leaves {peg(aux)}."
          zh: "第{line.second}行的调用确实会移动 1 号盘。传入的起始柱是 `{name.aux}`，所以盘子会离开{peg(aux)}。"
      - say: {en: "On {peg(to)}", zh: "在{peg(to)}上"}
        why:
          en: "That is where it should go. But this function takes its goal as the second peg, and line {line.second} puts `{name.from}` there."
          zh: "它本该去那里。但这个函数的第二个柱子参数才是目标柱，第{line.second}行在那里写的是 `{name.from}`。"

  - run: {code: programs/fourth.c, disks: 2}
    at: second.move
    show: [pegs, moves]
    title: {en: "Mistake: wrong pegs in the second call", zh: "错误：第二个递归调用的柱子不对"}
    say:
      en: "Every move was legal, yet the tower is in pieces. The second call must bring the smaller disks from the spare to the goal: `{call('n - 1', name.aux, name.to, name.from)}`."
      zh: "每次移动都合规则，塔却散在两处。第二个递归调用应该把小盘从辅助柱移到目标柱：`{call('n - 1', name.aux, name.to, name.from)}`。"

  - run: {disks: 10}
    at: start
    show: none
    title: {en: "What does the right count prove?", zh: "次数对了，能说明什么？"}
    ask: choice
    say:
      en: "Someone tests a solver on {disks} disks. It prints {moves} moves, just as many as a right solver. What does that show about the pegs in its two calls?"
      zh: "有人用{disks}个盘子测试程序，它打印了{moves}次移动，与正确的解法一样多。关于两个递归调用中的柱子，这能说明什么？"
    choices:
      - say:
          en: They are right in both calls
          zh: 两个调用都写对了
        why:
          en: The last program printed the right number of moves too, and left the tower in pieces.
          zh: 上一个程序的移动次数也是对的，塔却散在两处。
      - say:
          en: They are right in at least one call
          zh: 至少有一个调用写对了
        why:
          en: Only the number of disks decides how many moves are printed. Both calls can be wrong, and the count stays the same.
          zh: 打印几次只取决于盘子数。即使两个调用都写错，次数也不变。
      - say:
          en: Nothing about either call
          zh: 什么也说明不了
        right: true
    why:
      en: Each call can order its pegs in 6 ways, which makes 6 × 6 = 36 programs. All print as many moves, and only one is right. So test by playing the moves, not by counting them.
      zh: 每个调用的柱子有 6 种排法，共 6 × 6 = 36 种组合。它们的移动次数全都一样，却只有一种正确。所以测试时要把移动实际走一遍，不能只数次数。

  - run: {code: programs/fifth.c, disks: 2}
    at: start
    show: code
    title: {en: "Which disk is printed first?", zh: "最先打印的是几号盘？"}
    ask: number
    say:
      en: In this program both calls have the right pegs. Which disk does it move first? Give its number.
      zh: 这个程序的两个递归调用，柱子都写对了。它最先移动的是几号盘？
    answer: "{disks}"
    why:
      en: "Line {line.move} comes before both calls. So {call} prints its own disk first."
      zh: "第{line.move}行写在两个递归调用之前，所以{call}最先打印自己的盘子。"

  - run: {code: programs/fifth.c, disks: 2}
    at: root
    show: [pegs, code]
    title: {en: "Mistake: the lines are out of order", zh: "错误：语句的顺序不对"}
    say:
      en: "Line {line.move} is about to move disk 2, but disk 1 still lies on it. The move belongs between the calls. Clear the way, move the disk, and then bring the others back on top."
      zh: "第{line.move}行马上要移动 2 号盘，可 1 号盘还压在上面。移动必须写在两个调用之间：先挪开小盘，再移动大盘，最后把小盘叠回去。"

  - run: {code: programs/sixth.c, disks: 2}
    at: start
    show: code
    title: {en: "What does this program print?", zh: "这个程序会打印什么？"}
    ask: choice
    say:
      en: Here the calls and their order are right. Look at the base case. Which moves are printed?
      zh: 这个程序的调用和顺序都没错，请看它的递归出口。它会打印哪些移动？
    choices:
      - say:
          en: The three right moves
          zh: 三次正确的移动
        why:
          en: "A call with `n` = 1 returns on line {line.base_return}, before it can print."
          zh: "`n` 为 1 的调用在第{line.base_return}行就返回了，来不及打印。"
      - say:
          en: "Only disk 2, from {peg(from)} to {peg(to)}"
          zh: "只打印 2 号盘从{peg(from)}到{peg(to)}"
        right: true
      - say:
          en: No moves at all
          zh: 什么也不打印
        why:
          en: "A `return` ends only its own call. The call with `n` = 2 goes on to line {line.move}."
          zh: "`return` 只结束本次调用。`n` 为 2 的调用会继续执行第{line.move}行。"

  - run: {code: programs/sixth.c, disks: 2}
    at: first
    show: [pegs, code]
    title: {en: "Mistake: the base case skips its move", zh: "错误：出口漏掉了移动"}
    say:
      en: This call returns without a move, so disk 1 stays in the way. The program mixes up two base cases. Either return when `n` is 0, or move the disk and then return when `n` is 1.
      zh: 这次调用没有移动就返回，1 号盘仍然挡在上面。这是把两种出口混在了一起。要么在 `n` 为 0 时直接返回，要么在 `n` 为 1 时先移动再返回。

  # exposes: The base case is optional, or always reached
  - run: {code: programs/seventh.c, disks: 2}
    at: start
    show: code
    title: {en: "What comes after the base case?", zh: "出口之后会做什么？"}
    ask: choice
    say:
      en: This base case does print the move of disk 1. What does that call do next?
      zh: 这个递归出口确实打印了 1 号盘的移动。这次调用接下来做什么？
    choices:
      - say:
          en: It returns, since it is the base case
          zh: 返回，因为这是递归出口
        why:
          en: An `if` does not end a call. Without a `return` or an `else`, the lines below it still run.
          zh: "`if` 不会结束调用。没有 `return` 或 `else`，下面的语句照样执行。"
      - say:
          en: It prints the same move again
          zh: 把同一次移动再打印一遍
        why:
          en: "Line {line.first + 1} would do that, but line {line.first} comes first."
          zh: "第{line.first + 1}行确实会再打印，但第{line.first}行在它前面。"
      - say:
          en: "It calls `{function}` with `n` = 0"
          zh: "调用 `{function}`，传入的 `n` 是 0"
        right: true

  - run: {code: programs/seventh.c, disks: 2}
    at: call:7
    show: [code, stack]
    title: {en: "Mistake: the base case does not return", zh: "错误：出口没有返回"}
    say:
      en: The run has gone straight through its base case, and `n` will never be 1 again. After one right move, the stack overflows. To mend it, put a `return` at the end of the `if` block.
      zh: 程序穿过了出口却没有停下，`n` 再也不会等于 1。一次正确的移动之后，就是栈溢出。在 `if` 语句块的末尾加上 `return` 就能改好。

  - run: {code: programs/eighth.c, disks: 2}
    at: start
    title: {en: "Find the mistake yourself", zh: "自己找错"}
    ask: find-bug
    say:
      en: Go line by line. Does each one do its part of the plan?
      zh: 逐行检查：每一行都完成了自己该做的那一段吗？

  - run: {code: programs/ninth.c, disks: 2}
    at: start
    title: {en: "Find one more mistake", zh: "再找一处错"}
    ask: find-bug
    say:
      en: The line that prints a bad move need not be the wrong one.
      zh: 打印出错误移动的那一行，不一定就是写错的那一行。

  - at: start
    title: {en: "Build a right solver", zh: "拼出正确的解法"}
    ask: order-lines
    say:
      en: Last, build a solver with none of these mistakes.
      zh: 最后，请拼出一个没有这些错误的解法。

  - at: start
    show: code
    title: {en: "Test small, and play the moves", zh: "用小例子测试，把移动走一遍"}
    say:
      en: "Here is our right solver. To test your own, try 1 disk and then 2, and play the moves on real pegs. At the first bad move, check the base case, the order of the lines, and the pegs in each call and move. `hanoi check FILE` does this for a file of yours."
      zh: "这是我们的正确解法。测试自己的程序时，先试 1 个盘子，再试 2 个，把移动实际走一遍。遇到第一次错误的移动，就检查出口、语句顺序，以及调用和移动中的柱子。也可以交给 `hanoi check FILE` 来检查。"
