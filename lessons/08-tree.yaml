format: 2
title:
  en: The call tree
  zh: 调用树
summary:
  en: The calls form a binary tree; walking it in order gives the moves.
  zh: 调用构成一棵二叉树，中序遍历就得到移动顺序。
run: {solver: classic, disks: 3}
when: usual and disks >= 3 and disks < 64
steps:
  - run: {disks: 2}
    at: start
    show: tree
    title: {en: "The calls form a tree", zh: "调用构成一棵树"}
    say:
      en: Join each call to the calls that it makes, and you have a *call tree*. Each call is a *node*, and the calls that it makes are its *children*. The outermost call is the *root*. A node with no children is a *leaf*.
      zh: 把每次调用与它发起的调用连起来，就得到*调用树*。每次调用是一个*结点*，它发起的调用是它的*孩子*。最外层的调用是*根*，没有孩子的结点是*叶结点*。

  # A call of 3 disks between other pegs, so that its tree cannot be copied from the one before.
  - &grow
    when: not (line.base + 1 = line.first and line.move + 1 < line.second)
    run: {disks: 4}
    at: second
    show: none
    listing: "{lines(line.first, line.second)}"
    title: {en: "Grow a tree yourself", zh: "自己画一棵调用树"}
    ask: fill-tree
    say:
      en: "These lines of {signature} make the calls."
      zh: "{signature}通过这几行发起调用。"
  # Where each call has a test of its own, the first test belongs to these lines.
  - <<: *grow
    when: line.base + 1 = line.first and line.move + 1 < line.second
    listing: "{lines(line.base, line.second)}"

  - at: start
    show: tree
    title: {en: "Two calls make a binary tree", zh: "两个递归调用构成二叉树"}
    say:
      en: "Here is the tree of {call}. No node has more than two children, so it is a *binary tree*. A node's first call, with everything under it, is its left *subtree*. Its second call is its right subtree. The leaves are the base cases."
      zh: "这是{call}的调用树。每个结点最多有两个孩子，这样的树叫*二叉树*。结点的第一个递归调用连同它下面的全部调用，是它的*左子树*；第二个则是*右子树*。叶结点就是递归出口。"

  - run: {disks: "{disks + 1}"}
    at: start
    show: none
    title: {en: "How big is the next tree?", zh: "多一个盘子，树有多大？"}
    ask: number
    say:
      en: "The tree for {lesson.disks} disks has {lesson.depth} levels. From the top, they hold {lesson.depth = 3 ? 1, 2 and 4 nodes | 1 node, 2 nodes, 4 nodes, and so on}. How many nodes are in the whole tree for {disks} disks?"
      zh: "{lesson.disks}个盘子的调用树有{lesson.depth}层，从上往下，各层的结点数是 1、2、4{lesson.depth > 3 ? ，依此类推}。{disks}个盘子的调用树一共有多少个结点？"
    answer: "{calls}"
    why:
      en: "One more disk adds a level of {2^(depth - 1)} nodes, and {lesson.calls} + {2^(depth - 1)} = {calls}. {base ? In this solver each node makes one move of its own, so there are {moves} moves too | In this solver a leaf has no disk to move, so there are only {moves} moves}."
      zh: "多一个盘子就多一层，这一层有{2^(depth - 1)}个结点：{lesson.calls} + {2^(depth - 1)} = {calls}。在这个解法中，{base ? 每个结点自己移动一次盘子，所以移动也是{moves}次 | 叶结点没有盘子可移，所以移动只有{moves}次}。"

  - at: start
    show: tree
    number: calls
    title: {en: "Calls start in pre-order", zh: "调用按前序开始"}
    say:
      en: "A *traversal* visits every node once. Here the nodes are numbered as their calls start: first a node, then its left subtree, then its right. This traversal is called *pre-order*."
      zh: 把每个结点都访问一次，叫作*遍历*。这里按调用开始的先后给结点编号：先是结点自己，再是左子树，最后是右子树。这叫*前序遍历*。

  - at: start
    show: none
    listing:
      en: |
        pre-order     node, left subtree, right subtree
        in-order      left subtree, node, right subtree
        post-order    left subtree, right subtree, node
      zh: |
        前序遍历    结点、左子树、右子树
        中序遍历    左子树、结点、右子树
        后序遍历    左子树、右子树、结点
    title: {en: "Three ways to walk a tree", zh: "三种遍历"}
    say:
      en: "There are two more traversals, *in-order* and *post-order*. The three differ only in when they visit the node itself: before its subtrees, between them, or after them."
      zh: 还有两种遍历：*中序*和*后序*。三者的区别只在于何时访问结点自己：在两棵子树之前、之间，还是之后。

  - at: start
    show: tree
    title: {en: "When does this call return?", zh: "这次调用第几个返回？"}
    ask: number
    say:
      en: "Now number the calls as they return, starting from 1. What number does the root's left child, {first}, get?"
      zh: "再想一想各次调用返回的先后。根的左孩子{first}是第几个返回的？"
    answer: "{first.calls}"
    why:
      en: "It starts before the {first.calls - 1} calls below it, but must wait for them all to return. In the same way, the root starts first and returns last."
      zh: "它比下面的{first.calls - 1}次调用先开始，却要等它们都返回。同样道理，根最先开始，最后返回。"

  - at: start
    show: tree
    number: returns
    title: {en: "Calls return in post-order", zh: "调用按后序返回"}
    say:
      en: "Now the nodes are numbered as they return: first the left subtree, then the right, then the node itself. That is post-order."
      zh: 现在按返回的先后编号：先是左子树，再是右子树，最后才是结点自己。这正是后序遍历。

  - run: {disks: 3}
    at: start
    show: code
    title: {en: "In what order do the disks move?", zh: "盘子按什么顺序移动？"}
    ask: choice
    say:
      en: "Each node {base = 0 ? but a leaf} also moves one disk: the one whose number is its `{name.n}`. With {disks} disks, in what order do they move?"
      zh: "{base = 0 ? 除叶结点外，}每个结点还要移动一个盘子，盘号就是它的 `{name.n}`。有{disks}个盘子时，它们按什么顺序移动？"
    choices:
      - say: "3 2 1 1 2 1 1"
        why:
          en: That is pre-order, in which the calls start. But a call moves its disk only after its first call has returned.
          zh: 这是前序，即调用开始的顺序。可每次调用要等第一个递归调用返回，才移动自己的盘子。
      - say: "1 2 1 3 1 2 1"
        right: true
      - say: "1 1 2 1 1 2 3"
        why:
          en: That is post-order, in which the calls return. But a call moves its disk before its second call, not after.
          zh: 这是后序，即调用返回的顺序。可移动发生在第二个递归调用之前，而不是之后。

  - at: start
    show: tree
    number: moves
    title: {en: "In-order gives the moves", zh: "盘子按中序移动"}
    say:
      en: "Now the nodes are numbered by their moves: first the left subtree, then the node, then the right subtree. That is in-order. The root's move is in the very middle."
      zh: 按移动的先后编号，顺序是左子树、结点自己、右子树。这正是中序遍历。根的那次移动恰好在正中间。

  - run: {disks: 3}
    at: start
    show: tree
    title: {en: "Which traversals solve the puzzle?", zh: "哪些遍历能解开汉诺塔？"}
    ask: choice
    say:
      en: All three traversals visit the same nodes. Suppose that each node makes its move when we visit it. Which of them solve the puzzle?
      zh: 三种遍历访问的结点完全相同。如果访问到哪个结点就做它的那次移动，哪些遍历能解开汉诺塔？
    choices:
      - say:
          en: All three
          zh: 三种都能
        why:
          en: Order matters. Pre-order begins with disk 3, while two disks still lie on it.
          zh: 顺序很重要。前序一开始就要移动 3 号盘，可它上面还压着两个盘子。
      - say:
          en: In-order and post-order
          zh: 中序和后序
        why:
          en: "Post-order takes disk 1 to {peg(to)}, and then to {peg(aux)}. Its third move puts disk 2 on top of disk 1."
          zh: "后序先把 1 号盘移到{peg(to)}，再移到{peg(aux)}。第三次移动就把 2 号盘压在了 1 号盘上。"
      - say:
          en: Only in-order
          zh: 只有中序
        right: true
    why:
      en: The left subtree clears the way for a node's disk, and the right subtree covers it again. The move fits only between them.
      zh: 左子树为结点的盘子让路，右子树再把小盘叠回去。这次移动只能放在两者之间。

  - run: {call: 'inorder([2, 1, 3])'}
    at: end
    show: [code, trace]
    title: {en: "The same walk sorts a search tree", zh: "中序遍历二叉搜索树"}
    say:
      en: "A *search tree* holds numbers, its *keys*: smaller ones to a node's left, and larger ones to its right. This one has 2 at its root, with children 1 and 3; `{bottom.arg1}` is an empty subtree. Where `{lesson.function}` moves a disk, `{function}` prints a key. So the keys come out sorted."
      zh: "*二叉搜索树*把较小的数放在结点左边，较大的放在右边。这棵树的根是 2，两个孩子是 1 和 3，`{bottom.arg1}` 表示空子树。`{lesson.function}` 移动盘子的地方，在 `{function}` 里换成了输出，于是各数从小到大依次输出。"

  - run: {disks: 3}
    at: second
    swap: [from, aux]
    show: tree
    title: {en: "Read the moves off a subtree", zh: "从子树读出移动"}
    ask: list-moves
    say:
      en: Make an in-order traversal of the root's right subtree.
      zh: 请按中序遍历根的右子树。

  - at: first.second
    show: [tree, stack]
    title: {en: "The stack is a path in the tree", zh: "调用栈是树上的一条路径"}
    say:
      en: "The stack is in the tree too. It is the path from the root to the running call, with one frame for each level. So these {calls} calls never need more than {depth} frames at once."
      zh: "调用栈也藏在树里：它就是从根到当前调用的那条路径，每层一个栈帧。所以树虽有{calls}个结点，栈帧却最多只要{depth}个。"

  - run: {disks: 4}
    at: second.move
    show: code
    title: {en: "Jump straight to a move", zh: "直接找出某次移动"}
    ask: move-at
    say:
      en: The tree lets you find a move without making those before it. With 4 disks, moves 1 to 7 are the left subtree, move 8 is the root, and moves 9 to 15 are the right subtree. A subtree splits in the same way.
      zh: 借助这棵树，不必从头走起就能找到某次移动。4 个盘子时，第 1 至 7 次属于左子树，第 8 次是根，第 9 至 15 次属于右子树。对子树可以照样再分。

  - run: {call: 'merge_sort([5, 2, 4, 1])'}
    at: end
    show: trace
    title: {en: "Merge sort makes the same tree", zh: "归并排序也有这样一棵树"}
    say:
      en: "Split a problem into smaller ones of the same kind, solve those, and join the results. This is *divide and conquer*. Merge sort sorts each half of a list, then merges the two. Its tree for 4 items has the shape of ours for {2 + lesson.base} disks."
      zh: "把问题分成同类的小问题，分别解决，再把结果合起来，这叫*分治*。归并排序先把一列数的两半各自排好，再合并成有序的一列。给 4 个数排序的调用树，与{2 + lesson.base}个盘子的形状相同。"

  - run: {solver: classic, disks: 64}
    at: start
    show: none
    listing:
      en: |
        To move n disks:          To sort a list:
            move n - 1 disks          sort the first half
            move disk n               sort the second half
            move n - 1 disks          merge the two halves
      zh: |
        搬 n 个盘子：             给一列数排序：
            搬 n - 1 个盘子           给前一半排序
            移动 n 号盘               给后一半排序
            搬 n - 1 个盘子           合并这两半
    title: {en: "Why is sorting so much faster?", zh: "为什么排序快得多？"}
    ask: choice
    say:
      en: Both plans make two calls, and both can stop at size 1. Yet sorting 64 items is instant, and moving 64 disks is hopeless. Why?
      zh: 两者都发起两次调用，也都可以在规模为 1 时停下。可是给 64 个数排序只要一瞬间，搬 64 个盘子却遥遥无期。为什么？
    choices:
      - say:
          en: Halving gives a tree of few levels; taking off 1 gives many
          zh: 每次减半，树的层数少；每次减 1，层数多
        right: true
      - say:
          en: Post-order is faster than in-order
          zh: 后序遍历比中序遍历快
        why:
          en: Every traversal visits each node once. What differs is how many nodes there are.
          zh: 每种遍历都把每个结点访问一次。差别在于结点有多少。
      - say:
          en: Moving a disk is more work than merging
          zh: 移动盘子比合并更费事
        why:
          en: A move is less work than a merge. But think how many nodes each tree has.
          zh: 一次移动比一次合并还省事。想一想两棵树各有多少结点。
    why:
      en: Halving goes 64, 32, 16, 8, 4, 2, 1. That is 7 levels, and 127 nodes. Counting down from {disks} to 1 takes {depth} levels, and {calls} nodes.
      zh: 每次减半是 64、32、16、8、4、2、1，共 7 层，127 个结点。从{disks}逐个减到 1，则有{depth}层，{calls}个结点。

  - at: start
    show: tree
    number: moves
    title: {en: "One tree, three orders", zh: "一棵树，三种顺序"}
    say:
      en: "Hanoi divides and conquers, and its calls form a binary tree. They start in pre-order and return in post-order. Only in-order gives the moves. The nodes decide the time, and the levels decide the depth of the stack."
      zh: 汉诺塔的分治过程构成一棵二叉树。调用按前序开始，按后序返回，只有中序才是移动的顺序。结点数决定运行时间，层数决定递归深度。
