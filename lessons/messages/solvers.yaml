# Each solver's summary and recurrence, and what only some solvers need to say.

solver_classic: {en: "hanoi(n, from, to, aux), with the base case n == 1", zh: "hanoi(n, from, to, aux)，递归出口是 n == 1"}
solver_abc: {en: "move(n, a, b, c): from a, by way of b, to c", zh: "move(n, a, b, c)：从 a 借助 b 移到 c，教材中常见的写法"}
solver_three_calls: {en: "hanoi(n, a, b, c), where the middle move is a call too", zh: "hanoi(n, a, b, c)，中间的那次移动也写成调用"}
solver_base_zero: {en: "classic with the base case n == 0, so the leaves do nothing", zh: "与 classic 相同，但递归出口是 n == 0，叶结点不做任何事"}
solver_tail_loop: {en: "the second call becomes a loop, in which from and aux trade places", zh: "把第二个递归调用改成循环，每一轮 from 与 aux 互换"}
solver_explicit_stack: {en: "no recursion: a loop, and a stack of tasks", zh: "不用递归，改用循环和任务栈"}
solver_frame_stewart: {en: "4 to 8 pegs; proved optimal for 4, and the best known beyond", zh: "4 至 8 根柱子；4 根时已证明最优，更多时是已知最好的解法"}
solver_restricted: {en: "some moves are not allowed[[: name them with --forbid]]", zh: "禁止某些移动[[，用 --forbid 指定]]"}
solver_adjacent: {en: "no move between the outer pegs", zh: "只能在相邻的柱子之间移动"}
solver_cyclic: {en: "only A>B, B>C and C>A", zh: "只能按 A>B、B>C、C>A 的方向移动"}
solver_alternating: {en: "odd and even disks have two colours, and like may not touch like", zh: "奇偶号盘颜色不同，同色的盘子不能相叠"}
solver_shortest: {en: "the fewest moves between any two positions[[: --start and --goal]]", zh: "任意两个局面[[（--start、--goal）]]之间的最短解法"}

recurrence_classic:
  en: &classic "T(1) = 1\nT(n) = 2T(n-1) + 1 = 2^n - 1"
  zh: *classic
recurrence_three_calls:
  en: &three_calls "T(1) = 1\nT(n) = 2T(n-1) + T(1) = 2^n - 1"
  zh: *three_calls
recurrence_base_zero:
  en: &base_zero "T(0) = 0\nT(n) = 2T(n-1) + 1 = 2^n - 1"
  zh: *base_zero
recurrence_loop:
  en: &loop "T(0) = 0\nT(n) = (T(n-1) + 1) + (T(n-2) + 1) + ... + (T(0) + 1) = 2^n - 1"
  zh: *loop
recurrence_frame_stewart:
  en: |-
    On p pegs, T(1, p) = 1 and T(n, 3) = 2^n - 1
    T(n, p) = the least of 2T(k, p) + T(n-k, p-1), for k from 1 to n-1
    This is proved optimal for four pegs (Bousch, 2014). For five or more it is only the best known.
  zh: |-
    设有 p 根柱子，T(1, p) = 1，T(n, 3) = 2^n - 1
    T(n, p) = 2T(k, p) + T(n-k, p-1) 的最小值，k 取 1 到 n-1
    4 根柱子时已证明这是最优解（Bousch，2014 年）；5 根及以上时只是已知最好的结果。
recurrence_restricted:
  en: |-
    From peg x to peg y, with z the third, T(0, x>y) = 0
    If x>y is allowed, T(n, x>y) = T(n-1, x>z) + 1 + T(n-1, z>y)
    If not, T(n, x>y) = 2T(n-1, x>y) + T(n-1, y>x) + 2
  zh: |-
    从 x 柱到 y 柱，另一根是 z 柱，T(0, x>y) = 0
    若允许 x>y，T(n, x>y) = T(n-1, x>z) + 1 + T(n-1, z>y)
    否则，T(n, x>y) = 2T(n-1, x>y) + T(n-1, y>x) + 2
