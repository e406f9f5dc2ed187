format: 2
title:
  en: Less recursion, then none
  zh: 从递归到循环
summary:
  en: "Loops, stacks, caches and threads: what each can and cannot save."
  zh: 循环、显式栈、缓存和并行，各能省下什么。
run: {solver: classic, disks: 3}
when: usual and disks >= 3
steps:
  - at: start
    show: code
    title: {en: "Which call is a tail call?", zh: "哪一个是尾调用？"}
    ask: choice
    say:
      en: When a call is the last thing that its caller does, it is a *tail call*. The caller no longer needs its own parameters, so its frame could be reused. Which recursive call here is a tail call?
      zh: 如果一个调用是调用者做的最后一件事，它就叫*尾调用*。这时调用者已用不着自己的参数，栈帧本可以直接复用。这里哪个递归调用是尾调用？
    choices:
      - say:
          en: "The one on line {line.first}"
          zh: "第{line.first}行的"
        why:
          en: "After line {line.first}, the caller still needs its parameters for the move on line {line.move}."
          zh: "第{line.first}行之后，调用者还要在第{line.move}行用自己的参数移动盘子。"
      - say:
          en: "The one on line {line.second}"
          zh: "第{line.second}行的"
        right: true
      - say:
          en: Both
          zh: 两个都是
        why:
          en: "When the call on line {line.first} returns, a move and another call are still to come."
          zh: "第{line.first}行的调用返回后，还有一次移动和一次调用没有做。"
    why:
      en: "After line {line.second}, nothing is left to do. {python or java ? {language} still makes | {language} may still make} a new frame for that call. But with a loop, you can reuse the frame yourself."
      zh: "第{line.second}行之后就无事可做了。{python or java ? {language}仍会为这次调用新建栈帧 | {language}并不保证会复用栈帧}，不过我们可以自己用循环来复用。"

  - run: {solver: tail-loop}
    at: start
    show: code
    title: {en: "A loop replaces the tail call", zh: "用循环代替尾调用"}
    say:
      en: "Here is another solver, with a loop in place of the tail call. Line {line.move + 1} gives the parameters the values that the call would have had: one disk fewer, with `{name.from}` and `{name.aux}` swapped. Each pass through the loop is a *round*."
      zh: "这是另一种写法，用循环代替了尾调用。第{line.move + 1}行直接把参数改成那次调用本该得到的值：盘子少一个，`{name.from}` 与 `{name.aux}` 互换。循环每执行一遍，叫作*一轮*。"

  - run: {solver: tail-loop}
    at: root.move
    show: [stack, code]
    title: {en: "What does the next round hold?", zh: "下一轮的参数是什么？"}
    ask: choice
    say:
      en: "{this} has just moved disk {n}, and line {line.move + 1} is next. What are `{name.n}`, `{name.from}`, `{name.to}` and `{name.aux}` in its next round?"
      zh: "{this}刚移动了{n}号盘，接着要执行第{line.move + 1}行。下一轮的 `{name.n}`、`{name.from}`、`{name.to}`、`{name.aux}` 各是什么？"
    choices:
      - say: "{args(n - 1, from, aux, to)}"
        why:
          en: "That swaps `{name.to}` and `{name.aux}`, as the first call does. But the smaller disks are on {peg(aux)} now, and must go to {peg(to)}."
          zh: "这是互换 `{name.to}` 和 `{name.aux}`，是第一个递归调用的做法。可小盘现在在{peg(aux)}上，要去{peg(to)}。"
      - say: "{args(n - 1, from, to, aux)}"
        why:
          en: "Line {line.move + 1} does more than lower `{name.n}`. The smaller disks have left {peg(from)}, so `{name.from}` must change."
          zh: "第{line.move + 1}行不只是把 `{name.n}` 减 1。小盘已经不在{peg(from)}上，`{name.from}` 必须跟着变。"
      - say: "{args(n - 1, aux, to, from)}"
        right: true

  # The step after that move, in which the root's second round begins.
  - run: {solver: tail-loop}
    at: "step:{2^(disks + 1) + 1}"
    swap: [from, aux]
    show: [pegs, stack, swap]
    title: {en: "The same frame, with new values", zh: "栈帧没变，值变了"}
    say:
      en: "There is no new frame: the same one holds new values. From round to round its goal stays {peg(to)}, while {peg(aux)} and {peg(from)} take turns as the start. But the recursive call inside the loop still gets another goal."
      zh: "没有新的栈帧，只是原来的栈帧换了值。在这个栈帧的各轮中，目标始终是{peg(to)}，{peg(aux)}和{peg(from)}轮流做起始柱。不过，循环里的递归调用仍然会换目标柱。"

  - run: {solver: tail-loop, disks: 5}
    at: start
    show: code
    title: {en: "How deep does the loop version go?", zh: "改成循环后，递归有多深？"}
    ask: number
    say:
      en: "Start this version with {disks} disks. At most, how many of its frames are on the stack at once? Count a frame with `{name.n}` = 0 too."
      zh: "用{disks}个盘子运行这个版本，栈中最多同时有多少个它的栈帧？`{name.n}` 为 0 的也要算上。"
    answer: "{depth}"
    why:
      en: "Line {line.first} still recurses, from {disks} disks down to 0. Only the second call became a loop, so the depth still grows with `{name.n}`."
      zh: "第{line.first}行仍在递归，盘子数从{disks}一直减到 0。改成循环的只是第二个递归调用，所以递归深度仍随 `{name.n}` 增长。"

  - run: {solver: explicit-stack}
    at: start
    show: code
    title: {en: "A stack of your own replaces both calls", zh: "用显式栈代替全部递归"}
    say:
      en: "This solver has no recursion. It keeps its own *explicit stack* of tasks, each a tower still to be moved. To *push* a task is to put it on top{python ? , as `append` does}, and `pop` takes the top one off. The loop does a task of one disk at once, and splits a larger one into three."
      zh: "这种写法完全不用递归，而是自己维护一个*显式栈*。栈里存放任务，即还要搬的塔：`{python ? append | push}` 让任务入栈，`pop` 让栈顶的任务出栈。循环遇到一个盘子的任务就直接做，更大的就拆成三个。"

  - run: {solver: explicit-stack}
    at: start
    show: pegs
    title: {en: "Which task is pushed first?", zh: "哪个任务最先入栈？"}
    ask: choice
    say:
      en: "The first task is to move {n} disks from {peg(from)} to {peg(to)}. We split it into three, which must be done in the usual order. Which do we push first?"
      zh: "第一个任务是把{n}个盘子从{peg(from)}移到{peg(to)}。它要拆成三个，执行顺序与递归时相同。哪一个应该最先入栈？"
    choices:
      - say:
          en: "{n - 1} disks from {peg(aux)} to {peg(to)}"
          zh: "{n - 1}个盘子从{peg(aux)}到{peg(to)}"
        right: true
      - say:
          en: "1 disk from {peg(from)} to {peg(to)}"
          zh: "1 个盘子从{peg(from)}到{peg(to)}"
        why:
          en: This task is done second of the three, so we push it second too.
          zh: 这个任务排在中间执行，入栈时也排在中间。
      - say:
          en: "{n - 1} disks from {peg(from)} to {peg(aux)}"
          zh: "{n - 1}个盘子从{peg(from)}到{peg(aux)}"
        why:
          en: This one must be done first. But what we push first lies at the bottom, and comes off last.
          zh: 它应该最先执行。可是最先入栈的压在最底下，最后才出栈。
    why:
      en: The last task in is the first out, so we push them in reverse.
      zh: 栈是后进先出的，所以任务要倒序入栈。

  - run: {solver: explicit-stack}
    at: first
    show: stack
    title: {en: "Waiting tasks remember what is left", zh: "待办任务记着还有什么没做"}
    say:
      en: "The task of {n} disks from {peg(from)} to {peg(to)} has come off the top, and is split in its turn. The rows marked \"wait\" are the program's stack, top first. They do the job of the callers' frames: they remember what is left to do."
      zh: "“{n}个盘子从{peg(from)}到{peg(to)}”已经出栈，又被拆成了三个。标着“待办”的各行才是栈里存放的任务，栈顶在前。它们代替了调用者的栈帧，记着还有什么没做。"

  - run: {solver: explicit-stack}
    at: second
    show: pegs
    title: {en: "Which disk does this task move?", zh: "这个任务移动几号盘？"}
    ask: number
    say:
      en: "After {root.first.moves} moves, the task ({this.args}) comes off the stack. It has `{name.n}` = 1, and goes from {peg(from)} to {peg(to)}. Which disk does it move? Give its number."
      zh: "{root.first.moves}次移动之后，出栈的任务是 ({this.args})：`{name.n}` 为 1，从{peg(from)}到{peg(to)}。它移动的是几号盘？"
    answer: "{disks}"
    why:
      en: "`{name.n}` says how many disks, not which. The task moves whichever disk is on top. A program that printed \"disk 1\" here would be wrong."
      zh: "`{name.n}` 是盘子的个数，不是盘号。任务移动的是最上面的那个盘子。如果程序在这里打印“1 号盘”，就错了。"

  # exposes: Some cleverer way is shorter
  - run: {disks: 10}
    at: start
    show: none
    title: {en: "How many moves without recursion?", zh: "不用递归要移动多少次？"}
    ask: choice
    say:
      en: Recursion takes {moves} moves for {disks} disks. The explicit stack has no recursion at all. How many moves does it take?
      zh: 用递归搬{disks}个盘子要移动{moves}次。显式栈完全不用递归，它要移动多少次？
    choices:
      - say:
          en: About half as many
          zh: 大约少一半
        why:
          en: Losing the calls loses no moves. Each task splits just as the call did.
          zh: 省掉调用并不会省掉移动。任务的拆法与递归调用完全一样。
      - say:
          en: Exactly as many
          zh: 完全一样多
        right: true
      - say:
          en: About 10, one for each disk
          zh: 大约 10 次，每个盘子一次
        why:
          en: The loop runs once for each task, not for each disk. And we have proved that no method is shorter.
          zh: 循环是每个任务执行一遍，不是每个盘子一遍。而且我们已经证明，不存在更短的解法。
    why:
      en: It does the same tasks in the same order, so it makes the very same moves.
      zh: 它按同样的顺序做同样的任务，所以每一次移动都相同。

  - run: {disks: 8}
    at: start
    show: counts
    title: {en: "Time doubles, but memory barely grows", zh: "时间翻倍，内存却几乎不涨"}
    say:
      en: In all three versions, one more disk about doubles the time. But it adds only one frame, or two waiting tasks, to the memory. The versions can differ in the time for each move. `hanoi compare 20` measures that on your computer.
      zh: 三种写法都是每多一个盘子，时间大约翻倍，内存却只多一个栈帧或两个待办任务。它们的差别在于每次移动的用时，用 `hanoi compare 20` 可以在自己的计算机上实测。

  - run: {solver: classic, disks: 30}
    at: start
    show: none
    listing: |
      hanoi count 30
      hanoi moves 30 --range move:1000..1010
      hanoi moves 30 --every 100000000
    title: {en: "Print only what you need", zh: "只打印需要的部分"}
    say:
      en: Printing a move usually costs more than working it out. {disks} disks print {moves} lines, which is gigabytes of text. So print only the total, or the part that you need, as these commands do.
      zh: 打印一次移动，通常比算出它更费时。{disks}个盘子要打印{moves}行，文本要以 GB 计。所以应该只打印总数，或者只打印需要的那一段，就像这几条命令。

  - run: {disks: 64}
    at: start
    show: none
    title: {en: "What can a cache speed up?", zh: "缓存能加快什么？"}
    ask: choice
    say:
      en: A *cache* keeps a call's result, to use when the same call comes again. {disks} disks make {calls} calls, but only {distinct} different ones. What can a cache make quick?
      zh: "*缓存*就是记下调用的结果，再遇到相同的调用时直接使用。{disks}个盘子有{calls}次调用，其中不同的只有{distinct}种。缓存能让什么很快完成？"
    choices:
      - say:
          en: Solving the puzzle, in {distinct} moves
          zh: 只移动{distinct}次就解开汉诺塔
        why:
          en: Knowing a call's moves does not make them. You must move the disks again each time.
          zh: 知道一次调用怎么移，不等于已经移了。每次遇到它，盘子都得重新搬一遍。
      - say:
          en: Printing all the moves
          zh: 打印全部移动
        why:
          en: Remembered or not, each of the {moves} lines must still be written.
          zh: 不管有没有记下来，这{moves}行都得一行一行地输出。
      - say:
          en: Counting the moves
          zh: 算出移动的次数
        right: true
    why:
      en: A count is one number, worked out once for each different call. The list of moves is as long as ever.
      zh: 次数只是一个数，每种调用算一遍就够了。移动的清单却一点也不会变短。

  - run: {disks: 4}
    at: root.move
    show: none
    title: {en: "Start a thread halfway through", zh: "让线程从半途开始"}
    ask: pegs-at
    say:
      en: "*Threads* are parts of a program that run at the same time. Each can list one range of the moves. It need not wait for the others, if it can work out where the disks stand as its range begins. Do that for a thread that starts halfway."
      zh: "*线程*是程序中可以并行（同时运行）的几个部分，可以让它们各列出一段移动。只要能直接算出自己那一段开始时的局面，就不必等别的线程。请替从半途开始的线程算一算。"

  - run: {solver: classic, disks: 33}
    at: start
    show: none
    title: {en: "What do eight threads buy?", zh: "八个线程能做多少？"}
    ask: number
    say:
      en: Suppose that one thread lists the moves of 30 disks in a minute. Eight threads, each as fast, share the work evenly. How many disks can they manage in about a minute?
      zh: 假设一个线程一分钟能列完 30 个盘子的移动。现在有八个同样快的线程平分工作，一分钟大约能列完多少个盘子的移动？
    answer: "{disks}"
    why:
      en: 8 = 2 × 2 × 2, so three more disks use up the whole gain. The threads share the {moves} moves, but save none of them.
      zh: 8 = 2 × 2 × 2，再加三个盘子就把好处全抵消了。线程只是分担了这{moves}次移动，一次也没有省掉。

  - run: {disks: 6}
    at: start
    show: counts
    title: {en: "The code changes, but the moves do not", zh: "写法可以变，移动次数不变"}
    say:
      en: A loop replaces the tail call, and an explicit stack replaces both calls. Loops, caches and threads can change how long you wait. They never change the 2^n - 1 moves.
      zh: 循环可以代替尾调用，显式栈可以代替全部递归。循环、缓存和并行能改变等待的时间，却改变不了 2^n - 1 这个移动次数。
