format: 2
title:
  en: Why the pegs trade roles
  zh: 柱子的角色为什么会互换
summary:
  en: Pegs stay put, but each call gives them roles of its own.
  zh: 柱子不动，但每次调用都会重新给它们分配角色。
run: {solver: classic, disks: 3}
when: usual and disks >= 3
steps:
  - at: root
    show: [code, pegs]
    title: {en: "Pegs are not parameters", zh: "柱子不等于参数"}
    say:
      en: "The pegs, {peg1}, {peg2} and {peg3}, never change. But `{name.from}`, `{name.to}` and `{name.aux}` are *parameters*: names that each call fills with its own values, its *arguments*. The labels under the pegs show their roles in this call, {this}."
      zh: "{peg1}、{peg2}、{peg3}是柱子，始终不变。`{name.from}`、`{name.to}`、`{name.aux}` 则是*参数*：每次调用都给这几个名字填上自己的值，即*实参*。柱子下方的标签，就是它在{this}这次调用中的角色。"

  # exposes: Pegs have fixed roles
  - at: root
    show: [code, pegs]
    title: {en: "Where is the first call heading?", zh: "第一个递归调用要去哪里？"}
    ask: choice
    say:
      en: "This call has just begun. Line {line.first} will clear {tower(n - 1)} off disk {n}. Inside that new call, which peg will `{name.to}` hold?"
      zh: "这次调用刚刚开始。第{line.first}行要把{tower(n - 1)}从{n}号盘上挪开。在新的调用里，`{name.to}` 是哪根柱子？"
    choices:
      - say: "{Peg(from)}"
        why:
          en: "The smaller disks start on {peg(from)}, so that is its `{name.from}`."
          zh: "小盘从{peg(from)}出发，所以那是它的 `{name.from}`。"
      - say: "{Peg(aux)}"
        right: true
      - say: "{Peg(to)}"
        why:
          en: "{Peg(to)} is the goal of the whole puzzle. But `{name.to}` is the goal of one call, and this call must leave {peg(to)} empty."
          zh: "{peg(to)}是整个游戏的目标，而 `{name.to}` 只是某一次调用的目标。新调用恰恰要把{peg(to)}空出来。"
    why:
      en: "Arguments go by place, not by name. Line {line.first} puts `{name.aux}`, which holds {peg(aux)}, in the place that line {line.header} calls `{name.to}`."
      zh: "传参只看位置，不看名字。第{line.first}行把 `{name.aux}` 的值{aux}，写在了第{line.header}行中 `{name.to}` 所在的位置上。"

  - at: first
    swap: [to, aux]
    show: [code, pegs, swap]
    title: {en: "The first call swaps the goal and the spare", zh: "第一个递归调用：目标柱与辅助柱互换"}
    say:
      en: "Here is the new call, {this}. The call that made it is its *caller*. Follow each wire down from the caller: the start stays, but the wires of the goal and the spare cross."
      zh: "这就是新的调用{this}，发起它的那次调用叫*调用者*。顺着连线从调用者往下看：起始柱没变，目标柱和辅助柱的两条线交叉了。"

  # exposes: Pegs have fixed roles
  - at: root.move
    show: [code, pegs]
    title: {en: "Which peg is left over?", zh: "剩下的是哪根柱子？"}
    ask: choice
    say:
      en: "We are back in {this}, and disk {n} has crossed. Line {line.second} will now bring the smaller tower over. Which peg is the spare of that new call?"
      zh: "回到{this}，{n}号盘已经移过去了。接下来第{line.second}行要把小塔搬过来。这次新调用的辅助柱是哪一根？"
    choices:
      - say: "{Peg(from)}"
        right: true
      - say: "{Peg(aux)}"
        why:
          en: "That was the caller's spare. But the smaller tower stands on it, so it is the new call's start."
          zh: "那是调用者的辅助柱。现在小塔正在它上面，所以它是新调用的起始柱。"
      - say: "{Peg(to)}"
        why:
          en: "The smaller tower must end on disk {n}, so {peg(to)} is its goal."
          zh: "小塔要落到{n}号盘上，所以{peg(to)}是它的目标柱。"
    why:
      en: "The smaller tower goes from {peg(aux)} to {peg(to)}. That leaves {peg(from)}."
      zh: "小塔要从{peg(aux)}到{peg(to)}，剩下的就是{peg(from)}。"

  - at: second
    swap: [from, aux]
    show: [code, pegs, swap]
    title: {en: "The second call swaps the start and the spare", zh: "第二个递归调用：起始柱与辅助柱互换"}
    say:
      en: "Line {line.second} has called {this}. This time the goal stays, and the wires of the start and the spare cross."
      zh: "第{line.second}行调用了{this}。这回目标柱没变，交叉的是起始柱和辅助柱的两条线。"

  - at: start
    show: code
    title: {en: "There are only two swaps", zh: "互换只有两种"}
    say:
      en: "Two roles that trade pegs make a *swap*. The first call, on line {line.first}, swaps goal and spare. We write that {first.swap}. The second call, on line {line.second}, swaps start and spare: {second.swap}."
      zh: "两个角色交换柱子，叫作*互换*。第{line.first}行的第一个递归调用互换目标柱和辅助柱，记作{first.swap}。第{line.second}行的第二个递归调用互换起始柱和辅助柱，记作{second.swap}。"

  # exposes: Pegs have fixed roles
  - at: second
    show: code
    title: {en: "Make both swaps yourself", zh: "自己做一遍这两种互换"}
    ask: child-roles
    say:
      en: Every call but a base case makes the same two swaps, on its own pegs.
      zh: 除了递归出口，每次调用都对自己的三根柱子做这两种互换。

  - at: start
    show: trace
    title: {en: "The same two swaps, at every level", zh: "每一层都是这两种互换"}
    say:
      en: "Here is the whole run. Every first call is marked {first.swap}, and every second call {second.swap}. There are no other swaps."
      zh: "这是完整的执行过程。第一个递归调用都标着{first.swap}，第二个都标着{second.swap}。除此之外没有别的互换。"

  # The next three steps compare the code with one that orders its pegs another way.
  - &other_order
    at: start
    when: not goal_is_last
    beside: {solver: abc}
    show: code
    title: {en: "Books differ in the order of the pegs", zh: "各书的参数顺序不尽相同"}
    say:
      en: "Our {signature} takes its pegs in the order {order}. The other function, {beside.signature}, takes them in the order {beside.order}."
      zh: "我们的{signature}中，柱子的顺序是{order}。另一个函数{beside.signature}的顺序则是{beside.order}。"
  - <<: *other_order
    when: goal_is_last
    beside: {solver: classic}

  - &same_job
    at: first
    when: not goal_is_last
    beside: {solver: abc}
    show: code
    title: {en: "Read a call by its roles", zh: "按角色读调用"}
    ask: choice
    say:
      en: "Which call of {beside.signature} does the same job as {this}?"
      zh: "{beside.signature}的哪一次调用，与{this}完成的任务相同？"
    choices:
      - say: "{beside.call(n, from, aux, to)}"
        why:
          en: "That function's order is {beside.order}. So this call sends the disks to {peg(aux)}."
          zh: "那个函数的顺序是{beside.order}，所以这样写会把盘子移到{peg(aux)}。"
      - say: "{beside.call(n, to, from, aux)}"
        why:
          en: "That takes the disks from {peg(to)}, but they start on {peg(from)}."
          zh: "这样写是从{peg(to)}取盘子，可盘子是从{peg(from)}出发的。"
      - say: "{beside.call(n, from, to, aux)}"
        right: true
    why:
      en: "Both take {n} disks from {peg(from)} to {peg(to)}. To find the roles in any code, look at the line that moves a disk, and see which two pegs it names."
      zh: "两者都是把{n}个盘子从{peg(from)}移到{peg(to)}。不管哪种写法，看看移动盘子的那一行用了哪两根柱子，就能认出角色。"
  - <<: *same_job
    when: goal_is_last
    beside: {solver: classic}

  - &same_moves
    at: start
    when: not goal_is_last
    beside: {solver: abc}
    show: moves
    title: {en: "Another order, the same moves", zh: "顺序不同，移动相同"}
    say:
      en: "The two functions make exactly the same {moves} moves. The order of the parameters is only a habit. So read a function's first line before you read any call of it."
      zh: "两个函数做出的{moves}次移动完全相同。参数顺序只是书写习惯，所以读调用之前，先看函数的第一行。"
  - <<: *same_moves
    when: goal_is_last
    beside: {solver: classic}

  - run: {solver: abc, disks: 4, from: "{peg3}", to: "{peg2}"}
    at: root
    show: code
    title: {en: "Try it in another book's code", zh: "换一本书的代码试试"}
    ask: child-roles
    say:
      en: "Mind the order of this function's pegs: {order}."
      zh: "注意这个函数的参数顺序：{order}。"

  - run: {solver: tail-loop, disks: 4}
    at: start
    show: code
    title: {en: "A loop can make the second swap", zh: "第二种互换可以交给循环"}
    say:
      en: "The second call is the last thing that the function does. So a loop can stand in for it, as in this version. Each pass through the loop is a *round*. A round ends by preparing the next: one disk fewer, and `{name.from}` and `{name.aux}` swapped."
      zh: "第二个递归调用是函数做的最后一件事，所以可以像这样改写成循环。循环每执行一遍叫作*一轮*。每轮最后都为下一轮做准备：盘子数减一，再互换 `{name.from}` 和 `{name.aux}`。"

  - run: {solver: tail-loop, disks: 4}
    at: step:33
    swap: [from, aux]
    show: [code, pegs]
    title: {en: "Where does the next round start?", zh: "下一轮从哪里出发？"}
    ask: choice
    say:
      en: "Round 1 put disk 4 on {peg(to)}. Round 2 now starts from {peg(from)}. It will set disks 1 and 2 aside, and put disk 3 on {peg(to)}. Which peg will round 3 start from?"
      zh: "第 1 轮把 4 号盘放到了{peg(to)}。现在第 2 轮从{peg(from)}出发，它将挪开 1、2 号盘，再把 3 号盘放到{peg(to)}。第 3 轮从哪根柱子出发？"
    choices:
      - say: "{Peg(aux)}"
        right: true
      - say: "{Peg(from)}"
        why:
          en: "Disks 1 and 2 must leave {peg(from)}, or disk 3 could not move."
          zh: "1、2 号盘必须离开{peg(from)}，否则 3 号盘动不了。"
      - say: "{Peg(to)}"
        why:
          en: "{Peg(to)} only collects the finished disks. Disks 1 and 2 would block disk 3 there."
          zh: "{peg(to)}只接收已经到位的盘子。1、2 号盘停在那里会挡住 3 号盘。"
    why:
      en: Each round leaves the smaller tower on its spare. So the next round starts there.
      zh: 每一轮都把小塔暂放到本轮的辅助柱上，那里就是下一轮的起始柱。

  - run: {solver: tail-loop, disks: 4}
    at: start
    depth: 2
    show: trace
    title: {en: "From round to round, the goal stays", zh: "一轮接一轮，目标柱不变"}
    say:
      en: "From round to round, {peg(from)} and {peg(aux)} take turns as the start, and the goal stays {peg(to)}. These rounds stand for the chain of second calls: the second call, its second call, and so on."
      zh: "一轮接一轮，{peg(from)}和{peg(aux)}轮流担任起始柱，目标柱一直是{peg(to)}。这些轮次对应一条调用链：第二个递归调用、它的第二个递归调用，依此类推。"

  # exposes: Pegs have fixed roles
  - at: start
    show: code
    title: {en: "Does the goal ever change?", zh: "目标柱会变吗？"}
    ask: choice
    say:
      en: "Some tutorials say that {peg(to)} is always the goal, and only the other two trade roles. In a run of {call}, which calls is that true of?"
      zh: "有的教程说：{peg(to)}永远是目标柱，只有另外两根互换角色。执行{call}时，这句话对哪些调用成立？"
    choices:
      - say: {en: Every call, zh: 所有调用}
        why:
          en: "Line {line.first} changes the goal: {first} is heading for {peg(first.to)}."
          zh: "第{line.first}行会改变目标柱：{first}的目标就是{peg(first.to)}。"
      - say:
          en: "The chain of second calls, made by line {line.second} alone"
          zh: "每一层都由第{line.second}行发起的那些调用"
        right: true
      - say:
          en: "The chain of first calls, made by line {line.first} alone"
          zh: "每一层都由第{line.first}行发起的那些调用"
        why:
          en: "Those keep their start, {peg(from)}. The other two pegs take turns as their goal."
          zh: "那些调用不变的是起始柱{from}，目标柱反而由另外两根轮流担任。"
    why:
      en: "The swap {second.swap} leaves the goal alone. But each first call does {first.swap}, so inside it {peg(to)} can take any role."
      zh: "{second.swap}不会动目标柱。但第一个递归调用做的是{first.swap}，在它的内部，{peg(to)}什么角色都可能担任。"

  - at: first.second
    swap: [from, aux]
    show: [code, pegs, swap]
    title: {en: "Any peg can take any role", zh: "每根柱子都能担任任何角色"}
    say:
      en: "Here is {this}, from inside the first call. {Peg(from)} is the goal of the whole puzzle, and yet it is the start of this call."
      zh: "看第一个递归调用内部的{this}。{peg(from)}是整个游戏的目标，在这里却成了起始柱。"

  - at: start
    show: code
    title: {en: "Roles belong to a call, not to a peg", zh: "角色属于调用，不属于柱子"}
    say:
      en: "Line {line.first} swaps the goal and the spare. Line {line.second} swaps the start and the spare. If you forget, ask where the disks are and where they must go. The peg left over is the spare."
      zh: "第{line.first}行互换目标柱和辅助柱，第{line.second}行互换起始柱和辅助柱。忘了也不要紧：想想盘子在哪里、要去哪里，剩下的就是辅助柱。"
