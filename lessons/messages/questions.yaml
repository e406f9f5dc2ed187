# Questions, worksheets and their keys.

setting:
  en: "{call} starts with {disks} on {peg}."
  zh: 开始时{disks}在{peg}上，执行{call}。
setting_bare: {en: "Follow the call {call}.", zh: "执行{call}。"}

ask_child_roles:
  en: "Which calls does it make?"
  zh: "写出它直接发起的每次调用。"
ask_fill_tree:
  en: Complete the call tree of {call}. Below each call, write the calls that it makes, in order.
  zh: 补全{call}的调用树。在每次调用的下方，依次写出它发起的调用。
ask_fill_tree_top:
  en: Complete the top {levels} levels of the call tree of {call}. Below each call, write the calls that it makes, in order.
  zh: 补全{call}的调用树的前{levels}层。在每次调用的下方，依次写出它发起的调用。
ask_fill_trace:
  en: Complete its trace. What a call does is indented under it.
  zh: 补全它的执行过程。每次调用所做的事，缩进写在它的下面。
ask_folded_note:
  en: "A call marked … does its whole job, but we skip the details."
  zh: "标有“…”的调用会完成它的全部任务，只是内部过程从略。"
ask_list_moves: {en: "Write its moves, in order.", zh: "按顺序写出每一次移动。"}
ask_first_moves: {en: "Write its first {count} moves, in order.", zh: "按顺序写出前{count}次移动。"}
ask_move_at: {en: "What is move {move}?", zh: "第{move}次移动是什么？"}
ask_pegs_at:
  en: 'Stop just after move {move}. Show each peg''s disks from the bottom up. Put "-" for an empty peg.'
  zh: "第{move}次移动之后，各柱上有哪些盘子？请自下而上标出，空柱写“-”。"
ask_stack_at:
  en: "Stop just after move {move}. List the calls on the stack, outermost first."
  zh: "第{move}次移动刚刚完成。从最外层起，写出调用栈中的各次调用。"
ask_stack_top:
  en: "Stop just after move {move}. List the {count} innermost calls on the stack, from the outside in."
  zh: "第{move}次移动刚刚完成。由外到内写出调用栈最内的{count}层调用。"
ask_after_return:
  en: "That is call 1. We number the calls in the order they start. Call {number} is {call}. When it returns, which call goes on?"
  zh: "把它记为第 1 次调用，其余按开始的先后编号。第{number}次调用是{call}。它结束后，返回到哪一层调用？"
ask_next_lines:
  en: "On which line is each one's next {event}? If there is none, {end}."
  zh: "各层的下一次{event}在第几行？如果没有了，{end}。"
ask_next_line:
  en: "On which line is its next {event}? If there is none, {end}."
  zh: "这一层的下一次{event}在第几行？如果没有了，{end}。"
event_call_or_move: {en: "call or move", zh: "调用或移动"}
event_with_rebind: {en: "call, move or change of parameters", zh: "调用、移动或参数更新"}
end_brace: {en: "give the line of its return or closing brace", zh: "就填 return 语句或右花括号所在的行号"}
end_word: {en: 'write "return"', zh: "就填“return”"}
ask_count: {en: "Count these for the whole run.", zh: "就整个执行过程，回答下列问题。"}
ask_order_lines:
  en: Here is another way to write the solver. It moves n disks {task}. Put the number of each line in the blank where it belongs.
  zh: 下面是另一种写法，它把 n 个盘子{task}。请把各行的编号填入合适的方框。
task_from_to_aux: {en: 'from peg "{first}" to peg "{second}", with "{third}" as the spare', zh: "从{first}借助{third}移到{second}"}
task_a_b_c: {en: 'from peg "a" to peg "c", with "b" as the spare', zh: "从 a 借助 b 移到 c"}

line_of_code: {en: "line {line}:  ", zh: "第{line}行："}
line_next_round: {en: "next round:  ", zh: "下一轮："}
line_move: {en: "move {move}: disk {disk} from {from} to {to}", zh: "第{move}次移动：{disk}号盘从{from}到{to}"}
line_pile: {en: "{peg}: {disks}", zh: "{peg}：{disks}"}
line_resumes: {en: ", next line {line}", zh: "，接着执行第{line}行"}
line_does_next: {en: ", next: {line}", zh: "，接着执行：{line}"}
line_count_moves: {en: "moves: {count}", zh: "移动次数：{count}"}
line_count_calls: {en: "calls, with the outermost: {count}", zh: "调用次数（含最外层）：{count}"}
line_count_depth: {en: "most calls on the stack at once: {count}", zh: "调用栈最多有几层：{count}"}
line_count_disk: {en: "moves of disk {disk}: {count}", zh: "{disk}号盘的移动次数：{count}"}