recurrence_adjacent:
  en: |-
    T(0) = 0
    From one end to the other, T(n) = 3T(n-1) + 2 = 3^n - 1
    To or from the middle peg it is half of that.
  zh: |-
    T(0) = 0
    从一端到另一端，T(n) = 3T(n-1) + 2 = 3^n - 1
    起点或终点是中间的柱子时，次数减半。
recurrence_shortest:
  en: |-
    The largest disk that is out of place moves once or twice, whichever is less:
    once: gather + 1 + scatter
    twice: gather + 1 + a whole smaller tower + 1 + scatter
  zh: |-
    不在目标位置的最大盘移动一次或两次，取较少者：
    一次：集中小盘 + 1 + 分散小盘
    两次：集中小盘 + 1 + 整体移动小盘 + 1 + 分散小盘

splits_heading: {en: "The best split on {pegs} pegs", zh: "{pegs}根柱子时的最佳划分"}
splits_parked: {en: "parked (k)", zh: "暂放盘数 k"}
splits_cost:
  en: To find it, the plain recurrence is evaluated {plain} {plain?time|times}. If each result is remembered, {memoised} {memoised?evaluation is|evaluations are} enough.
  zh: 直接按递推式计算，需要求值{plain}次；把算过的结果记下来（记忆化），只需{memoised}次。
splits_note:
  en: "With one spare peg, best_split is n - 1."
  zh: "只有一根空闲柱时，best_split 为 n - 1。"
splits_row:
  en: "With {spares} spares, the best k for each n is: {list}."
  zh: "有{spares}根时，各个 n 对应的最佳 k 是：{list}。"
code_note_shortest:
  en: >-
    start[d] and goal[d] are the pegs of disk d. {largest_off}(p, where, n) is the largest of disks 1
    to n that is not on peg p there, or 0. {twice_is_shorter}(n) says whether moving disk n twice gives fewer moves in all.
  zh: start[d] 和 goal[d] 是 d 号盘起止时所在的柱子。{largest_off}(p, where, n) 是 1 至 n 号盘中不在 p 柱上的最大者，没有则为 0。{twice_is_shorter}(n) 判断 n 号盘移动两次是否总次数更少。
code_note_tasks:
  en: "Here each popped task counts as a call. Its caller is the task that pushed it. It stays on the call stack until its subtasks are done."
  zh: "这里把出栈的任务看作一次调用，把它压入栈的任务就是上一层。它的子任务全部完成，才算返回。"

task_positions:
  en: "The start is {start}, and the goal is {goal}, each peg from the bottom up."
  zh: 初始局面是{start}，目标局面是{goal}（各柱自下而上）。
rule_forbidden: {en: "These moves are forbidden: {moves}.", zh: "禁止以下移动：{moves}。"}
rule_alternating:
  en: Odd disks are dark and even ones light, and two of a colour may never touch.
  zh: 奇数号盘为深色，偶数号盘为浅色，同色的盘子不能相叠。
shade_dark: {en: "dark", zh: "深色"}
shade_light: {en: "light", zh: "浅色"}
legend_shades: {en: "● a dark disk,  ○ a light one", zh: "● 深色盘　○ 浅色盘"}
move_colours:
  en: "It is {shade}, and it does not land on a {shade} disk."
  zh: "它是{shade}的，落下后不会碰到{shade}的盘子。"
why_detour:
  en: No disk may go straight from {from} to {to}, so disk {disk} goes by way of {aux}.
  zh: 不能从{from}直接移到{to}，所以{disk}号盘要经{aux}中转。
why_twice:
  en: "Disk {disk} must get from {from} to {to}. Going by way of {aux} saves moves here."
  zh: "这里让{disk}号盘从{from}经{aux}再到{to}，总次数反而更少。"
