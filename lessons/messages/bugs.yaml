# The find-bug question.

ask_find_bug:
  en: This program should do that, but one line is wrong. Which?
  zh: 下面的程序没能做到，因为有一行写错了。是哪一行？
line_bug: {en: "The wrong line: {line}", zh: "写错的是第{line}行"}

bug_output: {en: "{call} prints:", zh: "{call}的输出："}
bug_moves:
  en: "With {disks} disks it prints these moves (shortened here):"
  zh: "{disks}个盘子时，它输出的移动简写如下："
bug_numbered_moves:
  en: "With {disks} disks it prints these moves (as disk:start->goal):"
  zh: "{disks}个盘子时，它输出的移动如下（盘号:起点->终点）："
bug_cut_output:
  en: "With {disks} disks, the moves that it prints begin like this:"
  zh: "{disks}个盘子时，它输出的移动如下（只列出开头几步）："
bug_endless_output:
  en: "With {disks} disks it never finishes. The first moves that it prints:"
  zh: "{disks}个盘子时，它无法正常结束。最先输出的几次移动："
bug_silence: {en: "With {disks} disks it prints no move.", zh: "{disks}个盘子时，它没有输出任何移动。"}
bug_endless_silence:
  en: "With {disks} disks it prints no move, and never finishes."
  zh: "{disks}个盘子时，它没有输出任何移动，也无法正常结束。"

bug_endless: {en: "The run never ends.", zh: "程序停不下来。"}
bug_stray_move:
  en: "Move {move} is the first bad one: it is {printed}, and should be {right}."
  zh: "第{move}次移动最先出错：输出的是{printed}，应该是{right}。"
bug_illegal_move: {en: "Move {move} is the first bad one.", zh: "第{move}次移动最先出错。"}
bug_first_call:
  en: The first call must take the smaller disks from the start to the spare.
  zh: 第一个递归调用应把小盘从起始柱移到辅助柱。
bug_second_call:
  en: The second call must take the smaller disks from the spare to the goal.
  zh: 第二个递归调用应把小盘从辅助柱移到目标柱。
bug_move_roles:
  en: "A call's own move must go from its start to its goal."
  zh: "每一层自己的那次移动，应从起始柱到目标柱。"
bug_silent_base: {en: "The base case returns without moving disk 1.", zh: "递归出口没有移动 1 号盘就返回了。"}
bug_late_base:
  en: The base case makes a move when there is no disk left to move.
  zh: 已经没有盘子可移时，递归出口却还移动了一次。
bug_right_line: {en: "Line {line} should be: {code}", zh: "第{line}行应为：{code}"}

remark_bug_printer:
  en: "That line printed move {move}, the first bad one. But it only prints what it is given. Look at how the run got there."
  zh: "最先出错的第{move}次移动确实是这一行输出的。但它只是照参数输出。想一想程序是怎样走到这里的。"
