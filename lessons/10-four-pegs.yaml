format: 2
title: {en: Four pegs, zh: 四根柱子}
summary:
  en: Use a fourth peg, and find the best split by dynamic programming.
  zh: 用上第四根柱子，并用动态规划找出最佳划分。
run: {disks: 5, pegs: [A, B, C, D]}
when: solver = 'frame-stewart' and pegs = 4
steps:
  - run: {disks: 3}
    at: start
    show: pegs
    title: {en: "How much does a fourth peg help?", zh: "多一根柱子能省多少？"}
    ask: number
    say:
      en: "The rules are the same, but now there are four pegs. The goal is {peg(to)}. Try it by hand. How many moves do these {disks} disks take, at the least?"
      zh: "规则不变，只是多了一根柱子，目标是{peg(to)}。先自己动手试试：这{disks}个盘子最少要移动几次？"
    answer: "{moves}"
    why:
      en: Disks 1 and 2 each get a spare peg of their own, so each moves only twice. Disk 3 moves once.
      zh: 1 号盘和 2 号盘各占一根空闲的柱子，所以各移两次就够了；3 号盘只移一次。

  - run: &five {disks: 5}
    at: step:12
    show: pegs
    title: {en: "Park the small disks", zh: "先暂放小盘"}
    say:
      en: "With {disks} disks, there are too few pegs to give each its own. So we first *park* the top two on {peg(first.to)}, where they wait out of the way. We may use all four pegs to get them there."
      zh: "有{disks}个盘子时，柱子就不够一盘一根了。我们先把最上面两个*暂放*到{peg(first.to)}，让它们在那里等着。这一段四根柱子都能用。"

  - run: *five
    at: step:12
    show: pegs
    title: {en: "Which pegs can the large disks use?", zh: "大盘能用哪些柱子？"}
    ask: choice
    say:
      en: "Disks 3 to 5 must now go from {peg(from)} to {peg(to)}, while the parked disks stay put. Which pegs can they use?"
      zh: "现在要把 3 至 5 号盘从{peg(from)}移到{peg(to)}，暂放的盘子不动。它们能用哪些柱子？"
    choices:
      - say: {en: All four, zh: 四根都能用}
        why:
          en: "{Peg(first.to)} holds the smallest disks, and a larger disk may not go on them."
          zh: "{peg(first.to)}上是最小的盘子，大盘不能压上去。"
      - say: {en: "{from}, {second.aux} and {to}", zh: "{from}、{second.aux}、{to}"}
        right: true
      - say: {en: "Only {from} and {to}", zh: "只有{peg(from)}和{peg(to)}"}
        why:
          en: "{Peg(second.aux)} is empty, and three disks cannot move without a spare."
          zh: "{peg(second.aux)}还空着；没有辅助柱，三个盘子是移不过去的。"
    why:
      en: Parking uses up a peg. What is left is the three-peg puzzle, which you can already solve.
      zh: 暂放会占掉一根柱子。剩下的就是你已经会解的三柱汉诺塔。

  - run: *five
    at: move:10
    show: pegs
    title: {en: "Add up the three parts", zh: "把三段加起来"}
    ask: number
    say:
      en: Parking took 3 moves, and the three large disks took 7 more. The parked disks must still follow. How many moves will the whole solution have?
      zh: 暂放用了 3 次移动，三个大盘又用了 7 次，暂放的盘子还得跟过去。整个解法一共移动几次？
    answer: "{moves}"
    why:
      en: "The small disks may go on any of the large ones, so they have four pegs again: 3 + 7 + 3 = {moves}."
      zh: 小盘可以放在任何大盘上，所以又有四根柱子可用：3 + 7 + 3 = {moves}。

  - run: *five
    at: second
    show: trace
    depth: 2
    title: {en: "Each part is one call", zh: "每一段是一次调用"}
    say:
      en: "Here is that solution as a trace, with one call for each part. `spares` lists a call's spare pegs. The middle call has only {peg(aux)}."
      zh: "这是该解法的执行过程，三段各是一次调用。`spares` 列出每次调用的辅助柱，中间那次只有{peg(aux)}。"

  - run: *five
    at: start
    show: pegs
    title: {en: "The Frame-Stewart method", zh: "Frame-Stewart 算法"}
    say:
      en: "Park k disks, move the rest with one peg fewer, and bring the k back on top. This is the Frame-Stewart method. The choice of k is the *split*. For these {disks} disks, k was {first.n}."
      zh: "暂放 k 个盘子，少用一根柱子移动其余的，再把那 k 个叠上去，这就是 Frame-Stewart 算法。k 的取法叫作*划分*。刚才搬这{disks}个盘子时，k 是{first.n}。"

  - at: start
    show: pegs
    title: {en: "What does a split cost?", zh: "一种划分要移动几次？"}
    ask: choice
    say:
      en: Write F(n) for the moves that n disks take on four pegs. On three pegs, m disks take 2^m - 1. How many moves do n disks take if we park k of them?
      zh: 用 F(n) 表示四根柱子上 n 个盘子的移动次数。三根柱子上，m 个盘子要移 2^m - 1 次。若 n 个盘子中暂放 k 个，一共要移几次？
    choices:
      - say: "F(k) + 2^(n-k) - 1"
        why: {en: "The parked disks travel twice: out of the way, and then to the goal.", zh: 暂放的盘子要搬两趟：先让开，再去目标柱。}
      - say: "2F(k) + F(n-k)"
        why: {en: "The large disks have only three pegs, so F does not apply to them.", zh: 大盘只有三根柱子可用，不能按 F 来算。}
      - say: "2F(k) + 2^(n-k) - 1"
        right: true
    why:
      en: That is two trips on four pegs, and one on three. F(n) is the least of these costs, for k from 1 to n - 1.
      zh: 四柱搬两趟，三柱搬一趟。k 从 1 取到 n - 1，其中的最小值就是 F(n)。

  - run: *five
    at: start
    show: counts
    title: {en: "Which split is best for six disks?", zh: "六个盘子怎样划分最好？"}
    ask: choice
    say:
      en: Parking k of 6 disks costs 2F(k) + 2^(6-k) - 1. The moves column gives F(1) to F(5). Which k is best?
      zh: 表中的移动次数就是 F(1) 到 F(5)。6 个盘子中暂放 k 个，要移 2F(k) + 2^(6-k) - 1 次。k 取多少最好？
    choices:
      - say: k = 1
        why: {en: "That leaves five disks on three pegs: 2 + 31 = 33.", zh: 这样有五个盘子只能用三根柱子：2 + 31 = 33。}
      - say: k = 2
        why: {en: "That was best for 5 disks, but here it costs 6 + 15 = 21.", zh: 5 个盘子时它最好，但这里要 6 + 15 = 21 次。}
      - say: k = 3
        right: true
      - say: k = 5
        why: {en: "Parking all but one is the three-peg habit. It costs 26 + 1 = 27.", zh: 只留下最大盘是三根柱子的习惯，这里要 26 + 1 = 27 次。}
    why:
      en: It costs 10 + 7 = 17. Park too few, and the three-peg part is long. Park too many, and the two trips are long.
      zh: 只要 10 + 7 = 17 次。暂放得太少，三柱那一段太长；暂放得太多，前后两趟又太长。

  - run: {disks: 7}
    at: start
    show: none
    listing: |
      n      1   2   3   4   5   6   7
      F(n)   1   3   5   9  13  17   ?

      2F(k) + 2^(7-k) - 1,   k = 1 ... 6
    title: {en: "Fill in the next entry", zh: "填出下一格"}
    ask: number
    say:
      en: Try each k, and keep the least cost. What is F(7)?
      zh: 逐个试 k，留下最小的结果。F(7) 是多少？
    answer: "{moves}"
    why:
      en: "Two splits tie at {moves}: k = 3 costs 10 + 15, and k = 4 costs 18 + 7. You moved no disks. The entries to the left were enough."
      zh: 两种划分并列，都是{moves}次：k = 3 是 10 + 15，k = 4 是 18 + 7。你不必真的移盘子，查左边的结果就够了。

  - run: {disks: 7}
    at: start
    show: splits
    title: {en: "The table tells the solver what to park", zh: "查表就知道暂放几个"}
    say:
      en: Here is your table, with a best k beside each entry. That tells the solver how many disks to park.
      zh: 这就是你填的表，每一行还记着一个最佳的 k。有了它，程序就知道该暂放几个盘子。

  - at: start
    show: none
    title: {en: "This is dynamic programming", zh: "这就是动态规划"}
    say:
      en: You solved the small cases first, and kept their answers in a table. Then you built each new entry from earlier ones. This is called *dynamic programming*.
      zh: 先解小问题，把答案存进表里，再用前面的答案算出新的答案。你刚才的这种做法，叫作*动态规划*。

  - &no_table
    when: python
    at: start
    show: none
    listing: |
      def F(n):
          if n == 1:
              return 1
          return min(2 * F(k) + 2 ** (n - k) - 1
                     for k in range(1, n))
    title: {en: "What happens without a table?", zh: "不存表会怎样？"}
    ask: number
    say:
      en: "Here `{python or js ? 2 ** m | 1 << m}` is 2^m, and k runs from 1 to n - 1. This function keeps no table. So F(4) calls F(1), F(2) and F(3), and each of those starts afresh. During one call of F(4), how many times is F(1) called in all?"
      zh: "这里 `{python or js ? 2 ** m | 1 << m}` 就是 2^m，k 从 1 取到 n - 1。这个函数不存表：F(4) 会调用 F(1)、F(2)、F(3)，每一个又都从头算起。调用一次 F(4)，F(1) 总共被调用几次？"
    answer: 4
    why:
      en: Once directly, once inside F(2), and twice inside F(3). Each extra disk doubles the work, though the answers never change.
      zh: 直接调用一次，F(2) 里一次，F(3) 里两次。每多一个盘子，计算量就翻一倍，算的却都是同样的答案。
  - <<: *no_table
    when: c or cpp
    listing: |
      int F(int n)
      {
          if (n == 1)
              return 1;
          int best = INT_MAX;
          for (int k = 1; k < n; k++) {
              int cost = 2 * F(k) + (1 << (n - k)) - 1;
              if (cost < best)
                  best = cost;
          }
          return best;
      }
  - <<: *no_table
    when: java
    listing: |
      static int F(int n) {
          if (n == 1)
              return 1;
          int best = Integer.MAX_VALUE;
          for (int k = 1; k < n; k++)
              best = Math.min(best, 2 * F(k) + (1 << (n - k)) - 1);
          return best;
      }
  - <<: *no_table
    when: js
    listing: |
      function F(n) {
          if (n === 1)
              return 1;
          let best = Infinity;
          for (let k = 1; k < n; k++)
              best = Math.min(best, 2 * F(k) + 2 ** (n - k) - 1);
          return best;
      }

  - &table
    when: python
    at: start
    show: none
    listing: |
      F = [0, 1]
      for n in range(2, 31):
          F.append(min(2 * F[k] + 2 ** (n - k) - 1
                       for k in range(1, n)))
    title: {en: "What does the table save?", zh: "存表省下了什么？"}
    ask: choice
    say:
      en: Now `F` is a table, filled in from small n to large. Compared with the function, what does that save?
      zh: 现在 `F` 是一张表，按 n 从小到大填写。与刚才的函数相比，它省下了什么？
    choices:
      - say: {en: Work in finding the best split, zh: 寻找最佳划分的计算量}
        right: true
      - say: {en: Moves of the disks, zh: 盘子的移动次数}
        why: {en: "Both find the same least cost, so the disks make just as many moves.", zh: 两种写法求出的最小值相同，盘子一次也不会少移。}
      - say: {en: "Nothing, since it still tries every k", zh: 什么也没省，每个 k 还是要试}
        why: {en: "It does, but a try is now one look in the table, not a tree of calls.", zh: 确实都要试，但现在试一次只是查一下表，不再是一整棵调用树。}
    why:
      en: We work out each entry once, in fewer than n tries. The whole table takes about n^2 / 2 tries, where the function took 2^(n-1) calls.
      zh: 每一格只算一次，试的 k 不到 n 个。整张表约试 n^2 / 2 次，而那个函数要调用 2^(n-1) 次。
  - <<: *table
    when: c or cpp
    listing: |
      int F[31] = { 0, 1 };
      for (int n = 2; n <= 30; n++) {
          F[n] = INT_MAX;
          for (int k = 1; k < n; k++) {
              int cost = 2 * F[k] + (1 << (n - k)) - 1;
              if (cost < F[n])
                  F[n] = cost;
          }
      }
  - <<: *table
    when: java
    listing: |
      int[] F = new int[31];
      F[1] = 1;
      for (int n = 2; n <= 30; n++) {
          F[n] = Integer.MAX_VALUE;
          for (int k = 1; k < n; k++)
              F[n] = Math.min(F[n], 2 * F[k] + (1 << (n - k)) - 1);
      }
  - <<: *table
    when: js
    listing: |
      const F = [0, 1];
      for (let n = 2; n <= 30; n++) {
          F[n] = Infinity;
          for (let k = 1; k < n; k++)
              F[n] = Math.min(F[n], 2 * F[k] + 2 ** (n - k) - 1);
      }

  - run: {disks: 64}
    at: start
    show: none
    title: {en: "How long do 64 disks take on four pegs?", zh: "四根柱子搬 64 个盘子要多久？"}
    ask: choice
    say:
      en: "At one move a second, 64 disks on three pegs take about 585 billion years. Guess: how long do they take on four?"
      zh: 每秒移一次，三根柱子上的 64 个盘子约需 5845 亿年。猜一猜：四根柱子要多久？
    choices:
      - say: {en: About half as long, zh: 大约一半的时间}
        why: {en: "The peg helps again inside every parked tower, so it saves far more.", zh: 暂放的小塔在每一层递归中都能再次受益，省下的远不止一半。}
      - say: {en: About a century, zh: 大约一百年}
        why: {en: "One split into halves would give centuries. Splitting again and again does far better.", zh: 只对半分一次，要几百年；层层划分还要快得多。}
      - say: {en: Less than a day, zh: 不到一天}
        right: true
    # source: OEIS A007664
    why:
      en: They take {moves} moves, or {time}. The table saved no moves, but a new peg changes the puzzle itself.
      zh: 只需移动{moves}次，用时{time}。存表不能减少移动，多一根柱子却改变了问题本身。

  - run: *five
    beside: {disks: 5, pegs: [A, B, C, D, E]}
    at: start
    show: counts
    title: {en: "Five pegs build on four", zh: "五柱要用到四柱的结果"}
    # source: OEIS A007664 (four pegs) and A007665 (five pegs)
    say:
      en: The first table is for four pegs, and the second for five. The method is the same. With five pegs, the large disks have four left, so we look up their cost in the four-peg table.
      zh: 第一张表是四根柱子，第二张是五根，方法完全一样。有五根柱子时，大盘还剩四根可用，所以它们的移动次数要查四柱的那张表。

  - at: start
    show: none
    title: {en: "Have we proved it the shortest?", zh: "这就证明它最短了吗？"}
    ask: choice
    say:
      en: We tried every split and kept the best. Does that alone prove that no solution is shorter?
      zh: 我们试遍了所有划分，并取了最好的。单凭这一点，能证明不存在更短的解法吗？
    choices:
      - say: {en: "Yes, because we tried every k", zh: 能，因为每个 k 都试过了}
        why: {en: "That covers only solutions that park one pile and leave it alone.", zh: 这只涵盖了“暂放一叠、中途不动”的那一类解法。}
      - say: {en: "No, a solution might follow another plan", zh: 不能，也许还有思路不同的解法}
        right: true
      - say: {en: "Yes, if a search agrees for small towers", zh: 能，只要盘子少时与穷举的结果一致}
        why: {en: "Checking some sizes says nothing certain about the next one.", zh: 验证了几种规模，并不能保证下一种也成立。}
    # source: Thierry Bousch, 2014
    why:
      en: It needs a proof of its own. Thierry Bousch gave one for four pegs in 2014, though many tutorials still call it a conjecture. For five or more, the method is only the best known.
      zh: 这需要另行证明。不少教程还说它是猜想，其实 Thierry Bousch 已在 2014 年证明了四柱的情形。五根及以上时，它只是已知最好的解法。

  - at: start
    show: pegs
    title: {en: "Park, move the rest, and bring back", zh: "暂放、搬大盘、再叠回去"}
    say:
      en: Park k disks, move the rest with one peg fewer, and bring the k back. Dynamic programming finds the best k from a table of smaller answers. On four pegs, nothing is shorter.
      zh: 暂放 k 个盘子，少用一根柱子移动其余的，再把那 k 个叠上去。动态规划借助小问题的答案表找出最佳的 k。四根柱子时，这就是最短的解法。
