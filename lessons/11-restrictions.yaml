format: 2
title: {en: Forbidden moves and colours, zh: 禁止的移动与双色盘}
summary:
  en: When the rules change, ask again what the largest disk needs.
  zh: 规则变了，就重新想一想最大的盘子需要什么。
run: {solver: adjacent, disks: 2}
when: solver = 'adjacent' and from = peg1 and to = peg3
steps:
  - run: {disks: 1}
    at: start
    show: pegs
    title: {en: "One disk, under a new rule", zh: "新规则下的一个盘子"}
    ask: number
    say:
      en: "Here is a new rule: a disk may move only to an *adjacent* peg, one that is next door. So no disk may jump between {peg(from)} and {peg(to)}. How many moves take this disk to {peg(to)}?"
      zh: "加一条新规则：盘子只能移到*相邻*的柱子上，不能在{peg(from)}和{peg(to)}之间直接移动。把这个盘子移到{peg(to)}，要移几次？"
    answer: "{moves}"
    why:
      en: "It goes to {peg(aux)} first, and then on to {peg(to)}. Every disk must make this detour, even the largest."
      zh: "先到{peg(aux)}，再到{peg(to)}。每个盘子都得这样中转，最大的也不例外。"

  - run: &two {disks: 2}
    at: start
    show: pegs
    title: {en: "Where must the small disk wait?", zh: "小盘要在哪里等？"}
    ask: choice
    say:
      en: "Now two disks must go to {peg(to)}, under the same rule. Think of the larger one first. Where must disk 1 be when disk 2 leaves {peg(from)}?"
      zh: "规则不变，现在要把两个盘子移到{peg(to)}。先考虑大盘：2 号盘离开{peg(from)}时，1 号盘必须在哪里？"
    choices:
      - say: {en: "On {peg(aux)}", zh: "在{peg(aux)}上"}
        why:
          en: "Disk 2 can go only to {peg(aux)}, so that peg must be empty."
          zh: "2 号盘只能去{peg(aux)}，所以那里必须空着。"
      - say: {en: "On {peg(to)}", zh: "在{peg(to)}上"}
        right: true
      - say: {en: "On either of those", zh: "这两根柱子都行"}
        why:
          en: "With disk 1 on {peg(aux)}, disk 2 is stuck. It may not jump to {peg(to)}."
          zh: "1 号盘若在{peg(aux)}上，2 号盘就动不了，因为它不能直接跳到{peg(to)}。"
    why:
      en: "Smaller disks always wait on the peg that the large disk's move does not touch. This move is from {peg(from)} to {peg(aux)}."
      zh: "大盘的这次移动用不到哪根柱子，小盘就在哪根上等。这次移动是从{peg(from)}到{peg(aux)}。"

  - run: *two
    at: move:3
    show: pegs
    title: {en: "Where must it wait next?", zh: "接下来又要在哪里等？"}
    ask: choice
    say:
      en: "Disk 2 is halfway. Where must disk 1 be before disk 2 can go on to {peg(to)}?"
      zh: "2 号盘走到了半路。它要继续去{peg(to)}，1 号盘得先到哪里？"
    choices:
      - say: {en: "Back on {peg(from)}", zh: "回到{peg(from)}"}
        right: true
      - say: {en: "On {peg(aux)}", zh: "到{peg(aux)}上"}
        why: {en: "It would cover disk 2, which then could not move.", zh: 那样会压住 2 号盘，2 号盘就动不了了。}
      - say: {en: "It can stay on {peg(to)}", zh: "留在{peg(to)}就行"}
        why: {en: Disk 2 may not land on a smaller disk., zh: 2 号盘不能压在更小的盘子上。}
    why:
      en: "It goes all the way back. Then disk 2 moves to {peg(to)}, and disk 1 crosses a third time to join it."
      zh: "它得一路退回去。等 2 号盘到了{peg(to)}，它还要再走第三趟。"

  - run: *two
    at: second
    swap: [from, to]
    show: trace
    depth: 2
    title: {en: "The small disk crosses three times", zh: "小盘要走三趟"}
    say:
      en: "Here is the whole solution. Disk 1 crosses three times, and disk 2 moves twice in between. In the middle call, `{name.from}` and `{name.to}` trade pegs."
      zh: "这是完整的解法：1 号盘走三趟，其间 2 号盘移两次。在中间那次调用里，`{name.from}` 和 `{name.to}` 互换了柱子。"

  - at: start
    show: code
    title: {en: "A detour has five parts", zh: "中转分五段"}
    say:
      en: "In this solver, lines {line.first - 4} to {line.first - 2} are the usual plan. If the direct move is forbidden, lines {line.first} to {line.third} take a detour: smaller tower, large disk, tower, disk, tower. The base case has no disks, because even one disk may need the detour."
      zh: "这段代码的第{line.first - 4}至{line.first - 2}行是老办法。若禁止直接移动，第{line.first}至{line.third}行就分五段中转：依次搬小塔、大盘、小塔、大盘、小塔。递归出口是 0 个盘子，因为哪怕只有一个盘子，也可能需要中转。"

  # The whole function would not fit above the question. Python has no closing brace to show.
  - &three_calls
    when: not python
    run: {disks: 3}
    at: root
    show: none
    listing: &plans "{lines(line_with('allowed', 1), line.third + 1)}"
    title: {en: "Write the detour's calls", zh: "写出中转的各次调用"}
    ask: child-roles
    say:
      en: "`{from}>{to}` means from {peg(from)} to {peg(to)}."
      zh: "`{from}>{to}` 表示从{peg(from)}到{peg(to)}。"
  - <<: *three_calls
    when: python
    listing: &python_plans "{lines(line_with('allowed', 1), line.third)}"

  - run: {disks: 3}
    at: start
    show: pegs
    title: {en: "Add up the five parts", zh: "把五段加起来"}
    ask: number
    say:
      en: Under this rule, two disks take {first.moves} moves from one end to the other. Trust the calls. How many moves do three disks take?
      zh: 按这条规则，两个盘子从一端到另一端要移{first.moves}次。相信递归调用：三个盘子要移几次？
    answer: "{moves}"
    why:
      en: The smaller tower crosses three times, and disk 3 moves twice. That makes 8 + 1 + 8 + 1 + 8 = {moves}.
      zh: 小塔走三趟，3 号盘移两次：8 + 1 + 8 + 1 + 8 = {moves}。

  - run: {disks: 3}
    at: start
    show: counts
    title: {en: "One less than a power of three", zh: "总比 3 的幂少 1"}
    say:
      en: "The moves go 2, 8, {moves}. Each is one less than a power of three: 3, 9, 27."
      zh: 移动次数依次是 2、8、{moves}，都比 3 的幂（3、9、27）少 1。

  - at: start
    show: none
    listing: |
      T(0) = 0
      T(n) = 3T(n-1) + 2
           = 3 × (3^(n-1) - 1) + 2
           = 3^n - 1
    title: {en: "Induction proves the pattern", zh: "用归纳法证明这个规律"}
    # source: OEIS A024023
    say:
      en: "Write T(n) for the moves of n disks. The five parts give this recurrence, and induction shows that it is 3^n - 1. The formula fits n = 0, and if it fits n - 1, it fits n."
      zh: 设 n 个盘子要移 T(n) 次，由这五段就得到上面的递推式。用归纳法可证它等于 3^n - 1：n = 0 时成立；对 n - 1 成立，对 n 就成立。

  - run: {solver: cyclic, disks: 2, to: "{peg2}"}
    at: start
    show: pegs
    title: {en: "Two disks on a one-way ring", zh: "单向环上的两个盘子"}
    ask: number
    say:
      en: "The *cyclic* rule makes the pegs a one-way ring. A disk may move only from {peg1} to {peg2}, {peg2} to {peg3}, or {peg3} to {peg1}. How many moves take these two disks to {peg(to)}?"
      zh: "换一条规则，叫作*循环汉诺塔*：柱子连成单向的环，只能从{peg1}到{peg2}、从{peg2}到{peg3}、从{peg3}到{peg1}。把这两个盘子移到{peg(to)}，要移几次？"
    answer: "{moves}"
    why:
      en: "Disk 1 takes two moves to reach {peg(aux)}, and disk 2 goes straight to {peg(to)}. Then disk 1 takes two more, by way of {peg(from)}."
      zh: "1 号盘移两次到{peg(aux)}，2 号盘直接到{peg(to)}，然后 1 号盘经过{peg(from)}，再移两次到{peg(to)}。"

  - run: {solver: cyclic, disks: 2}
    at: start
    show: pegs
    title: {en: "Does the goal matter on the ring?", zh: "在环上换个目标会怎样？"}
    ask: choice
    say:
      en: "On the same ring, let the goal be {peg(to)}. Does the tower take as many moves as it did to reach {peg(aux)}?"
      zh: "还是这个单向的环，把目标换成{peg(to)}。移动次数和移到{peg(aux)}时一样吗？"
    choices:
      - say: {en: "Yes, only the number of disks matters", zh: 一样，次数只取决于盘子数}
        why:
          en: "That holds when all pegs are alike. Here one disk reaches {peg(aux)} in one move, but {peg(to)} in two."
          zh: "柱子地位相同时才是这样。这里一个盘子到{peg(aux)}要移一次，到{peg(to)}要移两次。"
      - say: {en: "No, exactly twice as many", zh: 不一样，正好是两倍}
        why:
          en: "The disks must pass through {peg(aux)}, but you need not build the whole tower there."
          zh: "盘子都要经过{peg(aux)}，但不必先在那里把整座塔叠好。"
      - say: {en: "No, more, but less than twice as many", zh: 不一样，更多，但不到两倍}
        right: true
    # source: OEIS A005665 (one peg on) and A005666 (two pegs on)
    why:
      en: "It takes {moves}. Disk 1 goes to {peg(to)} in 2 moves, on to {peg(from)} in 1, and to {peg(to)} again in 2. Disk 2 moves twice in between."
      zh: "要移{moves}次。1 号盘移 2 次到{peg(to)}，移 1 次到{peg(from)}，再移 2 次到{peg(to)}；其间 2 号盘移两次。"

  - &which_plan
    when: not python
    run: {solver: restricted, disks: 2, forbid: "{from}>{to}"}
    at: start
    show: none
    listing: *plans
    title: {en: "Which plan does this call follow?", zh: "这次调用用哪种办法？"}
    ask: choice
    say:
      en: "The same code serves any such rule, as long as every peg can still be reached. Now forbid only the move from {peg(from)} to {peg(to)}. Which lines does {call(1, to, from, aux)} run?"
      zh: "只要柱子之间仍然互相可达，这段代码就适用。现在只禁止从{peg(from)}移到{peg(to)}，那么{call(1, to, from, aux)}会执行哪几行？"
    choices:
      - say:
          en: "Lines {line.first - 4} to {line.first - 2}, the usual plan"
          zh: "第{line.first - 4}至{line.first - 2}行，老办法"
        right: true
      - say:
          en: "Lines {line.first} to {line.third}, the detour"
          zh: "第{line.first}至{line.third}行，中转"
        why:
          en: "A ban has a direction. This call goes from {peg(to)} to {peg(from)}, and that is allowed."
          zh: "禁令是有方向的。这次调用是从{peg(to)}到{peg(from)}，并没有被禁止。"
    why:
      en: "Each call chooses its own plan, so one run can mix the two. Two disks now reach {peg(to)} in {moves} moves, one fewer than under the adjacent rule."
      zh: "每次调用各自选择办法，所以一次运行中两种都可能出现。现在两个盘子到{peg(to)}要移{moves}次，比只能相邻移动时少一次。"
  - <<: *which_plan
    when: python
    listing: *python_plans

  - run: &colours {solver: alternating, disks: 4}
    at: start
    show: pegs
    title: {en: "What do two colours change?", zh: "给盘子涂上两种颜色会怎样？"}
    ask: choice
    say:
      en: "Our final rule forbids no direction, but colours the disks. Odd disks have one colour, and even disks another. Two of a colour may never touch. What happens to the usual solution?"
      zh: 最后一条规则不限制柱子，只限制盘子：奇数号一种颜色，偶数号另一种，同色的盘子不能相叠。原来的解法会怎样？
    choices:
      - say: {en: "It breaks the rule, and needs detours", zh: 会违规，需要增加中转}
        why: {en: "A new rule costs moves only if the solution breaks it. This one never does.", zh: 只有原解法违反了新规则，才需要多移；而它从不违反这一条。}
      - say: {en: It works unchanged, zh: 不用改，照样可行}
        right: true
      - say: {en: It works only for an even number of disks, zh: 只在盘子数为偶数时可行}
        why: {en: "The number of disks decides where disk 1 goes first, but both cases are safe.", zh: 盘子数的奇偶只决定 1 号盘先去哪里，两种情况都不会违规。}
    why:
      en: The usual {moves} moves never put like on like. An extra rule cannot open a shorter way, so they are still the fewest.
      zh: 原来的{moves}次移动从不把同色的盘子叠在一起。增加规则不可能带来更短的解法，所以它仍是最少的。

  - run: *colours
    at: move:4
    show: pegs
    title: {en: "Let the colours guide you", zh: "让颜色帮你认路"}
    ask: choice
    say:
      en: The colours also help you to find the way. Disk 1 moves next. Where does it go?
      zh: 颜色还能帮你认路。接下来轮到 1 号盘，它该去哪里？
    choices:
      - say: {en: "To {peg(root.aux)}, onto disk 3", zh: "去{peg(root.aux)}，放在 3 号盘上"}
        why: {en: "The sizes allow it, but disks 1 and 3 have the same colour.", zh: 大小没问题，但 1 号盘和 3 号盘颜色相同。}
      - say: {en: "To {peg(root.from)}, onto disk 4", zh: "去{peg(root.from)}，放在 4 号盘上"}
        right: true
    why:
      en: Odd goes on even. That leaves disk 2 free to go onto disk 3, even on odd.
      zh: 奇数号放在偶数号上。这样 2 号盘接着就能放到 3 号盘上，正好是偶数号放在奇数号上。

  - run: *colours
    at: start
    show: pegs
    title: {en: "Ask what the largest disk needs", zh: "先想最大的盘子需要什么"}
    say:
      en: Whatever the rule, ask what the largest disk needs, and let the calls clear its way. A forbidden move turns two calls into three, so adjacent moves cost 3^n - 1. Alternating colours cost nothing extra.
      zh: 不管规则怎么变，都先想最大的盘子需要什么，再让递归调用为它让路。直接移动被禁止时，两次调用变成三次，所以只能相邻移动时要 3^n - 1 次。颜色交替则不增加次数。
