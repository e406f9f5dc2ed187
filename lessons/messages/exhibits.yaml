# What a lesson's step shows.

exhibit_listing: {en: "Listing", zh: "示例"}
exhibit_trace: {en: "Trace", zh: "执行过程"}
exhibit_tree: {en: "Call tree", zh: "调用树"}
exhibit_moves: {en: "Moves", zh: "移动步骤"}
exhibit_counts: {en: "Counts", zh: "统计"}
exhibit_splits: {en: "Best splits", zh: "最佳划分"}
exhibit_states: {en: "Positions", zh: "状态图"}
exhibit_backtrace: {en: "Backtrace", zh: "栈回溯"}
exhibit_of: {en: "{title}: {run}", zh: "{title}：{run}"}
exhibit_more_lines: {en: "{count} more {count?line|lines}", zh: "还有{count}行"}
exhibit_idle_calls_left_out: {en: "calls that do nothing are left out", zh: "什么也不做的调用已省略"}
exhibit_move:
  en: "{move}. disk {disk}: {from} {arrow} {to}"
  zh: "第{move}次：{disk}号盘 {from} {arrow} {to}"
exhibit_empty_move:
  en: "{move}. no disk: {from} {arrow} {to}"
  zh: "第{move}次：无盘可移 {from} {arrow} {to}"
exhibit_illegal: {en: "{move} (illegal)", zh: "{move}（违规）"}
exhibit_all_moves: {en: "{moves} moves in all", zh: "共移动{moves}次"}
exhibit_no_moves: {en: "No disk moves.", zh: "没有移动任何盘子。"}
exhibit_no_splits:
  en: "This solver does not split the tower."
  zh: "这个解法不需要把塔分成两部分。"
exhibit_no_states:
  en: "The positions are drawn only for three pegs and up to 3 disks."
  zh: "只有三根柱子、至多 3 个盘子时才能画出状态图。"
exhibit_states_key:
  en: "Each disk's peg, largest first. [ ] marks the path so far."
  zh: "从大到小写出各盘所在的柱子。[ ] 表示已经走过。"
exhibit_by_calls: {en: "[1] is the first call to start.", zh: "[1] 是最先开始的调用。"}
exhibit_by_moves: {en: "[1] is the call that makes move 1.", zh: "[1] 是执行第 1 次移动的调用。"}
exhibit_by_returns: {en: "[1] is the first call to return.", zh: "[1] 是最先返回的调用。"}
exhibit_folded: {en: "{sign} stands for deeper calls.", zh: "{sign} 表示省略了更深的调用。"}

# On paper.
sheet_student_number: {en: "Student no.:", zh: "学号："}
sheet_class: {en: "Class:", zh: "班级："}
sheet_blank_page:
  en: "This page is blank on purpose, so that the next version starts on a new sheet."
  zh: "本页特意留空，以便双面打印时下一套从新的一张纸开始。"
sheet_code_above: {en: "In the code above:", zh: "在上面的代码中："}
