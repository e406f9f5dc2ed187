format: 1
title:
  en: Why the pegs trade roles
  zh: 柱子的角色为什么会互换
summary:
  en: Pegs stay put, but each call gives them roles of its own.
  zh: 柱子不动，但每次调用都会重新给它们分配角色。
run: {solver: classic, disks: 3}
steps:
  - at: call:1
    frame: {disks: 3, from: A, to: C, aux: B}
    show: [code, pegs]
    say:
      en: "A, B and C are pegs, and never change. But \"from\", \"to\" and \"aux\" are parameters: names that each call fills with values, called its arguments. The labels under the pegs show which role each has in this call, hanoi(3, A, C, B)."
      zh: A、B、C 是柱子，始终不变。from、to、aux 则是参数：每次调用都会给这几个名字填上具体的值，即实参。柱子下方的标签，就是它在 hanoi(3, A, C, B) 这次调用中的角色。

  # exposes: Pegs have fixed roles
  - at: call:1
    frame: {disks: 3, from: A, to: C, aux: B}
    show: [code, pegs]
    ask: choice
    say:
      en: This call has just begun. Since n is not 1, it will go on to line 7, to clear disks 1 and 2 off disk 3. Inside that new call, which peg will "to" hold?
      zh: 这次调用刚刚开始。n 不是 1，所以它会执行到第 7 行，把 1、2 号盘从 3 号盘上挪开。在新的调用里，to 是哪根柱子？
    choices:
      - say:
          en: Peg A
          zh: A 柱
        why:
          en: The two disks start on A, so A is its "from".
          zh: 两个小盘从 A 柱出发，所以 A 是它的 from。
      - say:
          en: Peg B
          zh: B 柱
        right: true
      - say:
          en: Peg C
          zh: C 柱
        why:
          en: C is the goal of the whole puzzle. But "to" is the goal of one call, and this call must keep its disks off C.
          zh: C 是整个游戏的目标，而 to 只是某一次调用的目标。新调用的任务恰恰是把 C 柱空出来。
    why:
      en: Arguments go by place, not by name. Line 7 puts aux, which holds B, in the place that line 1 calls "to".
      zh: 传参只看位置，不看名字。第 7 行把 aux 的值 B，写在了第 1 行中 to 所在的位置上。

  - at: call:2
    frame: {disks: 2, from: A, to: B, aux: C}
    swap: [to, aux]
    show: [code, pegs]
    say:
      en: Here is the new call, hanoi(2, A, B, C); the call that made it, its caller, waits at ▷. The start is the same, but the goal and the spare have traded pegs.
      zh: 这就是新的调用 hanoi(2, A, B, C)，发起它的那次调用叫调用者，正在 ▷ 处等待。与调用者相比，起始柱没变，目标柱和辅助柱互换了。

  # exposes: Pegs have fixed roles
  - at: move:4
    frame: {disks: 3, from: A, to: C, aux: B}
    show: [code, pegs]
    ask: choice
    say:
      en: We are back in hanoi(3, A, C, B), and disk 3 has crossed. Line 9 will now bring the smaller tower over. Which peg is the spare of that new call?
      zh: 回到 hanoi(3, A, C, B)，3 号盘已经移过去了。接下来第 9 行要把小塔搬过来。这次新调用的辅助柱是哪一根？
    choices:
      - say:
          en: Peg A
          zh: A 柱
        right: true
      - say:
          en: Peg B
          zh: B 柱
        why:
          en: The middle peg is not always the spare. The smaller tower stands on B, so B is its start. The spare is whichever peg is left over.
          zh: 中间那根并不总是辅助柱。小塔正在 B 柱上，所以 B 是它的起始柱。剩下的那一根才是辅助柱。
      - say:
          en: Peg C
          zh: C 柱
        why:
          en: The smaller tower must end on disk 3, so C is its goal.
          zh: 小塔要落到 3 号盘上，所以 C 是它的目标柱。
    why:
      en: The smaller tower goes from B to C, which leaves A.
      zh: 小塔要从 B 到 C，剩下的就是 A。

  - at: call:5
    frame: {disks: 2, from: B, to: C, aux: A}
    swap: [from, aux]
    show: [code, pegs]
    say:
      en: Line 9 has called hanoi(2, B, C, A). It has its caller's goal, but the start and the spare have traded pegs.
      zh: 第 9 行调用了 hanoi(2, B, C, A)。与调用者相比，目标柱没变，起始柱和辅助柱互换了。

  - at: start
    show: code
    say:
      en: "A call gets its pegs from its caller, the call that made it, and two of them trade roles. That is a swap, and there are two. The first call, on line 7, swaps goal and spare, written \"to ⇄ aux\". The second, on line 9, swaps start and spare: \"from ⇄ aux\"."
      zh: 每次调用的柱子都来自它的调用者（发起它的那次调用），只是其中两根互换了角色。互换有两种：第 7 行的第一个递归调用互换目标柱和辅助柱，记作 to ⇄ aux；第 9 行的第二个互换起始柱和辅助柱，记作 from ⇄ aux。

  # exposes: Pegs have fixed roles
  - at: call:5
    ask: child-roles
    frame: {disks: 2, from: B, to: C, aux: A}
    show: code
    say:
      en: Every call uses the same two swaps, on its own pegs.
      zh: 每次调用都是对自己的三根柱子做这两种互换。

  - at: start
    show: trace
    say:
      en: Here is the whole run. Under each call, its first call is marked "to ⇄ aux", and the second "from ⇄ aux". There are no other swaps.
      zh: 这是完整的执行过程。每次调用之下，第一个递归调用都标着 to ⇄ aux，第二个都标着 from ⇄ aux。除此之外没有别的互换。

  - at: start
    beside: {solver: abc}
    show: code
    say:
      en: Many books order the pegs another way. Our hanoi(n, from, to, aux) takes start, goal, spare. The other function, move(n, a, b, c), takes start, spare, goal.
      zh: 很多书采用另一种参数顺序。hanoi(n, from, to, aux) 依次是起始柱、目标柱、辅助柱；move(n, a, b, c) 依次是起始柱、辅助柱、目标柱。

  - at: start
    beside: {solver: abc}
    show: code
    ask: choice
    say:
      en: Remember that move(n, a, b, c) takes disks from a to c. Which call of move does the same job as hanoi(2, A, B, C)?
      zh: move(n, a, b, c) 把盘子从 a 移到 c。下面哪一次调用，与 hanoi(2, A, B, C) 完成的任务相同？
    choices:
      - say: move(2, A, B, C)
        why:
          en: The letters match, but move takes its goal last. This sends the disks to C.
          zh: 字母虽然一样，但 move 的目标柱写在最后，这样会把盘子移到 C 柱。
      - say: move(2, B, A, C)
        why:
          en: Both functions take the start first, and the disks start on A.
          zh: 两个函数都把起始柱写在最前面，而盘子是从 A 柱出发的。
      - say: move(2, A, C, B)
        right: true
    why:
      en: Both take two disks from A to B, with C as the spare. To find the roles in any code, see which two pegs it gives to move_disk.
      zh: 两者都是借助 C 把两个盘子从 A 移到 B。不管哪种写法，看传给 move_disk 的是哪两根柱子，就能认出角色。

  - at: start
    beside: {solver: abc}
    show: moves
    say:
      en: The two functions make exactly the same {moves} moves. The order of the parameters is only a habit. So read line 1 before you read any call.
      zh: 两个函数做出的 {moves} 次移动完全相同。参数顺序只是书写习惯，所以读任何调用之前，先看第 1 行。

  - run: {solver: abc, disks: 4, from: C, to: B}
    at: call:1
    ask: child-roles
    show: code
    say:
      en: "Mind the order of this function's pegs: start, spare, goal."
      zh: 注意这个函数的参数顺序：起始柱、辅助柱、目标柱。

  - run: {solver: tail-loop, disks: 4}
    at: start
    show: code
    say:
      en: "A solver's second call is the last thing it does, so a loop can stand in for it. Each pass through this loop is a round. Line 6 prepares the next round: one disk fewer, and \"from ⇄ aux\"."
      zh: 第二个递归调用是函数做的最后一件事，所以可以改写成循环。循环每执行一遍叫作一轮。第 6 行为下一轮做准备：盘子数减一，再做 from ⇄ aux。

  - run: {solver: tail-loop, disks: 4}
    at: step:33
    frame: {disks: 3, from: B, to: C, aux: A}
    show: [code, pegs]
    ask: choice
    say:
      en: Round 1 put disk 4 on C, and round 2 now starts from B, as shown. It will set disks 1 and 2 aside, and put disk 3 on C. Which peg will round 3 start from?
      zh: 第 1 轮把 4 号盘放到了 C 柱；如图，第 2 轮从 B 柱出发。它将挪开 1、2 号盘，再把 3 号盘放到 C 柱。第 3 轮从哪根柱子出发？
    choices:
      - say:
          en: Peg A
          zh: A 柱
        right: true
      - say:
          en: Peg B
          zh: B 柱
        why:
          en: Disks 1 and 2 must leave B, or disk 3 could not move.
          zh: 1、2 号盘必须离开 B 柱，否则 3 号盘动不了。
      - say:
          en: Peg C
          zh: C 柱
        why:
          en: C only collects the finished disks. Disks 1 and 2 on C would block disk 3.
          zh: C 柱只接收已经到位的盘子。1、2 号盘停在那里会挡住 3 号盘。
    why:
      en: Each round leaves the smaller tower on its spare, so that peg is the start of the next round.
      zh: 每一轮都把小塔暂放到本轮的辅助柱上，那里就是下一轮的起始柱。

  - run: {solver: tail-loop, disks: 4}
    at: start
    depth: 2
    show: trace
    say:
      en: "Each \"loop as\" line prepares a round, until n is 0. From round to round, \"from\" alternates between A and B, while \"to\" stays C. These rounds are the chain of second calls: the second call, its second call, and so on."
      zh: 每个“下一轮循环”都为新一轮作准备，n 为 0 时循环结束。一轮接一轮，from 在 A 和 B 之间交替，to 一直是 C。这些轮次对应一条调用链：第二个递归调用、它的第二个递归调用，依此类推。

  # exposes: Pegs have fixed roles
  - at: start
    show: code
    ask: choice
    say:
      en: Some tutorials say that C is always the goal, and only A and B trade roles. In a run of hanoi(3, A, C, B), for which calls is that always true?
      zh: 有的教程说：C 永远是目标柱，只有 A 和 B 互换角色。执行 hanoi(3, A, C, B) 时，这句话对哪些调用一定成立？
    choices:
      - say:
          en: Every call
          zh: 所有调用
        why:
          en: "Line 7 changes the goal: hanoi(2, A, B, C) is heading for B."
          zh: 第 7 行会改变目标柱：hanoi(2, A, B, C) 的目标就是 B。
      - say:
          en: The chain of second calls, made by line 9 alone
          zh: 每一层都由第 9 行发起的那些调用
        right: true
      - say:
          en: The chain of first calls, made by line 7 alone
          zh: 每一层都由第 7 行发起的那些调用
        why:
          en: Those keep the start, A. Their goal alternates between B and C.
          zh: 那些调用不变的是起始柱 A，目标柱反而在 B 和 C 之间交替。
    why:
      en: The swap "from ⇄ aux" leaves the goal alone. But each first call does "to ⇄ aux", so inside it C can take any role.
      zh: from ⇄ aux 不会动目标柱。但第一个递归调用做的是 to ⇄ aux，在它的内部，C 什么角色都可能担任。

  - at: call:4
    frame: {disks: 1, from: C, to: B, aux: A}
    swap: [from, aux]
    show: [code, pegs]
    say:
      en: "Here is an example from inside the call on line 7: hanoi(1, C, B, A). Peg C, the goal of the whole puzzle, is the start of this call."
      zh: 看一个例子：在第 7 行那次调用的内部，出现了 hanoi(1, C, B, A)。整个游戏的目标 C 柱，在这里成了起始柱。

  - at: start
    show: code
    say:
      en: "To recap: roles belong to a call, not to a peg. Line 7 swaps \"to\" with \"aux\", and line 9 swaps \"from\" with \"aux\". If you forget, ask where the disks are and where they must go; the peg left over is the spare."
      zh: 小结：角色由每次调用决定，并不固定在柱子上。第 7 行做 to ⇄ aux，第 9 行做 from ⇄ aux。忘了也不要紧：想想盘子在哪里、要去哪里，剩下的就是辅助柱。
