format: 1
title:
  en: The call tree
  zh: 调用树
summary:
  en: The calls form a binary tree; walking it in order gives the moves.
  zh: 调用构成一棵二叉树，中序遍历就得到移动顺序。
run: {solver: classic, disks: 3}
steps:
  - run: {disks: 2}
    at: start
    show: tree
    say:
      en: Draw each call, join it to the calls that it makes, and you have a call tree. Each call is a node, and the calls that it makes are its children. The outermost call is the root, and a node with no children is a leaf.
      zh: 画出每次调用，再把它与它发起的调用连起来，就得到调用树。每次调用是一个结点，它发起的调用是它的孩子。最外层的调用是根，没有孩子的结点是叶结点。

  - run: {from: B, to: A}
    at: call:1
    show: none
    listing: |
      hanoi(n - 1, from, aux, to);
      move_disk(n, from, to);
      hanoi(n - 1, aux, to, from);
    ask: fill-tree
    say:
      en: Now grow a tree for 3 disks, from these lines of hanoi(n, from, to, aux).
      zh: 照着 hanoi(n, from, to, aux) 的这三行，画出一棵 3 个盘子的调用树。

  - at: start
    show: tree
    say:
      en: Here is the tree for 3 disks from A to C. No node has more than two children, which makes this a binary tree. A node's first call, with everything under it, is its left subtree, and its second call is its right subtree. The leaves are the base cases.
      zh: 这是把 3 个盘子从 A 移到 C 的调用树。每个结点最多有两个孩子，这样的树叫二叉树。结点的第一个递归调用连同它下面的全部调用，是它的左子树；第二个递归调用则是右子树。叶结点就是递归出口。

  - run: {disks: 4}
    at: start
    show: none
    ask: number
    say:
      en: For 3 disks, the levels of the tree hold 1, 2 and 4 nodes. How many nodes are in the whole tree for {disks} disks?
      zh: 3 个盘子时，调用树的各层分别有 1、2、4 个结点。{disks} 个盘子的调用树一共有多少个结点？
    answer: "{calls}"
    why:
      en: 1 + 2 + 4 + 8 = {calls}. In this solver each node makes one move of its own, so there are {moves} moves too.
      zh: 1 + 2 + 4 + 8 = {calls}。在这个解法中，每个结点自己移动一次盘子，所以移动也是 {moves} 次。

  - at: start
    show: tree
    number: calls
    say:
      en: "Visiting every node once is called a traversal. Here the nodes are numbered as their calls start: a node, then its left subtree, then its right. This traversal is called pre-order."
      zh: 把每个结点都访问一次，叫作遍历。这里按调用开始的先后给结点编号：先是结点自己，再是左子树，最后是右子树。这叫前序遍历。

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
    say:
      en: "There are two more traversals, in-order and post-order. The three differ only in when a node itself is visited: before its subtrees, between them, or after them."
      zh: 还有两种遍历：中序和后序。三者的区别只在于何时访问结点自己：在两棵子树之前、之间，还是之后。

  - at: start
    show: tree
    ask: number
    say:
      en: Now think of the order in which the calls return. If the first to return is number 1, what number is hanoi(2, A, B, C)?
      zh: 再想一想各次调用返回的先后。hanoi(2, A, B, C) 是第几个返回的？
    answer: 3
    why:
      en: It starts before its two children, but must wait for both to return. In the same way, the root starts first and returns last.
      zh: 它比两个孩子先开始，却要等它们都返回。同样道理，根最先开始，最后返回。

  - at: start
    show: tree
    number: returns
    say:
      en: "Now the nodes are numbered as they return: the left subtree, then the right, then the node itself. So calls return in post-order."
      zh: 现在按返回的先后编号：先是左子树，再是右子树，最后才是结点自己。可见调用是按后序返回的。

  - at: start
    show: code
    ask: choice
    say:
      en: Each node also moves a disk, the one whose number is its n. In what order do the disks move?
      zh: 每个结点还要移动一个盘子，盘号就是它的 n。盘子按什么顺序移动？
    choices:
      - say: "3 2 1 1 2 1 1"
        why:
          en: That is pre-order, in which the calls start. A call does not move its disk until its first call has returned.
          zh: 这是前序，即调用开始的顺序。每次调用要等第一个递归调用返回，才移动自己的盘子。
      - say: "1 2 1 3 1 2 1"
        right: true
      - say: "1 1 2 1 1 2 3"
        why:
          en: That is post-order, in which the calls return. A call moves its disk before its second call, not after.
          zh: 这是后序，即调用返回的顺序。移动发生在第二个递归调用之前，而不是之后。

  - at: start
    show: tree
    number: moves
    say:
      en: Numbered by their moves, the nodes go left subtree, node, right subtree. That is in-order. The root's move is in the very middle.
      zh: 按移动的先后编号，顺序是左子树、结点自己、右子树。这正是中序遍历。根的那次移动恰好在正中间。

  - at: start
    show: tree
    ask: choice
    say:
      en: All three traversals visit the same nodes. If each node makes its move when it is visited, which of them solve the puzzle?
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
          en: Post-order begins by taking disk 1 to C and then to B. Its third move puts disk 2 on top of disk 1.
          zh: 后序先把 1 号盘移到 C，再移到 B。第三次移动就把 2 号盘压在了 1 号盘上。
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
    say:
      en: "The same walk serves a search tree, which keeps smaller keys to the left of a node and larger ones to its right. This one has 2 at its root, with children 1 and 3; [] is an empty subtree. inorder prints where hanoi moves, so the keys come out sorted."
      zh: 同样的走法也适用于二叉搜索树：较小的数在结点左边，较大的在右边。这棵树的根是 2，两个孩子是 1 和 3，[] 表示空子树。hanoi 移动盘子的位置，在 inorder 里换成了输出，于是各数从小到大依次输出。

  - at: call:5
    show: tree
    frame: {disks: 2, from: B, to: C, aux: A}
    swap: [from, aux]
    ask: list-moves
    say:
      en: Read the moves off the root's right subtree.
      zh: 请从根的右子树读出它的各次移动。

  - at: call:4
    show: [tree, stack]
    frame: {disks: 1, from: C, to: B, aux: A}
    say:
      en: "The stack is in the tree too: it is the path from the root to the running call. So the tree's {calls} nodes never need more than {depth} frames, one for each level."
      zh: 调用栈也藏在树里：它就是从根到当前调用的那条路径。所以树虽有 {calls} 个结点，栈帧却最多只要 {depth} 个，每层一个。

  - run: {disks: 4}
    at: move:12
    show: code
    ask: move-at
    say:
      en: The tree lets you find a move without making those before it. With 4 disks, moves 1 to 7 are the left subtree, move 8 is the root, and moves 9 to 15 are the right subtree. Split that part again in the same way.
      zh: 借助这棵树，不必从头走起就能找到某次移动。4 个盘子时，第 1 至 7 次属于左子树，第 8 次是根，第 9 至 15 次属于右子树。对子树可以照样再分。

  - run: {call: 'merge_sort([5, 2, 4, 1])'}
    at: end
    show: trace
    say:
      en: "Split a problem into smaller ones of the same kind, solve those, and join the results: this is divide and conquer. Merge sort does it to sort a list. It sorts each half, then merges the two. Its tree for 4 items has the shape of ours for 3 disks."
      zh: 把问题分成同类的小问题，分别解决，再把结果合起来，这叫分治。归并排序就是这样给一列数排序的：先把两半各自排好，再合并成有序的一列。给 4 个数排序的调用树，与 3 个盘子的形状相同。

  - run: {disks: 64}
    at: start
    show: none
    ask: choice
    listing: |
      hanoi(n):                 sort(list):
          hanoi(n - 1)              sort(left_half)
          move_disk(n)              sort(right_half)
          hanoi(n - 1)              merge(left_half, right_half)
    say:
      en: Both make two calls, and both stop at size 1. Yet sorting 64 items is instant, and moving 64 disks is hopeless. Why?
      zh: 两者都发起两次调用，也都在规模为 1 时停下。可是给 64 个数排序只要一瞬间，搬 64 个盘子却遥遥无期。为什么？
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
      en: 64, 32, 16, 8, 4, 2, 1 is 7 levels, and 127 nodes. The tree for {disks} disks has {depth} levels, and {calls} nodes.
      zh: 64、32、16、8、4、2、1 共 7 层，127 个结点。{disks} 个盘子的调用树有 {depth} 层，{calls} 个结点。

  - at: start
    show: tree
    number: moves
    say:
      en: "To recap: this divide and conquer makes a binary tree of calls. They start in pre-order and return in post-order, and only in-order gives the moves. The nodes decide the time, and the levels decide the stack."
      zh: 小结：汉诺塔的分治过程构成一棵二叉树。调用按前序开始，按后序返回，只有中序才是移动的顺序。结点数决定运行时间，层数决定递归深度。
