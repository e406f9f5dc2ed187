format: 2
title:
  en: Divide and conquer
  zh: 分治
summary:
  en: "Binary search and merge sort: what halving the problem gains."
  zh: 二分查找与归并排序：把问题减半有什么好处。
run: {call: 'merge_sort([5, 2, 4, 1])'}
when: built_in and (root.args = '[5, 2, 4, 1]' or root.args = '{5, 2, 4, 1}')
steps:
  - run: &search {call: 'binary_search([2, 3, 5, 6, 7, 8, 9], 7)'}
    at: start
    show: code
    title: {en: "Binary search halves its problem", zh: "二分查找每次把问题减半"}
    say:
      en: Hanoi shrinks its problem by one disk. *Binary search* cuts its problem in half. To learn whether `x` is in a sorted list, it looks at the middle item. If that is not `x`, it searches only the items before it, or only those after it.
      zh: 汉诺塔每次只把问题缩小一个盘子，*二分查找*却每次缩小一半。要知道 `x` 在不在一个有序列表里，先看正中间的一项。如果它不是 `x`，就只在它前面找，或者只在它后面找。

  - run: *search
    at: start
    show: code
    title: {en: "Which items are left to search?", zh: "接下来在哪里找？"}
    ask: choice
    say:
      en: We look for 7 in {root.arg1}, whose middle item is 6. Which list does the next call get?
      zh: 在{root.arg1}中查找 7，正中间的一项是 6。下一次调用得到的是哪个列表？
    choices:
      - say: "{cpp ? {{2, 3, 5}} | [2, 3, 5]}"
        why:
          en: The list is sorted, so all of those are below 6. None can be 7.
          zh: 列表是有序的，这些数都比 6 小，不可能是 7。
      - say: "{first.arg1}"
        right: true
      - say: "{cpp ? {{3, 5, 6, 7, 8, 9}} | [3, 5, 6, 7, 8, 9]}"
        why:
          en: That drops one item, as Hanoi drops one disk. A look at the middle rules out far more.
          zh: 这样只去掉了一项，就像汉诺塔只少一个盘子。看过中间一项，能排除的远不止这些。
    why:
      en: 7 is above 6, so we can rule out 6 and all before it. That works only because the list is sorted.
      zh: 7 比 6 大，所以 6 和它前面的数都可以排除。只有列表有序，才能这样推断。

  - run: *search
    at: end
    show: trace
    title: {en: "Only one of the two calls runs", zh: "两个递归调用只执行一个"}
    say:
      en: The list shrinks from 7 items to 3, and then to 1, where we find `x`. Each caller passes that `{result}` back unchanged. The code has two recursive calls, but a frame makes only one of them. So the calls form a chain.
      zh: 列表从 7 项减到 3 项，再减到 1 项，`x` 就找到了。每一层都把 `{result}` 原样传回。代码里虽有两个递归调用，每次却只执行其中一个，所以调用连成一条链。

  - run: {call: 'binary_search([2, 3, 5, 6, 7, 8, 9], 4)'}
    at: root
    show: code
    title: {en: "Search for a missing number", zh: "查找一个不存在的数"}
    ask: call-order
    say:
      en: Now look for a number that is not there. Write an empty list as `{bottom.arg1}`.
      zh: 再查找一个不在列表里的数。空列表写作 `{bottom.arg1}`。

  - run: *search
    at: start
    show: none
    title: {en: "How many calls for a longer list?", zh: "列表更长时要调用几次？"}
    ask: number
    say:
      en: With 7 items, a search takes at most 4 calls, on lists of 7, 3, 1 and 0 items. How many calls can it take with 31 items?
      zh: 有 7 项时，查找最多调用 4 次，列表依次有 7、3、1、0 项。有 31 项时，最多调用几次？
    answer: 6
    why:
      en: The lists have 31, 15, 7, 3, 1 and 0 items. In Hanoi, one more disk doubles the calls. Here, twice the items take one more call.
      zh: 列表依次有 31、15、7、3、1、0 项。汉诺塔多一个盘子，调用次数就翻倍；这里项数翻倍，调用只多一次。

  - at: start
    show: code
    title: {en: "Merge sort needs both halves", zh: "归并排序两半都要处理"}
    say:
      en: "*Merge sort* halves its list too, but it needs both halves. Line {line.first} sorts the first half, and line {line.second} sorts the rest. Line {line.end} merges the two into one sorted list. The base case is a list of one item or none, which is sorted already."
      zh: "*归并排序*也把列表分成两半，但两半都要处理。第{line.first}行给前一半排序，第{line.second}行给后一半排序，第{line.end}行把两者合并成一个有序列表。递归出口是最多只有一项的列表，它本来就有序。"

  - at: start
    show: none
    listing:
      en: |
        left     right    merged so far
        2, 5     1, 4
        2, 5     4        1
        5        4        1, 2
        5                 1, 2, 4
                          1, 2, 4, 5
      zh: |
        left     right    已合并的部分
        2, 5     1, 4
        2, 5     4        1
        5        4        1, 2
        5                 1, 2, 4
                          1, 2, 4, 5
    title: {en: "To merge, keep taking the smaller item", zh: "合并：每次取较小的一项"}
    say:
      en: Merging two sorted lists is easy. Compare their first items, take the smaller, and repeat. When one list runs out, take what is left of the other.
      zh: 合并两个有序列表很容易：比较两边的第一项，取走较小的，如此反复。一边取完了，就把另一边剩下的接上。

  - run: {call: 'merge_sort([6, 3, 8, 2, 7, 4])'}
    at: start
    show: code
    title: {en: "What do the two calls hand back?", zh: "两个调用交回什么？"}
    ask: choice
    say:
      en: Trust the two calls, as you trusted the smaller towers. When {call} reaches line {line.end}, what are `left` and `right`?
      zh: 像相信小塔能搬好一样，相信这两个调用。{call}执行到第{line.end}行时，`left` 和 `right` 各是什么？
    choices:
      - say: "{first.args}, {second.args}"
        why:
          en: Those are the arguments of the two calls. `left` and `right` are their results.
          zh: 这是两个调用的参数，而 `left` 和 `right` 是它们的返回值。
      - say: "{cpp ? {{2, 3, 4}}, {{6, 7, 8}} | [2, 3, 4], [6, 7, 8]}"
        why:
          en: The list is split by place, not by size. The first call never sees the 2.
          zh: 列表是按位置分的，不是按大小分的。第一个调用根本见不到 2。
      - say: "{first.result}, {second.result}"
        right: true
    why:
      en: Each call returns its own half, sorted. Only the merge brings the two halves together.
      zh: 每个调用返回自己那一半排好序的结果。直到合并时，两半才汇到一起。

  - at: root
    show: code
    title: {en: "In what order do the calls start?", zh: "调用按什么顺序开始？"}
    ask: call-order
    say:
      en: Now look inside the calls. Line {line.first} must finish before line {line.second} starts.
      zh: 现在看看调用的内部。第{line.first}行全部做完，第{line.second}行才会开始。

  - at: end
    show: trace
    title: {en: "The merges come in post-order", zh: "合并按后序进行"}
    say:
      en: "This is a binary tree, like Hanoi's. But Hanoi does its own work between its two calls, and `{function}` does it after both. So the merges come in post-order: {first.result}, then {second.result}, and last the whole list."
      zh: "和汉诺塔一样，这也是一棵二叉树。不过汉诺塔在两个调用之间做自己的事，`{function}` 则在两个调用之后。所以合并按后序进行：先得到{first.result}，再得到{second.result}，最后是整个列表。"

  - run: &eight {call: 'merge_sort([5, 2, 4, 1, 8, 3, 7, 6])'}
    at: start
    show: code
    title: {en: "How many calls for twice the items?", zh: "项数翻倍，要调用几次？"}
    ask: number
    say:
      en: A list of 4 items took {lesson.calls} calls, on {lesson.depth} levels. How many calls does a list of 8 items take?
      zh: 4 项的列表调用了{lesson.calls}次，共{lesson.depth}层。8 项的列表要调用多少次？
    answer: "{calls}"
    why:
      en: 1 + {first.calls} + {second.calls} = {calls}, on {depth} levels. Hanoi grows that much with one more disk. Merge sort needs twice the items.
      zh: 1 + {first.calls} + {second.calls} = {calls}，共{depth}层。汉诺塔多一个盘子就增长这么多，归并排序却要项数翻倍才会如此。

  - run: *eight
    at: end
    show: trace
    depth: 3
    title: {en: "Would keeping results help here?", zh: "记住结果在这里有用吗？"}
    ask: choice
    say:
      en: Keeping results made `fib` fast. Would it make this sort faster?
      zh: 记住结果让 `fib` 变快了。它能让这次排序变快吗？
    choices:
      - say: {en: "Yes, as for any function that calls itself twice", zh: 能，两次调用自己的函数都可以}
        why:
          en: A kept result helps only if the same call comes again. Look for two equal calls here.
          zh: 同样的调用再次出现，记住的结果才有用。找找看，这里有相同的调用吗？
      - say: {en: "No, since no call is made twice", zh: 不能，没有哪个调用出现两次}
        right: true
    why:
      en: The two calls of `fib` overlap, but the two halves of a list do not. All {calls} calls here are different.
      zh: "`fib` 的两个调用互相重叠，列表的两半却互不重叠。这里的{calls}次调用各不相同。"

  - at: start
    show: none
    listing:
      en: |2
                        calls itself   on size     calls for n = 64
        binary search   once           n / 2       at most 8
        factorial       once           n - 1       64
        merge sort      twice          n / 2       127
        Hanoi           twice          n - 1       at least 2^64 - 1
      zh: |2
                   递归调用   规模变为   n = 64 时的调用次数
        二分查找   一个       n / 2      最多 8
        阶乘       一个       n - 1      64
        归并排序   两个       n / 2      127
        汉诺塔     两个       n - 1      至少 2^64 - 1
    title: {en: "Halving keeps the tree shallow", zh: "每次减半，调用树就很浅"}
    say:
      en: "Divide a problem, trust the calls to solve the parts, and join their results. To judge the cost, ask two things. How many calls does a frame make? And how fast does the size shrink?"
      zh: 分治就是把问题分开，相信调用能解决各个部分，再把结果合起来。估计开销时问两件事：每层发起几个调用？规模缩小得多快？
