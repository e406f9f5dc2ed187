format: 1
title: {en: The interview, zh: 面试}
summary:
  en: Write the solver, analyse it, and answer the follow-up questions.
  zh: 写出解法，分析复杂度，再回答追问。
run: {solver: classic, disks: 3}
steps:
  - at: start
    show: pegs
    ask: choice
    say:
      en: An interviewer asks you to print the moves for n disks. Before any code, say in one sentence what hanoi(n, source, target, spare) promises; its pegs are our from, to and aux. Which promise can a recursion rely on?
      zh: 面试题：打印 n 个盘子的汉诺塔的全部移动。写代码之前，先用一句话说清 hanoi(n, source, target, spare) 承诺做什么（三根柱子即 from、to、aux）。哪种说法能支撑递归？
    choices:
      - say: {en: It moves all the disks from A to C, zh: 把所有盘子从 A 移到 C}
        why: {en: "Only the outermost call does that. The others have other pegs and fewer disks.", zh: 这只是最外层的任务；其他调用的盘子更少，柱子也各不相同。}
      - say: {en: It moves the top n disks from source to target, zh: 把最上面的 n 个盘子从 source 移到 target}
        right: true
      - say: {en: It moves disk n from source to target, zh: 把 n 号盘从 source 移到 target}
        why: {en: "That is one line of it. The caller needs the whole smaller tower moved.", zh: 这只是其中一行；调用者需要的是把整座小塔移走。}
    why:
      en: It holds for every call, so you can trust it for n - 1 while you write the code for n. Say the order of your parameters aloud too, since books differ.
      zh: 这句话对每一次调用都成立，所以写 n 的代码时，可以放心地用它处理 n - 1。各教材的参数顺序不同，你的顺序也要先说明。

  - at: start
    show: none
    listing: |
      def hanoi(n, source, target, spare):
          if n == 0:
              return
          hanoi(n - 1, source, spare, target)
          print(f"disk {n}: {source} -> {target}")
          ______________________________
    ask: choice
    say:
      en: Now write it. Disk n has just reached the target. Which line finishes the job?
      zh: 现在来写代码。n 号盘刚刚到达目标柱，最后一行应该写什么？
    choices:
      - say: hanoi(n - 1, source, target, spare)
        why: {en: "The smaller disks have left source. The first call put them on spare.", zh: 小盘已经不在 source 上了，第一个递归调用把它们放到了 spare。}
      - say: hanoi(n - 1, spare, source, target)
        why: {en: "The second peg is the goal, so this sends them back to source.", zh: 第二个柱子参数是目标柱，这样写会把它们送回 source。}
      - say: hanoi(n - 1, spare, target, source)
        right: true
      - say: hanoi(n, spare, target, source)
        why: {en: "Disk n is done. And if n never shrinks, the calls never end.", zh: n 号盘已经就位；而且 n 不变小，调用就永远不会结束。}
    why:
      en: Read it as the promise. Move n - 1 disks from spare to target, and source is left over to help.
      zh: 照着承诺读一遍：把 n - 1 个盘子从 spare 移到 target，剩下的 source 作辅助柱。

  - run: {code: programs/interview.py, disks: 2}
    at: call:1
    show: code
    ask: list-moves
    say:
      en: Test it by hand before you say that it is done. Two disks are enough to give both calls some work.
      zh: 说“写完了”之前，先手工测一遍。两个盘子就足以让两次递归调用都派上用场。

  - at: start
    ask: order-lines
    say:
      en: Now try it in C.
      zh: 再用 C 语言写一遍。

  - at: start
    ask: find-bug
    say:
      en: You may also be handed a program to mend. Follow its output until the first move that is wrong.
      zh: 面试官也可能给你一段程序来改错。顺着输出往下看，找到第一次出错的移动。

  - run: &python {code: programs/interview.py}
    at: start
    show: code
    ask: choice
    say:
      en: Next comes the analysis. How do you show that this is right for every n?
      zh: 接下来是分析。怎样说明这段代码对每个 n 都正确？
    choices:
      - say: {en: "Show it for n = 0, and that n follows from n - 1", zh: n = 0 时正确；n - 1 正确，n 就正确}
        right: true
      - say: {en: Test it on 1 to 4 disks, zh: 1 至 4 个盘子都测试通过了}
        why: {en: "Tests find mistakes, but four cases do not prove the fifth.", zh: 测试能发现错误，但四个例子证明不了第五个。}
      - say: {en: Check that it prints 2^n - 1 moves, zh: 它恰好打印 2^n - 1 次移动}
        why: {en: "So does every version with the pegs in the wrong order.", zh: 柱子参数写错顺序的版本，打印的次数也一样。}
    why:
      en: That is induction. The first call clears the way, so disk n's move is legal. The second call may ignore disk n, since it is larger than all the rest.
      zh: 这就是数学归纳法。第一个递归调用让开了路，所以 n 号盘的移动合法；n 号盘比其余的都大，所以不会妨碍第二个递归调用。

  - run: {code: programs/interview.py, disks: 10}
    at: start
    show: code
    ask: number
    say:
      en: Let T(n) be the number of moves. Read its recurrence off the code, and solve it. How many moves are printed for {disks} disks?
      zh: 设移动次数为 T(n)。根据代码写出递推式并求解：{disks} 个盘子会打印多少次移动？
    answer: "{moves}"
    why:
      en: T(0) = 0 and T(n) = 2T(n-1) + 1, so T(n) = 2^n - 1. The calls are a different count, {calls} here, since those with n = 0 move nothing.
      zh: T(0) = 0，T(n) = 2T(n-1) + 1，所以 T(n) = 2^n - 1。调用次数是另一回事，这里是 {calls} 次，因为 n = 0 的调用不移动盘子。

  - run: {code: programs/interview.py, disks: 6}
    at: start
    show: code
    ask: choice
    say:
      en: O(...) says how a cost grows with n, leaving out constant factors. The time here is O(2^n). How much memory does the program need?
      zh: O(...) 表示开销随 n 增长的量级，忽略常数倍。这段程序的时间复杂度是 O(2^n)。它的空间复杂度，也就是所需的内存，是多少？
    choices:
      - say: {en: "O(1), since it stores no list", zh: O(1)，因为没有用到列表}
        why: {en: "Each call that has not returned keeps a frame on the call stack.", zh: 每个尚未返回的调用，都在调用栈上占着一个栈帧。}
      - say: {en: "O(2^n), a frame for every call made", zh: O(2^n)，每调用一次就多一个栈帧}
        why: {en: "A frame goes when its call returns. The stack is not a history.", zh: 调用返回时栈帧就释放了，调用栈不是历史记录。}
      - say: {en: "O(n), a frame for each level", zh: O(n)，每一层一个栈帧}
        right: true
    why:
      en: Only one chain of calls is alive at a time. If you must return the moves in a list, say that the list itself takes O(2^n).
      zh: 同一时刻只有一条调用链存在。如果题目要求用列表返回所有移动，要补充一句：列表本身占 O(2^n)。

  - run: {code: programs/interview.py, disks: 6}
    at: start
    show: counts
    say:
      en: "The table bears that out: each extra disk about doubles the moves and calls, but adds only one to the depth. So 64 disks would not overflow the stack. You would run out of time instead."
      zh: 这张表印证了分析：每多一个盘子，移动和调用次数大约翻倍，递归深度却只加一。所以 64 个盘子不会导致栈溢出，耗不起的是时间。

  - run: *python
    at: start
    show: code
    ask: choice
    say:
      en: Now the follow-ups. What does your function do when n is -1?
      zh: 下面是追问。n 是 -1 时，你的函数会怎样？
    choices:
      - say: {en: It returns at once, zh: 立即返回}
        why: {en: "The test is n == 0, and -1 fails it.", zh: 判断条件是 n == 0，-1 并不满足。}
      - say: {en: It calls itself until the stack runs out, zh: 不断调用自己，直到栈溢出}
        right: true
      - say: {en: It prints moves for ever, zh: 不停地打印移动}
        why: {en: "The print comes after the first call, which never returns.", zh: print 在第一个递归调用之后，而那次调用永远不会返回。}
    why:
      en: n goes to -2, -3 and on, away from the base case, until Python raises RecursionError. Reject a negative n before the outermost call.
      zh: n 变成 -2、-3……离递归出口越来越远，直到 Python 抛出 RecursionError。应当在最外层调用之前就拒绝负数。

  - at: step:10
    show: pegs
    ask: choice
    say:
      en: Can you print the solution in less than O(2^n) time?
      zh: 能不能用少于 O(2^n) 的时间打印出整个解法？
    choices:
      - say: {en: "Yes, by caching repeated calls", zh: 能，把重复调用的结果缓存起来}
        why: {en: "A cache can save calls, but every move must still be printed.", zh: 缓存能省下调用，但每一次移动仍然要打印。}
      - say: {en: "Yes, with a loop in place of the recursion", zh: 能，把递归改成循环}
        why: {en: "That changes the time for each move, not how many there are.", zh: 这只改变每次移动的用时，不改变移动次数。}
      - say: {en: "No, every solution has at least 2^n - 1 moves", zh: 不能，任何解法都至少要移 2^n - 1 次}
        right: true
    why:
      en: Before the largest disk first moves, the rest must go to one other peg, as here. After its last move, they must all come onto it. So any solution needs 2T(n-1) + 1 moves or more.
      zh: 最大盘第一次移动之前，其余盘子必须像图中这样全部移到另一根柱子上；它最后一次移动之后，它们又得全部移过来。所以至少要 2T(n-1) + 1 次。

  - run: {call: 'fib(5)', memo: true}
    at: end
    show: trace
    say:
      en: "Say where a cache does help. fib(n) adds fib(n - 1) and fib(n - 2), and is wanted only for its result. So a repeated call can be looked up: here {call} takes {calls} calls instead of 15. A call of hanoi is wanted for its moves, and cannot be skipped."
      zh: 不妨再说说缓存在哪里有用。fib(n) 是 fib(n - 1) 与 fib(n - 2) 之和，我们只要它的返回值，所以重复的调用可以直接查出：这里 {call} 只调用了 {calls} 次，而不是 15 次。调用 hanoi 却是为了移动盘子，一次也不能省。

  - at: start
    show: none
    listing: |
      x:  hanoi(n - 1, source, spare, target)
      y:  print(f"disk {n}: {source} -> {target}")
      z:  hanoi(n - 1, spare, target, source)
    ask: choice
    say:
      en: Can you do it without recursion? Keep your own stack of tasks, and let a loop take the top one each time. A tower's task splits into these three, so in which order do you push them?
      zh: 不用递归能写吗？可以自己维护一个任务栈，用循环每次取出栈顶的任务。移动一座塔的任务会分解成上面三个，应当按什么顺序入栈？
    choices:
      - say: "x, y, z"
        why: {en: "Then z is on top and runs first, before its disks are on spare.", zh: 那样 z 在栈顶，会最先执行，可小盘还没到 spare 上。}
      - say: "z, y, x"
        right: true
      - say: "x, z, y"
        why: {en: "Then y runs first, while disk n is still covered.", zh: 那样 y 会最先执行，可 n 号盘还被压着。}
    why:
      en: The last one pushed is the first one taken. The moves are the same, and the stack of tasks still needs O(n) memory.
      zh: 后入栈的先出栈。移动完全相同，任务栈也仍然要占 O(n) 的空间。

  - run: {disks: 5}
    at: move:16
    show: trace
    depth: 2
    say:
      en: "Can you find move k without making the others? The largest disk's move is the middle one, number 2^(n-1). A smaller k lies in the first call, and a larger k is move k - 2^(n-1) of the second, so you follow just one call at each level."
      zh: 能不能不做前面的移动，直接求出第 k 次？最大盘的移动在正中间，是第 2^(n-1) 次。k 比它小，就在第一个递归调用里；比它大，就是第二个递归调用的第 k - 2^(n-1) 次。每层只需进入一个调用。

  - run: {disks: 4}
    at: move:10
    show: code
    ask: move-at
    say:
      en: Try it with {disks} disks. Find the middle move first, and then decide which call to follow.
      zh: 用 {disks} 个盘子试一试：先找到正中间的那次移动，再决定进入哪个调用。

  - run: {disks: 4}
    at: start
    show: pegs
    ask: open
    say:
      en: The last follow-up changes the puzzle. In a sentence each, how would you use a fourth peg, and what if disks could move only to an adjacent peg?
      zh: 最后一个追问改了题目。请各用一句话回答：多一根柱子，你会怎么用？如果盘子只能移到相邻的柱子上，又该怎么办？
    answer:
      en: With four pegs, park k disks, move the rest on three pegs, and bring the k back, finding the best k by dynamic programming. With adjacent moves, the largest disk moves twice and the rest three times, for 3^n - 1 moves.
      zh: 四根柱子：暂放 k 个盘子，用三根柱子移动其余的，再把 k 个移上去，最佳的 k 用动态规划求。只能相邻移动：最大盘移两次，小塔搬三趟，共 3^n - 1 次。

  - run: *python
    at: start
    show: code
    say:
      en: "To recap: state the promise, write the base case and the three parts, and test with two disks. Prove it by induction, and give 2^n - 1 moves and O(n) memory. Now cover this code, and write it yourself from the promise alone."
      zh: 小结：先说清函数的承诺，写出递归出口和那三段，用两个盘子测试；再用归纳法证明，给出 2^n - 1 次移动和 O(n) 的空间。现在遮住代码，只凭那句承诺自己写一遍。