reason: {en: "Why: {text}", zh: "解析：{text}"}
model_answer: {en: "Model answer: {text}", zh: "参考答案：{text}"}
reason_base_case: {en: "This is the base case, which makes no calls.", zh: "这是递归出口，不再发起调用。"}
reason_of_line: {en: "Line {line}: {text}", zh: "第{line}行：{text}"}
reason_each_level: {en: "The smaller calls work the same way.", zh: "下层调用依此类推。"}
reason_move_made_by: {en: "{call} makes move {move}.", zh: "第{move}次移动由{call}完成。"}
reason_stack:
  en: "{call} makes move {move}. Each call above it is waiting, and will go on from where it stopped. A call leaves the stack when it returns."
  zh: "第{move}次移动由{call}完成。外面的每一层都在等待，之后从暂停的地方继续。调用一返回，就离开调用栈。"
reason_count:
  en: "Add the outermost call's own work to the work of the calls it makes. Moves: {sum}. Calls: {calls}. The stack holds only the calls that have not yet returned."
  zh: "把最外层调用自己做的和它的各次调用做的加起来。移动次数：{sum}。调用次数：{calls}。调用栈中只有尚未返回的调用。"
reason_order_lines:
  en: "The test comes first, so that the recursion can stop. Then the smaller disks go to the spare. The largest goes to the goal, and the smaller ones follow it."
  zh: "先判断，递归才能终止。然后把小盘移到辅助柱，把最大的盘移到目标柱，再把小盘移到它上面。"

remark_same_line: {en: "This call has already reached line {line}. Say what it does after that.", zh: "这一层已经执行到第{line}行了，要填的是它的下一步。"}
remark_returns_early: {en: "This call has more to do before it returns.", zh: "这一层还有语句没有执行，还不能返回。"}
remark_starts_again: {en: "A call does not start again. It goes on from where it left off.", zh: "调用不会从头再来，而是从暂停的地方继续。"}
remark_move: {en: "{call} makes this move. Look at the pegs in its arguments.", zh: "这次移动由{call}完成，请看它的参数各是哪根柱子。"}
remark_top_first: {en: "List from the bottom up, so the largest disk comes first.", zh: "应自下而上写，最大的盘子在最前面。"}
remark_one_too_many: {en: "That is one too many. Try the smallest case by hand.", zh: "多算了一次。可以用最小的情形验算一下。"}
remark_calls_are_moves: {en: "That is the number of moves. In this code, calls and moves differ.", zh: "这是移动次数。在这段代码中，调用次数与移动次数并不相等。"}
remark_stack_is_history:
  en: "That counts every call. But a call leaves the stack when it returns."
  zh: "这是调用的总次数。已经返回的调用不在栈中。"

sheet_too_large:
  en: The runs and questions of this worksheet would take more than {limit} MiB, which is the limit. Use fewer disks, or split the lesson into parts.
  zh: 这份练习的运行记录和题目将超过 {limit} MiB 的上限。请减少盘子数，或把课程拆成几部分。
sheet_title: {en: "Tower of Hanoi: following the recursion", zh: "汉诺塔递归练习"}
sheet_name: {en: "Name:", zh: "姓名："}
sheet_version: {en: "Version {version}", zh: "第{version}套"}
sheet_key_version: {en: "Version {version}, answer key", zh: "第{version}套参考答案"}
sheet_foot: {en: "{version}, page {page}", zh: "{version}　第{page}页"}
sheet_example: {en: "Worked example", zh: "例题"}
sheet_question: {en: "Question {number}", zh: "第{number}题"}
sheet_reading: {en: "Reading", zh: "阅读材料"}
sheet_tree: {en: "The call tree", zh: "调用树"}
sheet_code:
  en: 'In {function}, "{disks}" counts the disks, "{from}" is the start peg, "{to}" the goal and "{aux}" the spare. Disk 1 is the smallest. Each question names its own pegs.'
  zh: "函数{function}把{disks}个盘子从起始柱{from}借助辅助柱{aux}移到目标柱{to}。1 号盘最小。各题的柱名以题目为准。"
sheet_other_code:
  en: "The questions are about this code. Disk 1 is the smallest. Each question names its own pegs."
  zh: "以下各题都针对这段代码。1 号盘最小。各题的柱名以题目为准。"
ask_after_task:
  en: "That is task 1. We number the tasks in the order they are popped. Task {number} is {call}. Which task pushed it?"
  zh: "把它记为第 1 个任务，其余按出栈的先后编号。第{number}个任务是{call}。它是哪个任务压入栈的？"
reason_rounds:
  en: "Then the loop goes round again ({swap}). Each round does the same with one disk fewer."
  zh: "然后进入下一轮循环（{swap}）。每一轮做法相同，只是少一个盘子。"
line_your_answer: {en: "Answer: ", zh: "答："}
