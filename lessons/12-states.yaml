format: 2
title: {en: The state graph, zh: 状态图}
summary:
  en: See every position on one map, and a solution as a shortest path.
  zh: 把所有局面画成一张图，最优解就是图上的最短路径。
run: {solver: classic, disks: 3}
when: usual and disks >= 2
steps:
  - run: &three {disks: 3}
    at: move:2
    show: pegs
    title: {en: "Every position has a name", zh: "每个局面都有名字"}
    say:
      en: "A *position*, or state, is where all the disks are at one moment. To name it, write one character for the peg of each disk, largest first. This one is `{state(root.from, root.aux, root.to)}`: disk 3 is on {peg(root.from)}, disk 2 on {peg(root.aux)}, and disk 1 on {peg(root.to)}."
      zh: "某一时刻所有盘子的摆法，叫作一个*局面*，也叫状态。从大盘到小盘，各用一个字符写出它所在的柱子，就是局面的名字。图中是 `{state(root.from, root.aux, root.to)}`：3 号盘在{peg(root.from)}，2 号盘在{peg(root.aux)}，1 号盘在{peg(root.to)}。"

  - run: *three
    at: move:4
    show: pegs
    title: {en: "Name this position", zh: "说出这个局面的名字"}
    ask: choice
    say:
      en: What is the name of this position?
      zh: 这个局面的名字是什么？
    choices:
      - say: "{state(aux, aux, to)}"
        why: {en: "That starts with the smallest disk. Start with disk 3.", zh: 这是从最小的盘子写起的，应当从 3 号盘写起。}
      - say: "{state(to, aux, aux)}"
        right: true
      - say: "{state(to, aux)}"
        why: {en: "Each disk gets a character, even when two share a peg.", zh: 每个盘子都要写一个字符，即使它们在同一根柱子上。}
    why:
      en: "Disk 3 is on {peg(to)}, and the other two are on {peg(aux)}. The name need not say which is on top, since the smaller always is."
      zh: "3 号盘在{peg(to)}，另外两个在{peg(aux)}。名字里不必说明谁在上面，因为总是小的在上。"

  - run: *three
    at: start
    show: pegs
    title: {en: "How many positions are there?", zh: "一共有多少种局面？"}
    ask: number
    say:
      en: Each disk may be on any of the three pegs, wherever the others are. How many positions do three disks have?
      zh: 不论其他盘子在哪里，每个盘子都可以在三根柱子中的任意一根上。三个盘子一共有多少种局面？
    answer: "{3^disks}"
    why:
      en: Each disk has three choices, and 3 × 3 × 3 = 27. With n disks, there are 3^n positions.
      zh: 每个盘子有三种选择，3 × 3 × 3 = 27。n 个盘子就有 3^n 种局面。

  - run: &two {disks: 2}
    at: end
    show: states
    title: {en: "A solution is a path on a map", zh: "解法就是图上的一条路径"}
    say:
      en: "This is the *state graph* for two disks. A line, or *edge*, joins two positions that are one move apart. A solution is a *path* along edges, such as `{state(from, from)}`, `{state(from, aux)}`, `{state(to, aux)}`, `{state(to, to)}`. A shortest path has the fewest edges."
      zh: "这是两个盘子的*状态图*。一次移动就能互达的两个局面之间连一条线，叫作*边*。一个解法就是沿着边走出的一条*路径*，例如 `{state(from, from)}`、`{state(from, aux)}`、`{state(to, aux)}`、`{state(to, to)}`。边数最少的路径叫作最短路径。"

  - run: *three
    at: move:2
    show: pegs
    title: {en: "How many edges leave this position?", zh: "这个局面连着几条边？"}
    ask: number
    say:
      en: "Back to three disks, in position `{state(root.from, root.aux, root.to)}`. Each legal move is one edge. How many legal moves are there from here?"
      zh: "回到三个盘子的局面 `{state(root.from, root.aux, root.to)}`。每一种合法的移动对应一条边。从这里出发，有几种合法的移动？"
    answer: 3
    why:
      en: Disk 1 can go to either other peg. Between those two pegs, only the smaller top disk can move. So a position has 3 edges, unless all the disks are in one tower. Then it has only disk 1's two.
      zh: 1 号盘可以去另外两根柱子；那两根柱子最上面的盘子中，只有较小的一个能动。所以每个局面都有 3 条边，只有整座塔叠在一起时是 2 条。

  - run: *three
    at: start
    show: states
    title: {en: "What stays fixed in each copy?", zh: "每一份里什么不变？"}
    ask: choice
    say:
      en: The graph for three disks is three copies of the graph for two. What stays the same within one copy?
      zh: 三个盘子的图由三份两个盘子的图拼成。在同一份之内，什么保持不变？
    choices:
      - say: {en: The peg of the smallest disk, zh: 最小盘所在的柱子}
        why: {en: "That is the last character, which changes round every small triangle.", zh: 那是最后一个字符，它在每个小三角形里都会变。}
      - say: {en: The number of moves from the start, zh: 从起点出发所需的移动次数}
        why:
          en: "`{state(from, from, from)}` and its neighbour `{state(from, from, aux)}` are in one copy, but a move apart."
          zh: "`{state(from, from, from)}` 和相邻的 `{state(from, from, aux)}` 在同一份里，却相差一次移动。"
      - say: {en: The peg of the largest disk, zh: 最大盘所在的柱子}
        right: true
    why:
      en: While disk 3 rests, the others play the two-disk puzzle.
      zh: 3 号盘不动时，其余盘子玩的就是两个盘子的汉诺塔。

  - run: *three
    at: start
    show: pegs
    title: {en: "How many edges join two copies?", zh: "两份之间有几条边？"}
    ask: number
    say:
      en: "To pass from one copy to another, you must move disk 3. In how many positions can disk 3 move from {peg(from)} to {peg(to)}?"
      zh: "要从一份走到另一份，就得移动 3 号盘。有几种局面能让 3 号盘从{peg(from)}移到{peg(to)}？"
    answer: 1
    why:
      en: "Only in `{state(from, aux, aux)}`, because both smaller disks must be on {peg(aux)}. So a single edge joins each pair of copies, like a bridge."
      zh: "只有 `{state(from, aux, aux)}`，因为两个小盘必须都在{peg(aux)}上。所以每两份之间只有一条边相连，像一座桥。"

  - run: *three
    at: end
    show: states
    title: {en: "The recursion walks straight along one side", zh: "递归沿着一侧直走"}
    say:
      en: "The recursion follows one side of the triangle, in {moves} moves. Its first call crosses one copy to `{state(from, aux, aux)}`. Disk 3 takes the bridge to `{state(to, aux, aux)}`. Its second call crosses another copy. No path is shorter."
      zh: "递归解法沿着大三角形的一侧直走，共{moves}次移动：第一个递归调用穿过一份到 `{state(from, aux, aux)}`，3 号盘过桥到 `{state(to, aux, aux)}`，第二个递归调用再穿过一份。这就是最短路径。"

  - run: *two
    at: start
    show: states
    title: {en: "Search outward from the start", zh: "从起点向外搜索"}
    ask: number
    say:
      en: "*Breadth-first search* finds a shortest path in any such graph. It visits the positions one move from the start, then the new ones one move from those, and so on. How many positions are two moves from `{state(from, from)}`, and no nearer?"
      zh: "*广度优先搜索*能在这类图中找出最短路径：先访问从起点移动一次就到的局面，再访问由它们新到达的局面，依此类推。从 `{state(from, from)}` 出发，最少要移动两次才能到达的局面有几个？"
    answer: 2
    why:
      en: "One move reaches `{state(from, aux)}` and `{state(from, to)}`. Two reach `{state(to, aux)}` and `{state(aux, to)}`. Three reach the other four, so `{state(to, to)}` is {moves} moves away."
      zh: "移动一次到 `{state(from, aux)}` 和 `{state(from, to)}`，两次到 `{state(to, aux)}` 和 `{state(aux, to)}`，三次到其余四个。所以到 `{state(to, to)}` 最少要移动{moves}次。"

  - run: {disks: 20}
    at: start
    show: none
    title: {en: "Why not always search?", zh: "为什么不都用搜索？"}
    ask: choice
    say:
      en: The search needs to know nothing about towers. So why not use it for {disks} disks, in place of the recursion?
      zh: 搜索完全不需要懂汉诺塔的规律。那么{disks}个盘子时，为什么不用它来代替递归？
    choices:
      - say: {en: It must remember the positions it has seen, zh: 它必须记住访问过的局面}
        right: true
      - say: {en: It might find a longer path, zh: 它找到的路径可能更长}
        why: {en: "It tries nearer positions first, so the first path it finds is shortest.", zh: 它由近及远地访问，最先找到的路径一定最短。}
      - say: {en: It would go round a triangle for ever, zh: 它会绕着三角形转个不停}
        why: {en: "It never visits a position twice. Think what that takes.", zh: 它不会重复访问同一个局面。想一想，这需要什么代价？}
    why:
      en: There are 3^20 of them, about 3.5 billion. The recursion finds the same path with only {depth} frames on the stack.
      zh: 局面有 3^20 个，约 35 亿。递归走出同一条路径，调用栈上却最多只有{depth}个栈帧。

  - run: {solver: shortest, disks: 3, start: "{from}:3,1 {to}:2"}
    at: start
    show: pegs
    title: {en: "Finish from any position", zh: "从任意局面出发"}
    ask: number
    say:
      en: "A path can start anywhere. Plan for the largest disk that is out of place, and then for the rest. How many moves does it take, at the least, to get the whole tower to {peg(lesson.to)}?"
      zh: "路径可以从任何局面开始。先为不在目标位置的最大盘做打算，再管其余的。从这里到整座塔都在{peg(lesson.to)}上，最少要移几次？"
    answer: "{moves}"
    why:
      en: "Two moves gather the small disks on {peg(lesson.aux)}, disk 2 first. Then disk 3 moves, and the small tower follows in three. That is 2 + 1 + 3 = {moves}."
      zh: "先移 2 号盘，再移 1 号盘，把它们集中到{peg(lesson.aux)}；然后移 3 号盘；最后小塔用三次跟过去。2 + 1 + 3 = {moves}。"

  - run: &exchange {solver: shortest, disks: 3, start: "{from}:3 {to}:2,1", goal: "{from}:2,1 {to}:3"}
    at: start
    show: pegs
    title: {en: "How often does the largest disk move?", zh: "最大的盘子移动几次？"}
    ask: choice
    say:
      en: "The goal can be any position too. Here the piles must change places: disk 3 goes to {peg(lesson.to)}, and disks 1 and 2 to {peg(lesson.from)}. On the shortest path, how often does disk 3 move?"
      zh: "终点也可以是任何局面。这里要让两边对调：3 号盘去{peg(lesson.to)}，1、2 号盘去{peg(lesson.from)}。在最短路径上，3 号盘移动几次？"
    choices:
      - say: {en: "Once, straight to {peg(lesson.to)}", zh: "一次，直接到{peg(lesson.to)}"}
        why:
          en: "Then the small tower goes to {peg(lesson.aux)}, and on to {peg(lesson.from)}. That costs 3 + 1 + 3 = 7."
          zh: "那样小塔要先到{peg(lesson.aux)}、再到{peg(lesson.from)}，共 3 + 1 + 3 = 7 次。"
      - say: {en: "Twice, by way of {peg(lesson.aux)}", zh: "两次，经过{peg(lesson.aux)}"}
        right: true
      - say: {en: "Either way, the total is the same", zh: 一次或两次，总次数都一样}
        why: {en: "Count the small tower's trips. One route needs two, and the other only one.", zh: 数一数小塔要搬几趟：一种走法是两趟，另一种只要一趟。}
    why:
      en: "Disk 3 steps aside to {peg(lesson.aux)}, the small tower moves once, and disk 3 goes on to {peg(lesson.to)}. That is 1 + 3 + 1 = {moves} moves, against 7."
      zh: "3 号盘先让到{peg(lesson.aux)}，小塔只搬一趟，3 号盘再去{peg(lesson.to)}。共 1 + 3 + 1 = {moves}次，而不是 7 次。"

  - run: *exchange
    at: end
    show: states
    title: {en: "Two bridges can beat one", zh: "过两座桥也可能更近"}
    say:
      en: "Here is that path, from `{state(lesson.from, lesson.to, lesson.to)}` to `{state(lesson.to, lesson.from, lesson.from)}`. It crosses two bridges, and cuts through the copy where disk 3 is on {peg(lesson.aux)}. So to get from one copy to another, work out both routes, by one bridge and by two. Then take the shorter."
      zh: "这就是从 `{state(lesson.from, lesson.to, lesson.to)}` 到 `{state(lesson.to, lesson.from, lesson.from)}` 的那条路径：它过了两座桥，从 3 号盘在{peg(lesson.aux)}的那一份中穿过。所以从一份走到另一份时，要把过一座桥和过两座桥的走法各算一遍，取较短的。"

  - run: &adjacent {solver: adjacent, disks: 3, from: "{peg1}", to: "{peg3}"}
    at: start
    show: pegs
    title: {en: "What if some edges are gone?", zh: "擦掉一些边会怎样？"}
    ask: number
    say:
      en: "Forbidding a move rubs out its edges. With no moves between {peg(from)} and {peg(to)}, the shortest path from `{state(from, from, from)}` to `{state(to, to, to)}` has {moves} moves. How many positions does it visit, counting both ends?"
      zh: "禁止一种移动，就是擦掉相应的边。禁止在{peg(from)}和{peg(to)}之间移动后，从 `{state(from, from, from)}` 到 `{state(to, to, to)}` 的最短路径要移动{moves}次。算上起点和终点，它经过多少个局面？"
    answer: "{moves + 1}"
    why:
      en: A shortest path never repeats a position, so it visits one more than it has moves. That is every position there is.
      zh: 最短路径不会重复经过同一个局面，所以局面数比移动次数多一。这正好是全部的局面。

  - run: *adjacent
    at: end
    show: states
    title: {en: "This path visits every position", zh: "这条路径走遍所有局面"}
    say:
      en: Here is that path. With those edges gone, it must wind through every position.
      zh: 这就是那条路径。擦掉那些边之后，它只能走遍所有局面。

  - run: *two
    at: end
    show: states
    title: {en: "The map is recursive too", zh: "状态图也是递归的"}
    say:
      en: "With n disks there are 3^n positions. Moves are edges, and a best solution is a shortest path. Like the solver, the graph is recursive: each triangle holds three smaller ones. This shape is the *Sierpinski triangle*. Change the rules, and the edges and the path change too."
      zh: n 个盘子有 3^n 种局面，移动是边，最优解就是最短路径。状态图和解法一样，也是递归的：三角形层层一分为三，这种图形叫作*谢尔宾斯基三角形*。规则变了，边和路径也跟着变。
