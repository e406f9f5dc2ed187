format: 2
title:
  en: The rules
  zh: 游戏规则
summary:
  en: Learn the rules, and solve one, two and three disks by hand.
  zh: 学会规则，亲手解出 1 个、2 个和 3 个盘子的汉诺塔。
run: {disks: 3}
when: usual
steps:
  # source: https://mathshistory.st-andrews.ac.uk/Extras/Hanoi/ (1883)
  - at: start
    show: pegs
    title: {en: "Move the tower to another peg", zh: "把整座塔搬到另一根柱子上"}
    say:
      en: "This is the Tower of Hanoi. It has three pegs, {peg1}, {peg2} and {peg3}, and a tower of disks. Disk 1 is the smallest. Your job is to rebuild the tower on {peg(to)}. Édouard Lucas published the puzzle in 1883."
      zh: "这就是汉诺塔：{peg1}、{peg2}、{peg3}三根柱子，加上一摞盘子，最小的是 1 号盘。你的任务是把整座塔搬到{peg(to)}上。这个游戏由法国数学家卢卡斯于 1883 年发表。"

  - at: start
    show: pegs
    title: {en: "There are only two rules", zh: "规则只有两条"}
    say:
      en: "A *move* takes the top disk off one peg and puts it on any other peg. Move only one disk at a time. Never put a disk on a smaller one."
      zh: "取下某根柱子最上面的盘子，放到另外任意一根柱子上，叫作一次*移动*。每次只能移动一个盘子；大盘不能压在小盘上。"

  - run: {disks: 3, start: "{from}:3,2 {to}:1"}
    at: start
    show: pegs
    title: {en: "Which move is allowed?", zh: "哪种移动符合规则？"}
    ask: choice
    say:
      en: Here is a game in progress. Which of these moves is allowed?
      zh: 这是玩到一半的局面。下面哪一种移动符合规则？
    choices:
      - say:
          en: "Disk 3 from {peg(lesson.from)} to {peg(lesson.aux)}"
          zh: "把 3 号盘从{peg(lesson.from)}移到{peg(lesson.aux)}"
        why:
          en: "{Peg(lesson.aux)} is empty, but disk 3 lies under disk 2. Only a top disk can move."
          zh: "{peg(lesson.aux)}虽然空着，但 3 号盘被 2 号盘压住了。只有最上面的盘子才能移动。"
      - say:
          en: "Disk 2 from {peg(lesson.from)} to {peg(lesson.to)}"
          zh: "把 2 号盘从{peg(lesson.from)}移到{peg(lesson.to)}"
        why:
          en: Disk 2 would land on disk 1, which is smaller.
          zh: 这样 2 号盘就压在更小的 1 号盘上了。
      - say:
          en: "Disk 1 from {peg(lesson.to)} to {peg(lesson.from)}"
          zh: "把 1 号盘从{peg(lesson.to)}移到{peg(lesson.from)}"
        right: true
      - say:
          en: "Disks 2 and 3 together, to {peg(lesson.aux)}"
          zh: "把 2、3 号盘一起移到{peg(lesson.aux)}"
        why:
          en: A move carries only one disk.
          zh: 每次只能移动一个盘子。
    why:
      en: Disk 1 is on top, and lands on a larger disk. A disk may skip a peg, and may go back to where it has been.
      zh: 1 号盘在最上面，又落在更大的盘子上。盘子可以跨过中间的柱子，也可以回到待过的柱子。

  - run: {disks: 1}
    at: start
    show: pegs
    title: {en: "Begin with the smallest puzzle", zh: "从最简单的情形开始"}
    ask: number
    say:
      en: "This disk must go from {peg(from)} to {peg(to)}. How many moves does that take, at the least?"
      zh: "把这个盘子从{peg(from)}移到{peg(to)}，最少要移动几次？"
    answer: "{moves}"
    why:
      en: "Nothing is in its way, so it goes straight to {peg(to)}. It need not visit {peg(aux)}."
      zh: "没有别的盘子挡路，直接移到{peg(to)}即可，不必经过{peg(aux)}。"

  # exposes: The smaller disks go to the goal first
  - run: {disks: 2}
    at: start
    show: pegs
    title: {en: "Where does the small disk go first?", zh: "小盘先去哪里？"}
    ask: choice
    say:
      en: "Now two disks must go to {peg(to)}, in as few moves as possible. Where should disk 1 go first?"
      zh: "现在要用最少的次数把两个盘子移到{peg(to)}。第一次应该把 1 号盘移到哪里？"
    choices:
      - say:
          en: "To {peg(aux)}, out of the way"
          zh: "移到{peg(aux)}，先让开"
        right: true
      - say:
          en: "To {peg(to)}, where it must end up"
          zh: "移到{peg(to)}，反正它最后要去那里"
        why:
          en: "Then disk 1 would keep disk 2 off {peg(to)}. A tower is built from the bottom, so disk 2 must get there first."
          zh: "那样 2 号盘就去不了{peg(to)}了，因为它不能压在 1 号盘上。塔要从底下建起，2 号盘必须先到。"
      - say:
          en: "Either: it makes no difference"
          zh: 都可以，没有区别
        why:
          en: "On {peg(to)}, disk 1 blocks disk 2 and must move off again. That wastes moves."
          zh: "1 号盘放在{peg(to)}会挡住 2 号盘，还得再挪开，白白多走。"
    why:
      en: "That uncovers disk 2, and leaves {peg(to)} empty for it."
      zh: "这样既露出了 2 号盘，又给它空出了{peg(to)}。"

  - run: {disks: 2}
    at: start
    show: moves
    title: {en: "Step aside, cross, follow", zh: "让开、过去、跟上"}
    say:
      en: "Two disks take {moves} moves. Disk 1 steps aside, disk 2 crosses, and disk 1 follows."
      zh: "两个盘子共移动{moves}次：1 号盘让开，2 号盘过去，1 号盘跟上。"

  - run: {disks: 2}
    at: start
    show: pegs
    title: {en: "Start, goal and spare", zh: "起始柱、目标柱和辅助柱"}
    say:
      en: "Each peg has a role in the job. The tower leaves the *start*, here {peg(from)}. It must reach the *goal*, here {peg(to)}. The peg left over is the *spare*."
      zh: "每根柱子在任务中都有一个角色。塔出发的那根叫*起始柱*，这里是{peg(from)}；要去的那根叫*目标柱*，这里是{peg(to)}；剩下的一根叫*辅助柱*。"

  - run: {solver: classic, disks: 2, to: "{aux}"}
    at: start
    show: pegs
    title: {en: "Try another goal", zh: "换一根目标柱"}
    ask: choice
    say:
      en: "This time the two disks must end on {peg(to)}. Which moves do it? Each arrow takes a top disk from one peg to another."
      zh: "这次要把两个盘子移到{peg(to)}。哪一组移动能做到？箭头表示把最上面的盘子从一根柱子移到另一根。"
    choices:
      - say:
          en: "{from} → {to}, {from} → {aux}, {to} → {aux}"
          zh: "{from} → {to}，{from} → {aux}，{to} → {aux}"
        why:
          en: "Those moves are allowed, but they build the tower on {peg(aux)}."
          zh: "这些移动都符合规则，但塔最后在{peg(aux)}上。"
      - say:
          en: "{from} → {aux}, {from} → {to}, {aux} → {to}"
          zh: "{from} → {aux}，{from} → {to}，{aux} → {to}"
        right: true
      - say:
          en: "{from} → {to}, {from} → {to}"
          zh: "{from} → {to}，{from} → {to}"
        why:
          en: The second move would put disk 2 on disk 1.
          zh: 第二次移动会把 2 号盘压在 1 号盘上。
    why:
      en: "It is the same plan: step aside, cross, follow. This time {peg(to)} is the goal, so {peg(aux)} is the spare."
      zh: "办法没变：让开、过去、跟上。这次{peg(to)}是目标柱，所以{peg(aux)}成了辅助柱。"

  - run: {disks: 3}
    at: start
    show: pegs
    title: {en: "Your turn: three disks", zh: "轮到你了：三个盘子"}
    say:
      en: "Play it yourself. Take three disks from {peg(from)} to {peg(to)}, and count your moves. Three coins of different sizes make good disks. Watch for the moment when disk 3 moves."
      zh: "亲手玩一玩：把三个盘子从{peg(from)}移到{peg(to)}，数一数移动了几次。三枚大小不同的硬币就能当盘子。留意 3 号盘移动的那一刻。"

  # exposes: The smaller disks go to the goal first
  - run: {disks: 3}
    at: start
    show: pegs
    title: {en: "When can the largest disk cross?", zh: "最大的盘子何时才能过去？"}
    ask: choice
    say:
      en: "Think of the moment when disk 3 moves from {peg(from)} to {peg(to)}. Where must disks 1 and 2 be?"
      zh: "想一想 3 号盘从{peg(from)}移到{peg(to)}的那一刻。1、2 号盘必须在哪里？"
    choices:
      - say:
          en: "Both on {peg(to)}, the goal"
          zh: "都在{peg(to)}（目标柱）上"
        why:
          en: "Disk 3 cannot land on smaller disks. {Peg(to)} must be empty."
          zh: "3 号盘不能压在小盘上，{peg(to)}必须是空的。"
      - say:
          en: "One on {peg(aux)} and one on {peg(to)}"
          zh: "一个在{peg(aux)}，一个在{peg(to)}"
        why:
          en: "Even one smaller disk on {peg(to)} keeps disk 3 out."
          zh: "{peg(to)}上哪怕只有一个小盘，3 号盘也放不上去。"
      - say:
          en: "Both on {peg(aux)}, the spare"
          zh: "都在{peg(aux)}（辅助柱）上"
        right: true
      - say:
          en: "Both still on {peg(from)}"
          zh: "都还在{peg(from)}上"
        why:
          en: They would cover disk 3, and only a top disk can move.
          zh: 那样 3 号盘还被压着，而只有最上面的盘子才能移动。
    why:
      en: "On {peg(from)} they would cover disk 3. On {peg(to)} they would block it. That leaves only {peg(aux)}. With both there, disk 3 can cross in one move."
      zh: "留在{peg(from)}会压住 3 号盘，放到{peg(to)}会挡住它，只剩{peg(aux)}可去。两个小盘都到了那里，3 号盘一次就能移过去。"

  - run: {disks: 3, start: "{from}:3,2,1", goal: "{from}:3 {aux}:2,1"}
    at: start
    show: pegs
    title: {en: "First, clear the way", zh: "先把路让开"}
    ask: number
    say:
      en: "Try a smaller job. Leave disk 3 where it is, and get disks 1 and 2 to {peg(lesson.aux)}. How many moves does that take, at the least?"
      zh: "先做一个小任务：3 号盘不动，把 1、2 号盘移到{peg(lesson.aux)}。这最少要移动几次？"
    answer: "{moves}"
    why:
      en: "You have solved this already: two disks to {peg(lesson.aux)}. Disk 3 is not in the way, since any disk may sit on it."
      zh: "这道题你已经做过了：把两个盘子移到{peg(lesson.aux)}。3 号盘最大，谁都能放在它上面，所以不碍事。"

  - run: {disks: 3, start: "{aux}:2,1 {to}:3"}
    at: start
    show: pegs
    title: {en: "How do you finish?", zh: "怎样收尾？"}
    ask: choice
    say:
      en: Now disk 3 has crossed, and need never move again. You want to finish in as few moves as possible. Which move comes next?
      zh: 3 号盘已经到位，不必再动。要最快完成，下一次该怎么移？
    choices:
      - say:
          en: "Disk 1 from {peg(lesson.aux)} to {peg(lesson.from)}"
          zh: "把 1 号盘从{peg(lesson.aux)}移到{peg(lesson.from)}"
        right: true
      - say:
          en: "Disk 1 from {peg(lesson.aux)} to {peg(lesson.to)}"
          zh: "把 1 号盘从{peg(lesson.aux)}移到{peg(lesson.to)}"
        why:
          en: "That is allowed. But disk 2 must reach {peg(lesson.to)} first, and disk 1 would block it."
          zh: "这符合规则，但 2 号盘得先到{peg(lesson.to)}，1 号盘会挡住它。"
      - say:
          en: "Disk 2 from {peg(lesson.aux)} to {peg(lesson.to)}"
          zh: "把 2 号盘从{peg(lesson.aux)}移到{peg(lesson.to)}"
        why:
          en: Disk 2 is still under disk 1.
          zh: 2 号盘还被 1 号盘压着。
    why:
      en: "This is the two-disk puzzle again, from {peg(lesson.aux)} to {peg(lesson.to)}. Now {peg(lesson.from)} is the spare, so disk 1 waits there."
      zh: "这又是两个盘子的问题，只是从{peg(lesson.aux)}移到{peg(lesson.to)}。现在{peg(lesson.from)}是辅助柱，1 号盘就去那里暂放。"

  - run: {disks: 3}
    at: start
    show: pegs
    title: {en: "Put the parts together", zh: "把三段连起来"}
    ask: number
    say:
      en: "Two disks go to {peg(aux)}. Disk 3 goes to {peg(to)}. Then the two disks follow it. How many moves is that in all?"
      zh: "两个小盘移到{peg(aux)}，3 号盘移到{peg(to)}，两个小盘再跟过去。一共移动几次？"
    answer: "{moves}"
    why:
      en: "You solve the two-disk puzzle twice, with one move between: 3 + 1 + 3 = {moves}."
      zh: "两个盘子的问题做两遍，中间再移动一次：3 + 1 + 3 = {moves}。"

  - run: {disks: 3}
    at: start
    show: moves
    title: {en: "The largest disk moves once, halfway through", zh: "最大的盘子只在正中间移动一次"}
    say:
      en: "Here are all {moves} moves. Find the one move of disk 3. The moves before it take two disks from {peg(from)} to {peg(aux)}. The moves after it take them on to {peg(to)}."
      zh: "这是全部{moves}次移动。找到 3 号盘唯一的那次移动：在它之前，两个小盘从{peg(from)}移到{peg(aux)}；在它之后，它们再移到{peg(to)}。"

  - run: {disks: 4}
    at: start
    show: pegs
    title: {en: "Try the plan on four disks", zh: "四个盘子也照此办理"}
    ask: number
    say:
      en: "Use the same plan, and do not list the moves. How many moves take four disks to {peg(to)}?"
      zh: "还用同样的办法，不必列出每次移动。把四个盘子移到{peg(to)}，一共要移动几次？"
    answer: "{moves}"
    why:
      en: "Three disks go to {peg(aux)}, disk 4 goes to {peg(to)}, and the three follow it: 7 + 1 + 7 = {moves}."
      zh: "三个小盘移到{peg(aux)}，4 号盘移到{peg(to)}，三个小盘再跟过去：7 + 1 + 7 = {moves}。"

  - at: end
    show: pegs
    title: {en: "A big puzzle holds a smaller one", zh: "大问题里藏着小问题"}
    say:
      en: "Move one top disk at a time, and never onto a smaller one. The largest disk can cross only when all the others wait on the spare. Getting them there is a smaller puzzle of the same kind. Lesson 2 turns that idea into a program."
      zh: "每次只移动最上面的一个盘子，大盘不能压小盘。其余盘子都到了辅助柱，最大的盘子才能过去。而挪开它们，正是一个更小的汉诺塔问题。第 2 课就把这个想法写成程序。"
