# Pieces of sentences, and labels. src/messages/message.h explains the braces.
# Chinese needs no spaces around them: those are added where a Latin letter or digit turns up.

two_sentences: {en: "{first} {second}", zh: "{first}{second}"}
list_comma: {en: "{list}, {item}", zh: "{list}、{item}"}
list_and: {en: "{list} and {item}", zh: "{list}和{item}"}
list_last_number: {en: "{list} and {item}", zh: "{list}、{item}"}
cited_line:
  en: "Line {line} reads: {code}"
  zh: "第{line}行代码：{code}"

peg: {en: "peg {name}", zh: "{name}柱"}
peg_quoted: {en: 'peg "{name}"', zh: "“{name}”柱"}
peg_called_peg: {en: "peg {name}", zh: "{name}"}
one_disk: {en: "disk {disk}", zh: "{disk}号盘"}
two_disks: {en: "disks {first} and {last}", zh: "{first}、{last}号盘"}
run_of_disks: {en: "disks {first}-{last}", zh: "{first}～{last}号盘"}
some_disks: {en: "disks {list}", zh: "{list}号盘"}
move_count: {en: "{moves} {moves?move|moves}", zh: "移动{moves}次"}
empty_pile: {en: "empty", zh: "空"}
pile: {en: "  {name}: {disks}", zh: "  {name}：{disks}"}
pile_with_role: {en: "  {name} ({role}): {disks}", zh: "  {name}（{role}）：{disks}"}

role_from: {en: "start", zh: "起始柱"}
role_to: {en: "goal", zh: "目标柱"}
role_aux: {en: "spare", zh: "辅助柱"}
role_key: {en: "{name}: {meaning}", zh: "{name}：{meaning}"}
role_keys: {en: "{first},  {second},  {third}", zh: "{first}　{second}　{third}"}
swap_none: {en: "same roles", zh: "角色不变"}
swap_all: {en: "all change", zh: "角色全变"}
swap_some: {en: "new {names}", zh: "{names}改变"}

achieves_transfer:
  en: "{disks} {from} {arrow} {to} in {moves} {moves?move|moves}"
  zh: "{disks}，{from} {arrow} {to}，共移动{moves}次"
achieves_nothing: {en: "no moves", zh: "不移动"}
achieves_fault: {en: "goes wrong after {moves} {moves?move|moves}", zh: "移动{moves}次后出错"}

move_line: {en: "Move disk {disk} from {from} to {to}", zh: "把{disk}号盘从{from}移到{to}"}
trace_move:
  en: "move {move}: disk {disk} {from} {arrow} {to}"
  zh: "第{move}次移动：{disk}号盘，{from} {arrow} {to}"
trace_empty_move: {en: "move {move}: no disk, {from} {arrow} {to}", zh: "第 {move} 次移动：没有盘子，{from} {arrow} {to}"}
trace_rebind: {en: "loop as {call}", zh: "下一轮循环：{call}"}
trace_return:
  en: "return to {caller}, which resumes at line {line}"
  zh: "返回{caller}，从第{line}行继续"
trace_return_to_end:
  en: "return to {caller}, which returns too"
  zh: "返回{caller}，它也随即返回"
trace_last_return: {en: "return; the run is over", zh: "返回，运行结束"}

moment_heading:
  en: "Step {step} of {steps}, move {move} of {moves}, depth {depth}"
  zh: "第{step}步（共{steps}步），已移动{move}次（共{moves}次），深度{depth}"
pane_pegs: {en: "Pegs", zh: "柱子"}
pane_peg_lists: {en: "Pegs, each from the bottom up", zh: "柱子（盘子自下而上）"}
pane_stack: {en: "Stack", zh: "调用栈"}
pane_code: {en: "Code", zh: "代码"}
column_call: {en: "call", zh: "调用"}
column_line: {en: "line", zh: "行"}
stack_empty: {en: "No call is running.", zh: "没有正在执行的调用。"}

tree_call_number: {en: "call {number}", zh: "第{number}次调用"}
tree_move_number: {en: "move {number}", zh: "第{number}次移动"}
tree_return_number:
  en: "return no. {number}"
  zh: "第{number}个返回"
tree_gap:
  en: "⋮   {calls} more distinct calls, in the same pattern   ⋮"
  zh: "⋮　中间还有{calls}种调用，规律相同　⋮"
tree_fault: {en: "wrong", zh: "出错"}
legend_colours:
  en: "Each peg has a colour, each role a column."
  zh: "同一根柱子颜色相同，各角色的位置固定。"
legend_swap: {en: "⇄  two roles trade pegs", zh: "⇄  两个角色互换柱子"}
legend_bundle: {en: "⇒  all the moves of a folded call", zh: "⇒  一次调用的全部移动（已折叠）"}
legend_runs: {en: "×  how often the call runs", zh: "×  这种调用执行的次数"}
legend_links:
  en: "solid arrow: {to} ⇄ {aux},  dashed: {from} ⇄ {aux}"
  zh: "实线箭头：{to} ⇄ {aux}　虚线箭头：{from} ⇄ {aux}"
legend_blank:
  en: "Fill in the empty boxes."
  zh: "请在空白处填写。"
legend_numbers: {en: "The number on a box gives its turn.", zh: "方框顶部的数字表示先后次序。"}
legend_moment:
  en: "After step {step}. Black title: running."
  zh: "第{step}步之后。黑底标题：正在执行"
legend_states:
  en: "Plain: finished. Faded: still to come."
  zh: "普通：已返回　淡色：尚未调用"

total_disks: {en: "disks", zh: "盘子数"}
total_moves: {en: "moves", zh: "移动次数"}
total_calls: {en: "calls", zh: "调用次数"}
total_steps: {en: "steps", zh: "执行步数"}
total_depth: {en: "depth", zh: "递归深度"}
total_distinct:
  en: "distinct calls"
  zh: "调用种数"
total_time: {en: "time", zh: "用时"}
total_by_disk: {en: "Moves of each disk", zh: "各盘子的移动次数"}
total_recurrence:
  en: "Recurrence, where T(n) is the number of moves for n disks"
  zh: "递推式（T(n) 表示 n 个盘子的移动次数）"
total_duration:
  en: "At {rate} {rate?move|moves} a second, that takes {time}."
  zh: "若每秒移动{rate}次，共需{time}。"

# The first and second large units differ by language: 10^6 and 10^9, or 10^4 and 10^8.
large_first: {en: "{number} million", zh: "{number}万"}
large_second: {en: "{number} billion", zh: "{number}亿"}
large_third: {en: "{number} trillion", zh: "{number}万亿"}
nanoseconds: {en: "{number} ns", zh: "{number}纳秒"}
microseconds: {en: "{number} {number?microsecond|microseconds}", zh: "{number}微秒"}
milliseconds: {en: "{number} ms", zh: "{number}毫秒"}
seconds: {en: "{number} {number?second|seconds}", zh: "{number}秒"}
minutes: {en: "about {number} {number?minute|minutes}", zh: "约{number}分钟"}
hours: {en: "about {number} {number?hour|hours}", zh: "约{number}小时"}
days: {en: "about {number} {number?day|days}", zh: "约{number}天"}
years: {en: "about {number} {number?year|years}", zh: "约{number}年"}
more_frames:
  en: "{count} more {count?frame|frames}"
  zh: "另有{count}层"
tree_line:
  en: "line {line}"
  zh: "第{line}行"
blank_disks:
  en: "disks __"
  zh: "__ 号盘"
legend_rounds:
  en: "Sideways: the loop's next round, in one frame"
  zh: "横向箭头：同一栈帧中循环的下一轮"
