format: 1
title:
  en: The rules
  zh: 游戏规则
summary:
  en: Learn the rules, and solve one, two and three disks by hand.
  zh: 学会规则，亲手解出 1 个、2 个和 3 个盘子的汉诺塔。
run: {disks: 3}
steps:
  # source: https://mathshistory.st-andrews.ac.uk/Extras/Hanoi/ (1883)
  - at: start
    show: pegs
    say:
      en: "This is the Tower of Hanoi: three pegs, A, B and C, and a tower of disks numbered from 1, the smallest. Your job is to rebuild the tower on peg C. Édouard Lucas published the puzzle in 1883."
      zh: 这就是汉诺塔：A、B、C 三根柱子，加上一摞盘子，最小的是 1 号盘。你的任务是把整座塔搬到 C 柱上。这个游戏由法国数学家卢卡斯于 1883 年发表。

  - at: start
    show: pegs
    say:
      en: "A move takes the top disk off one peg and puts it on any other peg. There are two rules: move only one disk at a time, and never put a disk on a smaller one."
      zh: 一次“移动”，就是取下某根柱子最上面的盘子，放到另外任意一根柱子上。规则只有两条：每次只能移动一个盘子；大盘不能压在小盘上。

  - run: {start: 'A:3,2 C:1'}
    at: start
    show: pegs
    ask: choice
    say:
      en: Here is a game in progress. Which of these moves is allowed?
      zh: 这是玩到一半的局面。下面哪一种移动符合规则？
    choices:
      - say:
          en: Disk 3 from A to B
          zh: 把 3 号盘从 A 移到 B
        why:
          en: Peg B is empty, but disk 3 lies under disk 2. Only a top disk can move.
          zh: B 柱虽然空着，但 3 号盘被 2 号盘压住了。只有最上面的盘子才能移动。
      - say:
          en: Disk 2 from A to C
          zh: 把 2 号盘从 A 移到 C
        why:
          en: Disk 2 would land on disk 1, which is smaller.
          zh: 这样 2 号盘就压在更小的 1 号盘上了。
      - say:
          en: Disk 1 from C to A
          zh: 把 1 号盘从 C 移到 A
        right: true
      - say:
          en: Disks 2 and 3 together from A to B
          zh: 把 2、3 号盘一起从 A 移到 B
        why:
          en: A move carries only one disk.
          zh: 每次只能移动一个盘子。
    why:
      en: Disk 1 is on top, and lands on a larger disk. A disk may skip a peg, and may go back to where it has been.
      zh: 1 号盘在最上面，又落在更大的盘子上。盘子可以跨过中间的柱子，也可以回到待过的柱子。

  - run: {disks: 1}
    at: start
    show: pegs
    ask: number
    say:
      en: Begin with the smallest puzzle. How many moves, at the least, take this one disk from peg A to peg C?
      zh: 从最简单的情形开始。把这一个盘子从 A 柱移到 C 柱，最少要移动几次？
    answer: "{moves}"
    why:
      en: Nothing is in its way, so it goes straight to C. It need not stop at B.
      zh: 没有别的盘子挡路，直接移到 C 柱即可，不必经过 B 柱。

  # exposes: The smaller disks go to the goal first
  - run: {disks: 2}
    at: start
    show: pegs
    ask: choice
    say:
      en: Now two disks must go to peg C, in as few moves as possible. Where should disk 1 go first?
      zh: 现在要用最少的次数把两个盘子移到 C 柱。第一次应该把 1 号盘移到哪里？
    choices:
      - say:
          en: To peg B, out of the way
          zh: 移到 B 柱，先让开
        right: true
      - say:
          en: To peg C, where it must end up
          zh: 移到 C 柱，反正它最后要去那里
        why:
          en: Then disk 2 could not go to C, as it would land on disk 1. A tower is built from the bottom, so disk 2 must get there first.
          zh: 那样 2 号盘就去不了 C 柱了，因为它不能压在 1 号盘上。塔要从底下建起，2 号盘必须先到。
      - say:
          en: "Either: it makes no difference"
          zh: 都可以，没有区别
        why:
          en: On C, disk 1 blocks disk 2 and must be moved off again. That wastes moves.
          zh: 1 号盘放在 C 柱会挡住 2 号盘，还得再挪开，白白多走。
    why:
      en: That uncovers disk 2, and leaves C empty for it.
      zh: 这样既露出了 2 号盘，又给它留出了空的 C 柱。

  - run: {disks: 2}
    at: start
    show: moves
    say:
      en: "Two disks take {moves} moves: disk 1 steps aside, disk 2 crosses, and disk 1 follows."
      zh: 两个盘子共移动 {moves} 次：1 号盘让开，2 号盘过去，1 号盘跟上。

  - run: {disks: 2}
    at: start
    show: pegs
    say:
      en: Each peg has a role in the job. The tower leaves the start peg, here A, and must reach the goal peg, here C. The peg left over is the spare peg.
      zh: 每根柱子在任务中都有一个角色。塔出发的那根叫起始柱，这里是 A；要去的那根叫目标柱，这里是 C；剩下的一根叫辅助柱。

  - run: {disks: 2, to: B}
    at: start
    show: pegs
    ask: choice
    say:
      en: "Change the job: these two disks must now end on peg B. Which moves do it?"
      zh: 换个任务：这次要把两个盘子移到 B 柱。哪一组移动能做到？
    choices:
      - say:
          en: A to B, A to C, B to C
          zh: A 到 B，A 到 C，B 到 C
        why:
          en: Those moves are allowed, but they build the tower on C.
          zh: 这些移动都符合规则，但塔最后在 C 柱上。
      - say:
          en: A to C, A to B, C to B
          zh: A 到 C，A 到 B，C 到 B
        right: true
      - say:
          en: A to B, A to B
          zh: A 到 B，A 到 B
        why:
          en: The second move would put disk 2 on disk 1.
          zh: 第二次移动会把 2 号盘压在 1 号盘上。
    why:
      en: "It is the same plan: step aside, cross, follow. This time B is the goal, so C is the spare."
      zh: 办法没变：让开、过去、跟上。这次 B 是目标柱，所以 C 成了辅助柱。

  - at: start
    show: pegs
    say:
      en: "Your turn: take three disks from A to C, and count your moves. Three coins of different sizes will do. Watch for the moment when disk 3 moves."
      zh: 轮到你了：把三个盘子从 A 柱移到 C 柱，数一数移动了几次。可以用三枚大小不同的硬币来试。留意 3 号盘移动的那一刻。

  # exposes: The smaller disks go to the goal first
  - at: start
    show: pegs
    ask: choice
    say:
      en: Think of the moment when disk 3 moves from A to C. Where must disks 1 and 2 be?
      zh: 想一想 3 号盘从 A 柱移到 C 柱的那一刻。1、2 号盘必须在哪里？
    choices:
      - say:
          en: Both on C, the goal
          zh: 都在目标柱 C 上
        why:
          en: Disk 3 cannot land on smaller disks. Peg C must be empty.
          zh: 3 号盘不能压在小盘上，C 柱必须是空的。
      - say:
          en: One on B and one on C
          zh: 一个在 B 柱，一个在 C 柱
        why:
          en: Even one smaller disk on C keeps disk 3 out.
          zh: C 柱上哪怕只有一个小盘，3 号盘也放不上去。
      - say:
          en: Both on B, the spare
          zh: 都在辅助柱 B 上
        right: true
      - say:
          en: Both still on A
          zh: 都还在 A 柱上
        why:
          en: They would cover disk 3, and only a top disk can move.
          zh: 那样 3 号盘还被压着，而只有最上面的盘子才能移动。
    why:
      en: On A they would cover disk 3, and on C they would block it. Only B is left. With both there, disk 3 can cross in one move.
      zh: 留在 A 柱会压住 3 号盘，放到 C 柱会挡住它，只剩 B 柱可去。两个小盘都到了那里，3 号盘一次就能移过去。

  - run: {start: 'A:3,2,1', goal: 'A:3 B:2,1'}
    at: start
    show: pegs
    ask: number
    say:
      en: "Try a smaller job: leave disk 3 where it is, and get disks 1 and 2 from A to B. How many moves does that take, at the least?"
      zh: 先做一个小任务：3 号盘不动，把 1、2 号盘从 A 柱移到 B 柱。这最少要移动几次？
    answer: "{moves}"
    why:
      en: "You have solved this already: two disks to B. Disk 3 is no obstacle, since any disk may sit on it."
      zh: 这道题你已经做过了：把两个盘子移到 B 柱。3 号盘最大，谁都能放在它上面，所以不碍事。

  - run: {start: 'B:2,1 C:3'}
    at: start
    show: pegs
    ask: choice
    say:
      en: Now disk 3 has crossed, and need never move again. Which move begins the shortest finish?
      zh: 3 号盘已经到位，不必再动。要最快完成，下一次该怎么移？
    choices:
      - say:
          en: Disk 1 from B to A
          zh: 把 1 号盘从 B 移到 A
        right: true
      - say:
          en: Disk 1 from B to C
          zh: 把 1 号盘从 B 移到 C
        why:
          en: That is allowed, but disk 2 must reach C first, and disk 1 would block it.
          zh: 这符合规则，但 2 号盘得先到 C 柱，1 号盘会挡住它。
      - say:
          en: Disk 2 from B to C
          zh: 把 2 号盘从 B 移到 C
        why:
          en: Disk 2 is still under disk 1.
          zh: 2 号盘还被 1 号盘压着。
    why:
      en: This is the two-disk puzzle again, from B to C. Now A is the spare, so disk 1 waits there.
      zh: 这又是两个盘子的问题，只是从 B 移到 C。现在 A 是辅助柱，1 号盘就去那里暂放。

  - at: start
    show: pegs
    ask: number
    say:
      en: "Put the parts together: two disks to B, disk 3 to C, then two disks to C. How many moves is that in all?"
      zh: 把三段连起来：两个小盘移到 B 柱，3 号盘移到 C 柱，两个小盘再移到 C 柱。一共移动几次？
    answer: "{moves}"
    why:
      en: "The two-disk puzzle twice, with one move between: 3 + 1 + 3 = {moves}."
      zh: 两个盘子的问题做两遍，中间再移动一次：3 + 1 + 3 = {moves}。

  - at: start
    show: moves
    say:
      en: Here are all {moves} moves. Find the one move of disk 3, in the middle. Above it is a two-disk solution from A to B, and below it is one from B to C.
      zh: 这是全部 {moves} 次移动。找到正中间 3 号盘唯一的那次移动：它的前面是把两个盘子从 A 移到 B，后面是把两个盘子从 B 移到 C。

  - run: {disks: 4}
    at: start
    show: pegs
    ask: number
    say:
      en: Try the same plan on four disks, without listing the moves. How many moves does it take to get them to C?
      zh: 把同样的办法用到四个盘子上，不必列出每次移动。把它们移到 C 柱，一共要移动几次？
    answer: "{moves}"
    why:
      en: "Three disks to B, disk 4 to C, then three disks to C: 7 + 1 + 7 = {moves}."
      zh: 三个小盘移到 B 柱，4 号盘移到 C 柱，三个小盘再移到 C 柱：7 + 1 + 7 = {moves}。

  - at: end
    show: pegs
    say:
      en: "To recap: move one top disk at a time, and never onto a smaller one. The largest disk can cross only when all the others wait on the spare peg. Getting them there is a smaller puzzle of the same kind, which lesson 2 turns into a program."
      zh: 小结：每次只移动最上面的一个盘子，大盘不能压小盘。其余盘子都到了辅助柱，最大的盘子才能过去。而挪开它们，正是一个更小的汉诺塔问题；第 2 课就把这个想法写成程序。
