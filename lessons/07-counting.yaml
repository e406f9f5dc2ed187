format: 2
title:
  en: Counting the moves
  zh: 移动次数
summary:
  en: Why n disks take 2^n - 1 moves, and no way is shorter.
  zh: 为什么要移动 2^n - 1 次，而且不可能更少。
run: {solver: classic, disks: 4}
when: usual and disks >= 3
steps:
  - run: {disks: 3}
    at: end
    show: trace
    depth: 2
    title: {en: "Where the moves come from", zh: "移动次数从哪里来"}
    say:
      en: "{disks} disks take {moves} moves. Fold the two smaller calls, and you can see why. The first clears {tower(2)} away in {first.moves} moves. The largest disk moves once. The second call takes {second.moves} more."
      zh: "{disks}个盘子要移动{moves}次。把两个较小的调用折叠起来，就能看出原因：先用{first.moves}次挪开{tower(2)}，最大的盘子移动 1 次，再用{second.moves}次把小盘叠回去。"

  - run: {disks: 10}
    at: start
    show: code
    title: {en: "Count without listing", zh: "不列出来也能数"}
    ask: number
    say:
      en: "Trust that {first.n} disks take {first.moves} moves. How many moves do {disks} disks take?"
      zh: "已知{first.n}个盘子要移动{first.moves}次。{disks}个盘子要移动多少次？"
    answer: "{moves}"
    why:
      en: "It takes {first.moves} to clear the way, 1 for disk {disks}, and {second.moves} to bring the others back on top."
      zh: "挪开小盘要{first.moves}次，移动{disks}号盘要 1 次，把小盘叠回去又要{second.moves}次。"

  - at: start
    show: code
    listing: |
      T({base}) = {base}
      T(n) = T(n-1) + 1 + T(n-1) = 2T(n-1) + 1
    title: {en: "The code gives a recurrence", zh: "由代码写出递推式"}
    say:
      en: "Write T(n) for the moves that n disks take. The code gives us two facts. {base ? One disk takes one move | With no disks, there are no moves}. Any taller tower takes a call, a move and a call. A rule that builds each value from an earlier one is a *recurrence*."
      zh: "把 n 个盘子的移动次数记作 T(n)。由代码可知两点：{base ? 一个盘子只需移动一次 | 没有盘子就不必移动}；盘子更多时，是两次调用加一次移动。这种由前面的值求后面的值的式子，叫作*递推式*。"

  - run: {disks: 8}
    at: start
    show: none
    listing: |
      T(n) = 2T(n-1) + 1

      n      1   2   3   4   5   6   7   8
      T(n)   1   3   7  15  31  63   ?   ?
    title: {en: "Carry the table on", zh: "接着往下填表"}
    ask: number
    say:
      en: Use the recurrence to fill in the table. What is T({disks})?
      zh: 请用递推式接着往下算。T({disks}) 是多少？
    answer: "{moves}"
    why:
      en: T(7) = 2 × 63 + 1 = 127, and T(8) = 2 × 127 + 1 = {moves}.
      zh: T(7) = 2 × 63 + 1 = 127，T(8) = 2 × 127 + 1 = {moves}。

  - run: {disks: 6}
    at: start
    show: counts
    title: {en: "One less than a power of two", zh: "总比 2 的幂少 1"}
    say:
      en: "Add 1 to each number of moves, and you get 2, 4, 8, 16 and so on. These are the powers of two: 2^n means n twos multiplied together. So we guess that T(n) = 2^n - 1."
      zh: 把每个移动次数加 1，得到 2、4、8、16……它们都是 2 的幂：2^n 表示 n 个 2 相乘。于是我们猜想 T(n) = 2^n - 1。

  - run: {disks: 6}
    at: start
    show: counts
    title: {en: "What would prove the guess?", zh: "怎样证明这个猜想？"}
    ask: choice
    say:
      en: The guess fits every row of the table. What would show that it holds for every n?
      zh: 这个猜想符合表中的每一行。怎样才能证明它对所有 n 都成立？
    choices:
      - say:
          en: "Nothing more: these rows are enough"
          zh: 不必再证，这几行就够了
        why:
          en: A pattern can hold for a few cases and then fail. The table says nothing about the next row.
          zh: 规律可能只在前几项成立。这张表不能保证下一行也对。
      - say:
          en: Showing that if it fits one row, it must fit the next
          zh: 证明只要某一行成立，下一行就一定成立
        right: true
      - say:
          en: Checking it by computer up to 1000 disks
          zh: 用计算机一直验证到 1000 个盘子
        why:
          en: Then what about 1001 disks? No list of cases covers every n.
          zh: 那 1001 个盘子呢？例子再多，也不能穷尽所有的 n。
    why:
      en: Then row 1 gives row 2, row 2 gives row 3, and so on without end. This kind of proof is called *induction*.
      zh: 这样，由第一行推出第二行，由第二行推出第三行，可以一直推下去。这种证明方法叫作*数学归纳法*。

  - at: start
    show: none
    listing: |
      T(1)   = 1 = 2^1 - 1
      T(n-1) = 2^(n-1) - 1

      T(n)   = 2 × (2^(n-1) - 1) + 1
             = ________ + 1
    title: {en: "Finish the proof", zh: "补全证明"}
    ask: choice
    say:
      en: Here is the proof. The formula holds for 1 disk. Suppose that it holds for n - 1 disks, and put that into the recurrence. What fills the gap?
      zh: 证明如下。公式对 1 个盘子成立。假设它对 n - 1 个盘子成立，把它代入递推式。空白处应填什么？
    choices:
      - say: 2^n - 2
        right: true
      - say: 2^n - 1
        why:
          en: The 2 multiplies both terms in the bracket, so -1 becomes -2.
          zh: 括号里的两项都要乘 2，所以 -1 变成 -2。
      - say: 4^(n-1) - 2
        why:
          en: Doubling 2^(n-1) adds one more factor of 2, which makes 2^n.
          zh: 2^(n-1) 乘 2，只是多了一个因数 2，结果是 2^n。
    why:
      en: "And 2^n - 2 + 1 = 2^n - 1, so the formula holds for every n. Induction works as recursion does: settle a base case, then trust the smaller case."
      zh: 而 2^n - 2 + 1 = 2^n - 1，所以公式对所有 n 成立。归纳法与递归的思路一样：先解决最小的情形，再相信较小的情形。

  # exposes: Some cleverer way is shorter
  - at: start
    show: pegs
    title: {en: "What does the largest disk need?", zh: "最大的盘子需要什么条件？"}
    ask: choice
    say:
      en: "We have counted our solver's moves. Might another method need fewer? In any solution, disk {n} must leave {peg(from)}. Say that it goes straight to {peg(to)}. Where are the other disks at that moment?"
      zh: "以上算的是我们这个解法，别的方法会不会更少？无论怎么解，{n}号盘总要离开{peg(from)}。假设它直接移到{peg(to)}，那一刻其余的盘子在哪里？"
    choices:
      - say:
          en: It depends on the method
          zh: 要看用什么方法
        why:
          en: "Every method obeys the same rules. A disk on {peg(from)} would pin disk {n} down. A disk on {peg(to)} would be too small to land on."
          zh: "任何方法都得守规则。小盘在{peg(from)}上会压住{n}号盘，在{peg(to)}上又会让它放不下去。"
      - say:
          en: "Some on {peg(aux)}, some on {peg(to)}"
          zh: "分放在{peg(aux)}和{peg(to)}上"
        why:
          en: "Disk {n} is the largest, so it can land only on an empty peg."
          zh: "{n}号盘最大，只能落在空柱上。"
      - say:
          en: "All on {peg(aux)}"
          zh: "全都在{peg(aux)}上"
        right: true

  - at: "move:{root.move}"
    show: pegs
    title: {en: "The smaller tower must move twice", zh: "小塔至少要搬两遍"}
    say:
      en: Whenever the largest disk moves, all the others stand in one tower on the remaining peg. So you must move that whole tower before the largest disk's first move. After its last move, you must move the tower again.
      zh: 最大的盘子每次移动时，其余盘子都必须叠在剩下的那根柱子上。所以在它第一次移动之前，小塔要整个搬一遍；在它最后一次移动之后，小塔还得再搬一遍。

  # exposes: Some cleverer way is shorter
  - at: start
    show: pegs
    title: {en: "Can anyone beat the recursion?", zh: "有人能胜过递归吗？"}
    ask: choice
    say:
      en: "Suppose that no method moves {first.n} disks in fewer than {first.moves} moves. Someone claims to move {n} disks in {moves - 2}, on three pegs. Can that be true?"
      zh: "假设无论用什么方法，搬{first.n}个盘子都至少要{first.moves}次。有人声称用三根柱子，{moves - 2}次就能搬完{n}个盘子。这可能吗？"
    choices:
      - say:
          en: Yes, with a method that is not recursive
          zh: 可能，只要不用递归
        why:
          en: Our argument used only the rules. It holds for any list of moves, however you found it.
          zh: 刚才的推理只用到了规则。不管移动方案是怎么想出来的，它都适用。
      - say:
          en: "No: it needs {first.moves} before disk {n} moves, and {first.moves} after"
          zh: "不可能，{n}号盘移动前、后各需要{first.moves}次"
        right: true
      - say:
          en: "Yes, by moving disk {n} more than once"
          zh: "可能，只要让{n}号盘多移动几次"
        why:
          en: The smaller tower must still move before that disk's first move, and after its last. Moves in between only add to the total.
          zh: 它第一次移动之前和最后一次移动之后，小塔照样各要搬一遍。中间多出的移动只会增加总数。
    why:
      en: "That is at least {first.moves} + 1 + {first.moves} = {moves} moves."
      zh: "所以至少要{first.moves} + 1 + {first.moves} = {moves}次。"

  - at: start
    show: none
    listing: |
      M(1)  = 1
      M(n) >= M(n-1) + 1 + M(n-1)
           >= (2^(n-1) - 1) + 1 + (2^(n-1) - 1)
            = 2^n - 1
    title: {en: "No way is shorter", zh: "不存在更短的解法"}
    say:
      en: Write M(n) for the fewest moves by any method, and read >= as "at least". The smaller tower must move twice. By induction, each trip takes at least 2^(n-1) - 1 moves. Our solver takes exactly that, so no way is shorter.
      zh: 把所有方法中最少的移动次数记作 M(n)，>= 表示“至少”。小塔必须搬两遍；由归纳法，每遍至少要 2^(n-1) - 1 次。我们的解法恰好就用这么多，所以不存在更短的解法。

  - run: {disks: 7}
    at: move:2
    show: code
    title: {en: "Count a run yourself", zh: "自己数一数"}
    ask: count
    say:
      en: "The largest disk moves once. Each smaller disk moves twice as often as the one below it. {base = 0 ? A call with no disks is still a call.}"
      zh: "最大的盘子移动一次，往上每个盘子的移动次数都是下面那个的两倍。{base = 0 ? 没有盘子的调用也算一次调用。}"

  # source: http://www.cs.cmu.edu/~cburch/survey/recurse/hanoibackg.html (Lucas, 1883, and the invented legend)
  - run: {solver: classic, disks: 64}
    at: start
    show: none
    title: {en: "How long do 64 disks take?", zh: "64 个盘子要搬多久？"}
    ask: choice
    say:
      en: "Édouard Lucas published the puzzle in 1883. He made up a legend for it, of a temple where priests move 64 golden disks. At one move a second, 10 disks take about 17 minutes. Guess: how long do 64 take?"
      zh: 1883 年，爱德华·卢卡斯发表了汉诺塔，还为它编了一个传说：寺庙里的僧侣在搬 64 个金盘。每秒移动一次，10 个盘子约需 17 分钟。猜一猜，64 个要多久？
    choices:
      - say:
          en: A few hours
          zh: 几个小时
        why:
          en: That would be right if each disk added the same time. But each one doubles it.
          zh: 如果每个盘子增加的时间相同，才会是这样。实际上每多一个盘子，时间就翻一倍。
      - say:
          en: A few centuries
          zh: 几百年
        why:
          en: Far more. Every 10 disks multiply the time by about 1000, and there are 54 more disks.
          zh: 远远不止。每多 10 个盘子，时间约变为 1000 倍，而这里多了 54 个。
      - say:
          en: Hundreds of billions of years
          zh: 几千亿年
        right: true
    why:
      en: They take 2^64 - 1 = {moves} moves. At one a second, that is {time}. Even a computer that made a billion moves a second would need {time_at_a_billion}.
      zh: 一共要移动 2^64 - 1 = {moves}次。每秒一次，需要{time}。即使计算机每秒移动十亿次，也需要{time_at_a_billion}。

  - run: {solver: classic, disks: 41}
    at: start
    show: none
    title: {en: "What does a faster computer buy?", zh: "换台更快的计算机呢？"}
    ask: number
    say:
      en: Your computer can finish 40 disks overnight. You get one that is twice as fast. How many disks can it finish overnight?
      zh: 你的计算机一夜能搬完 40 个盘子。换一台速度是它两倍的，一夜大约能搬完多少个？
    answer: "{disks}"
    why:
      en: One more disk doubles the work, give or take a move. That uses up all the extra speed. Growth by repeated doubling is called *exponential*.
      zh: 多一个盘子，工作量就差不多翻倍，多出来的速度正好用完。这种不断翻倍的增长叫作*指数增长*。

  - run: {disks: 6}
    at: start
    show: counts
    title: {en: "Each disk doubles the work", zh: "每多一个盘子，工作量就翻倍"}
    say:
      en: "The code gives the recurrence T(n) = 2T(n-1) + 1, and induction turns it into 2^n - 1. On three pegs, no method does better. The smaller tower must always move both before and after the largest disk."
      zh: 由代码得到递推式 T(n) = 2T(n-1) + 1，再用归纳法证明它等于 2^n - 1。三根柱子时没有更短的解法，因为在最大盘移动的前后，小塔都得各搬一遍。
