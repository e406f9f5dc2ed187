# The swap picture. A caption stands beside a row of pegs, so it is short.
pane_swap: {en: "Roles", zh: "角色变化"}
swap_caller: {en: "caller", zh: "调用者"}
swap_new_call: {en: "new call", zh: "新调用"}
swap_this_call: {en: "running", zh: "当前调用"}
swap_next_call: {en: "next", zh: "下个调用"}
swap_returned: {en: "returned", zh: "已返回"}
swap_last_round: {en: "last round", zh: "上一轮"}
swap_this_round: {en: "this round", zh: "这一轮"}
swap_parent_task: {en: "parent", zh: "父任务"}
swap_this_task: {en: "running", zh: "当前任务"}
swap_next_task: {en: "next", zh: "下个任务"}
swap_task_done: {en: "done", zh: "已完成"}
swap_no_caller:
  en: "The outermost call gets its pegs from the puzzle."
  zh: "最外层调用的柱子由题目给定。"
swap_no_parent_task:
  en: "The first task gets its pegs from the puzzle."
  zh: "第一个任务的柱子由题目给定。"
swap_at_line: {en: "line {line}", zh: "第{line}行"}
swap_draw_wires:
  en: "First draw a wire from each peg to its place in the new call."
  zh: "先连线：把每根柱子连到它在新调用中的位置。"