why_rearrange:
  en: "{Disks} is the largest disk out of place. It must get from {from} to {to}."
  zh: "不在目标位置的盘子中，{disks}最大，它要从{from}到{to}。"
why_all_in_place: {en: "Every disk is already where it should be.", zh: "所有盘子都已在目标位置。"}
why_gather:
  en: "{Others} must go from {other_from} to {other_to}. So all the smaller disks must gather on {to}. The largest one not there yet is {disks}, on {from}."
  zh: "{others}要从{other_from}移到{other_to}，所以更小的盘子都要集中到{to}。还没过去的盘子中，最大的是{from}上的{disks}。"
why_scatter:
  en: "The larger disks are in place. The smaller ones are piled on {from}. The largest that must leave is {disks}, and it belongs on {to}."
  zh: "更大的盘子都已就位，小盘都叠在{from}上。要移走的盘子中，最大的是{disks}，它要去{to}。"
why_next_round:
  en: "{Others} has reached {other_to}. Now {disks} must leave {from} and join it. The loop does that in this same frame, with no second call."
  zh: "{others}已经到了{other_to}。现在要把{from}上的{disks}也移过去。循环在同一个栈帧中完成这件事，省去了第二个递归调用。"
why_last_round:
  en: "No disk is left. The loop sets its parameters once more, and then stops."
  zh: "循环再次更新参数，但已没有盘子要移动，循环即将结束。"
round_traded:
  en: 'In this round "{first}" and "{second}" swap pegs.'
  zh: "与上一轮相比，{first}和{second}互换了。"
round_keeps_goal: {en: "The goal stays.", zh: "目标柱不变。"}
unit_call: {en: "call", zh: "本次调用"}
unit_round: {en: "round", zh: "这一轮"}
unit_task: {en: "task", zh: "这个任务"}
parent_of_call: {en: "the caller", zh: "上一层"}
parent_of_task: {en: "the parent task", zh: "上一级任务"}
task_pushes:
  en: "It pushes its subtasks in reverse, because the last one in is the first one out."
  zh: "它的子任务要倒序入栈，因为最后入栈的最先出栈。"
task_moves:
  en: "One disk needs no subtasks. {Disks} is on top of {from}, and goes straight to {to}."
  zh: "只有一个盘子的任务不再分解，直接移动最上面的盘子：把{disks}从{from}移到{to}。"
task_done:
  en: "The task is done: it has moved {disks} from {from} to {to}. The loop pops the next task, if there is one."
  zh: "这个任务已完成，{disks}已从{from}移到{to}。如果栈中还有任务，循环就取出下一个。"
task_last_done: {en: "No task is left, so the loop ends.", zh: "栈中已没有任务，循环结束。"}
task_open:
  en: "The loop has popped {call} and split it. The program keeps only its subtasks. We show it here until they are done."
  zh: "{call}已经出栈并被分解。程序只保留它的子任务；这里把它一直显示到子任务全部完成。"
trace_task_done: {en: "done", zh: "完成"}
pane_tasks: {en: "Tasks", zh: "任务"}
pane_task_tree: {en: "Task tree", zh: "任务树"}
column_task: {en: "task", zh: "任务"}
row_waiting: {en: "wait", zh: "待办"}
report_task: {en: "Task {number}, {call}, is open at depth {depth}.", zh: "第{number}个任务{call}位于第{depth}层，尚未完成。"}
report_waiting_task: {en: "{call} is waiting on the stack.", zh: "{call}在栈中等待。"}

fault_forbidden:
  en: "This move is illegal: the rules forbid any move from {from} to {to}."
  zh: 这次移动不合规则：禁止从{from}移到{to}。
fault_same_colour:
  en: "This move is illegal: disk {disk} would touch disk {beneath}, which has the same colour."
  zh: 这次移动不合规则：{disk}号盘与{beneath}号盘颜色相同，不能相叠。
