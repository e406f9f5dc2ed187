format: 2
title:
  en: Trusting the call
  zh: 相信递归调用
summary:
  en: Treat the smaller tower as one piece, and let a call move it.
  zh: 把上面的小塔看成一个整体，放心交给一次调用去搬。
run: {solver: classic, disks: 4}
when: usual and disks >= 3
steps:
  - at: start
    show: pegs
    title: {en: "See one disk and one smaller tower", zh: "只看一个大盘和一座小塔"}
    say:
      en: "These {disks} disks must go from {peg(from)} to {peg(to)}. That is a lot of moves to keep in your head. So see only two things: disk {n}, and the smaller tower on top of it. Suppose that a helper can move that smaller tower to any peg for you, by the rules."
      zh: "要把这{disks}个盘子从{peg(from)}移到{peg(to)}，步骤多得记不住。不妨只看成两样东西：{n}号盘，和它上面的一座小塔。假设有位帮手，能按规则把这座小塔搬到你指定的任何柱子上。"

  # exposes: The smaller disks go to the goal first
  - at: start
    show: pegs
    title: {en: "What do you ask of the helper?", zh: "先请帮手做什么？"}
    ask: choice
    say:
      en: "You will move disk {n} yourself. What must the helper do first?"
      zh: "{n}号盘由你自己来移。你先请帮手做什么？"
    choices:
      - say:
          en: "Move the smaller tower to {peg(to)}, the goal"
          zh: "把小塔搬到{peg(to)}（目标柱）"
        why:
          en: "Then disk {n} could not land there. It belongs at the bottom, so it must get there first."
          zh: "那样{n}号盘就放不上去了。它要垫底，必须先到。"
      - say:
          en: "Move the smaller tower to {peg(aux)}, the spare"
          zh: "把小塔搬到{peg(aux)}（辅助柱）"
        right: true
      - say:
          en: "Put some of it on {peg(aux)} and the rest on {peg(to)}"
          zh: "把小塔拆开，分放在{peg(aux)}和{peg(to)}"
        why:
          en: "Then disk {n} would have nowhere to go. It needs an empty peg."
          zh: "那样{n}号盘就无处可去了，它需要一根空柱子。"
    why:
      en: "That uncovers disk {n}, and keeps {peg(to)} empty for it. The helper goes one disk at a time, but you need not watch."
      zh: "这样既露出了{n}号盘，又给它空出了{peg(to)}。帮手仍是一个一个地移，但你不必盯着看。"

  - at: end
    show: pegs
    title: {en: "Is the largest disk in the way?", zh: "最大的盘子会碍事吗？"}
    ask: choice
    say:
      en: "The plan has three parts. The helper clears the smaller tower away. You move disk {n} to {peg(to)}. The helper puts the smaller tower on top, as here. Can disk {n} get in the way during part three?"
      zh: "整个办法分三段：帮手挪开小塔，你把{n}号盘移到{peg(to)}，帮手再把小塔搬上去，结果如图。在第三段里，{n}号盘会碍事吗？"
    choices:
      - say:
          en: "Yes: {peg(to)} cannot be used until the last move"
          zh: "会，不到最后一次移动就不能用{peg(to)}"
        why:
          en: "Any of the smaller disks may sit on disk {n}, at any time."
          zh: "任何一个小盘，随时都可以放在{n}号盘上。"
      - say:
          en: "Yes: it must leave {peg(to)} for a while"
          zh: "会，得先把它从{peg(to)}挪开"
        why:
          en: It is just where it belongs, and every other disk may sit on it.
          zh: 它已经在该在的位置上，而且哪个盘子都能放在它上面。
      - say:
          en: "No: to smaller disks it is as good as the floor"
          zh: 不会，对小盘来说它就像地面
        right: true
    why:
      en: So the helper can ignore it. The helper has a Tower of Hanoi too, with one disk fewer.
      zh: 所以帮手可以当它不存在。帮手面对的也是一个汉诺塔问题，只是少了一个盘子。

  - at: start
    show: code
    title: {en: "The plan becomes a function", zh: "把办法写成函数"}
    say:
      en: "A *function* is a named piece of code{java ? ; Java calls it a method}. This one moves `{name.n}` disks from the start, `{name.from}`, to the goal, `{name.to}`. Its spare is `{name.aux}`. To run it is to *call* it, and the call {call} is our whole job."
      zh: "*函数*是一段有名字的代码{java ? ，在 Java 中叫作方法}。这个函数把 `{name.n}` 个盘子从起始柱 `{name.from}` 移到目标柱 `{name.to}`，辅助柱是 `{name.aux}`。执行一次函数叫作一次*调用*，{call}就是我们的整个任务。"

  - at: first
    show: [code, swap]
    title: {en: "The helper is the function itself", zh: "帮手就是函数自己"}
    say:
      en: "Lines {line.first}, {line.move} and {line.second} are the three parts. Line {line.move} moves a single disk. The helper is `{function}` itself, with one disk fewer. Line {line.first} is its *first call*, and line {line.second} its *second call*. When a function calls itself, that is *recursion*."
      zh: "第{line.first}、{line.move}、{line.second}行就是那三段，其中第{line.move}行只移动一个盘子。请的帮手正是 `{function}` 自己，只是少了一个盘子。函数调用自己，就叫*递归*：第{line.first}行是第一个递归调用，第{line.second}行是第二个。"

  - run: {disks: 3}
    at: start
    show: code
    title: {en: "Read a call by what it gets done", zh: "读调用，只看它做成什么"}
    ask: choice
    say:
      en: "Never mind how a call does its job. What does {call(3, to, from, aux)} get done?"
      zh: "先不管一次调用是怎么做的。{call(3, to, from, aux)}做成了什么？"
    choices:
      - say:
          en: "It moves the top three disks of {peg(to)} to {peg(from)}"
          zh: "把{peg(to)}最上面的三个盘子移到{peg(from)}"
        right: true
      - say:
          en: "It moves only disk 3, from {peg(to)} to {peg(from)}"
          zh: "只把 3 号盘从{peg(to)}移到{peg(from)}"
        why:
          en: "`{name.n}` is how many disks the call moves. It moves that whole tower."
          zh: "`{name.n}` 是这次调用要移动的盘子数，它搬的是整座塔。"
      - say:
          en: "It moves the top three disks of {peg(to)} to {peg(aux)}"
          zh: "把{peg(to)}最上面的三个盘子移到{peg(aux)}"
        why:
          en: "See line {line.header}: the pegs come in the order {order}. So {peg(aux)} is only the spare."
          zh: "看第{line.header}行：柱子的顺序是{order}，所以{peg(aux)}只是辅助柱。"
    why:
      en: "`{name.n}` is 3, `{name.from}` is {peg(to)}, and `{name.to}` is {peg(from)}. That is all you need to know to use the call."
      zh: "`{name.n}` 是 3，`{name.from}` 是{peg(to)}，`{name.to}` 是{peg(from)}。要使用这次调用，知道这些就够了。"

  - at: start
    depth: 2
    show: trace
    title: {en: "Fold a call, and trust it", zh: "把调用折叠起来，相信它"}
    say:
      en: "A *trace* lists what a call does, in order. This is the trace of our whole job. Each smaller call is folded into one line, with its result in brackets. To read only that result is to *trust* the call. The ⇄ marks can wait for lesson 3."
      zh: "这张图叫*执行过程*，按顺序列出一次调用所做的事。每个较小的调用都折叠成一行，方括号里是它的结果。这样只看结果，就是*相信调用*。⇄ 记号留到第 3 课再讲。"

  - run: {disks: 5}
    at: start
    show: code
    title: {en: "Count the moves without looking inside", zh: "不看内部，算出移动次数"}
    ask: number
    say:
      en: "A call for {n - 1} disks takes {first.moves} moves. Trust it. How many moves does {call} take?"
      zh: "已知搬{n - 1}个盘子的调用要移动{first.moves}次，请相信它。{call}一共移动几次？"
    answer: "{moves}"
    why:
      en: "Add up lines {line.first}, {line.move} and {line.second}: {first.moves} + 1 + {second.moves} = {moves}. You never had to look inside the smaller calls."
      zh: "第{line.first}、{line.move}、{line.second}行依次相加：{first.moves} + 1 + {second.moves} = {moves}。你完全不必钻进较小的调用里去看。"

  - at: start
    show: code
    title: {en: "Why does the asking stop?", zh: "为什么不会一直请下去？"}
    ask: choice
    say:
      en: Each helper asks a helper of its own, with one disk fewer. Why does that not go on for ever?
      zh: 每位帮手又会去请自己的帮手，每次少一个盘子。为什么不会没完没了地请下去？
    choices:
      - say:
          en: The computer notices when the puzzle is solved
          zh: 计算机会发现塔已经搬好了
        why:
          en: "The code never checks whether the tower is finished. It tests only `{name.n}`."
          zh: "代码根本不看塔搬好了没有，它只判断 `{name.n}`。"
      - say:
          en: "A call with `{name.n}` = {base} {base = 1 ? moves its disk without help | has nothing to do, and needs no help}"
          zh: "`{name.n}` 为{base}的调用{base = 1 ? 自己移动盘子 | 无事可做}，不再请帮手"
        right: true
      - say:
          en: A function may call itself only twice
          zh: 函数最多只能调用自己两次
        why:
          en: "Two calls are written, but each of those can make two more. It takes a test, as on line {line.base}, to stop that."
          zh: "代码里只写了两处调用，但每次调用又可以再发起两次。要让它停下来，得靠第{line.base}行这样的判断。"
    why:
      en: "This is the *base case*: a job so small that it needs no help. The test on line {line.base} picks it out. Such a call soon *returns*, which means that it ends."
      zh: "任务小到不必再请帮手，这种情况叫*递归出口*，由第{line.base}行来判断。这样的调用很快就*返回*，也就是结束。"

  - run: {disks: 2}
    at: start
    show: trace
    title: {en: "Why it is safe to trust", zh: "为什么可以放心相信"}
    say:
      en: A call for one disk is plainly right. This call for two disks relies only on such calls, so it is right too. That makes three disks right, then four, and so on up.
      zh: 搬一个盘子的调用显然是对的。图中搬两个盘子的调用只依靠它，所以也是对的。两个对了，三个就对，四个也对，依此类推。

  # exposes: Code after the call never runs, or runs first
  - run: {disks: 3}
    at: start
    show: code
    title: {en: "Predict the first move", zh: "预测第一次移动"}
    ask: choice
    say:
      en: "When {call} runs, which move is made first?"
      zh: "执行{call}时，最先发生的是哪一次移动？"
    choices:
      - say:
          en: "Disk 3 from {peg(from)} to {peg(to)}"
          zh: "3 号盘从{peg(from)}到{peg(to)}"
        why:
          en: "That is line {line.move}. It must wait until the call on line {line.first} has done its whole job."
          zh: "那是第{line.move}行做的，它要等第{line.first}行的调用全部做完才执行。"
      - say:
          en: "Disk 1 from {peg(from)} to {peg(aux)}"
          zh: "1 号盘从{peg(from)}到{peg(aux)}"
        why:
          en: "The two-disk tower goes to {peg(aux)}. So disk 2 needs that peg empty, and disk 1 must wait elsewhere."
          zh: "要去{peg(aux)}的是两个盘子的小塔。2 号盘需要那里空着，所以 1 号盘得去别处暂放。"
      - say:
          en: "Disk 1 from {peg(from)} to {peg(to)}"
          zh: "1 号盘从{peg(from)}到{peg(to)}"
        right: true
      - say:
          en: "Disk 2 from {peg(from)} to {peg(aux)}"
          zh: "2 号盘从{peg(from)}到{peg(aux)}"
        why:
          en: "The two-disk call also runs line {line.first} before line {line.move}. Disk 1 must get off first."
          zh: "搬两个盘子的调用，同样要先执行第{line.first}行，再执行第{line.move}行。1 号盘得先让开。"
    why:
      en: "Line {line.first} comes before the move. It calls {first}, and that calls {first.first}. Only then does a disk move."
      zh: "第{line.first}行排在移动之前：先调用{first}，它再调用{first.first}，这才开始移动。"

  # exposes: Code after the call never runs, or runs first
  - run: {disks: 3}
    at: start
    show: code
    title: {en: "What about the line after a call?", zh: "调用后面的那一行会怎样？"}
    ask: choice
    say:
      en: "In {call}, line {line.first} calls {first}. What becomes of line {line.move}, which moves disk 3?"
      zh: "在{call}中，第{line.first}行调用了{first}。那么移动 3 号盘的第{line.move}行会怎样？"
    choices:
      - say:
          en: "It never runs: the call jumps back to the top"
          zh: 永远不执行，因为调用跳回了开头
        why:
          en: A call is not a jump. The code that made the call waits for it, and then goes on.
          zh: 调用不是一去不回的跳转。发起调用的代码会等它做完，再接着执行。
      - say:
          en: "It runs once the two smaller disks are on {peg(aux)}"
          zh: "等两个小盘都到了{peg(aux)}再执行"
        right: true
      - say:
          en: It runs at once, while the helper works
          zh: 不等帮手做完，立刻执行
        why:
          en: Only one call runs at a time. And disk 3 is still covered.
          zh: 同一时刻只有一次调用在执行，何况 3 号盘还被压着。
    why:
      en: "Line {line.first} is one instruction, however much happens inside it. When it is done, line {line.move} is next."
      zh: "不管里面发生多少事，第{line.first}行都只是一条语句。它做完了，就轮到第{line.move}行。"

  - run: {disks: 3}
    at: root.move
    show: trace
    title: {en: "The move waits for the first call", zh: "第一个递归调用做完，才轮到移动"}
    say:
      en: "Unfold the trace, and you can see it. Disk 3 moves in the middle, at move {root.move}. Above it, the first call does its whole job. Below it, the second call does its own."
      zh: "把执行过程全部展开就能看到：3 号盘的移动在正中间，是第{root.move}次。它上面是第一个递归调用在完成任务，下面是第二个。"

  - run: {disks: 4}
    at: second
    show: [pegs, swap]
    title: {en: "Be the helper", zh: "你来当一回帮手"}
    ask: list-moves
    say:
      en: "Disk 4 has crossed. Now you must bring the other three from {peg(from)} to {peg(to)}. Use the three parts: smaller tower to the spare, largest disk across, smaller tower on top."
      zh: "4 号盘已经到位，请你把其余三个盘子从{peg(from)}搬到{peg(to)}。按三段来想：小塔到辅助柱，最大的盘子到目标柱，小塔再跟过去。"

  - run: {disks: 10}
    at: start
    show: code
    title: {en: "Ten disks are no harder", zh: "十个盘子也不难"}
    ask: choice
    say:
      en: "A tower of 10 disks must go from {peg(aux)} to {peg(from)}. Which call does {call(10, aux, from, to)} make first?"
      zh: "要把 10 个盘子从{peg(aux)}移到{peg(from)}。{call(10, aux, from, to)}首先发起哪一次调用？"
    choices:
      - say: "{call(9, aux, to, from)}"
        right: true
      - say: "{call(9, aux, from, to)}"
        why:
          en: "That sends the smaller tower to the goal, {peg(from)}, where it blocks disk 10."
          zh: "这会把小塔搬到目标柱，即{peg(from)}，挡住 10 号盘。"
      - say: "{call(9, to, from, aux)}"
        why:
          en: "That is the second call. At first the smaller tower is still on {peg(aux)}."
          zh: "这是第二个递归调用。一开始小塔还在{peg(aux)}上。"
      - say: "{call(1, aux, to, from)}"
        why:
          en: Disk 10 needs all nine smaller disks out of its way. Hand them to one call, as one piece.
          zh: 九个小盘都得给 10 号盘让路。把它们当作一个整体，交给一次调用。
    why:
      en: "The smaller tower goes to the spare, {peg(to)}. The run has {moves} moves, and you needed none of them to answer."
      zh: "小塔先去辅助柱，即{peg(to)}。整个过程要移动{moves}次，而你一次也不用细想就答出来了。"

  - at: start
    depth: 2
    show: trace
    title: {en: "Move one disk, and trust two calls", zh: "移动一个盘子，相信两次调用"}
    say:
      en: "Send the smaller tower to the spare. Move the largest disk. Bring the smaller tower on top. Trust each smaller call to do its whole job. The base case, with {base = 1 ? one disk | no disks}, needs no help."
      zh: "先把小塔搬到辅助柱，再移动最大的盘子，最后把小塔搬到它上面。相信每个较小的调用都会完成自己的任务。{base = 1 ? 只剩一个盘子 | 没有盘子}时就是递归出口，不必再请帮手。"
