format: 2
title: {en: The interview, zh: 面试}
summary:
  en: Write the solver, analyse it, and answer the follow-up questions.
  zh: 写出解法，分析复杂度，再回答追问。
run: {code: programs/interview.c, disks: 3}
when: usual and disks >= 2
steps:
  - at: start
    show: pegs
    title: {en: "What does the function promise?", zh: "函数承诺做什么？"}
    ask: choice
    say:
      en: "An interviewer asks you to print the moves for any number of disks. Before you write code, say in one sentence what `{signature}` promises. Its pegs come in the order {order}. Which promise can a recursion rely on?"
      zh: "面试题：给定盘子数，打印汉诺塔的全部移动。写代码之前，先用一句话说清 `{signature}` 承诺做什么，其中柱子的顺序是{order}。哪种说法能支撑递归？"
    choices:
      - say:
          en: "It moves all the disks from {peg(from)} to {peg(to)}"
          zh: "把所有盘子从{peg(from)}移到{peg(to)}"
        why:
          en: Only the outermost call does that. The others have fewer disks, and often other pegs.
          zh: 这只是最外层的任务。其他调用的盘子更少，柱子也常常不同。
      - say:
          en: "It moves the top `{name.n}` disks from `{name.from}` to `{name.to}`"
          zh: "把最上面的 `{name.n}` 个盘子从 `{name.from}` 移到 `{name.to}`"
        right: true
      - say:
          en: "It moves disk number `{name.n}` from `{name.from}` to `{name.to}`"
          zh: "把 `{name.n}` 号盘从 `{name.from}` 移到 `{name.to}`"
        why:
          en: That is one line of it. The caller needs the whole smaller tower moved.
          zh: 这只是其中一行。调用者需要的是把整座小塔移走。
    why:
      en: "It holds for every call. So you can trust it for `{name.n} - 1` while you write the code for `{name.n}`. Say the order of your parameters aloud too, since books differ."
      zh: "这句话对每一次调用都成立，所以写 `{name.n}` 的代码时，可以放心地用它处理 `{name.n} - 1`。各教材的参数顺序不同，你的顺序也要先说明。"

  - at: start
    show: none
    title: {en: "Write the last line", zh: "写出最后一行"}
    listing: |
      {code(line.first)}
      {code(line.move)}
      ______________________________
    ask: choice
    say:
      en: "Now write `{signature}`. The base case deals with {base = 1 ? one disk | an empty tower}. Any larger tower takes these three lines. The largest disk has just crossed. Which call finishes the job?"
      zh: "现在来写 `{signature}`。递归出口处理{base = 1 ? 只有一个盘子 | 没有盘子}的情况，其余情况执行这三行。最大的盘子刚刚到达目标柱，最后一行应该是哪个调用？"
    choices:
      - say: "`{call(name.n + ' - 1', name.from, name.to, name.aux)}`"
        why:
          en: "The smaller disks have left `{name.from}`. The first call put them on `{name.aux}`."
          zh: "小盘已经不在 `{name.from}` 上了，第一个递归调用把它们放到了 `{name.aux}`。"
      - say: "`{call(name.n + ' - 1', name.aux, name.from, name.to)}`"
        why:
          en: "This puts `{name.from}` in the goal's place. So it sends the smaller disks back where they began."
          zh: "这样写，目标柱的位置上是 `{name.from}`，小盘就被送回原处了。"
      - say: "`{call(name.n + ' - 1', name.aux, name.to, name.from)}`"
        right: true
      - say: "`{call(name.n, name.aux, name.to, name.from)}`"
        why:
          en: "The largest disk is done. And if `{name.n}` never shrinks, the calls never end."
          zh: "最大的盘子已经就位。而且 `{name.n}` 不变小，调用就永远不会结束。"
    why:
      en: "Read it as the promise: move `{name.n} - 1` disks from `{name.aux}` to `{name.to}`. That leaves `{name.from}` to help."
      zh: "照着承诺读一遍：把 `{name.n} - 1` 个盘子从 `{name.aux}` 移到 `{name.to}`，剩下的 `{name.from}` 作辅助柱。"

  - run: {disks: 2}
    at: root
    show: code
    title: {en: "Test it by hand", zh: "手工测一遍"}
    ask: list-moves
    say:
      en: Test your code before you say that it is done. Two disks are enough to give both calls some work.
      zh: 说“写完了”之前，先手工测一遍。两个盘子就足以让两个递归调用都派上用场。

  - at: start
    title: {en: "Write it another way", zh: "换一种写法"}
    ask: order-lines
    say:
      en: The interviewer may know the solver in another shape. The plan is still the same.
      zh: 面试官熟悉的也许是另一种写法，但思路不变。

  - at: start
    title: {en: "Mend someone else's program", zh: "给别人的程序改错"}
    ask: find-bug
    say:
      en: You may also be handed a program to mend. Follow its output as far as the first wrong move.
      zh: 面试官也可能给你一段程序来改错。顺着输出往下看，找到第一次出错的移动。

  - at: start
    show: code
    title: {en: "How do you know that it is right?", zh: "怎样说明它是对的？"}
    ask: choice
    say:
      en: Next comes the analysis. Let n be the number of disks. How do you show that this code is right for every n?
      zh: 接下来是分析。设盘子数为 n，怎样说明这段代码对每个 n 都正确？
    choices:
      - say:
          en: "Show that it works for n = {base}, and works for n if it does for n - 1"
          zh: "n = {base}时正确；n - 1 正确，n 就正确"
        right: true
      - say: {en: Test it on 1 to 4 disks, zh: 1 至 4 个盘子都测试通过了}
        why:
          en: Tests find mistakes, but four cases do not prove the fifth.
          zh: 测试能发现错误，但四个例子证明不了第五个。
      - say: {en: Check that it prints 2^n - 1 moves, zh: 它恰好打印 2^n - 1 次移动}
        why:
          en: So does every version with the pegs in the wrong order.
          zh: 柱子参数写错顺序的版本，打印的次数也一样。
    why:
      en: That is *induction*. The first call clears the way, so disk n's move is legal. The second call may ignore disk n, since it is larger than all the rest.
      zh: 这就是*数学归纳法*。第一个递归调用让开了路，所以 n 号盘的移动合法；n 号盘比其余的都大，所以不会妨碍第二个递归调用。

  - run: {disks: 10}
    at: start
    show: code
    title: {en: "How many moves does it print?", zh: "它打印多少次移动？"}
    ask: number
    say:
      en: "Let T(n) be the number of moves. Read its recurrence off the code, and solve it. How many moves are printed for {disks} disks?"
      zh: "设移动次数为 T(n)。根据代码写出递推式并求解：{disks}个盘子会打印多少次移动？"
    answer: "{moves}"
    why:
      en: "T({base}) = {base} and T(n) = 2T(n-1) + 1, so T(n) = 2^n - 1. {base = 0 ? The calls are a different count, {calls} here, since those with no disks move nothing. | This code makes {calls} calls too, but only because each of its calls moves one disk.}"
      zh: "T({base}) = {base}，T(n) = 2T(n-1) + 1，所以 T(n) = 2^n - 1。{base = 0 ? 调用次数是另一回事，这里是{calls}次，因为没有盘子的调用不做移动。 | 这段代码的调用也是{calls}次，但那只是因为它的每次调用恰好移动一个盘子。}"

  - run: {disks: 6}
    at: start
    show: code
    title: {en: "How much memory does it need?", zh: "它需要多少内存？"}
    ask: choice
    say:
      en: O(...) says how a cost grows with n, leaving out constant factors. The time here is O(2^n). How much memory does the recursion need?
      zh: O(...) 表示开销随 n 增长的量级，忽略常数倍。这段程序的时间复杂度是 O(2^n)。递归的空间复杂度，也就是所需的内存，是多少？
    choices:
      - say: {en: "O(1), since it stores no list", zh: O(1)，因为没有用到列表}
        why:
          en: Each call that has not returned keeps a frame on the call stack.
          zh: 每个尚未返回的调用，都在调用栈上占着一个栈帧。
      - say: {en: "O(2^n), a frame for every call made", zh: O(2^n)，每调用一次就多一个栈帧}
        why:
          en: A frame goes when its call returns. The stack is not a history.
          zh: 调用返回时栈帧就释放了，调用栈不是历史记录。
      - say: {en: "O(n), a frame for each level", zh: O(n)，每一层一个栈帧}
        right: true
    why:
      en: Only one chain of calls is alive at a time. If you must return the moves in a list, say that the list itself takes O(2^n).
      zh: 同一时刻只有一条调用链存在。如果题目要求用列表返回所有移动，要补充一句：列表本身占 O(2^n)。

  - run: {disks: 6}
    at: start
    show: counts
    title: {en: "Time runs out long before the stack does", zh: "耗不起的是时间，不是栈"}
    say:
      en: Each extra disk about doubles the moves and the calls. But it adds only one to the depth. So 64 disks would not overflow the stack. You would run out of time instead.
      zh: 每多一个盘子，移动和调用次数大约翻倍，递归深度却只加一。所以 64 个盘子不会导致栈溢出，耗不起的是时间。

  # The answer depends on the exact test, so this step keeps its own listing.
  - run: {code: programs/interview.c}
    at: start
    show: code
    title: {en: "What if the input is negative?", zh: "输入是负数会怎样？"}
    ask: choice
    say:
      en: Now the follow-ups. Suppose that you wrote the version shown here. What does it do when `n` is -1?
      zh: 下面是追问。假设你写的是这里的版本。`n` 是 -1 时，它会怎样？
    choices:
      - say: {en: It returns at once, zh: 立即返回}
        why:
          en: "The test is `{statement(line.base)}`, and -1 fails it."
          zh: "判断语句是 `{statement(line.base)}`，-1 并不满足。"
      - say: {en: It calls itself until the stack runs out, zh: 不断调用自己，直到栈溢出}
        right: true
      - say: {en: It prints moves for ever, zh: 不停地打印移动}
        why:
          en: "Line {line.move} comes after the first call, which never returns."
          zh: "第{line.move}行在第一个递归调用之后，而那次调用永远不会返回。"
    why:
      en: "`n` goes to -2, -3 and on, away from the base case. In the end {c or cpp ? the program crashes}{python ? Python raises `RecursionError`}{java ? Java throws `StackOverflowError`}{js ? Node.js throws a `RangeError`}. Reject a negative `n` before the outermost call."
      zh: "`n` 变成 -2、-3……离递归出口越来越远，直到{c or cpp ? 程序崩溃}{python ? Python 抛出 `RecursionError`}{java ? Java 抛出 `StackOverflowError`}{js ? Node.js 抛出 `RangeError`}。应当在最外层调用之前就拒绝负数。"

  - at: first.return
    show: pegs
    title: {en: "Can it be done faster?", zh: "还能更快吗？"}
    ask: choice
    say:
      en: Can you print the solution in less than O(2^n) time?
      zh: 能不能用少于 O(2^n) 的时间打印出整个解法？
    choices:
      - say: {en: "Yes, by caching repeated calls", zh: 能，把重复调用的结果缓存起来}
        why:
          en: A cache can save calls, but every move must still be printed.
          zh: 缓存能省下调用，但每一次移动仍然要打印。
      - say: {en: "Yes, with a loop in place of the recursion", zh: 能，把递归改成循环}
        why:
          en: That changes the time for each move, not how many there are.
          zh: 这只改变每次移动的用时，不改变移动次数。
      - say: {en: "No, every solution has at least 2^n - 1 moves", zh: 不能，任何解法都至少要移 2^n - 1 次}
        right: true
    why:
      en: Before the largest disk first moves, the rest must go to one other peg, as here. After its last move, they must all come onto it. So any solution needs 2T(n-1) + 1 moves or more.
      zh: 最大盘第一次移动之前，其余盘子必须像图中这样全部移到另一根柱子上；它最后一次移动之后，它们又得全部移过来。所以至少要 2T(n-1) + 1 次。

  - run: {call: 'fib(5)', memo: true}
    at: end
    show: trace
    title: {en: "A cache helps when only the result matters", zh: "只要返回值时，缓存才有用"}
    say:
      en: "A cache does help some functions. `fib(n)` adds `fib(n - 1)` and `fib(n - 2)`, and we want only its result. So we can look up a repeated call: here {call} takes {calls} calls instead of 15. But we call `{lesson.function}` for its moves, and cannot skip those."
      zh: "不妨再说说缓存在哪里有用。`fib(n)` 是 `fib(n - 1)` 与 `fib(n - 2)` 之和，我们只要它的返回值，所以重复的调用可以直接查出：这里{call}只调用了{calls}次，而不是 15 次。调用 `{lesson.function}` 却是为了移动盘子，一次移动也不能省。"

  - at: start
    show: none
    title: {en: "Can you do it without recursion?", zh: "不用递归能写吗？"}
    listing:
      en: |
        clear:  {statement(line.first)}
        cross:  {statement(line.move)}
        cover:  {statement(line.second)}
      zh: |
        挪开：  {statement(line.first)}
        移动：  {statement(line.move)}
        叠回：  {statement(line.second)}
    ask: choice
    say:
      en: Keep your own stack of tasks, and let a loop take the top one each time. A tower's task splits into these three. In which order do you push them?
      zh: 可以自己维护一个任务栈，用循环每次取出栈顶的任务。移动一座塔的任务会分解成这三个，应当按什么顺序入栈？
    choices:
      - say: {en: "Clear, cross, cover", zh: 挪开、移动、叠回}
        why:
          en: Then "cover" is on top and runs first, before its disks are on the spare.
          zh: 那样“叠回”在栈顶，会最先执行，可小盘还没到辅助柱上。
      - say: {en: "Cover, cross, clear", zh: 叠回、移动、挪开}
        right: true
      - say: {en: "Clear, cover, cross", zh: 挪开、叠回、移动}
        why:
          en: Then "cross" runs first, while the smaller disks still lie on the largest.
          zh: 那样“移动”会最先执行，可最大的盘子还被压着。
    why:
      en: The last one pushed is the first one taken. The moves are the same, and the stack of tasks still needs O(n) memory.
      zh: 后入栈的先出栈。移动完全相同，任务栈也仍然要占 O(n) 的空间。

  - run: {disks: 5}
    at: root.move
    show: trace
    depth: 2
    title: {en: "To find one move, follow one call a level", zh: "求某一次移动，每层只进一个调用"}
    say:
      en: "Can you find move k without making the others? The largest disk makes the middle move, number 2^(n-1). A smaller k lies in the first call. A larger k is move k - 2^(n-1) of the second call. So you follow just one call at each level."
      zh: 能不能不做前面的移动，直接求出第 k 次？最大盘的移动在正中间，是第 2^(n-1) 次。k 比它小，就在第一个递归调用里；比它大，就是第二个递归调用的第 k - 2^(n-1) 次。每层只需进入一个调用。

  - run: {disks: 4}
    at: second.first.move
    show: code
    title: {en: "Find one move yourself", zh: "自己求一次移动"}
    ask: move-at
    say:
      en: "Try it with {disks} disks. Find the middle move first, and then decide which call to follow."
      zh: "用{disks}个盘子试一试：先找到正中间的那次移动，再决定进入哪个调用。"

  - run: {disks: 4}
    at: start
    show: pegs
    title: {en: "What if the puzzle changes?", zh: "题目变了怎么办？"}
    ask: open
    say:
      en: Here are the last two follow-ups. Answer each in a sentence. How would you use a fourth peg? And what if a disk could move only to an adjacent peg, and the tower had to go from end to end?
      zh: 最后两个追问，请各用一句话回答。多一根柱子，你会怎么用？如果盘子只能移到相邻的柱子上，要把塔从一端搬到另一端，又该怎么办？
    answer:
      en: With four pegs, park k disks, move the rest on three pegs, and bring the k back. Find the best k by dynamic programming. With adjacent moves, the largest disk moves twice and the smaller tower three times, for 3^n - 1 moves.
      zh: 四根柱子：暂放 k 个盘子，用三根柱子移动其余的，再把 k 个移上去，最佳的 k 用动态规划求。只能相邻移动：最大盘移两次，小塔搬三趟，共 3^n - 1 次。

  - at: start
    show: code
    title: {en: "Promise, code, test, proof, cost", zh: "承诺、代码、测试、证明、复杂度"}
    say:
      en: "State the promise. Write the base case and the three parts, and test with two disks. Prove it by induction, and give the cost: 2^n - 1 moves and O(n) memory. Now cover this code, and write it yourself from the promise alone."
      zh: 先说清函数的承诺，写出递归出口和那三段，用两个盘子测试；再用归纳法证明，给出 2^n - 1 次移动和 O(n) 的空间。现在遮住代码，只凭那句承诺自己写一遍。