solver_needs_more_pegs:
  en: The solver "{solver}" works on 4 to 8 pegs, but {pegs} are named.
  zh: 解法{solver}适用于 4 至 8 根柱子，现在却给出了{pegs}根。
option_needs_solver:
  en: --{option} needs the solver "{needed}", so it cannot be used with "{solver}".
  zh: --{option}要求使用{needed}解法，不能与{solver}同时使用。
no_way:
  en: These rules leave no way from "{from}" to "{to}". Every peg must be reachable from every other.
  zh: 按这些规则，无法从“{from}”到达“{to}”。任意两根柱子之间都必须有路可走。
not_a_forbidden_move:
  en: '"{typed}" is not a move between two of the pegs. Write ''{from}>{to}'', in quotes, with commas between moves.'
  zh: “{typed}”不是两根柱子之间的移动。请写成 '{from}>{to}'（要加引号），多个移动用逗号分隔。
not_a_board:
  en: The position for {option} cannot be read from "{typed}" on. Write each peg and its disks, bottom first, as in '{first}:3 {last}:2,1'.
  zh: "{option}局面从“{typed}”起无法识别。请写出各柱及其盘子（自下而上），例如 '{first}:3 {last}:2,1'。"
position_no_such_disk: {en: "The {option} position has a disk {disk}, but the disks are 1 to {disks}.", zh: "{option}局面中有{disk}号盘，但盘子的编号是 1 到{disks}。"}
position_doubled: {en: "The {option} position has disk {disk} twice.", zh: "{option}局面中{disk}号盘出现了两次。"}
position_upside_down:
  en: The {option} position puts disk {disk} on the smaller disk {beneath}. List each peg from the bottom up.
  zh: "{option}局面中{disk}号盘压在更小的{beneath}号盘上。各柱的盘子应自下而上列出。"
position_missing: {en: "Disk {disk} is missing from the {option} position.", zh: "{option}局面中缺少{disk}号盘。"}

states_boxes:
  en: "A box is a position: the peg of each disk, largest first. A line is a move."
  zh: 每个方框是一个局面，从大盘到小盘依次写出所在的柱子；每条线是一次移动。
states_dots:
  en: "A dot is a position, and a line is a move. A corner has every disk on one peg."
  zh: 每个点是一个局面，每条线是一次移动；三个角上，所有盘子都在同一根柱子上。
states_path: {en: "The thick line is this run: {moves} {moves?move|moves}.", zh: "粗线是本次运行的路径，共移动{moves}次。"}
states_need_three_pegs: {en: "The state graph is drawn for 3 pegs only.", zh: "状态图只适用于 3 根柱子。"}
states_too_many: {en: "The state graph is drawn for at most {limit} disks.", zh: "状态图最多画{limit}个盘子。"}

race_recursion: {en: "recursion", zh: "递归"}
race_loop: {en: "tail loop", zh: "尾调用改循环"}
race_stack: {en: "explicit stack", zh: "显式栈"}
race_peak: {en: "most at once", zh: "同时最多保存"}
race_frames: {en: "{count} {count?frame|frames}", zh: "{count}个栈帧"}
race_tasks: {en: "{count} {count?task|tasks}", zh: "{count}个任务"}
race_same:
  en: All three made the same moves. The method changes the time for a move, never how many there are.
  zh: 三种方法做出的移动完全相同。方法只影响每次移动的用时，不会改变移动次数。
race_different: {en: "The three did not make the same moves.", zh: "三种方法做出的移动不一致。"}
race_estimated:
  en: These figures are estimated, from a real run of {limit} disks.
  zh: 以上数字是根据{limit}个盘子的实际运行估算的。
peg_order:
  en: "From the left, the pegs are {names}."
  zh: "柱子从左到右依次是{names}。"
race_needs_three_pegs:
  en: "The three methods are compared on 3 pegs only."
  zh: "这三种方法只在 3 根柱子上比较。"
